//! `hexhall rebuild`.

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        match self {}
    }
}
