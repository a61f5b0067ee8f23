//! Writes the rows that game lists are read from.

use std::collections::HashSet;

use async_trait::async_trait;
use hexhall_proto::Error;
use hexhall_proto::v1::{Controller, GameStatus};
use hexhall_store::Topic;
use hexhall_table::{Chair, Table};
use prost::Message;
use sqlx::PgConnection;
use uuid::Uuid;

use super::column;
use crate::{Batch, ReadModel};

pub(super) struct Listing;

#[async_trait]
impl ReadModel for Listing {
    async fn project(&self, batch: &mut Batch<'_>) -> Result<(), Error> {
        let tables = column(batch.changes, |change| &change.after);
        write_games(batch.connection, &tables).await?;

        let lobbies = batch.changes.iter().filter(|change| change.may_have_lost_members());
        let before = sqlx::query_scalar!(
            "DELETE FROM members WHERE game_id = ANY ($1) RETURNING player_id",
            &lobbies.map(|change| change.after.id()).collect::<Vec<_>>(),
        )
        .fetch_all(&mut *batch.connection)
        .await?;
        let changed = write_members(batch.connection, &tables).await?;
        for player in before.into_iter().chain(changed).collect::<HashSet<_>>() {
            batch.signal(Topic::Player, player);
        }
        Ok(())
    }

    async fn refresh(&self, batch: &mut Batch<'_>) -> Result<(), Error> {
        self.project(batch).await
    }

    async fn clear(&self, connection: &mut PgConnection) -> Result<(), Error> {
        sqlx::query!("WITH game AS (DELETE FROM games) DELETE FROM members").execute(connection).await?;
        Ok(())
    }
}

/// The public list that a game belongs in.
fn listing(table: &Table) -> Option<&'static str> {
    match table.status() {
        _ if table.terms().private || table.terms().sandbox => None,
        GameStatus::Waiting if table.has_open_seat() => Some("open"),
        GameStatus::Playing => Some("live"),
        _ => None,
    }
}

async fn write_games(connection: &mut PgConnection, tables: &[&Table]) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO games
             (game_id, app_id, create_time, status, private, listing, ruleset, invite_code, summary, end_time, start_time,
              version)
         SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::timestamptz[], $4::integer[], $5::boolean[],
                              $6::text[], $7::text[], $8::text[], $9::bytea[], $10::timestamptz[], $11::timestamptz[],
                              $12::bigint[])
         ON CONFLICT (game_id) DO UPDATE SET status = excluded.status, listing = excluded.listing,
             invite_code = excluded.invite_code, summary = excluded.summary, end_time = excluded.end_time,
             start_time = excluded.start_time, version = excluded.version",
        &column(tables, |table| table.id()),
        &column(tables, |table| table.app().unwrap_or_default()),
        &column(tables, |table| table.create_time()),
        &column(tables, |table| i32::from(table.status())),
        &column(tables, |table| table.terms().private),
        &column(tables, |table| listing(table)) as _,
        &column(tables, |table| table.ruleset()) as _,
        &column(tables, |table| table.invite_code()) as _,
        &column(tables, |table| table.summary().encode_to_vec()),
        &column(tables, |table| table.end_time().filter(|_| !table.terms().sandbox)) as _,
        &column(tables, |table| table.start_time().filter(|_| !table.terms().sandbox)) as _,
        &column(tables, |table| i64::from(table.version())),
    )
    .execute(connection)
    .await
    .map(drop)
}

struct Member<'a> {
    table: &'a Table,
    player: Uuid,
    /// A host may have none, and in a sandbox it is nobody's turn.
    chair: Option<&'a Chair>,
}

/// Returns the players for whom something has changed.
async fn write_members(connection: &mut PgConnection, tables: &[&Table]) -> sqlx::Result<Vec<Uuid>> {
    let mut members = Vec::new();
    for &table in tables {
        for player in table.members() {
            let chair = table.chairs().iter().find(|chair| chair.player() == Some(player));
            members.push(Member { table, player, chair: chair.filter(|_| !table.terms().sandbox) });
        }
    }
    sqlx::query_scalar!(
        "INSERT INTO members AS kept
             (game_id, player_id, create_time, end_time, status, awaited_since, sandbox, invited, departed, offer)
         SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::timestamptz[], $4::timestamptz[], $5::integer[],
                              $6::bigint[], $7::boolean[], $8::boolean[], $9::boolean[], $10::bigint[])
         ON CONFLICT (game_id, player_id) DO UPDATE SET end_time = excluded.end_time, status = excluded.status,
             awaited_since = excluded.awaited_since, invited = excluded.invited, departed = excluded.departed,
             offer = excluded.offer
         WHERE kept IS DISTINCT FROM excluded
         RETURNING player_id",
        &column(&members, |member| member.table.id()),
        &column(&members, |member| member.player),
        &column(&members, |member| member.table.create_time()),
        &column(&members, |member| member.table.end_time()) as _,
        &column(&members, |member| i32::from(member.table.status())),
        &column(&members, |member| member.chair?.awaited_since().map(i64::from)) as _,
        &column(&members, |member| member.table.terms().sandbox),
        &column(&members, |member| member.chair.is_some_and(|chair| chair.controller() == Controller::Reserved)),
        &column(&members, |member| member.chair.is_some_and(Chair::has_left)),
        &column(&members, |member| member.table.offers_to(member.player).map(|offer| i64::from(offer.id)).max()) as _,
    )
    .fetch_all(connection)
    .await
}
