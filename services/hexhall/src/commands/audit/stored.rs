//! `hexhall audit`.

use std::num::NonZero;
use std::thread;

use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use hexhall_audit::{Note, Verdict};
use hexhall_store::{Database, Entry, Log, StoreError};
use hexhall_table::Seed;
use indicatif::{ProgressBar, ProgressStyle};
use uuid::Uuid;

use super::terminal::{counted, say};
use crate::database::DatabaseArgs;

/// How many games' ids are read at once.
const PAGE: u32 = 10_000;

#[derive(Default)]
struct Totals {
    games: u64,
    records: u64,
    failed: u64,
    /// Games with moves that today's rules cannot judge.
    older: u64,
}

pub(super) async fn run(database: &DatabaseArgs) -> anyhow::Result<()> {
    let opened = database.open().await?;
    let totals = audit(&opened.database).await;
    opened.close().await;

    let Totals { games, records, failed, older } = totals.context("the audit could not finish")?;
    say(format_args!("Verified {} with {}.", counted(games - failed, "game"), counted(records, "record")));
    if older > 0 {
        let games = counted(older, "game");
        say(format_args!("Note: in {games}, moves made under older rules passed every check but that of legality."));
    }
    ensure!(failed == 0, "verification failed for {failed} of {}", counted(games, "game"));
    Ok(())
}

async fn audit(database: &Database) -> anyhow::Result<Totals> {
    let games = all_games(database).await?;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let bar = ProgressBar::new(games.len() as u64).with_style(style);
    let threads = thread::available_parallelism().map_or(1, NonZero::get);

    let mut totals = Totals::default();
    let mut checks = stream::iter(games).map(|game| check(database, game)).buffer_unordered(threads);
    while let Some((game, outcome)) = checks.try_next().await? {
        totals.games += 1;
        match outcome {
            Ok(verdict) => {
                let unjudged = |note: &Note| matches!(note, Note::OlderRules { unjudged, .. } if !unjudged.is_empty());
                totals.records += u64::from(verdict.records);
                totals.older += u64::from(verdict.notes.iter().any(unjudged));
            }
            Err(why) => {
                totals.failed += 1;
                bar.suspend(|| say(format_args!("FAILED game {game}: {why}")));
            }
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(totals)
}

async fn all_games(database: &Database) -> Result<Vec<Uuid>, StoreError> {
    let mut games: Vec<Uuid> = Vec::new();
    loop {
        let page = Log::games(database.pool(), games.last().copied().unwrap_or_default(), PAGE).await?;
        if page.is_empty() {
            return Ok(games);
        }
        games.extend(page);
    }
}

/// A fault in one game is that game's outcome. Only a database that does not answer stops the audit.
async fn check(database: &Database, game: Uuid) -> anyhow::Result<(Uuid, Result<Verdict, String>)> {
    let outcome = match database.log().read(game, 0).await {
        Ok(log) => tokio::task::spawn_blocking(move || verify(&log)).await?,
        Err(unreadable) if database.ping().await.is_ok() => Err(unreadable.to_string()),
        Err(error) => return Err(error.into()),
    };
    Ok((game, outcome))
}

fn verify(log: &[Entry]) -> Result<Verdict, String> {
    let seed = log.first().and_then(|first| first.seed).ok_or("record 1: it is missing, or has no seed")?;
    let log = log.iter().map(|entry| (entry.body.as_slice(), entry.link));
    hexhall_audit::verify_log(Seed::new(seed), log).map_err(|failure| failure.to_string())
}
