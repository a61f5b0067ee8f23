//! API keys. Throughout, an `app` of `None` means the operator's own keys.

use hexhall_proto::{Error, v1 as pb};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{
    Caller, Identity, Page, Result, Scope, changes,
    fields::{self, timestamp},
    token::{Kind, Token},
};

const MAX_KEYS: i64 = 100;
const MAX_NAME_CHARS: usize = 100;

/// A key and its secret. It has no `Debug`, so that it cannot reach a log.
#[non_exhaustive]
pub struct NewKey {
    /// The key's description.
    pub key: pb::ApiKey,
    /// What its holder sends as a token.
    pub secret: String,
}

struct Key {
    id: Uuid,
    name: String,
    scopes: Vec<i32>,
    create_time: OffsetDateTime,
    expire_time: Option<OffsetDateTime>,
}

impl From<Key> for pb::ApiKey {
    fn from(key: Key) -> Self {
        Self {
            id: key.id.to_string(),
            name: key.name,
            scopes: key.scopes,
            create_time: Some(timestamp(key.create_time)),
            expire_time: key.expire_time.map(timestamp),
        }
    }
}

impl Identity {
    /// Creates a key with no scope that `caller` lacks.
    pub async fn create_key(
        &self,
        caller: &Caller,
        app: Option<Uuid>,
        request: &pb::CreateApiKeyRequest,
    ) -> Result<NewKey> {
        authorize(caller, app, &request.scopes)?;
        if request.scopes.is_empty() {
            return Err(fields::invalid("scopes", "A key needs at least one scope.".into()));
        }
        if let Some(app) = app {
            self.check_app(app).await?;
        }
        let name = fields::text("name", &request.name, MAX_NAME_CHARS)?;
        let mut transaction = self.pool.begin().await?;
        let request_key = request_key(caller, app, &request.request_id)?;
        let key = insert(&mut transaction, app, name, &request.scopes, request_key).await?;
        self.commit_changes(transaction).await?;
        Ok(key)
    }

    /// A page of the working keys, and the token of the next.
    pub async fn keys(&self, caller: &Caller, app: Option<Uuid>, page: Page) -> Result<(Vec<pb::ApiKey>, String)> {
        authorize(caller, app, &[])?;
        let rows = sqlx::query_as!(
            Key,
            "SELECT id, name, scopes, create_time, expire_time FROM api_keys
             WHERE app_id IS NOT DISTINCT FROM $1 AND coalesce(expire_time > now(), true) AND id < $2
             ORDER BY id DESC LIMIT $3",
            app,
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        Ok(page.cut(rows, |key: &Key| key.id))
    }

    /// Replaces a key, which goes on working for a grace period.
    pub async fn rotate_key(
        &self,
        caller: &Caller,
        app: Option<Uuid>,
        request: &pb::RotateApiKeyRequest,
    ) -> Result<NewKey> {
        authorize(caller, app, &[])?;
        let id = fields::parse_id("id", &request.id)?;
        let grace = fields::grace(request.grace)?;
        let mut transaction = self.pool.begin().await?;
        let old = sqlx::query_as!(
            Key,
            "UPDATE api_keys SET expire_time = least(expire_time, now() + $3)
             WHERE id = $1 AND app_id IS NOT DISTINCT FROM $2
             RETURNING id, name, scopes, create_time, expire_time",
            id,
            app,
            grace as _,
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| not_found(id))?;
        authorize(caller, app, &old.scopes)?;
        changes::record(&mut transaction, id, None).await?;
        let request_key = request_key(caller, Some(id), &request.request_id)?;
        let key = insert(&mut transaction, app, &old.name, &old.scopes, request_key).await?;
        self.commit_changes(transaction).await?;
        Ok(key)
    }

    /// Stops a key working.
    pub async fn revoke_key(&self, caller: &Caller, app: Option<Uuid>, id: Uuid) -> Result<()> {
        authorize(caller, app, &[])?;
        let mut transaction = self.pool.begin().await?;
        let scopes = sqlx::query_scalar!(
            "DELETE FROM api_keys WHERE id = $1 AND app_id IS NOT DISTINCT FROM $2 RETURNING scopes",
            id,
            app
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| not_found(id))?;
        authorize(caller, app, &scopes)?;
        changes::record(&mut transaction, id, Some(id)).await?;
        self.commit_changes(transaction).await
    }
}

/// Checks that `caller` manages these keys and holds `scopes`, so that no key can outgrow itself.
fn authorize(caller: &Caller, app: Option<Uuid>, scopes: &[i32]) -> Result<()> {
    caller.require_access(app.unwrap_or_default(), Scope::Keys)?;
    scopes.iter().try_for_each(|&number| {
        let scope = Scope::try_from(number).ok().filter(|&scope| scope != Scope::Unspecified);
        let scope = scope.ok_or_else(|| fields::invalid("scopes", format!("{number} is not a scope.")))?;
        caller.require_access(app.unwrap_or_default(), scope)
    })
}

/// A repeat reveals a secret, so only the key that made the request can repeat it.
fn request_key(caller: &Caller, target: Option<Uuid>, id: &str) -> Result<Option<[u8; 32]>> {
    let (caller, target) = (caller.owner_id().unwrap_or_default(), target.unwrap_or_default());
    fields::request_key(id, &[caller.as_bytes(), target.as_bytes()])
}

async fn insert(
    db: &mut PgConnection,
    app: Option<Uuid>,
    name: &str,
    scopes: &[i32],
    request_key: Option<[u8; 32]>,
) -> Result<NewKey> {
    let secret = Token::generate(Kind::Key)?;
    let key = sqlx::query_as!(
        Key,
        "INSERT INTO api_keys (id, app_id, hash, name, scopes, request_key)
         SELECT $1, $2, $3, $4, ARRAY(SELECT DISTINCT unnest($5::integer[]) ORDER BY 1), $6
         WHERE $7 > (SELECT count(*) FROM api_keys
                     WHERE app_id = $2 AND coalesce(expire_time > now(), true))
         ON CONFLICT (request_key) DO UPDATE SET hash = $3
         RETURNING id, name, scopes, create_time, expire_time",
        Uuid::now_v7(),
        app,
        &secret.hash()[..],
        name,
        scopes,
        request_key as _,
        MAX_KEYS,
    )
    .fetch_optional(&mut *db)
    .await?
    .ok_or_else(|| {
        let message = format!("An app may have {MAX_KEYS} keys. Revoke one first.");
        Error::refused("TOO_MANY_KEYS", message)
    })?;
    changes::record(db, key.id, None).await?;
    Ok(NewKey { key: key.into(), secret: secret.reveal() })
}

fn not_found(id: Uuid) -> Error {
    Error::not_found("KEY_NOT_FOUND", format!("There is no such key as {id} here."))
}
