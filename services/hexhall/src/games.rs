//! Settings and start-up of games.

use std::sync::Arc;
use std::time::Duration;

use hexhall_command::{Commands, Tables};
use hexhall_gateway::Games;
use hexhall_lobby::Caps;
use hexhall_projection::{Lists, Projection};
use hexhall_store::Database;
use tokio::runtime::Handle;

use crate::node::Role;
use crate::{Node, ladder, span};

const MAX_BOT_DELAY: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Games")]
pub(crate) struct Settings {
    /// The waiting and running games that one player may have. Sandboxes don't count.
    #[arg(long, env = "HEXHALL_MAX_LIVE_GAMES", value_name = "N", default_value_t = Caps::default().live_games)]
    max_live_games: u64,

    /// The sandboxes and forks that one player may have open.
    #[arg(long, env = "HEXHALL_MAX_SANDBOXES", value_name = "N", default_value_t = Caps::default().sandboxes)]
    max_sandboxes: u64,

    /// A pause before each move of a bot, like 500ms, so that people can follow.
    #[arg(long, env = "HEXHALL_BOT_DELAY", value_name = "SPAN")]
    #[arg(default_value = "0s", value_parser = parse_bot_delay)]
    bot_delay: Duration,
}

fn parse_bot_delay(text: &str) -> Result<Duration, String> {
    let delay = span::parse(text)?;
    if delay <= MAX_BOT_DELAY { Ok(delay) } else { Err("expected at most 60s".into()) }
}

pub(crate) async fn start(node: &Node, settings: &Settings) -> anyhow::Result<Games> {
    let tables = Tables::new(node.database.clone());
    let mut command_settings = hexhall_command::Settings::default();
    command_settings.bot_delay = settings.bot_delay;
    let commands = Commands::new(tables.clone(), command_settings);

    node.tasks.spawn(tables.run(node.shutdown.clone()));
    if node.has(Role::Command) {
        node.tasks.spawn(commands.run(node.shutdown.clone()));
    }
    if node.has(Role::Projection) {
        let tables = commands.tables().clone();
        let work = projection(&node.database).sharing(move |game| tables.cached(game)).run(node.shutdown.clone());
        // A pass computes for many milliseconds, and moves must not wait behind it for a thread.
        node.tasks.spawn_blocking(|| Handle::current().block_on(work));
    }
    let lists = Lists::new(node.database.pool().clone());
    Ok(Games::new(commands, lists, settings.max_live_games).with_max_sandboxes(settings.max_sandboxes))
}

/// The projection with every service's read models.
pub(crate) fn projection(database: &Database) -> Projection {
    let mut models = ladder::read_models();
    models.push(Arc::new(hexhall_webhooks::Outbox));
    models.push(Arc::new(hexhall_tournaments::Results));
    Projection::new(database.clone(), models)
}
