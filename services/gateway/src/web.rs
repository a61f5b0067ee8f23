//! The pages of the web client.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    Router,
    extract::Path,
    response::{IntoResponse, Response},
    routing::get,
};
use hexhall_words::{Language, Languages};
use http::{HeaderMap, StatusCode, Uri, header};
use serde_json::{Value, json};

use crate::{language, rest};

pub(crate) fn router(languages: Languages) -> Router {
    let page = get(async |request: HeaderMap| serve("index.html", &request));
    let asset = get(async |Path(path): Path<String>, request: HeaderMap| serve(&path, &request));
    let words = get(async move |uri: Uri, request: HeaderMap| words(&languages, &uri, &request));
    let assets = Router::new().route("/assets/words.json", words).route("/assets/{*path}", asset);
    (hexhall_web::PAGES.iter()).fold(assets, |router, path| router.route(path, page.clone()))
}

fn serve(path: &str, request: &HeaderMap) -> Response {
    let Some(file) = hexhall_web::file(path) else {
        return (StatusCode::NOT_FOUND, "The web client has no such file.\n").into_response();
    };
    revalidated(file.media_type, file.etag, request, || file.bytes)
}

/// The client's texts in its reader's language, and the languages that there are.
fn words(languages: &Languages, uri: &Uri, request: &HeaderMap) -> Response {
    let language =
        language::choose(languages, rest::asked_language(uri.query().unwrap_or_default()).as_deref(), request);
    let tags: Vec<_> = languages.iter().map(Language::tag).collect();
    let mut hasher = DefaultHasher::new();
    (language.fingerprint(), &tags).hash(&mut hasher);
    let body = || {
        let layers = language.web_layers().into_iter().map(|(tag, text)| json!({"language": tag, "text": text}));
        json!({"language": language.tag(), "languages": tags, "layers": layers.collect::<Value>()}).to_string()
    };
    let response = revalidated("application/json", &format!("\"{:016x}\"", hasher.finish()), request, body);
    ([(header::VARY, "accept-language")], response).into_response()
}

fn revalidated<B: IntoResponse>(
    media_type: &str,
    etag: &str,
    request: &HeaderMap,
    body: impl FnOnce() -> B,
) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::ETAG, etag),
        // The names hold no hash, so a browser must ask each time, or it would mix two releases.
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, hexhall_web::POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page's address can hold an invite code.
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    let cached = request.get(header::IF_NONE_MATCH);
    if cached.is_some_and(|tags| tags.to_str().is_ok_and(|tags| tags.contains(etag))) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, body()).into_response()
    }
}
