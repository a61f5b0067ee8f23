//! Who may see which game.

use std::sync::Arc;

use hexhall_command::Tables;
use hexhall_identity::{Caller, Scope};
use hexhall_lobby::Host;
use hexhall_proto::{
    Error,
    v1::{Terms, TokenScope},
};
use hexhall_table::{Audience, Table};
use uuid::Uuid;

use super::{Games, fields};

pub(super) fn player_id(caller: &Caller) -> Option<Uuid> {
    caller.player().map(|player| player.id)
}

/// Whether the caller's token lacks a scope. A session's or a key's never does.
pub(super) fn lacks(caller: &Caller, scope: TokenScope) -> bool {
    caller.player().is_some_and(|player| !player.allows(scope))
}

/// The caller, as far as they may see a running game as its player. A token that may only read is a spectator.
pub(super) fn live_reader(caller: &Caller) -> Option<Uuid> {
    player_id(caller).filter(|_| !lacks(caller, TokenScope::Play))
}

/// Whether a request for open hands is granted on the ground that they come behind the game's delay.
pub(super) fn opens_late(table: &Table, caller: &Caller, open_hands: bool) -> bool {
    open_hands && table.terms().open_hands() && table.delay_for(live_reader(caller)).is_some()
}

/// Whether the caller is the game's own app, with a key for its games.
pub(super) fn is_own_app(terms: &Terms, caller: &Caller) -> bool {
    caller.require_app(Scope::Games).is_ok_and(|app| terms.app_id.parse() == Ok(app))
}

/// The caller as a host, with the id of that player or app.
pub(crate) fn host(caller: &Caller) -> Result<(Host, Uuid), Error> {
    match caller {
        Caller::App(_) => caller.require_app(Scope::Games).map(|app| (Host::App(app), app)),
        _ => caller.require_player().map(|player| (Host::Player(*player), player.id)),
    }
}

/// A private game is for its members, its app, the operator and whoever has its invite code and
/// was not removed from it. To a stranger it does not exist.
pub(super) fn check(table: &Table, caller: &Caller, invite_code: &str) -> Result<(), Error> {
    let privileged = || match caller {
        Caller::App(key) => table.app() == Some(key.app) && (key.allows(Scope::Games) || key.allows(Scope::Moderation)),
        Caller::Operator(_) => true,
        _ => false,
    };
    if !table.terms().private
        || privileged()
        || table.is_visible_to(player_id(caller), &fields::invite_code(invite_code))?
    {
        return Ok(());
    }
    Err(Tables::not_found(table.id()))
}

/// Whose eyes a reader has, for a table that is [`visible`](Games::visible) to them.
pub(super) fn audience(table: &Table, caller: &Caller, seat: Option<i32>, open_hands: bool) -> Result<Audience, Error> {
    if opens_late(table, caller, open_hands) {
        return Ok(Audience::OpenHands);
    }
    table.audience(if table.is_over() { player_id(caller) } else { live_reader(caller) }, seat, open_hands)
}

impl Games {
    /// The latest version of a game that the caller may see: its log's head, unless they watch
    /// behind a delay. Nothing in it is hidden yet.
    pub(crate) async fn visible(&self, caller: &Caller, game: Uuid, invite_code: &str) -> Result<Arc<Table>, Error> {
        let table = self.tables().latest(game).await?;
        check(&table, caller, invite_code)?;
        self.behind_delay(table, caller).await
    }

    /// The game that a command names, as of its log's head, for a caller who has no invite code.
    pub(super) async fn named(&self, caller: &Caller, id: &str) -> Result<Arc<Table>, Error> {
        let table = self.tables().latest(fields::game_id(id)?).await?;
        check(&table, caller, "").map(|()| table)
    }
}
