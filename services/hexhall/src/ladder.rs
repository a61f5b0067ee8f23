//! Settings and start-up of ranked play.

use std::{fs::File, io::Read, sync::Arc};

use anyhow::{Context, ensure};
use hexhall_gateway::{Games, Ladder};
use hexhall_ladder::{Rankings, Results};
use hexhall_matchmaking::{Config, Matchmaker};
use hexhall_projection::ReadModel;
use hexhall_proto::json;

use crate::{Node, node::Role};

const MAX_CONFIG_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Ranked play")]
pub(crate) struct Settings {
    /// The queues and seasons: a JSON file, or the JSON itself, like {"queues": [{"id": "base-4"}]}.
    /// Give every node the same. Those that are stored through the API win over these.
    #[arg(long, env = "HEXHALL_LADDER", value_name = "FILE")]
    ladder: Option<String>,
}

pub(crate) async fn start(node: &Node, settings: &Settings, games: &Games) -> anyhow::Result<Ladder> {
    let config = read_config(settings.ladder.as_deref().unwrap_or_default()).context("cannot use --ladder")?;
    let (database, identity) = (node.database.clone(), node.identity.clone());
    let rankings = Rankings::new(database.pool().clone(), identity.clone());
    let matchmaker = Matchmaker::new(config, database, identity, games.commands().clone()).with_caps(games.caps());

    if node.serves() {
        matchmaker.adopt_config().await.context("cannot use --ladder")?;
    }

    let shutdown = || node.shutdown.clone();
    if node.has(Role::Matchmaking) {
        node.tasks.spawn(matchmaker.clone().run(shutdown()));
    }
    if node.has(Role::Gateway) {
        node.tasks.spawn(matchmaker.clone().renew_for_streams(shutdown()));
    }
    if node.has(Role::Projection) {
        node.tasks.spawn(rankings.clone().run(shutdown()));
    }
    Ok(Ladder::new(matchmaker, rankings))
}

/// What ranked play adds to the projection.
pub(crate) fn read_models() -> Vec<Arc<dyn ReadModel>> {
    vec![Arc::new(Results)]
}

fn read_config(setting: &str) -> anyhow::Result<Config> {
    let mut bytes = Vec::new();
    match setting.trim() {
        "" => bytes.extend(b"{}"),
        text if text.starts_with(['{', '[']) => bytes.extend(text.as_bytes()),
        path => {
            let read = |file: File| file.take(MAX_CONFIG_BYTES as u64 + 1).read_to_end(&mut bytes);
            File::open(path).and_then(read).with_context(|| format!("cannot read {path}"))?;
            // A failed export must not pass for a wish for the defaults.
            ensure!(bytes.contains(&b'{'), "{path} holds no JSON object");
        }
    }
    ensure!(bytes.len() <= MAX_CONFIG_BYTES, "the file is larger than 1 MiB");
    Ok(Config::new(json::from_slice(&bytes)?)?)
}
