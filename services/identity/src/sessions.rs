//! Sessions and their tokens.

use std::time::Duration;

use hexhall_proto::{Error, v1 as pb};
use prost_types::Timestamp;
use sqlx::{PgConnection, PgTransaction};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{
    Identity, Page, Player, Result, changes,
    fields::{self, timestamp},
    moderation::check_not_banned,
    players,
    token::{self, Kind, Token},
};

/// A session ends when it has not been refreshed for this long.
const SESSION_LIFETIME: Duration = Duration::from_hours(24 * 365);
const STREAM_TOKEN_LIFETIME: Duration = Duration::from_mins(5);

/// One more ends the session that was refreshed longest ago.
const MAX_SESSIONS: i64 = 50;

/// Pairs pile up only when a client refreshes with the same token again and again.
const MAX_SPARE_PAIRS: i64 = 20;
const MAX_DEVICE_CHARS: usize = 100;

/// A player and a session's new tokens. It has no `Debug`, so that it cannot reach a log.
#[non_exhaustive]
pub struct Login {
    /// Who is logged in.
    pub player: pb::Player,
    /// The access token.
    pub token: String,
    /// The refresh token.
    pub refresh_token: String,
    /// When the access token expires.
    pub expire_time: Timestamp,
}

struct Session {
    id: Uuid,
    device: String,
    create_time: OffsetDateTime,
    refresh_time: OffsetDateTime,
    expire_time: OffsetDateTime,
    current: bool,
}

impl From<Session> for pb::Session {
    fn from(session: Session) -> Self {
        Self {
            id: session.id.to_string(),
            device: session.device,
            create_time: Some(timestamp(session.create_time)),
            refresh_time: Some(timestamp(session.refresh_time)),
            expire_time: Some(timestamp(session.expire_time)),
            current: session.current,
        }
    }
}

impl Identity {
    /// New tokens for the session of `refresh_token`, which works until a newer one is used.
    pub async fn refresh(&self, refresh_token: &str) -> Result<Login> {
        let hash = token::hash(refresh_token.trim());
        let mut transaction = self.pool.begin().await?;
        let (session, player, generation) = sqlx::query!(
            "UPDATE sessions s SET refresh_time = now(), expire_time = now() + $2
             FROM token_pairs t
             WHERE t.refresh_hash = $1 AND s.id = t.session_id AND s.expire_time > now()
             RETURNING s.id, s.player_id, t.generation",
            &hash[..],
            SESSION_LIFETIME as _,
        )
        .map(|row| (row.id, row.player_id, row.generation))
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(token::invalid)?;

        let retired = sqlx::query!(
            "DELETE FROM token_pairs WHERE session_id = $1 AND (generation < $2 OR access_hash IN (
             SELECT access_hash FROM token_pairs WHERE session_id = $1 AND refresh_hash <> $3
             ORDER BY expire_time DESC OFFSET $4))",
            session,
            generation,
            &hash[..],
            MAX_SPARE_PAIRS,
        )
        .execute(&mut *transaction)
        .await?;
        let login = self.issue(&mut transaction, player, session, generation + 1).await?;
        self.commit_login(transaction, player, retired.rows_affected() > 0).await?;
        Ok(login)
    }

    /// A page of the player's sessions, and the token of the next.
    pub async fn sessions(&self, player: &Player, page: Page) -> Result<(Vec<pb::Session>, String)> {
        self.sessions_of(player.id, player.session, page).await
    }

    pub(crate) async fn sessions_of(
        &self,
        player: Uuid,
        current: Uuid,
        page: Page,
    ) -> Result<(Vec<pb::Session>, String)> {
        let rows = sqlx::query_as!(
            Session,
            r#"SELECT id, device, create_time, refresh_time, expire_time, id = $2 AS "current!" FROM sessions
               WHERE player_id = $1 AND expire_time > now() AND id < $3 ORDER BY id DESC LIMIT $4"#,
            player,
            current,
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        Ok(page.cut(rows, |row: &Session| row.id))
    }

    /// The ids of the player's sessions and grants.
    #[doc(hidden)]
    pub async fn credentials(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM sessions WHERE player_id = $1 AND expire_time > now()
               UNION ALL SELECT id FROM grants WHERE player_id = $1 AND expire_time > now()"#,
            player
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Ends one of the player's own sessions.
    pub async fn revoke_session(&self, player: &Player, session: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query!("DELETE FROM sessions WHERE id = $1 AND player_id = $2 RETURNING id", session, player.id)
            .fetch_optional(&mut *transaction)
            .await?
            .ok_or_else(|| Error::not_found("SESSION_NOT_FOUND", "You have no such session."))?;
        changes::record(&mut transaction, player.id, Some(session)).await?;
        self.commit_changes(transaction).await
    }

    /// A token that only opens streams, and when it expires.
    pub async fn create_stream_token(&self, player: &Player) -> Result<(String, Timestamp)> {
        let token = Token::generate(Kind::Stream)?;
        let expire_time = sqlx::query_scalar!(
            "INSERT INTO stream_tokens (hash, session_id, expire_time)
             SELECT $1, id, now() + $3 FROM sessions WHERE id = $2 FOR KEY SHARE
             RETURNING expire_time",
            &token.hash()[..],
            player.session,
            STREAM_TOKEN_LIFETIME as _,
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(token::invalid)?;
        Ok((token.reveal(), timestamp(expire_time)))
    }

    /// The player whose session has this refresh token.
    pub(crate) async fn holder_of(&self, refresh_token: &str) -> Result<Uuid> {
        sqlx::query_scalar!(
            "SELECT s.player_id FROM token_pairs t JOIN sessions s ON s.id = t.session_id
             WHERE t.refresh_hash = $1 AND s.expire_time > now()",
            &token::hash(refresh_token.trim())[..],
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(token::invalid)
    }

    /// Opens a session and commits. `changed` says that the transaction changed a known player.
    pub(crate) async fn open_session(
        &self,
        mut transaction: PgTransaction<'_>,
        player: Uuid,
        device: &str,
        changed: bool,
    ) -> Result<Login> {
        let session = Uuid::now_v7();
        let ended = sqlx::query_scalar!(
            "WITH opened AS (
                 INSERT INTO sessions (id, player_id, device, expire_time)
                 VALUES ($1, $2, $3, now() + $4))
             DELETE FROM sessions WHERE id IN (
                 SELECT id FROM sessions WHERE player_id = $2 ORDER BY refresh_time DESC OFFSET $5)
             RETURNING id",
            session,
            player,
            fields::text("device", device, MAX_DEVICE_CHARS)?,
            SESSION_LIFETIME as _,
            MAX_SESSIONS - 1,
        )
        .fetch_all(&mut *transaction)
        .await?;
        for &session in &ended {
            changes::record(&mut transaction, player, Some(session)).await?;
        }
        let login = self.issue(&mut transaction, player, session, 0).await?;
        self.commit_login(transaction, player, changed || !ended.is_empty()).await?;
        Ok(login)
    }

    async fn commit_login(&self, mut transaction: PgTransaction<'_>, player: Uuid, changed: bool) -> Result<()> {
        if !changed {
            return Ok(transaction.commit().await?);
        }
        changes::record(&mut transaction, player, None).await?;
        self.commit_changes(transaction).await
    }

    async fn issue(&self, db: &mut PgConnection, player: Uuid, session: Uuid, generation: i64) -> Result<Login> {
        check_not_banned(db, player).await?;
        sqlx::query!("UPDATE players SET seen_time = now() WHERE id = $1 AND guest AND seen_time < now()", player)
            .execute(&mut *db)
            .await?;
        let (access, refresh) = (Token::generate(Kind::Access)?, Token::generate(Kind::Refresh)?);
        let expire_time = sqlx::query_scalar!(
            "INSERT INTO token_pairs (access_hash, refresh_hash, session_id, generation, expire_time)
             VALUES ($1, $2, $3, $4, now() + $5) RETURNING expire_time",
            &access.hash()[..],
            &refresh.hash()[..],
            session,
            generation,
            self.token_lifetime.min(SESSION_LIFETIME) as _,
        )
        .fetch_one(&mut *db)
        .await?;
        Ok(Login {
            player: players::read(db, player).await?,
            token: access.reveal(),
            refresh_token: refresh.reveal(),
            expire_time: timestamp(expire_time),
        })
    }
}
