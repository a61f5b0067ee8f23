use std::collections::BTreeMap;

use crate::{Corner, Goods, Place, Seat};

/// What Hex Harvests keeps: claims and a bill that wait to be paid, and tokens stored on the board.
/// It is known to all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Granary {
    claims: BTreeMap<Seat, Goods>,
    pub(crate) bill: Option<(Goods, Option<Place>)>,
    /// Where tokens lie. They count among their owners' goods all the same.
    stores: BTreeMap<Corner, Goods>,
}

impl Granary {
    pub(crate) fn claim_of(&self, seat: Seat) -> Goods {
        self.claims.get(&seat).copied().unwrap_or_default()
    }

    pub(crate) fn stored(&self, corner: Corner) -> Goods {
        self.stores.get(&corner).copied().unwrap_or_default()
    }

    pub(super) fn claim(&mut self, seat: Seat, goods: Goods) {
        self.claims.insert(seat, goods);
    }

    pub(super) fn store(&mut self, corner: Corner, tokens: Goods) {
        self.stores.insert(corner, tokens);
    }

    pub(super) fn settle(&mut self) {
        self.claims.clear();
        self.bill = None;
    }
}
