//! Where a game's cards went.

use std::collections::{HashMap, HashSet};

use hexhall_proto::v1::{self as pb, Record, event::Kind, table_event};

/// What one seat did to another.
#[derive(Clone, Copy, Default)]
pub(super) struct Dealing {
    pub(super) trades: i32,
    pub(super) cards_given: i32,
    pub(super) cards_stolen: i32,
}

/// Sums over a game's events, by seat.
#[derive(Default)]
pub(super) struct Flows {
    produced: HashMap<i32, i32>,
    dealings: HashMap<(i32, i32), Dealing>,
    /// The seats that a bot plays for somebody who left. What it trades is not their doing.
    away: HashSet<i32>,
}

impl Flows {
    pub(super) fn add(&mut self, record: &Record) {
        for event in &record.events {
            match &event.kind {
                Some(Kind::CardsMoved(moved)) => self.add_cards(moved),
                Some(Kind::Table(table)) => match &table.kind {
                    Some(table_event::Kind::PlayerLeft(left)) => drop(self.away.insert(left.seat)),
                    Some(table_event::Kind::PlayerReturned(returned)) => drop(self.away.remove(&returned.seat)),
                    _ => {}
                },
                _ => {}
            }
        }
    }

    fn add_cards(&mut self, moved: &pb::CardsMoved) {
        match (moved.cause.as_str(), moved.from, moved.to) {
            ("production", None, Some(to)) => *self.produced.entry(to).or_default() += moved.count,
            // A trade moves cards once in each direction.
            ("player_trade", Some(from), Some(to)) if !self.away.contains(&from) && !self.away.contains(&to) => {
                let dealing = self.dealings.entry((from, to)).or_default();
                dealing.trades += 1;
                dealing.cards_given += moved.count;
            }
            ("theft", Some(victim), Some(thief)) => {
                self.dealings.entry((thief, victim)).or_default().cards_stolen += moved.count;
            }
            _ => {}
        }
    }

    pub(super) fn produced(&self, seat: i32) -> i32 {
        self.produced.get(&seat).copied().unwrap_or_default()
    }

    pub(super) fn between(&self, seat: i32, other: i32) -> Dealing {
        self.dealings.get(&(seat, other)).copied().unwrap_or_default()
    }

    /// A sum over what the seat did to all others.
    pub(super) fn by(&self, seat: i32, part: fn(&Dealing) -> i32) -> i32 {
        let own = self.dealings.iter().filter(|((actor, _), _)| *actor == seat);
        own.map(|(_, dealing)| part(dealing)).sum()
    }

    pub(super) fn stolen_from(&self, seat: i32) -> i32 {
        let suffered = self.dealings.iter().filter(|((_, victim), _)| *victim == seat);
        suffered.map(|(_, dealing)| dealing.cards_stolen).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(kind: Kind) -> Record {
        Record { events: vec![pb::Event { kind: Some(kind), ..Default::default() }], ..Default::default() }
    }

    #[test]
    fn a_stand_ins_trades_are_not_its_players() {
        let at_table = |kind| record(Kind::Table(pb::TableEvent { kind: Some(kind) }));
        let given =
            pb::CardsMoved { cause: "player_trade".into(), from: Some(0), to: Some(1), count: 2, ..Default::default() };
        let trade = record(Kind::CardsMoved(given));
        let left = at_table(table_event::Kind::PlayerLeft(pb::PlayerLeft { seat: 1, reason: "timed_out".into() }));
        let back = at_table(table_event::Kind::PlayerReturned(pb::PlayerReturned { seat: 1 }));

        let mut flows = Flows::default();
        [&trade, &left, &trade, &back, &trade].into_iter().for_each(|record| flows.add(record));
        assert_eq!((flows.between(0, 1).trades, flows.between(0, 1).cards_given), (2, 4));
    }
}
