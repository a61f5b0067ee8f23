//! Settings and start-up of audit and replay.

use hexhall_gateway::{Audit, Games};

use crate::Node;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Settings {}

pub(crate) async fn start(
    _node: &Node,
    _settings: &Settings,
    _games: &Games,
) -> anyhow::Result<Audit> {
    Ok(Audit {})
}
