//! What one viewer may know (B63 to B69). Nothing else in the crate shows a secret to a player.

mod common;
mod fallback;
mod modules;
mod own;
mod redact;
mod sample;

pub use modules::Store;
pub use redact::{Seen, Sight, redact};

use crate::{Seat, State};

/// Who looks at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Viewer {
    /// A player.
    Seat(Seat),
    /// Somebody who knows only what all know.
    Spectator,
    /// Somebody who sees every hand, as in the replay of an ended game.
    Omniscient,
}

impl Viewer {
    #[inline]
    fn shares_secrets_of(self, seat: Seat) -> bool {
        self == Self::Seat(seat) || self == Self::Omniscient
    }
}

/// A game as one viewer knows it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    viewer: Viewer,
}

impl State {
    /// The game as `viewer` knows it.
    #[inline]
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { state: self, viewer }
    }
}
