//! What the dice paid a seat, against what its buildings led it to expect.

use std::collections::BTreeMap;

use hexhall_proto::v1::SeatReport;
use hexhall_rules::{Good, Goods, Piece, Place, Seat, View};

use super::dice::ways;

#[derive(Default)]
pub(super) struct Income {
    collected: BTreeMap<Good, i32>,
    /// In 36ths of a card, which add up exactly.
    expected: BTreeMap<Good, u32>,
    blocked: i32,
    pub(super) discarded: i32,
}

/// What one building collects from one hex on one number.
pub(crate) struct Claim {
    pub(crate) seat: Seat,
    pub(crate) number: u8,
    pub(crate) goods: Goods,
    /// The robber is on the hex.
    pub(crate) blocked: bool,
}

pub(crate) fn claims<'a>(view: &View<'a>) -> impl Iterator<Item = Claim> + 'a {
    let (rules, board, robber) = (view.rules(), view.board(), view.pieces().marker(Piece::Robber));
    let buildings = view.pieces().iter().filter_map(|placed| match (placed.place, placed.owner) {
        (Place::Corner(corner), Some(seat)) => Some((placed.piece, corner, seat)),
        _ => None,
    });
    buildings.flat_map(move |(piece, corner, seat)| {
        let hexes = (2..=12).flat_map(move |number| {
            (board.numbered(number) & corner.hexes()).into_iter().map(move |hex| (hex, number))
        });
        hexes.filter_map(move |(hex, number)| {
            Some(Claim {
                seat,
                number,
                goods: rules.yield_of(piece, board.terrain(hex)?),
                blocked: robber == Some(hex),
            })
        })
    })
}

/// Adds what each seat could expect of a roll that came up `sum`.
pub(super) fn expect(view: &View<'_>, sum: u8, incomes: &mut [Income]) {
    for Claim { seat, number, goods, blocked } in claims(view) {
        match incomes.get_mut(seat.index()) {
            Some(income) if !blocked => income.expect(goods, number),
            Some(income) if number == sum => income.blocked += i32::from(goods.total()),
            _ => {}
        }
    }
}

impl Income {
    pub(super) fn collect(&mut self, goods: Goods) {
        for (good, count) in goods.iter() {
            *self.collected.entry(good).or_default() += i32::from(count);
        }
    }

    fn expect(&mut self, goods: Goods, number: u8) {
        for (good, count) in goods.iter() {
            *self.expected.entry(good).or_default() += u32::from(count) * u32::from(ways(number));
        }
    }

    pub(super) fn report(&self, seat: i32) -> SeatReport {
        let cards = |parts: u32| f64::from(parts) / 36.0;
        SeatReport {
            seat,
            income: self.collected.values().sum(),
            expected_income: cards(self.expected.values().sum()),
            income_by_kind: self.collected.iter().map(|(good, &count)| (good.to_string(), count)).collect(),
            expected_income_by_kind: self
                .expected
                .iter()
                .map(|(good, &parts)| (good.to_string(), cards(parts)))
                .collect(),
            blocked: self.blocked,
            discarded: self.discarded,
        }
    }
}
