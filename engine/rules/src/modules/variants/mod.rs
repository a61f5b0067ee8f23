//! The table variants (docs/rules/variants.md), which combine freely.

mod catalog;
pub(crate) mod event_cards;
pub(crate) mod events;
mod friendly_robber;
pub(crate) mod neutrals;
pub(crate) mod trade_tokens;
pub(crate) mod two_players;

use super::base::awards::{self, Contest};
use crate::rules::Module;
use crate::{Award, Corners, OptionSpec, Rules, RulesError, Seat, State};

const FRIENDLY_ROBBER: OptionSpec =
    OptionSpec::flag("friendlyRobber", false, "The robber stays away from players with few points.");
const FRIENDLY_MAX_VP: OptionSpec = friendly_max_vp(2);
const HARBORMASTER: OptionSpec = OptionSpec::flag(
    "harbormaster",
    false,
    "An award of 2 points for the most built on harbours; the target rises by 1.",
);

const fn friendly_max_vp(default: u16) -> OptionSpec {
    OptionSpec::number(
        "friendlyMaxVp",
        [0, default, 30],
        "The most public points with which the friendly robber spares a player.",
    )
}

/// The friendly robber and the harbormaster.
pub(crate) static MODULE: Module = Module { options: &[FRIENDLY_ROBBER, FRIENDLY_MAX_VP, HARBORMASTER], install };

/// The same with Cities & Knights, where everyone starts on 3 points (TK1).
pub(crate) static WITH_KNIGHTS: Module =
    Module { options: &[FRIENDLY_ROBBER, friendly_max_vp(3), HARBORMASTER], install };

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    if rules.options.is_on(&FRIENDLY_ROBBER) {
        friendly_robber::install(rules);
    }
    if rules.options.is_on(&HARBORMASTER) {
        rules.target += 1;
        rules.add_contest(Award::Harbormaster, Contest::of_players(3, harbor_points));
        rules.hooks.after_placing.push(|play, _, _, _| awards::reassign(play, Award::Harbormaster));
    }
    Ok(())
}

fn on_harbors(state: &State, seat: Seat) -> Corners {
    let harbors = state.board.harbors().iter().fold(Corners::EMPTY, |all, harbor| all | harbor.edge.corners());
    harbors & state.pieces.producers(seat)
}

/// T7.
fn harbor_points(state: &State, seat: Seat) -> u16 {
    state.shares(seat, on_harbors(state, seat))
}
