//! A player's ratings and statistics.

use hexhall_proto::v1 as pb;
use uuid::Uuid;

use crate::{
    Rankings, Result, count,
    rating::{is_provisional, points},
};

struct Standing {
    queue: String,
    rating: i32,
    career_games: i32,
    games: i32,
    rank: Option<i32>,
}

struct Sums {
    ruleset: Option<String>,
    queue: Option<String>,
    games: i64,
    wins: i64,
    leaves: i64,
    places: i64,
    points: i64,
    cards_produced: i64,
    trades: i64,
    cards_stolen: i64,
    cards_lost: i64,
}

impl Rankings {
    /// A player's profile. Their private games count only if they are the `viewer`.
    pub async fn profile(&self, player: Uuid, viewer: Option<Uuid>) -> Result<pb::Profile> {
        let shown = self.identity.player(player).await?;
        let standings = sqlx::query_as!(
            Standing,
            "SELECT queue, rating, games, career_games,
                 CASE WHEN listed THEN 1 + players_above(queue, '', rating) END AS rank
             FROM ratings WHERE player_id = $1 AND season = '' ORDER BY queue",
            player,
        )
        .fetch_all(&self.pool)
        .await?;
        let sums = sqlx::query_as!(
            Sums,
            r#"SELECT ruleset AS "ruleset?", queue AS "queue?",
                   sum(games)::int8 AS "games!", sum(wins)::int8 AS "wins!",
                   sum(leaves)::int8 AS "leaves!", sum(places)::int8 AS "places!", sum(points)::int8 AS "points!",
                   sum(cards_produced)::int8 AS "cards_produced!", sum(trades)::int8 AS "trades!",
                   sum(cards_stolen)::int8 AS "cards_stolen!", sum(cards_lost)::int8 AS "cards_lost!"
               FROM player_statistics WHERE player_id = $1 AND (NOT private OR $2)
               GROUP BY GROUPING SETS ((), (ruleset, queue)) HAVING count(*) > 0
               ORDER BY ruleset NULLS FIRST, queue"#,
            player,
            viewer == Some(player),
        )
        .fetch_all(&self.pool)
        .await?;

        let mut statistics = sums.into_iter().map(pb::Statistics::from);
        Ok(pb::Profile {
            player: Some(shown),
            ratings: standings.into_iter().map(pb::QueueRating::from).collect(),
            total: Some(statistics.next().unwrap_or_default()),
            statistics: statistics.collect(),
        })
    }
}

impl From<Standing> for pb::QueueRating {
    fn from(Standing { queue, rating, career_games, games, rank }: Standing) -> Self {
        Self { queue, rating: points(rating), games, provisional: is_provisional(career_games), rank }
    }
}

impl From<Sums> for pb::Statistics {
    fn from(sums: Sums) -> Self {
        let games = sums.games.max(1) as f64;
        Self {
            ruleset: sums.ruleset.unwrap_or_default(),
            queue: sums.queue.unwrap_or_default(),
            games: count(sums.games),
            wins: count(sums.wins),
            leaves: count(sums.leaves),
            average_place: sums.places as f64 / games,
            average_points: sums.points as f64 / games,
            cards_produced: count(sums.cards_produced),
            trades: count(sums.trades),
            cards_stolen: count(sums.cards_stolen),
            cards_lost: count(sums.cards_lost),
        }
    }
}
