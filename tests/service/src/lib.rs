//! The harness of the end-to-end tests: the real binary on a real Postgres, and clients for it.

#![allow(
    clippy::expect_used,
    clippy::panic,
    clippy::unwrap_used,
    reason = "a harness that cannot go on can only fail its test"
)]

mod app;
mod client;
mod connection;
mod grpc;
mod play;
mod server;
mod sse;

use std::time::{Duration, Instant};

use hexhall_store::Log;

pub use app::TestApp;
pub use client::{Client, Reply};
pub use connection::Connection;
pub use grpc::{Grpc, reason};
pub use play::play;
pub use server::program;
pub use sse::{Sse, SseEvent};

/// How long anything may take. It is generous, because the machine may be very busy.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// The tables that `hexhall rebuild` writes anew.
pub const READ_MODELS: [&str; 11] = [
    "checkpoints",
    "games",
    "members",
    "boards",
    "hands",
    "ended_games",
    "results",
    "dealings",
    "player_statistics",
    "ratings",
    // A bucket can have several rows.
    "(SELECT shift, queue, season, bucket, sum(players) FROM rating_counts GROUP BY 1, 2, 3, 4 HAVING sum(players) <> 0)",
];

/// The map that docs/maps.md shows.
pub fn example_map() -> serde_json::Value {
    serde_json::from_str(include_str!("../../../docs/examples/twin-isles.json")).expect("the example is JSON")
}

/// Every stored record, by game and then by version.
pub async fn every_record(database: &mut sqlx::PgConnection) -> Vec<hexhall_proto::v1::Record> {
    let games = Log::games(&mut *database, uuid::Uuid::nil(), u32::MAX).await.unwrap();
    let entries = Log::read_many(database, &games.into_iter().map(|game| (game, 0)).collect::<Vec<_>>()).await.unwrap();
    entries.iter().map(|entry| prost::Message::decode(entry.body.as_slice()).unwrap()).collect()
}

/// Polls until `check` gives something.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = check().await {
            return value;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        let pause = (started.elapsed() / 4).clamp(Duration::from_millis(20), Duration::from_millis(500));
        tokio::time::sleep(pause).await;
    }
}
