//! A player that [searches](Search) the rest of the turn, trades included, and judges by a learned [value](value).

use hexhall_rules::{Action, Ask, Seat, View, Viewer};

use crate::medium::{self, Mind, Style};
use crate::search::{Guess, Search};
use crate::{Luck, table, value};

pub(crate) const SEARCH: Search = Search {
    iterations: 160,
    moves: 32,
    moves_of_a_kind: 10,
    horizon: 0,
    most_weighed: 600,
    doubt: 0.001,
    stops_early: true,
    rivals: Style::KEEN,
    judge: &value::chance_to_win,
};

/// The most offers that it makes in a turn.
const OFFERS: u16 = 8;
/// How many it weighs, and in how many guesses.
const OFFERS_WEIGHED: usize = 48;
const OFFER_GUESSES: usize = 5;
/// Offers are many, so each gets the plain rules of thumb.
const AFTER_OFFERS: Search = Search { stops_early: false, ..SEARCH };

pub(crate) fn choose(view: &View<'_>, actions: &mut Vec<Action>, luck: &mut Luck) -> Option<Action> {
    let (seat, style) = (view.seat()?, Style::KEEN.silent());
    let mind = Mind::new(*view, luck.seed(), style)?;
    if let Some(action) = offer(view, seat, &mind).or_else(|| medium::obvious(view, actions, style)) {
        return Some(action);
    }
    SEARCH.best(view, SEARCH.shortlist(&mind, actions), luck)
}

/// The best offer that has not been made yet. A bot remembers nothing, so it ranks them in the same
/// guesses throughout a turn, and passes over as many as it has made.
fn offer(view: &View<'_>, seat: Seat, mind: &Mind<'_>) -> Option<Action> {
    if view.decision(seat)?.ask != Ask::Act || !view.offers().is_empty() || view.offers_made() >= OFFERS {
        return None;
    }
    let offers = mind.sound_offers().into_iter().filter(|offer| view.allows(offer));
    let mut gains: Vec<(Action, f32)> = offers.take(OFFERS_WEIGHED).map(|offer| (offer, 0.0)).collect();
    let rank = usize::from(view.offers_made());
    gains.get(rank)?;
    let (mut luck, mut scratch) = (Luck::new(view.turn().number.into()), Vec::new());
    for _ in 0..OFFER_GUESSES {
        let guess = Guess::new(view, &mut luck);
        let without = AFTER_OFFERS.chance_from(guess.state.clone(), &guess, seat, &mut scratch)?;
        for (offer, gain) in &mut gains {
            *gain += chance_if_taken(&guess, seat, offer, &mut scratch).map_or(0.0, |chance| chance - without);
        }
    }
    gains.retain(|&(_, gain)| gain > SEARCH.doubt * OFFER_GUESSES as f32);
    gains.sort_by(|a, b| b.1.total_cmp(&a.1));
    gains.get(rank).map(|&(offer, _)| offer)
}

/// `None` if nobody takes the offer in this guess.
fn chance_if_taken(guess: &Guess, seat: Seat, offer: &Action, scratch: &mut Vec<Action>) -> Option<f32> {
    let (mut state, mut luck) = (guess.state.clone(), Luck::new(guess.fate.0));
    table::play(&mut state, seat, offer, &mut luck)?;
    loop {
        let rival = table::mover(&state).filter(|&mover| mover != seat)?;
        let view = state.view(Viewer::Seat(rival));
        view.list_actions(scratch);
        let answer = medium::choose(&view, scratch, &mut luck, SEARCH.rivals.hasty())?;
        table::play(&mut state, rival, &answer, &mut luck)?;
        if let Action::AcceptOffer(_) = answer {
            return AFTER_OFFERS.chance_from(state, guess, seat, scratch);
        }
    }
}
