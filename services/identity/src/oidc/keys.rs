//! The keys with which providers sign, found by discovery and kept for a while.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use hexhall_proto::Error;
use jsonwebtoken::jwk::Jwk;
use quick_cache::sync::Cache;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::sync::Mutex;

use crate::Result;

const MOST_ISSUERS: usize = 256;
const FRESH_FOR: Duration = Duration::from_hours(1);
/// While a provider is down, its last keys still count for this long.
const USABLE_FOR: Duration = Duration::from_hours(24);
/// Anyone can send a token with an unknown key, which must not make us hammer its provider.
const PAUSE: Duration = Duration::from_secs(10);

/// Reads documents from addresses that an app has chosen, and so must keep away from private ones.
pub trait Fetch: Sync {
    /// Checks what a URL shows by itself.
    fn check(&self, url: &str) -> Result<()>;

    /// The body at a URL, or why there is none.
    fn get(&self, url: &str) -> impl Future<Output = Result<Vec<u8>, String>> + Send;
}

pub(crate) struct KeySets(Cache<String, Arc<Mutex<KeySet>>>);

#[derive(Default)]
struct KeySet {
    keys: Vec<Jwk>,
    fetched: Option<Instant>,
    tried: Option<Instant>,
    failure: Option<String>,
}

impl Default for KeySets {
    fn default() -> Self {
        Self(Cache::new(MOST_ISSUERS))
    }
}

impl KeySets {
    /// The issuer's key with this id, or its only one for a token that names none.
    pub(super) async fn find(&self, issuer: &str, id: Option<&str>, web: &impl Fetch) -> Result<Option<Jwk>> {
        let set = self.0.get_or_insert_with(issuer, || Ok::<_, Error>(Arc::default()))?;
        let mut set = set.lock().await;
        if set.key(id, FRESH_FOR).is_none() && !is_within(set.tried, PAUSE) {
            match fetch(issuer, web).await {
                Ok(keys) => *set = KeySet { keys, fetched: Some(Instant::now()), ..KeySet::default() },
                Err(why) => set.failure = Some(why),
            }
            set.tried = Some(Instant::now());
        }
        match (set.key(id, USABLE_FOR), &set.failure) {
            (None, Some(why)) => {
                let message = format!("The keys of {issuer} could not be read: {why}.");
                Err(Error::unavailable("PROVIDER_UNAVAILABLE", message).with_retry_after(PAUSE))
            }
            (key, _) => Ok(key.cloned()),
        }
    }
}

impl KeySet {
    fn key(&self, id: Option<&str>, age: Duration) -> Option<&Jwk> {
        let is_meant = |key: &&Jwk| key.common.key_id.as_deref() == id || id.is_none() && self.keys.len() == 1;
        self.keys.iter().find(is_meant).filter(|_| is_within(self.fetched, age))
    }
}

fn is_within(time: Option<Instant>, span: Duration) -> bool {
    time.is_some_and(|time| time.elapsed() < span)
}

async fn fetch(issuer: &str, web: &impl Fetch) -> Result<Vec<Jwk>, String> {
    #[derive(Deserialize)]
    struct Discovery {
        issuer: String,
        jwks_uri: String,
    }
    #[derive(Deserialize)]
    struct Published {
        keys: Vec<Value>,
    }
    let discovery: Discovery =
        read(&format!("{}/.well-known/openid-configuration", issuer.trim_end_matches('/')), web).await?;
    if discovery.issuer != issuer {
        return Err(format!("it calls itself {:.255}", discovery.issuer));
    }
    let published: Published = read(&discovery.jwks_uri, web).await?;
    // A key of a kind that we don't know must not spoil the others.
    Ok(published.keys.into_iter().filter_map(|key| serde_json::from_value(key).ok()).collect())
}

async fn read<T: DeserializeOwned>(url: &str, web: &impl Fetch) -> Result<T, String> {
    serde_json::from_slice(&web.get(url).await?).map_err(|_| format!("{url:.255} is not what OpenID Connect describes"))
}
