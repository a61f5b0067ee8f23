//! Trade offers that wait for a person. They open no decision, so no clock or turn tells of them.

use hexhall_proto::v1::Controller;
use hexhall_rules::{Offer, Seat, Viewer};
use uuid::Uuid;

use crate::Table;
use crate::table::number;

impl Table {
    /// The open offers that a player has yet to answer.
    #[doc(hidden)]
    pub fn offers_to(&self, player: Uuid) -> impl Iterator<Item = &Offer> {
        self.seat_of(player).into_iter().flat_map(|seat| self.unanswered_by(seat))
    }

    pub(crate) fn offered_seats(&self) -> Vec<i32> {
        let seats = self.seats().map(|(seat, _)| seat);
        seats.filter(|&seat| self.unanswered_by(seat).next().is_some()).map(number).collect()
    }

    fn unanswered_by(&self, seat: Seat) -> impl Iterator<Item = &Offer> {
        let is_person = self.chairs.get(seat.index()).is_some_and(|chair| chair.controller() == Controller::Player);
        let state = self.state().filter(|_| is_person && !self.is_over() && !self.terms().sandbox);
        let offers = state.into_iter().flat_map(|state| state.view(Viewer::Spectator).offers());
        offers.filter(move |offer| offer.pending().contains(seat))
    }
}
