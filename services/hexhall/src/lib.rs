//! Catan as a service: the server and its tools, in one program.

mod audit;
mod commands;
mod database;
mod descriptors;
mod games;
mod ladder;
mod languages;
mod network;
mod node;
mod span;
mod webhooks;

use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use node::Node;

/// Catan as a service: the server and its tools.
#[derive(Parser)]
#[command(name = "hexhall", bin_name = "hexhall", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the program with this process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let runtime = tokio::runtime::Runtime::new().map_err(anyhow::Error::from);
    match runtime.and_then(|runtime| runtime.block_on(cli.command.run())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::Cli;

    #[test]
    fn every_flag_of_serve_is_also_an_environment_variable() {
        Cli::command().debug_assert();
        for flag in Cli::command().find_subcommand("serve").unwrap().get_arguments() {
            let expected = match flag.get_long().unwrap() {
                "database-url" => "DATABASE_URL".to_owned(),
                name => format!("HEXHALL_{}", name.to_uppercase().replace('-', "_")),
            };
            assert_eq!(flag.get_env(), Some(expected.as_ref()));
        }
    }
}
