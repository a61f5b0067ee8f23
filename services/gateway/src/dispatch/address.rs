//! A client's address, as limits count it.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use http::HeaderMap;
use ipnet::IpNet;

/// The nearest address that is not a trusted proxy's. Anything beyond it is the client's own claim.
pub(super) fn client(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut address = peer.to_canonical();
    while trusted.iter().any(|network| network.contains(&address))
        && let Some(previous) = hops.next().and_then(parse)
    {
        address = previous.to_canonical();
    }
    subscriber(address)
}

/// One subscriber has a whole /64 of IPv6.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        ipv4 => ipv4,
    }
}

fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append("x-forwarded-for", line.parse().unwrap());
        }
        client(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()]).to_string()
    }

    #[test]
    fn a_stranger_cannot_claim_another_address() {
        assert_eq!(seen("192.0.2.1", &["198.51.100.7"]), "192.0.2.1");
        assert_eq!(seen("10.0.0.1", &["198.51.100.7, 192.0.2.1"]), "192.0.2.1");
    }

    #[test]
    fn a_chain_of_trusted_proxies_is_followed_to_its_client() {
        assert_eq!(seen("::ffff:10.0.0.1", &["192.0.2.1:5000", "10.0.0.3,10.0.0.2"]), "192.0.2.1");
        assert_eq!(seen("10.0.0.1", &["unknown"]), "10.0.0.1");
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        assert_eq!(seen("2001:db8:0:1:a:b:c:d", &[]), "2001:db8:0:1::");
    }
}
