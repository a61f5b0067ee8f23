//! What has passed between two players, for moderators who look for collusion.

use hexhall_proto::v1 as pb;
use uuid::Uuid;

use crate::{Rankings, Result, count};

/// One player's side of all their games with the other.
#[derive(Default)]
struct Side {
    player_id: Uuid,
    games: i64,
    ranked: i64,
    wins: i64,
    trades: i64,
    cards_given: i64,
    cards_stolen: i64,
    recent: Vec<Uuid>,
}

impl Rankings {
    /// Sums over every ended game of both players, private ones included.
    pub async fn pair_statistics(&self, first: Uuid, second: Uuid) -> Result<pb::PairStatistics> {
        let players = (self.identity.player(first).await?, self.identity.player(second).await?);
        let sides = sqlx::query_as!(
            Side,
            r#"SELECT player_id, count(*) AS "games!", count(*) FILTER (WHERE queue <> '') AS "ranked!",
                   count(*) FILTER (WHERE won) AS "wins!", sum(d.trades) AS "trades!",
                   sum(d.cards_given) AS "cards_given!", sum(d.cards_stolen) AS "cards_stolen!",
                   (array_agg(game_id ORDER BY end_time DESC))[:20] AS "recent!"
               FROM dealings d JOIN results USING (game_id, player_id)
               WHERE (player_id, other_id) IN (($1, $2), ($2, $1)) GROUP BY player_id"#,
            first,
            second,
        )
        .fetch_all(&self.pool)
        .await?;

        let never_met = Side::default();
        let side = |player| sides.iter().find(|side| side.player_id == player).unwrap_or(&never_met);
        let (first, second) = (side(first), side(second));
        Ok(pb::PairStatistics {
            games_together: count(first.games),
            ranked_games_together: count(first.ranked),
            trades: count(first.trades),
            net_cards_traded: count(first.cards_given) - count(second.cards_given),
            first: Some(first.show(players.0)),
            second: Some(second.show(players.1)),
            recent_game_ids: first.recent.iter().map(Uuid::to_string).collect(),
        })
    }
}

impl Side {
    fn show(&self, player: pb::Player) -> pb::PairSide {
        pb::PairSide {
            player: Some(player),
            wins: count(self.wins),
            cards_given: count(self.cards_given),
            cards_stolen: count(self.cards_stolen),
        }
    }
}
