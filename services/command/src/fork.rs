//! Sandboxes that go on from a version of an ended game.

use std::sync::Arc;
use std::time::Instant;

use hexhall_proto::Error;
use hexhall_proto::v1::{CreateCommand, Event};
use hexhall_table::{Command, Seed, Table, taken_back};
use uuid::Uuid;

use crate::Commands;
use crate::settle::{detach, fresh_seed};

/// A fork's first record holds them all, and is in memory whole.
const MOST_EVENTS: usize = 250_000;

impl Commands {
    /// Creates a sandbox that continues an ended game from one of its versions.
    pub async fn fork(&self, game: Uuid, host: Uuid, parent: &Table, version: i32) -> Result<Arc<Table>, Error> {
        if !parent.is_over() {
            return Err(Error::refused("GAME_NOT_OVER", "A game can be forked once it has ended."));
        }
        let (this, parent, turn) = (self.clone(), parent.id(), self.0.forks.enter_or_refuse(host).await?);
        detach(game, async move {
            let started = Instant::now();
            let (command, past) = this.past_of(parent, host, version).await?;
            let (seed, order) = (fresh_seed()?, this.order(Some(host), Command::Create(command)));
            let decided = tokio::task::spawn_blocking(move || Table::create(game, Seed::new(seed), &order, &past));
            let stored = this.store_first(decided.await.map_err(Error::internal)??, seed, Some(host)).await;
            // The database and the projection have as much work with it again.
            turn.rest(started.elapsed());
            stored
        })
        .await
    }

    async fn past_of(&self, parent: Uuid, host: Uuid, version: i32) -> Result<(CreateCommand, Vec<Event>), Error> {
        let (mut history, mut events) = (self.tables().history(parent), Vec::new());
        // Where each version's events begin.
        let mut starts = Vec::new();
        while i64::from(history.version()) < i64::from(version)
            && let Some((_, record)) = history.next().await?
        {
            starts.push(events.len());
            match taken_back(&record).and_then(|version| starts.get(version.unsigned_abs().wrapping_sub(1) as usize)) {
                // Only the table's own events can have come since, and a fork passes over those.
                Some(&start) => events.truncate(start),
                None => events.extend(record.events),
            }
            if events.len() > MOST_EVENTS {
                let last = history.version() - 1;
                let message =
                    format!("A fork takes over at most {MOST_EVENTS} events. Choose version {last} or an earlier one.");
                return Err(Error::invalid("FORK_TOO_LONG", message).with_metadata("version", last));
            }
        }
        let command = history.table().and_then(|position| position.fork_command(host)).ok_or_else(|| {
            let message = format!(
                "The game was not being played at version {version}. Choose one from its start until before its end."
            );
            Error::invalid("NO_SUCH_VERSION", message)
        })?;
        Ok((command, events))
    }
}
