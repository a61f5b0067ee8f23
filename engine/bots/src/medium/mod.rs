//! A player by rules of thumb. It scores each action in victory points, with doing nothing at 0.
//!
//! What it knows of each rule module is that module's [`Lore`](lore::Lore). An action that no lore
//! knows is tried out on a guess at the game, and judged by what comes of it.

mod course;
mod economy;
mod features;
mod foresight;
mod goals;
mod lore;
mod mind;
mod route;
mod standing;
mod style;
mod trade;

pub(crate) use features::Features;
use hexhall_rules::{Action, Ask, View};
pub(crate) use mind::Mind;
pub(crate) use standing::outlook;
pub(crate) use style::Style;

use crate::Luck;

/// The score of an action that is legal and pointless.
const USELESS: f32 = -1.0;
/// The score of one that is not even worth searching.
pub(crate) const NEVER: f32 = -100.0;
/// Added for a free gain, to take it before anything is bought: it may pay for something better.
const FIRST: f32 = 4.0;

/// `actions` holds the listed actions, and is left with all that were considered.
pub(crate) fn choose(view: &View<'_>, actions: &mut Vec<Action>, luck: &mut Luck, style: Style) -> Option<Action> {
    if let Some(action) = obvious(view, actions, style) {
        return Some(action);
    }
    let mind = Mind::new(*view, luck.seed(), style)?;
    let best = scores(&mind, actions).reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(action, _)| action)
}

/// The move that needs no thought, if there is one.
pub(crate) fn obvious(view: &View<'_>, actions: &[Action], style: Style) -> Option<Action> {
    let &[only] = actions else { return None };
    let seat = view.seat()?;
    let has_unlisted = match view.decision(seat).map(|decision| decision.ask) {
        Some(Ask::Act) => view.offers_made() < style.offers && view.card_count(seat) > 1,
        Some(ask) => !ask.is_phase(),
        None => false,
    };
    (!has_unlisted).then_some(only)
}

/// Every action worth considering, listed or not, with its score.
pub(crate) fn scores<'a>(mind: &'a Mind<'_>, actions: &'a mut Vec<Action>) -> impl Iterator<Item = (Action, f32)> {
    if actions.iter().any(trade::is_answer) {
        actions.retain(trade::is_answer);
    } else {
        let listed = actions.len();
        mind.lore().for_each(|lore| lore.invent(mind, actions));
        for action in actions.split_off(listed) {
            if !actions.contains(&action) && mind.view.allows(&action) {
                actions.push(action);
            }
        }
    }
    actions.iter().map(|action| {
        let known = mind.lore().find_map(|lore| lore.score(mind, action));
        (*action, known.unwrap_or_else(|| mind.foresee(action)))
    })
}
