//! Friends, their presence, and who may challenge whom.

use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, Challengers, Friendship, Presence};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Identity, Result, fields, names, players};

/// Friends and sent requests together.
const MOST_WISHES: i64 = 300;
const MOST_REQUESTS_SHOWN: i64 = 100;

#[doc(hidden)]
impl Identity {
    /// The account with this username.
    pub async fn by_username(&self, username: &str) -> Result<pb::Player> {
        let key = names::key(&names::username(username)?);
        let id = sqlx::query_scalar!("SELECT id FROM players WHERE username_key = $1", key);
        let id = id.fetch_optional(&self.pool).await?;
        self.player(id.ok_or_else(|| Error::not_found("PLAYER_NOT_FOUND", "No account has this username."))?).await
    }

    /// Asks `other` to be friends, or accepts their request.
    pub async fn befriend(&self, player: Uuid, other: Uuid) -> Result<Friendship> {
        if other == player {
            return Err(Error::invalid("NOT_ANOTHER_PLAYER", "You cannot be your own friend."));
        }
        let mut transaction = self.pool.begin().await?;
        lock_both(&mut transaction, player, other).await?;
        if players::read(&mut transaction, other).await?.deleted {
            return Err(players::not_found(other));
        }
        let found = sqlx::query!(
            r#"SELECT EXISTS (SELECT FROM relations WHERE kind = 'block' AND (player_id, other_id) IN (($1, $2), ($2, $1))) AS "blocked!",
                   EXISTS (SELECT FROM friend_wishes WHERE player_id = $2 AND other_id = $1) AS "asked!",
                   (SELECT count(*) FROM friend_wishes WHERE player_id = $1 AND other_id <> $2) AS "wishes!""#,
            player,
            other,
        )
        .fetch_one(&mut *transaction)
        .await?;
        if found.blocked {
            return Err(Error::denied("BLOCKED", "You have blocked this player, or they have blocked you."));
        }
        if found.wishes >= MOST_WISHES {
            return Err(Error::refused("LIST_FULL", format!("You can have {MOST_WISHES} friends and sent requests.")));
        }
        sqlx::query!("INSERT INTO friend_wishes VALUES ($1, $2) ON CONFLICT DO NOTHING", player, other)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        self.mark_online(&[player]).await?;
        Ok(if found.asked { Friendship::Friends } else { Friendship::Sent })
    }

    /// Ends a friendship, or a request in either direction.
    pub async fn unfriend(&self, player: Uuid, other: Uuid) -> Result<()> {
        part(&mut *self.pool.acquire().await?, player, other).await
    }

    /// A player's friends and open requests, each with whether the player may see their game.
    pub async fn friends(&self, player: Uuid) -> Result<Vec<(pb::Friend, Option<Uuid>)>> {
        let rows = sqlx::query!(
            r#"WITH sent AS (SELECT other_id AS id, create_time FROM friend_wishes WHERE player_id = $1),
                   received AS (SELECT player_id AS id, create_time FROM friend_wishes WHERE other_id = $1),
                   requests AS (SELECT * FROM received WHERE id NOT IN (SELECT id FROM sent) ORDER BY create_time DESC LIMIT $2)
               SELECT id AS "id!", sent AS "sent!", received AS "received!", shown AS "shown?", online_until > now() AS online
               FROM (SELECT *, true AS sent, id IN (SELECT id FROM received) AS received FROM sent
                     UNION ALL SELECT *, false, true FROM requests) AS others
               LEFT JOIN presence ON player_id = id ORDER BY create_time DESC"#,
            player,
            MOST_REQUESTS_SHOWN,
        )
        .fetch_all(&self.pool)
        .await?;
        let mut names = self.players(&Vec::from_iter(rows.iter().map(|row| row.id))).await?;
        let friends = rows.into_iter().map(|row| {
            let (friendship, shown) = match (row.sent, row.received) {
                (true, true) => (Friendship::Friends, row.shown.unwrap_or(Presence::Game.into())),
                (true, false) => (Friendship::Sent, Presence::Hidden.into()),
                (false, _) => (Friendship::Received, Presence::Hidden.into()),
            };
            let friend = pb::Friend {
                player: names.remove(&row.id),
                friendship: friendship.into(),
                online: row.online == Some(true) && shown != i32::from(Presence::Hidden),
                game_id: String::new(),
            };
            (friend, (shown == i32::from(Presence::Game)).then_some(row.id))
        });
        Ok(friends.collect())
    }

    /// What a player lets others see and do.
    pub async fn privacy(&self, player: Uuid) -> Result<pb::Privacy> {
        let usual = pb::Privacy { presence: Presence::Game.into(), challengers: Challengers::Anyone.into() };
        let chosen = sqlx::query_as!(
            pb::Privacy,
            "SELECT shown AS presence, challengers FROM presence WHERE player_id = $1",
            player
        );
        Ok(chosen.fetch_optional(&self.pool).await?.unwrap_or(usual))
    }

    /// Changes the settings that the request specifies.
    pub async fn set_privacy(&self, player: Uuid, request: &pb::UpdatePrivacyRequest) -> Result<pb::Privacy> {
        let unknown = |field, value| fields::invalid(field, format!("{value} is no value of {field}."));
        Presence::try_from(request.presence).map_err(|_| unknown("presence", request.presence))?;
        Challengers::try_from(request.challengers).map_err(|_| unknown("challengers", request.challengers))?;
        let query = sqlx::query_as!(
            pb::Privacy,
            "INSERT INTO presence AS kept VALUES ($1, greatest($2, 1), greatest($3, 1))
             ON CONFLICT (player_id) DO UPDATE
             SET shown = coalesce(nullif($2, 0), kept.shown), challengers = coalesce(nullif($3, 0), kept.challengers)
             RETURNING shown AS presence, challengers",
            player,
            request.presence,
            request.challengers,
        );
        Ok(query.fetch_one(&self.pool).await?)
    }

    /// Lets these players count as online for a minute. Those with no friend to tell cost no write.
    pub async fn mark_online(&self, players: &[Uuid]) -> Result<()> {
        sqlx::query!(
            "INSERT INTO presence (player_id, online_until)
             SELECT DISTINCT player_id, now() + interval '1 minute' FROM friend_wishes WHERE player_id = ANY ($1) ORDER BY 1
             ON CONFLICT (player_id) DO UPDATE SET online_until = excluded.online_until",
            players,
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// One of `others` whose settings do not let `player` challenge them.
    pub async fn unwilling(&self, player: Uuid, others: &[Uuid]) -> Result<Option<Uuid>> {
        let query = sqlx::query_scalar!(
            "SELECT player_id FROM presence p WHERE player_id = ANY ($2) AND challengers <> $3
                 AND NOT (challengers = $4
                     AND EXISTS (SELECT FROM friend_wishes w WHERE w.player_id = p.player_id AND other_id = $1))
             LIMIT 1",
            player,
            others,
            i32::from(Challengers::Anyone),
            i32::from(Challengers::Friends),
        );
        Ok(query.fetch_optional(&self.pool).await?)
    }
}

/// Keeps a request and a block between two players from passing each other.
pub(crate) async fn lock_both(db: &mut PgConnection, one: Uuid, other: Uuid) -> Result<()> {
    players::lock(db, one.min(other)).await?;
    players::lock(db, one.max(other)).await
}

pub(crate) async fn part(db: &mut PgConnection, one: Uuid, other: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM friend_wishes WHERE (player_id, other_id) IN (($1, $2), ($2, $1))", one, other)
        .execute(db)
        .await?;
    Ok(())
}
