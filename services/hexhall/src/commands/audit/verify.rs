//! `hexhall verify`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use hexhall_audit::{Failure, Packed, Trust, Verdict};

use super::terminal::{Reader, counted, printable, say};

/// The most that is read of a file of keys or receipts.
const MAX_TRUST_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An export, or JSON Lines of many. It may be gzipped; `-` is standard input.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The server's public key in hex, or a file with the reply of GET /v1/keys. May be repeated.
    #[arg(long = "key", value_name = "KEY")]
    keys: Vec<String>,

    /// A `link` that was sent during the game, as LINK or VERSION:LINK, or a file with a game or
    /// updates as they were sent. May be repeated.
    #[arg(long = "receipt", value_name = "RECEIPT")]
    receipts: Vec<String>,

    #[command(flatten)]
    reader: Reader,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let trust = trust(args)?;
    let (mut games, mut failures, mut last_failure) = (0_u64, 0_u64, String::new());
    for path in &args.files {
        for export in args.reader.exports(path)? {
            games += 1;
            let subject = match &export {
                Ok(export) => format!("game {:.36}", export.heading().game_id),
                Err(_) => path.display().to_string(),
            };
            if let Err(failure) = export.and_then(|export| check(export, &trust)) {
                failures += 1;
                say(format_args!("FAILED {subject}: {failure}"));
                last_failure = match failure.record {
                    Some(record) => format!(" at record {record}"),
                    None => printable(format_args!(": {failure}")),
                };
            }
        }
    }
    match (games, failures) {
        (1, 0) => {}
        (1, _) => bail!("verification failed{last_failure}"),
        (_, 0) => say(format_args!("All {games} games check out.")),
        _ => bail!("verification failed for {failures} of {games} games"),
    }
    Ok(())
}

fn check(mut packed: Packed, trust: &Trust) -> Result<(), Failure> {
    let (verdict, export) = (packed.verify(trust)?, packed.heading());
    say(format_args!("OK game {} ({}), {}", export.game_id, export.ruleset, counted(verdict.records, "record")));
    say("  The seed matches its commitment, the chain holds, and the readable content matches it.");
    let Verdict { player_moves, bot_moves, timeout_moves, .. } = verdict;
    let but = if verdict.notes.is_empty() { "" } else { ", but as noted below" };
    say(format_args!("  Every roll, draw and theft follows from the seed, and every move was legal{but}."));
    say(format_args!("  Moves: {player_moves} by players, {bot_moves} by bots, {timeout_moves} on a timeout."));
    if let Some(signature) = export.signature.as_ref().filter(|_| verdict.signed_by_trusted_key) {
        say(format_args!("  It is signed by the trusted key {}.", signature.public_key));
    }
    match verdict.receipted_version {
        Some(version) => say(format_args!("  The receipt vouches for it up to record {version}.")),
        None if verdict.signed_by_trusted_key => {}
        None => say("  Without --key or --receipt this proves only consistency, not that the server played this game."),
    }
    for note in &verdict.notes {
        say(format_args!("  Note: {note}"));
    }
    Ok(())
}

fn trust(args: &Args) -> anyhow::Result<Trust> {
    let mut trust = Trust::default();
    for key in &args.keys {
        trust.add_keys(&text_or_file(key)?).with_context(|| printable(format_args!("--key {key:.80}")))?;
    }
    for receipt in &args.receipts {
        let named = || printable(format_args!("--receipt {receipt:.80}"));
        trust.add_receipts(&text_or_file(receipt)?).with_context(named)?;
    }
    Ok(trust)
}

/// The file that an argument names, or else the argument itself.
fn text_or_file(argument: &str) -> anyhow::Result<Vec<u8>> {
    // Else a file that came with an export, and was named like the key, would stand in for it.
    let is_literal = argument.len() >= 64 && argument.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b':');
    if is_literal || !Path::new(argument).exists() {
        return Ok(argument.into());
    }
    let mut text = Vec::new();
    let read = File::open(argument).and_then(|file| file.take(MAX_TRUST_BYTES + 1).read_to_end(&mut text));
    let length = read.with_context(|| format!("cannot read {argument}"))?;
    ensure!(length as u64 <= MAX_TRUST_BYTES, "{argument} has more than {} MiB", MAX_TRUST_BYTES >> 20);
    Ok(text)
}
