//! The fold. It trusts its events and consults no rule, so that a later fix to a rule never
//! rewrites a stored game. Events that make no sense give a senseless state, never a panic.

use super::{Harbor, State, Turn, TurnKind};
use crate::agenda::Entry;
use crate::seat::BySeat;
use crate::{Award, Cause, Ending, Event, Goods, Note, Place, Seat, Seats, Spot};

impl State {
    /// Folds one stored event into the state.
    pub fn apply(&mut self, event: &Event) {
        self.fold(event);
    }

    #[inline(always)]
    pub(crate) fn fold(&mut self, event: &Event) {
        match *event {
            Event::Noted(Note(entry)) => self.fold_note(entry),
            Event::HexLaid { hex, terrain, number } => self.board.lay(hex, terrain, number),
            Event::HarborLaid { edge, resource } => self.board.add_harbor(Harbor { edge, resource }),
            Event::TurnBegan { seat, kind, number } => self.begin_turn(seat, kind, number),
            Event::DiceRolled { seat: _, dice } | Event::DiceSet { seat: _, dice } => self.turn.show(dice, None),
            Event::EventCardRevealed { seat: _, card, dice } => {
                self.turn.show(dice, Some(card));
                self.event_cards.push((card, dice));
            }
            Event::EventDeckShuffled => self.event_cards.clear(),
            Event::FishingGroundLaid { corner, number } => self.board.add_fishing_ground(corner, number),
            Event::HarvestDeclared { seat, cards } => self.granary.claim(seat, cards),
            Event::TokensStored { corner, tokens } => self.granary.store(corner, tokens),
            Event::TilesMoved { from, to, tiles } => self.move_tiles(from, to, tiles),
            Event::RowCompleted { seat, row, color } => self.workshop.complete(seat, row, color),
            Event::EventDieRolled { face } => self.turn.event_die = Some(face),
            Event::ShipSailed { seat, ship, from: _, to } => self.voyage.sail(seat, ship, to),
            Event::CargoMoved { cargo, owner, from, to } => self.voyage.move_cargo(cargo, owner, from, to),
            Event::SiteMarked { hex, face, village } => self.voyage.mark(hex, face, village),
            Event::GoodsMoved { from, to, goods, cause } => {
                *self.holder(from) -= goods;
                *self.holder(to) += goods;
                if let (Some(seat), Cause::Production | Cause::Gold) = (to, cause) {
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
            Event::ChoiceDeclared { .. } | Event::DieRolled { .. } | Event::BarbariansAttacked { .. } => {}
            Event::OfferMade { offer } => self.offers.add(offer),
            Event::OfferDeclined { offer, seat } => self.offers.decline(offer, seat),
            Event::OfferClosed { offer, reason: _ } => self.offers.close(offer),
            Event::PlayEnded { reason, winners } => {
                self.ending = Some(Ending { reason, winners });
                self.agenda.clear();
                self.offers.open.clear();
            }
        }
        match *event {
            Event::HarborLaid { edge, .. } => self.review_harbors(self.pieces.owners(edge.corners())),
            Event::PiecePlaced { place: Place::Corner(_), owner: Some(seat), .. }
            | Event::PieceMoved { to: Place::Corner(_), owner: Some(seat), .. }
            | Event::PieceRemoved { place: Place::Corner(_), owner: Some(seat), .. } => {
                self.review_harbors(Seats::of(seat))
            }
            _ => {}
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
            Entry::Memo(seat, memo, value) => self.memos[seat][memo] = value,
            Entry::Pledged(seat, good) => self.pledges[seat] = good,
            Entry::Billed(price, site) => self.granary.bill = Some((price, site)),
            Entry::Settled => self.granary.settle(),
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

    fn move_tiles(&mut self, from: Spot, to: Spot, tiles: Goods) {
        for (spot, gained, lost) in [(from, Goods::NONE, tiles), (to, tiles, Goods::NONE)] {
            match spot {
                Spot::Bag => self.bank = self.bank + gained - lost,
                Spot::Hand(seat) => self.goods[seat] = self.goods[seat] + gained - lost,
                _ => self.workshop.set(spot, self.workshop.tiles(spot) + gained - lost),
            }
        }
    }

    #[inline]
    fn begin_turn(&mut self, active: Seat, kind: TurnKind, number: u16) {
        let roller = if kind == TurnKind::Regular { active } else { self.turn.roller };
        self.turn = Turn { number, kind, active, roller, ..Turn::default() };
        self.memos = BySeat::default();
        self.decks.age();
        self.pieces.age();
    }
}
