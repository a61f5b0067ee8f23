//! Settings and start-up of games.

use hexhall_gateway::Games;

use crate::Node;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Settings {}

pub(crate) async fn start(_node: &Node, _settings: &Settings) -> anyhow::Result<Games> {
    Ok(Games {})
}
