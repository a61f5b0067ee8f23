//! What anyone may ask of the rules.

use super::{Rules, Ruleset, Value};
use crate::action::Verb;
use crate::{Award, Card, FeatureKind, Goods, Piece, Seats, Set, Tally, Terrain};

impl Rules {
    /// The ruleset that these were compiled from.
    pub const fn ruleset(&self) -> &'static Ruleset {
        self.ruleset
    }

    /// How many play.
    #[inline]
    pub const fn players(&self) -> usize {
        self.players
    }

    /// The seats that play.
    #[inline]
    pub const fn seats(&self) -> Seats {
        Seats::from_words([(1 << self.players) - 1])
    }

    /// Every option of the ruleset, with its value.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.options.iter()
    }

    /// Whether an action is ever possible under these rules.
    pub fn has(&self, verb: Verb) -> bool {
        self.answers.iter().any(|(_, verbs)| verbs.contains(verb))
    }

    /// How many of each good exist.
    pub const fn goods(&self) -> Goods {
        self.bank
    }

    /// How many of a card exist.
    pub fn copies(&self, card: Card) -> u8 {
        self.decks[card]
    }

    /// How many of a piece each seat owns.
    pub fn stock(&self, piece: Piece) -> u8 {
        self.stock[piece]
    }

    /// What a piece costs.
    #[inline]
    pub fn cost(&self, piece: Piece) -> Goods {
        self.costs[piece]
    }

    /// Everything that has a fixed price, by name.
    pub fn prices(&self) -> impl Iterator<Item = (&'static str, Goods)> {
        let pieces = self.costs.iter().filter(|(_, cost)| !cost.is_empty());
        pieces.map(|(piece, &cost)| (piece.name(), cost)).chain(self.services.iter().copied())
    }

    /// What a building collects when a hex of this terrain produces.
    #[inline]
    pub fn yield_of(&self, piece: Piece, terrain: Terrain) -> Goods {
        self.yields[piece][terrain]
    }

    /// Whether a map can have hexes of this terrain.
    pub fn has_terrain(&self, terrain: Terrain) -> bool {
        self.terrains.contains(terrain)
    }

    /// Whether a seat or the game can have this counter.
    pub fn has_tally(&self, tally: Tally) -> bool {
        self.tallies.iter().any(|&(known, _)| known == tally)
    }

    /// Whether a map can have features of this kind.
    pub fn has_feature(&self, kind: FeatureKind) -> bool {
        self.features.contains(kind)
    }

    /// The awards that can be won.
    pub const fn awards(&self) -> Set<Award> {
        self.awards
    }
}
