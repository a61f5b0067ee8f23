//! Buildings, their roofs, and what is added to them (H4 to H6, H20).

use super::options::*;
use super::storage;
use crate::Good::{Grain, Lumber, Ore, Wool};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::lists::pieces::ByTerrain;
use crate::modules::base::building::{check_new_site, new_sites};
use crate::modules::knights::adapted::Adaptation;
use crate::modules::knights::{COMMODITY_SOURCES, cities, science};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::{Building, Upgrade};
use crate::{Ask, Corner, Corners, Good, Goods, Piece, Place, Rules, Seat, Terrain};

/// How many sloped and flat roofs a building has.
pub(super) const fn roofs(piece: Piece) -> (u16, u16) {
    match piece {
        Piece::Settlement => (1, 0),
        Piece::City => (1, 1),
        Piece::CommercialCity => (2, 1),
        Piece::IndustrialCity => (1, 2),
        _ => (0, 0),
    }
}

pub(super) fn commodity(terrain: Terrain) -> Option<Good> {
    COMMODITY_SOURCES.iter().find(|&&(source, _)| source == terrain).map(|&(_, commodity)| commodity)
}

/// A building's harvest, all as cards (H8).
fn yields(piece: Piece) -> ByTerrain<Goods> {
    let (sloped, flat) = roofs(piece);
    let of = |terrain: Terrain, resource| Goods::of(sloped, resource).and(flat, commodity(terrain).unwrap_or(resource));
    ByTerrain::from_fn(|terrain| terrain.resource().map_or(Goods::NONE, |resource| of(terrain, resource)))
}

pub(super) fn install(rules: &mut Rules) {
    rules.buildings.clear();
    for (piece, points, stock) in [
        (Piece::Outpost, OUTPOST_VP, OUTPOST_PIECES),
        (Piece::Settlement, COMMUNITY_VP, COMMUNITY_PIECES),
        (Piece::City, VILLAGE_VP, VILLAGE_PIECES),
        (Piece::CommercialCity, COMMERCIAL_CITY_VP, COMMERCIAL_CITY_PIECES),
        (Piece::IndustrialCity, INDUSTRIAL_CITY_VP, INDUSTRIAL_CITY_PIECES),
    ] {
        let (points, is_city) = (rules.options.number(&points).into(), roofs(piece).1 > 0);
        rules.buildings.push(Building { piece, points, is_city, yields: yields(piece) });
        rules.stock[piece] = rules.options.number(&stock) as u8;
    }
    rules.costs[Piece::Outpost] = Goods::of(2, Lumber).and(1, Wool);
    rules.add_piece(Piece::Storehouse, 2, rules.options.price(&STOREHOUSE_COST));

    let cost = rules.options.price(&OUTPOST_UPGRADE_COST);
    let settle = Upgrade { from: Piece::Outpost, to: Piece::Settlement, cost, sites: |state| state.board.corners() };
    rules.services.push(("outpost_upgrade", cost));
    rules.upgrades.push(settle);
    for to in [Piece::CommercialCity, Piece::IndustrialCity] {
        rules.costs[to] = Goods::of(2, Grain).and(3, Ore);
        rules.upgrades.push(Upgrade { from: Piece::City, to, cost: rules.costs[to], ..settle });
    }

    let with_medicine =
        |to| matches!(to, Piece::CommercialCity | Piece::IndustrialCity).then_some(science::MEDICINE_PRICE);
    rules.set_terms(Adaptation { pillage, with_medicine, ..rules.terms() });
    rules.derived_pieces.insert(Piece::TokenWall);
    rules.hooks.after_placing.push(|play, seat, piece, place| {
        if let (Piece::Wall, Place::Corner(corner)) = (piece, place) {
            play.then(seat, Ask::WallMode { corner });
        }
    });
    rules.allow_building([Verb::BuildOutpost, Verb::UpgradeBuilding, Verb::BuildStorehouse]);
    rules.allow(AskKind::Act, [Verb::PlayMedicineOnUpgrade]);
    rules.allow(AskKind::WallMode, [Verb::ChooseWallMode]);
}

/// One step down, even past the limit on pieces.
fn pillage(play: &mut Play<'_>, seat: Seat, corner: Corner) {
    let is_village = play.pieces.all(Piece::City).contains(corner);
    cities::lower(play, seat, corner, if is_village { Piece::Settlement } else { Piece::City });
    storage::spill(play, seat, corner);
}

/// Builds an outpost on the coast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildOutpost {
    /// Where.
    pub corner: Corner,
}

impl Rule for BuildOutpost {
    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Outpost)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        new_sites(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_new_site(at, self.corner)?;
        ensure!(self.corner.edges().meets(at.board.coast()), WrongTerrain, "an outpost stands on the coast");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Outpost);
        play.place(cue.seat, Piece::Outpost, self.corner);
    }
}

fn storehouse_sites(at: At<'_>) -> Corners {
    at.pieces.producers(at.seat) - at.pieces.all(Piece::Storehouse)
}

/// Adds a storehouse to a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildStorehouse {
    /// The building.
    pub corner: Corner,
}

impl Rule for BuildStorehouse {
    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Storehouse)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        storehouse_sites(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            at.pieces.producers(at.seat).contains(self.corner),
            NoSuchPiece,
            "a storehouse needs a building of yours, and no outpost"
        );
        ensure!(storehouse_sites(at).contains(self.corner), Occupied, "that building has a storehouse");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Storehouse);
        play.place(cue.seat, Piece::Storehouse, self.corner);
    }
}

/// Chooses what the wall just built does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChooseWallMode {
    /// Whether it yields tokens rather than raising the hand limit.
    pub token: bool,
}

impl Rule for ChooseWallMode {
    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        [false, true].into_iter().map(|token| Self { token })
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let (Ask::WallMode { corner }, true) = (cue.ask, self.token) {
            play.remove(cue.seat, Piece::Wall, corner);
            play.put(cue.seat, Piece::TokenWall, corner);
        }
    }
}
