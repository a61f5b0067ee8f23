//! Reads game lists. They may be a second behind the log.

use std::collections::HashMap;

use hexhall_proto::Error;
use hexhall_proto::v1::{GameStatus, GameSummary};
use prost::Message;
use sqlx::PgPool;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

/// Which games to list.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum GameList {
    /// Those that a player sits in or hosts, private ones included.
    OfPlayer(Uuid),
    /// Those that wait for a player's move, or for their answer to an offer.
    Awaiting(Uuid),
    /// An app's, private ones included.
    OfApp(Uuid),
    /// The public ones with an open seat, of one app or of none.
    Open(Option<Uuid>),
    /// The public ones in progress, of one app or of none.
    Live(Option<Uuid>),
    /// The public ones that were played and have ended, of every app.
    Ended,
}

/// One page of a list, newest first.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ListPage<'a> {
    /// How many games.
    pub size: u16,
    /// The token of the page before, or empty.
    pub token: &'a str,
    /// Only games with this status, unless it is unspecified.
    pub status: GameStatus,
    /// Only games of this ruleset, unless it is empty.
    pub ruleset: &'a str,
}

/// Where a player stands in one game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Membership {
    /// The game's id.
    pub game: Uuid,
    /// The game.
    pub summary: GameSummary,
    /// A seat is reserved for them, and they have yet to join.
    pub invited: bool,
    /// The version since which it has been their turn.
    pub awaited_since: Option<i32>,
    /// The id of the latest trade offer that they have yet to answer.
    pub offer: Option<i32>,
}

struct Listed {
    game_id: Uuid,
    create_time: OffsetDateTime,
    summary: Vec<u8>,
}

/// Reads game lists.
#[derive(Clone)]
pub struct Lists {
    pool: PgPool,
}

impl Lists {
    /// Reads from this database.
    pub fn new(pool: PgPool) -> Self {
        Self { pool }
    }

    /// One page, and the token of the next, which is empty after the last.
    pub async fn page(&self, list: GameList, page: ListPage<'_>) -> Result<(Vec<GameSummary>, String), Error> {
        let (before_time, before_game) = read_token(page.token)?;
        // `$rows` names the table whose index orders the list, and `$1` is whose list it is.
        macro_rules! page_of {
            ($owner:expr, $rows:literal, $from:literal) => {
                sqlx::query_as!(
                    Listed,
                    "SELECT games.game_id, games.create_time, summary FROM "
                        + $from
                        + " AND ("
                        + $rows
                        + ".create_time, "
                        + $rows
                        + ".game_id) < ($2, $3)"
                        + " AND $4 IN (0, "
                        + $rows
                        + ".status) AND $5 IN ('', ruleset)"
                        + " ORDER BY "
                        + $rows
                        + ".create_time DESC, "
                        + $rows
                        + ".game_id DESC LIMIT $6",
                    $owner,
                    before_time,
                    before_game,
                    i32::from(page.status),
                    page.ruleset,
                    i64::from(page.size) + 1,
                )
                .fetch_all(&self.pool)
                .await?
            };
        }
        let mut rows = match list {
            GameList::OfPlayer(player) => {
                page_of!(player, "members", "members JOIN games USING (game_id) WHERE player_id = $1")
            }
            GameList::Awaiting(player) => page_of!(
                player,
                "members",
                "members JOIN games USING (game_id)
                 WHERE player_id = $1 AND members.end_time IS NULL AND NOT sandbox
                     AND (awaited_since IS NOT NULL OR offer IS NOT NULL)"
            ),
            GameList::OfApp(app) => page_of!(app, "games", "games WHERE app_id = $1"),
            GameList::Open(app) => {
                page_of!(app.unwrap_or_default(), "games", "games WHERE listing = 'open' AND app_id = $1")
            }
            GameList::Live(app) => {
                page_of!(app.unwrap_or_default(), "games", "games WHERE listing = 'live' AND app_id = $1")
            }
            GameList::Ended => page_of!(
                true,
                "games",
                "games WHERE $1 AND NOT private AND start_time IS NOT NULL AND end_time IS NOT NULL"
            ),
        };

        let more = rows.len() > page.size.into();
        rows.truncate(page.size.into());
        let token = rows.last().filter(|_| more).map(|row| write_token(row.create_time, row.game_id));
        let games = rows.iter().map(|row| decode(&row.summary)).collect::<Result<_, _>>()?;
        Ok((games, token.unwrap_or_default()))
    }

    /// A player's games, without sandboxes, that have not ended, or ended after a time, or are
    /// among `also`. At most 1,000, newest first.
    pub async fn memberships(
        &self,
        player: Uuid,
        ended_after: OffsetDateTime,
        also: &[Uuid],
    ) -> Result<Vec<Membership>, Error> {
        let rows = sqlx::query!(
            r#"WITH own AS MATERIALIZED (
                 SELECT * FROM members WHERE player_id = $1 AND NOT sandbox AND (end_time IS NULL OR end_time > $2)
                 UNION SELECT * FROM members WHERE player_id = $1 AND game_id = ANY ($3))
             SELECT games.game_id, summary, invited AS "invited!", awaited_since, offer
             FROM own JOIN games USING (game_id)
             ORDER BY own.create_time DESC, game_id DESC LIMIT 1000"#,
            player,
            ended_after,
            also,
        )
        .fetch_all(&self.pool)
        .await?;
        rows.into_iter()
            .map(|row| {
                Ok(Membership {
                    game: row.game_id,
                    summary: decode(&row.summary)?,
                    invited: row.invited,
                    awaited_since: row.awaited_since,
                    offer: row.offer,
                })
            })
            .collect()
    }

    /// How many waiting or running games a player hosts or plays in, without sandboxes.
    pub async fn live_games(&self, player: Uuid) -> Result<u64, Error> {
        let count = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM members
             WHERE player_id = $1 AND end_time IS NULL AND NOT sandbox AND NOT invited AND NOT departed"#,
            player,
        )
        .fetch_one(&self.pool)
        .await?;
        Ok(count.unsigned_abs())
    }

    /// Up to `limit` ended games of a player, an app or the public, without sandboxes, in the order of their
    /// end time and id, and past `after` in that order. No other list has ended games.
    pub async fn ended(
        &self,
        list: GameList,
        after: (OffsetDateTime, Uuid),
        limit: u16,
    ) -> Result<Vec<(OffsetDateTime, Uuid)>, Error> {
        let ((time, game), limit) = (after, i64::from(limit));
        Ok(match list {
            GameList::OfPlayer(player) => {
                sqlx::query!(
                    r#"SELECT end_time AS "end_time!", game_id FROM members
                     WHERE player_id = $1 AND NOT sandbox AND end_time IS NOT NULL AND (end_time, game_id) > ($2, $3)
                     ORDER BY end_time, game_id LIMIT $4"#,
                    player,
                    time,
                    game,
                    limit,
                )
                .map(|row| (row.end_time, row.game_id))
                .fetch_all(&self.pool)
                .await?
            }
            GameList::OfApp(app) => {
                sqlx::query!(
                    r#"SELECT end_time AS "end_time!", game_id FROM games
                     WHERE app_id = $1 AND end_time IS NOT NULL AND (end_time, game_id) > ($2, $3)
                     ORDER BY end_time, game_id LIMIT $4"#,
                    app,
                    time,
                    game,
                    limit,
                )
                .map(|row| (row.end_time, row.game_id))
                .fetch_all(&self.pool)
                .await?
            }
            GameList::Ended => {
                sqlx::query!(
                    r#"SELECT end_time AS "end_time!", game_id FROM games
                     WHERE NOT private AND start_time IS NOT NULL AND end_time IS NOT NULL AND (end_time, game_id) > ($1, $2)
                     ORDER BY end_time, game_id LIMIT $3"#,
                    time,
                    game,
                    limit,
                )
                .map(|row| (row.end_time, row.game_id))
                .fetch_all(&self.pool)
                .await?
            }
            GameList::Awaiting(_) | GameList::Open(_) | GameList::Live(_) => Vec::new(),
        })
    }

    /// Up to `limit` ended games that both players were in, newest first.
    pub async fn shared(&self, one: Uuid, other: Uuid, limit: u32) -> Result<Vec<Uuid>, Error> {
        let games = sqlx::query_scalar!(
            "SELECT game_id FROM members one JOIN members other USING (game_id)
             WHERE one.player_id = $1 AND other.player_id = $2 AND one.end_time IS NOT NULL AND NOT one.sandbox
             ORDER BY one.end_time DESC LIMIT $3",
            one,
            other,
            i64::from(limit),
        );
        Ok(games.fetch_all(&self.pool).await?)
    }

    /// For each of these players who is playing in public, the newest such game.
    #[doc(hidden)]
    pub async fn live_games_of(&self, players: &[Uuid]) -> Result<HashMap<Uuid, Uuid>, Error> {
        let games = sqlx::query!(
            "SELECT DISTINCT ON (player_id) player_id, game_id FROM members JOIN games USING (game_id)
             WHERE player_id = ANY ($1) AND members.end_time IS NULL AND NOT sandbox AND NOT departed AND listing = 'live'
             ORDER BY player_id, members.create_time DESC",
            players,
        );
        Ok(games.map(|row| (row.player_id, row.game_id)).fetch_all(&self.pool).await?.into_iter().collect())
    }

    /// The game with this invite code.
    pub async fn invited_to(&self, invite_code: &str) -> Result<Option<Uuid>, Error> {
        let game = sqlx::query_scalar!("SELECT game_id FROM games WHERE invite_code = $1 LIMIT 1", invite_code);
        Ok(game.fetch_optional(&self.pool).await?)
    }
}

fn decode(summary: &[u8]) -> Result<GameSummary, Error> {
    GameSummary::decode(summary).map_err(Error::internal)
}

/// The milliseconds and the id of the last game on a page.
fn write_token(time: OffsetDateTime, game: Uuid) -> String {
    format!("{:x}-{}", time.unix_timestamp_nanos() / 1_000_000, game.simple())
}

fn read_token(token: &str) -> Result<(OffsetDateTime, Uuid), Error> {
    let read = || {
        let (millis, game) = token.trim().split_once('-')?;
        let since_epoch = Duration::milliseconds(i64::from_str_radix(millis, 16).ok()?);
        Some((OffsetDateTime::UNIX_EPOCH.checked_add(since_epoch)?, game.parse().ok()?))
    };
    if token.trim().is_empty() {
        return Ok((OffsetDateTime::now_utc() + Duration::days(365), Uuid::max()));
    }
    read().ok_or_else(|| Error::invalid("INVALID_FIELD", "pageToken must be the nextPageToken of the page before."))
}
