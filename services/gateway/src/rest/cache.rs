//! Replies that a handler lets clients keep, by giving them an `etag` and a `cache-control`.

use axum::response::{IntoResponse, Response};
use http::header::{CACHE_CONTROL, ETAG};
use http::{HeaderMap, HeaderValue, StatusCode};

/// The headers of a handler's reply that say how it may be kept.
pub(super) fn terms(reply: &HeaderMap) -> HeaderMap {
    [ETAG, CACHE_CONTROL].into_iter().filter_map(|name| Some((name.clone(), reply.get(name)?.clone()))).collect()
}

/// The answer to a client whose `If-None-Match` shows that it has this reply.
pub(super) fn unchanged(terms: &HeaderMap, known: Option<&HeaderValue>) -> Option<Response> {
    let tag = terms.get(ETAG)?.to_str().ok()?.trim_start_matches("W/");
    let mut known = known?.to_str().ok()?.split(',').map(|one| one.trim().trim_start_matches("W/"));
    known.any(|one| one == tag || one == "*").then(|| (StatusCode::NOT_MODIFIED, terms.clone()).into_response())
}
