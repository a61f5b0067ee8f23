use super::View;
use crate::modules::explorers::{sailing, waters, yard};
use crate::modules::harvest::storage;
use crate::{Cargo, Corner, Edges, Goods, Seat, Voyage, Workshop};

/// A building that can store the wooden tokens of Hex Harvests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Store {
    /// Where it stands.
    pub corner: Corner,
    /// What lies in it.
    pub tokens: Goods,
    /// How many tokens fit.
    pub capacity: u16,
}

/// What single rule modules add. It is known to all, and means nothing under other rules.
impl<'a> View<'a> {
    /// Hex Harvests: each building that can store tokens.
    pub fn stores(&self) -> impl Iterator<Item = Store> + use<'a> {
        let state = self.state;
        let store =
            |corner| Store { corner, tokens: state.granary.stored(corner), capacity: storage::capacity(state, corner) };
        state.pieces.buildings().into_iter().map(store).filter(|store| store.capacity > 0)
    }

    /// Artisan: the factories and rows.
    pub fn workshop(&self) -> &'a Workshop {
        &self.state.workshop
    }

    /// Explorers & Pirates: the ships, cargo and sites.
    pub fn voyage(&self) -> &'a Voyage {
        &self.state.voyage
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
