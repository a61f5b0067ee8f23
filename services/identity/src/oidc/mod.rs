//! Signing in with the ID tokens of an app's OpenID Connect providers.

mod id_token;
mod keys;
mod providers;

use hexhall_proto::{Error, v1 as pb};
use sqlx::{PgConnection, PgTransaction};
use uuid::Uuid;

pub use self::keys::Fetch;
pub(crate) use self::keys::KeySets;
use self::providers::Provider;
use crate::{Identity, Login, Player, Result, changes, deletion, fields, names, players, users};

/// What a request shows to prove who someone is.
struct Proof<'a> {
    provider: &'a str,
    id_token: &'a str,
    nonce: &'a str,
    request_id: &'a str,
}

/// Someone's account at a provider, once it is proved.
struct Account {
    app: Uuid,
    provider: Provider,
    subject: String,
    /// The player that it is linked to.
    player: Option<Uuid>,
}

#[doc(hidden)]
impl Identity {
    /// Opens a session for an ID token's subject. A new one gets `guest`, or else a new player.
    pub async fn sign_in(
        &self,
        guest: Option<&Player>,
        request: &pb::SignInWithOidcRequest,
        web: &impl Fetch,
    ) -> Result<Login> {
        let pb::SignInWithOidcRequest { provider, id_token, nonce, request_id, .. } = request;
        let app = fields::parse_optional_id("appId", &request.app_id)?.or(guest.and_then(|guest| guest.app));
        let name = names::display_name(&request.display_name)?;
        let (mut transaction, account) = self.prove(app, Proof { provider, id_token, nonce, request_id }, web).await?;
        if let Some(player) = account.player {
            return self.open_session(transaction, player, &request.device, false).await;
        }
        let player = match guest.filter(|player| player.guest) {
            Some(guest) if users::adopt(&mut transaction, guest.id, account.app).await? => guest.id,
            Some(_) => {
                return Err(Error::denied(
                    "OTHER_APP",
                    "This guest belongs to another app. Send no token to get a new player.",
                ));
            }
            None => {
                let created = sqlx::query_scalar!(
                    "INSERT INTO players (id, app_id, display_name, bot) VALUES ($1, $2, coalesce($3, 'Player'), false) RETURNING id",
                    Uuid::now_v7(),
                    account.app,
                    name,
                );
                created.fetch_one(&mut *transaction).await?
            }
        };
        account.link_to(&mut transaction, player).await?;
        self.open_session(transaction, player, &request.device, true).await
    }

    /// Links an ID token's subject to a player of the provider's app.
    pub async fn link(&self, player: &Player, request: &pb::LinkIdentityRequest, web: &impl Fetch) -> Result<()> {
        let pb::LinkIdentityRequest { provider, id_token, nonce, request_id } = request;
        let (mut transaction, account) =
            self.prove(player.app, Proof { provider, id_token, nonce, request_id }, web).await?;
        match account.player {
            None => account.link_to(&mut transaction, player.id).await?,
            Some(linked) if linked == player.id => {}
            Some(_) => {
                return Err(Error::exists(
                    "ALREADY_LINKED",
                    "That account belongs to another player. Sign in with it.",
                ));
            }
        }
        changes::record(&mut transaction, player.id, None).await?;
        self.commit_changes(transaction).await
    }

    /// Removes the player's link to a provider, if there is one.
    pub async fn unlink(&self, player: &Player, provider: &str) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        players::lock(&mut transaction, player.id).await?;
        sqlx::query!(
            "WITH unlinked AS (DELETE FROM links WHERE player_id = $1 AND provider = $2)
             UPDATE players SET seen_time = now(), linked = EXISTS (SELECT FROM links WHERE player_id = $1 AND provider <> $2)
             WHERE id = $1",
            player.id,
            providers::name(provider)?,
        )
        .execute(&mut *transaction)
        .await?;
        changes::record(&mut transaction, player.id, None).await?;
        self.commit_changes(transaction).await
    }

    /// The player's accounts at providers.
    pub async fn links(&self, player: Uuid) -> Result<Vec<pb::Link>> {
        let links = sqlx::query!(
            "SELECT provider, issuer, subject, create_time FROM links WHERE player_id = $1 ORDER BY provider",
            player
        )
        .map(|row| pb::Link {
            provider: row.provider,
            issuer: row.issuer,
            subject: row.subject,
            create_time: Some(fields::timestamp(row.create_time)),
        });
        Ok(links.fetch_all(&self.pool).await?)
    }

    /// Verifies an ID token, and spends it in a transaction that has its account to itself.
    async fn prove(
        &self,
        app: Option<Uuid>,
        proof: Proof<'_>,
        web: &impl Fetch,
    ) -> Result<(PgTransaction<'static>, Account)> {
        let (app, provider) = self.provider(app, proof.provider).await?;
        let request_key = fields::request_key(proof.request_id, &[proof.id_token.as_bytes()])?;
        let claims = id_token::verify(&provider, proof.id_token.trim(), proof.nonce, &self.key_sets, web).await?;
        let mut transaction = self.pool.begin().await?;
        sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtext('link'), hashtext($1))", claims.sub)
            .execute(&mut *transaction)
            .await?;
        let player = sqlx::query_scalar!(
            "INSERT INTO spent_id_tokens AS spent VALUES (login_hash($1, $2, $3 || ' ' || $4), $5, to_timestamp($6))
             ON CONFLICT (hash) DO UPDATE SET request_key = $5 WHERE spent.request_key = $5
             RETURNING (SELECT player_id FROM links WHERE (app_id, issuer, subject) = ($1, $2, $3))",
            app,
            provider.issuer,
            claims.sub,
            claims.nonce,
            request_key as _,
            claims.last_moment(),
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| id_token::refused("reuse", "has been used before"))?;
        Ok((transaction, Account { app, provider, subject: claims.sub, player }))
    }
}

impl Account {
    async fn link_to(&self, db: &mut PgConnection, player: Uuid) -> Result<()> {
        let Self { app, provider, subject, .. } = self;
        sqlx::query!(
            "WITH player AS (UPDATE players SET linked = true WHERE id = $4 AND delete_time IS NULL RETURNING id)
             INSERT INTO links (app_id, issuer, subject, player_id, provider) SELECT $1, $2, $3, id, $5 FROM player
             ON CONFLICT DO NOTHING RETURNING player_id",
            app,
            provider.issuer,
            subject,
            player,
            provider.id,
        )
        .fetch_optional(&mut *db)
        .await?
        .ok_or_else(|| {
            Error::exists("ALREADY_LINKED", "You have another account at this provider. Unlink it first.")
        })?;
        deletion::succeed(db, player, *app, &provider.issuer, subject).await
    }
}
