//! Addresses and networks, as operators list them.

use std::net::IpAddr;

use ipnet::IpNet;

/// An empty item is skipped, since deployment files set variables to nothing.
pub(crate) fn parse(text: &str) -> Result<Option<IpNet>, &'static str> {
    match text.trim() {
        "" => Ok(None),
        text => (text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)))
            .map(Some)
            .map_err(|_| "expected an address or a network, like 10.0.0.0/8"),
    }
}
