//! Cuts a stream into its outermost JSON objects, without parsing or decoding them.

use std::io::{BufRead, Bytes};

use super::unreadable;
use crate::{Check, Failure};

/// The most that one export may have, unzipped.
const MAX_BYTES: usize = 256 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// Each object as the bytes that it has in the stream. After a failure there are no more.
pub(super) struct Objects<R> {
    bytes: Bytes<R>,
    encoding: Encoding,
    /// What has been read since the last object, or of the present one.
    text: Vec<u8>,
    found_any: bool,
    ended: bool,
}

impl<R: BufRead> Objects<R> {
    /// `start` is the stream's first two bytes. JSON begins with ASCII, so a zero gives UTF-16 away.
    pub(super) fn new(start: &[u8], stream: R) -> Self {
        let encoding = match start {
            [0xff, 0xfe] | [1..=0x7f, 0] => Encoding::Utf16Le,
            [0xfe, 0xff] | [0, 1..=0x7f] => Encoding::Utf16Be,
            _ => Encoding::Utf8,
        };
        Self { bytes: stream.bytes(), encoding, text: Vec::new(), found_any: false, ended: false }
    }

    fn object(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        if !self.find_start()? {
            return if self.found_any { Ok(None) } else { Err(Check::Format.failed("the file holds no export")) };
        }
        self.found_any = true;
        let (mut depth, mut in_string, mut escaped) = (1_usize, false, false);
        while depth > 0 {
            let unit = self.unit()?.ok_or_else(|| Check::Format.failed("the file ends in the middle of an export"))?;
            match u8::try_from(unit) {
                _ if escaped => escaped = false,
                Ok(b'\\') => escaped = in_string,
                Ok(b'"') => in_string = !in_string,
                Ok(b'{') if !in_string => depth += 1,
                Ok(b'}') if !in_string => depth -= 1,
                _ => {}
            }
        }
        Ok(Some(std::mem::take(&mut self.text)))
    }

    /// Reads up to the next opening brace, past spaces, byte-order marks and a list's punctuation.
    fn find_start(&mut self) -> Result<bool, Failure> {
        loop {
            let skipped = self.text.len();
            match self.unit()? {
                None => return Ok(false),
                Some(0xfeff | 0xef | 0xbb | 0xbf) => {}
                Some(unit) if unit == u16::from(b'{') => {
                    self.text.drain(..skipped);
                    return Ok(true);
                }
                Some(unit) if u8::try_from(unit).is_ok_and(|byte| b" \t\r\n[,]\x1a".contains(&byte)) => {}
                Some(_) if self.found_any => {
                    return Err(Check::Format.failed("something other than JSON follows an export"));
                }
                Some(_) => return Err(Check::Format.failed("the file is not JSON; an export begins with `{`")),
            }
        }
    }

    /// The next code unit. All that matters here is ASCII, which no other character's units equal.
    fn unit(&mut self) -> Result<Option<u16>, Failure> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(match self.encoding {
            Encoding::Utf8 => Some(first.into()),
            Encoding::Utf16Le => self.byte()?.map(|second| u16::from_le_bytes([first, second])),
            Encoding::Utf16Be => self.byte()?.map(|second| u16::from_be_bytes([first, second])),
        })
    }

    fn byte(&mut self) -> Result<Option<u8>, Failure> {
        match self.bytes.next() {
            None => Ok(None),
            Some(Err(error)) => Err(unreadable(error)),
            Some(Ok(_)) if self.text.len() == MAX_BYTES => {
                Err(Check::Format.failed(format!("an export may have {} MiB, and this has more", MAX_BYTES >> 20)))
            }
            Some(Ok(byte)) => {
                self.text.push(byte);
                Ok(Some(byte))
            }
        }
    }
}

impl<R: BufRead> Iterator for Objects<R> {
    type Item = Result<Vec<u8>, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let object = if self.ended { None } else { self.object().transpose() };
        self.ended = !matches!(object, Some(Ok(_)));
        object
    }
}
