//! Each seat's chance to win, as learned from games between bots.

mod network;
mod training;

use std::sync::LazyLock;

use hexhall_rules::{Seat, State, Viewer};
pub use training::train;

use self::network::Network;
use crate::medium::{Features, Mind, Style};

static LEARNED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// The chances by seat, with every hand known. They add up to 1.
pub(crate) fn chances(state: &State) -> Vec<f32> {
    outcome(state).unwrap_or_else(|| LEARNED.chances(&describe(state)))
}

pub(crate) fn chance_to_win(state: &State, seat: Seat) -> f32 {
    chances(state)[seat.index()]
}

/// The winners' shares, once there are any.
fn outcome(state: &State) -> Option<Vec<f32>> {
    let winners = state.ending().map(|ending| ending.winners).filter(|winners| !winners.is_empty())?;
    let share = |seat| f32::from(winners.contains(seat)) / winners.len() as f32;
    Some(state.rules().seats().into_iter().map(share).collect())
}

fn describe(state: &State) -> Vec<Features> {
    let minds =
        state.rules().seats().into_iter().filter_map(|seat| Mind::new(state.view(Viewer::Seat(seat)), 0, Style::KEEN));
    minds.map(|mind| Features::of(&mind, &state.view(Viewer::Omniscient))).collect()
}
