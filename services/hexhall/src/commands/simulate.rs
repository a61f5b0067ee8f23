//! `hexhall simulate`.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    str::FromStr,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use hexhall_bots::{Bot, Simulation, Totals};
use hexhall_rules::{Rules, Value};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::game::Game;

const MOST_GAMES: u64 = 1_000_000_000;
pub(super) const MOST_THREADS: i64 = 1024;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Plays bots against each other, without a server or a database.
    Simulate(Args),
}

impl Command {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Simulate(args) => tokio::task::spawn_blocking(|| simulate(args)).await?,
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: Game,
    /// One bot for each seat. They move round by one seat with each game.
    #[arg(long, value_name = "LIST", num_args = 1.., value_parser = list::<Bot>, default_value = "medium,medium,medium,medium")]
    bots: Vec<Vec<Bot>>,
    /// How many games to play.
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Decides every game. The results do not depend on the number of threads.
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core].
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// Sets an option of the ruleset, such as victoryPoints=12. May be repeated.
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = option)]
    options: Vec<(String, Value)>,
    /// Prints the results as one JSON object.
    #[arg(long)]
    json: bool,
}

/// Reads what is between commas. A space after a comma leaves an empty part, which is passed over.
pub(super) fn list<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    let parts = text.split(',').filter(|part| !part.trim().is_empty());
    parts.map(|part| part.trim().parse()).collect()
}

pub(super) fn option(text: &str) -> Result<(String, Value), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as victoryPoints=12")?;
    Ok((key.to_owned(), Value::Text(value.to_owned())))
}

/// As many as were asked for, or else one for each core.
pub(super) fn threads(asked: Option<u16>) -> NonZeroUsize {
    asked
        .and_then(|threads| NonZeroUsize::new(threads.into()))
        .unwrap_or_else(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
}

pub(super) fn progress_bar(games: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style))
}

fn simulate(args: Args) -> anyhow::Result<()> {
    let bots = args.bots.concat();
    let seats = bots.len();
    let rules = match args.game.read()? {
        (ruleset, Some(design)) => Rules::on_map(ruleset, seats, &args.options, &design),
        (ruleset, None) => Rules::new(ruleset, seats, &args.options),
    };
    let rules = rules.with_context(|| format!("cannot set up a game with --bots naming {seats}"))?;
    let simulation =
        Simulation::new(Arc::new(rules), bots.clone(), args.seed).context("--bots must name one bot for each seat")?;

    let progress = progress_bar(args.games)?;
    let start = Instant::now();
    let totals = simulation.run(args.games, threads(args.threads), |_| progress.inc(1));
    progress.finish_and_clear();

    let out = &mut io::stdout().lock();
    let written = if args.json { write_json(out, &totals) } else { write_table(out, &bots, &totals, start.elapsed()) };
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot print the results"),
    }
}

fn write_json(out: &mut impl Write, totals: &Totals) -> io::Result<()> {
    let results = json!({
        "games": totals.games,
        "actions": totals.actions,
        "turns": totals.turns,
        "unfinished": totals.unfinished,
        "stuck": totals.stuck,
        "wins": totals.wins,
        "seatWins": totals.seat_wins,
    });
    writeln!(out, "{results}")
}

fn write_table(out: &mut impl Write, bots: &[Bot], totals: &Totals, took: Duration) -> io::Result<()> {
    let per_game = |count: u64| count as f64 / totals.games as f64;
    writeln!(out, "{:<12}{:>10}{:>8}", "bot", "wins", "share")?;
    for (bot, &wins) in bots.iter().zip(&totals.wins) {
        writeln!(out, "{:<12}{wins:>10}{:>7.1}%", bot.name(), 100.0 * per_game(wins))?;
    }
    writeln!(
        out,
        "\ngames: {}, of which {} hit the turn limit and {} were stuck",
        totals.games,
        totals.unfinished - totals.stuck,
        totals.stuck,
    )?;
    let shares: Vec<_> = totals.seat_wins.iter().map(|&wins| format!("{:.1}%", 100.0 * per_game(wins))).collect();
    writeln!(out, "wins by seat, in turn order: {}", shares.join(", "))?;
    writeln!(out, "an average game: {:.0} turns, {:.0} actions", per_game(totals.turns), per_game(totals.actions),)?;
    let seconds = took.as_secs_f64();
    writeln!(out, "time: {seconds:.2} s, {:.0} actions a second", totals.actions as f64 / seconds,)
}
