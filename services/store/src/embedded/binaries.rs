//! Finds the folder that holds `postgres` and `initdb`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::{EmbeddedError, default_data_dir, download};

const OLDEST_MAJOR: u32 = 14;

/// Folders whose children, if their names start as given, have a `bin` of one Postgres version.
const VERSIONED: [(&str, &str); 5] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
];

/// The given folder, or else an installed Postgres, or else a downloaded one. Existing data can
/// be read only by its own major version, `wanted`.
pub(crate) async fn obtain(given: Option<&Path>, wanted: Option<u32>) -> Result<PathBuf, EmbeddedError> {
    let needed = match wanted {
        Some(major) => format!("Postgres {major}, which wrote the data,"),
        None => format!("Postgres {OLDEST_MAJOR} or later"),
    };
    if let Some(given) = given {
        let given = std::path::absolute(given).map_err(super::at(given))?;
        let found = [given.join("bin"), given.clone()].into_iter().find(|bin| suits(bin, wanted));
        return found.ok_or_else(|| EmbeddedError::NoBinaries(format!("{needed} is not in {}", given.display())));
    }
    if let Some(found) = find(wanted) {
        return Ok(found);
    }
    let missing = |why: String| EmbeddedError::NoBinaries(format!("{needed} is not installed{why}"));
    if wanted.is_some_and(|major| major != download::MAJOR) {
        return Err(missing(String::new()));
    }
    let folder = downloaded();
    download::install(download::RELEASES, &folder)
        .await
        .map_err(|error| missing(format!(", and downloading it failed: {error}")))?;
    find(wanted).ok_or_else(|| missing(format!(", and the download in {} does not run here", folder.display())))
}

/// An installed Postgres: from `PATH` if it is there, otherwise the newest.
fn find(wanted: Option<u32>) -> Option<PathBuf> {
    let mut versioned: Vec<PathBuf> = VERSIONED
        .iter()
        .flat_map(|&(parent, prefix)| {
            let children = fs::read_dir(parent).into_iter().flatten().flatten();
            children.filter(move |child| child.file_name().to_string_lossy().starts_with(prefix))
        })
        .map(|child| child.path().join("bin"))
        .collect();
    versioned.sort_by_cached_key(|bin| std::cmp::Reverse(major_version(bin)));

    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .filter(|bin| bin.is_absolute())
        .chain(versioned)
        .chain([downloaded().join("bin")])
        .find(|bin| suits(bin, wanted))
}

fn downloaded() -> PathBuf {
    default_data_dir().join(format!("postgresql-{}", download::VERSION))
}

fn suits(bin: &Path, wanted: Option<u32>) -> bool {
    bin.join("initdb").is_file()
        && major_version(bin).is_some_and(|major| wanted.map_or(major >= OLDEST_MAJOR, |wanted| major == wanted))
}

/// Reads "postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)". It runs as the account that the
/// server would, so that programs out of that account's reach are passed over.
fn major_version(bin: &Path) -> Option<u32> {
    let mut command = Command::new(bin.join("postgres"));
    super::account::Account::choose(None).run(command.arg("--version").current_dir("/"));
    let text = String::from_utf8(command.output().ok()?.stdout).ok()?;
    let version = text.split_whitespace().nth(2)?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
