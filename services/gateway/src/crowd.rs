//! What goes to a crowd, such as a game's spectators or everyone who loads a page, is converted and
//! compressed once.

use std::sync::LazyLock;

use bytes::Bytes;
use hexhall_proto::Error;
use quick_cache::Weighter;
use quick_cache::sync::{Cache, DefaultLifecycle};

const MAX_BYTES: u64 = 12 << 20;
const USUAL_ENTRIES: usize = 512;

/// Marks a response whose bytes many others get too.
#[derive(Clone, Copy)]
pub(crate) struct Crowd;

/// What is done to some bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Job {
    Event,
    /// Of all but this many bytes at their start.
    Deflate(usize),
}

type Key = (Job, Bytes);

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Bytes> for BySize {
    fn weight(&self, (_, input): &Key, output: &Bytes) -> u64 {
        (input.len() + output.len()) as u64
    }
}

/// The key is the whole input, so nobody can get what was made of another's.
static DONE: LazyLock<Cache<Key, Bytes, BySize, foldhash::fast::RandomState>> =
    LazyLock::new(|| Cache::with(USUAL_ENTRIES, MAX_BYTES, BySize, Default::default(), DefaultLifecycle::default()));

/// Does a job, or for a crowd remembers what came of it.
pub(crate) fn once(
    crowd: Option<Crowd>,
    job: Job,
    input: &Bytes,
    work: impl FnOnce() -> Result<Bytes, Error>,
) -> Result<Bytes, Error> {
    if crowd.is_none() {
        return work();
    }
    if let Some(output) = DONE.get(&(job, input.clone())) {
        return Ok(output);
    }
    // Copies, since either may be a small part of a large buffer.
    let output = Bytes::copy_from_slice(&work()?);
    DONE.insert((job, Bytes::copy_from_slice(input)), output.clone());
    Ok(output)
}
