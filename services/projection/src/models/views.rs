//! Boards and hands: each game as its viewers see it, so that a read need not fold the log.

use async_trait::async_trait;
use hexhall_proto::Error;
use hexhall_proto::v1::{Board, Game};
use hexhall_store::Database;
use hexhall_table::Audience;
use prost::Message;
use sqlx::PgConnection;
use uuid::Uuid;

use super::column;
use crate::{Batch, Change, ReadModel};

pub(super) struct Views;

struct Hand {
    game: Uuid,
    viewer: Uuid,
    version: i32,
    view: Vec<u8>,
}

#[async_trait]
impl ReadModel for Views {
    async fn project(&self, batch: &mut Batch<'_>) -> Result<(), Error> {
        let (mut boards, mut hands) = (Vec::new(), Vec::new());
        for Change { after: table, .. } in batch.changes {
            boards.extend(table.board().map(|board| (table.id(), board.encode_to_vec())));
            let members = table.members().into_iter().map(|member| (member, Audience::Player(member)));
            for (viewer, audience) in members.chain([(Uuid::nil(), Audience::Spectator)]) {
                let game = table.game_without_board(audience);
                hands.push(Hand { game: table.id(), viewer, version: game.version, view: game.encode_to_vec() });
            }
            tokio::task::consume_budget().await;
        }

        let lobbies = batch.changes.iter().filter(|change| change.may_have_lost_members());
        sqlx::query("DELETE FROM hands WHERE game_id = ANY ($1)")
            .bind(lobbies.map(|change| change.after.id()).collect::<Vec<_>>())
            .execute(&mut *batch.connection)
            .await?;
        sqlx::query(
            "WITH board AS (
                 INSERT INTO boards SELECT * FROM unnest($1::uuid[], $2::bytea[])
                 ON CONFLICT (game_id) DO UPDATE SET board = excluded.board WHERE boards.board <> excluded.board)
             INSERT INTO hands SELECT * FROM unnest($3::uuid[], $4::uuid[], $5::integer[], $6::bytea[])
             ON CONFLICT (game_id, viewer) DO UPDATE SET version = excluded.version, view = excluded.view",
        )
        .bind(column(&boards, |(game, _)| *game))
        .bind(column(&boards, |(_, board)| &board[..]))
        .bind(column(&hands, |hand| hand.game))
        .bind(column(&hands, |hand| hand.viewer))
        .bind(column(&hands, |hand| hand.version))
        .bind(column(&hands, |hand| &hand.view[..]))
        .execute(&mut *batch.connection)
        .await?;
        Ok(())
    }

    async fn clear(&self, connection: &mut PgConnection) -> Result<(), Error> {
        sqlx::query("WITH board AS (DELETE FROM boards) DELETE FROM hands").execute(connection).await?;
        Ok(())
    }
}

/// A game as a player or a spectator sees it, if the stored view is at the log's head and they
/// need no invitation to see it. Otherwise, fold the log.
pub async fn stored_view(database: &Database, game: Uuid, player: Option<Uuid>) -> Result<Option<Game>, Error> {
    let row: Option<(i32, Vec<u8>, Option<Vec<u8>>)> = sqlx::query_as(
        "SELECT version, view, board FROM hands JOIN games USING (game_id) LEFT JOIN boards USING (game_id)
         WHERE game_id = $1 AND (viewer = $2 OR viewer = $3 AND NOT private)
         ORDER BY viewer DESC LIMIT 1",
    )
    .bind(game)
    .bind(player)
    .bind(Uuid::nil())
    .fetch_optional(database.pool())
    .await?;
    let Some((version, view, board)) = row else {
        return Ok(None);
    };
    if version.unsigned_abs() != database.log().head(game).await? {
        return Ok(None);
    }

    let view = Game::decode(&view[..]).map_err(Error::internal)?;
    let board = board.map(|board| Board::decode(&board[..])).transpose().map_err(Error::internal)?;
    Ok(Some(Game { board, ..view }))
}
