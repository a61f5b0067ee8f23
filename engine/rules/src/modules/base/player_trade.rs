//! Trade between players (B37 to B39).

use super::bank_trade::{check_terms, check_trading_open};
use crate::lists::records::Memo;
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Cause, Choice, Closing, Event, Goods, Offer, Reason, Seat, Seats, State};

/// How many offers one seat may make in one turn.
pub const OFFERS_PER_TURN: u16 = 20;

/// Whom a seat may trade with: the active player is always one of the two parties.
fn partners(state: &State, seat: Seat) -> Seats {
    if seat == state.turn.active { state.opponents(seat) } else { Seats::of(state.turn.active) }
}

fn open_offer(state: &State, id: u32) -> Checked<&Offer> {
    state.offers.get(id).ok_or(Reason::OfferNotOpen.because("the offer {} is not open").about(id))
}

fn answerable(at: At<'_>, id: u32) -> Checked<&Offer> {
    let offer = open_offer(at.state, id)?;
    ensure!(offer.pending().contains(at.seat), NotYourOffer, "the offer {} does not wait for your answer", id);
    Ok(offer)
}

#[inline]
fn open_ids(at: At<'_>) -> impl Iterator<Item = u32> {
    at.state.offers.open.iter().map(|offer| offer.id)
}

/// Offers a trade to other players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferTrade {
    /// What leaves the offerer.
    pub give: Goods,
    /// What the offerer gets.
    pub take: Goods,
    /// Who may accept. Empty means all who may trade with the offerer.
    pub to: Seats,
    /// The offer that this one answers, to whose author it goes.
    pub counter_to: Option<u32>,
}

impl OfferTrade {
    fn possible_addressees(&self, state: &State, seat: Seat) -> Seats {
        let countered = self.counter_to.and_then(|id| state.offers.get(id));
        countered.map_or(partners(state, seat), |offer| Seats::of(offer.seat))
    }

    fn must_counter(at: At<'_>) -> bool {
        at.rules.active_offers_only && at.seat != at.turn.active
    }
}

impl Rule for OfferTrade {
    const FLOW: Flow = Flow::Aside;

    #[inline]
    fn ready(at: At<'_>) -> Checked {
        check_trading_open(at)?;
        let made = at.memos[at.seat][Memo::OffersMade];
        ensure!(made < OFFERS_PER_TURN, OfferLimit, "a player may make {} offers in one turn", OFFERS_PER_TURN);
        Ok(())
    }

    #[inline(always)]
    fn may_have_candidates(_: At<'_>) -> bool {
        false
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }

    fn choice(at: At<'_>) -> Option<Choice> {
        let (kinds, counter_only) = (at.rules.trade_kinds, Self::must_counter(at));
        let from = at.hand().only(kinds);
        let counterable: Vec<_> = open_ids(at).filter(|&id| answerable(at, id).is_ok()).collect();
        let possible = !(from.is_empty() || counter_only && counterable.is_empty());
        possible.then(|| Choice::Offer { from, kinds, seats: partners(at, at.seat), counterable, counter_only })
    }

    fn check(&self, at: At<'_>) -> Checked {
        match self.counter_to {
            Some(id) => drop(answerable(at, id)?),
            None => {
                ensure!(!Self::must_counter(at), NotYourTurn, "in this game you may only answer or counter an offer")
            }
        }
        if let Some(seat) = (self.to - self.possible_addressees(at, at.seat)).first() {
            let text = "this offer cannot go to seat {}: a trade is between the active player and one other";
            return Err(Reason::InvalidTrade.because(text).about(seat));
        }
        check_terms(self.give, self.take, at.rules.trade_kinds)?;
        let excess = self.take - at.rules.bank;
        ensure!(excess.is_empty(), InvalidTrade, "that asks for {} more than the game has", excess);
        at.holds(self.give)
    }

    fn play(self, play: &mut Play<'_>, Cue { seat, .. }: Cue) {
        let Self { give, take, counter_to, .. } = self;
        let to = if self.to.is_empty() { self.possible_addressees(play, seat) } else { self.to };
        let id = play.offers.last_id.wrapping_add(1);
        play.count(seat, Memo::OffersMade);
        play.emit(Event::OfferMade { offer: Offer { id, seat, give, take, to, counter_to, declined: Seats::EMPTY } });
    }
}

/// Accepts an offer, which makes the trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AcceptOffer {
    /// The offer's id.
    pub offer: u32,
}

impl Rule for AcceptOffer {
    const FLOW: Flow = Flow::Aside;

    #[inline(always)]
    fn may_have_candidates(at: At<'_>) -> bool {
        !at.offers.open.is_empty()
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        open_ids(at).map(|offer| Self { offer })
    }

    /// The author's hand needs no check: an offer lapses as soon as they may lack its cards.
    fn check(&self, at: At<'_>) -> Checked {
        at.holds(answerable(at, self.offer)?.take)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Some(&offer) = play.offers.get(self.offer) else { return };
        play.emit(Event::OfferClosed { offer: offer.id, reason: Closing::Accepted });
        play.transfer(Some(offer.seat), Some(cue.seat), offer.give, Cause::PlayerTrade);
        play.transfer(Some(cue.seat), Some(offer.seat), offer.take, Cause::PlayerTrade);
    }
}

/// Declines an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeclineOffer {
    /// The offer's id.
    pub offer: u32,
}

impl Rule for DeclineOffer {
    const FLOW: Flow = Flow::Aside;

    #[inline(always)]
    fn may_have_candidates(at: At<'_>) -> bool {
        !at.offers.open.is_empty()
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        open_ids(at).map(|offer| Self { offer })
    }

    fn check(&self, at: At<'_>) -> Checked {
        answerable(at, self.offer).map(drop)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Self { offer } = self;
        play.emit(Event::OfferDeclined { offer, seat: cue.seat });
        if play.offers.get(offer).is_some_and(|offer| offer.pending().is_empty()) {
            play.emit(Event::OfferClosed { offer, reason: Closing::Declined });
        }
    }
}

/// Takes back one's own offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WithdrawOffer {
    /// The offer's id.
    pub offer: u32,
}

impl Rule for WithdrawOffer {
    const FLOW: Flow = Flow::Aside;

    #[inline(always)]
    fn may_have_candidates(at: At<'_>) -> bool {
        !at.offers.open.is_empty()
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        open_ids(at).map(|offer| Self { offer })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(open_offer(at, self.offer)?.seat == at.seat, NotYourOffer, "the offer {} is not yours", self.offer);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, _: Cue) {
        play.emit(Event::OfferClosed { offer: self.offer, reason: Closing::Withdrawn });
    }
}
