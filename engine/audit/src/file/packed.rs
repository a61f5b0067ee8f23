//! An export whose records wait encoded. A file may give them before the seed that checks them.

use std::io::{self, BufReader, Read, Seek};

use hexhall_proto::v1::Export;
use hexhall_table::Audience;
use prost::Message;
use tempfile::SpooledTempFile;

use crate::decode::Room;
use crate::replay::tell_game;
use crate::verify::{RawRecord, follow};
use crate::{Check, Failure, Trust, Verdict};

/// An export that takes little memory, however long its game is.
#[doc(hidden)]
pub struct Packed {
    pub(super) heading: Export,
    /// Each record's length in four bytes, and then its encoding.
    pub(super) spool: SpooledTempFile,
    pub(super) count: u32,
}

impl Packed {
    /// The export without its records.
    pub fn heading(&self) -> &Export {
        &self.heading
    }

    /// As [`verify`](crate::verify()).
    pub fn verify(&mut self, trust: &Trust) -> Result<Verdict, Failure> {
        follow(&self.heading, records(&mut self.spool, self.count, raw)?, trust, &mut |_, _| {})
    }

    /// As [`replay`](crate::replay()).
    pub fn replay(&mut self, audience: Audience, line: impl FnMut(&str)) -> Result<(), Failure> {
        tell_game(&self.heading, records(&mut self.spool, self.count, raw)?, audience, line)
    }

    pub(super) fn unpack(mut self, mut room: Room) -> Result<Export, Failure> {
        let records = records(&mut self.spool, self.count, |bytes| room.decode(bytes))?;
        Ok(Export { records: records.collect::<Result<_, _>>()?, ..self.heading })
    }
}

fn records<T>(
    spool: &mut SpooledTempFile,
    count: u32,
    mut decode: impl FnMut(&[u8]) -> Result<T, Failure>,
) -> Result<impl Iterator<Item = Result<T, Failure>>, Failure> {
    spool.rewind().map_err(no_spool)?;
    let mut spool = BufReader::new(spool);
    Ok((1..=count).map(move |place| decode(&next_record(&mut spool).map_err(no_spool)?).map_err(|why| why.at(place))))
}

fn raw(bytes: &[u8]) -> Result<RawRecord, Failure> {
    RawRecord::decode(bytes).map_err(|why| Check::Format.failed(why))
}

fn next_record(spool: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    spool.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    spool.read_exact(&mut bytes).map(|()| bytes)
}

pub(super) fn no_spool(error: io::Error) -> Failure {
    Check::Format.failed(format!("a game this long needs a temporary file, which failed: {error}"))
}
