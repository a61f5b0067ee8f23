use crate::Set;
use crate::name::kinds;

kinds! {
    /// A kind of thing that is held, paid and traded.
    pub enum Good: "a kind of card" {
        Brick = "brick",
        Lumber = "lumber" | "wood",
        Wool = "wool" | "sheep",
        Grain = "grain" | "wheat",
        Ore = "ore",
        Paper = "paper",
        Cloth = "cloth",
        Coin = "coin",
    }
}

/// A set of kinds of good.
pub type Kinds = Set<Good, 1>;

impl Good {
    /// Brick, lumber, wool, grain and ore.
    pub const RESOURCES: Kinds = Kinds::from_words([0b1_1111]);
    /// Paper, cloth and coin.
    pub const COMMODITIES: Kinds = Kinds::from_words([0b1110_0000]);
    /// The goods that are cards: hidden in the hand, discarded on a 7, and open to theft.
    pub const CARDS: Kinds = Kinds::from_words([0b1111_1111]);
}
