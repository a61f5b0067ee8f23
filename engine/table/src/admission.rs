//! Who may know of a game, and who has lost that.

use hexhall_proto::Error;
use uuid::Uuid;

use crate::Table;

impl Table {
    /// The code that lets others into a private game.
    pub fn invite_code(&self) -> Option<String> {
        self.terms().private.then(|| self.origin.seed.invite_code(self.invite_changes))
    }

    /// Whether a player or a visitor, with an invite code in its printed form, may see the game.
    /// Only whoever once could is told why not. To the rest, it must seem not to exist.
    #[doc(hidden)]
    pub fn is_visible_to(&self, player: Option<Uuid>, invite_code: &str) -> Result<bool, Error> {
        if !self.terms().private || player.is_some_and(|player| self.is_member(player)) {
            return Ok(true);
        }
        if player.is_some_and(|player| self.has_removed(player)) {
            return Err(removed());
        }
        match (0..=self.invite_changes).rev().position(|nth| self.origin.seed.invite_code(nth) == invite_code) {
            Some(0) => Ok(true),
            Some(_) => {
                Err(Error::denied("INVITE_REQUIRED", "The host has changed the invite code. Ask for the new one."))
            }
            None => Ok(false),
        }
    }

    /// Whether the host has removed a player from the lobby.
    #[doc(hidden)]
    pub fn has_removed(&self, player: Uuid) -> bool {
        self.barred.contains(&player)
    }

    /// Whether a player is a member, or has been.
    #[doc(hidden)]
    pub fn was_ever_member(&self, player: Uuid) -> bool {
        self.is_member(player) || self.former_members.contains(&player)
    }
}

pub(crate) fn removed() -> Error {
    Error::denied("REMOVED_BY_HOST", "The host removed you from this game.")
}
