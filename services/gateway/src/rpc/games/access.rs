//! Who may see which game.

use std::sync::Arc;

use hexhall_command::Tables;
use hexhall_identity::{Caller, Scope};
use hexhall_lobby::Host;
use hexhall_proto::{Error, v1::TokenScope};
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

/// Whose eyes a reader has. A token that may only read is a spectator until the game has ended.
pub(super) fn audience(table: &Table, caller: &Caller, seat: Option<i32>, open_hands: bool) -> Result<Audience, Error> {
    let reader = player_id(caller).filter(|_| table.is_over() || !lacks(caller, TokenScope::Play));
    table.audience(reader, seat, open_hands)
}

/// The caller as a host, with the id of that player or app.
pub(super) fn host(caller: &Caller) -> Result<(Host, Uuid), Error> {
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

impl Games {
    /// A game as of its log's head, if the caller may see it. Nothing in it is hidden yet.
    pub(crate) async fn visible(&self, caller: &Caller, game: Uuid, invite_code: &str) -> Result<Arc<Table>, Error> {
        let table = self.tables().latest(game).await?;
        check(&table, caller, invite_code).map(|()| table)
    }

    /// The game that a request names, for a caller who has no invite code.
    pub(super) async fn named(&self, caller: &Caller, id: &str) -> Result<Arc<Table>, Error> {
        self.visible(caller, fields::game_id(id)?, "").await
    }
}
