//! Keeps each player under the caps, exactly: a hold is taken first, and then the seat.
//!
//! Nothing tells the lobby that a game has ended. Holds are dropped when their player next wants
//! one: by what the read models say, and before any refusal by what the log says.

use std::convert::Infallible;
use std::sync::Arc;

use hexhall_proto::v1::Controller;
use hexhall_proto::{Error, ErrorKind};
use hexhall_table::Table;
use tokio::time::sleep;
use tracing::Instrument;
use uuid::Uuid;

use crate::holds::{Attempt, Doubtful, LEASE, Sort};
use crate::{Lobby, Result};

/// How much one player may have going at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caps {
    /// The waiting and running games that they host or have joined, and have not left.
    pub live_games: u64,
    /// Their sandboxes and forks that have not ended.
    pub sandboxes: u64,
}

impl Default for Caps {
    fn default() -> Self {
        Self { live_games: 200, sandboxes: 200 }
    }
}

impl Caps {
    fn on(self, sort: Sort) -> i64 {
        let cap = match sort {
            Sort::Game => self.live_games,
            Sort::Sandbox => self.sandboxes,
        };
        cap.try_into().unwrap_or(i64::MAX)
    }

    fn reached(self, sort: Sort, player: Uuid) -> Error {
        let (reason, advice) = match sort {
            Sort::Game => ("TOO_MANY_GAMES", "games waiting or running. Finish, leave, resign or stop one first."),
            Sort::Sandbox => ("TOO_MANY_SANDBOXES", "sandboxes and forks open. Put one away first, by stopping it."),
        };
        let message = format!("A player may have {} {advice}", self.on(sort));
        Error::exhausted(reason, message).with_metadata("playerId", player)
    }
}

impl Lobby {
    /// Checks that a player could enter one more game now. It keeps no room for them.
    pub async fn check_room(&self, player: Uuid) -> Result<()> {
        let _counting = self.counting.lock(player).await;
        let cap = self.caps.on(Sort::Game);
        if self.holds.has_room(player, cap).await? {
            return Ok(());
        }
        self.review(player, Sort::Game).await?;
        if self.holds.has_room(player, cap).await? { Ok(()) } else { Err(self.caps.reached(Sort::Game, player)) }
    }

    /// Runs `seat`, which brings these players into a game, if each of them has room for it.
    pub(crate) async fn admit(
        &self,
        players: Vec<Uuid>,
        game: Uuid,
        sort: Sort,
        seat: impl Future<Output = Result<Arc<Table>>> + Send + 'static,
    ) -> Result<Arc<Table>> {
        let Some(&first) = players.iter().min() else {
            return seat.await;
        };
        let counting = self.counting.lock(first).await;
        let (this, attempt) = (self.clone(), Attempt { id: Uuid::new_v4(), game, sort, players });
        let work = async move {
            this.hold(&attempt).await?;
            drop(counting);
            let outcome = tokio::select! {
                outcome = seat => outcome,
                never = this.keep_holding(&attempt) => match never {},
            };
            if let Err(error) = this.conclude(&attempt, &outcome).await {
                tracing::warn!(%error, %game, "could not settle holds, which stay until their lease ends");
            }
            outcome
        };
        // A caller who hangs up must not leave holds behind.
        tokio::spawn(work.in_current_span()).await.map_err(Error::internal)?
    }

    async fn hold(&self, attempt: &Attempt) -> Result<()> {
        let mut reviewed = Vec::new();
        while let Some(full) = self.holds.take(attempt, self.caps.on(attempt.sort)).await? {
            if reviewed.contains(&full) {
                return Err(self.caps.reached(attempt.sort, full));
            }
            self.review(full, attempt.sort).await?;
            reviewed.push(full);
        }
        Ok(())
    }

    async fn keep_holding(&self, attempt: &Attempt) -> Infallible {
        loop {
            sleep(LEASE / 4).await;
            if let Err(error) = self.holds.renew(attempt).await {
                tracing::warn!(%error, game = %attempt.game, "could not renew holds, and will try again");
            }
        }
    }

    async fn conclude(&self, attempt: &Attempt, outcome: &Result<Arc<Table>>) -> Result<()> {
        match outcome {
            Ok(table) => self.settle(attempt, Some(table)).await,
            // The record may yet be stored. Once the lease has ended, the log will tell.
            Err(error) if matches!(error.kind(), ErrorKind::Unavailable | ErrorKind::Internal) => Ok(()),
            Err(_) => self.settle(attempt, None).await,
        }
    }

    async fn settle(&self, attempt: &Attempt, table: Option<&Table>) -> Result<()> {
        let is_seated = |player: &Uuid| table.is_some_and(|table| counts(table, attempt.sort, *player));
        let seated: Vec<Uuid> = attempt.players.iter().copied().filter(is_seated).collect();
        self.holds.settle(attempt, &seated, table.map_or(0, Table::version)).await
    }

    /// Drops those of a player's holds that the log does not bear out.
    async fn review(&self, player: Uuid, sort: Sort) -> Result<()> {
        for Doubtful { game, abandoned, head } in self.holds.doubtful(player, sort).await? {
            let table = match self.read_at_least(game, head).await {
                // A game that cannot be folded keeps its hold, and bars its players from no other.
                Err(error) if error.kind() == ErrorKind::Internal => continue,
                read => read?,
            };
            if let Some(id) = abandoned {
                self.settle(&Attempt { id, game, sort, players: vec![player] }, table.as_deref()).await?;
            } else if let Some(table) = table.filter(|table| !counts(table, sort, player)) {
                self.holds.release(player, game, table.version()).await?;
            }
        }
        Ok(())
    }

    /// A game at its log's `head` or later, if it has one.
    async fn read_at_least(&self, game: Uuid, head: Option<i32>) -> Result<Option<Arc<Table>>> {
        let tables = self.commands.tables();
        match (head, tables.cached(game)) {
            (None, _) => Ok(None),
            (Some(head), Some(table)) if table.version() >= head.cast_unsigned() => Ok(Some(table)),
            (Some(_), _) => tables.latest(game).await.map(Some),
        }
    }
}

/// Whether a game counts against one of a player's caps. A seat that is only reserved does not, or
/// others could use up their room.
fn counts(table: &Table, sort: Sort, player: Uuid) -> bool {
    let hosts = table.host() == Some(player);
    let is_in = match table.chairs().iter().find(|chair| chair.player() == Some(player)) {
        Some(chair) => !chair.has_left() && (hosts || chair.controller() != Controller::Reserved),
        None => hosts,
    };
    is_in && !table.is_over() && table.terms().sandbox == (sort == Sort::Sandbox)
}
