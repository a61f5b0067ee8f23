//! The rows that one ended game leaves.

use hexhall_proto::v1::{GameResult, GameStatus, Standing};
use hexhall_table::Table;
use prost::Message;
use sqlx::{PgConnection, QueryBuilder};
use uuid::Uuid;

use super::Flows;
use crate::Result;

/// Keeps a statement well below Postgres's 65,535 parameters.
const ROWS_PER_STATEMENT: usize = 1000;

/// A game that counts.
pub(super) struct Ended<'a> {
    pub(super) table: &'a Table,
    pub(super) flows: Flows,
    result: &'a GameResult,
    people: Vec<(Uuid, &'a Standing)>,
}

impl<'a> Ended<'a> {
    /// The game, if it has standings, is no sandbox, and had a person in a seat.
    pub(super) fn of(table: &'a Table) -> Option<Self> {
        let result = table.result().filter(|_| !table.terms().sandbox)?;
        let person = |standing: &'a Standing| {
            let chair = table.chairs().get(usize::try_from(standing.seat).ok()?)?;
            Some((chair.player()?, standing))
        };
        let people: Vec<_> = result.standings.iter().filter_map(person).collect();
        (!people.is_empty()).then(|| Self { table, flows: Flows::default(), result, people })
    }
}

pub(super) async fn insert(db: &mut PgConnection, games: &[Ended<'_>]) -> Result<()> {
    let (ids, summaries): (Vec<Uuid>, Vec<Vec<u8>>) =
        games.iter().map(|game| (game.table.id(), game.table.summary().encode_to_vec())).unzip();
    sqlx::query("INSERT INTO ended_games SELECT * FROM unnest($1::uuid[], $2::bytea[])")
        .bind(ids)
        .bind(summaries)
        .execute(&mut *db)
        .await?;

    let mut seats = Vec::new();
    for game in games {
        seats.extend(game.people.iter().map(|&(player, standing)| (game, player, standing)));
    }
    for seats in seats.chunks(ROWS_PER_STATEMENT) {
        insert_results(db, seats).await?;
        insert_dealings(db, seats).await?;
    }
    Ok(())
}

/// Leaves the dealings, which a void does not change.
pub(super) async fn delete(db: &mut PgConnection, games: &[Uuid]) -> Result<()> {
    sqlx::query(
        "WITH summaries AS (DELETE FROM ended_games WHERE game_id = ANY ($1))
         DELETE FROM results WHERE game_id = ANY ($1)",
    )
    .bind(games)
    .execute(db)
    .await?;
    Ok(())
}

type Seat<'a> = (&'a Ended<'a>, Uuid, &'a Standing);

async fn insert_results(db: &mut PgConnection, seats: &[Seat<'_>]) -> Result<()> {
    let mut insert = QueryBuilder::new(
        "INSERT INTO results (game_id, player_id, start_time, end_time, seat, place, points,
             rating_change, cards_produced, trades, cards_stolen, cards_lost, won, left_early,
             finished, voided, private, ruleset, queue, season) ",
    );
    insert.push_values(seats, |mut row, &(game, player, standing)| {
        let (Ended { table, flows, result, .. }, seat) = (game, standing.seat);
        let change = standing.rating_change.filter(|_| !result.voided);
        row.push_bind(table.id())
            .push_bind(player)
            .push_bind(table.start_time())
            .push_bind(table.end_time())
            .push_bind(seat)
            .push_bind(standing.place)
            .push_bind(standing.points)
            .push_bind(change.map(|points| (points * 100.0).round() as i32))
            .push_bind(flows.produced(seat))
            .push_bind(flows.by(seat, |dealing| dealing.trades))
            .push_bind(flows.by(seat, |dealing| dealing.cards_stolen))
            .push_bind(flows.stolen_from(seat))
            .push_bind(result.winners.contains(&seat))
            .push_bind(standing.left)
            .push_bind(table.status() == GameStatus::Finished)
            .push_bind(result.voided)
            .push_bind(table.terms().private)
            .push_bind(table.ruleset())
            .push_bind(&table.terms().queue)
            .push_bind(&table.terms().season);
    });
    insert.build().execute(db).await?;
    Ok(())
}

async fn insert_dealings(db: &mut PgConnection, seats: &[Seat<'_>]) -> Result<()> {
    let mut pairs = Vec::new();
    for &(game, player, own) in seats {
        for &(other, theirs) in game.people.iter().filter(|(other, _)| *other != player) {
            pairs.push((player, other, game.table.id(), game.flows.between(own.seat, theirs.seat)));
        }
    }
    if pairs.is_empty() {
        return Ok(());
    }
    let mut insert =
        QueryBuilder::new("INSERT INTO dealings (player_id, other_id, game_id, trades, cards_given, cards_stolen) ");
    insert.push_values(pairs, |mut row, (player, other, game, dealing)| {
        row.push_bind(player)
            .push_bind(other)
            .push_bind(game)
            .push_bind(dealing.trades)
            .push_bind(dealing.cards_given)
            .push_bind(dealing.cards_stolen);
    });
    insert.push(" ON CONFLICT DO NOTHING").build().execute(db).await?;
    Ok(())
}
