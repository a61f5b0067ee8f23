//! Tokens with scopes, which a player gives to a script or to a third party.

mod oauth;

use std::time::Duration;

use hexhall_proto::{
    Error,
    v1::{self as pb, TokenScope},
};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{
    Identity, Player, Result, changes,
    fields::{self, timestamp},
    players,
    token::{Kind, Token},
};

const LIFETIME: Duration = Duration::from_hours(24 * 365);
const MAX_GRANTS: i64 = 100;
const MAX_NAME_CHARS: usize = 100;

struct Grant {
    id: Uuid,
    name: String,
    origin: String,
    scopes: Vec<i32>,
    create_time: OffsetDateTime,
    expire_time: OffsetDateTime,
}

impl From<Grant> for pb::Grant {
    fn from(grant: Grant) -> Self {
        Self {
            id: grant.id.to_string(),
            name: grant.name,
            origin: grant.origin,
            scopes: grant.scopes,
            create_time: Some(timestamp(grant.create_time)),
            expire_time: Some(timestamp(grant.expire_time)),
        }
    }
}

#[doc(hidden)]
impl Identity {
    /// A token for one of the player's own scripts.
    pub async fn create_personal_token(
        &self,
        player: &Player,
        request: &pb::CreatePersonalTokenRequest,
    ) -> Result<(pb::Grant, String)> {
        let is_scope = |&number: &i32| number != 0 && TokenScope::try_from(number).is_ok();
        if request.scopes.is_empty() || !request.scopes.iter().all(is_scope) {
            return Err(fields::invalid("scopes", "scopes must be some of read, play and chat.".into()));
        }
        let name = fields::required_text("name", &request.name, MAX_NAME_CHARS)?;
        let request_key = fields::request_key(&request.request_id, &[player.session.as_bytes(), name.as_bytes()])?;
        let token = Token::generate(Kind::Grant)?;
        let mut transaction = self.pool.begin().await?;
        check_room(&mut transaction, player, request_key).await?;
        let grant = sqlx::query_as!(
            Grant,
            "INSERT INTO grants (id, player_id, hash, name, origin, scopes, request_key, expire_time)
             VALUES ($1, $2, $3, $4, '', ARRAY(SELECT DISTINCT unnest($5::integer[]) ORDER BY 1), $6, now() + $7)
             ON CONFLICT (request_key) DO UPDATE SET hash = $3
             RETURNING id, name, origin, scopes, create_time, expire_time",
            Uuid::now_v7(),
            player.id,
            &token.hash()[..],
            name,
            &request.scopes,
            request_key as _,
            LIFETIME as _,
        )
        .fetch_one(&mut *transaction)
        .await?;
        changes::record(&mut transaction, player.id, None).await?;
        self.commit_changes(transaction).await?;
        Ok((grant.into(), token.reveal()))
    }

    /// The player's grants that have a working token, newest first.
    pub async fn grants(&self, player: Uuid) -> Result<Vec<pb::Grant>> {
        let grants = sqlx::query_as!(
            Grant,
            "SELECT id, name, origin, scopes, create_time, expire_time FROM grants
             WHERE player_id = $1 AND hash IS NOT NULL AND expire_time > now() ORDER BY id DESC",
            player
        );
        Ok(grants.fetch_all(&self.pool).await?.into_iter().map(Into::into).collect())
    }

    /// Ends one of the player's grants. A grant's own token can end only that one.
    pub async fn revoke_grant(&self, player: &Player, grant: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query!(
            "DELETE FROM grants WHERE id = $1 AND player_id = $2 AND $3 RETURNING id",
            grant,
            player.id,
            !player.is_delegated() || grant == player.session,
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| Error::not_found("GRANT_NOT_FOUND", "You have no such token."))?;
        changes::record(&mut transaction, player.id, Some(grant)).await?;
        self.commit_changes(transaction).await
    }
}

/// Checks that the player may have one more grant, and that no new password has ended their session meanwhile.
async fn check_room(db: &mut PgConnection, player: &Player, repeated: Option<[u8; 32]>) -> Result<()> {
    players::lock(db, player.id).await?;
    let grants = sqlx::query_scalar!(
        r#"SELECT (SELECT count(*) FROM grants
                   WHERE player_id = s.player_id AND expire_time > now() AND coalesce(request_key <> $2, true)) AS "count!"
           FROM sessions s WHERE id = $1"#,
        player.session,
        repeated as _,
    );
    if grants.fetch_optional(db).await?.ok_or_else(crate::token::invalid)? >= MAX_GRANTS {
        return Err(Error::refused(
            "TOO_MANY_GRANTS",
            format!("You can give out {MAX_GRANTS} tokens. Revoke one first."),
        ));
    }
    Ok(())
}
