//! The worker: claims outbox rows, and commits read models, checkpoints and the claim together.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::FutureExt;
use futures::future::select_all;
use hexhall_proto::{Error, ErrorKind};
use hexhall_store::outbox::{self, Scope};
use hexhall_store::{Database, Lane, Lanes, Topic, Watch};
use hexhall_table::Table;
use hexhall_telemetry::trace;
use sqlx::{Connection, PgConnection};
use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_util::sync::CancellationToken;
use tracing::Span;
use uuid::Uuid;

use crate::projected::Projected;
use crate::reading::{self, Reading};
use crate::{Batch, Change, ReadModel, checkpoints, models};

/// How often a busy game is projected. A start or an end is projected at once.
const PACE: Duration = Duration::from_secs(1);
/// The pause in which further milestones gather.
const MILESTONE_PAUSE: Duration = Duration::from_millis(20);
const ROWS_PER_PASS: u16 = 16_384;
/// Games that are read and projected together.
pub(crate) const GAMES_PER_BATCH: usize = 128;
/// While the projection keeps up, it takes fewer at once and rests in between. Or moves would wait
/// for a core whenever a pass runs.
pub(crate) const GAMES_PER_GENTLE_BATCH: usize = 32;
const MOST_GENTLE_GAMES: usize = 1024;
const LONGEST_REST: Duration = Duration::from_millis(15);
const LOOK_FOR_FROZEN_EVERY: Duration = Duration::from_secs(5);

pub(crate) type Signals = Vec<(Topic, Uuid)>;

/// The projection service. Any number may run on one database.
pub struct Projection {
    pub(crate) database: Database,
    pub(crate) models: Vec<Arc<dyn ReadModel>>,
    projected: Projected,
}

impl Projection {
    /// Projects boards, hands, game lists and alarms, and then these further models, in order.
    pub fn new(database: Database, further: Vec<Arc<dyn ReadModel>>) -> Self {
        let models = models::own().into_iter().chain(further).collect();
        Self { database, models, projected: Projected::default() }
    }

    /// Names a cache of tables in the same process, so that a game need not be in memory twice.
    pub fn sharing(mut self, cached: impl Fn(Uuid) -> Option<Arc<Table>> + Send + Sync + 'static) -> Self {
        self.projected.share_with(Box::new(cached));
        self
    }

    /// Follows the log until shutdown.
    pub async fn run(mut self, shutdown: CancellationToken) {
        let watch = |&lane| (lane, self.database.signals().watch(Topic::Milestone, Lanes::signal_id(lane)));
        let mut milestones: Vec<(Lane, Watch)> = self.database.lanes().all().iter().map(watch).collect();
        let mut pace = interval(PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let database = self.database.clone();
        let mut has_outdated = true;
        let work = async {
            loop {
                let (scope, lanes) = tokio::select! {
                    biased;
                    _ = pace.tick() => (Scope::All, database.lanes().all().to_vec()),
                    lanes = signalled(&mut milestones) => (Scope::Milestones, lanes),
                };
                if scope == Scope::All {
                    self.projected.evict_idle();
                }
                if let Err(error) = self.drain(lanes, scope).await {
                    tracing::warn!(%error, "a projection pass failed, and will be repeated");
                }
                if has_outdated && scope == Scope::All {
                    let more = self.refresh().await;
                    has_outdated =
                        more.inspect_err(|error| tracing::warn!(%error, "cannot refresh views")).unwrap_or(true);
                }
                sleep(MILESTONE_PAUSE).await;
            }
        };
        shutdown.run_until_cancelled(async { tokio::join!(work, end_frozen_passes(&database)) }).await;
    }

    /// Takes the lanes in turn, so that neither a backlog nor a fault in one holds up the others.
    pub(crate) async fn drain(&mut self, lanes: Vec<Lane>, scope: Scope) -> Result<(), Error> {
        let (mut due, mut outcome) = (VecDeque::from(lanes), Ok(()));
        while let Some(lane) = due.pop_front() {
            match self.pass(lane, scope).await {
                Ok(more) => due.extend(more.then_some(lane)),
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }

    /// Returns whether more rows may be waiting.
    async fn pass(&mut self, lane: Lane, scope: Scope) -> Result<bool, Error> {
        if self.database.lanes().is_down(lane) {
            return Ok(false);
        }
        let mut transaction = self.database.pool().begin().await?;
        if !checkpoints::try_share(&mut transaction).await? {
            return Ok(false);
        }
        let claim = outbox::claim_in(&mut transaction, lane, scope, ROWS_PER_PASS).await?;
        if claim.games.is_empty() {
            return Ok(false);
        }
        let _until_the_commit: Vec<Span> = claim.traced.iter().map(|(game, appends)| span(*game, appends)).collect();
        let mut signals = Signals::new();
        let checkpoints = checkpoints::lock(&mut transaction, &claim.games).await?;
        let keeps_up = !claim.more && claim.games.len() <= MOST_GENTLE_GAMES;
        let mut rest = None;
        for games in checkpoints.chunks(if keeps_up { GAMES_PER_GENTLE_BATCH } else { GAMES_PER_BATCH }) {
            if let Some(rest) = rest {
                sleep(rest).await;
            }
            let began = Instant::now();
            let mut games: Vec<Reading> =
                games.iter().map(|&(game, checkpoint)| self.resume(game, checkpoint)).collect();
            signals.extend(self.catch_up(&mut transaction, &mut games, false).await?);
            games.into_iter().filter_map(|game| game.table).for_each(|table| self.projected.keep(table));
            rest = keeps_up.then(|| LONGEST_REST.min(2 * began.elapsed()));
        }
        transaction.commit().await?;
        signals.into_iter().for_each(|(topic, id)| self.database.signals().send(topic, id));
        Ok(claim.more)
    }

    fn resume(&mut self, game: Uuid, checkpoint: u32) -> Reading {
        // A table ahead of its checkpoint is left from a pass that rolled back.
        let known = self.projected.take(game).filter(|table| table.version() <= checkpoint);
        Reading::new(game, known, checkpoint, u32::MAX)
    }

    /// Projects these games as far as they are to be read.
    pub(crate) async fn catch_up(
        &self,
        transaction: &mut PgConnection,
        games: &mut [Reading],
        rebuilding: bool,
    ) -> Result<Signals, Error> {
        let mut signals = Signals::new();
        while !games.iter().all(Reading::is_done) {
            let changes = reading::next_changes(transaction, games).await?;
            let failed = self.project(transaction, &changes, rebuilding, &mut signals).await?;
            games.iter_mut().filter(|reading| failed.contains(&reading.game)).for_each(Reading::give_up);
        }
        Ok(signals)
    }

    /// Gives changes to every model. Returns the games that a model could not take, and sets them aside.
    async fn project(
        &self,
        transaction: &mut PgConnection,
        changes: &[Change],
        rebuilding: bool,
        signals: &mut Signals,
    ) -> Result<Vec<Uuid>, Error> {
        let is_final = |error: &Error| error.kind() != ErrorKind::Unavailable;
        let mut failed = Vec::new();
        if changes.is_empty() {
            return Ok(failed);
        }
        match self.try_project(transaction, changes, rebuilding).await {
            Err(error) if is_final(&error) => {}
            outcome => {
                signals.extend(outcome?);
                return Ok(failed);
            }
        }
        for change in changes {
            match self.try_project(transaction, std::slice::from_ref(change), rebuilding).await {
                Err(error) if is_final(&error) => {
                    checkpoints::set_aside(transaction, change.after.id(), error.message()).await?;
                    failed.push(change.after.id());
                }
                outcome => signals.extend(outcome?),
            }
        }
        Ok(failed)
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

/// Waits for a milestone, and gives every lane that has had one. Safe to cancel.
async fn signalled(watches: &mut [(Lane, Watch)]) -> Vec<Lane> {
    let changes = watches.iter_mut().map(|(lane, watch)| Box::pin(watch.changed().map(|()| *lane)));
    let (first, _, others) = select_all(changes).await;
    std::iter::once(first).chain(others.into_iter().filter_map(FutureExt::now_or_never)).collect()
}

async fn end_frozen_passes(database: &Database) {
    loop {
        sleep(LOOK_FOR_FROZEN_EVERY).await;
        match checkpoints::end_frozen_workers(database.pool(), database.timeout()).await {
            Ok(0) => {}
            Ok(passes) => tracing::warn!(passes, "ended the projection pass of a node that has stopped answering"),
            Err(error) => tracing::debug!(%error, "cannot look for frozen projection passes"),
        }
    }
}

fn span(game: Uuid, appends: &[String]) -> Span {
    let span = tracing::info_span!(parent: None, "project", %game, otel.kind = "consumer");
    trace::follow(&span, appends);
    span
}
