//! `hexhall replay`.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use hexhall_audit::Failure;
use hexhall_proto::v1::Export;
use hexhall_rules::Seat;
use hexhall_table::Audience;

use super::terminal::{Reader, printable, say};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An export, or JSON Lines of many. It may be gzipped; `-` is standard input.
    file: PathBuf,

    /// Tell only what this seat knew. Otherwise every hand is open.
    #[arg(long, value_name = "N")]
    seat: Option<usize>,

    /// Tell only what a spectator knew.
    #[arg(long, conflicts_with = "seat")]
    spectator: bool,

    #[command(flatten)]
    reader: Reader,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let failed = |failure: Failure| anyhow!("{}: {}", args.file.display(), printable(failure));
    for (index, export) in args.reader.exports(&args.file)?.enumerate() {
        let mut export = export.map_err(failed)?;
        let audience = audience(args, export.heading())?;
        if index > 0 {
            say("");
        }
        export.replay(audience, |line| say(line)).map_err(failed)?;
    }
    Ok(())
}

fn audience(args: &Args, export: &Export) -> anyhow::Result<Audience> {
    let Some(number) = args.seat else {
        return Ok(if args.spectator { Audience::Spectator } else { Audience::OpenHands });
    };
    let seats = export.seats.len();
    let seat = Seat::new(number).filter(|_| number < seats);
    let missing = || format!("there is no seat {number}; the seats are 0 to {}", seats.saturating_sub(1));
    seat.map(Audience::Seat).with_context(missing)
}
