//! The Wonders of Catan (S70 to S73, S88).

mod maps;

use std::iter::once;

use super::base::{island, turn};
use super::seafarers;
use super::seafarers::areas::{self, Areas};
use crate::Good::{Brick, Grain, Lumber, Ore, Wool};
use crate::action::Verb;
use crate::catalog::{Catalog, Level, Primer};
use crate::grid::{hex, hexes};
use crate::layout::RED;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::{Module, Query};
use crate::{
    Card, Corner, Corners, FeatureKind, Goods, Hex, Hexes, Piece, Reason, Rules, RulesError, Seat, State, Tally,
    TurnKind, View, Zone,
};

pub(crate) static MODULE: Module = Module { options: &[], install };

const TOP_LEVEL: u16 = 4;
/// On the small map these never get a red number.
const BY_THE_DESERT: [Hex; 2] = hexes([(3, -1), (2, 0)]);

struct Wonder {
    card: Card,
    /// Of each level.
    price: Goods,
    /// The seat's buildings that meet its condition.
    founders: Query<Corners>,
}

const WONDERS: [Wonder; 5] = [
    Wonder {
        card: Card::Theater,
        price: Goods::of(1, Brick).and(1, Lumber).and(3, Wool),
        founders: |state, seat| cities_if(state, seat, state.pieces.count(seat, Piece::City) >= 2),
    },
    Wonder {
        card: Card::GreatBridge,
        price: Goods::of(3, Lumber).and(1, Wool).and(1, Grain),
        founders: |state, seat| state.pieces.buildings_of(seat) & state.board.corners_with(FeatureKind::Strait),
    },
    Wonder {
        card: Card::Monument,
        price: Goods::of(3, Grain).and(2, Ore),
        founders: |state, seat| {
            let harbors = state.board.harbors().iter().fold(Corners::EMPTY, |all, harbor| all | harbor.edge.corners());
            cities_if(state, seat, state.tallies[seat][Tally::RouteLength] >= 5) & harbors
        },
    },
    Wonder {
        card: Card::GreatWall,
        price: Goods::of(3, Brick).and(1, Lumber).and(1, Grain),
        founders: |state, seat| state.pieces.buildings_of(seat) & state.board.corners_with(FeatureKind::WallSite),
    },
    Wonder {
        card: Card::Cathedral,
        price: Goods::of(1, Brick).and(1, Grain).and(3, Ore),
        founders: |state, seat| cities_if(state, seat, state.public_points(seat) >= 6),
    },
];

fn cities_if(state: &State, seat: Seat, holds: bool) -> Corners {
    if holds { state.pieces.own(seat, Piece::City) } else { Corners::EMPTY }
}

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let is_large = rules.players() > 4;
    let (chart, areas) = (if is_large { &maps::LARGE } else { &maps::SMALL }, Areas { home: big_island, bonus: 1 });
    let mut map = chart.map.layout()?;
    map.add_features(FeatureKind::WallSite, chart.walls)?;
    map.add_features(FeatureKind::Strait, chart.straits)?;
    if seafarers::is_variable(rules) {
        let numbered = map.hexes(|tile| tile.number != 0);
        map.shuffle.pools = vec![big_island(map.hexes(|tile| tile.terrain.is_land()), Hexes::EMPTY) & numbered];
        map.shuffle.ban = (BY_THE_DESERT.into(), if is_large { &[] } else { RED });
    }
    island::replace(rules, map);
    rules.features |= [FeatureKind::WallSite, FeatureKind::Strait].into();
    areas::install(rules, areas);
    rules.hooks.closed_corners.push(closed_in_setup);
    rules.shared_pieces.remove(Piece::Pirate);
    rules.forbid(Verb::MovePirate);

    for Wonder { card, .. } in WONDERS {
        rules.decks[card] = 1 + u8::from(is_large && matches!(card, Card::Theater | Card::GreatBridge));
    }
    rules.derived_pieces.insert(Piece::Wonder);
    rules.tallies.push((Tally::WonderLevel, TOP_LEVEL));
    rules.allow_building([Verb::ClaimWonder, Verb::BuildWonder]);
    rules.course.victor = victor;
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

fn big_island(land: Hexes, _: Hexes) -> Hexes {
    land.joined_to(Hexes::of(const { hex(0, 0) }))
}

fn closed_in_setup(state: &State, _: Seat) -> Corners {
    if !state.in_setup() {
        return Corners::EMPTY;
    }
    let straits = state.board.corners_with(FeatureKind::Strait);
    state.board.corners_with(FeatureKind::WallSite) | straits | straits.neighbors()
}

fn level(state: &State, seat: Seat) -> u16 {
    state.tallies[seat][Tally::WonderLevel]
}

fn victor(state: &State) -> Option<Seat> {
    let seat = state.turn.active;
    let is_done = level(state, seat) >= TOP_LEVEL && matches!(state.turn.kind, TurnKind::Regular | TurnKind::Paired);
    let leads = state.opponents(seat).into_iter().all(|other| level(state, other) < level(state, seat));
    (is_done || leads && turn::victor(state).is_some()).then_some(seat)
}

fn claimed(state: &State, seat: Seat) -> Option<&'static Wonder> {
    WONDERS.iter().find(|wonder| state.decks.face_up[seat][wonder.card] > 0)
}

impl View<'_> {
    /// What each level of a wonder costs.
    pub fn wonder_price(&self, card: Card) -> Option<Goods> {
        WONDERS.iter().find(|wonder| wonder.card == card).map(|wonder| wonder.price)
    }
}

/// Claims a wonder for good, which takes a ship from the supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimWonder {
    /// Which.
    pub card: Card,
}

impl ClaimWonder {
    fn site(self, state: &State, seat: Seat) -> Checked<Corner> {
        let wonder = WONDERS.iter().find(|wonder| wonder.card == self.card);
        let wonder = wonder.ok_or(Reason::WrongKind.because("{} is not a wonder").about(self.card.name()))?;
        ensure!(state.decks.undrawn[self.card] > 0, DeckEmpty, "that wonder has been claimed");
        (wonder.founders)(state, seat).first().ok_or(Reason::TooSoon.because("you do not meet that wonder's condition"))
    }
}

impl Rule for ClaimWonder {
    fn ready(at: At<'_>) -> Checked {
        ensure!(claimed(at, at.seat).is_none(), AtMaximum, "you have a wonder");
        at.has_spare(Piece::Ship)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        WONDERS.iter().map(|wonder| Self { card: wonder.card })
    }

    fn check(&self, at: At<'_>) -> Checked {
        self.site(at, at.seat).map(drop)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Ok(site) = self.site(play, cue.seat) else { return };
        play.move_card(self.card, Zone::Deck, Zone::FaceUp(cue.seat));
        play.put(cue.seat, Piece::Wonder, site);
    }
}

/// Builds the next level of one's wonder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildWonder;

impl Rule for BuildWonder {
    fn ready(at: At<'_>) -> Checked {
        let wonder = claimed(at, at.seat).ok_or(Reason::TooSoon.because("you have not claimed a wonder"))?;
        ensure!(level(at, at.seat) < TOP_LEVEL, AtMaximum, "your wonder is complete");
        at.affords(wonder.price)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Some(wonder) = claimed(play, cue.seat) else { return };
        play.pay(cue.seat, wonder.price);
        play.raise(Some(cue.seat), Tally::WonderLevel, 1);
    }
}

static PRIMER: Primer = Primer::new("wonders", describe);

fn describe(_: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["wonders"]);
    for Wonder { card, price, .. } in WONDERS {
        catalog.entry(card).price = price.into();
    }
    catalog.entry(Tally::WonderLevel).track("wonder", (0..TOP_LEVEL).map(|_| Level::default()));
    catalog.worth_a_preview(&[Verb::BuildWonder]);
    catalog.asks(Verb::ClaimWonder, &["card"]);
}
