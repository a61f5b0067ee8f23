//! A large message takes many milliseconds to write as JSON, which moves must not wait for.

use bytes::Bytes;
use hexhall_proto::Error;
use tokio::{sync::Semaphore, task::spawn_blocking};

const MAX_INLINE_BYTES: usize = 64 * 1024;

/// What is being written is charged to nobody yet, so there must be little of it.
static WRITERS: Semaphore = Semaphore::const_new(2);

/// Writes a message, on another thread if it is large.
pub(super) async fn write(
    message: Bytes,
    as_text: impl FnOnce(&[u8]) -> Result<String, Error> + Send + 'static,
) -> Result<String, Error> {
    if message.len() <= MAX_INLINE_BYTES {
        return as_text(&message);
    }
    let writer = WRITERS.acquire().await.map_err(Error::internal)?;
    let job = move || {
        let _writer = writer;
        as_text(&message)
    };
    spawn_blocking(job).await.map_err(Error::internal)?
}
