//! `hexhall playtest`.

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use hexhall_bots::Bot;
use hexhall_playtest::{Plan, Sweep, Target};
use hexhall_rules::Value;

use super::game::Game;
use super::simulate::{MOST_THREADS, list, option, progress_bar, threads};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: Game,
    /// The bots to compare, in every seat order [default: easy,medium; in Artisan its three strategies].
    #[arg(long, value_name = "LIST", num_args = 1.., value_parser = list::<Bot>)]
    bots: Vec<Vec<Bot>>,
    /// The sizes of table [default: 4; in Artisan 2,3].
    #[arg(long, value_name = "LIST", num_args = 1.., value_parser = list::<usize>)]
    players: Vec<Vec<usize>>,
    /// Varies an option: KEY=A,B or KEY=LOW..HIGH, or KEY for all its values. May be repeated.
    #[arg(long = "sweep", value_name = "KEY[=VALUES]")]
    sweeps: Vec<Sweep>,
    /// Tries each swept value alone beside the baseline, in place of every combination.
    #[arg(long)]
    one_at_a_time: bool,
    /// Sets an option wherever no sweep does, such as victoryPoints=12. May be repeated.
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = option)]
    options: Vec<(String, Value)>,
    /// The win rate that a bot should have, in percent, such as hybrid=50-60. May be repeated.
    #[arg(long = "target", value_name = "BOT=LOW-HIGH")]
    targets: Vec<Target>,
    /// How many games to play for each option set and size of table.
    #[arg(long, value_name = "N", default_value_t = 600)]
    games: u64,
    /// Decides every game. The results do not depend on the number of threads.
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core].
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// Where to write the report. The CSV goes beside it, and both replace older files.
    #[arg(long, value_name = "FILE", default_value = "playtest.html")]
    out: PathBuf,
}

impl Args {
    fn plan(self) -> anyhow::Result<Plan> {
        let (ruleset, map) = self.game.read()?;
        let mut plan = Plan::new(ruleset);
        plan.map = map;
        if !self.bots.is_empty() {
            plan.bots = self.bots.concat();
        }
        if !self.players.is_empty() {
            plan.players = self.players.concat();
        }
        plan.sweeps = self.sweeps;
        plan.one_at_a_time = self.one_at_a_time;
        plan.options = self.options;
        plan.targets = self.targets;
        plan.games = self.games;
        plan.seed = self.seed;
        Ok(plan)
    }

    /// The report's and the CSV's files, once it is clear that they can be written.
    fn files(&self) -> anyhow::Result<[PathBuf; 2]> {
        let is_named = |extension| {
            let given = self.out.extension();
            given.is_some_and(|given| given.eq_ignore_ascii_case(extension))
        };
        anyhow::ensure!(is_named("html") || is_named("htm"), "--out must name an HTML file, such as playtest.html");
        let files = [self.out.clone(), self.out.with_extension("csv")];
        for file in &files {
            let is_new = fs::symlink_metadata(file).is_err();
            // An older report stays whole until the new one is ready.
            let opened = OpenOptions::new().append(true).create(true).open(file);
            opened
                .and_then(|_| if is_new { fs::remove_file(file) } else { Ok(()) })
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(files)
    }
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    tokio::task::spawn_blocking(|| playtest(args)).await?
}

fn playtest(args: Args) -> anyhow::Result<()> {
    let ([html, csv], threads) = (args.files()?, threads(args.threads));
    let playtest = args.plan()?.prepare()?;
    let progress = progress_bar(playtest.games())?;
    let report = playtest.run(threads, || progress.inc(1));
    progress.finish_and_clear();

    for (file, text) in [(&html, report.html()), (&csv, report.csv())] {
        fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))?;
    }
    let (html, csv) = (html.display(), csv.display());
    match writeln!(io::stdout(), "{report}\nwrote {html} and {csv}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot print the results"),
    }
}
