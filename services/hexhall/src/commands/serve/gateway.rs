//! The gateway's flags.

use std::ffi::OsString;
use std::num::NonZeroU32;

use anyhow::Context;
use hexhall_gateway::{Config, RateLimits};
use hexhall_words::Languages;
use http::{HeaderValue, Uri};
use ipnet::IpNet;

use crate::{Node, languages, network, node::Role};

#[derive(clap::Args)]
#[command(next_help_heading = "Gateway")]
pub(crate) struct GatewayArgs {
    #[arg(long, env = "HEXHALL_RATE_LIMIT", value_name = "N|off")]
    #[arg(default_value = "on", value_parser = parse_rate, hide_default_value = true)]
    #[arg(help = format!(
        "Calls a second for each token, in bursts of up to ten times that, or `off` to lift \
         every rate limit [default: {DEFAULT_RATE}]"
    ))]
    rate_limit: Rate,

    /// Sign-ups and logins a minute for each address.
    #[arg(long, env = "HEXHALL_SIGN_IN_LIMIT", value_name = "N", default_value = "30")]
    sign_in_limit: NonZeroU32,

    /// The streams that one player may have open on this node.
    #[arg(long, env = "HEXHALL_MAX_STREAMS", value_name = "N")]
    #[arg(default_value_t = Config::default().max_streams)]
    max_streams: usize,

    /// The addresses or networks of the proxies whose X-Forwarded-For is believed.
    #[arg(long, env = "HEXHALL_TRUSTED_PROXIES", value_name = "LIST", value_delimiter = ',')]
    #[arg(value_parser = network::parse)]
    trusted_proxies: Vec<Option<IpNet>>,

    /// The origins whose pages may call the API, like https://play.example.com [default: any]
    #[arg(long, env = "HEXHALL_CORS_ORIGINS", value_name = "LIST", value_delimiter = ',')]
    #[arg(value_parser = parse_origin)]
    cors_origins: Vec<Option<HeaderValue>>,

    /// For a gateway without the command role: the node or balancer to forward moves to.
    #[arg(long, env = "HEXHALL_COMMAND_URL", value_name = "URL", value_parser = parse_url)]
    command_url: Option<Uri>,

    /// A folder that adds languages or rewords them, with a folder of Fluent files for each.
    #[arg(long, env = "HEXHALL_LANGUAGES", value_name = "FOLDER")]
    languages: Option<OsString>,
}

const DEFAULT_RATE: NonZeroU32 = NonZeroU32::new(50).unwrap();

#[derive(Clone, Copy)]
struct Rate(Option<NonZeroU32>);

impl GatewayArgs {
    /// An empty name is none, since deployment files set variables to nothing.
    pub(super) fn languages(&self) -> anyhow::Result<Option<Languages>> {
        let Some(folder) = self.languages.as_ref().filter(|folder| !folder.is_empty()) else { return Ok(None) };
        let languages = languages::load(folder.as_ref()).context("cannot use --languages")?;
        languages.doubts().iter().for_each(|doubt| tracing::warn!(%doubt, "a text will not be used"));
        Ok(Some(languages))
    }

    pub(super) fn config(&self, node: &Node, languages: Option<Languages>) -> Config {
        let mut config = Config::default();
        config.languages = languages;
        // A command node takes forwarded calls over the same public contract.
        config.api = node.has(Role::Gateway) || node.has(Role::Command);
        config.command_url = self.command_url.clone().filter(|_| !node.has(Role::Command));
        config.rate_limits = self.rate_limit.0.map(|rate| RateLimits::new(rate, self.sign_in_limit));
        config.max_streams = self.max_streams;
        config.trusted_proxies = self.trusted_proxies.iter().flatten().copied().collect();
        config.cors_origins = self.cors_origins.iter().flatten().cloned().collect();
        config
    }
}

fn parse_rate(text: &str) -> Result<Rate, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "off" | "false" | "no" | "none" | "0" => Ok(Rate(None)),
        "on" | "true" | "yes" | "" => Ok(Rate(Some(DEFAULT_RATE))),
        number => number.parse().map(Some).map(Rate).map_err(|_| "expected a number or `off`"),
    }
}

fn parse_origin(text: &str) -> Result<Option<HeaderValue>, &'static str> {
    let origin = text.trim().trim_end_matches('/').to_lowercase();
    match origin.split_once("://") {
        None if matches!(origin.as_str(), "" | "*") => Ok(None),
        Some((_, host)) if !host.contains(['/', '*']) => {
            origin.parse().map(Some).map_err(|_| "an origin must be plain ASCII")
        }
        _ => Err("expected a scheme and a host, like https://play.example.com"),
    }
}

fn parse_url(text: &str) -> Result<Uri, &'static str> {
    let url = text.trim().parse().ok();
    url.filter(|url: &Uri| url.scheme_str() == Some("http")).ok_or("expected http://HOST:PORT")
}
