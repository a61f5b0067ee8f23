//! Where players start, and the special points for settling elsewhere (S23, S42).

use crate::referee::Play;
use crate::rules::Terms;
use crate::{Corners, FeatureKind, Hexes, Piece, Place, Rules, Seat, State, Tally, Terrain};

/// More than a game can give.
const MOST_SPECIAL_POINTS: u16 = 30;

#[derive(Clone, Copy)]
pub(crate) struct Areas {
    /// Where everyone starts, given the land and the deserts. Empty means anywhere.
    pub(crate) home: fn(Hexes, Hexes) -> Hexes,
    /// What a first settlement in a foreign area scores.
    pub(crate) bonus: u16,
}

impl Terms for Areas {
    const USUAL: Self = Self::anywhere(0);
}

impl Areas {
    pub(crate) const fn anywhere(bonus: u16) -> Self {
        Self { home: |_, _| Hexes::EMPTY, bonus }
    }
}

pub(crate) fn install(rules: &mut Rules, areas: Areas) {
    rules.set_terms(areas);
    rules.hooks.closed_corners.push(closed_in_setup);
    let names_bonuses = rules.design.as_ref().is_some_and(|design| design.has_feature(FeatureKind::Bonus));
    if names_bonuses {
        rules.features.insert(FeatureKind::Bonus);
    }
    if areas.bonus > 0 || names_bonuses {
        rules.hooks.after_placing.push(reward_settling);
        add_special_points(rules);
    }
}

pub(crate) fn add_special_points(rules: &mut Rules) {
    rules.add_score(Tally::SpecialPoints, MOST_SPECIAL_POINTS, |state, seat| {
        state.tallies[seat][Tally::SpecialPoints].into()
    });
}

/// Has buildings and the robber stay on the islands that have numbers (S51, S55).
pub(crate) fn close_barren_islands(rules: &mut Rules) {
    fn fertile(state: &State) -> Hexes {
        state.board.land().joined_to(state.board.hexes() - state.board.numbered(0))
    }
    rules.hooks.closed_corners.push(|state, _| state.board.corners() - fertile(state).corners());
    rules.hooks.closed_hexes.push(|at| at.board.numbered(0));
}

/// The land that lay face up from the start.
fn charted(state: &State) -> Hexes {
    state.board.land() - state.board.revealed().iter().map(|tile| tile.hex).collect()
}

pub(crate) fn home(state: &State) -> Hexes {
    let named = (state.rules.terms::<Areas>().home)(charted(state), state.board.all(Terrain::Desert));
    named | state.board.hexes_with(FeatureKind::Start)
}

/// Starting buildings stand on the home area, and never on land that setup itself turned up.
fn closed_in_setup(state: &State, _: Seat) -> Corners {
    if !state.in_setup() {
        return Corners::EMPTY;
    }
    let home = home(state);
    state.board.corners() - if home.is_empty() { charted(state) } else { home }.corners()
}

/// Buildings never leave the board, so an area where a seat has no other is foreign to it.
fn reward_settling(play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
    let (Piece::Settlement, Place::Corner(corner), false) = (piece, place, play.in_setup()) else { return };
    let area = (play.board.land() - play.board.all(Terrain::Desert)).joined_to(corner.hexes());
    let is_settled = area.corners().meets(play.pieces.buildings_of(seat).without(corner));
    if !(area.is_empty() || is_settled || area.meets(home(play))) {
        let named = area.into_iter().filter_map(|hex| play.board.feature(FeatureKind::Bonus, hex));
        let bonus = named.map(|bonus| bonus.number.into()).max().unwrap_or(play.rules.terms::<Areas>().bonus);
        play.raise(Some(seat), Tally::SpecialPoints, bonus);
    }
}
