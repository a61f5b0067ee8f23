//! The trade deck (K71 to K76).

use std::iter::once;

use super::progress::{holds, spend};
use crate::agenda::Entry;
use crate::lists::records::Memo;
use crate::modules::base::development::{check_resource, monopolize};
use crate::modules::base::picks::Pick;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Event, Good, Hex, Hexes, Kinds, Piece, Seat, State, Terrain};

pub(super) fn pick(at: At<'_>) -> Option<Pick> {
    match at.ask {
        Ask::Plunder { victim, count } => Some(Pick::between(victim, at.seat, count, Cause::MasterMerchant)),
        Ask::ReturnCommodity { to } => {
            Some(Pick { kinds: Good::COMMODITIES, ..Pick::between(at.seat, to, 1, Cause::CommercialHarbor) })
        }
        _ => None,
    }
}

/// During a Commercial Harbor's swap, one side holds a commodity and the other a resource.
pub(super) fn known_kinds(state: &State, seat: Seat) -> Option<Kinds> {
    state.seats().into_iter().find_map(|asked| match state.asked(asked)? {
        Ask::ReturnCommodity { .. } if asked == seat => Some(Good::COMMODITIES),
        Ask::ReturnCommodity { to } if to == seat => Some(Good::RESOURCES),
        _ => None,
    })
}

/// Plays the Commercial Harbor, which allows one [`OfferAtHarbor`] to each opponent this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayCommercialHarbor;

impl Rule for PlayCommercialHarbor {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::CommercialHarbor)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::CommercialHarbor);
        for opponent in play.opponents(cue.seat) {
            play.count(opponent, Memo::HarborOffers);
        }
    }
}

/// Passes an opponent a resource face down, for a commodity of their choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferAtHarbor {
    /// The opponent.
    pub victim: Seat,
    /// The resource.
    pub resource: Good,
}

impl Rule for OfferAtHarbor {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let resources = (at.hand().kinds() & Good::RESOURCES).into_iter();
        let victims = at.opponents(at.seat).filter(|seat| at.memos[seat][Memo::HarborOffers] > 0);
        victims.into_iter().flat_map(move |victim| resources.clone().map(move |resource| Self { victim, resource }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.victim)?;
        let offers = at.memos[self.victim][Memo::HarborOffers];
        ensure!(offers > 0, OncePerTurn, "each Commercial Harbor played this turn allows one offer to each opponent");
        check_resource(self.resource)?;
        at.holds(self.resource.into())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Self { victim, resource } = self;
        play.set_memo(victim, Memo::HarborOffers, play.memos[victim][Memo::HarborOffers].saturating_sub(1));
        play.declare_target(cue.seat, victim);
        play.consult_unknown();
        // The rule itself shows everyone whether the opponent holds a commodity (K81).
        if play.goods[victim].kinds().meets(Good::COMMODITIES) {
            play.note(Entry::Pledged(cue.seat, Some(resource)));
            play.then(victim, Ask::ReturnCommodity { to: cue.seat });
        }
    }
}

/// Plays the Master Merchant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMasterMerchant {
    /// The opponent.
    pub victim: Seat,
}

impl Rule for PlayMasterMerchant {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::MasterMerchant)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.opponents(at.seat).into_iter().map(|victim| Self { victim })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.is_opponent(self.victim)?;
        let is_ahead = at.public_points(self.victim) > at.public_points(at.seat);
        ensure!(is_ahead, InvalidVictim, "seat {} does not have more points than you", self.victim);
        ensure!(at.card_count(self.victim) > 0, NoEffect, "seat {} holds no card", self.victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::MasterMerchant);
        play.declare_target(cue.seat, self.victim);
        play.then(cue.seat, Ask::Plunder { victim: self.victim, count: play.card_count(self.victim).min(2) });
    }
}

fn merchant_sites(at: At<'_>) -> Hexes {
    (at.pieces.buildings_of(at.seat).hexes() & at.board.land())
        - at.board.all(Terrain::Gold)
        - at.board.all(Terrain::Spice)
}

/// Plays the Merchant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMerchant {
    /// Where the merchant goes.
    pub hex: Hex,
}

impl Rule for PlayMerchant {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Merchant)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        merchant_sites(at).into_iter().map(|hex| Self { hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            merchant_sites(at).contains(self.hex),
            WrongTerrain,
            "the merchant needs a land hex at your building, without gold or spice"
        );
        let now = (at.pieces.marker(Piece::Merchant), at.pieces.controller(Piece::Merchant));
        ensure!(now != (Some(self.hex), Some(at.seat)), NoEffect, "your merchant stands there already");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Merchant);
        play.move_marker(Piece::Merchant, self.hex, Some(cue.seat));
    }
}

/// Plays the Merchant Fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMerchantFleet {
    /// The resource or commodity that trades at 2:1 this turn.
    pub kind: Good,
}

impl Rule for PlayMerchantFleet {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::MerchantFleet)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        (Good::RESOURCES | Good::COMMODITIES).into_iter().map(|kind| Self { kind })
    }

    fn check(&self, _: At<'_>) -> Checked {
        ensure!((Good::RESOURCES | Good::COMMODITIES).contains(self.kind), WrongKind, "name a resource or a commodity");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::MerchantFleet);
        play.emit(Event::ChoiceDeclared { seat: cue.seat, kind: Some(self.kind), target: None });
        play.set_memo(cue.seat, Memo::Fleets, play.memos[cue.seat][Memo::Fleets] | 1 << self.kind as u16);
    }
}

/// Plays Resource Monopoly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayResourceMonopoly {
    /// Each opponent gives up to 2 of it.
    pub resource: Good,
}

impl Rule for PlayResourceMonopoly {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::ResourceMonopoly)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Good::RESOURCES.into_iter().map(|resource| Self { resource })
    }

    fn check(&self, _: At<'_>) -> Checked {
        check_resource(self.resource)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::ResourceMonopoly);
        monopolize(play, cue.seat, self.resource, 2);
    }
}

/// Plays Trade Monopoly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayTradeMonopoly {
    /// Each opponent gives 1 of it.
    pub commodity: Good,
}

impl Rule for PlayTradeMonopoly {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::TradeMonopoly)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Good::COMMODITIES.into_iter().map(|commodity| Self { commodity })
    }

    fn check(&self, _: At<'_>) -> Checked {
        ensure!(Good::COMMODITIES.contains(self.commodity), WrongKind, "{} is not a commodity", self.commodity.name());
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::TradeMonopoly);
        monopolize(play, cue.seat, self.commodity, 1);
    }
}
