//! Which trades to offer, and in what order.

use hexhall_rules::{Action, Ask, Seat, View};

use crate::medium::Mind;
use crate::search::{Guess, Search};
use crate::{Luck, table};

/// Offers are many, so each is followed by the plain rules of thumb.
const SEARCH: Search = Search { stops_early: false, ..super::SEARCH };
/// The most offers that it makes in a turn.
const OFFERS: u16 = 12;
/// How many it weighs, and in how many guesses.
const WEIGHED: usize = 48;
const GUESSES: usize = 8;

/// The best offer that has not been made yet. A refusal costs nothing, so the best is the one that gains most if
/// it is taken. A bot remembers nothing, so it ranks them in the same guesses throughout a turn, and passes over as
/// many as it has made.
pub(super) fn next(view: &View<'_>, mind: &Mind<'_>) -> Option<Action> {
    let (seat, made) = (view.seat()?, view.offers_made());
    if view.decision(seat)?.ask != Ask::Act || !view.offers().is_empty() || made >= OFFERS {
        return None;
    }
    let offers = Vec::from_iter(mind.sound_offers().into_iter().filter(|offer| view.allows(offer)).take(WEIGHED));
    offers.get(usize::from(made))?;
    let (mut luck, mut scratch) = (Luck::new(view.turn().number.into()), Vec::new());
    let mut gains = vec![Vec::new(); offers.len()];
    for _ in 0..GUESSES {
        let guess = Guess::new(view, &mut luck);
        let without = SEARCH.chance_from(guess.state.clone(), &guess, seat, &[], &mut scratch)?;
        for (offer, gains) in offers.iter().zip(&mut gains) {
            gains.extend(chance_if_taken(&guess, seat, offer, &mut scratch).map(|chance| chance - without));
        }
    }
    let means = gains.iter().map(|gains| gains.iter().sum::<f32>() / gains.len().max(1) as f32);
    let mut ranked = Vec::from_iter(offers.into_iter().zip(means).filter(|&(_, gain)| gain > SEARCH.doubt));
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked.get(usize::from(made)).map(|&(offer, _)| offer)
}

/// `None` if nobody takes the offer in this guess.
fn chance_if_taken(guess: &Guess, seat: Seat, offer: &Action, scratch: &mut Vec<Action>) -> Option<f32> {
    let (mut state, mut luck) = (guess.state.clone(), Luck::new(guess.fate.0));
    table::play(&mut state, seat, offer, &mut luck)?;
    loop {
        let rival = table::mover(&state).filter(|&mover| mover != seat)?;
        if let Action::AcceptOffer(_) = SEARCH.play_for(rival, &mut state, &mut luck, scratch)? {
            return SEARCH.chance_from(state, guess, seat, &[], scratch);
        }
    }
}
