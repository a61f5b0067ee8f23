//! Spending fish, and the old boot (T13, T19 to T21, TK5).

use super::{TOKENS, catch, held};
use crate::name::kinds;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Deck, Piece, Seat, State, Zone};

kinds! {
    /// What fish can buy.
    pub enum Reward: "a reward for fish" {
        /// The robber leaves the board.
        Robber = "robber",
        Theft = "theft",
        Resource = "resource",
        Road = "road",
        /// A development card, or a progress card.
        Card = "card",
    }
}

/// Some fish tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FishTokens([u8; 3]);

impl FishTokens {
    /// So many tokens with 1, 2 and 3 fish.
    pub const fn new(ones: u8, twos: u8, threes: u8) -> Self {
        Self([ones, twos, threes])
    }

    /// The value of each token, lowest first.
    pub fn values(self) -> impl Iterator<Item = u16> {
        (1..).zip(self.0).flat_map(|(value, count)| std::iter::repeat_n(value, count.into()))
    }
}

impl Reward {
    pub(super) const fn full_price(self) -> u16 {
        [2, 3, 4, 5, 7][self as usize]
    }

    /// Of two players, the one behind pays a fish less.
    pub(super) fn price(self, state: &State, seat: Seat) -> u16 {
        let is_behind = state.rules.players() == 2 && state.public_points(seat) < state.public_points(seat.left(1, 2));
        self.full_price() - u16::from(is_behind)
    }

    /// The decision that gives it, if it needs one.
    fn ask(self, state: &State) -> Option<Ask> {
        match self {
            Self::Robber => None,
            Self::Theft => Some(Ask::Steal),
            Self::Resource => Some(Ask::TakeResources { count: 1, cause: Cause::Fish }),
            Self::Road => Some(Ask::FishRoad),
            Self::Card => (state.rules.decks[Card::Knight] == 0).then_some(Ask::ChooseDeck),
        }
    }

    fn is_available(self, at: At<'_>) -> bool {
        match self.ask(at) {
            Some(ask) => at.could_answer(at.seat, ask),
            None if self == Self::Robber => at.pieces.marker(Piece::Robber).is_some(),
            None => at.decks.size(Deck::Development) > 0,
        }
    }
}

/// Pays fish for a reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpendFish {
    /// What for.
    pub reward: Reward,
    /// The tokens paid: enough, with none to spare.
    pub tokens: FishTokens,
}

impl Rule for SpendFish {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let [ones, twos, threes] = TOKENS.map(|token| held(at, at.seat, token));
        let payments = (0..=ones).flat_map(move |one| {
            (0..=twos).flat_map(move |two| (0..=threes).map(move |three| FishTokens([one, two, three])))
        });
        Reward::ALL.iter().flat_map(move |&reward| payments.clone().skip(1).map(move |tokens| Self { reward, tokens }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        let is_held = TOKENS.into_iter().zip(self.tokens.0).all(|(token, count)| held(at, at.seat, token) >= count);
        ensure!(is_held, CardNotHeld, "you don't hold those fish tokens");
        let (price, paid) = (self.reward.price(at, at.seat), self.tokens.values().sum::<u16>());
        ensure!(paid >= price, WrongPayment, "that costs {} fish", price);
        ensure!(
            paid - self.tokens.values().next().unwrap_or(0) < price,
            WrongPayment,
            "that costs {} fish: keep the token to spare",
            price
        );
        ensure!(self.reward.is_available(at), NoEffect, "the reward {} would give you nothing now", self.reward.name());
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        for (token, count) in TOKENS.into_iter().zip(self.tokens.0) {
            (0..count).for_each(|_| catch::discard(play, cue.seat, token));
        }
        match self.reward.ask(play) {
            Some(ask) => play.then(cue.seat, ask),
            None if self.reward == Reward::Robber => play.remove_marker(Piece::Robber),
            None => drop(play.draw(cue.seat, Deck::Development)),
        }
    }
}

/// Passes the old boot to a player with at least as many public points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassBoot {
    /// That player.
    pub to: Seat,
}

impl Rule for PassBoot {
    fn ready(at: At<'_>) -> Checked {
        ensure!(at.decks.face_up[at.seat][Card::OldBoot] > 0, CardNotHeld, "you don't hold the old boot");
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.opponents(at.seat).into_iter().map(|to| Self { to })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.to)?;
        ensure!(
            at.public_points(self.to) >= at.public_points(at.seat),
            InvalidVictim,
            "seat {} has fewer points than you",
            self.to
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.move_card(Card::OldBoot, Zone::FaceUp(cue.seat), Zone::FaceUp(self.to));
    }
}
