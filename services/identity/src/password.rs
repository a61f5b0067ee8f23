//! Argon2id, kept off the async threads.

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use hexhall_proto::Error;
use tokio::{sync::Semaphore, task};
use unicode_normalization::UnicodeNormalization;

use crate::Result;

const MIN_CHARS: usize = 8;
const MAX_CHARS: usize = 256;
const MAX_WAITING: usize = 128;

/// Each hash takes 19 MiB and a core, so few run at once and only so many wait.
pub(crate) struct Hasher {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Default for Hasher {
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { running: Arc::new(Semaphore::new(cores.div_ceil(2))), waiting: Semaphore::new(MAX_WAITING) }
    }
}

impl Hasher {
    pub(crate) async fn hash(&self, password: &str) -> Result<String> {
        if !(MIN_CHARS..=MAX_CHARS).contains(&password.chars().count()) {
            let message = format!("A password needs {MIN_CHARS} to {MAX_CHARS} characters.");
            return Err(Error::invalid("INVALID_PASSWORD", message));
        }
        let hash = |password: &[u8]| Argon2::default().hash_password(password);
        let hash: PasswordHash = self.run(password, hash).await?.map_err(Error::internal)?;
        Ok(hash.to_string())
    }

    pub(crate) async fn matches(&self, password: &str, hash: &str) -> Result<bool> {
        let hash = PasswordHash::new(hash).map_err(Error::internal)?;
        let verify = move |password: &[u8]| Argon2::default().verify_password(password, &hash);
        Ok(self.run(password, verify).await?.is_ok())
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.waiting.try_acquire().map_err(|_| {
            Error::unavailable("OVERLOADED", "Too many people are logging in. Try again.")
                .with_retry_after(Duration::from_secs(1))
        })?;
        let turn = self.running.clone().acquire_owned().await;
        // Keyboards differ in how they compose the same characters.
        let password: String = password.nfkc().collect();
        let work = move || {
            let _turn = turn;
            work(password.as_bytes())
        };
        task::spawn_blocking(work).await.map_err(Error::internal)
    }
}
