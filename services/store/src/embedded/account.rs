//! Postgres will not run as root, so for root it runs as an unprivileged account.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use super::{EmbeddedError, at};

/// Whom Postgres runs as.
#[derive(Clone, Copy)]
pub(super) enum Account {
    Current,
    Other { user: u32, group: u32 },
}

impl Account {
    /// For root: whoever owns `home` already, or else `postgres`, or else `nobody`.
    pub(super) fn choose(home: Option<&Path>) -> Self {
        const NOBODY: u32 = 65534;
        if !rustix::process::geteuid().is_root() {
            return Self::Current;
        }
        let existing = home.and_then(|home| fs::metadata(home).ok());
        let (user, group) = existing
            .map(|home| (home.uid(), home.gid()))
            .filter(|&(user, _)| user != 0)
            .or_else(|| id("-u", "postgres").zip(id("-g", "postgres")))
            .unwrap_or((NOBODY, NOBODY));
        Self::Other { user, group }
    }

    pub(super) fn give(self, path: &Path) -> Result<(), EmbeddedError> {
        match self {
            Self::Current => Ok(()),
            Self::Other { user, group } => chown(path, Some(user), Some(group)).map_err(at(path)),
        }
    }

    pub(super) fn run(self, command: &mut Command) {
        if let Self::Other { user, group } = self {
            command.uid(user).gid(group);
        }
    }
}

fn id(flag: &str, name: &str) -> Option<u32> {
    let output = Command::new("id").args([flag, name]).output().ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}
