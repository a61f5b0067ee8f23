//! `hexhall distribute`.

use std::time::Duration;

use anyhow::Context;
use hexhall_store::distribute::distribute;

/// For the migrations that come first.
const PATIENCE: Duration = Duration::from_hours(24);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The Citus coordinator.
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: String,

    /// How many lanes to divide the games into, for good. It is the most workers that can share them.
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u16).range(2..=256))]
    lanes: u16,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let done = distribute(&args.database_url, args.lanes, PATIENCE).await.context("cannot distribute the database")?;
    let lanes: i64 = done.workers.iter().map(|(_, lanes)| lanes).sum();
    println!("The database {} distributed, in {lanes} lanes.", if done.was_done { "was already" } else { "is now" });
    for (worker, lanes) in &done.workers {
        println!("{lanes:>5} on {worker}");
    }
    Ok(())
}
