use crate::name::kinds;
use crate::{Goods, Seat, Seats};

kinds! {
    /// Why an offer closed.
    pub enum Closing: "a reason for an offer to close" {
        Accepted = "accepted",
        /// Every addressee declined it.
        Declined = "declined",
        Withdrawn = "withdrawn",
        /// The turn ended, or its author may no longer hold the cards.
        Lapsed = "lapsed",
    }
}

/// A proposed trade between players. Its terms never change, and are known to all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Its number, from 1, which is never reused in a game.
    pub id: u32,
    /// Its author.
    pub seat: Seat,
    /// What leaves the author.
    pub give: Goods,
    /// What the author gets.
    pub take: Goods,
    /// Whom it was made to.
    pub to: Seats,
    /// The offer that it answers.
    pub counter_to: Option<u32>,
    /// Who has declined it.
    pub declined: Seats,
}

impl Offer {
    /// The seats that may still answer it.
    pub fn pending(&self) -> Seats {
        self.to - self.declined
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offers {
    pub(crate) open: Vec<Offer>,
    pub(crate) last_id: u32,
}

impl Offers {
    pub(crate) fn get(&self, id: u32) -> Option<&Offer> {
        self.open.iter().find(|offer| offer.id == id)
    }

    pub(super) fn add(&mut self, offer: Offer) {
        self.last_id = offer.id;
        self.open.push(offer);
    }

    pub(super) fn decline(&mut self, id: u32, seat: Seat) {
        if let Some(offer) = self.open.iter_mut().find(|offer| offer.id == id) {
            offer.declined.insert(seat);
        }
    }

    pub(super) fn close(&mut self, id: u32) {
        self.open.retain(|offer| offer.id != id);
    }
}
