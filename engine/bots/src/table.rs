//! Who moves next when bots play on their own.

use hexhall_rules::{Action, Chance, Seat, State, Viewer};

/// Those who can answer an offer do so before its author goes on.
#[inline]
pub(crate) fn mover(state: &State) -> Option<Seat> {
    let Some(offer) = state.view(Viewer::Spectator).offers().first() else { return state.awaited().first() };
    let pending = offer.pending().into_iter();
    let mut clockwise = pending.clone().filter(|&seat| seat > offer.seat).chain(pending);
    clockwise.find(|&seat| state.view(Viewer::Seat(seat)).has_move()).or_else(|| state.awaited().first())
}

/// Plays an action, unless it is illegal.
#[inline]
pub(crate) fn play(state: &mut State, seat: Seat, action: &Action, chance: &mut dyn Chance) -> Option<()> {
    let checked = state.check(seat, action).ok()?;
    state.play_unrecorded(checked, chance);
    Some(())
}
