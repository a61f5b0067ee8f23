//! The fortresses, and victory (S61, S63, S69).

use std::cmp::Ordering;
use std::iter::once;

use super::line;
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::modules::base::turn::{self, EndTurn};
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Feature, FeatureKind, Piece, Rules, Seat, State};

pub(super) const HIT_POINTS: u8 = 3;

pub(super) fn install(rules: &mut Rules) {
    rules.derived_pieces.insert(Piece::Fortress);
    rules.allow(AskKind::Act, [Verb::AttackFortress]);
    rules.course.victor = |state| turn::victor(state).filter(|&seat| standing(state, seat).is_none());
    rules.hooks.upkeep.push(man_fortresses);
    rules.hooks.audits.push(audit);
}

/// The seat's fortress, unless it is captured.
fn standing(state: &State, seat: Seat) -> Option<Feature> {
    line::station(state, seat, FeatureKind::Stronghold).filter(|fortress| fortress.count > 0)
}

/// Each fortress of the map gets its piece, in a sandbox too.
fn man_fortresses(play: &mut Play<'_>) {
    for seat in play.seats().filter(|seat| play.pieces.count(seat, Piece::Fortress) == 0) {
        if let Some(fortress) = standing(play, seat) {
            play.put(seat, Piece::Fortress, fortress.place);
        }
    }
}

/// Ends the turn with an attack on one's fortress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackFortress;

impl Rule for AttackFortress {
    const FLOW: Flow = Flow::Concludes;

    fn ready(at: At<'_>) -> Checked {
        ensure!(standing(at, at.seat).is_some(), NoEffect, "you have captured your fortress");
        ensure!(line::of(at, at.seat).is_whole, NotConnected, "your ships have not reached your fortress");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (seat, Some(fortress)) = (cue.seat, standing(play, cue.seat)) else { return };
        match line::warships(play, seat).cmp(&play.one_die(seat)) {
            Ordering::Greater => hit(play, seat, fortress),
            Ordering::Equal => sink(play, seat, 1),
            Ordering::Less => sink(play, seat, 2),
        }
        EndTurn.play(play, cue);
    }
}

fn hit(play: &mut Play<'_>, seat: Seat, fortress: Feature) {
    play.set_feature(Feature { count: fortress.count - 1, ..fortress });
    if standing(play, seat).is_none() {
        play.remove(seat, Piece::Fortress, fortress.place);
        play.put(seat, Piece::Settlement, fortress.place);
        if play.seats().into_iter().all(|seat| standing(play, seat).is_none()) {
            play.remove_marker(Piece::Pirate);
        }
    }
}

fn sink(play: &mut Play<'_>, seat: Seat, count: usize) {
    for ship in line::of(play, seat).ships.into_iter().rev().take(count) {
        play.remove(seat, Piece::Ship, ship);
    }
}

fn audit(state: &State) -> Checked {
    for seat in state.seats() {
        let fortress = standing(state, seat);
        let mut pieces = state.pieces.loose_of(Piece::Fortress).filter(|piece| piece.owner == Some(seat));
        let is_in_place =
            pieces.next().is_none_or(|piece| Some(piece.place) == fortress.map(|fortress| fortress.place));
        ensure!(is_in_place && pieces.next().is_none(), InvalidSandbox, "the fortress of seat {} is misplaced", seat);
        let Some(corner) = fortress.and_then(|fortress| fortress.place.corner()) else { continue };
        ensure!(!state.pieces.occupied_corners().contains(corner), Occupied, "a fortress stands at {}", corner);
        let has_piece = state.pieces.count(seat, Piece::Fortress) + state.supply(seat, Piece::Settlement) > 0;
        ensure!(has_piece, NoPiecesLeft, "the fortress of seat {} ties up one of its settlements", seat);
    }
    Ok(())
}
