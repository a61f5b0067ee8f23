use crate::lists::pieces::ByTerrain;
use crate::{Corners, Goods, Piece, State};

/// What a kind of building scores and collects.
#[derive(Clone, Copy)]
pub(crate) struct Building {
    pub(crate) piece: Piece,
    pub(crate) points: i32,
    /// Whether rules that speak of cities mean it.
    pub(crate) is_city: bool,
    pub(crate) yields: ByTerrain<Goods>,
}

/// One building that can replace another.
#[derive(Clone, Copy)]
pub(crate) struct Upgrade {
    pub(crate) from: Piece,
    pub(crate) to: Piece,
    pub(crate) cost: Goods,
    /// Where the new building may stand.
    pub(crate) sites: fn(&State) -> Corners,
}
