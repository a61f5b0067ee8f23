//! The outermost JSON objects of a text, one after another.

use std::io::{BufRead, Read};

use hexhall_proto::json::{self, Sieve, SiftError};
use serde_json::Value;

use super::{too_large, unreadable};
use crate::{Check, Failure};

/// The most that one export may have, unzipped and as UTF-8.
const MAX_BYTES: u64 = 256 << 20;

/// Spaces, a list's punctuation, and the marks with which joined files began and ended.
const BETWEEN_OBJECTS: &[u8] = " \t\r\n[,]\u{feff}\x1a".as_bytes();

pub(crate) struct Objects<R> {
    text: R,
    found_any: bool,
    ended: bool,
}

impl<R: BufRead> Objects<R> {
    pub(crate) fn new(text: R) -> Self {
        Self { text, found_any: false, ended: false }
    }

    /// What the sieve leaves of the next object. After a failure there are no more.
    pub(crate) fn next(&mut self, room: usize, sieve: &mut Sieve<'_>) -> Option<Result<Value, Failure>> {
        let object = if self.ended { None } else { self.object(room, sieve).transpose() };
        self.ended = !matches!(object, Some(Ok(_)));
        object
    }

    fn object(&mut self, room: usize, sieve: &mut Sieve<'_>) -> Result<Option<Value>, Failure> {
        match (self.peek()?, self.found_any) {
            (Some(b'{'), _) => self.found_any = true,
            (None, true) => return Ok(None),
            (None, false) => return Err(Check::Format.failed("the file holds no export")),
            (Some(_), true) => return Err(Check::Format.failed("something other than JSON follows an export")),
            (Some(_), false) => return Err(Check::Format.failed("the file is not JSON; an export begins with `{`")),
        }
        let mut text = self.text.by_ref().take(MAX_BYTES);
        json::sift(&mut text, room, sieve).map(Some).map_err(|error| match error {
            SiftError::TooLarge => too_large(),
            SiftError::Json(_) if text.limit() == 0 => {
                Check::Format.failed(format!("an export may have {} MiB, and this has more", MAX_BYTES >> 20))
            }
            SiftError::Json(error) if error.is_eof() => {
                Check::Format.failed("the file ends in the middle of an export")
            }
            SiftError::Json(error) => unreadable(error.to_string()),
        })
    }

    /// The first byte past whatever may stand between objects.
    fn peek(&mut self) -> Result<Option<u8>, Failure> {
        loop {
            match self.text.fill_buf().map_err(unreadable)?.first() {
                Some(byte) if BETWEEN_OBJECTS.contains(byte) => self.text.consume(1),
                other => return Ok(other.copied()),
            }
        }
    }
}
