//! `hexhall rebuild`.

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::database::DatabaseArgs;
use crate::games;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Rebuilds every read model from the log. Servers may keep running.
    Rebuild(DatabaseArgs),
}

impl Command {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let Self::Rebuild(database) = self;
        let style = ProgressStyle::with_template("{spinner} {human_pos} games in {elapsed}")?;
        let opened = database.open().await?;
        let bar = ProgressBar::no_length().with_style(style);
        let rebuilt = games::projection(&opened.database).rebuild(|done| bar.set_position(done)).await;
        bar.finish_and_clear();
        opened.close().await;

        let rebuilt = rebuilt.context("the rebuild failed")?;
        let failed = rebuilt.set_aside.len() as u64;
        println!("Rebuilt the read models of {} games.", rebuilt.games.saturating_sub(failed));
        for (game, reason) in &rebuilt.set_aside {
            eprintln!("set aside {game}: {reason}");
        }
        ensure!(failed == 0, "{failed} of {} games could not be projected", rebuilt.games);
        Ok(())
    }
}
