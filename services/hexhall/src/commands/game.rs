//! The flags that say what bots shall play.

use std::{fs::File, io::Read, path::PathBuf};

use anyhow::Context;
use hexhall_proto::{json, v1::MapDesign};
use hexhall_rules::{Design, Ruleset};

const MOST_FILE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub(super) struct Game {
    /// The ruleset to play [default: base, or the map's].
    #[arg(long, value_name = "ID")]
    ruleset: Option<&'static Ruleset>,
    /// A map to play on: a JSON file, as the map editor downloads it.
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

impl Game {
    pub(super) fn read(&self) -> anyhow::Result<(&'static Ruleset, Option<Design>)> {
        let Some(path) = &self.map else {
            return Ok((self.ruleset.map_or_else(|| "base".parse(), Ok)?, None));
        };
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes)?;
            anyhow::ensure!(bytes.len() as u64 <= MOST_FILE_BYTES, "it has more than {MOST_FILE_BYTES} bytes");
            Ok(hexhall_wire::design_from(&json::from_slice::<MapDesign>(&bytes)?)?)
        };
        let (ruleset, design) = read().with_context(|| format!("cannot read the map {}", path.display()))?;
        Ok((self.ruleset.unwrap_or(ruleset), Some(design)))
    }
}
