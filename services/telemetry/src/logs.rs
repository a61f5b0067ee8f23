//! The log, on standard error.

use std::io::{self, IsTerminal};

use tracing::Subscriber;
use tracing_subscriber::{EnvFilter, Layer, fmt, registry::LookupSpan};

/// sqlx would quote a malformed line of a password file.
const USUAL_FILTER: &str = "info,sqlx=warn,sqlx_postgres::options::pgpass=error,opentelemetry=warn";

/// How each entry of the log is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LogFormat {
    /// A line for people.
    Text,
    /// One JSON object on a line.
    Json,
}

pub(crate) fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(format: LogFormat) -> impl Layer<S> {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| USUAL_FILTER.into());
    let lines = fmt::layer().with_writer(io::stderr);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_current_span(false).boxed(),
    };
    lines.with_filter(filter)
}
