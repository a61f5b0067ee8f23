//! Trade with the bank and with other players.

use hexhall_rules::action::OfferTrade;
use hexhall_rules::{Action, Ask, Good, Goods, Kinds, Seat};

use super::{Mind, USELESS};

/// What a trade must gain besides, for each point that the other party is ahead.
const ENVY: f32 = 0.03;
/// Nobody trades with a player who is this near to winning.
const TOO_NEAR: i32 = 2;

/// An offer that seems to lose less than this is still worth searching.
const DOUBTFUL: f32 = 0.05;

/// Whether an action settles an open offer.
pub(super) fn is_answer(action: &Action) -> bool {
    matches!(action, Action::AcceptOffer(_) | Action::DeclineOffer(_) | Action::WithdrawOffer(_))
}

/// Every choice of one or two cards of these kinds.
fn handfuls(kinds: Kinds) -> impl Iterator<Item = Goods> {
    kinds.into_iter().flat_map(move |first| {
        let seconds = kinds.filter(|second| second >= first).into_iter().map(|second| Goods::of(1, second));
        seconds.chain([Goods::NONE]).map(move |more| more.and(1, first))
    })
}

impl Mind<'_> {
    /// The bank's rates are poor. They are paid to finish the first goal now, or to get under the
    /// hand limit.
    pub(super) fn score_bank_trade(&self, give: Goods, take: Goods) -> f32 {
        let Some(goal) = self.plan().first else { return USELESS };
        let (missing, spare) = (goal.price - self.hand, self.hand - goal.price);
        let preference = 0.01 * self.swap(give, take);
        match (missing.covers(take) && spare.covers(give), self.economy.lots(spare) >= missing.total()) {
            (true, true) => 0.8 * goal.worth + preference,
            (true, false) if self.is_over_limit() => 0.05 + preference,
            (true, false) => -0.05 + preference,
            (false, _) => USELESS + preference,
        }
    }

    pub(super) fn score_acceptance(&self, id: u32) -> f32 {
        let Some(offer) = self.view.offers().iter().find(|offer| offer.id == id) else { return USELESS };
        if !self.trusts(offer.seat) {
            return USELESS;
        }
        let ahead = (self.view.points(offer.seat) - self.view.points(self.seat)).max(0);
        self.swap(offer.take, offer.give) - self.style.trade_margin - ENVY * ahead as f32
    }

    /// An offer is tried before the bank, and after whatever can be bought as it is.
    pub(super) fn score_offer(&self) -> f32 {
        self.plan().first.map_or(USELESS, |goal| 0.9 * goal.worth)
    }

    /// Asks for a card that the first goal lacks: for one spare card, then for two, then the same
    /// with other cards.
    pub(super) fn offer(&self) -> Option<Action> {
        let made = self.view.offers_made();
        if self.ask != Ask::Act || made >= self.style.offers {
            return None;
        }
        let price = self.plan().first?.price;
        let (missing, spare) = (price - self.hand, self.view.hand(self.seat)? - price);
        let wanted = missing.kinds().filter(|good| self.held_by_others(good) > 0);
        let to = self.opponents().filter(|seat| self.trusts(seat) && self.view.card_count(seat) > 0);
        if wanted.is_empty() || missing.total() > self.style.offer_gap || to.is_empty() {
            return None;
        }
        let take = self.needed(missing.only(wanted), 1);
        let (round, count) = (made / 2, 1 + made % 2);
        let mut stock = spare;
        for _ in 0..round {
            stock = stock.only(stock.kinds() - self.spare(stock, 1).kinds());
        }
        let give = self.spare(stock, count);
        let beats_bank = give.iter().all(|(good, count)| count != self.economy.rate(good));
        let is_sound = give.total() == count && beats_bank && self.swap(give, take) > 0.0;
        is_sound.then_some(OfferTrade { give, take, to, counter_to: None }.into())
    }

    /// Every offer of one or two cards for one or two that might improve the hand, best first.
    pub(crate) fn sound_offers(&self) -> Vec<Action> {
        let hand = self.view.hand(self.seat).unwrap_or_default().only(Good::CARDS);
        let to = self.opponents().filter(|seat| self.trusts(seat) && self.view.card_count(seat) > 0);
        let held = Good::CARDS.filter(|good| !to.is_empty() && self.held_by_others(good) > 0);
        let mut offers = Vec::new();
        for take in handfuls(held) {
            let gifts = handfuls(hand.kinds() - take.kinds()).filter(|&give| hand.covers(give));
            offers.extend(gifts.map(|give| (self.swap(give, take), OfferTrade { give, take, to, counter_to: None })));
        }
        offers.retain(|&(gain, _)| gain > -DOUBTFUL);
        offers.sort_by(|a, b| b.0.total_cmp(&a.0));
        offers.into_iter().map(|(_, offer)| offer.into()).collect()
    }

    fn trusts(&self, seat: Seat) -> bool {
        self.points_to_go(seat) > TOO_NEAR
    }
}
