//! A large message takes many milliseconds to write as JSON or to compress, which moves must not wait for.

use hexhall_proto::Error;
use tokio::{sync::Semaphore, task::spawn_blocking};

const MAX_INLINE_BYTES: usize = 64 * 1024;

/// What is being written is charged to nobody yet, so there must be little of it.
static WRITERS: Semaphore = Semaphore::const_new(2);

/// Works on a message of this many bytes, on another thread if it is large.
pub(crate) async fn work<T: Send + 'static>(
    bytes: usize,
    job: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    if bytes <= MAX_INLINE_BYTES {
        return job();
    }
    // Boxed, or every open stream would carry the room for it.
    Box::pin(async {
        let writer = WRITERS.acquire().await.map_err(Error::internal)?;
        spawn_blocking(move || (job(), writer).0).await.map_err(Error::internal)?
    })
    .await
}

/// A connection is charged for a message's length, so a large one must keep no room to spare. It is copied, since
/// the allocator does not shrink a block by less than half.
pub(crate) fn fitted<T: AsRef<[u8]> + Clone>(message: T) -> T {
    if message.as_ref().len() <= MAX_INLINE_BYTES { message } else { message.clone() }
}
