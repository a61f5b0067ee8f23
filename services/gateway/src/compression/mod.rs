//! gzip for replies, streams and files, and for gRPC.

pub(crate) mod grpc;
mod gzip;

use axum::{
    body::{Body, HttpBody},
    response::{IntoResponse, Response},
};
use hexhall_proto::Error;
use http::{
    HeaderMap, HeaderValue, StatusCode,
    header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ETAG, VARY},
};
use http_body_util::BodyExt;

pub(crate) use self::gzip::Gzip;
use crate::crowd::Crowd;

/// Less would grow, or save no packet.
const MIN_BYTES: usize = 256;

/// Marks a response that holds a token. How well it compresses could tell an onlooker something of that.
#[derive(Clone, Copy)]
pub(crate) struct Secret;

pub(crate) fn is_accepted(request: &HeaderMap) -> bool {
    let offers = request.get_all(ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    offers.flat_map(|line| line.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, weight)| weight.trim().parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
    })
}

/// Compresses an HTTP response, if it is text and its reader accepts that.
pub(crate) async fn apply(is_accepted: bool, mut response: Response) -> Response {
    if !is_text(response.headers()) || response.extensions().get::<Secret>().is_some() {
        return response;
    }
    response.headers_mut().append(VARY, HeaderValue::from_static("accept-encoding"));
    let size = response.body().size_hint().exact();
    if !is_accepted || size.is_some_and(|size| size < MIN_BYTES as u64) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let crowd = head.extensions.get::<Crowd>().copied();
    head.headers.remove(CONTENT_LENGTH);
    head.headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    // A strong tag stands for the very bytes.
    if let Some(tag) = head.headers.get_mut(ETAG).filter(|tag| tag.as_bytes().starts_with(b"\""))
        && let Ok(weak) = HeaderValue::from_bytes(&[b"W/", tag.as_bytes()].concat())
    {
        *tag = weak;
    }
    if size.is_none() {
        return Response::from_parts(head, stream(Gzip::new(crowd), body));
    }
    match async { Gzip::whole(crowd, body.collect().await.map_err(Error::internal)?.to_bytes()).await }.await {
        Ok(bytes) => Response::from_parts(head, bytes.into()),
        Err(error) => {
            tracing::error!(%error, "cannot compress a reply");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    }
}

fn is_text(response: &HeaderMap) -> bool {
    let media_type = response.get(CONTENT_TYPE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    media_type.starts_with("text/") || ["json", "javascript", "svg"].iter().any(|kind| media_type.contains(kind))
}

fn stream(mut gzip: Gzip, mut body: Body) -> Body {
    Body::from_stream(async_stream::stream! {
        while let Some(frame) = body.frame().await {
            match frame {
                Ok(frame) => yield gzip.piece(frame.into_data().unwrap_or_default()).await,
                Err(error) => yield Err(Error::internal(error)),
            }
        }
        yield Ok(gzip.end());
    })
}
