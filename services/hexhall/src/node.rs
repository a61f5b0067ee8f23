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
    /// Builds read models, delivers webhooks, and analyses games.
    Projection,
    /// Pairs the players in the queues, and runs tournaments.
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

    /// Erases each guest who has made no call for this long, like 90d [default: never]
    #[arg(long, env = "HEXHALL_ERASE_GUESTS_AFTER", value_name = "SPAN", help_heading = "Players")]
    #[arg(value_parser = parse_guest_lifetime)]
    erase_guests_after: Option<Duration>,

    #[command(flatten)]
    games: games::Settings,
    #[command(flatten)]
    ladder: ladder::Settings,
    #[command(flatten)]
    audit: audit::Settings,
    #[command(flatten)]
    webhooks: webhooks::Settings,
}

fn parse_guest_lifetime(text: &str) -> Result<Duration, String> {
    let (span, day) = (span::parse(text)?, Duration::from_hours(24));
    let whole = Duration::from_secs(span.as_secs());
    (day..=day * 36_500).contains(&span).then_some(whole).ok_or("expected from a day to a hundred years".into())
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
        let services = Services::new(self.database.clone(), self.identity.clone(), games, ladder, audit, webhooks);
        if self.has(Role::Matchmaking) {
            self.tasks.spawn(services.tournaments().clone().run(self.shutdown.clone()));
        }
        if self.has(Role::Projection) {
            self.tasks.spawn(self.shutdown.clone().run_until_cancelled_owned(services.analyses().clone().run()));
        }
        if let Some(unused_for) = settings.erase_guests_after.filter(|_| self.has(Role::Command)) {
            self.tasks.spawn(
                self.shutdown.clone().run_until_cancelled_owned(services.clone().erase_unused_guests(unused_for)),
            );
        }
        Ok(services)
    }

    /// Whether it is a server, and not a tool.
    pub(crate) fn serves(&self) -> bool {
        !self.roles.is_empty()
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
