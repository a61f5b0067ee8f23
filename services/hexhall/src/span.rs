//! Lengths of time on the command line.

use std::time::Duration;

pub(crate) fn parse(text: &str) -> Result<Duration, String> {
    hexhall_proto::span::parse(text).map_err(|wanted| format!("expected {wanted}"))
}
