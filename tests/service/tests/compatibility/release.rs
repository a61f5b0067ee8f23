//! The files that `released/record` wrote for one release.

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use hexhall_store::testing::{distribute_on_citus, empty_database};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

pub(crate) struct Release(PathBuf);

impl Release {
    pub(crate) fn all() -> Vec<Self> {
        let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("released")).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        let releases: Vec<Self> = paths.filter(|path| path.is_dir()).map(Self).collect();
        assert!(!releases.is_empty());
        releases
    }

    pub(crate) fn path(&self, file: &str) -> String {
        self.0.join(file).to_str().unwrap().to_owned()
    }

    pub(crate) fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    /// What the database holds, and the credentials that reach it.
    pub(crate) fn manifest(&self) -> Value {
        serde_json::from_slice(&self.read("manifest.json")).unwrap()
    }

    /// Restores the dump into a new database, and gives its URL.
    pub(crate) async fn restore(&self) -> String {
        let dump = read_to_string(GzDecoder::new(File::open(self.path("database.sql.gz")).unwrap())).unwrap();
        // A line that starts with a backslash is for psql.
        let statements: Vec<&str> = dump.lines().filter(|line| !line.starts_with('\\')).collect();
        let url = empty_database().await;
        let mut connection = PgConnection::connect(&url).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(statements.join("\n"))).execute(&mut connection).await.unwrap();
        distribute_on_citus(&url).await;
        url
    }
}
