//! Reads the database's URL as libpq would, where sqlx differs from it.

use std::env;
use std::path::PathBuf;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use crate::StoreError;

/// The parameters that sqlx knows, beside `options[…]` and [`ROOT_PARAMETERS`]. It would log any
/// other with its value, which may be a password.
const PARAMETERS: [&str; 15] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-cert",
    "ssl-key",
    "ssl-mode",
    "sslcert",
    "sslkey",
    "sslmode",
    "statement-cache-capacity",
    "user",
];
const ROOT_PARAMETERS: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];

/// sqlx takes nearly anything for a URL and then connects to localhost. Errors never quote the
/// URL, which may hold a password.
pub(crate) fn parse_url(text: &str) -> Result<PgConnectOptions, StoreError> {
    let invalid = |why: String| StoreError::InvalidUrl(why);
    let text = text.trim().trim_matches(['"', '\'']);
    let url = Url::parse(text).map_err(|error| invalid(format!("is malformed ({error})")))?;
    if !matches!(url.scheme(), "postgres" | "postgresql") || !url.has_authority() {
        return Err(invalid("does not start with postgres://".into()));
    }

    let (mut known, mut root) = (url.clone(), env::var("PGSSLROOTCERT").unwrap_or_default());
    known.set_query(None);
    for (name, value) in url.query_pairs() {
        if ROOT_PARAMETERS.contains(&&*name) {
            root = value.into_owned();
        } else if PARAMETERS.contains(&&*name) || name.starts_with("options[") {
            known.query_pairs_mut().append_pair(&name, &value);
        } else {
            tracing::warn!(parameter = %name, "ignoring a parameter of the database URL");
        }
    }
    let options =
        PgConnectOptions::from_url(&known).map_err(|error| invalid(format!("has a bad parameter ({error})")))?;
    // PgBouncer refuses this startup parameter, and it has no effect since Postgres 12.
    let options = trust(options, &root)?.extra_float_digits(None).disable_statement_logging();
    Ok(match options.get_application_name() {
        Some(_) => options,
        None => options.application_name("hexhall"),
    })
}

/// Trusts the authorities in `root` beside the system's. With any, `require` checks the chain too.
fn trust(options: PgConnectOptions, root: &str) -> Result<PgConnectOptions, StoreError> {
    // sqlx has read the environment itself, which the URL overrides.
    let options = options.ssl_root_cert_from_pem(Vec::new());
    let mode = options.get_ssl_mode();
    let checking = match mode {
        // Anyone can get a public certificate for some name, so the name must be checked.
        _ if root == "system" => return Ok(options.ssl_mode(PgSslMode::VerifyFull)),
        PgSslMode::Disable | PgSslMode::Allow | PgSslMode::Prefer => return Ok(options),
        PgSslMode::Require | PgSslMode::VerifyCa => PgSslMode::VerifyCa,
        PgSslMode::VerifyFull => PgSslMode::VerifyFull,
    };
    if root.trim_start().starts_with("-----BEGIN") {
        return Ok(options.ssl_mode(checking).ssl_root_cert_from_pem(root.into()));
    }
    let file = if root.is_empty() { default_root() } else { Some(root.into()) };
    match file.filter(|file| file.exists()) {
        Some(file) => Ok(options.ssl_mode(checking).ssl_root_cert(file)),
        None if root.is_empty() => Ok(options),
        None if matches!(mode, PgSslMode::Require) => {
            tracing::warn!(sslrootcert = root, "there is no such file, so the database's certificate is not checked");
            Ok(options)
        }
        None => Err(StoreError::InvalidUrl(format!("needs the root certificate {root}, which does not exist"))),
    }
}

fn default_root() -> Option<PathBuf> {
    Some(env::home_dir()?.join(".postgresql/root.crt"))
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

    #[test]
    fn known_parameters_keep_their_values_beside_unknown_ones() {
        let url = "postgres://db?application_name=a%26b%2Bc&sslpassword=x&options[search_path]=games&port=6432";
        let options = parse_url(url).unwrap();
        assert_eq!((options.get_application_name(), options.get_port()), (Some("a&b+c"), 6432));
        assert!(options.get_options().unwrap().ends_with("-c search_path=games"));
    }
}
