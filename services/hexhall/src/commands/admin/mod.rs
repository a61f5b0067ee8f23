//! `hexhall admin`: the operator's tools. They work on the database, with or without a server.

mod apps;
mod moderation;

use std::io::{self, Write};

use hexhall_gateway::Services;
use serde_json::Value;

use crate::{Node, database::DatabaseArgs, node::Settings};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: DatabaseArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Creates and lists apps.
    #[command(subcommand)]
    App(apps::AppCommand),
    /// Manages the API keys of an app, or the operator's own.
    #[command(subcommand)]
    Key(apps::KeyCommand),
    #[command(flatten)]
    Moderation(moderation::Command),
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let opened = args.database.open().await?;
    let (node, services) = Node::start(&opened.database, &[], &Settings::from_env()?).await?;
    let outcome = args.command.run(&services).await;
    node.stop().await;
    opened.close().await;
    Ok(writeln!(io::stdout(), "{:#}", outcome?)?)
}

impl Command {
    async fn run(self, services: &Services) -> anyhow::Result<Value> {
        match self {
            Command::App(command) => command.run(&services.identity).await,
            Command::Key(command) => command.run(&services.identity).await,
            Command::Moderation(command) => command.run(services).await,
        }
    }
}
