//! Checking stored draws without judging the moves that made them.

use super::Play;
use crate::agenda::Entry;
use crate::{Cause, Chance, Event, Note, Purpose, State, Zone};

impl State {
    /// The index of the first roll, theft or card among the next `events` that `chance` would not
    /// have given. How draws are made never changes, so this holds for any [revision](crate::REVISION).
    pub fn first_misdrawn(&self, events: &[Event], chance: &mut dyn Chance) -> Option<usize> {
        let mut state = self.clone();
        for (index, event) in events.iter().enumerate() {
            // Several draws in a row make one outcome, as for an event card.
            if let Event::Noted(Note(Entry::Drew(purpose))) = event
                && events[..index].last() != Some(event)
                && let Some((offset, outcome)) = first_fact(&events[index..])
                && !state.gives(*purpose, outcome, chance)
            {
                return Some(index + offset);
            }
            state.fold(event);
        }
        None
    }

    /// Whether the next draw for a purpose has this outcome.
    fn gives(&self, purpose: Purpose, outcome: &Event, chance: &mut dyn Chance) -> bool {
        let (mut state, mut drawn) = (self.clone(), Vec::new());
        let mut play = Play::new(&mut state, chance, Some(&mut drawn));
        match *outcome {
            Event::DiceRolled { dice, .. } if purpose == Purpose::Dice => return play.two_dice() == dice,
            Event::DiceThrown { seat, .. } => drop(play.side_dice(seat)),
            Event::DieRolled { seat, face } => return play.one_die(seat) == face,
            Event::GoodsMoved { from: Some(victim), to: Some(thief), cause: Cause::Theft, .. } => {
                play.steal(thief, victim);
            }
            Event::CardMoved { card, from: Zone::Deck, to: Zone::Hand(seat) | Zone::FaceUp(seat) } => {
                play.draw(seat, card.deck());
            }
            _ => {
                play.call(|hooks| &hooks.redraws, |play, redraw| redraw(play, outcome));
                // No module claims it, so there is nothing to compare it with.
                if play.draws == self.draws {
                    return true;
                }
            }
        }
        drop(play);
        first_fact(&drawn).is_some_and(|(_, drawn)| drawn == outcome)
    }
}

fn first_fact(events: &[Event]) -> Option<(usize, &Event)> {
    events.iter().enumerate().find(|(_, event)| !matches!(event, Event::Noted(_)))
}
