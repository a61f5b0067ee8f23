//! `hexhall analyze`.

use std::path::PathBuf;

use anyhow::anyhow;
use hexhall_audit::Failure;
use hexhall_proto::json;
use hexhall_proto::v1::{Analysis, Lapse};

use super::terminal::{open, printable, say};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An export, or JSON Lines of many. It may be gzipped; `-` is standard input.
    file: PathBuf,

    /// One line of JSON for each game, as the API gives it.
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let failed = |failure: Failure| anyhow!("{}: {}", args.file.display(), printable(failure));
    for export in hexhall_audit::read(open(&args.file)?) {
        let analysis = hexhall_audit::analysis::of_export(&export.map_err(failed)?).map_err(failed)?;
        if args.json { say(json::to_string(&analysis)) } else { tell(&analysis) }
    }
    Ok(())
}

fn tell(analysis: &Analysis) {
    say(format_args!(
        "Game {}, by method {}. Chances to win are in points of a hundred.",
        analysis.game_id, analysis.method
    ));
    say("Seat  Accuracy  Decisions    Dice   Draws  Own moves  Others' moves");
    for seat in &analysis.seats {
        let [dice, draws, own, others] =
            [seat.dice, seat.draws, seat.own_moves, seat.other_moves].map(|part| 100.0 * part);
        let (number, accuracy, decisions) = (seat.seat, seat.accuracy, seat.decisions);
        say(format_args!(
            "{number:>4}{accuracy:>10.1}{decisions:>11}{dice:>+8.1}{draws:>+8.1}{own:>+11.1}{others:>+15.1}"
        ));
    }
    for point in &analysis.turning_points {
        say(format_args!(
            "Turning point: in turn {}, seat {} gained {:.1}.",
            point.turn,
            point.seat,
            100.0 * point.gain
        ));
    }
    for judged in &analysis.moves {
        let lapse = match judged.lapse() {
            Lapse::Inaccuracy => "an inaccuracy",
            Lapse::Mistake => "a mistake",
            Lapse::Blunder => "a blunder",
            Lapse::Unspecified => continue,
        };
        let (Some(played), Some(better)) = (&judged.played, &judged.better) else { continue };
        say(format_args!(
            "Version {}: {lapse} of seat {}, which cost {:.1}.",
            judged.version,
            judged.seat,
            100.0 * judged.cost
        ));
        say(format_args!("  played {}", json::to_string(played)));
        say(format_args!("  better {}", json::to_string(better)));
    }
}
