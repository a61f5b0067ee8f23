//! Reading exports from a file, however it was saved.

mod objects;
mod packed;
mod packer;

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::read::MultiGzDecoder;
use hexhall_proto::json;
use hexhall_proto::v1::Export;

pub(crate) use self::objects::Objects;
pub use self::packed::Packed;
use self::packer::Packer;
use crate::decode::Room;
use crate::{Check, Failure};

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// The most memory that [`read`] gives to one export.
const MAX_WHOLE_BYTES: usize = 1 << 30;
const MAX_RECORD_BYTES: usize = 64 << 20;

/// The exports in a file: one, JSON Lines or a list; in UTF-8 or UTF-16; plain or gzipped. Only
/// one is held at a time. It may have 256 MiB of text, and take 1 GiB of memory. A file without
/// any gives a failure.
pub fn read<'a>(file: impl Read + 'a) -> impl Iterator<Item = Result<Export, Failure>> + 'a {
    read_packed(file, MAX_RECORD_BYTES).map(|packed| packed?.unpack(Room(MAX_WHOLE_BYTES)))
}

/// As [`read`], holding only one record at a time, whose `body` may have about `record_bytes`.
#[doc(hidden)]
pub fn read_packed<'a>(
    file: impl Read + 'a,
    record_bytes: usize,
) -> impl Iterator<Item = Result<Packed, Failure>> + 'a {
    let (mut objects, failure) = match open(file) {
        Ok(text) => (Some(Objects::new(text)), None),
        Err(error) => (None, Some(Err(unreadable(error)))),
    };
    failure.into_iter().chain(std::iter::from_fn(move || {
        let mut packer = Packer::new(record_bytes);
        let rest = objects.as_mut()?.next(record_bytes, &mut |path, item| packer.sift(path, item))?;
        Some(rest.and_then(|rest| packer.finish(rest)))
    }))
}

fn open<'a>(mut file: impl Read + 'a) -> io::Result<impl BufRead + 'a> {
    let mut start = Vec::new();
    file.by_ref().take(2).read_to_end(&mut start)?;
    let is_gzipped = start == GZIP;
    let file = Cursor::new(start).chain(file);
    let bytes: Box<dyn Read + 'a> = if is_gzipped { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
    json::text(bytes).map(BufReader::new)
}

fn unreadable(error: impl std::fmt::Display) -> Failure {
    Check::Format.failed(format!("the file cannot be read: {error:.300}"))
}

fn too_large() -> Failure {
    Check::Format.failed("a part of the export is too large; if you trust the file, raise --record-size")
}
