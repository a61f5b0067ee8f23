//! Decide, append, and only then answer.

use std::sync::Arc;
use std::time::Duration;

use hexhall_proto::Error;
use hexhall_proto::v1::GameStatus;
use hexhall_store::{Append, Appended, Entry};
use hexhall_table::{Command, Decided, Link, Order, Table};
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::timeout;
use tracing::Instrument;
use uuid::Uuid;

use crate::Commands;
use crate::intent::Intent;
use crate::slot::Slot;

/// How often one command may lose the race to other nodes before its caller is asked to retry.
const MAX_ATTEMPTS: usize = 32;
const MAX_COMMAND_ID_BYTES: usize = 128;
/// How long a call waits for the calls before it.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

impl Commands {
    /// Stores a game's first record. If the id is taken, gives that game as it is now.
    pub(crate) async fn store_first(
        &self,
        decided: Decided,
        seed: [u8; 32],
        host: Option<Uuid>,
    ) -> Result<Arc<Table>, Error> {
        let slot = self.tables().slot(decided.table.id());
        let mut append = to_append(&decided, Link::default(), host);
        append.entry.seed = Some(seed);
        match self.append(&slot, append, decided.table).await? {
            Some(table) => Ok(table),
            None => self.tables().refresh(&slot).await,
        }
    }

    pub(crate) async fn execute(&self, game: Uuid, intent: Intent, command_id: String) -> Result<Arc<Table>, Error> {
        if command_id.len() > MAX_COMMAND_ID_BYTES {
            let message = format!("A commandId or requestId may have at most {MAX_COMMAND_ID_BYTES} bytes.");
            return Err(Error::invalid("INVALID_FIELD", message));
        }
        let this = self.clone();
        detach(game, async move {
            let slot = this.tables().slot(game);
            let _admitted = slot.admission.try_acquire().map_err(|_| busy())?;
            let _alone = wait_for(&slot.deciding).await?;
            this.decide_until_settled(&slot, &intent, Some(command_id.as_str()).filter(|id| !id.is_empty())).await
        })
        .await
    }

    /// The rare steps are boxed, so that the future which every move copies stays small.
    async fn decide_until_settled(
        &self,
        slot: &Slot,
        intent: &Intent,
        command_id: Option<&str>,
    ) -> Result<Arc<Table>, Error> {
        for _ in 0..MAX_ATTEMPTS {
            let table = match slot.table() {
                Some(table) => table,
                None => Box::pin(self.tables().refresh(slot)).await?,
            };
            let downtime = self.0.uptime.downtime_of(&table).await?;
            let decision = intent.command(&table).and_then(|command| {
                // An outage may have come to light while the duty waited.
                if matches!(intent, Intent::Duty { .. }) && !self.is_due(&table, &downtime) {
                    return Err(busy());
                }
                let mut order = self.order(intent.actor(), command);
                order.downtime = downtime.length;
                table.decide(&order)
            });
            // What to answer if the table turns out to have been the log's head.
            let answer = match decision {
                Ok(Some(decided)) => {
                    let mut append = to_append(&decided, table.link(), intent.actor());
                    append.command_id = command_id.map(str::to_owned);
                    match self.append(slot, append, decided.table).await? {
                        Some(next) => return Ok(next),
                        None => None,
                    }
                }
                Ok(None) => Some(Ok(table.clone())),
                Err(refusal) => Some(Err(refusal)),
            };

            let head = Box::pin(self.tables().refresh(slot)).await?;
            if let Some(command_id) = command_id
                && let Some(original) = Box::pin(self.find_original(slot.game, intent, command_id)).await?
            {
                return Ok(original);
            }
            if let Some(answer) = answer.filter(|_| head.link() == table.link()) {
                return answer;
            }
        }
        Err(busy())
    }

    /// Stores a record and tells everyone. Gives nothing if the log refused it.
    async fn append(&self, slot: &Slot, append: Append, next: Table) -> Result<Option<Arc<Table>>, Error> {
        let previous = append.previous_link;
        match self.tables().database().log().append(append).await {
            Ok(Appended::Stored) => {
                let next = Arc::new(next);
                self.tables().advance(slot, previous, &next);
                self.schedule(&next);
                Ok(Some(next))
            }
            Ok(Appended::Conflict) => Ok(None),
            Err(error) => {
                // It may have been stored, and then feeds and bots are waiting for it.
                self.look_again_soon(slot.game);
                Err(error.into())
            }
        }
    }

    /// The game as the actor's earlier command with this id left it, if there was one.
    async fn find_original(&self, game: Uuid, intent: &Intent, command_id: &str) -> Result<Option<Arc<Table>>, Error> {
        let actor = intent.actor().unwrap_or_default();
        let Some(version) = self.tables().database().log().find_command(game, actor, command_id).await? else {
            return Ok(None);
        };
        let mut history = self.tables().history_at(game, version - 1).await?;
        match history.next().await? {
            Some((table, record)) if intent.is_repeat_of(&record) => Ok(Some(table)),
            _ => {
                let message =
                    format!("This id was used for another command, at version {version}. Give each command its own.");
                Err(Error::invalid("COMMAND_ID_REUSED", message))
            }
        }
    }

    pub(crate) fn order(&self, actor: Option<Uuid>, command: Command) -> Order {
        let mut order = Order::by_server(command, self.tables().database().now());
        order.actor = actor;
        order
    }
}

pub(crate) fn fresh_seed() -> Result<[u8; 32], Error> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(Error::internal)?;
    Ok(seed)
}

pub(crate) fn to_append(decided: &Decided, previous_link: Link, actor: Option<Uuid>) -> Append {
    let Decided { table, record, body, .. } = decided;
    let ordinary_move = matches!(record.command, Some(Command::Move(_))) && table.status() == GameStatus::Playing;
    let mut append = Append::new(Entry::new(table.id(), table.version(), body.clone(), table.link()), previous_link);
    append.actor = actor.unwrap_or_default();
    append.milestone = !ordinary_move;
    append
}

/// Runs work to its end even if the caller hangs up: what is stored must also be announced.
pub(crate) fn detach<T: Send + 'static>(
    game: Uuid,
    work: impl Future<Output = Result<T, Error>> + Send + 'static,
) -> impl Future<Output = Result<T, Error>> {
    let task = tokio::spawn(work.instrument(tracing::info_span!("command", %game)));
    async { task.await.map_err(Error::internal)? }
}

/// Each call before may run into the database's deadline, and those waits must not add up.
pub(crate) async fn wait_for(mutex: &Mutex<()>) -> Result<MutexGuard<'_, ()>, Error> {
    timeout(LONGEST_WAIT, mutex.lock()).await.map_err(|_| busy())
}

fn busy() -> Error {
    Error::unavailable("GAME_BUSY", "Too many commands are waiting for this game. Send the same request again.")
        .with_retry_after(Duration::from_secs(1))
}
