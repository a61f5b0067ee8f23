//! A network with one hidden layer. It scores each seat alone, and a softmax turns the scores into chances.

use crate::Luck;
use crate::medium::Features;

const HIDDEN: usize = 48;
/// The file holds each weight times this, as a little-endian `i16`.
const SCALE: f32 = 4096.0;

type Row = [f32; HIDDEN];

/// A row of weights for each input, and last the row of the output.
#[derive(Clone)]
pub(super) struct Network(pub(super) Vec<Row>);

impl Network {
    pub(super) fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; Features::COUNT + 1])
    }

    pub(super) fn random(luck: &mut Luck) -> Self {
        let mut network = Self::zero();
        network.0.as_flattened_mut().fill_with(|| (luck.below(2001) as f32 - 1000.0) / 20_000.0);
        network
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zero();
        for (weight, &pair) in network.0.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / SCALE;
        }
        network
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
    }

    pub(super) fn chances(&self, seats: &[Features]) -> Vec<f32> {
        self.softmax(&Vec::from_iter(seats.iter().map(|seat| self.hidden(seat))))
    }

    /// Adds the slope of the cross-entropy against `target` to `gradient`.
    pub(super) fn add_gradient(&self, seats: &[Features], target: &[f32], gradient: &mut Self) {
        let (hidden, output) = (Vec::from_iter(seats.iter().map(|seat| self.hidden(seat))), &self.0[Features::COUNT]);
        for (seat, chance) in self.softmax(&hidden).into_iter().enumerate() {
            let error = chance - target[seat];
            add(&mut gradient.0[Features::COUNT], error, &hidden[seat]);
            let back: Row =
                std::array::from_fn(|unit| if hidden[seat][unit] > 0.0 { error * output[unit] } else { 0.0 });
            for &(input, value) in &seats[seat].inputs {
                add(&mut gradient.0[usize::from(input)], value, &back);
            }
        }
    }

    fn hidden(&self, seat: &Features) -> Row {
        let mut sums = [0.0; HIDDEN];
        seat.inputs.iter().for_each(|&(input, value)| add(&mut sums, value, &self.0[usize::from(input)]));
        sums.map(|sum| sum.max(0.0))
    }

    fn softmax(&self, hidden: &[Row]) -> Vec<f32> {
        let score = |units: &Row| units.iter().zip(&self.0[Features::COUNT]).map(|(unit, weight)| unit * weight).sum();
        let mut chances: Vec<f32> = hidden.iter().map(score).collect();
        let top = chances.iter().copied().fold(f32::MIN, f32::max);
        chances.iter_mut().for_each(|chance| *chance = (*chance - top).exp());
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        chances
    }
}

fn add(sums: &mut Row, times: f32, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += times * term);
}
