//! Where a game's cards went.

use std::collections::HashMap;

use hexhall_proto::v1::{Record, event::Kind};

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
}

impl Flows {
    pub(super) fn add(&mut self, record: &Record) {
        for event in &record.events {
            let Some(Kind::CardsMoved(moved)) = &event.kind else {
                continue;
            };
            match (moved.cause.as_str(), moved.from, moved.to) {
                ("production", None, Some(to)) => *self.produced.entry(to).or_default() += moved.count,
                // A trade moves cards once in each direction.
                ("player_trade", Some(from), Some(to)) => {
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
