//! The changes that many rules make, each a short way to emit its events.

use super::{Cue, Play};
use crate::agenda::Entry;
use crate::lists::records::Memo;
use crate::{
    Award, Card, Cause, Closing, Event, Good, Goods, Hex, Mark, Offer, Piece, Place, Placed, Seat, Tally, Zone,
};

impl Play<'_> {
    /// Moves goods. `None` is the bank.
    #[inline]
    pub(crate) fn transfer(&mut self, from: Option<Seat>, to: Option<Seat>, goods: Goods, cause: Cause) {
        self.emit(Event::GoodsMoved { from, to, goods, cause });
        if let Some(giver) = from
            && !self.offers.open.is_empty()
        {
            // An open offer must stay payable. Judging that by the hand would show the hand, so it
            // lapses whenever its author is seen to part with what could be one of its cards.
            let lost = if cause.is_secret() && !goods.is_empty() { Good::CARDS } else { goods.kinds() };
            self.lapse_offers(|offer| offer.seat == giver && offer.give.kinds().meets(lost));
        }
    }

    pub(crate) fn lapse_offers(&mut self, lapses: impl Fn(&Offer) -> bool) {
        while let Some(offer) = self.offers.open.iter().find(|offer| lapses(offer)) {
            self.emit(Event::OfferClosed { offer: offer.id, reason: Closing::Lapsed });
        }
    }

    /// Pays a seat as much of `goods` as the bank has.
    #[inline]
    pub(crate) fn grant(&mut self, seat: Seat, goods: Goods, cause: Cause) {
        let goods = goods.capped_by(self.bank);
        if !goods.is_empty() {
            self.transfer(None, Some(seat), goods, cause);
        }
    }

    /// Pays the bank for a purchase.
    pub(crate) fn pay(&mut self, seat: Seat, price: Goods) {
        if !price.is_empty() {
            (self.rules.charge)(self, seat, price);
        }
        if self.rules.separate_trade_build {
            self.set_memo(seat, Memo::TradingClosed, 1);
            self.lapse_offers(|_| true);
        }
    }

    /// Pays for a piece, unless the decision gives it free.
    pub(crate) fn pay_for(&mut self, cue: Cue, piece: Piece) {
        if cue.ask.is_phase() {
            self.pay(cue.seat, self.rules.costs[piece]);
        }
    }

    pub(crate) fn move_card(&mut self, card: Card, from: Zone, to: Zone) {
        self.emit(Event::CardMoved { card, from, to });
    }

    /// Puts a piece on the board, with no consequences.
    pub(crate) fn put(&mut self, seat: Seat, piece: Piece, place: impl Into<Place>) {
        self.emit(Event::PiecePlaced { piece, place: place.into(), owner: Some(seat) });
    }

    /// Puts a piece on the board, and lets every module react to it.
    pub(crate) fn place(&mut self, seat: Seat, piece: Piece, place: impl Into<Place>) {
        let place = place.into();
        self.put(seat, piece, place);
        self.react(seat, piece, place);
    }

    pub(crate) fn react(&mut self, seat: Seat, piece: Piece, place: Place) {
        self.call(|hooks| &hooks.after_placing, |play, react| react(play, seat, piece, place));
    }

    pub(crate) fn remove(&mut self, seat: Seat, piece: Piece, place: impl Into<Place>) {
        self.emit(Event::PieceRemoved { piece, place: place.into(), owner: Some(seat) });
    }

    /// Puts a piece that is nobody's on the board.
    pub(crate) fn put_stray(&mut self, piece: Piece, place: impl Into<Place>) {
        self.emit(Event::PiecePlaced { piece, place: place.into(), owner: None });
    }

    pub(crate) fn shift(&mut self, Placed { piece, place: from, owner, .. }: Placed, to: impl Into<Place>) {
        self.emit(Event::PieceMoved { piece, from, to: to.into(), owner });
    }

    /// Moves the robber, or a piece like it, onto a hex from wherever it is.
    pub(crate) fn move_marker(&mut self, piece: Piece, hex: Hex, owner: Option<Seat>) {
        let to = hex.into();
        match self.pieces.marker(piece) {
            Some(from) => self.emit(Event::PieceMoved { piece, from: from.into(), to, owner }),
            None => self.emit(Event::PiecePlaced { piece, place: to, owner }),
        }
    }

    /// Takes the robber, or a piece like it, off the board.
    pub(crate) fn remove_marker(&mut self, piece: Piece) {
        if let Some(hex) = self.pieces.marker(piece) {
            self.emit(Event::PieceRemoved { piece, place: hex.into(), owner: self.pieces.controller(piece) });
        }
    }

    pub(crate) fn mark(&mut self, place: impl Into<Place>, mark: Mark, on: bool) {
        let place = place.into();
        if self.pieces.marks(place).contains(mark) != on {
            self.emit(Event::PieceMarked { place, mark, on });
        }
    }

    /// Adds to a tally.
    pub(crate) fn raise(&mut self, seat: Option<Seat>, tally: Tally, by: u16) {
        self.set_tally(seat, tally, self.tally(seat, tally).saturating_add(by));
    }

    /// Takes from a tally.
    pub(crate) fn lower(&mut self, seat: Option<Seat>, tally: Tally, by: u16) {
        self.set_tally(seat, tally, self.tally(seat, tally).saturating_sub(by));
    }

    /// Tells everyone whom a seat has chosen.
    pub(crate) fn declare_target(&mut self, seat: Seat, target: Seat) {
        self.emit(Event::ChoiceDeclared { seat, kind: None, target: Some(target) });
    }

    pub(crate) fn set_tally(&mut self, seat: Option<Seat>, tally: Tally, value: u16) {
        if self.tally(seat, tally) != value {
            self.emit(Event::TallySet { seat, tally, value });
        }
    }

    pub(crate) fn set_memo(&mut self, seat: Seat, memo: Memo, value: u16) {
        if self.memos[seat][memo] != value {
            self.note(Entry::Memo(seat, memo, value));
        }
    }

    /// Adds one to a memo.
    pub(crate) fn count(&mut self, seat: Seat, memo: Memo) {
        self.set_memo(seat, memo, self.memos[seat][memo].saturating_add(1));
    }

    pub(crate) fn set_award(&mut self, award: Award, holder: Option<Seat>) {
        if self.awards[award] != holder {
            self.emit(Event::AwardMoved { award, holder });
        }
    }
}
