//! Building at a trade hex (T44).

use super::paths;
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::modules::base::road::heads_now;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corner, Corners, Mark, Piece, Rules, Seat, State};

pub(super) fn install(rules: &mut Rules) {
    rules.derived_pieces.insert(Piece::PlazaRoad);
    rules.costs[Piece::PlazaRoad] = rules.costs[Piece::Road];
    rules.allow_building([Verb::BuildPlazaRoad]);
    rules.allow(AskKind::SetupRoad, [Verb::BuildPlazaRoad]);
    rules.allow(AskKind::FreeRoad, [Verb::BuildPlazaRoad]);
    rules.hooks.closed_edges.push(|state, _| paths::sea_sides(state));
    rules.hooks.closed_corners.push(|state, _| paths::plazas(state).corners() - paths::lanes(state));
    rules.hooks.byways.push(across_plazas);
    rules.hooks.audits.push(audit);
}

fn paved(state: &State, seat: Seat) -> Corners {
    let own = state.pieces.loose_of(Piece::PlazaRoad).filter(|road| road.owner == Some(seat));
    own.filter_map(|road| road.place.corner()).collect()
}

fn across_plazas(state: &State, seat: Seat, from: Corners) -> Corners {
    let own = paved(state, seat);
    if own.is_empty() { own } else { ((own & from).hexes() & paths::plazas(state)).corners() & own }
}

/// Builds a road between a corner and the plaza of its trade hex: paid, free or in setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildPlazaRoad {
    /// That corner.
    pub corner: Corner,
}

impl Rule for BuildPlazaRoad {
    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Road)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        paths::lanes(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let corner = self.corner;
        ensure!(paths::lanes(at).contains(corner), WrongTerrain, "no path leads from {} to a plaza", corner);
        ensure!(paths::road_owner(at, corner.into()).is_none(), Occupied, "the path from {} is taken", corner);
        let is_damaged = at.pieces.marked_edges(Mark::Damaged).meets(at.pieces.edges_of(at.seat));
        ensure!(!is_damaged, Closed, "you may not build on {} now", corner);
        let from_plaza = paths::plaza_of(at, corner).is_some_and(|plaza| plaza.corners().meets(paved(at, at.seat)));
        let is_connected = heads_now(at, Piece::Road).contains(corner) || from_plaza && at.ask != Ask::SetupRoad;
        ensure!(is_connected, NotConnected, "a road must touch your building, or continue your road");
        Ok(())
    }

    fn merit(&self, _: At<'_>) -> i32 {
        -1
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Road);
        play.place(cue.seat, Piece::PlazaRoad, self.corner);
    }
}

fn audit(state: &State) -> Checked {
    let roads = state.pieces.loose_of(Piece::PlazaRoad);
    let lanes = roads.clone().filter_map(|road| road.place.corner()).collect::<Corners>() & paths::lanes(state);
    ensure!(lanes.len() == roads.count(), InvalidSandbox, "a road to a plaza needs a lane of its own");
    Ok(())
}
