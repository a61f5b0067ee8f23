//! Compares the cost of a page on leaderboards of 10,000 and of 1,000,000 players, each in its own
//! database of a throwaway Postgres. It fails if the larger costs more than three times as much.
//!
//! `cargo run -p hexhall-ladder --example leaderboard_benchmark`

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use hexhall_identity::Identity;
use hexhall_ladder::{Board, Position, Rankings};
use hexhall_store::{Database, DatabaseOptions, testing::fresh_database};
use sqlx::{PgPool, postgres::PgPoolOptions};
use uuid::Uuid;

const BOARD: Board<'static> = Board::new("base-4", "");
const PAGE_SIZE: i32 = 50;
const SAMPLES: usize = 500;
const LIMIT: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Top,
    Paged,
    Around,
}

struct Ladder {
    /// One connection, so that one process of Postgres does all the work.
    pool: PgPool,
    backend: i32,
    /// Random players, each with a token for a page near them.
    samples: Vec<(Uuid, String)>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let ladders = [Ladder::fill(10_000).await?, Ladder::fill(1_000_000).await?];
    println!("Medians of {SAMPLES} pages of {PAGE_SIZE}, in ms: 10,000 players, 1,000,000 players, ratio");
    let mut worst: f64 = 0.0;
    for kind in [Kind::Top, Kind::Paged, Kind::Around] {
        let (mut elapsed, mut cpu) = ([vec![], vec![]], [vec![], vec![]]);
        // In turns, so that whatever else the machine does hits both alike.
        for sample in 0..SAMPLES {
            for (size, ladder) in ladders.iter().enumerate() {
                let cost = ladder.read(kind, sample).await?;
                elapsed[size].push(cost.0);
                cpu[size].extend(cost.1);
            }
        }
        for (measure, costs) in [("elapsed", elapsed), ("Postgres CPU", cpu)] {
            let [Some(small), Some(large)] = costs.map(median_ms) else {
                continue;
            };
            println!("{:<7}{measure:<13}{small:>7.2}{large:>7.2}{:>7.2}", format!("{kind:?}"), large / small);
            worst = worst.max(large / small);
        }
    }
    ensure!(worst <= LIMIT, "a page costs {worst:.2} times as much, and the limit is {LIMIT}");
    Ok(())
}

impl Ladder {
    async fn fill(players: i32) -> Result<Self> {
        eprintln!("Rating {players} players");
        let url = fresh_database().await;
        Database::connect(&url, &DatabaseOptions::default()).await?.close().await;
        let pool = PgPoolOptions::new().max_connections(1).connect(&url).await?;
        // A fifth have played one game, and share four ratings. The others spread normally.
        sqlx::query!(
            "WITH new AS (
                 INSERT INTO players (id, display_name, bot)
                 SELECT md5(n::text)::uuid, 'Player ' || n, false FROM generate_series(1, $1) AS n
                 RETURNING id)
             INSERT INTO ratings (player_id, queue, season, games, career_games, listed, rating)
             SELECT id, 'base-4', '', 20, 20, true, 150000 + CASE
                 WHEN random() < 0.2 THEN (ARRAY[3200, 1067, -1067, -3200])[1 + floor(4 * random())]
                 ELSE 20000 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()) END
             FROM new",
            players,
        )
        .execute(&pool)
        .await?;
        sqlx::query!("VACUUM ANALYZE").execute(&pool).await?;

        let ids = sqlx::query_scalar!("SELECT player_id FROM ratings ORDER BY random() LIMIT $1", 2 * SAMPLES as i64)
            .fetch_all(&pool)
            .await?;
        let backend = sqlx::query_scalar!(r#"SELECT pg_backend_pid() AS "pid!""#).fetch_one(&pool).await?;
        let mut ladder = Self { pool, backend, samples: Vec::new() };
        for &[player, another] in ids.as_chunks().0 {
            let page = ladder.rankings().leaderboard(BOARD, Position::Around(another), 1).await?;
            ensure!(page.players == players, "the leaderboard has {} players", page.players);
            let mut tokens = [page.next_page_token, page.previous_page_token].into_iter();
            let token = tokens.find(|token| !token.is_empty()).context("a page leads nowhere")?;
            ladder.samples.push((player, token));
        }
        Ok(ladder)
    }

    /// With no names in its cache, so that each page looks them all up.
    fn rankings(&self) -> Rankings {
        Rankings::new(self.pool.clone(), Identity::new(self.pool.clone(), Duration::ZERO))
    }

    /// The time that a page takes, and the CPU that Postgres spends on it.
    async fn read(&self, kind: Kind, sample: usize) -> Result<(Duration, Option<Duration>)> {
        let (player, token) = &self.samples[sample];
        let position = match kind {
            Kind::Top => Position::Top,
            Kind::Paged => Position::Token(token),
            Kind::Around => Position::Around(*player),
        };
        let rankings = self.rankings();
        let (cpu_before, started) = (self.postgres_cpu(), Instant::now());
        let page = rankings.leaderboard(BOARD, position, PAGE_SIZE).await?;
        let elapsed = started.elapsed();
        ensure!(!page.entries.is_empty(), "a page is empty");
        Ok((elapsed, self.postgres_cpu().zip(cpu_before).map(|(after, before)| after - before)))
    }

    /// Known on Linux only.
    fn postgres_cpu(&self) -> Option<Duration> {
        let counters = fs::read_to_string(format!("/proc/{}/schedstat", self.backend)).ok()?;
        Some(Duration::from_nanos(counters.split(' ').next()?.parse().ok()?))
    }
}

fn median_ms(mut costs: Vec<Duration>) -> Option<f64> {
    costs.sort();
    Some(costs.get(costs.len() / 2)?.as_secs_f64() * 1000.0)
}
