//! Wooden tokens, each of which stands for a resource card.

use crate::{Good, Goods, Kinds};

impl Kinds {
    /// These, with every wooden token taken for the resource that it stands for.
    #[inline]
    pub(crate) fn as_cards(self) -> Self {
        let [tokens] = (self & Good::TOKENS).words();
        (self - Good::TOKENS) | Self::from_words([tokens >> Good::BrickToken as usize])
    }
}

impl Good {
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

impl Goods {
    /// These, with every wooden token counted as the card that it stands for.
    #[inline]
    #[must_use]
    pub fn as_cards(self) -> Self {
        let tokens = self.only(Good::TOKENS);
        if tokens.is_empty() {
            return self;
        }
        tokens.iter().fold(self - tokens, |cards, (token, count)| cards.and(count, token.as_card()))
    }

    /// What of these pays a price in cards: cards as far as they go, then wooden tokens.
    #[must_use]
    pub fn tender(self, price: Self) -> Self {
        let by_token = (price - self).iter().map(|(good, count)| Self::of(count, good.token().unwrap_or(good)));
        price.capped_by(self) + by_token.sum()
    }
}
