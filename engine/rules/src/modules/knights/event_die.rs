//! The event die (K5, K9, K84).

use super::EASY_START;
use super::adapted::Adaptation;
use crate::agenda::Job;
use crate::referee::Play;
use crate::{Event, Face, Fixed, Purpose, Rules, Seat, State};

pub(super) fn install(rules: &mut Rules) {
    rules.hooks.folds.push(|state, event| {
        if let Event::EventDieRolled { face } = *event {
            state.turn.event_die = Some(face);
        }
    });
    rules.hooks.redraws.push(|play, event| {
        if let Event::EventDieRolled { .. } = event {
            throw_die(play);
        }
    });
}

pub(super) fn is_easy_turn(state: &State) -> bool {
    usize::from(state.turn.number) <= 2 * state.rules.players() && state.rules.options.is_on(&EASY_START)
}

fn throw_die(play: &mut Play<'_>) -> Option<Face> {
    let faces = Face::ALL.iter().map(|&face| (face, if face == Face::Ship { 3 } else { 1 }));
    let face = play.pick(Purpose::EventDie, faces, Fixed::EventDie)?;
    play.emit(Event::EventDieRolled { face });
    Some(face)
}

pub(crate) fn throw(play: &mut Play<'_>, roller: Seat) {
    if is_easy_turn(play) {
        return;
    }
    let Some(face) = throw_die(play) else { return };
    let Some(track) = face.gate() else { return (play.rules.terms::<Adaptation>().on_ship)(play, roller) };

    let red = play.turn.dice.map_or(0, |[red, _]| u16::from(red));
    for seat in play.clockwise(roller) {
        let level = track.level(play, seat);
        if level > 0 && red <= level + 1 {
            play.draw(seat, track.deck());
        }
    }
    play.then(roller, Job::LimitProgressCards);
}
