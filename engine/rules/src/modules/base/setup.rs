//! Setup (B14, B21 to B25).

use crate::agenda::Job;
use crate::chance::Shuffler;
use crate::referee::Play;
use crate::{Cause, Chance, Corner, Edge, Event, Goods, Piece, Seat, State, TurnKind};

impl State {
    /// Lays the board and begins setup, with seat 0 first.
    pub fn start(&mut self, chance: &mut dyn Chance, events: &mut Vec<Event>) {
        let layout = (self.rules.layout)(&self.rules, &mut Shuffler::new(chance));
        let mut play = Play::new(self, chance, Some(events));
        layout.lay(&mut play);
        schedule(&mut play);
        play.settle();
    }
}

pub(crate) fn schedule(play: &mut Play<'_>) {
    let rules = play.rules.clone();
    for round in &rules.setup {
        let mut order: Vec<_> = play.clockwise(Seat::FIRST).collect();
        if round.reversed {
            order.reverse();
        }
        for seat in order {
            play.then(seat, Job::BeginSetupTurn);
            round.steps.iter().for_each(|&task| play.then(seat, task));
        }
    }
    play.then_all(Seat::FIRST, |rules| &rules.after_setup);
    play.then(Seat::FIRST, Job::BeginFirstTurn);
}

pub(crate) fn begin_turn(play: &mut Play<'_>, seat: Seat) {
    play.emit(Event::TurnBegan { seat, kind: TurnKind::Setup, number: 0 });
}

/// One resource for each producing hex at the building just placed (B24).
pub(crate) fn pay_starting_cards(play: &mut Play<'_>, seat: Seat) {
    let hexes = play.pieces.newest_building(seat).map(Corner::hexes).unwrap_or_default();
    let cards = hexes.into_iter().filter_map(|hex| play.board.resource(hex)).map(Goods::from).sum();
    play.grant(seat, cards, Cause::Setup);
}

pub(crate) fn place_beginner_pieces(play: &mut Play<'_>, _: Seat) {
    for (seat, places) in play.clockwise(Seat::FIRST).zip(play.rules.island.pieces) {
        for pair in places.chunks_exact(2) {
            if let (Ok(corner), Ok(edge)) = (pair[0].parse::<Corner>(), pair[1].parse::<Edge>()) {
                play.place(seat, Piece::Settlement, corner);
                play.place(seat, Piece::Road, edge);
            }
        }
        pay_starting_cards(play, seat);
    }
}
