//! What an operator can set.

use std::num::NonZeroU32;

use hexhall_words::Languages;
use http::{HeaderValue, Uri};
use ipnet::IpNet;

/// The gateway's settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Whether to serve the API. If not, the node answers only its probes and `/metrics`.
    pub api: bool,
    /// Where to send the calls that change a game, if this node is not to decide them.
    pub command_url: Option<Uri>,
    /// `None` turns rate limiting off.
    pub rate_limits: Option<RateLimits>,
    /// The open streams of one player on this node. A key or an address gets ten times as many.
    pub max_streams: usize,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The origins whose pages may call the API. If empty, any may.
    pub cors_origins: Vec<HeaderValue>,
    /// The languages to speak, if there are more than [those built in](crate::built_in_languages).
    #[doc(hidden)]
    pub languages: Option<Languages>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            api: true,
            command_url: None,
            rate_limits: None,
            max_streams: 20,
            trusted_proxies: Vec::new(),
            cors_origins: Vec::new(),
            languages: None,
        }
    }
}

/// How often callers may call one node.
#[derive(Clone, Copy, Debug)]
pub struct RateLimits {
    pub(crate) calls_per_second: NonZeroU32,
    pub(crate) sign_ins_per_minute: NonZeroU32,
}

impl RateLimits {
    /// Calls are counted for each token, or each address without one; sign-ins for each address.
    pub fn new(calls_per_second: NonZeroU32, sign_ins_per_minute: NonZeroU32) -> Self {
        Self { calls_per_second, sign_ins_per_minute }
    }
}
