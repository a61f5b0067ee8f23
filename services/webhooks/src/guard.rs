//! Keeps deliveries away from the operator's own network.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use hexhall_proto::Error;
use ipnet::{IpNet, Ipv4Net, Ipv6Net};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use crate::Result;

const MAX_URL_BYTES: usize = 2000;
const REFUSAL: &str = "is a private or reserved address, which the operator has not allowed";

const fn v4(a: u8, b: u8, c: u8, prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, 0), prefix)
}

const fn v6(a: u16, b: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), prefix)
}

const RESERVED_V4: [Ipv4Net; 14] = [
    v4(0, 0, 0, 8),       // this network
    v4(10, 0, 0, 8),      // private
    v4(100, 64, 0, 10),   // carriers' NAT
    v4(127, 0, 0, 8),     // loopback
    v4(169, 254, 0, 16),  // link-local, with clouds' metadata services
    v4(172, 16, 0, 12),   // private
    v4(192, 0, 0, 24),    // protocol assignments
    v4(192, 0, 2, 24),    // documentation
    v4(192, 88, 99, 24),  // 6to4 relays
    v4(192, 168, 0, 16),  // private
    v4(198, 18, 0, 15),   // benchmarks
    v4(198, 51, 100, 24), // documentation
    v4(203, 0, 113, 24),  // documentation
    v4(224, 0, 0, 3),     // multicast, reserved and broadcast
];

const GLOBAL_V6: Ipv6Net = v6(0x2000, 0, 3);
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

const RESERVED_V6: [Ipv6Net; 4] = [
    v6(0x2001, 0, 23),     // protocol assignments, with Teredo
    v6(0x2001, 0xdb8, 32), // documentation
    v6(0x2002, 0, 16),     // 6to4, which can wrap any IPv4 address
    v6(0x3fff, 0, 20),     // documentation
];

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => !RESERVED_V4.iter().any(|network| network.contains(&address)),
        IpAddr::V6(address) if NAT64.contains(&address) => {
            is_public(Ipv4Addr::from_bits(address.to_bits() as u32).into())
        }
        IpAddr::V6(address) => {
            GLOBAL_V6.contains(&address) && !RESERVED_V6.iter().any(|network| network.contains(&address))
        }
    }
}

pub(crate) struct Guard {
    allowed: Vec<IpNet>,
}

impl Guard {
    pub(crate) fn new(allowed: Vec<IpNet>) -> Self {
        Self { allowed }
    }

    /// Checks all that a URL shows by itself. What its name stands for is left to the [`Resolver`].
    pub(crate) fn check_url(&self, text: &str) -> Result<Url> {
        let invalid =
            |problem: &str| Error::invalid("INVALID_URL", format!("url {problem}.")).with_metadata("field", "url");
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| invalid("must be like https://example.com/hooks"))?;
        if url.as_str().len() > MAX_URL_BYTES {
            return Err(invalid(&format!("may have at most {MAX_URL_BYTES} characters")));
        }
        let Some(address) = address_in(&url) else { return Ok(url) };
        if !self.permits(address) {
            return Err(Error::invalid("PRIVATE_ADDRESS", format!("{address} {REFUSAL}.")));
        }
        Ok(url)
    }

    /// Whether nobody outside the operator's own networks can read or change what passes.
    pub(crate) fn is_secure(&self, url: &Url) -> bool {
        let is_allowed = |address: IpAddr| self.allowed.iter().any(|network| network.contains(&address));
        url.scheme() == "https" || address_in(url).is_some_and(is_allowed)
    }

    fn permits(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        is_public(address) || self.allowed.iter().any(|network| network.contains(&address))
    }
}

fn address_in(url: &Url) -> Option<IpAddr> {
    match url.host()? {
        Host::Ipv4(address) => Some(address.into()),
        Host::Ipv6(address) => Some(address.into()),
        Host::Domain(name) => (name == "localhost").then_some(Ipv4Addr::LOCALHOST.into()),
    }
}

/// Gives the HTTP client only addresses that the guard permits. The client connects to exactly
/// those, so a name cannot change its meaning between the check and the connection.
pub(crate) struct Resolver(pub(crate) Arc<Guard>);

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.0.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let permitted: Vec<SocketAddr> = found.filter(|at| guard.permits(at.ip())).collect();
            if permitted.is_empty() {
                return Err(format!("{} {REFUSAL}", name.as_str()).into());
            }
            Ok(Box::new(permitted.into_iter()) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guard's verdict on a URL. Nothing is resolved and nothing is sent.
    fn verdict(allowed: &[&str], url: &str) -> &'static str {
        let guard = Guard::new(allowed.iter().map(|network| network.parse().unwrap()).collect());
        guard.check_url(url).map_or_else(|error| error.reason(), |_| "permitted")
    }

    #[test]
    fn private_and_reserved_addresses_are_refused_however_they_are_written() {
        let hosts = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 0 LOCALHOST user@127.0.0.1:80 \
            10.1.2.3 172.31.255.255 192.168.0.1 169.254.1.1 100.64.0.1 224.0.0.1 255.255.255.255 \
            [::1] [::] [fe80::1] [fd00::1] [ff02::1] [::ffff:10.0.0.1] [::10.0.0.1] \
            [64:ff9b::a00:1] [2002:a00:1::] [2001::1]";
        for host in hosts.split_whitespace() {
            assert_eq!(verdict(&[], &format!("http://{host}/")), "PRIVATE_ADDRESS", "{host}");
        }
    }

    #[test]
    fn the_addresses_next_to_a_reserved_network_are_public() {
        for host in ["172.15.255.255", "172.32.0.0", "100.128.0.0", "[2003::]", "[64:ff9b::b00:0]"] {
            assert_eq!(verdict(&[], &format!("https://{host}/")), "permitted", "{host}");
        }
    }

    #[test]
    fn an_allowed_network_opens_only_itself() {
        assert_eq!(verdict(&["10.1.0.0/16"], "http://10.1.2.3:9000/"), "permitted");
        assert_eq!(verdict(&["10.1.0.0/16"], "http://10.2.0.1/"), "PRIVATE_ADDRESS");
    }

    #[test]
    fn only_http_urls_are_taken() {
        let long = format!("https://example.com/{}", "a".repeat(2000));
        for url in ["", "example.com/hooks", "file:///tmp/x", "ftp://example.com", "http://", &long] {
            assert_eq!(verdict(&[], url), "INVALID_URL", "{url}");
        }
    }

    #[tokio::test]
    async fn a_name_is_judged_by_what_it_resolves_to() {
        let resolve = async |allowed: Vec<IpNet>| {
            let found = Resolver(Arc::new(Guard::new(allowed))).resolve("localhost".parse().unwrap());
            found.await.map(|addresses| addresses.map(|at| at.ip()).collect::<Vec<_>>())
        };
        assert!(resolve(Vec::new()).await.unwrap_err().to_string().contains(REFUSAL));
        let found = resolve(vec!["127.0.0.0/8".parse().unwrap()]).await.unwrap();
        assert!(found.iter().all(|address| address.is_ipv4() && address.is_loopback()));
    }
}
