//! What sets one player by rules of thumb apart from another.

/// How much trouble a player takes, and the weights that it judges by. Worths are in points.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Whether it tries out the actions that it does not know.
    pub(super) foresees: bool,
    /// The most offers that it makes in a turn.
    pub(super) offers: u16,
    /// It makes offers once its first goal lacks no more cards than this.
    pub(super) offer_gap: u16,
    /// What a trade must gain to be accepted.
    pub(super) trade_margin: f32,
    /// How much it prefers the kinds that it collects little of.
    pub(super) variety: f32,
    /// What income counts for, against points.
    pub(super) growth: f32,
    /// How much it holds back from other purchases while it saves for its first goal.
    pub(super) thrift: f32,
    /// How much a long wait puts it off a goal.
    pub(super) impatience: f32,
    /// How much more cards are worth for bringing a goal near.
    pub(super) focus: f32,
    /// What a step towards a site counts for: when it needs a site, and when it has one.
    pub(super) expansion: [f32; 2],
    /// What taking Longest Road is worth: early, and near the end.
    pub(super) longest_road: [f32; 2],
    /// What a development card is worth: as a rule, and with Largest Army in reach.
    pub(super) development: [f32; 2],
}

impl Style {
    /// A sound club player.
    pub(crate) const PLAIN: Self = Self {
        foresees: true,
        offers: 2,
        offer_gap: 2,
        trade_margin: 0.03,
        variety: 0.8,
        growth: 1.0,
        thrift: 1.0,
        impatience: 0.6,
        focus: 0.4,
        expansion: [1.0, 0.4],
        longest_road: [0.7, 1.8],
        development: [0.6, 0.8],
    };

    /// The weights that won most often in simulated base games against [`PLAIN`](Self::PLAIN).
    pub(crate) const KEEN: Self = Self {
        foresees: true,
        offers: 4,
        offer_gap: 5,
        trade_margin: 0.08,
        variety: 1.6,
        growth: 0.8,
        thrift: 0.4,
        impatience: 1.0,
        focus: 0.8,
        expansion: [1.3, 0.2],
        longest_road: [0.5, 2.4],
        development: [0.74, 1.04],
    };

    /// The same player, who makes no offers.
    pub(crate) const fn silent(self) -> Self {
        Self { offers: 0, ..self }
    }

    /// The same player in an imagined game, which must be quick.
    pub(crate) const fn hasty(self) -> Self {
        Self { foresees: false, offers: 0, ..self }
    }
}
