//! A player that [searches](Search) the rest of the turn, trades included, and judges by a learned [value](value).

mod offers;
mod opening;

use hexhall_rules::{Action, TurnKind, View};

use crate::medium::{self, Mind, Style};
use crate::search::Search;
use crate::{Luck, value};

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

/// Its offers come from its own search, and not from the rules of thumb.
const STYLE: Style = Style::KEEN.silent();

pub(crate) fn choose(view: &View<'_>, actions: &mut Vec<Action>, luck: &mut Luck) -> Option<Action> {
    let mind = Mind::new(*view, luck.seed(), STYLE)?;
    if let Some(action) = offers::next(view, &mind).or_else(|| medium::obvious(view, actions, STYLE)) {
        return Some(action);
    }
    let moves = SEARCH.shortlist(&mind, actions);
    match view.turn().kind {
        TurnKind::Setup => opening::choose(view, moves, luck),
        _ => SEARCH.best(view, moves, luck),
    }
}
