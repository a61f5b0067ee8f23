//! What a number entitles one player to (H7 to H13, H20, H26).

use super::buildings::{commodity, roofs};
use super::forms::Forms;
use super::options::{COMMODITY_SWAP, FALLBACK_TOKEN, STOREHOUSE_YIELD, WALL_TOKEN};
use super::preference::{Preference, SetPreference};
use super::storage;
use crate::modules::base::production::producing;
use crate::modules::knights::COMMODITY_SOURCES;
use crate::modules::variants::events::is_epidemic;
use crate::{Corner, Good, Goods, Hex, Piece, Seat, State};

/// What one building harvests from one hex.
struct Share {
    corner: Corner,
    resource: Good,
    /// All of it, as cards.
    cards: Goods,
    /// How many of its resources may be tokens.
    flexible: u16,
    /// The commodity, if it may be the resource instead.
    swappable: Goods,
}

impl Share {
    fn new(state: &State, hex: Hex, corner: Corner) -> Option<Self> {
        let (terrain, piece, options) =
            (state.board.terrain(hex)?, state.pieces.occupant(corner)?, &state.rules.options);
        let resource = terrain.resource()?;
        if is_epidemic(state) {
            return Some(Self { corner, resource, cards: resource.into(), flexible: 0, swappable: Goods::NONE });
        }
        let has = |addition| u16::from(state.pieces.all(addition).contains(corner));
        let (extra_by_wall, freed_by_wall) =
            if options.name(&WALL_TOKEN) == "extra" { (has(Piece::TokenWall), 0) } else { (0, has(Piece::TokenWall)) };
        let extra = extra_by_wall + has(Piece::Storehouse) * options.number(&STOREHOUSE_YIELD);
        let cards = state.rules.yield_of(piece, terrain).and(extra, resource);

        let (sloped, flat) = roofs(piece);
        let fallback = if commodity(terrain).is_none() && options.is_on(&FALLBACK_TOKEN) { flat } else { 0 };
        let flexible = (sloped.saturating_sub(1) + fallback + extra + freed_by_wall).min(cards[resource]);
        let swappable = commodity(terrain).filter(|_| flat == 1 && options.is_on(&COMMODITY_SWAP));
        Some(Self { corner, resource, cards, flexible, swappable: swappable.map_or(Goods::NONE, Goods::from) })
    }
}

pub(super) struct Entitlement(Vec<Share>);

impl Entitlement {
    pub(super) fn of(state: &State, seat: Seat) -> Self {
        let (hexes, buildings) = (producing(state), state.pieces.producers(seat));
        let pairs =
            hexes.into_iter().flat_map(|hex| (hex.corners() & buildings).into_iter().map(move |corner| (hex, corner)));
        let mut shares: Vec<_> = pairs.filter_map(|(hex, corner)| Share::new(state, hex, corner)).collect();
        // A building at two harvest hexes keeps its room for whichever needs it.
        shares.sort_by_key(|share| (share.corner.hexes() & hexes).len());
        Self(shares)
    }

    fn sum(&self, part: impl Fn(&Share) -> Goods) -> Goods {
        self.0.iter().map(part).sum()
    }

    fn swaps(&self) -> impl Iterator<Item = (Good, Good, u16)> {
        let swappable = self.sum(|share| share.swappable);
        COMMODITY_SOURCES
            .into_iter()
            .filter_map(move |(terrain, commodity)| Some((commodity, terrain.resource()?, swappable[commodity])))
    }

    pub(super) fn forms(&self) -> Forms {
        let mut forms =
            Forms::new(self.sum(|share| share.cards), self.sum(|share| Goods::of(share.flexible, share.resource)));
        self.swaps().for_each(|(commodity, resource, most)| forms.allow_swap(commodity, resource, most));
        forms
    }

    /// The form that a standing preference takes.
    pub(super) fn preferred(&self, state: &State, preference: SetPreference) -> Goods {
        let mut goods = self.sum(|share| share.cards);
        if preference.harvest == Preference::Tokens {
            let tokens: Goods =
                self.stow(state, Goods::each(u16::MAX, Good::TOKENS)).into_iter().map(|(_, tokens)| tokens).sum();
            goods = goods - tokens.as_cards() + tokens;
        }
        for (commodity, resource, most) in self.swaps().filter(|_| preference.swap) {
            goods = goods.and(most, resource) - Goods::of(most, commodity);
        }
        goods
    }

    /// Spreads as many of the `wanted` tokens as fit over the buildings that earn them.
    pub(super) fn stow(&self, state: &State, mut wanted: Goods) -> Vec<(Corner, Goods)> {
        let mut stowed: Vec<(Corner, Goods)> = Vec::new();
        for share in &self.0 {
            let Some(token) = share.resource.token() else { continue };
            let taken: u16 =
                stowed.iter().filter(|&&(corner, _)| corner == share.corner).map(|(_, tokens)| tokens.total()).sum();
            let count = share.flexible.min(wanted[token]).min(storage::room(state, share.corner).saturating_sub(taken));
            wanted[token] -= count;
            stowed.push((share.corner, Goods::of(count, token)));
        }
        stowed
    }

    pub(super) fn has_room_for(&self, state: &State, goods: Goods) -> bool {
        let tokens = goods.only(Good::TOKENS);
        self.stow(state, tokens).into_iter().map(|(_, tokens)| tokens).sum::<Goods>() == tokens
    }
}
