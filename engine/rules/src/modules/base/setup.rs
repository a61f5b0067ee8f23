//! Setup (B14, B21 to B25).

use super::island;
use crate::agenda::Job;
use crate::chance::Shuffler;
use crate::referee::Play;
use crate::rules::Module;
use crate::{
    Cause, Chance, Corner, Edge, Event, Goods, OptionSpec, Piece, Purpose, Rules, RulesError, Seat, State, TurnKind,
};

const BEGINNER_PIECES: OptionSpec =
    OptionSpec::flag("beginnerPieces", false, "On the beginner board, the starting pieces are preset.");

pub(crate) static PRESET_PIECES: Module = Module { options: &[BEGINNER_PIECES], install };

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    if rules.options.is_on(&BEGINNER_PIECES) {
        if rules.options.name(&island::BOARD) != "beginner" {
            return Err(RulesError::Conflict("beginnerPieces needs the option board to be beginner"));
        }
        rules.course.setup.clear();
        rules.course.after_setup.push(Job::PlaceBeginnerPieces.into());
    }
    Ok(())
}

impl State {
    /// Lays the board and begins setup, with seat 0 first.
    pub fn start(&mut self, chance: &mut dyn Chance, events: &mut Vec<Event>) {
        let layout = (self.rules.layout)(&self.rules, &mut Shuffler::new(chance));
        let mut play = Play::new(self, chance, Some(events));
        play.restock();
        layout.lay(&mut play);
        schedule(&mut play);
        play.settle();
    }
}

pub(crate) fn schedule(play: &mut Play<'_>) {
    let rules = play.rules.clone();
    play.then_all(Seat::FIRST, |course| &course.before_setup);
    for round in &rules.course.setup {
        let mut order: Vec<_> = play.clockwise(Seat::FIRST).collect();
        if round.reversed {
            order.reverse();
        }
        for seat in order {
            play.then(seat, Job::BeginSetupTurn);
            round.steps.iter().for_each(|&task| play.then(seat, task));
        }
    }
    play.then_all(Seat::FIRST, |course| &course.after_setup);
    play.then(Seat::FIRST, rules.course.opening);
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

/// A neutral colour takes the settlements of a random preset, without roads or cards (B73).
pub(crate) fn place_beginner_pieces(play: &mut Play<'_>, _: Seat) {
    let mut presets = play.rules.island.print.pieces.to_vec();
    if play.rules.colors.len() == play.rules.players() + 1 {
        let unused = play.below(Purpose::Color, presets.len() as u32) as usize % presets.len();
        presets[unused..].rotate_left(1);
    }
    for (seat, preset) in play.rules.colors.into_iter().zip(presets) {
        let plays = play.seats().contains(seat);
        for [corner, edge] in preset.as_chunks().0 {
            if let (Ok(corner), Ok(edge)) = (corner.parse::<Corner>(), edge.parse::<Edge>()) {
                play.place(seat, Piece::Settlement, corner);
                if plays {
                    play.place(seat, Piece::Road, edge);
                }
            }
        }
        if plays {
            pay_starting_cards(play, seat);
        }
    }
}
