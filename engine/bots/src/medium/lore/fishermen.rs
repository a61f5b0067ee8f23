//! Fish and the old boot.

use hexhall_rules::action::*;
use hexhall_rules::{Card, Corner, Deck, Good, Piece, Reward, Rules, Seat, View};

use super::Lore;
use super::base::{relief, theft_worth};
use crate::medium::mind::best;
use crate::medium::{FIRST, Mind};

/// What one fish is worth while it is saved.
const FISH: f32 = 0.05;
/// With this many tokens the next catch may not fit.
const FULL_NET: u16 = 6;

pub(super) struct Fishermen;

impl Lore for Fishermen {
    fn applies(&self, rules: &Rules) -> bool {
        rules.copies(Card::OneFish) > 0
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::SpendFish(SpendFish { reward, tokens }) => {
                let is_full = mind.view.deck_card_count(mind.seat, Deck::Fish) >= FULL_NET;
                let fish = if is_full { FISH / 2.0 } else { FISH };
                reward_worth(mind, reward) - fish * f32::from(tokens.values().sum::<u16>())
            }
            Action::SwapFish(SwapFish { token }) => 1.5 - f32::from(token),
            Action::PassBoot(PassBoot { to }) => FIRST + mind.threat(to),
            _ => return None,
        })
    }

    /// An average token is 2 fish, or half a card.
    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        let near = mind.view.board().fisheries().filter(|fishery| fishery.corners.contains(corner));
        let dots = near.flat_map(|fishery| fishery.numbers).map(|number| 6u8.saturating_sub(number.abs_diff(7)));
        0.6 * mind.dot * dots.map(f32::from).sum::<f32>()
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        2.0 * FISH * f32::from(view.deck_card_count(seat, Deck::Fish))
    }
}

fn reward_worth(mind: &Mind<'_>, reward: Reward) -> f32 {
    match reward {
        Reward::Robber => relief(mind, Piece::Robber),
        Reward::Theft => 0.8 * best(mind.opponents(), |seat| theft_worth(mind, Some(seat))),
        Reward::Resource => best(Good::RESOURCES, |good| mind.gain(good.into())),
        Reward::Road => mind.road().map_or(0.0, |route| route.worth),
        _ => 0.55,
    }
}
