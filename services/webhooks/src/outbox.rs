//! From what happened in games to what each webhook is owed.

use std::collections::HashMap;

use async_trait::async_trait;
use hexhall_projection::{Batch, Change, ReadModel};
use prost::Message;
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{
    Result,
    news::{self, News},
};

/// Each row carries a game's summary, so this bounds a statement's size.
const ROWS_PER_STATEMENT: usize = 1000;

/// Queues deliveries as games are projected. A rebuild queues none, and removes none.
///
/// An app hears of its own games, and of its own players in any game.
#[derive(Clone, Copy, Debug)]
pub struct Outbox;

struct Webhook {
    id: Uuid,
    app_id: Uuid,
    events: Vec<i32>,
    disable_time: Option<OffsetDateTime>,
}

/// One delivery to queue.
struct Owed<'a> {
    news: &'a News<'a>,
    webhook: Uuid,
    players: Vec<Uuid>,
}

#[async_trait]
impl ReadModel for Outbox {
    async fn project(&self, batch: &mut Batch<'_>) -> Result<()> {
        let counts = |change: &&Change| !batch.rebuilding && !change.after.terms().sandbox;
        let changes: Vec<&Change> = batch.changes.iter().filter(counts).collect();
        if changes.is_empty() {
            return Ok(());
        }
        enqueue(batch.connection, &changes).await
    }

    async fn clear(&self, _: &mut PgConnection) -> Result<()> {
        Ok(())
    }
}

async fn enqueue(db: &mut PgConnection, changes: &[&Change]) -> Result<()> {
    let tables = || changes.iter().map(|change| &change.after);
    // Whoever was removed is a member only of the table before.
    let before = changes.iter().filter_map(|change| change.before.as_ref());
    let mut players: Vec<Uuid> = tables().chain(before).flat_map(|table| table.members()).collect();
    players.sort_unstable();
    players.dedup();
    let members = hexhall_identity::members(&mut *db, &players).await?;
    let app_of: HashMap<Uuid, Uuid> = members.iter().map(|member| (member.id, member.app_id)).collect();
    let apps: Vec<Uuid> = app_of.values().copied().chain(tables().filter_map(|table| table.app())).collect();
    if apps.is_empty() {
        return Ok(());
    }
    // The lock keeps a webhook from being deleted before the rows that refer to it are in.
    let webhooks = sqlx::query_as!(
        Webhook,
        "SELECT id, app_id, events, disable_time FROM webhooks WHERE app_id = ANY($1) FOR KEY SHARE",
        &apps
    )
    .fetch_all(&mut *db)
    .await?;
    if webhooks.is_empty() {
        return Ok(());
    }

    let news: Vec<News> = changes.iter().flat_map(|change| news::of(change)).collect();
    withdraw_warnings(db, tables().map(|table| table.id()).collect(), &news).await?;
    let mut owed = Vec::new();
    for news in &news {
        owed.extend(webhooks.iter().filter_map(|webhook| webhook.claim(news, &app_of)));
    }
    for rows in owed.chunks(ROWS_PER_STATEMENT) {
        insert(db, rows).await?;
    }
    Ok(())
}

impl Webhook {
    /// What this webhook is owed of `news`: nothing, or the news with the app's own players.
    fn claim<'a>(&self, news: &'a News, app_of: &HashMap<Uuid, Uuid>) -> Option<Owed<'a>> {
        let wanted = self.disable_time.is_none() && (self.events.is_empty() || self.events.contains(&news.kind.into()));
        let is_own = |player: &Uuid| app_of.get(player) == Some(&self.app_id);
        let players: Vec<Uuid> = news.players.iter().copied().filter(is_own).collect();
        let own_game = news.is_of_the_whole_game() && news.table.app() == Some(self.app_id);
        (wanted && (own_game || !players.is_empty())).then_some(Owed { news, webhook: self.id, players })
    }
}

impl Owed<'_> {
    /// An app that is told for none of its players is a spectator.
    fn summary(&self) -> Vec<u8> {
        let mut summary = self.news.table.summary();
        hexhall_table::delay::veil(&mut summary, self.players.first().copied());
        summary.encode_to_vec()
    }
}

/// Removes the unsent warnings of deadlines that these games no longer have.
async fn withdraw_warnings(db: &mut PgConnection, games: Vec<Uuid>, news: &[News<'_>]) -> Result<()> {
    let standing = news.iter().filter_map(|news| Some((news.table.id(), *news.players.first()?, news.deadline?)));
    let (game_ids, players, deadlines): (Vec<_>, Vec<_>, Vec<_>) = standing.collect();
    sqlx::query!(
        "DELETE FROM webhook_deliveries
         WHERE game_id = ANY($1) AND deadline IS NOT NULL AND attempts = 0
           AND (game_id, players[1], deadline) NOT IN
               (SELECT * FROM unnest($2::uuid[], $3::uuid[], $4::timestamptz[]))",
        &games,
        &game_ids,
        &players,
        &deadlines,
    )
    .execute(db)
    .await?;
    Ok(())
}

async fn insert(db: &mut PgConnection, rows: &[Owed<'_>]) -> Result<()> {
    // Postgres has no ragged arrays, so the players come as pairs of a row's number and a player.
    let numbered = (1..).zip(rows).flat_map(|(number, row)| row.players.iter().map(move |&player| (number, player)));
    let (numbers, players): (Vec<i64>, Vec<Uuid>) = numbered.unzip();
    // A warning that is already queued, or sent, stays as it is.
    sqlx::query!(
        "INSERT INTO webhook_deliveries
             (id, webhook_id, event, event_time, next_attempt_time, game_id, game, deadline, players)
         SELECT id, webhook_id, event, time, time, game_id, game, deadline, coalesce(players, '{}')
         FROM unnest($1::uuid[], $2::uuid[], $3::int[], $4::timestamptz[], $5::uuid[], $6::bytea[], $7::timestamptz[])
             WITH ORDINALITY AS owed (id, webhook_id, event, time, game_id, game, deadline, number)
         LEFT JOIN (
             SELECT number, array_agg(player) AS players
             FROM unnest($8::bigint[], $9::uuid[]) AS pairs (number, player)
             GROUP BY number) AS concerned USING (number)
         ON CONFLICT DO NOTHING",
        &Vec::from_iter(rows.iter().map(|_| Uuid::now_v7())),
        &Vec::from_iter(rows.iter().map(|row| row.webhook)),
        &Vec::from_iter(rows.iter().map(|row| i32::from(row.news.kind))),
        &Vec::from_iter(rows.iter().map(|row| row.news.time)),
        &Vec::from_iter(rows.iter().map(|row| row.news.table.id())),
        &Vec::from_iter(rows.iter().map(Owed::summary)),
        Vec::from_iter(rows.iter().map(|row| row.news.deadline)) as _,
        &numbers,
        &players,
    )
    .execute(db)
    .await?;
    Ok(())
}
