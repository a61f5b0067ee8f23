//! The fold. It trusts its events and consults no rule, so that a later fix to a rule never
//! rewrites a stored game. Events that make no sense give a senseless state, never a panic.

use std::sync::Arc;

use super::{Harbor, State};
use crate::agenda::Entry;
use crate::lists::events::of_a_module;
use crate::lists::records::ByMemo;
use crate::{Award, Ending, Event, Goods, Mark, Note, Place, Seat, Seats, Turn, TurnKind};

impl State {
    /// Folds one stored event into the state.
    pub fn apply(&mut self, event: &Event) {
        self.fold(event);
    }

    #[inline(always)]
    pub(crate) fn fold(&mut self, event: &Event) {
        match *event {
            Event::Noted(Note(entry)) => self.fold_note(entry),
            Event::HexLaid { hex, terrain, number } => Arc::make_mut(&mut self.board).lay(hex, terrain, number),
            Event::HarborLaid { edge, resource } => {
                Arc::make_mut(&mut self.board).add_harbor(Harbor { edge, resource })
            }
            Event::TurnBegan { seat, kind, number } => self.begin_turn(seat, kind, number),
            Event::DiceRolled { seat: _, dice } => {
                self.turn.show(dice);
                self.dice.take(dice);
            }
            Event::DiceSet { seat: _, dice } => self.turn.show(dice),
            Event::GoodsMoved { from, to, goods, cause } => {
                *self.holder(from) -= goods;
                *self.holder(to) += goods;
                if let Some(seat) = to
                    && cause.is_yield()
                {
                    self.turn.paid.insert(seat);
                }
            }
            Event::CardMoved { card, from, to } => self.decks.move_card(card, from, to),
            Event::PiecePlaced { piece, place, owner } => self.pieces.put(piece, place, owner),
            Event::PieceMoved { piece, from, to, owner } => self.pieces.shift(piece, from, to, owner),
            Event::PieceRemoved { piece, place, owner } => self.pieces.lift(piece, place, owner),
            Event::PieceMarked { place, mark, on } => self.pieces.mark(place, mark, on),
            Event::TallySet { seat: Some(seat), tally, value } => self.tallies[seat][tally] = value,
            Event::TallySet { seat: None, tally, value } => self.game_tallies[tally] = value,
            Event::AwardMoved { award, holder } => self.move_award(award, holder),
            Event::FeatureSet { feature } => Arc::make_mut(&mut self.board).set_feature(feature),
            Event::FeatureCleared { feature } => Arc::make_mut(&mut self.board).clear_feature(feature),
            Event::ChoiceDeclared { .. } | Event::DieRolled { .. } | Event::DiceThrown { .. } => {}
            Event::OfferMade { offer } => self.offers.add(offer),
            Event::OfferDeclined { offer, seat } => self.offers.decline(offer, seat),
            Event::OfferClosed { offer, reason: _ } => self.offers.close(offer),
            Event::PlayEnded { reason, winners } => {
                self.ending = Some(Ending { reason, winners });
                self.agenda.clear();
                self.offers.open.clear();
            }
            of_a_module!() => self.fold_in_modules(event),
        }
        match *event {
            Event::HarborLaid { edge, .. } => self.review_harbors(self.pieces.owners(edge.corners())),
            Event::PiecePlaced { place: Place::Corner(_), owner: Some(seat), .. }
            | Event::PieceMoved { to: Place::Corner(_), owner: Some(seat), .. }
            | Event::PieceRemoved { place: Place::Corner(_), owner: Some(seat), .. } => {
                self.review_harbors(Seats::of(seat))
            }
            Event::PieceMarked { mark: Mark::Conquered, .. } => self.review_harbors(self.seats()),
            _ => {}
        }
    }

    fn fold_in_modules(&mut self, event: &Event) {
        for index in 0..self.rules.hooks.folds.len() {
            self.rules.hooks.folds[index](self, event);
        }
    }

    fn review_harbors(&mut self, seats: Seats) {
        for seat in seats {
            self.harbors[seat] = self.board.harbors_at(self.pieces.producers(seat));
        }
    }

    #[inline(always)]
    fn fold_note(&mut self, entry: Entry) {
        match entry {
            Entry::Opened(seat, ask) => self.agenda.open(seat, ask),
            Entry::Closed(seat) => {
                self.agenda.close(seat);
                self.turn.actions = self.turn.actions.saturating_add(1);
            }
            Entry::Deferred(step) => self.agenda.deferred.push(step),
            Entry::Resumed => drop(self.agenda.deferred.pop()),
            Entry::Drew(purpose) => self.draws[purpose] = self.draws[purpose].wrapping_add(1),
            Entry::Memo(seat, memo, value) => {
                self.memos[seat][memo] = value;
                self.with_memos.insert(seat);
            }
            Entry::Pledged(seat, good) => self.pledges[seat] = good,
            Entry::Stocked(good, count) => self.bank[good] = count,
            Entry::Stacked(card, copies) => self.decks.undrawn[card] = copies,
            Entry::Billed(..) | Entry::Settled => self.fold_in_modules(&Event::Noted(Note(entry))),
        }
    }

    #[inline]
    fn holder(&mut self, seat: Option<Seat>) -> &mut Goods {
        match seat {
            Some(seat) => &mut self.goods[seat],
            None => &mut self.bank,
        }
    }

    fn move_award(&mut self, award: Award, holder: Option<Seat>) {
        if let Some(loser) = std::mem::replace(&mut self.awards[award], holder) {
            self.award_points[loser] -= award.points();
        }
        if let Some(winner) = holder {
            self.award_points[winner] += award.points();
        }
    }

    #[inline]
    fn begin_turn(&mut self, active: Seat, kind: TurnKind, number: u16) {
        let roller = if kind == TurnKind::Regular { active } else { self.turn.roller };
        self.turn = Turn { number, kind, active, roller, ..Turn::default() };
        for seat in std::mem::take(&mut self.with_memos) {
            self.memos[seat] = ByMemo::default();
        }
        self.decks.age();
        self.pieces.age();
    }
}
