//! Hexhall's web client, as embedded files.
//!
//! A server answers each of [`PAGES`] with `index.html`, and `/assets/PATH` with that [`file()`].
//!
//! ```
//! let page = hexhall_web::file("index.html").unwrap();
//! assert!(page.media_type.starts_with("text/html"));
//! assert!(hexhall_web::file("../Cargo.toml").is_none());
//! ```

/// One file of the client.
#[derive(Debug)]
#[non_exhaustive]
pub struct File {
    path: &'static str,
    /// Its `Content-Type`.
    pub media_type: &'static str,
    /// A quoted tag that changes with its content.
    pub etag: &'static str,
    /// Its content.
    pub bytes: &'static [u8],
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The paths that the client has a page for. `{name}` stands for one segment.
pub const PAGES: &[&str] = &[
    "/",
    "/account",
    "/account/access",
    "/account/recover",
    "/console",
    "/console/{page}",
    "/console/{page}/{id}",
    "/friends",
    "/games/{id}",
    "/games/{id}/replay",
    "/join/{code}",
    "/leaderboards",
    "/leaderboards/{queue}",
    "/maps",
    "/maps/{id}",
    "/new",
    "/oauth/authorize",
    "/players/{id}",
    "/rules",
    "/rules/{ruleset}",
    "/tournaments",
    "/tournaments/{id}",
];

/// The content security policy that the client works under: nothing inline, nothing from another
/// host, and no text turned into markup.
pub const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; object-src 'none'; require-trusted-types-for 'script'";

/// The file at a path such as `css/base.css`.
pub fn file(path: &str) -> Option<&'static File> {
    FILES.iter().find(|file| file.path == path)
}

/// The client's Fluent files: each one's language, name and text. A server gives the client those
/// of its language as `/assets/words.json`.
#[doc(hidden)]
pub fn words() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    FILES.iter().filter_map(|file| {
        let (language, name) = file.path.strip_prefix("words/")?.split_once('/')?;
        Some((language, name, str::from_utf8(file.bytes).ok()?))
    })
}
