//! The store against a real Postgres.

#![allow(clippy::unwrap_used)]

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use hexhall_store::outbox::{self, Scope};
use hexhall_store::tail::{self, Cursor, Reach};
use hexhall_store::testing::{empty_database, fresh_database};
use hexhall_store::{
    Append, Appended, Database, DatabaseOptions, EmbeddedError, EmbeddedOptions, EmbeddedPostgres, Entry, Log, Topic,
};
use rustix::process::{Pid, Signal, kill_process};
use sqlx::Connection;
use tokio::task::JoinSet;
use uuid::Uuid;

async fn connect(url: &str) -> Database {
    Database::connect(url, &DatabaseOptions::default()).await.unwrap()
}

/// A record whose link is `link` repeated, built on the link `previous` repeated.
fn record(game: Uuid, version: u32, previous: u8, link: u8) -> Append {
    let mut append = Append::new(Entry::new(game, version, vec![link], [link; 32]), [previous; 32]);
    append.entry.seed = (version == 1).then_some([7; 32]);
    append.milestone = version == 1;
    append
}

#[tokio::test]
async fn the_log_takes_no_fork_gap_repeat_or_change() {
    let database = connect(&fresh_database().await).await;
    let (log, game) = (database.log(), Uuid::new_v4());
    let named = |version, previous, link| {
        let mut append = record(game, version, previous, link);
        append.command_id = Some("a\0b".into());
        append
    };
    assert_eq!(log.append(record(game, 1, 0, 1)).await.unwrap(), Appended::Stored);
    assert_eq!(log.append(named(2, 1, 2)).await.unwrap(), Appended::Stored);

    for refused in [record(game, 2, 1, 9), record(game, 3, 9, 3), record(game, 4, 2, 4), named(3, 2, 3)] {
        assert_eq!(log.append(refused).await.unwrap(), Appended::Conflict);
    }
    for change in ["UPDATE records SET body = ''", "DELETE FROM records", "TRUNCATE records"] {
        let error = sqlx::query(change).execute(database.pool()).await.unwrap_err();
        assert!(error.to_string().contains("append-only"), "{error}");
    }
    assert!(log.read(game, 0).await.unwrap() == [record(game, 1, 0, 1).entry, record(game, 2, 1, 2).entry]);
    assert_eq!(log.find_command(game, Uuid::nil(), "a\0b").await.unwrap(), Some(2));
}

#[tokio::test]
async fn a_tail_says_where_it_stopped_and_whether_the_log_still_has_its_cursor() {
    let database = connect(&fresh_database().await).await;
    let (log, game, large) = (database.log(), Uuid::new_v4(), Uuid::new_v4());
    for version in 1..=5 {
        log.append(record(game, version.into(), version - 1, version)).await.unwrap();
    }
    let mut first = record(large, 1, 0, 1);
    first.entry.body = vec![0; 100_000];
    log.append(first).await.unwrap();

    let at = |version, link| Cursor { game, version, link: [link; 32] };
    let read = async |cursors: &[Cursor], reach| -> Vec<String> {
        let describe = |tail: tail::Tail| {
            format!("{:?} {:?}", tail.entries.iter().map(|entry| entry.version).collect::<Vec<_>>(), tail.end)
        };
        log.tails(cursors, reach).await.unwrap().into_iter().map(describe).collect()
    };
    assert_eq!(
        read(&[at(3, 3), at(5, 5), at(3, 9), at(6, 6), Cursor::start(large)], Reach::Small(100)).await,
        ["[4, 5] Head", "[] Head", "[] Diverged", "[] Diverged", "[] Large"]
    );
    assert_eq!(read(&[Cursor::start(game), at(6, 6)], Reach::Small(2)).await, ["[1, 2, 3] Reach", "[] Reach"]);
    assert_eq!(read(&[Cursor::start(large)], Reach::OneLarge).await, ["[1] Reach"]);
}

#[tokio::test]
async fn a_database_that_is_not_utf8_is_refused() {
    let url = fresh_database().await;
    let create = sqlx::raw_sql("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0");
    create.execute(connect(&url).await.pool()).await.unwrap();
    let latin = format!("{url}&dbname=latin");
    let error = Database::connect(&latin, &DatabaseOptions::default()).await.err().unwrap().to_string();
    assert!(error.contains("LATIN1") && error.contains("UTF8"), "{error}");
}

#[tokio::test]
async fn of_two_nodes_racing_on_many_games_exactly_one_wins_each() {
    let url = fresh_database().await;
    let (first, second) = tokio::join!(connect(&url), connect(&url));
    let mut games: Vec<Uuid> = (0..200).map(|_| Uuid::new_v4()).collect();
    let mut appends = JoinSet::new();
    for node in [&first, &second, &first] {
        games.reverse();
        for &game in &games {
            let log = node.log().clone();
            appends.spawn(async move { log.append(record(game, 1, 0, 1)).await.unwrap() });
        }
    }
    let outcomes = appends.join_all().await;
    assert_eq!(outcomes.iter().filter(|&&outcome| outcome == Appended::Stored).count(), 200);

    games.sort();
    assert_eq!(Log::games(first.pool(), games[49], 100).await.unwrap(), games[50..150]);
    let mut transaction = first.pool().begin().await.unwrap();
    for (lane, games) in first.lanes().group(games, |&game| game) {
        assert_eq!(outbox::claim_in(&mut transaction, lane, Scope::Milestones, 1000).await.unwrap().games, games);
    }
    transaction.commit().await.unwrap();
    assert!(outbox::is_empty(first.pool()).await.unwrap());
}

#[tokio::test]
async fn following_the_outbox_reads_few_pages_however_large_its_backlog_has_been() {
    // Never distributed, since pages are counted where they are read.
    let database = connect(&empty_database().await).await;
    let mut connection = database.pool().acquire().await.unwrap().detach();
    let backlog = "BEGIN; INSERT INTO outbox (game_id, milestone)
                   SELECT gen_random_uuid(), false FROM generate_series(1, 100000); ROLLBACK";
    for statements in [backlog, "VACUUM ANALYZE outbox"] {
        sqlx::raw_sql(statements).execute(&mut connection).await.unwrap();
    }
    let game = Uuid::new_v4();
    for append in [record(game, 1, 0, 1), record(game, 2, 1, 2)] {
        database.log().append(append).await.unwrap();
    }

    let mut transaction = connection.begin().await.unwrap();
    let pages_read = || sqlx::query_scalar::<_, i64>("SELECT pg_stat_get_xact_blocks_fetched('outbox'::regclass)");
    let before = pages_read().fetch_one(&mut *transaction).await.unwrap();
    assert_eq!(outbox::backlog(&mut *transaction).await.unwrap().0, 2);
    for scope in [Scope::Milestones, Scope::All] {
        assert!(!outbox::is_empty(&mut *transaction).await.unwrap());
        assert_eq!(outbox::claim(&mut transaction, scope, 1000).await.unwrap().games, [game]);
    }
    assert!(outbox::is_empty(&mut *transaction).await.unwrap());
    let pages = pages_read().fetch_one(&mut *transaction).await.unwrap() - before;
    assert!((1..50).contains(&pages), "it read {pages} pages, and the table has about 700");
}

#[tokio::test]
async fn a_signal_reaches_another_node() {
    let url = fresh_database().await;
    let (sender, receiver) = (connect(&url).await, connect(&url).await);
    let id = Uuid::new_v4();
    let heard = async {
        while !receiver.signals().is_listening() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        let mut watch = receiver.signals().watch(Topic::Chat, id);
        sender.signals().send(Topic::Chat, id);
        watch.changed().await;
    };
    // Shorter than the watch's own poll.
    tokio::time::timeout(Duration::from_secs(50), heard).await.unwrap();
}

#[tokio::test]
async fn embedded_data_is_durable_exclusive_and_kept_under_a_private_long_path() {
    let parent = tempfile::tempdir().unwrap();
    std::fs::set_permissions(&parent, PermissionsExt::from_mode(0o700)).unwrap();
    let options = EmbeddedOptions::new(parent.path().join("a long name ".repeat(12)));
    let game = Uuid::new_v4();

    let postgres = EmbeddedPostgres::start(&options).await.unwrap();
    let database = connect(&postgres.url()).await;
    let fsync: String = sqlx::query_scalar("SHOW fsync").fetch_one(database.pool()).await.unwrap();
    assert_eq!(fsync, "on");
    database.log().append(record(game, 1, 0, 1)).await.unwrap();
    assert!(matches!(EmbeddedPostgres::start(&options).await, Err(EmbeddedError::InUse(_))));
    assert_eq!(EmbeddedPostgres::running_url(&options.data_dir), Some(postgres.url()));

    // As after a crash, nobody waits for the old Postgres.
    drop(postgres);
    let postgres = loop {
        // Another test's child may hold the lock between its fork and its exec.
        match EmbeddedPostgres::start(&options).await {
            Err(EmbeddedError::InUse(_)) => tokio::time::sleep(Duration::from_millis(10)).await,
            outcome => break outcome.unwrap(),
        }
    };
    assert_eq!(connect(&postgres.url()).await.log().head(game).await.unwrap(), 1);
    postgres.stop().await;
    assert_eq!(EmbeddedPostgres::running_url(&options.data_dir), None);
}

#[tokio::test]
async fn missing_binaries_are_reported_with_the_install_command() {
    let folder = tempfile::tempdir().unwrap();
    let mut options = EmbeddedOptions::new(folder.path());
    options.binaries = Some(folder.path().into());
    let error = EmbeddedPostgres::start(&options).await.err().unwrap().to_string();
    assert!(error.contains("apt install postgresql"), "{error}");
}

#[tokio::test]
async fn an_embedded_postgres_that_is_killed_comes_back_with_its_data() {
    let folder = tempfile::tempdir().unwrap();
    let options = EmbeddedOptions::new(folder.path());
    let postgres = EmbeddedPostgres::start(&options).await.unwrap();
    let (database, game) = (connect(&postgres.url()).await, Uuid::new_v4());
    database.log().append(record(game, 1, 0, 1)).await.unwrap();

    let postmaster = || {
        let status = std::fs::read_to_string(folder.path().join("postgres/data/postmaster.pid"));
        Pid::from_raw(status.ok()?.lines().next()?.parse().ok()?)
    };
    let killed = postmaster().unwrap();
    kill_process(killed, Signal::KILL).unwrap();
    let back = async {
        while postmaster() == Some(killed) || database.log().head(game).await.ok() != Some(1) {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), back).await.unwrap();
    postgres.stop().await;
}
