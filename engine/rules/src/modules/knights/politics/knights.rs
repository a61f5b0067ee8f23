//! The Deserter, Intrigue and the Warlord.

use std::iter::once;

use crate::agenda::Job;
use crate::modules::knights::progress::{holds, spend};
use crate::modules::knights::{marching, training};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Corner, Corners, Mark, Piece, Seat, State};

/// Plays the Deserter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayDeserter {
    /// The opponent.
    pub victim: Seat,
}

impl Rule for PlayDeserter {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Deserter)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.rules.colors.without(at.seat).into_iter().map(|victim| Self { victim })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let is_other = at.rules.colors.without(at.seat).contains(self.victim);
        ensure!(is_other, InvalidVictim, "seat {} is not an opponent of yours", self.victim);
        ensure!(!training::of(at, self.victim).is_empty(), NoEffect, "seat {} has no knight", self.victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Deserter);
        play.declare_target(cue.seat, self.victim);
        if play.seats().contains(self.victim) {
            play.then(self.victim, Ask::Desert { to: cue.seat });
        } else if let Some(weakest) =
            training::KNIGHTS.into_iter().find_map(|knight| play.pieces.own(self.victim, knight).first())
        {
            desert(play, weakest, cue.seat);
        }
        play.then(cue.seat, Job::ReviewAwards);
    }
}

fn desert(play: &mut Play<'_>, corner: Corner, to: Seat) {
    let Some((owner, lost)) = training::on(play, corner) else { return };
    let active = play.pieces.marked(Mark::Active).contains(corner);
    play.remove(owner, lost, corner);
    if let Some(knight) = [lost, Piece::BasicKnight].into_iter().find(|&knight| play.supply(to, knight) > 0) {
        play.then(to, Ask::Recruit { knight, active });
    }
}

/// Chooses the knight that deserts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GiveUpKnight {
    /// Where it stands.
    pub corner: Corner,
}

impl Rule for GiveUpKnight {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        training::of(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        training::own(at, self.corner).map(drop)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        -i32::from(at.pieces.occupant(self.corner).map_or(0, Piece::strength))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ask::Desert { to } = cue.ask {
            desert(play, self.corner, to);
        }
    }
}

/// The opposing knights on the seat's roads.
fn intruders(at: At<'_>) -> Corners {
    training::all(at) & at.pieces.obstacles(at.seat) & at.ends_of(at.seat, at.pieces.edges_of(at.seat))
}

/// Plays Intrigue, and drives an opposing knight away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayIntrigue {
    /// Where it stands.
    pub corner: Corner,
}

impl Rule for PlayIntrigue {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Intrigue)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        intruders(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            intruders(at).contains(self.corner),
            NoSuchPiece,
            "no opposing knight stands on your road at {}",
            self.corner
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Intrigue);
        marching::drive_off(play, self.corner);
        play.then(cue.seat, Job::ReviewAwards);
    }
}

fn idle_knights(state: &State, seat: Seat) -> Corners {
    training::of(state, seat) - state.pieces.marked(Mark::Active)
}

/// Plays the Warlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayWarlord;

impl Rule for PlayWarlord {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Warlord)?;
        ensure!(!idle_knights(at, at.seat).is_empty(), NoEffect, "you have no inactive knight");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Warlord);
        for corner in idle_knights(play, cue.seat) {
            training::activate(play, corner);
        }
    }
}
