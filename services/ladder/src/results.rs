//! Projects ended games.

mod flows;
mod pulls;
mod rows;
mod sums;

use async_trait::async_trait;
use hexhall_projection::{Batch, Change, ReadModel};
use hexhall_proto::{Error, v1::Record};
use hexhall_store::Log;
use prost::Message;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use self::{flows::Flows, rows::Ended, sums::Sign};
use crate::Result;

/// The advisory lock that writers share and a rebuild takes alone: "hxladder".
const LOCK: i64 = 0x6878_6c61_6464_6572;

/// The read model behind [`Rankings`](crate::Rankings).
#[derive(Clone, Copy, Debug)]
pub struct Results;

#[async_trait]
impl ReadModel for Results {
    async fn project(&self, batch: &mut Batch<'_>) -> Result<()> {
        let db = &mut *batch.connection;
        let mut ended = Vec::new();
        for change in batch.changes {
            if let Some(mut game) = Ended::of(&change.after) {
                game.flows = flows(db, change).await?;
                ended.push(game);
            }
        }
        if ended.is_empty() {
            return Ok(());
        }
        let mut games: Vec<Uuid> = ended.iter().map(|game| game.table.id()).collect();

        // A rebuild has the whole ladder to itself already.
        if !batch.rebuilding {
            lock(db, &Vec::from_iter(ended.iter().flat_map(|game| game.table.members()))).await?;
        }
        // A game comes again when it is voided. What it added is taken back first.
        let again = known(&mut *db, &games).await?;
        if !again.is_empty() {
            sums::add(db, &again, Sign::Minus).await?;
            rows::delete(db, &again).await?;
        }
        rows::insert(db, &ended).await?;
        games.extend(pulls::settle(db, &games).await?);
        sums::add(db, &games, Sign::Plus).await?;
        if !again.is_empty() {
            sums::drop_empty(db, &again).await?;
        }
        sums::carry_into_seasons(db, &games).await
    }

    async fn refresh(&self, batch: &mut Batch<'_>) -> Result<()> {
        let games: Vec<_> = batch.changes.iter().map(|change| &change.after).collect();
        rows::refresh(batch.connection, &games).await
    }

    async fn clear(&self, connection: &mut PgConnection) -> Result<()> {
        sqlx::query!("SELECT pg_advisory_xact_lock($1)", LOCK).execute(&mut *connection).await?;
        sqlx::query!("DELETE FROM ended_games").execute(&mut *connection).await?;
        sqlx::query!("DELETE FROM results").execute(&mut *connection).await?;
        sqlx::query!("DELETE FROM dealings").execute(&mut *connection).await?;
        sqlx::query!("DELETE FROM player_statistics").execute(&mut *connection).await?;
        sqlx::query!("DELETE FROM ratings").execute(&mut *connection).await?;
        // The counts go last, since deleting ratings writes to them.
        sqlx::query!("DELETE FROM rating_counts").execute(connection).await?;
        Ok(())
    }
}

/// Lets one transaction at a time write the ratings of each of these players.
pub(crate) async fn lock(db: &mut PgConnection, players: &[Uuid]) -> sqlx::Result<()> {
    sqlx::query!("SELECT pg_advisory_xact_lock_shared($1)", LOCK).execute(&mut *db).await?;
    // A conflict locks the row even though it changes nothing.
    let lock = sqlx::query!(
        "INSERT INTO rating_locks SELECT DISTINCT unnest($1::uuid[]) ORDER BY 1
         ON CONFLICT (player_id) DO UPDATE SET player_id = NULL WHERE false",
        players,
    );
    lock.execute(db).await.map(drop)
}

/// Those of `games` that have been projected.
pub(crate) async fn known(db: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar!("SELECT game_id FROM ended_games WHERE game_id = ANY ($1)", games);
    Ok(query.fetch_all(db).await?)
}

async fn flows(db: &mut PgConnection, change: &Change) -> Result<Flows> {
    let mut whole_log = Vec::new();
    if change.before.is_some() {
        for entry in Log::read_many(db, &[(change.after.id(), 0)]).await? {
            whole_log.push(Record::decode(entry.body.as_slice()).map_err(Error::internal)?);
        }
    }
    let mut flows = Flows::default();
    let records = if change.before.is_some() { &whole_log } else { &change.records };
    hexhall_table::standing_records(records).for_each(|record| flows.add(record));
    Ok(flows)
}
