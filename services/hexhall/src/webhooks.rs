//! Settings and start-up of webhooks.

use std::time::Duration;

use hexhall_webhooks::Webhooks;
use ipnet::IpNet;

use crate::{Node, network, node::Role, span};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Webhooks")]
pub(crate) struct Settings {
    /// Private or loopback addresses and networks that webhooks may be sent to, and sign-in providers be at.
    #[arg(long, env = "HEXHALL_WEBHOOK_NETWORKS", value_name = "LIST", value_delimiter = ',')]
    #[arg(value_parser = network::parse)]
    webhook_networks: Vec<Option<IpNet>>,

    /// How long a receiver may take to answer.
    #[arg(long, env = "HEXHALL_WEBHOOK_TIMEOUT", value_name = "SPAN")]
    #[arg(default_value = "15s", value_parser = span::parse)]
    webhook_timeout: Duration,
}

pub(crate) fn start(node: &Node, settings: &Settings) -> Webhooks {
    let allowed = settings.webhook_networks.iter().flatten().copied().collect();
    let webhooks = Webhooks::new(node.database.pool().clone(), node.identity.clone(), allowed);
    if node.has(Role::Projection) {
        node.tasks.spawn(webhooks.clone().run(settings.webhook_timeout, node.shutdown.clone()));
    }
    webhooks
}
