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
    /// Too many appends or reads are waiting. Nothing was stored.
    #[error("too many calls are waiting for the log")]
    Overloaded,
    /// The database did not confirm an append, which may or may not have been stored.
    #[error("the database did not confirm the append")]
    Unconfirmed,
    /// The part of a distributed database that holds the game is out of reach. Nothing was stored.
    #[error("the worker that holds this game is down")]
    LaneDown,
    /// The database cannot be distributed as it is.
    #[error("{0}")]
    NotDistributable(String),
    /// A record was written in a format that a later release introduced.
    #[error("a record has format {0}, which needs a newer Hexhall")]
    UnknownFormat(i16),
    /// A row of the log has a link or a seed of the wrong length.
    #[error("record {0} has a malformed link or seed")]
    Malformed(i32),
    /// The database said nothing in the time that a start allows.
    #[error("the database did not answer within {0:?}; check its host and port, and any proxy or firewall between")]
    Silent(Duration),
    /// The database has another encoding than UTF-8.
    #[error(
        "the database's encoding is {0}, and Hexhall needs UTF8; make one with \
         `createdb --encoding=UTF8 --template=template0`, and move any data there with pg_dump"
    )]
    NotUtf8(String),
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
            StoreError::LaneDown => {
                retry("DATABASE_UNAVAILABLE", "The database that holds this game is down. Send the same request again.")
            }
            StoreError::InvalidUrl(_)
            | StoreError::NotDistributable(_)
            | StoreError::UnfitPooler
            | StoreError::Migration(_)
            | StoreError::UnknownFormat(_)
            | StoreError::Malformed(_)
            | StoreError::Silent(_)
            | StoreError::NotUtf8(_) => Self::internal(error),
        }
    }
}
