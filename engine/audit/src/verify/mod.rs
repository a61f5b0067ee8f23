//! Checking a game, record by record.

mod auditor;
mod difference;
mod encoded;
mod verdict;

use hexhall_proto::v1::Export;
use hexhall_rules::REVISION;
use hexhall_table::{Link, Seed, Table};

pub(crate) use self::auditor::Auditor;
use self::auditor::Watch;
use self::difference::difference;
pub(crate) use self::encoded::RawRecord;
pub use self::verdict::{Note, Verdict};
use crate::export::heading;
use crate::signer::{from_hex, signer_of};
use crate::{Check, Failure, Trust};

/// Checks an export, and names the first record that fails.
pub fn verify(export: &Export, trust: &Trust) -> Result<Verdict, Failure> {
    follow(export, records_of(export), trust, &mut |_, _| {})
}

/// Checks a game's stored bodies and links, whether or not it has ended.
pub fn verify_log<'a>(seed: Seed, log: impl IntoIterator<Item = (&'a [u8], Link)>) -> Result<Verdict, Failure> {
    let mut auditor = Auditor::new(seed, REVISION);
    for (body, link) in log {
        auditor.check(body, link, None, &mut |_, _| {})?;
    }
    auditor.finish().map(|(_, verdict)| verdict)
}

pub(crate) fn records_of(export: &Export) -> impl Iterator<Item = Result<RawRecord, Failure>> {
    export.records.iter().map(|record| Ok(record.clone().into()))
}

/// As [`verify`], with the records apart from the rest of the export, and watched as they pass.
pub(crate) fn follow(
    export: &Export,
    records: impl Iterator<Item = Result<RawRecord, Failure>>,
    trust: &Trust,
    watch: &mut Watch,
) -> Result<Verdict, Failure> {
    let seed = seed_of(export)?;
    let mut auditor = Auditor::new(seed, REVISION);
    let mut links = Vec::new();
    for (place, record) in (1..).zip(records) {
        let RawRecord { readable, body, link } = record?;
        let link = from_hex(&link).ok_or_else(|| Check::Chain.failed("its link is malformed").at(place))?;
        let readable = readable.ok_or_else(|| Check::Content.failed("its readable form is missing").at(place))?;
        auditor.check(&body, link, Some(&readable), watch)?;
        links.push(link);
    }
    let (table, mut verdict) = auditor.finish()?;
    if !table.is_over() {
        return Err(Check::Ending.failed("it is missing: the log stops before the game's end").at(table.version() + 1));
    }
    check_heading(export, &table, seed)?;
    verdict.signed_by_trusted_key = trust.check_signer(signer_of(export, &table.link())?)?;
    verdict.receipted_version = trust.check_receipts(&links)?;
    Ok(verdict)
}

fn seed_of(export: &Export) -> Result<Seed, Failure> {
    let seed = Seed::new(from_hex(&export.seed).ok_or_else(|| Check::Seed.failed("the seed is not 64 hex digits"))?);
    if from_hex(&export.seed_commitment) != Some(seed.commitment()) {
        return Err(Check::Seed.failed("the seed does not match its commitment"));
    }
    Ok(seed)
}

fn check_heading(export: &Export, table: &Table, seed: Seed) -> Result<(), Failure> {
    let derived = heading(table, seed, export.seats.iter().map(|seat| seat.display_name.clone()));
    let stated = Export {
        format: export.format.clone(),
        game_id: export.game_id.clone(),
        ruleset: export.ruleset.clone(),
        status: export.status,
        seats: export.seats.clone(),
        result: export.result.clone(),
        // These have been checked as bytes.
        seed_commitment: derived.seed_commitment.clone(),
        seed: derived.seed.clone(),
        records: Vec::new(),
        signature: None,
    };
    match difference(&stated, &derived) {
        None => Ok(()),
        Some(found) => Err(Check::Content.failed(found.told("the records give"))),
    }
}
