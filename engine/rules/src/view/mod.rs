//! What one viewer may know (B63 to B69). Nothing else in the crate shows a secret to a player.

mod common;
mod fallback;
mod own;
mod redact;
mod sample;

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
///
/// ```
/// use hexhall_rules::{Rules, Seat, State, Viewer};
/// # struct Lowest;
/// # impl hexhall_rules::Chance for Lowest {
/// #     fn below(&mut self, _: hexhall_rules::Purpose, _: u32, _: u32) -> u32 { 0 }
/// # }
/// # let mut chance = Lowest;
///
/// let mut game = State::new(Rules::new("base".parse()?, 3, &[])?.into());
/// game.start(&mut chance, &mut Vec::new());
///
/// let (player, spectator) = (game.view(Viewer::Seat(Seat::FIRST)), game.view(Viewer::Spectator));
/// assert!(player.hand(Seat::FIRST).is_some() && spectator.hand(Seat::FIRST).is_none());
/// assert!(player.has_move() && spectator.legal_actions().is_empty());
/// assert_eq!(spectator.decision(Seat::FIRST).map(|decision| decision.ask.name()), Some("setup_settlement"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// Secrets and all. A module's methods show only what is known to all.
    pub(crate) state: &'a State,
    viewer: Viewer,
}

impl State {
    /// The game as `viewer` knows it.
    #[inline]
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { state: self, viewer }
    }
}
