//! Boards and hands: each game as its viewers see it, so that a read need not fold the log.

use async_trait::async_trait;
use hexhall_proto::Error;
use hexhall_proto::v1::{Board, Game};
use hexhall_store::Database;
use hexhall_table::{Audience, assemble};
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
        for Change { before, after: table, .. } in batch.changes {
            if batch.rebuilding || before.as_ref().is_none_or(|before| !table.has_board_of(before)) {
                boards.extend(table.board().map(|board| (table.id(), board.encode_to_vec())));
            }
            let own = table.members().into_iter().map(|member| (member, table.hand(Audience::Player(member))));
            for (viewer, view) in own.chain([(Uuid::nil(), table.public_game())]) {
                let version = table.version().cast_signed();
                hands.push(Hand { game: table.id(), viewer, version, view: view.encode_to_vec() });
            }
            tokio::task::consume_budget().await;
        }

        let lobbies = batch.changes.iter().filter(|change| change.may_have_lost_members());
        let lobbies: Vec<Uuid> = lobbies.map(|change| change.after.id()).collect();
        if let Some(first) = lobbies.first() {
            sqlx::query!("DELETE FROM hands WHERE lane = lane_of($1) AND game_id = ANY ($2)", first, &lobbies)
                .execute(&mut *batch.connection)
                .await?;
        }
        if let Some((first, _)) = boards.first() {
            sqlx::query!(
                "INSERT INTO boards (lane, game_id, board)
                 SELECT lane, new.* FROM lanes, unnest($2::uuid[], $3::bytea[]) AS new WHERE lane = lane_of($1)
                 ON CONFLICT ON CONSTRAINT boards_pkey DO UPDATE SET board = excluded.board WHERE boards.board <> excluded.board",
                first,
                &column(&boards, |(game, _)| *game),
                &column(&boards, |(_, board)| &board[..]) as _,
            )
            .execute(&mut *batch.connection)
            .await?;
        }
        let Some(first) = hands.first() else { return Ok(()) };
        sqlx::query!(
            "INSERT INTO hands (lane, game_id, viewer, version, view)
             SELECT lane, new.* FROM lanes, unnest($2::uuid[], $3::uuid[], $4::integer[], $5::bytea[]) AS new WHERE lane = lane_of($1)
             ON CONFLICT ON CONSTRAINT hands_pkey DO UPDATE SET version = excluded.version, view = excluded.view",
            first.game,
            &column(&hands, |hand| hand.game),
            &column(&hands, |hand| hand.viewer),
            &column(&hands, |hand| hand.version),
            &column(&hands, |hand| &hand.view[..]) as _,
        )
        .execute(&mut *batch.connection)
        .await?;
        Ok(())
    }

    async fn refresh(&self, batch: &mut Batch<'_>) -> Result<(), Error> {
        self.project(batch).await
    }

    async fn clear(&self, connection: &mut PgConnection) -> Result<(), Error> {
        sqlx::query!("DELETE FROM boards").execute(&mut *connection).await?;
        sqlx::query!("DELETE FROM hands").execute(connection).await?;
        Ok(())
    }
}

struct Stored {
    version: i32,
    public: Vec<u8>,
    board: Option<Vec<u8>>,
    hand: Option<Vec<u8>>,
}

/// A game as a player or a spectator sees it, if the stored view is at the log's head and they
/// need no invitation to see it. Otherwise, fold the log.
pub async fn stored_view(database: &Database, game: Uuid, player: Option<Uuid>) -> Result<Option<Game>, Error> {
    if database.lanes().is_down(database.lanes().of(game)) {
        return Ok(None);
    }
    let row = sqlx::query_as!(
        Stored,
        r#"SELECT version, view AS public,
             (SELECT board FROM boards WHERE lane = lane_of($1) AND game_id = $1) AS "board?",
             (SELECT view FROM hands WHERE lane = lane_of($1) AND game_id = $1 AND viewer = $2) AS "hand?"
         FROM hands WHERE lane = lane_of($1) AND game_id = $1 AND viewer = $3"#,
        game,
        player,
        Uuid::nil(),
    )
    .fetch_optional(database.pool())
    .await?;
    let Some(Stored { version, public, board, hand }) = row else {
        return Ok(None);
    };
    if version.unsigned_abs() != database.log().head(game).await? {
        return Ok(None);
    }

    let public = Game::decode(&public[..]).map_err(Error::internal)?;
    if hand.is_none() && public.terms.as_ref().is_none_or(|terms| terms.private) {
        return Ok(None);
    }
    // An earlier release wrote it, and left out what this one would add.
    if public.seats.iter().any(|seat| seat.points != 0 && seat.point_sources.is_empty()) {
        return Ok(None);
    }
    let board = board.map(|board| Board::decode(&board[..])).transpose().map_err(Error::internal)?;
    let hand = Game::decode(&hand.unwrap_or_default()[..]).map_err(Error::internal)?;
    Ok(Some(assemble(public, board, hand)))
}
