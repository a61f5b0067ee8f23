//! From a token to its caller.

use std::time::Duration;

use hexhall_proto::Error;
use uuid::Uuid;

use crate::{
    AppKey, Caller, Identity, Player, Result, caller,
    moderation::check_not_banned,
    token::{self, Kind},
};

/// What a token is shown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Any call but the following.
    Call,
    /// Opening a stream, for which a stream token will do.
    Stream,
    /// Deleting one's own player, which a ban does not prevent.
    Deletion,
}

struct Bearer {
    id: Uuid,
    app_id: Option<Uuid>,
    guest: bool,
    bot: bool,
    session_id: Uuid,
    seconds_left: f64,
    banned: bool,
    scopes: Option<Vec<i32>>,
    unseen: bool,
}

impl Identity {
    /// Who holds `token`, an access token or an API key.
    pub async fn authenticate(&self, token: &str, purpose: Purpose) -> Result<Caller> {
        let kind = Kind::of(token).ok_or_else(token::invalid)?;
        if kind == Kind::Refresh || kind == Kind::Stream && purpose != Purpose::Stream {
            return Err(Error::unauthenticated(
                "WRONG_KIND_OF_TOKEN",
                "Send the session's `token` here, not its refresh token or a stream token.",
            ));
        }
        let hash = token::hash(token);
        if let Some(caller) = self.cache.caller(&hash) {
            return Ok(caller);
        }
        let epoch = self.cache.epoch();
        // Boxed, or every call would carry the room for a query.
        let (caller, seconds_left) = match kind {
            Kind::Key => Box::pin(self.find_key(hash)).await?,
            _ => Box::pin(self.find_bearer(hash, purpose)).await?,
        };
        let left = Duration::try_from_secs_f64(seconds_left).map_err(|_| expired(kind))?;
        // The cache answers for every purpose, so it must not learn of a banned player.
        if purpose != Purpose::Deletion {
            self.cache.keep_caller(epoch, hash, caller, left);
        }
        Ok(caller)
    }

    /// [`authenticate`](Self::authenticate) for a token in a URL, where only a stream token may be.
    pub async fn authenticate_url(&self, token: &str) -> Result<Caller> {
        if Kind::of(token) != Some(Kind::Stream) {
            return Err(Error::unauthenticated(
                "WRONG_KIND_OF_TOKEN",
                "streamToken takes only a token from POST /v1/stream-tokens.",
            ));
        }
        self.authenticate(token, Purpose::Stream).await
    }

    async fn find_bearer(&self, hash: token::Hash, purpose: Purpose) -> Result<(Caller, f64)> {
        let bearer = sqlx::query_as!(
            Bearer,
            r#"SELECT p.id, p.app_id, p.guest, p.bot, t.id AS "session_id!", t.scopes,
                    extract(epoch FROM t.expire_time - now())::float8 AS "seconds_left!",
                    EXISTS (SELECT FROM active_bans WHERE player_id = p.id) AS "banned!",
                    p.guest AND p.seen_time < now() - interval '1 hour' AS "unseen!"
             FROM (SELECT s.id, s.player_id, t.expire_time, NULL::integer[] AS scopes
                   FROM (SELECT session_id, expire_time FROM token_pairs WHERE access_hash = $1
                         UNION ALL
                         SELECT session_id, expire_time FROM stream_tokens WHERE hash = $1) AS t
                   JOIN sessions s ON s.id = t.session_id
                   UNION ALL
                   SELECT id, player_id, expire_time, scopes FROM grants WHERE hash = $1) AS t
             JOIN players p ON p.id = t.player_id AND p.delete_time IS NULL"#,
            &hash[..],
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(token::invalid)?;
        if bearer.banned && purpose != Purpose::Deletion {
            check_not_banned(&mut *self.pool.acquire().await?, bearer.id).await?;
        }
        if bearer.unseen {
            // A database that takes no writes just now must not keep a guest from reading.
            sqlx::query!("UPDATE players SET seen_time = now() WHERE id = $1", bearer.id)
                .execute(&self.pool)
                .await
                .ok();
        }
        let player = Player {
            id: bearer.id,
            app: bearer.app_id,
            guest: bearer.guest,
            bot: bearer.bot,
            session: bearer.session_id,
            scopes: bearer.scopes.as_deref().map(caller::bits),
        };
        Ok((Caller::Player(player), bearer.seconds_left))
    }

    async fn find_key(&self, hash: token::Hash) -> Result<(Caller, f64)> {
        let key = sqlx::query!(
            r#"SELECT id, app_id, scopes,
                    coalesce(extract(epoch FROM expire_time - now()), 86400)::float8 AS "seconds_left!"
             FROM api_keys WHERE hash = $1"#,
            &hash[..],
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(token::invalid)?;
        let caller = match key.app_id {
            Some(app) => Caller::App(AppKey::new(key.id, app, &key.scopes)),
            None => Caller::Operator(Some(key.id)),
        };
        Ok((caller, key.seconds_left))
    }
}

fn expired(kind: Kind) -> Error {
    let advice = match kind {
        Kind::Key => "This API key was rotated. Use the key that replaced it.",
        Kind::Stream => "This stream token has expired. Get another from POST /v1/stream-tokens.",
        Kind::Grant | Kind::Code => "This token has expired. Ask its player for another.",
        Kind::Access | Kind::Refresh => "This token has expired. Get another from POST /v1/sessions/refresh.",
    };
    Error::unauthenticated("TOKEN_EXPIRED", advice)
}
