//! What the dice paid a seat, against what it could expect.

use std::collections::BTreeMap;

use hexhall_proto::v1::SeatReport;
use hexhall_rules::{Cause, Event, Seat, State};

use super::dice::ways;

#[derive(Default)]
pub(super) struct Income {
    collected: BTreeMap<&'static str, i32>,
    /// In 36ths of a card, which add up exactly.
    expected: BTreeMap<&'static str, i32>,
    blocked: i32,
    pub(super) discarded: i32,
}

/// The income in an event: whose it is, its kind, and how much.
fn shares(event: &Event) -> Vec<(Seat, &'static str, i32)> {
    match *event {
        Event::GoodsMoved { to: Some(seat), goods, cause: Cause::Production | Cause::GoldField, .. } => {
            goods.iter().map(|(good, count)| (seat, good.as_card().name(), count.into())).collect()
        }
        // Which cards they are is the player's choice.
        Event::GoodsMoved { to: Some(seat), goods, cause: Cause::Gold, .. } => {
            vec![(seat, "gold_field", goods.total().into())]
        }
        _ => Vec::new(),
    }
}

fn add(events: &[Event], incomes: &mut [Income], count: impl Fn(&mut Income, &'static str, i32)) {
    for (seat, kind, cards) in events.iter().flat_map(shares) {
        if let Some(income) = incomes.get_mut(seat.index()) {
            count(income, kind, cards);
        }
    }
}

pub(super) fn collect(event: Event, incomes: &mut [Income]) {
    add(&[event], incomes, |income, kind, cards| *income.collected.entry(kind).or_default() += cards);
}

/// Adds what each seat could expect of a roll that came up `sum`. That depends on public facts alone.
pub(super) fn expect(state: &State, sum: u8, incomes: &mut [Income]) {
    for number in 2..=12 {
        let ways = i32::from(ways(number));
        add(&state.if_rolled(number), incomes, |income, kind, cards| {
            *income.expected.entry(kind).or_default() += cards * ways;
        });
    }
    let (paid, unblocked) = (state.if_rolled(sum), state.unblocked().if_rolled(sum));
    let total = |events: &[Event], seat: usize| -> i32 {
        events.iter().flat_map(shares).filter(|share| share.0.index() == seat).map(|share| share.2).sum()
    };
    for (seat, income) in incomes.iter_mut().enumerate() {
        // Without the robber, a short bank can pay less.
        income.blocked += (total(&unblocked, seat) - total(&paid, seat)).max(0);
    }
}

impl Income {
    pub(super) fn report(&self, seat: i32) -> SeatReport {
        let cards = |parts: i32| f64::from(parts) / 36.0;
        SeatReport {
            seat,
            income: self.collected.values().sum(),
            expected_income: cards(self.expected.values().sum()),
            income_by_kind: self.collected.iter().map(|(&kind, &count)| (kind.to_owned(), count)).collect(),
            expected_income_by_kind: self
                .expected
                .iter()
                .map(|(&kind, &parts)| (kind.to_owned(), cards(parts)))
                .collect(),
            blocked: self.blocked,
            discarded: self.discarded,
        }
    }
}
