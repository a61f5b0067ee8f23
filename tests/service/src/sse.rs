//! A reader of server-sent events.

use reqwest::{RequestBuilder, Response};
use serde_json::Value;
use tokio::time::timeout;

use crate::{PATIENCE, Reply};

/// An open stream of server-sent events.
pub struct Sse {
    response: Response,
    buffer: Vec<u8>,
}

/// One server-sent event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SseEvent {
    /// Its name. An update has none.
    pub name: Option<String>,
    /// Its id. Only an update has one.
    pub id: Option<String>,
    /// Its JSON.
    pub data: Value,
}

impl Sse {
    /// Sends a request that must open a stream.
    pub async fn open(request: RequestBuilder) -> Self {
        let response = request.send().await.expect("the server answers");
        if response.status() != 200 {
            panic!("no stream opened: {:?}", Reply::read(response).await);
        }
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self { response, buffer: Vec::new() }
    }

    /// The next event, or `None` once the stream has ended or broken. Safe to cancel.
    pub async fn next(&mut self) -> Option<SseEvent> {
        timeout(PATIENCE, self.read()).await.expect("an event arrives")
    }

    async fn read(&mut self) -> Option<SseEvent> {
        loop {
            let Some(end) = self.buffer.windows(2).position(|pair| pair == b"\n\n") else {
                self.buffer.extend_from_slice(&self.response.chunk().await.ok()??);
                continue;
            };
            let block: Vec<u8> = self.buffer.drain(..end + 2).collect();
            let mut event = SseEvent::default();
            for line in str::from_utf8(&block).unwrap().lines() {
                match line.split_once(": ") {
                    Some(("event", name)) => event.name = Some(name.to_owned()),
                    Some(("id", id)) => event.id = Some(id.to_owned()),
                    Some(("data", data)) => event.data = serde_json::from_str(data).unwrap(),
                    _ => {}
                }
            }
            if !event.data.is_null() {
                return Some(event);
            }
        }
    }
}
