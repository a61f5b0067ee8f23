//! Apps: the studios' products that share this service.

use hexhall_proto::{Error, v1 as pb};
use sqlx::{FromRow, PgExecutor};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Identity, Result, fields};

const MAX_NAME_CHARS: usize = 100;

struct App {
    id: Uuid,
    name: String,
    create_time: OffsetDateTime,
}

impl From<App> for pb::App {
    fn from(app: App) -> Self {
        Self { id: app.id.to_string(), name: app.name, create_time: Some(fields::timestamp(app.create_time)) }
    }
}

/// A player who belongs to an app.
#[derive(Clone, Debug, FromRow)]
#[non_exhaustive]
pub struct Member {
    /// The player's id.
    pub id: Uuid,
    /// The app's id.
    pub app_id: Uuid,
    /// The app's own id for the player. Only that app may learn it.
    pub app_user_id: Option<String>,
}

/// Those of `players` who belong to an app. It can run within another service's transaction.
pub async fn members(db: impl PgExecutor<'_>, players: &[Uuid]) -> Result<Vec<Member>> {
    let query = sqlx::query_as!(
        Member,
        r#"SELECT id, app_id AS "app_id!", app_user_id FROM players
           WHERE id = ANY($1) AND app_id IS NOT NULL AND delete_time IS NULL ORDER BY id"#,
        players,
    );
    Ok(query.fetch_all(db).await?)
}

impl Identity {
    /// Creates an app with no keys. Only the operator may.
    pub async fn create_app(&self, name: &str) -> Result<pb::App> {
        let name = fields::required_text("name", name, MAX_NAME_CHARS)?;
        let app = sqlx::query_as!(
            App,
            "INSERT INTO apps (id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id, name, create_time",
            Uuid::now_v7(),
            name
        )
        .fetch_optional(&self.pool)
        .await?;
        let taken = || Error::exists("NAME_TAKEN", format!("There already is an app {name}."));
        app.map(Into::into).ok_or_else(taken)
    }

    /// Every app, oldest first. Only the operator may see them.
    pub async fn apps(&self) -> Result<Vec<pb::App>> {
        let query = sqlx::query_as!(App, "SELECT id, name, create_time FROM apps ORDER BY id");
        let apps = query.fetch_all(&self.pool).await?;
        Ok(apps.into_iter().map(Into::into).collect())
    }

    /// Checks that there is such an app.
    pub async fn check_app(&self, app: Uuid) -> Result<()> {
        let query = sqlx::query!("SELECT FROM apps WHERE id = $1", app);
        match query.fetch_optional(&self.pool).await? {
            Some(_) => Ok(()),
            None => Err(Error::not_found("APP_NOT_FOUND", format!("There is no app {app}."))),
        }
    }

    pub(crate) async fn sign_up_app(&self, app_id: &str) -> Result<Option<Uuid>> {
        let app = fields::parse_optional_id("appId", app_id)?;
        if let Some(app) = app {
            self.check_app(app).await?;
        }
        Ok(app)
    }
}
