//! The key that signs exports.

use std::sync::Arc;

use bytes::Bytes;
use hexhall_audit::Signer;
use hexhall_identity::timestamp;
use hexhall_proto::Error;
use hexhall_proto::v1::PublicKey;
use hexhall_store::{Database, signing_keys};
use tokio::sync::OnceCell;

use super::workers::Workers;

/// What the RPCs of audit and replay work with.
#[derive(Clone)]
pub struct Audit {
    database: Database,
    /// The operator's key, if they gave one.
    given: Option<Signer>,
    /// The key in use, once it is published.
    signer: Arc<OnceCell<Signer>>,
    pub(super) workers: Workers,
}

impl Audit {
    /// Signs with the given key, or else with one that the database keeps.
    pub fn new(database: Database, given: Option<Signer>) -> Self {
        Self { database, given, signer: Arc::default(), workers: Workers::new() }
    }

    /// The key to sign with. It is published before it signs anything.
    pub async fn signer(&self) -> Result<&Signer, Error> {
        self.signer.get_or_try_init(|| self.publish()).await
    }

    async fn publish(&self) -> Result<Signer, Error> {
        let pool = self.database.pool();
        if let Some(given) = &self.given {
            signing_keys::publish(pool, given.public_key()).await?;
            return Ok(given.clone());
        }
        let fresh = Signer::random_secret()?;
        let kept = signing_keys::secret_or(pool, Signer::new(fresh).public_key(), fresh).await?;
        Ok(Signer::new(kept))
    }

    pub(super) async fn public_keys(&self) -> Result<Vec<PublicKey>, Error> {
        let current = self.signer().await?.public_key();
        let keys = signing_keys::list(self.database.pool()).await?;
        let describe = |(key, since)| PublicKey {
            public_key: format!("{:x}", Bytes::from_owner(key)),
            algorithm: "Ed25519".to_owned(),
            create_time: Some(timestamp(since)),
            current: key == current,
        };
        Ok(keys.into_iter().map(describe).collect())
    }
}
