//! Pages of a leaderboard. They are found by key and ranked from counts, so their cost does not
//! grow with the number of players.

use hexhall_identity::Page;
use hexhall_proto::{Error, v1 as pb};
use uuid::Uuid;

use crate::{
    Rankings, Result,
    rating::{is_provisional, points},
};

/// Which leaderboard.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Board<'a> {
    /// The queue's id.
    pub queue: &'a str,
    /// The season's id, or nothing for all time.
    pub season: &'a str,
}

impl<'a> Board<'a> {
    /// A queue's leaderboard for one season, or for all time if `season` is empty.
    pub const fn new(queue: &'a str, season: &'a str) -> Self {
        Self { queue, season }
    }
}

/// Which part of a leaderboard.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Position<'a> {
    /// The best players.
    Top,
    /// A player, with as many above as below.
    Around(Uuid),
    /// The page that another page's token leads to.
    Token(&'a str),
}

/// A leaderboard runs by falling key.
type Key = (i32, Uuid);

/// Where a page lies relative to its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    From,
    Above,
    Around,
}

struct Line {
    player_id: Uuid,
    rating: i32,
    career_games: i32,
    games: i32,
    rank: i32,
    players: i32,
}

impl Line {
    fn key(&self) -> Key {
        (self.rating, self.player_id)
    }
}

impl Rankings {
    /// A page of a leaderboard. A `page_size` of 0 is the default one.
    pub async fn leaderboard(
        &self,
        board: Board<'_>,
        position: Position<'_>,
        page_size: i32,
    ) -> Result<pb::GetLeaderboardResponse> {
        let size = Page::new(page_size, "")?.limit() as usize - 1;
        let (side, key) = match position {
            Position::Top => (Side::From, (i32::MAX, Uuid::max())),
            Position::Around(player) => (Side::Around, self.key_of(board, player).await?),
            Position::Token(token) => read_token(token)?,
        };
        // One line more on each side tells whether the leaderboard goes on.
        let above = if side == Side::From { 1 } else { size + 1 };
        let below = if side == Side::Above { 1 } else { size + 1 };
        let lines = self.lines(board, key, above, below).await?;

        let at = lines.partition_point(|line| line.key() > key);
        let start = match side {
            Side::From => at,
            Side::Above => at.saturating_sub(size),
            Side::Around => at.saturating_sub(size / 2).min(lines.len().saturating_sub(size)),
        };
        let end = if side == Side::Above { at } else { lines.len().min(start + size) };
        let shown = &lines[start..end];

        let ids: Vec<Uuid> = shown.iter().map(|line| line.player_id).collect();
        let mut players = self.identity.players(&ids).await?;
        let entry = |line: &Line| pb::LeaderboardEntry {
            rank: line.rank,
            player: players.remove(&line.player_id),
            rating: points(line.rating),
            games: line.games,
            provisional: is_provisional(line.career_games),
        };
        let first = shown.first().map_or(key, Line::key);
        Ok(pb::GetLeaderboardResponse {
            entries: shown.iter().map(entry).collect(),
            next_page_token: lines.get(end).map(|next| token('n', next.key())).unwrap_or_default(),
            previous_page_token: if start > 0 { token('p', first) } else { String::new() },
            players: lines.first().map_or(0, |line| line.players),
            season: board.season.to_owned(),
        })
    }

    /// The queue and the season of every leaderboard that lists anyone.
    pub async fn boards(&self) -> Result<Vec<(String, String)>> {
        let query = sqlx::query!(
            "SELECT queue, season FROM rating_counts WHERE shift = 12 GROUP BY 1, 2 HAVING sum(players) > 0"
        );
        Ok(query.map(|board| (board.queue, board.season)).fetch_all(&self.pool).await?)
    }

    async fn key_of(&self, board: Board<'_>, player: Uuid) -> Result<Key> {
        sqlx::query!(
            "SELECT rating, player_id FROM ratings
             WHERE (player_id, queue, season) = ($1, $2, $3) AND listed",
            player,
            board.queue,
            board.season,
        )
        .map(|line| (line.rating, line.player_id))
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(|| {
            let message = "This player is not on this leaderboard. Their first rated game puts them there.";
            Error::not_found("NOT_RANKED", message)
        })
    }

    /// So many lines above `key` and so many from it on, best first. One statement sees the lines
    /// and the counts at the same moment.
    async fn lines(&self, board: Board<'_>, key: Key, above: usize, below: usize) -> Result<Vec<Line>> {
        // The best rating here may be shared with lines further up, so the counts rank it and
        // the next one. From there on every line is at hand.
        let query = sqlx::query_as!(
            Line,
            r#"WITH lines AS (
                   (SELECT player_id, rating, games, career_games FROM ratings
                    WHERE queue = $1 AND season = $2 AND listed AND (rating, player_id) > ($3, $4)
                    ORDER BY rating, player_id LIMIT $5)
                   UNION ALL
                   (SELECT player_id, rating, games, career_games FROM ratings
                    WHERE queue = $1 AND season = $2 AND listed AND (rating, player_id) <= ($3, $4)
                    ORDER BY rating DESC, player_id DESC LIMIT $6)),
               best AS MATERIALIZED (
                   SELECT rating AS best, players_above($1, $2, rating) AS higher,
                       players_above($1, $2, rating - 1) - count(*) AS unseen
                   FROM lines WHERE rating = (SELECT max(rating) FROM lines) GROUP BY rating)
               SELECT player_id AS "player_id!", rating AS "rating!", games AS "games!", career_games AS "career_games!",
                   (CASE WHEN rating = best THEN higher ELSE unseen END
                       + rank() OVER (ORDER BY rating DESC))::int AS "rank!",
                   (SELECT sum(players) FROM rating_counts
                    WHERE (shift, queue, season) = (12, $1, $2))::int AS "players!"
               FROM lines, best ORDER BY rating DESC, player_id DESC"#,
            board.queue,
            board.season,
            key.0,
            key.1,
            above as i64,
            below as i64,
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

fn token(direction: char, (rating, player): Key) -> String {
    format!("{direction}{rating}_{}", player.simple())
}

fn read_token(token: &str) -> Result<(Side, Key)> {
    let read = |token: &str| {
        let (side, key) = match token.split_at_checked(1)? {
            ("n", key) => (Side::From, key),
            ("p", key) => (Side::Above, key),
            _ => return None,
        };
        let (rating, player) = key.split_once('_')?;
        Some((side, (rating.parse().ok()?, player.parse().ok()?)))
    };
    read(token.trim()).ok_or_else(|| {
        let message = "pageToken must be the nextPageToken or previousPageToken of another page.";
        Error::invalid("INVALID_FIELD", message).with_metadata("field", "pageToken")
    })
}
