//! The rows that one ended game leaves.

use hexhall_proto::v1::{GameResult, GameStatus, Standing};
use hexhall_table::Table;
use prost::Message;
use sqlx::PgConnection;
use uuid::Uuid;

use super::Flows;
use crate::Result;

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

fn summaries<'a>(tables: impl Iterator<Item = &'a Table>) -> (Vec<Uuid>, Vec<Vec<u8>>) {
    tables.map(|table| (table.id(), table.summary().encode_to_vec())).unzip()
}

/// Writes anew the summaries of those games that have one.
pub(super) async fn refresh(db: &mut PgConnection, games: &[&Table]) -> Result<()> {
    let (ids, summaries) = summaries(games.iter().copied());
    sqlx::query!(
        "UPDATE ended_games SET summary = new.summary FROM unnest($1::uuid[], $2::bytea[]) AS new (game_id, summary)
         WHERE ended_games.game_id = new.game_id",
        &ids,
        &summaries,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub(super) async fn insert(db: &mut PgConnection, games: &[Ended<'_>]) -> Result<()> {
    let (ids, summaries) = summaries(games.iter().map(|game| game.table));
    sqlx::query!("INSERT INTO ended_games SELECT * FROM unnest($1::uuid[], $2::bytea[])", &ids, &summaries)
        .execute(&mut *db)
        .await?;

    let mut seats = Vec::new();
    for game in games {
        seats.extend(game.people.iter().map(|&(player, standing)| Seat { game, player, standing }));
    }
    insert_results(db, &seats).await?;
    insert_dealings(db, &seats).await
}

/// Leaves the dealings, which a void does not change.
pub(super) async fn delete(db: &mut PgConnection, games: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "WITH summaries AS (DELETE FROM ended_games WHERE game_id = ANY ($1))
         DELETE FROM results WHERE game_id = ANY ($1)",
        games,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// One person in one game.
#[derive(Clone, Copy)]
struct Seat<'a> {
    game: &'a Ended<'a>,
    player: Uuid,
    standing: &'a Standing,
}

impl Seat<'_> {
    fn pull(&self) -> Option<i32> {
        self.game.table.chairs().get(usize::try_from(self.standing.seat).ok()?)?.rating()?.pull_hundredths
    }

    /// In hundredths, if the game moved the rating.
    fn rating_change(&self) -> Option<i32> {
        let change = self.standing.rating_change.filter(|_| !self.game.result.voided);
        change.map(|points| (points * 100.0).round() as i32)
    }
}

/// One value of each row, as an array for `unnest`.
fn column<R, T>(rows: &[R], value: impl Fn(&R) -> T) -> Vec<T> {
    rows.iter().map(value).collect()
}

async fn insert_results(db: &mut PgConnection, seats: &[Seat<'_>]) -> Result<()> {
    sqlx::query!(
        "INSERT INTO results (game_id, player_id, start_time, end_time, seat, place, points,
             rating_change, cards_produced, trades, cards_stolen, cards_lost, won, left_early,
             finished, voided, private, ruleset, queue, season, pull)
         SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::timestamptz[], $4::timestamptz[], $5::int[], $6::int[],
             $7::int[], $8::int[], $9::int[], $10::int[], $11::int[], $12::int[], $13::bool[], $14::bool[],
             $15::bool[], $16::bool[], $17::bool[], $18::text[], $19::text[], $20::text[], $21::int[])",
        &column(seats, |seat| seat.game.table.id()),
        &column(seats, |seat| seat.player),
        column(seats, |seat| seat.game.table.start_time()) as _,
        column(seats, |seat| seat.game.table.end_time()) as _,
        &column(seats, |seat| seat.standing.seat),
        &column(seats, |seat| seat.standing.place),
        &column(seats, |seat| seat.standing.points),
        column(seats, Seat::rating_change) as _,
        &column(seats, |seat| seat.game.flows.produced(seat.standing.seat)),
        &column(seats, |seat| seat.game.flows.by(seat.standing.seat, |dealing| dealing.trades)),
        &column(seats, |seat| seat.game.flows.by(seat.standing.seat, |dealing| dealing.cards_stolen)),
        &column(seats, |seat| seat.game.flows.stolen_from(seat.standing.seat)),
        &column(seats, |seat| seat.game.result.winners.contains(&seat.standing.seat)),
        &column(seats, |seat| seat.standing.left),
        &column(seats, |seat| seat.game.table.status() == GameStatus::Finished),
        &column(seats, |seat| seat.game.result.voided),
        &column(seats, |seat| seat.game.table.terms().private),
        &column(seats, |seat| seat.game.table.ruleset().to_owned()),
        &column(seats, |seat| seat.game.table.terms().queue.clone()),
        &column(seats, |seat| seat.game.table.terms().season.clone()),
        column(seats, Seat::pull) as _,
    )
    .execute(db)
    .await?;
    Ok(())
}

async fn insert_dealings(db: &mut PgConnection, seats: &[Seat<'_>]) -> Result<()> {
    let mut pairs = Vec::new();
    for &Seat { game, player, standing } in seats {
        for &(other, theirs) in game.people.iter().filter(|(other, _)| *other != player) {
            pairs.push((player, other, game.table.id(), game.flows.between(standing.seat, theirs.seat)));
        }
    }
    if pairs.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO dealings (player_id, other_id, game_id, trades, cards_given, cards_stolen)
         SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::int[], $5::int[], $6::int[])
         ON CONFLICT DO NOTHING",
        &column(&pairs, |&(player, ..)| player),
        &column(&pairs, |&(_, other, ..)| other),
        &column(&pairs, |&(.., game, _)| game),
        &column(&pairs, |(.., dealing)| dealing.trades),
        &column(&pairs, |(.., dealing)| dealing.cards_given),
        &column(&pairs, |(.., dealing)| dealing.cards_stolen),
    )
    .execute(db)
    .await?;
    Ok(())
}
