//! A gRPC stream as server-sent events.
//!
//! Where the response is one oneof, each member is an event of that name. The exception is
//! `update`, which has no name, so that `onmessage` gets it, and has its version as its id, so that
//! a browser resumes by itself.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::body::Body;
use bytes::Bytes;
use hexhall_proto::{Error, json};
use prost_reflect::{FieldDescriptor, MessageDescriptor};
use tokio::time::timeout;

use super::{error, route::Route};
use crate::{
    aside,
    crowd::{self, Crowd, Job},
    wire::{self, Messages},
};

const KEEP_ALIVE_EVERY: Duration = Duration::from_secs(15);
const KEEP_ALIVE: &[u8] = b": keep-alive\n\n";

pub(super) fn body(route: &Route, crowd: Option<Crowd>, mut messages: Messages) -> Body {
    let types = Arc::new((route.rpc.output(), route.event_kinds()));
    Body::from_stream(async_stream::stream! {
        // Some browsers and proxies report the stream as open only at its first byte.
        yield Ok::<_, Infallible>(Bytes::from(KEEP_ALIVE));
        loop {
            let event = match timeout(KEEP_ALIVE_EVERY, messages.next()).await {
                Err(_) => Ok(Bytes::from(KEEP_ALIVE)),
                Ok(Ok(None)) => break,
                Ok(Ok(Some(message))) => {
                    let (types, size) = (types.clone(), message.len());
                    let write = move || crowd::once(crowd, Job::Event, &message, || event(&types.0, &types.1, &message));
                    aside::work(size, write).await.map_err(Into::into)
                }
                Ok(Err(status)) => Err(status),
            };
            match event {
                Ok(event) => yield Ok(event),
                Err(status) => {
                    yield Ok(format!("event: error\ndata: {}\n\n", error::to_json(&status)).into());
                    break;
                }
            }
        }
    })
}

fn event(
    response: &MessageDescriptor,
    kinds: &[(FieldDescriptor, MessageDescriptor)],
    bytes: &[u8],
) -> Result<Bytes, Error> {
    let member = kinds
        .iter()
        .find_map(|(field, message)| wire::bytes_field(bytes, field.number()).map(|bytes| (field, message, bytes)));
    let (mut out, message, bytes) = match member {
        None => (String::new(), response, bytes),
        Some((field, message, bytes)) => (heading(field, message, bytes), message, bytes),
    };
    out.reserve(bytes.len() * 3);
    out.push_str("data: ");
    json::write(message, bytes, &mut out)?;
    out.push_str("\n\n");
    Ok(aside::fitted(out).into())
}

fn heading(member: &FieldDescriptor, message: &MessageDescriptor, bytes: &[u8]) -> String {
    match message.get_field_by_name("version") {
        Some(version) if member.name() == "update" => {
            format!("id: {}\n", wire::number_field(bytes, version.number()))
        }
        _ => format!("event: {}\n", member.json_name()),
    }
}

#[cfg(test)]
mod tests {
    use hexhall_proto::{descriptors, v1::Player};
    use prost::Message;

    #[test]
    fn a_large_event_holds_no_more_memory_than_it_is_charged_for() {
        let player = Player { display_name: "x".repeat(100_000), ..Player::default() };
        let kind = descriptors().get_message_by_name("hexhall.v1.Player").unwrap();
        let event = super::event(&kind, &[], &player.encode_to_vec()).unwrap().try_into_mut().unwrap();
        assert_eq!(event.capacity(), event.len());
    }
}
