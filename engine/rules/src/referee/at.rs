use std::ops::Deref;

use crate::refusal::{Checked, ensure};
use crate::{Ask, Goods, Piece, Place, Reason, Seat, State};

/// Who acts, and in answer to what.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue {
    pub(crate) seat: Seat,
    pub(crate) ask: Ask,
}

/// The state at the moment when a seat is about to act, with the checks that many rules share.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(crate) state: &'a State,
    pub(crate) seat: Seat,
    pub(crate) ask: Ask,
}

/// Rules take a moment by reference, since it fits no register.
pub(crate) type At<'a> = &'a Moment<'a>;

impl Deref for Moment<'_> {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        self.state
    }
}

impl Moment<'_> {
    /// All that the acting seat holds.
    #[inline]
    pub(crate) fn hand(&self) -> Goods {
        self.state.goods[self.seat]
    }

    #[inline]
    pub(crate) fn holds(&self, goods: Goods) -> Checked {
        ensure!(self.hand().covers(goods), NotEnoughCards, "you lack {}", goods - self.hand());
        Ok(())
    }

    #[inline(always)] // Listing asks this most, and never reads the refusal.
    pub(crate) fn affords(&self, price: Goods) -> Checked {
        let is_covered = self.hand().covers(price) || self.rules.substitutes.is_some() && self.purse().covers(price);
        ensure!(is_covered, NotEnoughCards, "you lack {}", price - self.purse());
        Ok(())
    }

    /// What the acting seat can pay with, as cards.
    #[inline(always)]
    pub(crate) fn purse(&self) -> Goods {
        self.rules.substitutes.map_or(self.hand(), |substitutes| (substitutes.as_cards)(self.hand()))
    }

    #[inline]
    pub(crate) fn bank_holds(&self, goods: Goods) -> Checked {
        ensure!(self.bank.covers(goods), BankShort, "the bank lacks {}", goods - self.bank);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn has_spare(&self, piece: Piece) -> Checked {
        ensure!(self.supply(self.seat, piece) > 0, NoPiecesLeft, "you have no {} piece left", piece.name());
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn can_build(&self, piece: Piece) -> Checked {
        self.has_spare(piece)?;
        self.can_pay_for(piece)
    }

    pub(crate) fn on_board(&self, place: impl Into<Place>) -> Checked {
        let place = place.into();
        let text = match place {
            Place::Hex(_) => "the hex {} is not on the board",
            Place::Corner(_) => "the corner {} is not on the board",
            Place::Edge(_) => "the edge {} is not on the board",
        };
        if self.board.has(place) { Ok(()) } else { Err(Reason::OffBoard.because(text).about(place)) }
    }

    pub(crate) fn is_opponent(&self, other: Seat) -> Checked {
        ensure!(self.opponents(self.seat).contains(other), InvalidVictim, "seat {} is not an opponent of yours", other);
        Ok(())
    }

    /// A piece is paid for in a phase of the turn, and free where a decision asks for it.
    #[inline(always)]
    pub(crate) fn can_pay_for(&self, piece: Piece) -> Checked {
        if self.ask.is_phase() { self.affords(self.rules.costs[piece]) } else { Ok(()) }
    }

    /// Checks a pick of exactly `count` goods.
    pub(crate) fn counts(&self, goods: Goods, count: u16) -> Checked {
        ensure!(goods.total() == count, WrongCount, "choose exactly {} cards", count);
        Ok(())
    }
}
