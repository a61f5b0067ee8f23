//! A gzip stream that is flushed after each piece.
//!
//! A compressor takes some 300 kB, so no stream has its own. Each keeps only the last of what it has
//! sent, and borrows its thread's compressor, which it primes with that.

use std::cell::RefCell;

use bytes::Bytes;
use flate2::{Compress, Compression, Crc, FlushCompress};
use hexhall_proto::Error;

use crate::{
    aside,
    crowd::{self, Crowd, Job},
};

/// RFC 1952's header, with no name and no time.
const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
/// An empty block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];
/// A stream keeps a little more than its last piece, since the next will be much like it.
const KEPT_BYTES: std::ops::RangeInclusive<usize> = 8 * 1024..=32 * 1024;
const SLACK_BYTES: usize = 1024;

thread_local! {
    static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new(Compression::default(), false));
}

pub(crate) struct Gzip {
    crowd: Option<Crowd>,
    recent: Box<[u8]>,
    sum: Crc,
    has_begun: bool,
}

impl Gzip {
    pub(crate) fn new(crowd: Option<Crowd>) -> Self {
        Self { crowd, recent: Box::default(), sum: Crc::new(), has_begun: false }
    }

    /// A whole gzip file.
    pub(crate) async fn whole(crowd: Option<Crowd>, plain: Bytes) -> Result<Bytes, Error> {
        let mut gzip = Self::new(crowd);
        Ok([gzip.piece(plain).await?, gzip.end()].concat().into())
    }

    /// The next bytes of the stream, from which a reader can get all of `plain`.
    pub(crate) async fn piece(&mut self, plain: Bytes) -> Result<Bytes, Error> {
        self.sum.update(&plain);
        let room = (plain.len() + SLACK_BYTES).clamp(*KEPT_BYTES.start(), *KEPT_BYTES.end());
        let (crowd, known) = (self.crowd, self.recent.len());
        let text = if known == 0 { plain } else { [&self.recent, &plain[..]].concat().into() };
        self.recent = text[text.len().saturating_sub(room)..].into();
        let size = text.len();
        let job = move || crowd::once(crowd, Job::Deflate(known), &text, || deflate(&text[..known], &text[known..]));
        Ok(self.after_header(aside::work(size, job).await?))
    }

    pub(crate) fn end(mut self) -> Bytes {
        let (sum, length) = (self.sum.sum().to_le_bytes(), self.sum.amount().to_le_bytes());
        self.after_header([&LAST_BLOCK[..], &sum, &length].concat().into())
    }

    fn after_header(&mut self, bytes: Bytes) -> Bytes {
        if std::mem::replace(&mut self.has_begun, true) { bytes } else { [&HEADER[..], &bytes].concat().into() }
    }
}

fn deflate(recent: &[u8], plain: &[u8]) -> Result<Bytes, Error> {
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.set_dictionary(recent).map_err(Error::internal)?;
        let (mut out, start) = (Vec::new(), compressor.total_in());
        // Room to spare shows that the flush is complete.
        while out.len() == out.capacity() {
            out.reserve(256 + plain.len() / 4);
            let rest = plain.get((compressor.total_in() - start) as usize..).unwrap_or_default();
            compressor.compress_vec(rest, &mut out, FlushCompress::Sync).map_err(Error::internal)?;
        }
        Ok(aside::fitted(out).into())
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::write::GzDecoder;

    use super::*;

    #[tokio::test]
    async fn each_piece_can_be_read_at_once_though_streams_share_a_compressor() {
        let noise = |seed: u32, length: u32| (0..length).map(move |at| (at.wrapping_mul(at ^ seed) >> 7) as u8);
        let mut streams = [None, Some(Crowd), Some(Crowd)].map(|crowd| (Gzip::new(crowd), GzDecoder::new(Vec::new())));
        let mut sent = Vec::new();
        for (seed, length) in [(1, 900), (1, 900), (2, 0), (3, 200_000), (1, 40_000), (1, 1)] {
            let plain: Bytes = noise(seed, length).collect();
            sent.extend_from_slice(&plain);
            for (gzip, reader) in &mut streams {
                reader.write_all(&gzip.piece(plain.clone()).await.unwrap()).unwrap();
                reader.flush().unwrap();
                assert!(*reader.get_ref() == sent && gzip.recent.len() <= *KEPT_BYTES.end());
            }
        }
        for (gzip, mut reader) in streams {
            reader.write_all(&gzip.end()).unwrap();
            assert!(reader.finish().unwrap() == sent);
        }
    }
}
