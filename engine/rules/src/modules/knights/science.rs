//! The science deck (K51 to K60).

use std::iter::once;

use super::adapted::Adaptation;
use super::improvements::{BuyImprovement, check_wall_site, wall_sites};
use super::progress::{holds, spend};
use super::training::{self, PromoteKnight};
use crate::modules::base::building::BuildCity;
use crate::modules::base::development::{check_free_road, give_two_roads};
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Corner, Event, Good, Goods, Hex, Hexes, Piece, Seat, State, Terrain, Track};

/// Plays the Alchemist in place of the roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayAlchemist {
    /// The red die.
    pub red: u8,
    /// The yellow die.
    pub yellow: u8,
}

impl Rule for PlayAlchemist {
    const FLOW: Flow = Flow::Concludes;

    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Alchemist)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        (1..=6).flat_map(|red| (1..=6).map(move |yellow| Self { red, yellow }))
    }

    fn check(&self, _: At<'_>) -> Checked {
        ensure!((1..=6).contains(&self.red) && (1..=6).contains(&self.yellow), InvalidDie, "a die shows 1 to 6");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Alchemist);
        play.emit(Event::DiceSet { seat: cue.seat, dice: [self.red, self.yellow] });
        play.then_all(cue.seat, |course| course.roll.get(1..).unwrap_or_default());
    }
}

/// Plays the Crane, and buys an improvement for one commodity less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayCrane {
    /// Which.
    pub track: Track,
}

impl Rule for PlayCrane {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Crane)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Track::ALL.iter().map(|&track| Self { track })
    }

    fn check(&self, at: At<'_>) -> Checked {
        BuyImprovement { track: self.track }.check_at(at, 1)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Crane);
        BuyImprovement { track: self.track }.play_at(play, cue.seat, 1);
    }
}

/// Plays the Engineer, and builds a wall free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayEngineer {
    /// The city.
    pub corner: Corner,
}

impl Rule for PlayEngineer {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Engineer)?;
        at.has_spare(Piece::Wall)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        wall_sites(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_wall_site(at, self.corner)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Engineer);
        play.place(cue.seat, Piece::Wall, self.corner);
    }
}

fn swappable(state: &State) -> Hexes {
    let middling =
        [3, 4, 5, 9, 10, 11].into_iter().fold(Hexes::EMPTY, |all, number| all | state.board.numbered(number));
    middling - (state.rules.terms::<Adaptation>().fixed_numbers)(state)
}

/// Plays the Inventor, and swaps two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayInventor {
    /// One hex.
    pub first: Hex,
    /// The other hex.
    pub second: Hex,
}

impl Rule for PlayInventor {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Inventor)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let hexes = swappable(at).into_iter();
        hexes.clone().flat_map(move |first| {
            hexes.clone().filter(move |&second| second > first).map(move |second| Self { first, second })
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        for hex in [self.first, self.second] {
            ensure!(
                swappable(at).contains(hex),
                WrongTerrain,
                "{} needs a number that can move, and not 2, 6, 8 or 12",
                hex
            );
        }
        ensure!(at.board.number(self.first) != at.board.number(self.second), NoEffect, "those numbers are the same");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Inventor);
        let swaps = [(self.first, play.board.number(self.second)), (self.second, play.board.number(self.first))];
        for (hex, number) in swaps {
            if let Some(terrain) = play.board.terrain(hex) {
                play.emit(Event::HexLaid { hex, terrain, number });
            }
        }
    }
}

/// Two cards for each hex of a terrain that touches one of the seat's buildings.
fn windfall(state: &State, seat: Seat, terrain: Terrain) -> Goods {
    let hexes = state.pieces.producers(seat).hexes() & state.board.all(terrain);
    terrain.resource().map_or(Goods::NONE, |good| Goods::of(2 * hexes.len() as u16, good))
}

fn check_windfall(at: At<'_>, terrain: Terrain) -> Checked {
    let due = windfall(at, at.seat, terrain);
    ensure!(!due.is_empty(), NoEffect, "none of your buildings touches {}", terrain.name());
    ensure!(!due.capped_by(at.bank).is_empty(), BankShort, "the bank has none of that resource");
    Ok(())
}

/// Plays Irrigation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayIrrigation;

impl Rule for PlayIrrigation {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Irrigation)?;
        check_windfall(at, Terrain::Fields)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Irrigation);
        play.grant(cue.seat, windfall(play, cue.seat, Terrain::Fields), Cause::Irrigation);
    }
}

/// Plays Mining.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMining;

impl Rule for PlayMining {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Mining)?;
        check_windfall(at, Terrain::Mountains)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Mining);
        play.grant(cue.seat, windfall(play, cue.seat, Terrain::Mountains), Cause::Mining);
    }
}

pub(crate) const MEDICINE_PRICE: Goods = Goods::of(2, Good::Ore).and(1, Good::Grain);

/// Plays Medicine, and builds a city for 2 ore and 1 grain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMedicine {
    /// The settlement.
    pub corner: Corner,
}

impl Rule for PlayMedicine {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Medicine)?;
        BuildCity::check_piece(at)?;
        at.affords(MEDICINE_PRICE)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        BuildCity::candidates(at).map(|BuildCity { corner }| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        BuildCity { corner: self.corner }.check(at)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Medicine);
        play.pay(cue.seat, MEDICINE_PRICE);
        BuildCity { corner: self.corner }.upgrade(play, cue.seat);
    }
}

/// Plays the science deck's Road Building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayScienceRoadBuilding;

impl Rule for PlayScienceRoadBuilding {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::ScienceRoadBuilding)?;
        check_free_road(at)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::ScienceRoadBuilding);
        give_two_roads(play, cue.seat);
    }
}

/// Plays the Smith, and promotes a first knight free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaySmith {
    /// Where the knight stands.
    pub corner: Corner,
}

impl Rule for PlaySmith {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Smith)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        training::of(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        PromoteKnight { corner: self.corner }.check(at)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Smith);
        training::promote(play, self.corner);
        play.then(cue.seat, Ask::Smith);
    }
}
