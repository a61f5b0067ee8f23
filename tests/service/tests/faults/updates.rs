//! One stream of a game's updates, until it ends or breaks.

use hexhall_service_tests::Connection;
use http::StatusCode;
use reqwest::Response;
use serde_json::Value;

pub(crate) struct Updates {
    source: Source,
    is_open: bool,
    /// Why it gave no update at all, if not for an outage. 204 says that the game has ended.
    pub(crate) refusal: Option<StatusCode>,
}

enum Source {
    Events(Response, Vec<u8>),
    Connection(Connection),
}

impl Updates {
    pub(crate) fn of_events(response: Response) -> Self {
        let refusal = Some(response.status()).filter(|&status| status != StatusCode::OK);
        Self { source: Source::Events(response, Vec::new()), is_open: true, refusal }
    }

    pub(crate) fn of_connection(connection: Connection) -> Self {
        Self { source: Source::Connection(connection), is_open: false, refusal: None }
    }

    pub(crate) async fn next(&mut self) -> Option<Value> {
        let mut answer = match &mut self.source {
            Source::Events(response, buffer) => return next_event(response, buffer).await,
            Source::Connection(connection) => connection.next().await?,
        };
        if answer["streamUpdates"].is_object() {
            self.is_open = true;
            return Some(answer["streamUpdates"]["update"].take());
        }
        let status = StatusCode::from_u16(answer["error"]["code"].as_u64().unwrap_or(204) as u16).unwrap();
        self.refusal = Some(status).filter(|&status| !self.is_open && status != StatusCode::SERVICE_UNAVAILABLE);
        None
    }
}

async fn next_event(stream: &mut Response, buffer: &mut Vec<u8>) -> Option<Value> {
    loop {
        let Some(end) = buffer.windows(2).position(|pair| pair == b"\n\n") else {
            buffer.extend_from_slice(&stream.chunk().await.ok()??);
            continue;
        };
        let event = String::from_utf8(buffer.drain(..end + 2).collect()).unwrap();
        let field = |name| event.lines().find_map(|line| line.strip_prefix(name));
        if let (None, Some(data)) = (field("event: "), field("data: ")) {
            return Some(serde_json::from_str(data).unwrap());
        }
    }
}
