//! Settings and start-up of ranked play.

use std::sync::Arc;

use hexhall_gateway::{Games, Ladder};
use hexhall_projection::ReadModel;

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

/// What ranked play adds to the projection.
pub(crate) fn read_models() -> Vec<Arc<dyn ReadModel>> {
    Vec::new()
}
