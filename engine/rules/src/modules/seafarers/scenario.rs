//! The four scenarios: their setups, start areas and special points (S23 to S45).

use super::maps::{self, Map};
use super::{BOARD, discovery};
use crate::chance::Shuffler;
use crate::grid::hex;
use crate::referee::Play;
use crate::rules::{Module, Reaction};
use crate::{Corners, Hexes, Layout, ParseError, Piece, Place, Rules, Seat, State, Tally, Terrain};

/// What sets one scenario apart.
struct Scenario {
    /// For three players and for four.
    maps: [&'static Map; 2],
    /// Where everyone starts, given the land and the deserts. Empty means anywhere.
    home: fn(Hexes, Hexes) -> Hexes,
    /// Whether a variable setup leaves the deserts, and keeps red numbers off gold.
    keeps_deserts: bool,
}

const NEW_SHORES_MAPS: Scenario = Scenario {
    maps: [&maps::NEW_SHORES_3, &maps::NEW_SHORES_4],
    home: |land, _| land.joined_to(heartland()),
    keeps_deserts: false,
};
const FOUR_ISLANDS_MAPS: Scenario =
    Scenario { maps: [&maps::FOUR_ISLANDS_3, &maps::FOUR_ISLANDS_4], home: |_, _| Hexes::EMPTY, keeps_deserts: false };
const FOG_ISLANDS_MAPS: Scenario = Scenario { maps: [&maps::FOG_ISLANDS_3, &maps::FOG_ISLANDS_4], ..FOUR_ISLANDS_MAPS };
const DESERT_MAPS: Scenario = Scenario {
    maps: [&maps::DESERT_3, &maps::DESERT_4],
    home: |land, deserts| (land - deserts).joined_to(heartland()),
    keeps_deserts: true,
};

/// A module for a scenario, whose hooks know it by a constant.
macro_rules! module {
    ($scenario:ident, $more:expr) => {
        Module {
            options: &[],
            install: |rules| {
                rules.layout = |rules, shuffler| $scenario.layout(rules, shuffler);
                rules.first_layout = $scenario.printed(rules)?;
                rules.hooks.closed_corners.push(|state, _| $scenario.closed_in_setup(state));
                $more(rules, |play, seat, piece, place| $scenario.reward_settling(play, seat, piece, place));
                Ok(())
            },
        }
    };
}

pub(crate) static NEW_SHORES: Module = module!(NEW_SHORES_MAPS, with_special_points);
pub(crate) static FOUR_ISLANDS: Module = module!(FOUR_ISLANDS_MAPS, with_special_points);
pub(crate) static FOG_ISLANDS: Module = module!(FOG_ISLANDS_MAPS, with_fog);
pub(crate) static THROUGH_THE_DESERT: Module = module!(DESERT_MAPS, with_special_points);

fn with_special_points(rules: &mut Rules, reward: Reaction) {
    rules.hooks.after_placing.push(reward);
    rules
        .hooks
        .point_bonuses
        .push((Tally::SpecialPoints.into(), |state, seat| state.tallies[seat][Tally::SpecialPoints].into()));
    rules.tallies.push((Tally::SpecialPoints, 30));
}

fn with_fog(rules: &mut Rules, _: Reaction) {
    rules.terrains.insert(Terrain::Unexplored);
    rules.hooks.after_placing.push(discovery::after_placing);
}

/// The hex by which the rules name the main island.
fn heartland() -> Hexes {
    Hexes::of(const { hex(-1, 1) })
}

impl Scenario {
    fn map(&self, rules: &Rules) -> &'static Map {
        self.maps[usize::from(rules.players() > 3)]
    }

    fn printed(&self, rules: &Rules) -> Result<Layout, ParseError> {
        let map = self.map(rules);
        let mut layout = Layout::drawn(map.drawing, map.harbors)?;
        layout.start_marker(Piece::Robber, Some(map.robber));
        layout.start_marker(Piece::Pirate, Some(map.pirate));
        Ok(layout)
    }

    fn layout(&self, rules: &Rules, shuffler: &mut Shuffler<'_>) -> Layout {
        let (map, mut layout) = (self.map(rules), rules.first_layout.clone());
        let is_variable = rules.options.name(&BOARD) == "variable";
        if is_variable {
            self.shuffle(map, &mut layout, shuffler);
        }
        if is_variable || !map.prints_harbors {
            layout.shuffle_harbors(shuffler);
        }
        layout
    }

    fn shuffle(&self, map: &Map, layout: &mut Layout, shuffler: &mut Shuffler<'_>) {
        let land = layout.hexes(|tile| tile.terrain.is_land());
        let deserts = layout.hexes(|tile| tile.terrain == Terrain::Desert);
        let home = (self.home)(land, deserts);
        let pools = [home, (land - home - deserts) | map.outer_sea.iter().copied().collect()];
        for pool in pools {
            layout.shuffle_terrains(pool, shuffler);
        }
        let never_red = layout.hexes(|tile| self.keeps_deserts && tile.terrain == Terrain::Gold);
        layout.shuffle_numbers(&pools, never_red, shuffler);
        if deserts.is_empty() {
            layout.start_marker(Piece::Robber, layout.hexes(|tile| tile.number == 12).first());
        } else if !self.keeps_deserts {
            layout.start_robber_in_desert();
        }
    }

    fn home_of(&self, state: &State) -> Hexes {
        (self.home)(state.board.land(), state.board.all(Terrain::Desert))
    }

    /// Starting buildings stand on the home area, and never on land that setup itself turned up.
    fn closed_in_setup(&self, state: &State) -> Corners {
        if !state.in_setup() {
            return Corners::EMPTY;
        }
        let visible = state.board.land() - state.board.revealed().iter().map(|tile| tile.hex).collect();
        let home = self.home_of(state);
        state.board.corners() - if home.is_empty() { visible } else { home }.corners()
    }

    /// Buildings never leave the board, so an area where a seat has no other is foreign to it.
    fn reward_settling(&self, play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
        let (Piece::Settlement, Place::Corner(corner), false) = (piece, place, play.in_setup()) else { return };
        let area = (play.board.land() - play.board.all(Terrain::Desert)).joined_to(corner.hexes());
        let is_settled = area.corners().meets(play.pieces.buildings_of(seat).without(corner));
        if !(area.is_empty() || is_settled || area.meets(self.home_of(play))) {
            play.raise(Some(seat), Tally::SpecialPoints, 2);
        }
    }
}
