//! Input and output of the commands that read exports.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Context;
use hexhall_audit::{Failure, Packed};

#[derive(clap::Args)]
pub(super) struct Reader {
    /// The longest `body` of one record. Up to the default, the command needs under 100 MiB.
    #[arg(long, value_name = "MIB", default_value_t = 6, value_parser = clap::value_parser!(u16).range(1..=2048))]
    record_size: u16,
}

impl Reader {
    pub(super) fn exports(&self, path: &Path) -> anyhow::Result<impl Iterator<Item = Result<Packed, Failure>>> {
        Ok(hexhall_audit::read_packed(open(path)?, usize::from(self.record_size) << 20))
    }
}

/// A file, or standard input for `-`.
pub(super) fn open(path: &Path) -> anyhow::Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

/// Prints a line. A reader that has left, as `head` does, changes no verdict.
pub(super) fn say(line: impl Display) {
    writeln!(io::stdout(), "{}", printable(line)).ok();
}

/// A file's text must not steer the terminal, or it could print a verdict of its own.
pub(super) fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{fffd}")
}

/// "1 game", "2 games".
pub(super) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
