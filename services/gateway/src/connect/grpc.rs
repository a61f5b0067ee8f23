//! `Connect` over gRPC.

use std::{convert::Infallible, sync::Arc};

use axum::{body::Body, extract::Request, response::Response};
use futures::{Stream, StreamExt, stream};
use hexhall_store::Database;
use http::{HeaderMap, HeaderValue, header::CONTENT_TYPE};
use http_body_util::StreamBody;
use hyper::body::Frame;
use tonic::Status;

use super::{Connection, Heard, MAX_MESSAGE_BYTES, from_protobuf};
use crate::{
    budget::Peer,
    compression,
    dispatch::Dispatcher,
    language,
    wire::{self, Messages},
};

pub(crate) async fn answer(
    dispatcher: &Arc<Dispatcher>,
    clock: &Database,
    request: Request,
    peer: &Arc<Peer>,
) -> Response {
    let (mut head, body) = request.into_parts();
    let is_gzip = compression::grpc::take_encoding(&mut head.headers);
    let language = language::choose(&dispatcher.languages, None, &head.headers);
    let connection = match Connection::open(dispatcher, clock, &head.headers, peer, language).await {
        Ok(connection) => connection,
        Err(status) => return status.into_http(),
    };
    let responses = connection.converse(requests(body)).chain(stream::iter([Err(Status::ok(""))]));
    // hyper asks for nothing after the first trailers.
    let frames = responses.map(|response| {
        Ok::<_, Infallible>(response.map_or_else(trailers, |message| Frame::data(wire::frame(0, &message))))
    });
    let mut response = Response::new(Body::new(StreamBody::new(frames)));
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
    compression::grpc::apply(is_gzip, response)
}

fn requests(body: Body) -> impl Stream<Item = Result<Heard, Status>> {
    stream::try_unfold(Messages::new(body), |mut messages| async move {
        let Some(frame) = messages.next_frame(MAX_MESSAGE_BYTES).await? else { return Ok(None) };
        let plain = compression::grpc::inflate(frame, MAX_MESSAGE_BYTES)?;
        Ok(Some((from_protobuf(&wire::payload(&plain)), messages)))
    })
}

fn trailers<T>(status: Status) -> Frame<T> {
    let mut trailers = HeaderMap::new();
    status.add_header(&mut trailers).ok();
    Frame::trailers(trailers)
}
