//! One player's updates of a game, from a stream of their own or from a `Connect`.

use std::time::Instant;

use futures::channel::mpsc::UnboundedSender;
use hexhall_proto::v1::{self as pb, connect_request, connect_response, stream_updates_response::Item};
use tonic::{Status, Streaming};

pub(super) enum Source {
    Stream(Streaming<pb::StreamUpdatesResponse>),
    Connection(UnboundedSender<pb::ConnectRequest>, Streaming<pb::ConnectResponse>),
}

impl Source {
    pub(super) fn connection(
        calls: UnboundedSender<pb::ConnectRequest>,
        responses: Streaming<pb::ConnectResponse>,
        request: pb::StreamUpdatesRequest,
    ) -> Self {
        calls
            .unbounded_send(pb::ConnectRequest { call: 1, item: Some(connect_request::Item::StreamUpdates(request)) })
            .ok();
        Self::Connection(calls, responses)
    }
}

pub(super) struct Watch {
    source: Source,
    pub(super) latest: pb::Update,
    pub(super) arrived: Instant,
    /// The version in the reply to a move on the connection, until it is asked for.
    reply: Option<i32>,
}

impl Watch {
    pub(super) fn new(source: Source) -> Self {
        Self { source, latest: pb::Update::default(), arrived: Instant::now(), reply: None }
    }

    pub(super) async fn read_to(&mut self, version: i32) -> Result<(), Status> {
        while self.latest.version < version {
            self.read().await?;
        }
        Ok(())
    }

    /// Sends a move on the connection. If that has broken, the next read says so.
    pub(super) fn send(&self, request: pb::SubmitActionRequest) {
        if let Source::Connection(calls, _) = &self.source {
            calls
                .unbounded_send(pb::ConnectRequest {
                    call: 2,
                    item: Some(connect_request::Item::SubmitAction(request)),
                })
                .ok();
        }
    }

    /// The version that the move which was sent has made.
    pub(super) async fn reply(&mut self) -> Result<i32, Status> {
        loop {
            match self.reply.take() {
                Some(version) => return Ok(version),
                None => self.read().await?,
            }
        }
    }

    async fn read(&mut self) -> Result<(), Status> {
        let ended = || Status::data_loss("A stream ended early.");
        let item = match &mut self.source {
            Source::Stream(stream) => stream.message().await?.ok_or_else(ended)?.item,
            Source::Connection(_, responses) => match responses.message().await?.ok_or_else(ended)?.item {
                Some(connect_response::Item::StreamUpdates(response)) => response.item,
                Some(connect_response::Item::SubmitAction(reply)) => self.reply.replace(reply.version).and(None),
                Some(connect_response::Item::Error(error)) => return Err(Status::unknown(error.message)),
                _ => None,
            },
        };
        let Some(Item::Update(update)) = item else { return Ok(()) };
        if self.latest.version > 0 && update.version != self.latest.version + 1 {
            return Err(Status::data_loss("A stream skipped or repeated a version."));
        }
        (self.latest, self.arrived) = (update, Instant::now());
        Ok(())
    }

    /// What the player may do, if the game waits for them.
    pub(super) fn turn(&self) -> Option<&pb::You> {
        self.latest.you.as_ref().filter(|you| you.decision_id.is_some())
    }
}
