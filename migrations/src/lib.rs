//! The SQL schema of Hexhall, embedded from the numbered files in `sql/`.

use sqlx::migrate::Migrator;

/// Every migration, in order.
pub fn migrator() -> Migrator {
    sqlx::migrate!("./sql")
}
