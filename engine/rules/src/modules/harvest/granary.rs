//! Where stored tokens are, and what waits to be paid.

use std::collections::BTreeMap;

use super::storage;
use crate::agenda::Entry;
use crate::state::Part;
use crate::{Corner, Event, Goods, Note, Place, Seat, State, View};

/// What Hex Harvests keeps: claims and a bill that wait to be paid, and tokens stored on the board.
/// It is known to all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Granary {
    claims: BTreeMap<Seat, Goods>,
    pub(super) bill: Option<(Goods, Option<Place>)>,
    /// Where tokens lie. They count among their owners' goods all the same.
    stores: BTreeMap<Corner, Goods>,
}

impl Granary {
    pub(super) fn claim_of(&self, seat: Seat) -> Goods {
        self.claims.get(&seat).copied().unwrap_or_default()
    }

    pub(super) fn stored(&self, corner: Corner) -> Goods {
        self.stores.get(&corner).copied().unwrap_or_default()
    }

    fn claim(&mut self, seat: Seat, goods: Goods) {
        self.claims.insert(seat, goods);
    }

    fn store(&mut self, corner: Corner, tokens: Goods) {
        self.stores.insert(corner, tokens);
    }

    fn settle(&mut self) {
        self.claims.clear();
        self.bill = None;
    }
}

impl Part for Granary {
    const BLANK: &'static Self = &Self { claims: BTreeMap::new(), bill: None, stores: BTreeMap::new() };
}

impl State {
    pub(super) fn granary(&self) -> &Granary {
        self.parts.get()
    }
}

pub(super) fn fold(state: &mut State, event: &Event) {
    match *event {
        Event::HarvestDeclared { seat, cards } => state.parts.edit::<Granary>(|granary| granary.claim(seat, cards)),
        Event::TokensStored { corner, tokens } => state.parts.edit::<Granary>(|granary| granary.store(corner, tokens)),
        Event::Noted(Note(Entry::Billed(price, site))) => {
            state.parts.edit::<Granary>(|granary| granary.bill = Some((price, site)))
        }
        Event::Noted(Note(Entry::Settled)) => state.parts.edit(Granary::settle),
        _ => {}
    }
}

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

impl<'a> View<'a> {
    /// Hex Harvests: each building that can store tokens.
    pub fn stores(&self) -> impl Iterator<Item = Store> + use<'a> {
        let state = self.state;
        let store = |corner| Store {
            corner,
            tokens: state.granary().stored(corner),
            capacity: storage::capacity(state, corner),
        };
        state.pieces.buildings().into_iter().map(store).filter(|store| store.capacity > 0)
    }
}
