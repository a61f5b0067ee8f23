//! Where the ships and their cargo are.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::name::kinds;
use crate::state::Part;
use crate::{Corner, Edge, Event, Hex, ParseError, Seat, State};

kinds! {
    /// What ships carry in Explorers & Pirates.
    pub enum Cargo: "a kind of cargo" {
        Settler = "settler",
        Crew = "crew",
        Fish = "fish",
        Spice = "spice",
    }
}

kinds! {
    /// What a befriended village gives (E41).
    pub enum Village: "a village" {
        SwiftVoyage = "swift_voyage",
        PirateBonus = "pirate_bonus",
        FastGold = "fast_gold",
    }
}

impl Cargo {
    /// How many of a hold's two slots it fills (E4).
    pub const fn size(self) -> u16 {
        if matches!(self, Self::Settler | Self::Fish) { 2 } else { 1 }
    }

    /// Its owner, if `seat` has it: fish and spice belong to nobody.
    pub const fn owner(self, seat: Seat) -> Option<Seat> {
        if matches!(self, Self::Settler | Self::Crew) { Some(seat) } else { None }
    }
}

/// Where cargo can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Berth {
    /// Off the board.
    Stock,
    /// On a seat's ship of that number.
    Ship(Seat, u8),
    /// At a harbour settlement.
    Basin(Corner),
    /// On a gold field, a shoal or a spice hex.
    Hex(Hex),
}

/// So many of each kind of cargo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hold([u8; Cargo::ALL.len()]);

impl Hold {
    /// How many there are of one kind.
    pub const fn count(self, cargo: Cargo) -> u8 {
        self.0[cargo as usize]
    }

    /// Each piece, one by one.
    pub fn iter(self) -> impl Iterator<Item = Cargo> + Clone {
        Cargo::ALL.iter().flat_map(move |&cargo| std::iter::repeat_n(cargo, self.count(cargo).into()))
    }

    /// Whether it fits one ship or one basin.
    pub fn fits(self) -> bool {
        self.iter().map(Cargo::size).sum::<u16>() <= 2
    }

    /// Whether a ship or a basin that holds this has room for more.
    pub fn has_room_for(self, cargo: Cargo) -> bool {
        self.iter().chain([cargo]).collect::<Self>().fits()
    }

    /// What this has beyond `other`.
    #[must_use]
    pub fn beyond(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(other.0[kind])))
    }
}

impl FromIterator<Cargo> for Hold {
    fn from_iter<I: IntoIterator<Item = Cargo>>(all: I) -> Self {
        let mut hold = Self::default();
        all.into_iter().for_each(|cargo| hold.0[cargo as usize] = hold.count(cargo).saturating_add(1));
        hold
    }
}

/// The ships, cargo and sites of Explorers & Pirates. It is known to all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Voyage {
    ships: BTreeMap<(Seat, u8), Edge>,
    /// Every piece of cargo on the board, in the order of its latest move.
    cargo: Vec<(Berth, Cargo, Option<Seat>)>,
    sites: BTreeMap<Hex, (u8, Option<Village>)>,
}

impl Voyage {
    /// Every ship: its owner, its number and its edge.
    pub fn ships(&self) -> impl Iterator<Item = (Seat, u8, Edge)> + Clone {
        self.ships.iter().map(|(&(seat, ship), &edge)| (seat, ship, edge))
    }

    /// A seat's ships: each one's number and edge.
    pub fn ships_of(&self, seat: Seat) -> impl Iterator<Item = (u8, Edge)> + Clone {
        self.ships.range((seat, 0)..=(seat, u8::MAX)).map(|(&(_, ship), &edge)| (ship, edge))
    }

    /// Where a ship stands.
    pub fn ship(&self, seat: Seat, ship: u8) -> Option<Edge> {
        self.ships.get(&(seat, ship)).copied()
    }

    /// Every piece of cargo on the board, with its berth and its owner.
    pub fn cargo(&self) -> impl DoubleEndedIterator<Item = (Berth, Cargo, Option<Seat>)> + Clone {
        self.cargo.iter().copied()
    }

    /// All that lies at a berth.
    pub fn hold(&self, berth: Berth) -> Hold {
        self.cargo().filter(|&(other, ..)| other == berth).map(|(_, cargo, _)| cargo).collect()
    }

    /// How many crews a seat has on a hex.
    pub fn crews(&self, hex: Hex, seat: Seat) -> u8 {
        self.cargo().filter(|&piece| piece == (Berth::Hex(hex), Cargo::Crew, Some(seat))).count() as u8
    }

    /// A shoal's die number, a Pirate Bonus village's, or the token that a lair had; otherwise 0.
    pub fn face(&self, hex: Hex) -> u8 {
        self.sites.get(&hex).map_or(0, |&(face, _)| face)
    }

    /// The village on a spice hex.
    pub fn village(&self, hex: Hex) -> Option<Village> {
        self.sites.get(&hex)?.1
    }

    fn sail(&mut self, seat: Seat, ship: u8, to: Option<Edge>) {
        match to {
            Some(edge) => self.ships.insert((seat, ship), edge),
            None => self.ships.remove(&(seat, ship)),
        };
    }

    fn move_cargo(&mut self, cargo: Cargo, owner: Option<Seat>, from: Berth, to: Berth) {
        if let Some(index) = self.cargo.iter().position(|&piece| piece == (from, cargo, owner)) {
            self.cargo.remove(index);
        }
        self.cargo.extend((to != Berth::Stock).then_some((to, cargo, owner)));
    }

    fn mark(&mut self, hex: Hex, face: u8, village: Option<Village>) {
        self.sites.insert(hex, (face, village));
    }
}

impl fmt::Display for Berth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stock => f.write_str("stock"),
            Self::Ship(seat, ship) => write!(f, "ship:{seat}:{ship}"),
            Self::Basin(corner) => write!(f, "basin:{corner}"),
            Self::Hex(hex) => write!(f, "hex:{hex}"),
        }
    }
}

impl FromStr for Berth {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let berth = match text.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["stock"] => Some(Self::Stock),
            ["ship", seat, ship] => seat.parse().ok().zip(ship.parse().ok()).map(|(seat, ship)| Self::Ship(seat, ship)),
            ["basin", corner] => corner.parse().ok().map(Self::Basin),
            ["hex", hex] => hex.parse().ok().map(Self::Hex),
            _ => None,
        };
        berth.ok_or_else(|| ParseError::new(text, "a berth", "write it like ship:1:0 or basin:0,0,N"))
    }
}

impl Part for Voyage {
    const BLANK: &'static Self = &Self { ships: BTreeMap::new(), cargo: Vec::new(), sites: BTreeMap::new() };
}

impl State {
    pub(super) fn voyage(&self) -> &Voyage {
        self.parts.get()
    }
}

pub(super) fn fold(state: &mut State, event: &Event) {
    match *event {
        Event::ShipSailed { seat, ship, from: _, to } => {
            state.parts.edit::<Voyage>(|voyage| voyage.sail(seat, ship, to))
        }
        Event::CargoMoved { cargo, owner, from, to } => {
            state.parts.edit::<Voyage>(|voyage| voyage.move_cargo(cargo, owner, from, to))
        }
        Event::SiteMarked { hex, face, village } => {
            state.parts.edit::<Voyage>(|voyage| voyage.mark(hex, face, village))
        }
        _ => {}
    }
}
