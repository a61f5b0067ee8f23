use std::time::Duration;

use hexhall_proto::Error;
use sqlx::migrate::MigrateError;

/// Why the store could not do what was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The database URL is malformed.
    #[error("the database URL {0}; write it like postgres://user:password@host:5432/database")]
    InvalidUrl(String),
    /// A pooler mixes up the prepared statements of its clients.
    #[error(
        "a pooler in front of Postgres loses prepared statements; in transaction mode, use PgBouncer 1.21 or later \
         with max_prepared_statements = 200, and with an older one, use pool_mode = session"
    )]
    UnfitPooler,
    /// The schema could not be brought up to date.
    #[error("cannot migrate the database: {0}")]
    Migration(#[from] MigrateError),
    /// A statement or a connection failed.
    #[error("database error: {0}")]
    Database(#[from] sqlx::Error),
    /// Too many appends are waiting. Nothing was stored.
    #[error("too many moves are waiting to be stored")]
    Overloaded,
    /// The database did not confirm an append, which may or may not have been stored.
    #[error("the database did not confirm the append")]
    Unconfirmed,
    /// A record was written in a format that a later release introduced.
    #[error("a record has format {0}, which needs a newer Hexhall")]
    UnknownFormat(i16),
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        let retry = |reason, message| Self::unavailable(reason, message).with_retry_after(Duration::from_secs(1));
        match error {
            StoreError::Database(error) => error.into(),
            StoreError::Overloaded => retry("OVERLOADED", "The server is too busy. Send the same request again."),
            StoreError::Unconfirmed => retry(
                "DATABASE_UNAVAILABLE",
                "The database did not confirm the request. Send it again, with the same commandId or requestId.",
            ),
            StoreError::InvalidUrl(_)
            | StoreError::UnfitPooler
            | StoreError::Migration(_)
            | StoreError::UnknownFormat(_) => Self::internal(error),
        }
    }
}
