//! The providers that each app trusts.

use hexhall_proto::{Error, v1 as pb};
use uuid::Uuid;

use super::Fetch;
use crate::{Identity, Result, fields};

const MAX_PROVIDERS: i64 = 20;
const MAX_AUDIENCES: usize = 20;
const MAX_CHARS: usize = 255;

pub(super) type Provider = pb::Provider;

pub(super) fn name(text: &str) -> Result<String> {
    let name = text.trim().to_ascii_lowercase();
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
    if (1..=64).contains(&name.len()) && name.chars().all(is_allowed) {
        return Ok(name);
    }
    Err(fields::invalid(
        "provider",
        "A provider's id has 1 to 64 letters, digits, dots, dashes and underscores.".into(),
    ))
}

#[doc(hidden)]
impl Identity {
    /// Sets one of an app's providers. Nothing is fetched until somebody signs in.
    pub async fn put_provider(
        &self,
        app: Uuid,
        request: &pb::PutProviderRequest,
        web: &impl Fetch,
    ) -> Result<pb::Provider> {
        let issuer = fields::required_text("issuer", &request.issuer, MAX_CHARS)?;
        web.check(issuer)?;
        if !(1..=MAX_AUDIENCES).contains(&request.audiences.len()) {
            return Err(fields::invalid("audiences", format!("audiences must list 1 to {MAX_AUDIENCES} client ids.")));
        }
        let audience = |text: &String| fields::required_text("audiences", text, MAX_CHARS).map(String::from);
        let audiences = request.audiences.iter().map(audience).collect::<Result<Vec<_>>>()?;
        self.check_app(app).await?;
        sqlx::query_as!(
            Provider,
            "INSERT INTO providers SELECT $1, $2, $3, $4
             WHERE $5 > (SELECT count(*) FROM providers WHERE app_id = $1 AND id <> $2)
             ON CONFLICT (app_id, id) DO UPDATE SET issuer = $3, audiences = $4 RETURNING id, issuer, audiences",
            app,
            name(&request.id)?,
            issuer,
            &audiences,
            MAX_PROVIDERS,
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(|| Error::refused("LIST_FULL", format!("An app may have {MAX_PROVIDERS} providers.")))
    }

    /// An app's providers, by id.
    pub async fn providers(&self, app: Uuid) -> Result<Vec<pb::Provider>> {
        let query =
            sqlx::query_as!(Provider, "SELECT id, issuer, audiences FROM providers WHERE app_id = $1 ORDER BY id", app);
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Removes a provider, if there is one.
    pub async fn delete_provider(&self, app: Uuid, id: &str) -> Result<()> {
        sqlx::query!("DELETE FROM providers WHERE app_id = $1 AND id = $2", app, name(id)?).execute(&self.pool).await?;
        Ok(())
    }

    pub(super) async fn provider(&self, app: Option<Uuid>, id: &str) -> Result<(Uuid, Provider)> {
        let missing = |message: String| Error::not_found("PROVIDER_NOT_FOUND", message);
        let app = app.ok_or_else(|| missing("Only an app has providers. Sign in with its appId.".into()))?;
        let id = name(id)?;
        let provider = self.providers(app).await?.into_iter().find(|provider| provider.id == id);
        Ok((app, provider.ok_or_else(|| missing(format!("The app {app} has no provider {id}.")))?))
    }
}
