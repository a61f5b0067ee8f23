//! Where the tiles are.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::state::Part;
use crate::{Event, Good, Goods, Kinds, ParseError, Seat, State, View};

/// Where a tile of Artisan can be (A2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Spot {
    /// In the bag, which is the game's bank.
    Bag,
    /// On a factory, numbered from 0.
    Factory(u8),
    /// In the centre.
    Center,
    /// In a hand.
    Hand(Seat),
    /// In a seat's row of that number.
    Row(Seat, u8),
}

/// Artisan's factories, centre and rows. It is known to all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workshop {
    tiles: BTreeMap<Spot, Goods>,
    full: Vec<(Seat, u8)>,
    completed: BTreeMap<(Seat, u8), Kinds>,
}

impl Workshop {
    /// The tiles on a factory, in the centre or in a row.
    pub fn tiles(&self, spot: Spot) -> Goods {
        self.tiles.get(&spot).copied().unwrap_or_default()
    }

    /// The factories that hold tiles and the centre if it does, each with its tiles.
    pub fn on_offer(&self) -> impl Iterator<Item = (Spot, Goods)> {
        self.tiles.range(Spot::Factory(0)..=Spot::Center).map(|(&spot, &tiles)| (spot, tiles))
    }

    /// The full rows, in the order in which they were filled.
    pub fn full_rows(&self) -> &[(Seat, u8)] {
        &self.full
    }

    /// Whether a seat has ever completed a row.
    pub fn is_completed(&self, seat: Seat, row: u8) -> bool {
        self.completed.contains_key(&(seat, row))
    }

    /// How many different rows a seat has completed.
    pub fn completed_rows(&self, seat: Seat) -> u16 {
        self.completed.range((seat, 0)..=(seat, u8::MAX)).count() as u16
    }

    /// The colours in which a seat has completed a row.
    pub fn activated(&self, seat: Seat, row: u8) -> Kinds {
        self.completed.get(&(seat, row)).copied().unwrap_or_default()
    }

    fn set(&mut self, spot: Spot, tiles: Goods) {
        if tiles.is_empty() {
            self.tiles.remove(&spot);
        } else {
            self.tiles.insert(spot, tiles);
        }
        if let Spot::Row(seat, row) = spot {
            self.full.retain(|&other| other != (seat, row));
            self.full.extend((tiles.total() >= row.into()).then_some((seat, row)));
        }
    }

    fn complete(&mut self, seat: Seat, row: u8, color: Option<Good>) {
        *self.completed.entry((seat, row)).or_default() |= color.into_iter().collect();
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bag => f.write_str("bag"),
            Self::Factory(index) => write!(f, "factory:{index}"),
            Self::Center => f.write_str("center"),
            Self::Hand(seat) => write!(f, "hand:{seat}"),
            Self::Row(seat, row) => write!(f, "row:{seat}:{row}"),
        }
    }
}

impl FromStr for Spot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let spot = match text.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["bag"] => Some(Self::Bag),
            ["factory", index] => index.parse().ok().map(Self::Factory),
            ["center"] => Some(Self::Center),
            ["hand", seat] => seat.parse().ok().map(Self::Hand),
            ["row", seat, row] => seat.parse().ok().zip(row.parse().ok()).map(|(seat, row)| Self::Row(seat, row)),
            _ => None,
        };
        spot.ok_or_else(|| ParseError::new(text, "a spot for tiles", "write it like factory:0 or row:1:4"))
    }
}

impl Part for Workshop {
    const BLANK: &'static Self = &Self { tiles: BTreeMap::new(), full: Vec::new(), completed: BTreeMap::new() };
}

impl State {
    pub(super) fn workshop(&self) -> &Workshop {
        self.parts.get()
    }
}

impl<'a> View<'a> {
    /// Artisan: the factories and rows.
    pub fn workshop(&self) -> &'a Workshop {
        self.state.workshop()
    }
}

pub(super) fn fold(state: &mut State, event: &Event) {
    match *event {
        Event::TilesMoved { from, to, tiles } => {
            change(state, from, |there| there - tiles);
            change(state, to, |there| there + tiles);
        }
        Event::RowCompleted { seat, row, color } => {
            state.parts.edit(|workshop: &mut Workshop| workshop.complete(seat, row, color))
        }
        _ => {}
    }
}

fn change(state: &mut State, spot: Spot, change: impl Fn(Goods) -> Goods) {
    match spot {
        Spot::Bag => state.bank = change(state.bank),
        Spot::Hand(seat) => state.goods[seat] = change(state.goods[seat]),
        _ => state.parts.edit(|workshop: &mut Workshop| workshop.set(spot, change(workshop.tiles(spot)))),
    }
}
