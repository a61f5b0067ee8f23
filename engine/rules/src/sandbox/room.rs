//! Whether everyone can place their starting buildings, wherever the others place theirs.

use crate::agenda::Task;
use crate::modules::base::building::open_corners;
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corners, Seat, State};

/// A building takes its own corner, and closes at most three more.
const MOST_CLOSED: usize = 4;
/// A map that so many steps cannot prove roomy enough counts as too small.
const MOST_STEPS: u32 = 100_000;

/// `state` has its map laid, and nothing built.
pub(crate) fn check(state: &State) -> Checked {
    let builds = |&&step: &&Task| matches!(step, Task::Ask(Ask::SetupSettlement | Ask::SetupCity));
    let each = state.rules.course.setup.iter().flat_map(|round| &round.steps).filter(builds).count();
    let needed = each * state.rules.players();
    let Some(earlier) = needed.checked_sub(1) else { return Ok(()) };
    let earlier = earlier + (state.rules.colors - state.seats()).len();
    let (open, mut steps) = (open_corners(state, Seat::FIRST), MOST_STEPS);
    let can_run_out =
        if state.rules.distance_rule { can_close(open, earlier, &mut steps) } else { open.len() <= earlier };
    ensure!(
        !can_run_out,
        InvalidSandbox,
        "the map is too small: its start area can run out of corners before all {} starting buildings stand",
        needed as u16
    );
    Ok(())
}

/// Whether so many buildings can leave none of the `open` corners.
fn can_close(open: Corners, buildings: usize, steps: &mut u32) -> bool {
    let Some(corner) = open.first() else { return true };
    if open.len() > MOST_CLOSED * buildings {
        return false;
    }
    *steps = steps.saturating_sub(1);
    let mut closers = ((corner.neighbors() & open) | Corners::of(corner)).into_iter();
    *steps == 0 || closers.any(|site| can_close(open.without(site) - site.neighbors(), buildings - 1, steps))
}
