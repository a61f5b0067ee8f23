//! What all can see of the voyage.

use super::{sailing, waters, yard};
use crate::{Cargo, Edges, Seat, View, Voyage};

impl<'a> View<'a> {
    /// Explorers & Pirates: the ships, cargo and sites.
    pub fn voyage(&self) -> &'a Voyage {
        self.state.voyage()
    }

    /// Explorers & Pirates: the edges that ships can use.
    pub fn sea_routes(&self) -> Edges {
        waters::routes(self.state)
    }

    /// Explorers & Pirates: the movement points that one of the active seat's ships has left.
    pub fn moves_left(&self, ship: u8) -> u16 {
        sailing::moves_left(self.state, self.state.turn.active, ship)
    }

    /// Explorers & Pirates: how many ships a seat has left to build.
    pub fn spare_ships(&self, seat: Seat) -> u8 {
        yard::spare_ships(self.state, seat)
    }

    /// Explorers & Pirates: how much of a cargo is off the board. Fish and spice are everyone's.
    pub fn spare_cargo(&self, seat: Seat, cargo: Cargo) -> u8 {
        yard::stock(self.state, seat, cargo)
    }
}
