//! The pages of the web client.

use axum::{
    Router,
    extract::Path,
    response::{IntoResponse, Response},
    routing::get,
};
use http::{HeaderMap, StatusCode, header};

pub(crate) fn router() -> Router {
    let page = get(async |request: HeaderMap| serve("index.html", &request));
    let asset = get(async |Path(path): Path<String>, request: HeaderMap| serve(&path, &request));
    let assets = Router::new().route("/assets/{*path}", asset);
    (hexhall_web::PAGES.iter()).fold(assets, |router, path| router.route(path, page.clone()))
}

fn serve(path: &str, request: &HeaderMap) -> Response {
    let Some(file) = hexhall_web::file(path) else {
        return (StatusCode::NOT_FOUND, "The web client has no such file.\n").into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, file.media_type),
        (header::ETAG, file.etag),
        // The names hold no hash, so a browser must ask each time, or it would mix two releases.
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, hexhall_web::POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page's address can hold an invite code.
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    let cached = request.get(header::IF_NONE_MATCH);
    if cached.is_some_and(|tags| tags.to_str().is_ok_and(|tags| tags.contains(file.etag))) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.bytes).into_response()
    }
}
