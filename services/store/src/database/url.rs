//! Reads the database's URL.

use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use url::Url;

use crate::StoreError;

/// sqlx takes nearly anything for a URL and then connects to localhost. Errors never quote the
/// URL, which may hold a password.
pub(super) fn parse_url(text: &str) -> Result<PgConnectOptions, StoreError> {
    let invalid = |why: String| StoreError::InvalidUrl(why);
    let text = text.trim().trim_matches(['"', '\'']);
    let url = Url::parse(text).map_err(|error| invalid(format!("is malformed ({error})")))?;
    if !matches!(url.scheme(), "postgres" | "postgresql") || !url.has_authority() {
        return Err(invalid("does not start with postgres://".into()));
    }
    let options =
        PgConnectOptions::from_url(&url).map_err(|error| invalid(format!("has a bad parameter ({error})")))?;
    // PgBouncer refuses this startup parameter, and it has no effect since Postgres 12.
    let options = options.extra_float_digits(None).disable_statement_logging();
    Ok(match options.get_application_name() {
        Some(_) => options,
        None => options.application_name("hexhall"),
    })
}

#[cfg(test)]
mod tests {
    use super::parse_url;

    #[test]
    fn a_malformed_url_is_refused_without_quoting_its_password() {
        for text in ["", "db:5432/hexhall", "mysql://u:hunter2@db/x", "postgres:hunter2", "host=db"] {
            let error = parse_url(text).unwrap_err().to_string();
            assert!(error.contains("postgres://") && !error.contains("hunter2"), "{error}");
        }
    }

    #[test]
    fn a_url_pasted_with_quotes_or_a_newline_is_accepted() {
        let options = parse_url("\"postgresql://ada@db:6432/games\"\r\n").unwrap();
        assert_eq!((options.get_host(), options.get_port()), ("db", 6432));
        assert_eq!(options.get_database(), Some("games"));
    }
}
