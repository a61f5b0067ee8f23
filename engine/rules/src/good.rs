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
        Spice = "spice",
        /// A wooden token, which pays like a card.
        BrickToken = "brick_token",
        LumberToken = "lumber_token",
        WoolToken = "wool_token",
        GrainToken = "grain_token",
        OreToken = "ore_token",
        Favor = "favor",
        TradeToken = "trade_token",
        Gold = "gold",
    }
}

/// A set of kinds of good.
pub type Kinds = Set<Good>;

impl Kinds {
    /// These, with every wooden token taken for the resource that it stands for.
    #[inline]
    pub(crate) fn as_cards(self) -> Self {
        let [tokens] = (self & Good::TOKENS).words();
        (self - Good::TOKENS) | Self::from_words([tokens >> Good::BrickToken as usize])
    }
}

impl Good {
    /// Brick, lumber, wool, grain and ore.
    pub const RESOURCES: Kinds = Kinds::from_words([0b1_1111]);
    /// Paper, cloth and coin.
    pub const COMMODITIES: Kinds = Kinds::from_words([0b1110_0000]);
    /// The goods that are cards: hidden in the hand, discarded on a 7, and open to theft.
    pub const CARDS: Kinds = Kinds::from_words([0b1_1111_1111]);
    /// The wooden tokens, one kind for each resource.
    pub const TOKENS: Kinds = Kinds::from_words([0b1_1111 << Self::BrickToken as usize]);
    /// The goods that never run out. The bank starts with more than a game can pay.
    pub const UNLIMITED: Kinds = Kinds::from_words([1 << Self::Favor as usize | 1 << Self::Gold as usize]);

    /// The wooden token that stands for this resource.
    pub fn token(self) -> Option<Self> {
        Self::TOKENS.into_iter().nth(self as usize)
    }

    /// The resource that this wooden token stands for; any other good stands for itself.
    #[must_use]
    pub fn as_card(self) -> Self {
        if Self::TOKENS.contains(self) { Self::ALL[self as usize - Self::BrickToken as usize] } else { self }
    }
}
