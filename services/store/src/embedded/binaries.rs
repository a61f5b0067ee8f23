//! Finds the folder that holds `postgres` and `initdb`.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::{EmbeddedError, default_data_dir, download};

const OLDEST_MAJOR: u32 = 14;
/// What the first release downloaded. It serves a machine that cannot get or run the current one.
const EARLIER_DOWNLOAD: &str = "16.4.0";
const TIME_ZONES: &str = "/usr/share/zoneinfo";
const LINUX_PACKAGES: &str = "The download needs libxml2, OpenSSL 3, Kerberos and the time zones \
    (`apt install libxml2 libssl3 libgssapi-krb5-2 tzdata`, or `dnf install libxml2 openssl-libs krb5-libs tzdata`)";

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
        let bin = [given.join("bin"), given.clone()].into_iter().find(|bin| bin.join("initdb").is_file());
        let bin = bin.ok_or_else(|| EmbeddedError::NoBinaries(format!("{needed} is not in {}", given.display())))?;
        return match major_version(&bin) {
            Ok(major) if suits(major, wanted) => Ok(bin),
            Ok(major) => Err(format!("{needed} is needed, but {} has Postgres {major}", bin.display())),
            Err(why) => Err(why),
        }
        .map_err(EmbeddedError::NoBinaries);
    }
    if let Some(found) = find(wanted) {
        return Ok(found);
    }
    if wanted.is_some_and(|major| major != download::MAJOR) {
        return Err(EmbeddedError::NoBinaries(format!("{needed} is not installed")));
    }
    let bin = downloaded(download::RELEASES, &default_data_dir()).await;
    bin.map_err(|why| EmbeddedError::NoBinaries(format!("{needed} is not installed, and {why}")))
}

/// The download under `parent`, which is fetched from `releases` the first time.
async fn downloaded(releases: &str, parent: &Path) -> Result<PathBuf, String> {
    let folder = |version| parent.join(format!("postgresql-{version}"));
    let (current, earlier) = (folder(download::VERSION), folder(EARLIER_DOWNLOAD));
    let fetch = async {
        if !current.exists() {
            download::install(releases, &current).await.map_err(|error| format!("downloading it failed: {error}"))?;
        }
        check_download(&current)
    };
    fetch.await.or_else(|why| {
        let bin = check_download(&earlier).map_err(|_| why.clone())?;
        tracing::warn!(why, "using Postgres {EARLIER_DOWNLOAD} in place of {}", download::VERSION);
        Ok(bin)
    })
}

fn check_download(folder: &Path) -> Result<PathBuf, String> {
    let (bin, linux) = (folder.join("bin"), cfg!(target_os = "linux"));
    let advice = |why| if linux { format!("{why}. {LINUX_PACKAGES}") } else { why };
    major_version(&bin).map_err(advice)?;
    // Without it Postgres starts, and then refuses every connection over its time zone.
    if linux && !Path::new(TIME_ZONES).is_dir() {
        return Err(advice(format!("{TIME_ZONES} is missing")));
    }
    Ok(bin)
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
    versioned.sort_by_cached_key(|bin| std::cmp::Reverse(major_version(bin).ok()));

    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .filter(|bin| bin.is_absolute())
        .chain(versioned)
        .filter(|bin| bin.join("initdb").is_file())
        .find(|bin| {
            let major = major_version(bin).inspect_err(|why| tracing::warn!(why, "passing over an installed Postgres"));
            major.is_ok_and(|major| suits(major, wanted))
        })
}

fn suits(major: u32, wanted: Option<u32>) -> bool {
    wanted.map_or(major >= OLDEST_MAJOR, |wanted| major == wanted)
}

/// Reads "postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)", or says why the program does not run. It runs
/// as the account that the server would, so that programs out of that account's reach are passed over.
fn major_version(bin: &Path) -> Result<u32, String> {
    let program = bin.join("postgres");
    let fails = |cause: &dyn Display| format!("{} does not run: {cause}", program.display());
    let mut command = Command::new(&program);
    super::account::Account::choose(None).run(command.arg("--version").current_dir("/"));
    let output = command.output().map_err(|error| fails(&error))?;
    let (text, complaint) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    if !output.status.success() {
        return Err(fails(&format_args!("{} ({})", complaint.trim(), output.status)));
    }
    let major = text.split_whitespace().nth(2).and_then(|version| version.split(|c: char| !c.is_ascii_digit()).next());
    major.and_then(|major| major.parse().ok()).ok_or_else(|| fails(&format_args!("its version is {:?}", text.trim())))
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use tempfile::TempDir;

    use super::*;
    use crate::embedded::download::tests::{mock_binaries, mock_releases};

    const WORKS: &str = "echo 'postgres (PostgreSQL) 16.4'";
    const LACKS_A_LIBRARY: &str = "echo 'libxml2.so.2: cannot open shared object file' >&2; exit 127";

    /// Under root, another account runs the programs.
    fn open_folder() -> TempDir {
        tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o755)).tempdir_in("/tmp").unwrap()
    }

    #[tokio::test]
    async fn a_given_postgres_that_cannot_serve_says_why() {
        for (script, cause) in [(LACKS_A_LIBRARY, "libxml2.so.2: cannot open"), (WORKS, "has Postgres 16")] {
            let folder = open_folder();
            mock_binaries(folder.path(), script);
            let error = obtain(Some(folder.path()), Some(15)).await.unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[tokio::test]
    async fn a_download_that_does_not_run_gives_the_loaders_error_and_is_not_fetched_again() {
        let folder = open_folder();
        for releases in [mock_releases(LACKS_A_LIBRARY, false).await, mock_releases(WORKS, true).await] {
            let error = downloaded(&releases, folder.path()).await.unwrap_err();
            assert!(error.contains("libxml2.so.2: cannot open"), "{error}");
            assert_eq!(error.contains("apt install libxml2"), cfg!(target_os = "linux"));
        }
    }

    #[tokio::test]
    async fn an_earlier_download_serves_until_the_current_one_can_be_had() {
        let folder = open_folder();
        let bin = |version| folder.path().join(format!("postgresql-{version}/bin"));
        mock_binaries(&bin(EARLIER_DOWNLOAD), WORKS);
        for (corrupt, version) in [(true, EARLIER_DOWNLOAD), (false, download::VERSION)] {
            let releases = mock_releases(WORKS, corrupt).await;
            assert_eq!(downloaded(&releases, folder.path()).await.unwrap(), bin(version));
        }
    }
}
