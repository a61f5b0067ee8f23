//! The course of a harvest: claims, shortages, payment and favors (H14 to H18).

use super::entitlement::Entitlement;
use super::forms::Forms;
use super::options::SHORTAGE_RULE;
use super::{preference, storage};
use crate::agenda::{Entry, Job};
use crate::modules::base::production::pay_claims;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::seat::BySeat;
use crate::{Ask, Cause, Event, Good, Goods, Kinds, Seat, State};

pub(crate) fn call(play: &mut Play<'_>, roller: Seat) {
    play.clockwise(roller).for_each(|seat| play.then(seat, Job::ClaimHarvest));
    play.then(roller, Job::CallRevisions);
    play.then(roller, Job::PayHarvest);
}

pub(crate) fn claim(play: &mut Play<'_>, seat: Seat) {
    let entitlement = Entitlement::of(play, seat);
    let cards = entitlement.preferred(play, preference::of(play, seat));
    let has_choice = || entitlement.forms().list().any(|form| form != cards && entitlement.has_room_for(play, form));
    if preference::asks(play, seat) && has_choice() {
        play.then(seat, Ask::DeclareHarvest);
    } else if !cards.is_empty() {
        play.emit(Event::HarvestDeclared { seat, cards });
    }
}

/// The kinds of which more are claimed than the bank holds.
fn short(state: &State, claim: impl Fn(Seat) -> Goods) -> Kinds {
    (state.seats().into_iter().map(claim).sum::<Goods>() - state.bank).kinds()
}

fn short_tokens(state: &State) -> Kinds {
    short(state, |seat| state.granary().claim_of(seat)) & Good::TOKENS
}

pub(crate) fn call_revisions(play: &mut Play<'_>, roller: Seat) {
    for seat in play.clockwise(roller) {
        if preference::asks(play, seat) {
            play.then(seat, Ask::ReviseHarvest);
        }
    }
}

pub(crate) fn pay(play: &mut Play<'_>, roller: Seat) {
    let unpaid_tokens = short_tokens(play);
    let claims = BySeat::from_fn(|seat| {
        let claim = play.granary().claim_of(seat);
        claim - claim.only(unpaid_tokens) + claim.only(unpaid_tokens).as_cards()
    });
    let is_strict = play.rules.options.name(&SHORTAGE_RULE) == "strict";
    let withheld = if is_strict { short(play, |seat| claims[seat]) } else { Kinds::EMPTY };

    play.note(Entry::Settled);
    pay_claims(play, roller, &BySeat::from_fn(|seat| claims[seat] - claims[seat].only(withheld)));
    for seat in play.clockwise(roller) {
        for (corner, tokens) in Entitlement::of(play, seat).stow(play, claims[seat].only(Good::TOKENS)) {
            storage::add(play, corner, tokens);
        }
        if !play.turn.paid.contains(seat) || claims[seat].kinds().meets(withheld & Good::RESOURCES) {
            play.grant(seat, Good::Favor.into(), Cause::Favor);
        }
    }
}

fn forms(at: At<'_>) -> Forms {
    if at.ask == Ask::ReviseHarvest {
        let claim = at.granary().claim_of(at.seat);
        Forms::new(claim.as_cards(), claim.only(Good::TOKENS).as_cards())
    } else {
        Entitlement::of(at, at.seat).forms()
    }
}

/// Chooses the form of one's harvest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeclareHarvest {
    /// All the cards and tokens claimed.
    pub cards: Goods,
}

impl Rule for DeclareHarvest {
    fn ready(at: At<'_>) -> Checked {
        let is_moot = at.ask == Ask::ReviseHarvest && !at.granary().claim_of(at.seat).kinds().meets(short_tokens(at));
        ensure!(!is_moot, NoEffect, "the bank has the tokens that you ask for");
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        forms(at).list().map(|cards| Self { cards })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(forms(at).include(self.cards), InvalidHarvest, "your buildings cannot harvest {}", self.cards);
        ensure!(
            Entitlement::of(at, at.seat).has_room_for(at, self.cards),
            NoRoom,
            "those tokens don't fit the buildings that earn them"
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.emit(Event::HarvestDeclared { seat: cue.seat, cards: self.cards });
    }
}
