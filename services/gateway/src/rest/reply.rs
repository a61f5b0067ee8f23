//! A gRPC response as JSON, JSON Lines, CSV or server-sent events.

use std::convert::Infallible;

use axum::{
    body::Body,
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use hexhall_proto::{Error, json};
use http::{
    StatusCode,
    header::{CONTENT_LENGTH, CONTENT_TYPE},
};
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use tonic::Status;

use super::{
    error,
    route::{Format, Route},
    sse,
};
use crate::{
    aside,
    wire::{self, Messages},
};

/// The header by which a handler says that its stream has nothing left, and never will.
pub(crate) const EXHAUSTED: &str = "hexhall-exhausted";

impl Format {
    pub(crate) fn content_type(self) -> &'static str {
        match self {
            Format::Json => "application/json",
            Format::Events => "text/event-stream",
            Format::Lines => "application/x-ndjson",
            Format::Csv => "text/csv; charset=utf-8",
        }
    }
}

pub(super) async fn convert(route: &Route, response: Response) -> Result<Response, Status> {
    if response.headers().contains_key(EXHAUSTED) {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    let (head, body) = response.into_parts();
    let mut messages = Messages::new(body);
    let shape = Shape { message: route.rpc.output(), field: route.response_field.clone() };
    let content_type = [(CONTENT_TYPE, route.format.content_type())];
    let body = match route.format {
        Format::Json => {
            let line = shape.convert(messages.next().await?.unwrap_or_default()).await?;
            return Ok((head.extensions, content_type, [(CONTENT_LENGTH, line.len())], line).into_response());
        }
        Format::Csv => {
            let message = messages.next().await?.unwrap_or_default();
            let text = shape.field.and_then(|field| wire::bytes_field(&message, field.number())).unwrap_or_default();
            return Ok((head.extensions, content_type, text.to_vec()).into_response());
        }
        Format::Events => sse::body(route, head.extensions.get().copied(), messages),
        Format::Lines => lines(shape, messages),
    };
    // Asks nginx and its like not to hold a stream back.
    Ok((head.extensions, content_type, [("x-accel-buffering", "no")], body).into_response())
}

/// What is sent of a response.
#[derive(Clone)]
struct Shape {
    message: MessageDescriptor,
    field: Option<FieldDescriptor>,
}

impl Shape {
    async fn convert(&self, message: Bytes) -> Result<String, Error> {
        let shape = self.clone();
        aside::work(message.len(), move || shape.line(&message)).await
    }

    fn line(&self, bytes: &[u8]) -> Result<String, Error> {
        let mut out = String::with_capacity(bytes.len() * 4);
        match &self.field {
            None => json::write(&self.message, bytes, &mut out)?,
            Some(field) => {
                let bytes = wire::bytes_field(bytes, field.number()).unwrap_or_default();
                match field.kind() {
                    Kind::Message(message) => json::write(&message, bytes, &mut out)?,
                    // The handler has written the JSON itself.
                    _ => out.push_str(str::from_utf8(bytes).map_err(Error::internal)?.trim_end()),
                }
            }
        }
        out.push('\n');
        Ok(aside::fitted(out))
    }
}

/// One line for each message. If the stream fails, the last line is the error.
fn lines(shape: Shape, mut messages: Messages) -> Body {
    Body::from_stream(async_stream::stream! {
        while let Some(message) = messages.next().await.transpose() {
            match async { Ok(shape.convert(message?).await?) }.await {
                Ok(line) => yield Ok::<_, Infallible>(line),
                Err(status) => {
                    yield Ok(format!("{}\n", error::to_json(&status)));
                    break;
                }
            }
        }
    })
}
