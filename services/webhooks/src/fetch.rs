//! Reads a sign-in provider's documents, under the guard that deliveries pass.

use std::time::Duration;

use hexhall_identity::Fetch;
use hexhall_proto::Error;

use crate::{Result, Webhooks, send::explain};

pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_BYTES: usize = 128 * 1024;

impl Fetch for Webhooks {
    fn check(&self, url: &str) -> Result<()> {
        if self.guard.is_secure(&self.guard.check_url(url)?) {
            return Ok(());
        }
        Err(Error::invalid("INVALID_URL", "A provider must be reached over https."))
    }

    async fn get(&self, url: &str) -> Result<Vec<u8>, String> {
        self.check(url).map_err(|error| error.message().trim_end_matches('.').to_owned())?;
        let mut response = self.fetcher.client()?.get(url).send().await.map_err(explain)?;
        if !response.status().is_success() {
            return Err(format!("it answered {}", response.status()));
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(explain)? {
            body.extend(chunk);
            if body.len() > MAX_BYTES {
                return Err("it sent more than 128 KiB".to_owned());
            }
        }
        Ok(body)
    }
}
