//! A guest with a connection of their own, and their stream of a game.

use std::time::{Duration, Instant};

use anyhow::Context;
use hexhall_proto::v1::{
    self as pb, game_service_client::GameServiceClient, player_service_client::PlayerServiceClient,
    stream_updates_response::Item,
};
use http::Uri;
use tonic::{Request, Status, Streaming, metadata::AsciiMetadataValue, transport::Channel};

const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// Well within the time after which a proxy ends an idle stream.
const HEARTBEAT_SECONDS: i32 = 15;

pub(super) struct Player {
    channel: Channel,
    authorization: AsciiMetadataValue,
}

impl Player {
    pub(super) async fn sign_up(url: &Uri, name: String) -> anyhow::Result<Self> {
        let connected = Channel::builder(url.clone()).connect_timeout(CONNECT_LIMIT).connect().await;
        let channel = connected.with_context(|| format!("cannot connect to {url}"))?;
        let request = pb::CreateGuestRequest { display_name: name, ..Default::default() };
        let guest = PlayerServiceClient::new(channel.clone()).create_guest(request).await.map_err(super::room::explain);
        let token = guest.with_context(|| format!("cannot create a guest at {url}"))?.into_inner().token;
        Ok(Self { channel, authorization: format!("Bearer {token}").parse()? })
    }

    pub(super) fn games(&self) -> GameServiceClient<Channel> {
        GameServiceClient::new(self.channel.clone())
    }

    pub(super) fn signed<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        request.metadata_mut().insert("authorization", self.authorization.clone());
        request
    }

    /// Opens a stream, and reads its update for `version`.
    pub(super) async fn watch(&self, game: &str, version: i32) -> Result<Watch, Status> {
        let request = pb::StreamUpdatesRequest {
            id: game.to_owned(),
            after: version - 1,
            heartbeat_seconds: HEARTBEAT_SECONDS,
            ..Default::default()
        };
        let stream = self.games().stream_updates(self.signed(request)).await?.into_inner();
        let mut watch = Watch { stream, latest: pb::Update::default(), arrived: Instant::now() };
        watch.read_to(version).await?;
        Ok(watch)
    }
}

pub(super) struct Watch {
    stream: Streaming<pb::StreamUpdatesResponse>,
    pub(super) latest: pb::Update,
    pub(super) arrived: Instant,
}

impl Watch {
    pub(super) async fn read_to(&mut self, version: i32) -> Result<(), Status> {
        while self.latest.version < version {
            let message = self.stream.message().await?.ok_or_else(|| Status::data_loss("A stream ended early."))?;
            let Some(Item::Update(update)) = message.item else { continue };
            if self.latest.version > 0 && update.version != self.latest.version + 1 {
                return Err(Status::data_loss("A stream skipped or repeated a version."));
            }
            (self.latest, self.arrived) = (update, Instant::now());
        }
        Ok(())
    }

    /// What the player may do, if the game waits for them.
    pub(super) fn turn(&self) -> Option<&pb::You> {
        self.latest.you.as_ref().filter(|you| you.decision_id.is_some())
    }
}
