//! Projects how each table ended.

use async_trait::async_trait;
use hexhall_projection::{Batch, ReadModel};
use hexhall_proto::v1::{self as pb, GameStatus};
use hexhall_store::Topic;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;

/// The read model that standings are computed from.
#[derive(Clone, Copy, Debug)]
pub struct Results;

#[async_trait]
impl ReadModel for Results {
    async fn project(&self, batch: &mut Batch<'_>) -> Result<()> {
        for table in batch.changes.iter().map(|change| &change.after).filter(|table| table.is_over()) {
            let Ok(tournament) = table.terms().tournament_id().parse::<Uuid>() else { continue };
            store(batch.connection, table.id(), &table.public_game()).await?;
            sqlx::query!("INSERT INTO tournament_wakeups SELECT $1 WHERE NOT $2", tournament, batch.rebuilding)
                .execute(&mut *batch.connection)
                .await?;
            batch.signal(Topic::Tournament, Uuid::nil());
        }
        Ok(())
    }

    async fn clear(&self, connection: &mut PgConnection) -> Result<()> {
        sqlx::query!("DELETE FROM tournament_results").execute(connection).await?;
        Ok(())
    }
}

async fn store(db: &mut PgConnection, id: Uuid, game: &pb::Game) -> Result<()> {
    let result = game.result.as_ref().filter(|result| game.status() == GameStatus::Finished && !result.voided);
    let standings = result.map_or(&[][..], |result| &result.standings);
    let player = |seat: &pb::Seat| seat.player.as_ref()?.id.parse::<Uuid>().ok();
    // A seat's own target can be higher, as with the old boot.
    let target = game.seats.iter().map(|seat| seat.points_to_win).min().unwrap_or_default();
    let capped: Vec<i32> = standings.iter().map(|standing| standing.points.min(target).max(0)).collect();

    let stayed =
        standings.iter().zip(&capped).filter(|(standing, _)| !standing.left).filter_map(|(standing, &points)| {
            let seat = game.seats.iter().find(|seat| seat.seat == standing.seat)?;
            Some((player(seat)?, standing.place, points, share(points, &capped)))
        });
    let (players, places, points, shares): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = stayed.collect();
    let absent = game.seats.iter().filter(|seat| matches!(&*seat.departure, "no_show" | "timed_out"));
    sqlx::query!(
        "INSERT INTO tournament_results VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (game_id) DO UPDATE SET players = $2, places = $3, points = $4, shares = $5, counts = $7",
        id,
        &players,
        &places,
        &points,
        &shares,
        &Vec::from_iter(absent.filter_map(player)),
        result.is_some(),
    )
    .execute(db)
    .await?;
    Ok(())
}

/// In hundredths of a percent. A table of three adds a fourth score, its rounded mean.
fn share(points: i32, table: &[i32]) -> i32 {
    let rounded = |dividend: i32, divisor: i32| (2 * dividend + divisor).checked_div(2 * divisor).unwrap_or_default();
    let sum = table.iter().sum();
    rounded(points * 10_000, if table.len() == 3 { sum + rounded(sum, 3) } else { sum })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_of_three_is_scored_as_if_it_had_an_average_fourth() {
        assert_eq!(share(10, &[10, 8, 7, 5]), 3333);
        assert_eq!(share(10, &[10, 9, 7]), 2857);
        assert_eq!(share(0, &[0, 0, 0]), 0);
    }
}
