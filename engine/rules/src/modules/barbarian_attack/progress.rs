//! The progress cards that work otherwise against the barbarians (TK10).

use std::iter::once;

use super::{coast, muster, riders, training};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::modules::base::robber::exposed;
use crate::modules::knights::progress::{holds, spend};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Edge, Edges, Hex, Mark, Piece, Rules, Seat, State};

/// Each card, the action that plays it elsewhere, and the one that plays it here.
pub(super) const REPLACED: [(Card, Verb, Verb); 5] = [
    (Card::Smith, Verb::PlaySmith, Verb::PlaySmithOnRiders),
    (Card::Warlord, Verb::PlayWarlord, Verb::PlayWarlordOnRiders),
    (Card::Deserter, Verb::PlayDeserter, Verb::PlayDeserterOnRider),
    (Card::Intrigue, Verb::PlayIntrigue, Verb::PlayIntrigueOnBarbarian),
    (Card::Bishop, Verb::PlayBishop, Verb::PlayBishopOnVillain),
];

pub(super) fn install(rules: &mut Rules) {
    for (_, old, new) in REPLACED {
        rules.forbid(old);
        rules.allow(AskKind::Act, [new]);
    }
    rules.forbid(Verb::GiveUpKnight);
    rules.answers[AskKind::Recruit] = [].into();
    rules.allow(AskKind::Smith, [Verb::PromoteRider]);
    rules.allow(AskKind::Desert, [Verb::GiveUpRider]);
    rules.allow(AskKind::Bishop, [Verb::RobHex]);
}

/// Plays the Smith, where knights stand on paths. Two free promotions follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaySmithOnRiders;

impl Rule for PlaySmithOnRiders {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Smith)?;
        ensure!(at.could_answer(at.seat, Ask::Smith), NoEffect, "you have no knight that can be promoted");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Smith);
        play.then(cue.seat, Ask::Smith);
        play.then(cue.seat, Ask::Smith);
    }
}

fn idle(state: &State, seat: Seat) -> Edges {
    riders::of(state, seat).filter(|(_, rider)| !rider.marks.contains(Mark::Active)).map(|(edge, _)| edge).collect()
}

/// Plays the Warlord, where knights stand on paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayWarlordOnRiders;

impl Rule for PlayWarlordOnRiders {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Warlord)?;
        ensure!(!idle(at, at.seat).is_empty(), NoEffect, "you have no inactive knight");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Warlord);
        idle(play, cue.seat).into_iter().for_each(|edge| training::activate(play, edge));
    }
}

/// Plays the Deserter, where knights stand on paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayDeserterOnRider {
    /// The opponent.
    pub victim: Seat,
}

impl Rule for PlayDeserterOnRider {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Deserter)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.opponents(at.seat).into_iter().map(|victim| Self { victim })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.victim)?;
        ensure!(riders::of(at, self.victim).next().is_some(), NoEffect, "seat {} has no knight", self.victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Deserter);
        play.declare_target(cue.seat, self.victim);
        play.then(self.victim, Ask::Desert { to: cue.seat });
    }
}

/// Chooses the knight that deserts. The opponent's new one takes its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GiveUpRider {
    /// Where it stands.
    pub edge: Edge,
}

impl Rule for GiveUpRider {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        riders::of(at.state, at.seat).map(|(edge, _)| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        riders::own(at, self.edge).map(drop)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        -i32::from(riders::on(at, self.edge).map_or(0, |rider| rider.piece.strength()))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (Ask::Desert { to }, Some(lost)) = (cue.ask, riders::on(play, self.edge)) else { return };
        play.remove(cue.seat, lost.piece, self.edge);
        if let Some(piece) = [lost.piece, Piece::Rider].into_iter().find(|&piece| play.supply(to, piece) > 0) {
            riders::put(play, to, piece, self.edge, lost.marks & [Mark::Active].into());
        }
    }
}

/// Plays Intrigue, and takes a barbarian prisoner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayIntrigueOnBarbarian {
    /// Where it stands.
    pub hex: Hex,
}

impl Rule for PlayIntrigueOnBarbarian {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Intrigue)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        coast::invaded(at).into_iter().map(|hex| Self { hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        muster::check_invaded(at, self.hex)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Intrigue);
        muster::capture(play, cue.seat, self.hex);
    }
}

/// The Bishop's move without a robber: steals a card from each opponent at a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RobHex {
    /// That hex.
    pub hex: Hex,
}

impl Rule for RobHex {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.board.land().into_iter().map(|hex| Self { hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.on_board(self.hex)?;
        ensure!(!exposed(at, at.seat, self.hex).is_empty(), NoEffect, "nobody can be robbed at {}", self.hex);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.rob_all(cue.seat, exposed(play, cue.seat, self.hex));
    }
}
