//! The table `holds`, which its migration describes.

use std::time::Duration;

use hexhall_store::{Database, Lanes, tail};
use sqlx::PgPool;
use uuid::Uuid;

use crate::Result;

/// How long an attempt keeps its holds without a renewal. It outlasts any append that it began.
pub(crate) const LEASE: Duration = Duration::from_secs(60);

/// Which cap a game counts against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Game,
    Sandbox,
}

/// One request's try at seating some players in a game.
pub(crate) struct Attempt {
    pub(crate) id: Uuid,
    pub(crate) game: Uuid,
    pub(crate) sort: Sort,
    pub(crate) players: Vec<Uuid>,
}

/// A hold that only the log can vouch for.
pub(crate) struct Doubtful {
    pub(crate) game: Uuid,
    /// The attempt that took it and never said how it went.
    pub(crate) abandoned: Option<Uuid>,
    /// The game's latest version, if there is such a game.
    pub(crate) head: Option<i32>,
}

#[derive(Clone)]
pub(crate) struct Holds {
    pool: PgPool,
    lanes: Lanes,
}

impl Holds {
    pub(crate) fn new(database: &Database) -> Self {
        Self { pool: database.pool().clone(), lanes: database.lanes().clone() }
    }

    pub(crate) async fn has_room(&self, player: Uuid, cap: i64) -> Result<bool> {
        let query = sqlx::query_scalar!(r#"SELECT has_room($1, NULL, false, $2) AS "room!""#, player, cap);
        Ok(query.fetch_one(&self.pool).await?)
    }

    /// Takes all of an attempt's holds, or else none, and names a player who has no room.
    pub(crate) async fn take(&self, attempt: &Attempt, cap: i64) -> Result<Option<Uuid>> {
        let Attempt { id, game, sort, players } = attempt;
        let query = sqlx::query_scalar!(
            "SELECT take_holds($1, $2, $3, $4, $5, $6)",
            players,
            game,
            *sort == Sort::Sandbox,
            cap,
            id,
            LEASE as _,
        );
        Ok(query.fetch_one(&self.pool).await?)
    }

    pub(crate) async fn renew(&self, attempt: &Attempt) -> Result<()> {
        let query = sqlx::query!(
            "UPDATE holds SET expire_time = now() + $4 WHERE player_id = ANY ($1) AND game_id = $2 AND attempt = $3",
            &attempt.players,
            attempt.game,
            attempt.id,
            LEASE as _,
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Ends an attempt. Those who were `seated` at this version of the game keep a hold on it.
    pub(crate) async fn settle(&self, attempt: &Attempt, seated: &[Uuid], version: u32) -> Result<()> {
        let query = sqlx::query!(
            "WITH ended AS (DELETE FROM holds WHERE player_id = ANY ($1) AND game_id = $2 AND attempt = $3)
             INSERT INTO holds (player_id, game_id, attempt, sandbox, version)
             SELECT DISTINCT unnest($4::uuid[]), $2::uuid, $5::uuid, $6::boolean, $7::integer ORDER BY 1
             ON CONFLICT (player_id, game_id, attempt)
                 DO UPDATE SET version = greatest(holds.version, excluded.version)",
            &attempt.players,
            attempt.game,
            attempt.id,
            seated,
            Uuid::nil(),
            attempt.sort == Sort::Sandbox,
            version.cast_signed(),
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Drops the hold of a player who was out of a game at this version, unless they came back later.
    pub(crate) async fn release(&self, player: Uuid, game: Uuid, version: u32) -> Result<()> {
        let query = sqlx::query!(
            "DELETE FROM holds WHERE player_id = $1 AND game_id = $2 AND version <= $3",
            player,
            game,
            version.cast_signed(),
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Every live game that a player may be in. A reserved seat has no hold, but is in the lists.
    pub(crate) async fn games_of(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar!(
            r#"SELECT game_id AS "game!" FROM holds WHERE player_id = $1
               UNION SELECT game_id FROM members WHERE player_id = $1 AND end_time IS NULL"#,
            player,
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// One of `guests` who has seats kept in `most` of the lobbies that `host` is in, as far as the lists know.
    pub(crate) async fn overinvited(&self, host: Uuid, guests: &[Uuid], most: i64) -> Result<Option<Uuid>> {
        let query = sqlx::query_scalar!(
            "SELECT guest.player_id FROM members own JOIN members guest USING (game_id)
             WHERE own.player_id = $1 AND own.end_time IS NULL AND NOT own.sandbox
                 AND guest.player_id = ANY ($2) AND guest.invited
             GROUP BY 1 HAVING count(*) >= $3 LIMIT 1",
            host,
            guests,
            most,
        );
        Ok(query.fetch_optional(&self.pool).await?)
    }

    /// A player's abandoned holds, and those on games that are ahead of their read models.
    pub(crate) async fn doubtful(&self, player: Uuid, sort: Sort) -> Result<Vec<Doubtful>> {
        let holds = sqlx::query!(
            r#"SELECT game_id, CASE WHEN h.version IS NULL THEN attempt END AS abandoned,
                   greatest(h.version, g.version) AS known
               FROM holds h LEFT JOIN games g USING (game_id)
               WHERE player_id = $1 AND sandbox = $2 AND (h.version IS NOT NULL OR expire_time <= now())"#,
            player,
            sort == Sort::Sandbox,
        );
        let mut doubtful = Vec::new();
        for holds in self.lanes.group(holds.fetch_all(&self.pool).await?, |hold| hold.game_id).into_values() {
            let heads = tail::heads(&self.pool, &Vec::from_iter(holds.iter().map(|hold| hold.game_id))).await?;
            for (hold, head) in holds.into_iter().zip(heads) {
                let head = Some(head.cast_signed()).filter(|&head| head > 0);
                if hold.abandoned.is_some() || head > hold.known {
                    doubtful.push(Doubtful { game: hold.game_id, abandoned: hold.abandoned, head });
                }
            }
        }
        Ok(doubtful)
    }
}
