//! `hexhall admin app` and `hexhall admin key`.

use std::time::Duration;

use anyhow::Context;
use hexhall_identity::{Caller, Identity, NewKey, Page, Scope};
use hexhall_proto::{json, v1 as pb};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::span;

const OPERATOR: &Caller = &Caller::Operator(None);
const EVERY_SCOPE: [Scope; 6] =
    [Scope::Players, Scope::Games, Scope::Moderation, Scope::Webhooks, Scope::Keys, Scope::Ladder];

#[derive(clap::Subcommand)]
pub(super) enum AppCommand {
    /// Creates an app, and its first key, which has every scope.
    Create {
        /// A name that no other app has.
        name: String,
    },
    /// Lists the apps.
    List,
}

#[derive(clap::Subcommand)]
pub(super) enum KeyCommand {
    /// Creates a key. Its secret is shown only now.
    Create {
        #[command(flatten)]
        holder: Holder,
        /// A label.
        #[arg(long, default_value = "", hide_default_value = true)]
        name: String,
        /// Some of players, games, moderation, webhooks, keys and ladder [default: all]
        #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_scope)]
        #[arg(conflicts_with = "operator")]
        scopes: Vec<Scope>,
    },
    /// Lists the keys that work.
    List {
        #[command(flatten)]
        holder: Holder,
    },
    /// Replaces a key by a new one with the same name and scopes.
    Rotate {
        #[command(flatten)]
        holder: Holder,
        /// The key's id.
        id: Uuid,
        /// How long the old key still works.
        #[arg(long, value_name = "SPAN", default_value = "1d", value_parser = span::parse)]
        grace: Duration,
    },
    /// Stops a key working.
    Revoke {
        #[command(flatten)]
        holder: Holder,
        /// The key's id.
        id: Uuid,
    },
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub(super) struct Holder {
    /// The app's name or id.
    #[arg(long)]
    app: Option<String>,
    /// The operator, whose keys moderate and manage every app.
    #[arg(long)]
    operator: bool,
}

impl AppCommand {
    pub(super) async fn run(self, identity: &Identity) -> anyhow::Result<Value> {
        Ok(match self {
            AppCommand::Create { name } => {
                let app = identity.create_app(&name).await?;
                let key = create_key(identity, Some(app.id.parse()?), "first".into(), &[]).await?;
                json!({"app": json::to_value(&app), "key": key["key"], "secret": key["secret"]})
            }
            AppCommand::List => {
                json!({"apps": identity.apps().await?.iter().map(json::to_value).collect::<Value>()})
            }
        })
    }
}

impl KeyCommand {
    pub(super) async fn run(self, identity: &Identity) -> anyhow::Result<Value> {
        match self {
            KeyCommand::Create { holder, name, scopes } => {
                create_key(identity, holder.app(identity).await?, name, &scopes).await
            }
            KeyCommand::List { holder } => {
                let (app, all) = (holder.app(identity).await?, Page::new(i32::MAX, "")?);
                let (keys, _) = identity.keys(OPERATOR, app, all).await?;
                Ok(json!({"keys": keys.iter().map(json::to_value).collect::<Value>()}))
            }
            KeyCommand::Rotate { holder, id, grace } => {
                let request = pb::RotateApiKeyRequest {
                    id: id.to_string(),
                    grace: Some(grace.try_into()?),
                    ..Default::default()
                };
                let app = holder.app(identity).await?;
                Ok(show(identity.rotate_key(OPERATOR, app, &request).await?))
            }
            KeyCommand::Revoke { holder, id } => {
                identity.revoke_key(OPERATOR, holder.app(identity).await?, id).await?;
                Ok(json!({"revoked": id.to_string()}))
            }
        }
    }
}

impl Holder {
    async fn app(&self, identity: &Identity) -> anyhow::Result<Option<Uuid>> {
        let Some(wanted) = self.app.as_deref().map(str::trim) else {
            return Ok(None);
        };
        let apps = identity.apps().await?;
        let app = (apps.iter().find(|app| app.id.eq_ignore_ascii_case(wanted) || app.name == wanted))
            .with_context(|| format!("there is no app {wanted}; see `hexhall admin app list`"))?;
        Ok(Some(app.id.parse()?))
    }
}

async fn create_key(identity: &Identity, app: Option<Uuid>, name: String, scopes: &[Scope]) -> anyhow::Result<Value> {
    let scopes = if scopes.is_empty() { &EVERY_SCOPE } else { scopes };
    let request = pb::CreateApiKeyRequest {
        name,
        scopes: scopes.iter().map(|&scope| scope.into()).collect(),
        ..Default::default()
    };
    Ok(show(identity.create_key(OPERATOR, app, &request).await?))
}

fn show(new: NewKey) -> Value {
    json!({"key": json::to_value(&new.key), "secret": new.secret})
}

fn parse_scope(text: &str) -> Result<Scope, &'static str> {
    let name = text.trim().to_uppercase();
    Scope::from_str_name(&format!("SCOPE_{}", name.trim_start_matches("SCOPE_")))
        .ok_or("the scopes are players, games, moderation, webhooks, keys and ladder")
}
