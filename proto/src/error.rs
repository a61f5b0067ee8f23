//! The one error of the API.

use std::{collections::HashMap, fmt::Display, time::Duration};

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

/// What a client should do about an [`Error`]. It decides the gRPC code, and so the HTTP status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request is wrong whatever the state of the server.
    Invalid,
    /// The request is well formed but not allowed now, like an illegal move.
    Refused,
    /// The token is missing, unknown, expired or revoked.
    Unauthenticated,
    /// The caller is known and may not do this.
    Denied,
    /// There is no such thing, or none that the caller may know of.
    NotFound,
    /// The name or id is taken.
    Exists,
    /// Something changed first: read again, then decide again.
    Conflict,
    /// A rate or a cap is used up.
    Exhausted,
    /// The same request may succeed in a moment.
    Unavailable,
    /// A fault in the server.
    Internal,
}

impl From<ErrorKind> for Code {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Invalid => Code::InvalidArgument,
            ErrorKind::Refused => Code::FailedPrecondition,
            ErrorKind::Unauthenticated => Code::Unauthenticated,
            ErrorKind::Denied => Code::PermissionDenied,
            ErrorKind::NotFound => Code::NotFound,
            ErrorKind::Exists => Code::AlreadyExists,
            ErrorKind::Conflict => Code::Aborted,
            ErrorKind::Exhausted => Code::ResourceExhausted,
            ErrorKind::Unavailable => Code::Unavailable,
            ErrorKind::Internal => Code::Internal,
        }
    }
}

/// A failed call: a stable reason for programs, and a message that tells a person what is wrong
/// and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    reason: &'static str,
    message: String,
    metadata: Vec<(&'static str, String)>,
    retry_after: Option<Duration>,
}

macro_rules! constructors {
    ($($name:ident => $kind:ident),* $(,)?) => {$(
        #[doc = concat!("An error of [`ErrorKind::", stringify!($kind), "`].")]
        pub fn $name(reason: &'static str, message: impl Into<String>) -> Self {
            Self::new(ErrorKind::$kind, reason, message)
        }
    )*};
}

impl Error {
    /// The `domain` of every `ErrorInfo`.
    pub const DOMAIN: &str = "hexhall";

    /// Messages quote their input, and gRPC carries them in headers, which peers limit.
    const MAX_MESSAGE_BYTES: usize = 1000;

    /// An error whose `reason`, in `UPPER_SNAKE_CASE`, never changes once released.
    pub fn new(kind: ErrorKind, reason: &'static str, message: impl Into<String>) -> Self {
        let mut message = message.into();
        if message.len() > Self::MAX_MESSAGE_BYTES {
            message.truncate(message.floor_char_boundary(Self::MAX_MESSAGE_BYTES));
            message.push('…');
        }
        Self { kind, reason, message, metadata: Vec::new(), retry_after: None }
    }

    constructors! {
        invalid => Invalid,
        refused => Refused,
        unauthenticated => Unauthenticated,
        denied => Denied,
        not_found => NotFound,
        exists => Exists,
        conflict => Conflict,
        exhausted => Exhausted,
        unavailable => Unavailable,
    }

    /// A fault in the server. The cause is logged, and never sent to a client.
    pub fn internal(cause: impl Display) -> Self {
        Self::new(ErrorKind::Internal, "INTERNAL", cause.to_string())
    }

    /// Adds a fact for programs, such as the current version, to `ErrorInfo.metadata`.
    #[must_use]
    pub fn with_metadata(mut self, key: &'static str, value: impl Display) -> Self {
        self.metadata.push((key, value.to_string()));
        self
    }

    /// Says when to try again: `RetryInfo` over gRPC, and `Retry-After` as well over REST.
    #[must_use]
    pub fn with_retry_after(mut self, delay: Duration) -> Self {
        self.retry_after = Some(delay);
        self
    }

    /// What a client should do about it.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The stable name of the cause, such as `NOT_YOUR_TURN`.
    pub fn reason(&self) -> &'static str {
        self.reason
    }

    /// The explanation for a person.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let message = if error.kind == ErrorKind::Internal {
            tracing::error!(cause = ?error.message, "a call failed");
            "The server failed. Its log has the cause.".to_owned()
        } else {
            error.message
        };
        let metadata: HashMap<String, String> =
            error.metadata.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        let mut details = ErrorDetails::with_error_info(error.reason, Error::DOMAIN, metadata);
        if error.retry_after.is_some() {
            details.set_retry_info(error.retry_after);
        }
        Status::with_error_details(error.kind.into(), message, details)
    }
}

#[cfg(feature = "sqlx")]
impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Tls, WorkerCrashed};

        let state = error.as_database_error().and_then(|error| error.code());
        let state = state.as_deref().unwrap_or_default();
        if state == "22021" {
            return Self::invalid("INVALID_FIELD", "Text may not hold the NUL character.");
        }
        // A lost connection, a read-only database, a transaction that idled too long, a deadlock, a
        // lack of resources, a lock that was not granted, a timeout or a shutdown, and a failing disk.
        let passing = ["08", "25006", "25P03", "25P04", "40", "53", "55", "57", "58"]
            .iter()
            .any(|class| state.starts_with(class));
        if passing || matches!(error, Io(_) | Tls(_) | PoolTimedOut | PoolClosed | WorkerCrashed) {
            tracing::warn!(%error, "the database is unavailable");
            return Self::unavailable(
                "DATABASE_UNAVAILABLE",
                "The database did not answer. Send the same request again.",
            )
            .with_retry_after(Duration::from_secs(1));
        }
        Self::internal(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_carries_the_reason_the_metadata_and_the_delay() {
        let status = Status::from(
            Error::conflict("STALE_VERSION", "Too late.")
                .with_metadata("version", 7)
                .with_retry_after(Duration::from_secs(2)),
        );
        assert_eq!((status.code(), status.message()), (Code::Aborted, "Too late."));
        let info = status.get_details_error_info().unwrap();
        assert_eq!(info.reason, "STALE_VERSION");
        assert_eq!(info.metadata["version"], "7");
        let retry = status.get_details_retry_info().unwrap();
        assert_eq!(retry.retry_delay, Some(Duration::from_secs(2)));
    }

    #[test]
    fn the_cause_of_an_internal_error_stays_on_the_server() {
        let status = Status::from(Error::internal("the seed is 42"));
        assert!(!status.message().contains("42"));
        assert!(!status.details().windows(2).any(|pair| pair == b"42"));
    }

    #[test]
    fn a_message_that_quotes_huge_input_is_cut() {
        let error = Error::invalid("INVALID_FIELD", "語".repeat(10_000));
        assert!(error.message().len() <= 1003 && error.message().ends_with("語…"));
    }
}
