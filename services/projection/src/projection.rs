//! The worker: claims outbox rows, and commits read models, checkpoints and the claim together.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hexhall_proto::{Error, ErrorKind};
use hexhall_store::outbox::{self, Scope};
use hexhall_store::{Database, Log, Topic};
use hexhall_table::Table;
use hexhall_telemetry::trace;
use sqlx::{Connection, PgConnection};
use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_util::sync::CancellationToken;
use tracing::Span;
use uuid::Uuid;

use crate::{Batch, Change, ReadModel, checkpoints, fold, models};

/// How often a busy game is projected. A start or an end is projected at once.
const PACE: Duration = Duration::from_secs(1);
/// The pause in which further milestones gather.
const MILESTONE_PAUSE: Duration = Duration::from_millis(20);
const ROWS_PER_PASS: u16 = 16_384;
/// Games whose records are in memory at once.
pub(crate) const GAMES_PER_BATCH: usize = 128;
/// How long a game's table is kept for its next change, to save folding it again.
const KEEP: Duration = Duration::from_secs(300);

pub(crate) type Signals = Vec<(Topic, Uuid)>;

/// The projection service. Any number may run on one database.
pub struct Projection {
    pub(crate) database: Database,
    pub(crate) models: Vec<Arc<dyn ReadModel>>,
    recent: HashMap<Uuid, (Table, Instant)>,
}

impl Projection {
    /// Projects boards, hands, game lists and alarms, and then these further models, in order.
    pub fn new(database: Database, further: Vec<Arc<dyn ReadModel>>) -> Self {
        let models = models::own().into_iter().chain(further).collect();
        Self { database, models, recent: HashMap::new() }
    }

    /// Follows the log until shutdown.
    pub async fn run(mut self, shutdown: CancellationToken) {
        let mut milestones = self.database.signals().watch(Topic::Milestone, Uuid::nil());
        let mut pace = interval(PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let work = async {
            loop {
                let scope = tokio::select! {
                    biased;
                    _ = pace.tick() => Scope::All,
                    () = milestones.changed() => Scope::Milestones,
                };
                if let Err(error) = self.drain(scope).await {
                    tracing::warn!(%error, "a projection pass failed, and will be repeated");
                }
                sleep(MILESTONE_PAUSE).await;
            }
        };
        shutdown.run_until_cancelled(work).await;
    }

    pub(crate) async fn drain(&mut self, scope: Scope) -> Result<(), Error> {
        if scope == Scope::All {
            self.recent.retain(|_, (_, used)| used.elapsed() < KEEP);
            if outbox::is_empty(self.database.pool()).await? {
                return Ok(());
            }
        }
        while self.pass(scope).await? {}
        Ok(())
    }

    /// Returns whether more rows may be waiting.
    async fn pass(&mut self, scope: Scope) -> Result<bool, Error> {
        let mut transaction = self.database.pool().begin().await?;
        if !checkpoints::try_share(&mut transaction).await? {
            return Ok(false);
        }
        let claim = outbox::claim(&mut transaction, scope, ROWS_PER_PASS).await?;
        if claim.games.is_empty() {
            return Ok(false);
        }
        let _until_the_commit: Vec<Span> = claim.traced.iter().map(|(game, appends)| span(*game, appends)).collect();
        let mut signals = Signals::new();
        for games in checkpoints::lock(&mut transaction, &claim.games).await?.chunks(GAMES_PER_BATCH) {
            let changes = self.read_changes(&mut transaction, games).await?;
            signals.extend(self.project(&mut transaction, &changes, false).await?);
            let live = changes.into_iter().map(|change| change.after).filter(|table| !table.is_over());
            self.recent.extend(live.map(|table| (table.id(), (table, Instant::now()))));
        }
        transaction.commit().await?;
        signals.into_iter().for_each(|(topic, id)| self.database.signals().send(topic, id));
        Ok(claim.more)
    }

    async fn read_changes(
        &mut self,
        transaction: &mut PgConnection,
        checkpoints: &[(Uuid, u32)],
    ) -> Result<Vec<Change>, Error> {
        // A table ahead of its checkpoint is left from a pass that rolled back.
        let mut take =
            |game, checkpoint| Some(self.recent.remove(&game)?.0).filter(|table| table.version() <= checkpoint);
        let known: Vec<Option<Table>> = checkpoints.iter().map(|&(game, checkpoint)| take(game, checkpoint)).collect();
        let cursors =
            checkpoints.iter().zip(&known).map(|(&(game, _), table)| (game, table.as_ref().map_or(0, Table::version)));
        let entries = Log::read_many(&mut *transaction, &cursors.collect::<Vec<_>>()).await?;

        let mut changes = Vec::new();
        for (&(game, checkpoint), known) in checkpoints.iter().zip(known) {
            match (fold::entries_of(&entries, game), known) {
                ([], Some(table)) => drop(self.recent.insert(game, (table, Instant::now()))),
                (entries, known) => match fold::change(known, entries, checkpoint) {
                    Ok(change) => changes.extend(change),
                    Err(failure) => checkpoints::set_aside(transaction, game, &failure).await?,
                },
            }
            tokio::task::consume_budget().await;
        }
        Ok(changes)
    }

    /// Gives changes to every model. Games that a model cannot take are set aside.
    pub(crate) async fn project(
        &self,
        transaction: &mut PgConnection,
        changes: &[Change],
        rebuilding: bool,
    ) -> Result<Signals, Error> {
        let is_final = |error: &Error| error.kind() != ErrorKind::Unavailable;
        if changes.is_empty() {
            return Ok(Signals::new());
        }
        match self.try_project(transaction, changes, rebuilding).await {
            Err(error) if is_final(&error) => {}
            outcome => return outcome,
        }
        let mut signals = Signals::new();
        for change in changes {
            match self.try_project(transaction, std::slice::from_ref(change), rebuilding).await {
                Err(error) if is_final(&error) => {
                    checkpoints::set_aside(transaction, change.after.id(), error.message()).await?
                }
                outcome => signals.extend(outcome?),
            }
        }
        Ok(signals)
    }

    async fn try_project(
        &self,
        transaction: &mut PgConnection,
        changes: &[Change],
        rebuilding: bool,
    ) -> Result<Signals, Error> {
        let mut savepoint = transaction.begin().await?;
        let mut batch = Batch { connection: &mut savepoint, changes, rebuilding, signals: Signals::new() };
        for model in &self.models {
            model.project(&mut batch).await?;
        }
        let signals = batch.signals;
        checkpoints::advance(&mut savepoint, changes.iter().map(|change| (change.after.id(), change.after.version())))
            .await?;
        savepoint.commit().await?;
        Ok(signals)
    }
}

fn span(game: Uuid, appends: &[String]) -> Span {
    let span = tracing::info_span!(parent: None, "project", %game, otel.kind = "consumer");
    trace::follow(&span, appends);
    span
}
