//! What a game's host can do.

use std::sync::Arc;

use hexhall_identity::Player;
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, AbortCause};
use hexhall_table::{Command, Table};
use uuid::Uuid;

use crate::seating::{bot, optional_bot};
use crate::{Lobby, Result};

/// Who creates a game, or acts as its host.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Host {
    /// A player.
    Player(Player),
    /// The app with this id. It assigns every seat, and the server acts for it in the log.
    App(Uuid),
}

impl Host {
    pub(crate) fn player(self) -> Option<Uuid> {
        match self {
            Self::Player(player) => Some(player.id),
            Self::App(_) => None,
        }
    }

    pub(crate) fn app(self) -> Option<Uuid> {
        match self {
            Self::Player(player) => player.app,
            Self::App(app) => Some(app),
        }
    }
}

impl Lobby {
    /// Gives an open seat to a bot.
    pub async fn add_bot(&self, host: Host, table: &Table, request: &pb::AddBotRequest) -> Result<Arc<Table>> {
        let add = pb::AddBotCommand { bot: bot(&request.bot)?, color: request.color.clone(), seat: request.seat };
        self.as_host(host, table, Command::AddBot(add), &request.request_id).await
    }

    /// Removes a bot or a player before the start.
    pub async fn clear_seat(&self, host: Host, table: &Table, request: &pb::ClearSeatRequest) -> Result<Arc<Table>> {
        self.as_host(host, table, Command::ClearSeat(pb::ClearSeatCommand { seat: request.seat }), "").await
    }

    /// Gives a private game a new invite code before the start.
    pub async fn change_invite_code(&self, host: Host, table: &Table, request_id: &str) -> Result<Arc<Table>> {
        self.as_host(host, table, Command::ChangeInviteCode(pb::ChangeInviteCodeCommand {}), request_id).await
    }

    /// Starts a game without waiting for its open seats.
    pub async fn start(&self, host: Host, table: &Table, request: &pb::StartGameRequest) -> Result<Arc<Table>> {
        let start = pb::StartCommand { fill_with: optional_bot(&request.fill_with)? };
        self.as_host(host, table, Command::Start(start), "").await
    }

    /// Calls off a sandbox, or a game that only bots play.
    pub async fn stop(&self, host: Host, table: &Table) -> Result<Arc<Table>> {
        self.as_host(host, table, Command::Abort(pb::AbortCommand { cause: AbortCause::Stopped.into() }), "").await
    }

    /// Pauses a game whose seats an app has assigned, lets it go on, or adds time to it.
    pub async fn intervene(&self, host: Host, table: &Table, command: Command, request_id: &str) -> Result<()> {
        if host.player().is_some() {
            return Err(Error::denied("NOT_HOST", "Only the app that created a game can pause it or add time."));
        }
        self.as_host(host, table, command, request_id).await.map(drop)
    }

    /// The table knows whether a player is its host, but cannot tell one app from another.
    async fn as_host(&self, host: Host, table: &Table, command: Command, request_id: &str) -> Result<Arc<Table>> {
        if matches!(host, Host::App(app) if table.app() != Some(app) || table.is_competitive()) {
            return Err(Error::denied("NOT_HOST", "An app hosts only the games that it created."));
        }
        self.commands.submit(table.id(), host.player(), command, request_id).await
    }
}
