//! A player's past games and ratings. A page's token is the id of its last game.

use hexhall_identity::{Page, timestamp};
use hexhall_proto::{Error, v1 as pb};
use prost::Message;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Rankings, Result, rating::points};

struct Step {
    game_id: Uuid,
    end_time: OffsetDateTime,
    season: String,
    rating_change: i32,
    rating: i32,
    pull: i32,
}

struct Played {
    game_id: Uuid,
    start_time: OffsetDateTime,
    end_time: OffsetDateTime,
    seat: i32,
    summary: Vec<u8>,
}

impl Rankings {
    /// A page of the changes to a player's rating, the latest first.
    pub async fn rating_changes(&self, player: Uuid, queue: &str, page: Page) -> Result<pb::ListRatingChangesResponse> {
        self.identity.player(player).await?;
        // Counted back from today's rating, so that a voided game leaves no jump.
        let steps = sqlx::query_as!(
            Step,
            r#"WITH rated AS NOT MATERIALIZED (
                   SELECT * FROM results WHERE player_id = $1 AND queue = $2 AND rating_change IS NOT NULL),
               cursor AS (
                   SELECT coalesce(max(start_time), 'infinity') AS time FROM results
                   WHERE game_id = $3 AND player_id = $1),
               page AS (
                   SELECT * FROM rated WHERE (start_time, game_id) < ((TABLE cursor), $3)
                   ORDER BY start_time DESC, game_id DESC LIMIT $4)
               SELECT game_id, end_time, season, rating_change AS "rating_change!",
                   CASE WHEN pulled THEN pull ELSE 0 END AS "pull!", (
                   (SELECT rating FROM ratings WHERE player_id = $1 AND queue = $2 AND season = '')
                   - (SELECT coalesce(sum(rating_change), 0) FROM rated
                      WHERE (start_time, game_id) >= ((TABLE cursor), $3))
                   - sum(rating_change) OVER (ORDER BY start_time DESC, game_id DESC)
                   + rating_change)::int AS "rating!"
               FROM page ORDER BY start_time DESC, game_id DESC"#,
            player,
            queue,
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        let (changes, next_page_token) = page.cut(steps, |step| step.game_id);
        Ok(pb::ListRatingChangesResponse { changes, next_page_token })
    }

    /// A page of a player's ended games, the latest first, of one queue or of all. Their private
    /// games are there only if they are the `viewer`.
    pub async fn matches(
        &self,
        player: Uuid,
        viewer: Option<Uuid>,
        queue: Option<&str>,
        page: Page,
    ) -> Result<pb::ListMatchesResponse> {
        self.identity.player(player).await?;
        let played = sqlx::query_as!(
            Played,
            "WITH visible AS NOT MATERIALIZED (
                 SELECT * FROM results WHERE player_id = $1 AND (NOT private OR $2))
             SELECT game_id, start_time, end_time, seat, summary FROM visible JOIN ended_games USING (game_id)
             WHERE ($3::text IS NULL OR queue = $3) AND (end_time, game_id) <
                 ((SELECT coalesce(max(end_time), 'infinity') FROM visible WHERE game_id = $4), $4)
             ORDER BY end_time DESC, game_id DESC LIMIT $5",
            player,
            viewer == Some(player),
            queue,
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        let (played, next_page_token): (Vec<Played>, _) = page.cut(played, |game| game.game_id);
        let mut matches = played.iter().map(Played::to_match).collect::<Result<Vec<_>>>()?;
        self.name_players(&mut matches).await?;
        Ok(pb::ListMatchesResponse { matches, next_page_token })
    }

    async fn name_players(&self, matches: &mut [pb::Match]) -> Result<()> {
        let mut seated: Vec<(Uuid, &mut pb::Player)> = Vec::new();
        for game in matches.iter_mut().filter_map(|played| played.game.as_mut()) {
            let players = game.seats.iter_mut().filter_map(|seat| seat.player.as_mut());
            seated.extend(players.filter_map(|player| Some((player.id.parse().ok()?, player))));
        }
        let ids: Vec<Uuid> = seated.iter().map(|&(id, _)| id).collect();
        let names = self.identity.players(&ids).await?;
        for (id, player) in seated {
            if let Some(named) = names.get(&id) {
                player.clone_from(named);
            }
        }
        Ok(())
    }
}

impl Played {
    fn to_match(&self) -> Result<pb::Match> {
        let game = pb::GameSummary::decode(self.summary.as_slice()).map_err(Error::internal)?;
        let mut standings = game.result.iter().flat_map(|result| &result.standings);
        Ok(pb::Match {
            standing: standings.find(|standing| standing.seat == self.seat).copied(),
            start_time: Some(timestamp(self.start_time)),
            end_time: Some(timestamp(self.end_time)),
            game: Some(game),
        })
    }
}

impl From<Step> for pb::RatingChange {
    fn from(step: Step) -> Self {
        Self {
            game_id: step.game_id.to_string(),
            time: Some(timestamp(step.end_time)),
            change: points(step.rating_change),
            rating: points(step.rating),
            season: step.season,
            pull: points(step.pull),
        }
    }
}
