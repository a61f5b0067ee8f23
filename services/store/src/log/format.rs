//! How a record's bytes lie in `records.body`.
//!
//! | Format | The body is |
//! |---|---|
//! | 1 | the bytes: the protobuf message `hexhall.v1.Record` |
//! | 2 | 0 and the bytes; or 1 and a Zstandard frame of what follows the game's id in them |

use std::borrow::Cow;
use std::cell::RefCell;
use std::io;

use uuid::Uuid;
use zstd::bulk::{Compressor, Decompressor};

use super::tail::SMALL_BYTES;
use super::{Entry, StoreError};

const PLAIN: i16 = 1;
const PACKED: i16 = 2;
const AS_IT_IS: u8 = 0;
const COMPRESSED: u8 = 1;
/// Trained on games of bots. It is part of the format, and so never changes.
const DICTIONARY: &[u8] = include_bytes!("format-2.dict");

/// The field that every record begins with.
fn id_field(game: Uuid) -> Vec<u8> {
    [b"\x0a\x24", game.hyphenated().encode_lower(&mut Uuid::encode_buffer()).as_bytes()].concat()
}

/// Writes bodies in the format that the table `log_format` names.
pub(super) struct Writer(Option<Compressor<'static>>);

impl Writer {
    pub(super) fn new(format: i16) -> io::Result<Self> {
        if format == PLAIN {
            return Ok(Self(None));
        }
        let mut compressor = Compressor::with_dictionary(1, DICTIONARY)?;
        compressor.include_dictid(false)?;
        Ok(Self(Some(compressor)))
    }

    pub(super) const fn format(&self) -> i16 {
        if self.0.is_some() { PACKED } else { PLAIN }
    }

    /// A large record stays as it is, so that its stored size tells what reading it takes.
    pub(super) fn write<'a>(&mut self, entry: &'a Entry) -> io::Result<Cow<'a, [u8]>> {
        let Some(compressor) = &mut self.0 else { return Ok(entry.body.as_slice().into()) };
        let rest = entry.body.strip_prefix(id_field(entry.game).as_slice());
        Ok(match rest.filter(|rest| rest.len() <= SMALL_BYTES as usize) {
            Some(rest) => [&[COMPRESSED][..], &compressor.compress(rest)?].concat().into(),
            None => [&[AS_IT_IS][..], &entry.body].concat().into(),
        })
    }
}

/// The record's bytes, exactly as they were chained.
pub(super) fn read(format: i16, game: Uuid, version: i32, mut body: Vec<u8>) -> Result<Vec<u8>, StoreError> {
    match (format, body.first()) {
        (PLAIN, _) => Ok(body),
        (PACKED, Some(&AS_IT_IS)) => Ok(body.drain(1..).collect()),
        (PACKED, Some(&COMPRESSED)) => decompress(&body[1..])
            .map(|rest| [id_field(game), rest].concat())
            .map_err(|_| StoreError::Malformed(version)),
        (PACKED, _) => Err(StoreError::Malformed(version)),
        _ => Err(StoreError::UnknownFormat(format)),
    }
}

fn decompress(frame: &[u8]) -> io::Result<Vec<u8>> {
    thread_local!(static KEPT: RefCell<Option<Decompressor<'static>>> = const { RefCell::new(None) });
    KEPT.with_borrow_mut(|kept| match kept {
        Some(decompressor) => decompressor.decompress(frame, SMALL_BYTES as usize),
        None => kept.insert(Decompressor::with_dictionary(DICTIONARY)?).decompress(frame, SMALL_BYTES as usize),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_body_comes_back_as_it_was_written() {
        let game = Uuid::from_u128(7);
        let record = |rest: &[u8]| [&id_field(game), rest].concat();
        for body in [vec![], vec![COMPRESSED], record(b""), record(b"memo 1 offers_made 1"), record(&[9; 20_000])] {
            for format in [PLAIN, PACKED] {
                let entry = Entry::new(game, 1, body.clone(), [0; 32]);
                let stored = Writer::new(format).unwrap().write(&entry).unwrap().into_owned();
                assert_eq!(read(format, game, 1, stored).unwrap(), body);
            }
        }
        assert!(matches!(read(PACKED, game, 4, vec![COMPRESSED, 1, 2]), Err(StoreError::Malformed(4))));
    }

    #[test]
    fn a_stored_frame_still_opens() {
        let frame = *b"\x01\x28\xb5\x2f\xfd\x20\x18\x5d\x00\x00\x10\x31\x31\x02\xfc\x84\x65\xbe\xc8\x7e\x0b";
        assert!(read(PACKED, Uuid::nil(), 1, frame.to_vec()).unwrap().ends_with(b"memo 1 offers_made 1"));
    }
}
