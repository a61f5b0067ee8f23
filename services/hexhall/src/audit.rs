//! Settings and start-up of audit and replay.

use anyhow::{Context, anyhow};
use hexhall_gateway::{Audit, Games};

use crate::node::{Node, Role};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Settings {
    /// The Ed25519 secret that signs exports, as 64 hex digits. Without it, the database keeps one.
    #[arg(long, env = "HEXHALL_SIGNING_KEY", value_name = "HEX", hide_env_values = true, help_heading = "Exports")]
    signing_key: Option<String>,
}

pub(crate) async fn start(node: &Node, settings: &Settings, _games: &Games) -> anyhow::Result<Audit> {
    // Not left to clap, whose error would repeat a mistyped secret.
    let given = settings.signing_key.as_deref().filter(|key| !key.trim().is_empty());
    let given = given.map(str::parse).transpose().map_err(|why| anyhow!("--signing-key: {why}"))?;
    let audit = Audit::new(node.database.clone(), given);
    if node.has(Role::Gateway) {
        audit.signer().await.context("cannot publish the signing key")?;
    }
    Ok(audit)
}
