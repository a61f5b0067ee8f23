//! One process of a deployment: its services, and the work that its roles give it.

use std::time::Duration;

use clap::Parser;
use hexhall_gateway::Services;
use hexhall_identity::Identity;
use hexhall_store::Database;
use tokio::time::timeout;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{audit, games, ladder, span, webhooks};

const STOP_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Role {
    /// Serves the API.
    Gateway,
    /// Decides moves, and runs clocks and bots.
    Command,
    /// Builds read models, and delivers webhooks.
    Projection,
    /// Pairs the players in the queues.
    Matchmaking,
}

/// The settings of every service.
#[derive(Parser)]
#[group(skip)]
pub(crate) struct Settings {
    /// How long a player's token works before it must be refreshed.
    #[arg(long, env = "HEXHALL_TOKEN_LIFETIME", value_name = "SPAN", help_heading = "Players")]
    #[arg(default_value = "30d", value_parser = span::parse)]
    token_lifetime: Duration,

    #[command(flatten)]
    games: games::Settings,
    #[command(flatten)]
    ladder: ladder::Settings,
    #[command(flatten)]
    audit: audit::Settings,
    #[command(flatten)]
    webhooks: webhooks::Settings,
}

impl Settings {
    /// The defaults, and what the environment sets, for a tool that has no flags for them.
    pub(crate) fn from_env() -> anyhow::Result<Self> {
        Ok(Self::try_parse_from(["hexhall"])?)
    }
}

/// What a service starts from.
pub(crate) struct Node {
    pub(crate) database: Database,
    pub(crate) identity: Identity,
    /// Cancelled once the last call has been answered.
    pub(crate) shutdown: CancellationToken,
    /// The background work, which gets a moment to finish after `shutdown`.
    pub(crate) tasks: TaskTracker,
    roles: Vec<Role>,
}

impl Node {
    /// Starts every service, with the background work of `roles`. A tool has no roles.
    pub(crate) async fn start(
        database: &Database,
        roles: &[Role],
        settings: &Settings,
    ) -> anyhow::Result<(Self, Services)> {
        let node = Self {
            database: database.clone(),
            identity: Identity::new(database.pool().clone(), settings.token_lifetime),
            shutdown: CancellationToken::new(),
            tasks: TaskTracker::new(),
            roles: roles.to_vec(),
        };
        node.tasks.spawn(node.identity.clone().run(node.shutdown.clone()));
        match node.services(settings).await {
            Ok(services) => Ok((node, services)),
            Err(error) => {
                node.stop().await;
                Err(error)
            }
        }
    }

    async fn services(&self, settings: &Settings) -> anyhow::Result<Services> {
        let games = games::start(self, &settings.games).await?;
        let ladder = ladder::start(self, &settings.ladder, &games).await?;
        let audit = audit::start(self, &settings.audit, &games).await?;
        let webhooks = webhooks::start(self, &settings.webhooks);
        Ok(Services::new(self.database.clone(), self.identity.clone(), games, ladder, audit, webhooks))
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub(crate) async fn stop(&self) {
        self.shutdown.cancel();
        self.tasks.close();
        if timeout(STOP_LIMIT, self.tasks.wait()).await.is_err() {
            tracing::warn!(tasks = self.tasks.len(), "stopping with work unfinished");
        }
    }
}
