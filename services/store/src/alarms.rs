//! When the server must next act in each game. The projection sets alarms, and any node that
//! takes commands answers those that nobody has dealt with.

use sqlx::{PgConnection, PgExecutor};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::log::to_sql;
use crate::{Lane, StoreError};

/// One game's next duty.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Alarm {
    /// The game.
    pub game: Uuid,
    /// The version that the duty follows from.
    pub version: u32,
    /// When it is due, or nothing if the game needs no alarm.
    pub due: Option<OffsetDateTime>,
}

impl Alarm {
    /// The alarm that follows from one version of a game.
    pub fn new(game: Uuid, version: u32, due: Option<OffsetDateTime>) -> Self {
        Self { game, version, due }
    }
}

/// Replaces these games' alarms. In a distributed database they must be of one lane.
pub async fn set(connection: &mut PgConnection, alarms: &[Alarm]) -> Result<(), StoreError> {
    let (due, silent): (Vec<&Alarm>, Vec<&Alarm>) = alarms.iter().partition(|alarm| alarm.due.is_some());
    if let Some(first) = silent.first() {
        let games = Vec::from_iter(silent.iter().map(|alarm| alarm.game));
        sqlx::query!("DELETE FROM alarms WHERE lane = lane_of($1) AND game_id = ANY ($2)", first.game, &games)
            .execute(&mut *connection)
            .await?;
    }
    let Some(first) = due.first() else { return Ok(()) };
    sqlx::query!(
        "INSERT INTO alarms (lane, game_id, version, due_time)
         SELECT lane, new.* FROM lanes, unnest($2::uuid[], $3::integer[], $4::timestamptz[]) AS new WHERE lane = lane_of($1)
         ON CONFLICT ON CONSTRAINT alarms_pkey DO UPDATE SET version = excluded.version, due_time = excluded.due_time",
        first.game,
        &Vec::from_iter(due.iter().map(|alarm| alarm.game)),
        &Vec::from_iter(due.iter().map(|alarm| to_sql(alarm.version))),
        &Vec::from_iter(due.iter().filter_map(|alarm| alarm.due)),
    )
    .execute(connection)
    .await?;
    Ok(())
}

/// Takes up to `limit` games whose alarms were due before `cutoff`. Each rings again `lease`
/// later, unless the game has moved on by then. Of a distributed database it reads only the first lane.
pub async fn claim(
    executor: impl PgExecutor<'_>,
    cutoff: OffsetDateTime,
    lease: Duration,
    limit: u16,
) -> Result<Vec<Uuid>, StoreError> {
    claim_in(executor, 0, cutoff, lease, limit).await
}

/// [`claim`] in one lane.
#[doc(hidden)]
pub async fn claim_in(
    executor: impl PgExecutor<'_>,
    lane: Lane,
    cutoff: OffsetDateTime,
    lease: Duration,
    limit: u16,
) -> Result<Vec<Uuid>, StoreError> {
    let games = sqlx::query_scalar!(
        "UPDATE alarms SET due_time = $2 WHERE lane = $4 AND game_id = ANY (ARRAY(
             SELECT game_id FROM alarms WHERE lane = $4 AND due_time < $1 ORDER BY due_time LIMIT $3 FOR UPDATE SKIP LOCKED))
         RETURNING game_id",
        cutoff,
        cutoff + lease,
        i64::from(limit),
        lane,
    );
    Ok(games.fetch_all(executor).await?)
}

/// Moves an alarm that rang early, unless the game has moved on or the projection has its row.
pub async fn postpone(
    executor: impl PgExecutor<'_>,
    game: Uuid,
    version: u32,
    due: OffsetDateTime,
) -> Result<(), StoreError> {
    sqlx::query!(
        "UPDATE alarms SET due_time = $3 WHERE lane = lane_of($1) AND game_id = (
             SELECT game_id FROM alarms WHERE lane = lane_of($1) AND game_id = $1 AND version = $2 FOR UPDATE SKIP LOCKED)",
        game,
        to_sql(version),
        due,
    )
    .execute(executor)
    .await?;
    Ok(())
}
