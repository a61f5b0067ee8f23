//! Resolving captured pirate lairs (E33, E35).

use super::LAIR_NUMBERS;
use super::missions::Mission;
use super::waters::{lairs, shift};
use crate::agenda::Job;
use crate::modules::base::awards::best;
use crate::modules::coins::gold;
use crate::referee::Play;
use crate::seat::BySeat;
use crate::{Berth, Cargo, Cause, Event, Fixed, Hex, Purpose, Seat, Seats, State, Terrain};

pub(super) const CREWS_TO_CAPTURE: u8 = 3;

/// Of the captured lairs, the one whose last crew landed first.
fn first_captured(state: &State) -> Option<Hex> {
    let mut crews = Vec::new();
    state.voyage().cargo().find_map(|(berth, ..)| {
        let Berth::Hex(hex) = berth else { return None };
        crews.push(hex);
        let count = crews.iter().filter(|&&other| other == hex).count();
        (lairs(state).contains(hex) && count >= CREWS_TO_CAPTURE.into()).then_some(hex)
    })
}

pub(crate) fn resolve_next(play: &mut Play<'_>, active: Seat) {
    let Some(hex) = first_captured(play) else { return };
    let raiders = play.seats().filter(|seat| play.voyage().crews(hex, seat) > 0);
    for seat in play.clockwise(active).filter(|&seat| raiders.contains(seat)) {
        play.grant(seat, gold(2), Cause::Lair);
        Mission::Lairs.advance(play, seat);
    }
    if let Some(hero) = hero(play, active, hex, raiders) {
        Mission::Lairs.advance(play, hero);
        shift(play, hero, Cargo::Crew, Berth::Hex(hex), Berth::Stock);
    }
    let taken: Vec<_> = play.board.all(Terrain::Gold).into_iter().map(|field| play.voyage().face(field)).collect();
    let stack = play.rules.options.tokens(&LAIR_NUMBERS);
    // Only a sandbox can have more lairs than tokens.
    let number = play.pick_from_stack(Purpose::Number, &stack, taken.into_iter(), Fixed::Number).unwrap_or(2);
    play.emit(Event::SiteMarked { hex, face: number, village: None });
    play.emit(Event::HexLaid { hex, terrain: Terrain::Gold, number });
    play.then(active, Job::ResolveLairs);
}

/// The highest die plus crews, then the most crews; those still tied roll again.
fn hero(play: &mut Play<'_>, active: Seat, hex: Hex, mut rivals: Seats) -> Option<Seat> {
    // Fair dice never get near the bound.
    for _ in 0..100 {
        if rivals.len() <= 1 {
            break;
        }
        let mut scores = BySeat::<(u8, u8)>::default();
        for seat in play.clockwise(active).filter(|&seat| rivals.contains(seat)) {
            let crews = play.voyage().crews(hex, seat);
            scores[seat] = (play.one_die(seat) + crews, crews);
        }
        rivals = best(rivals, (0, 0), |seat| scores[seat]);
    }
    rivals.first()
}
