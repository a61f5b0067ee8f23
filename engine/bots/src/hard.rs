//! A player that [searches](Search) a round ahead, and judges by its rules of thumb.

use hexhall_rules::{Action, Seat, State, View, Viewer};

use crate::Luck;
use crate::medium::{self, Mind, Style, outlook};
use crate::search::Search;

const SEARCH: Search = Search {
    iterations: 240,
    moves: 8,
    moves_of_a_kind: 3,
    horizon: 4,
    most_weighed: 300,
    doubt: 0.008,
    stops_early: false,
    rivals: Style::PLAIN,
    judge: &chance_to_win,
};

pub(crate) fn choose(view: &View<'_>, actions: &mut Vec<Action>, luck: &mut Luck) -> Option<Action> {
    if let Some(action) = medium::obvious(view, actions, Style::KEEN) {
        return Some(action);
    }
    let moves = SEARCH.shortlist(&Mind::new(*view, luck.seed(), Style::KEEN)?, actions);
    SEARCH.best(view, moves, luck)
}

fn chance_to_win(state: &State, seat: Seat) -> f32 {
    if let Some(ending) = state.ending() {
        return f32::from(ending.winners.contains(seat));
    }
    let view = state.view(Viewer::Omniscient);
    let (own, rivals) = (outlook(&view, seat), view.rules().seats().without(seat).into_iter());
    1.0 / (1.0 + rivals.map(|rival| (0.7 * (outlook(&view, rival) - own)).exp()).sum::<f32>())
}
