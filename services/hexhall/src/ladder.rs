//! Settings and start-up of ranked play.

use hexhall_gateway::{Games, Ladder};

use crate::Node;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Settings {}

pub(crate) async fn start(
    _node: &Node,
    _settings: &Settings,
    _games: &Games,
) -> anyhow::Result<Ladder> {
    Ok(Ladder {})
}
