//! The Saboteur, the Wedding and the Spy.

use std::iter::once;

use crate::modules::knights::progress::{self, holds, spend};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Seat, Seats, State, Zone};

/// The opponents who are at least `lead` points ahead and hold at least `cards` cards.
fn leaders(state: &State, seat: Seat, lead: i32, cards: u16) -> Seats {
    let least = state.public_points(seat) + lead;
    state.opponents(seat).filter(|other| state.public_points(other) >= least && state.card_count(other) >= cards)
}

/// Plays the Saboteur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaySaboteur;

impl Rule for PlaySaboteur {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Saboteur)?;
        ensure!(
            !leaders(at, at.seat, 0, 2).is_empty(),
            NoEffect,
            "no opponent with as many points as you holds 2 cards"
        );
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Saboteur);
        for seat in leaders(play, cue.seat, 0, 2) {
            play.ask(seat, Ask::Discard { count: play.card_count(seat) / 2 });
        }
    }
}

/// Plays the Wedding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayWedding;

impl Rule for PlayWedding {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Wedding)?;
        ensure!(!leaders(at, at.seat, 1, 1).is_empty(), NoEffect, "no opponent with more points than you holds a card");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Wedding);
        for seat in leaders(play, cue.seat, 1, 1) {
            play.ask(seat, Ask::GiveCards { to: cue.seat, count: play.card_count(seat).min(2), cause: Cause::Wedding });
        }
    }
}

/// Plays the Spy, which shows an opponent's progress cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaySpy {
    /// The opponent.
    pub victim: Seat,
}

impl Rule for PlaySpy {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Spy)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.opponents(at.seat).into_iter().map(|victim| Self { victim })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.victim)?;
        ensure!(progress::count(at, self.victim) > 0, NoEffect, "seat {} holds no progress card", self.victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Spy);
        play.declare_target(cue.seat, self.victim);
        play.then(cue.seat, Ask::Spy { victim: self.victim });
    }
}

/// Takes one of the progress cards that the Spy shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeProgressCard {
    /// Which.
    pub card: Card,
}

impl Rule for TakeProgressCard {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.ask
            .other_seat()
            .into_iter()
            .flat_map(move |victim| progress::held(at.state, victim))
            .map(|card| Self { card })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            Self::candidates(at).any(|shown| shown == *self),
            CardNotHeld,
            "that player holds no {} card",
            self.card.name()
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ask::Spy { victim } = cue.ask {
            play.move_card(self.card, Zone::Hand(victim), Zone::Hand(cue.seat));
        }
    }
}
