//! A player's rating in one queue.

use std::collections::{HashMap, HashSet};

use hexhall_proto::v1::SeatRating;
use uuid::Uuid;

use crate::{Rankings, Result};

const PROVISIONAL_GAMES: i32 = 10;

/// A rating, and how many games it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Rating {
    #[sqlx(rename = "rating")]
    pub(crate) hundredths: i32,
    #[sqlx(rename = "career_games")]
    games: i32,
}

impl Rating {
    /// That of a player who has not played: 1500.
    pub const START: Self = Self { hundredths: 150_000, games: 0 };

    /// The rating after a game that moved it by so many hundredths.
    #[must_use]
    pub fn after(self, change: i32) -> Self {
        Self { hundredths: self.hundredths + change, games: self.games + 1 }
    }

    /// What the player's next game computes its change from.
    pub fn for_seat(self) -> SeatRating {
        let k = if is_provisional(self.games) { 64 } else { 32 };
        SeatRating { hundredths: self.hundredths, k, pull_hundredths: None }
    }

    /// The same in a season that pulls ratings towards the start. `counted` is the pull that this
    /// rating has had in that season already.
    #[doc(hidden)]
    pub fn for_seat_in_season(self, percent: i32, counted: Option<i32>) -> SeatRating {
        let due = (Self::START.hundredths - self.hundredths) * percent / 100;
        match counted {
            None if percent > 0 => {
                SeatRating { hundredths: self.hundredths + due, pull_hundredths: Some(due), ..self.for_seat() }
            }
            pull_hundredths => SeatRating { pull_hundredths, ..self.for_seat() },
        }
    }
}

pub(crate) fn is_provisional(career_games: i32) -> bool {
    career_games < PROVISIONAL_GAMES
}

pub(crate) fn points(hundredths: impl Into<f64>) -> f64 {
    hundredths.into() / 100.0
}

impl Rankings {
    /// The ratings of those `players` who have one in `queue`.
    pub async fn ratings(&self, queue: &str, players: &[Uuid]) -> Result<HashMap<Uuid, Rating>> {
        let rows = sqlx::query!(
            "SELECT player_id, rating, games FROM ratings
             WHERE player_id = ANY ($1) AND queue = $2 AND season = ''",
            players,
            queue,
        )
        .fetch_all(&self.pool)
        .await?;
        Ok(rows.into_iter().map(|row| (row.player_id, Rating { hundredths: row.rating, games: row.games })).collect())
    }

    /// The pull that the rating of each of `players` has had in a season, if it has had one.
    #[doc(hidden)]
    pub async fn pulls(&self, queue: &str, season: &str, players: &[Uuid]) -> Result<HashMap<Uuid, i32>> {
        let rows = sqlx::query!(
            r#"SELECT player_id, pull AS "pull!" FROM results
               WHERE player_id = ANY ($1) AND queue = $2 AND season = $3 AND pull IS NOT NULL AND pulled"#,
            players,
            queue,
            season,
        );
        Ok(rows.fetch_all(&self.pool).await?.into_iter().map(|row| (row.player_id, row.pull)).collect())
    }

    /// Those of `games` whose results the ratings include.
    pub async fn counted(&self, games: &[Uuid]) -> Result<HashSet<Uuid>> {
        Ok(HashSet::from_iter(crate::results::known(&self.pool, games).await?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn k_is_64_for_the_first_ten_games_and_then_32() {
        let career = std::iter::successors(Some(Rating::START), |rating| Some(rating.after(0)));
        let factors: Vec<i32> = career.take(12).map(|rating| rating.for_seat().k).collect();
        assert_eq!(factors, [[64; 10].as_slice(), &[32; 2]].concat());
    }
}
