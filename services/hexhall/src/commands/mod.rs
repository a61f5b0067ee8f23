//! The subcommands.

mod admin;
mod audit;
mod distribute;
mod game;
mod languages;
mod load;
mod playtest;
mod rebuild;
mod serve;
mod simulate;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Runs the server, with a Postgres of its own unless DATABASE_URL names one.
    Serve(Box<serve::Args>),
    /// Manages apps and their keys, and moderates. It prints JSON.
    Admin(Box<admin::Args>),
    #[command(flatten)]
    Simulate(simulate::Command),
    /// Sweeps a ruleset's options over simulated games, and writes a report on their balance.
    Playtest(Box<playtest::Args>),
    #[command(flatten)]
    Audit(audit::Command),
    #[command(flatten)]
    Rebuild(rebuild::Command),
    /// Spreads the games of a database over the workers of a Citus cluster. Stop every node first.
    Distribute(distribute::Args),
    /// Helps to add a language.
    #[command(subcommand)]
    Languages(languages::Command),
    /// Plays many games against a server at once, and reports how quickly moves reach opponents.
    Load(Box<load::Args>),
}

impl Command {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        if !matches!(self, Command::Serve(_)) {
            hexhall_telemetry::start_logs();
        }
        match self {
            Command::Serve(args) => serve::run(*args).await,
            Command::Admin(args) => admin::run(*args).await,
            Command::Simulate(command) => command.run().await,
            Command::Playtest(args) => playtest::run(*args).await,
            Command::Audit(command) => command.run().await,
            Command::Rebuild(command) => command.run().await,
            Command::Distribute(args) => distribute::run(args).await,
            Command::Languages(command) => command.run(),
            Command::Load(args) => load::run(*args).await,
        }
    }
}
