//! A network of two layers. The first reads each seat alone, and the second sets that against the mean of the table.
//! Both add to the seat's score, and a softmax turns the scores into chances.

use std::array::from_fn;

use crate::Luck;
use crate::medium::Features;

/// The units of each layer.
const FIRST: usize = 64;
const SECOND: usize = 32;
/// The file holds each weight times this, as a little-endian `i16`.
const SCALE: f32 = 4096.0;

/// After a row for each input come: a row for each unit of the second layer from its own seat, the same from the
/// table, that layer's biases, and what each layer adds to the score.
const FROM_SEAT: usize = Features::COUNT;
const FROM_TABLE: usize = FROM_SEAT + SECOND;
const BIASES: usize = FROM_TABLE + SECOND;
const FIRST_OUT: usize = BIASES + 1;
const SECOND_OUT: usize = FIRST_OUT + 1;

type Row = [f32; FIRST];

#[derive(Clone)]
pub(super) struct Network(pub(super) Vec<Row>);

/// What a layer's units give for one seat, and how steeply that follows their sums.
struct Layer<const UNITS: usize> {
    values: [f32; UNITS],
    slopes: [f32; UNITS],
}

/// One position's way through the network.
struct Pass {
    first: Vec<Layer<FIRST>>,
    table: Row,
    second: Vec<Layer<SECOND>>,
    chances: Vec<f32>,
}

impl<const UNITS: usize> Layer<UNITS> {
    /// A smooth ramp. With a sharp one half of the units die, and like positions get unlike errors.
    fn of(sums: [f32; UNITS]) -> Self {
        let scales = sums.map(|sum| 1.0 / (sum * sum + 1.0).sqrt());
        let gates: [f32; UNITS] = from_fn(|unit| 0.5 + 0.5 * sums[unit] * scales[unit]);
        Self {
            values: from_fn(|unit| sums[unit] * gates[unit]),
            slopes: from_fn(|unit| gates[unit] + 0.5 * sums[unit] * scales[unit] * scales[unit] * scales[unit]),
        }
    }
}

impl Network {
    pub(super) fn zero() -> Self {
        Self(vec![[0.0; FIRST]; SECOND_OUT + 1])
    }

    pub(super) fn random(luck: &mut Luck) -> Self {
        let mut network = Self::zero();
        for (index, row) in network.0.iter_mut().enumerate() {
            let spread = if index < FROM_SEAT { 0.05 } else { 0.15 };
            row.fill_with(|| spread * (luck.below(2001) as f32 / 1000.0 - 1.0));
        }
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

    /// Moves both to their mean.
    pub(super) fn meet(&mut self, other: &mut Self) {
        for (own, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened_mut()) {
            *own = own.midpoint(*other);
            *other = *own;
        }
    }

    pub(super) fn chances(&self, seats: &[Features]) -> Vec<f32> {
        self.pass(seats).chances
    }

    /// Adds the slope of the cross-entropy against `target` to `gradient`.
    pub(super) fn add_gradient(&self, seats: &[Features], target: &[f32], gradient: &mut Self) {
        let (Pass { first, table, second, chances }, rows) = (self.pass(seats), &self.0);
        let (mut backs, mut of_all) = (vec![[0.0; FIRST]; seats.len()], [0.0; SECOND]);
        for (seat, back) in backs.iter_mut().enumerate() {
            let error = chances[seat] - target[seat];
            add(&mut gradient.0[FIRST_OUT], error, &first[seat].values);
            add(back, error, &rows[FIRST_OUT]);
            for (unit, of_all) in of_all.iter_mut().enumerate() {
                let slope = error * rows[SECOND_OUT][unit] * second[seat].slopes[unit];
                gradient.0[SECOND_OUT][unit] += error * second[seat].values[unit];
                add(&mut gradient.0[FROM_SEAT + unit], slope, &first[seat].values);
                add(back, slope, &rows[FROM_SEAT + unit]);
                *of_all += slope;
            }
        }
        let mut through_table = [0.0; FIRST];
        for (unit, slope) in of_all.into_iter().enumerate() {
            gradient.0[BIASES][unit] += slope;
            add(&mut gradient.0[FROM_TABLE + unit], slope, &table);
            add(&mut through_table, slope / seats.len() as f32, &rows[FROM_TABLE + unit]);
        }
        for ((features, first), back) in seats.iter().zip(&first).zip(&backs) {
            let back: Row = from_fn(|unit| (back[unit] + through_table[unit]) * first.slopes[unit]);
            features.inputs.iter().for_each(|&(input, value)| add(&mut gradient.0[usize::from(input)], value, &back));
        }
    }

    fn pass(&self, seats: &[Features]) -> Pass {
        let rows = &self.0;
        let first = Vec::from_iter(seats.iter().map(|seat| {
            let mut sums = [0.0; FIRST];
            seat.inputs.iter().for_each(|&(input, value)| add(&mut sums, value, &rows[usize::from(input)]));
            Layer::of(sums)
        }));
        let mut table = [0.0; FIRST];
        first.iter().for_each(|seat| add(&mut table, 1.0 / seats.len() as f32, &seat.values));
        let shared: [f32; SECOND] = from_fn(|unit| rows[BIASES][unit] + dot(&table, &rows[FROM_TABLE + unit]));
        let second = Vec::from_iter(
            first
                .iter()
                .map(|seat| Layer::of(from_fn(|unit| shared[unit] + dot(&seat.values, &rows[FROM_SEAT + unit])))),
        );
        let score = |(first, second): (&Layer<FIRST>, &Layer<SECOND>)| {
            let of_second = second.values.iter().zip(&rows[SECOND_OUT]).map(|(value, weight)| value * weight);
            dot(&first.values, &rows[FIRST_OUT]) + of_second.sum::<f32>()
        };
        let chances = softmax(first.iter().zip(&second).map(score).collect());
        Pass { first, table, second, chances }
    }
}

fn softmax(mut scores: Vec<f32>) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - top).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
    scores
}

fn add(sums: &mut Row, times: f32, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += times * term);
}

/// In eight running sums, so that it can use vector instructions. Inlined into a loop it would not.
#[inline(never)]
fn dot(left: &Row, right: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    let halves: [f32; 4] = from_fn(|lane| sums[lane] + sums[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut luck = Luck::new(1);
        let (network, target) = (Network::random(&mut luck), [0.7, 0.2, 0.1]);
        let seats = target.map(|_| {
            let mut features = Features::default();
            features.inputs.extend((0..20).map(|input| (input, luck.below(600) as f32 / 100.0)));
            features
        });
        let loss = |row: usize, unit: usize, nudge: f32| {
            let mut nudged = network.clone();
            nudged.0[row][unit] += nudge;
            nudged.chances(&seats).iter().zip(target).map(|(chance, target)| -target * chance.ln()).sum::<f32>()
        };
        let mut gradient = Network::zero();
        network.add_gradient(&seats, &target, &mut gradient);
        for row in [3, FROM_SEAT + 2, FROM_TABLE + 5, BIASES, FIRST_OUT, SECOND_OUT] {
            for unit in 0..SECOND {
                let slope = (loss(row, unit, 0.01) - loss(row, unit, -0.01)) / 0.02;
                assert!((slope - gradient.0[row][unit]).abs() < 1e-4, "row {row}, unit {unit}");
            }
        }
    }
}
