//! A guest with a connection of their own.

use std::{
    net::{IpAddr, Ipv4Addr},
    time::Duration,
};

use anyhow::Context;
use hexhall_proto::v1::{
    self as pb, connection_service_client::ConnectionServiceClient, game_service_client::GameServiceClient,
    player_service_client::PlayerServiceClient,
};
use http::Uri;
use tonic::{Request, Status, metadata::AsciiMetadataValue, transport::Channel};

use super::watch::{Source, Watch};

const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// Well within the time after which a proxy ends an idle stream.
const HEARTBEAT_SECONDS: i32 = 15;
/// One address has about 28,000 ports to connect from.
const GAMES_PER_ADDRESS: usize = 4096;

pub(super) struct Player {
    channel: Channel,
    authorization: AsciiMetadataValue,
}

impl Player {
    pub(super) async fn sign_up(url: &Uri, game: usize, name: String) -> anyhow::Result<Self> {
        let is_further = cfg!(target_os = "linux") && url.host() == Some("127.0.0.1") && game >= GAMES_PER_ADDRESS;
        let from = is_further.then(|| IpAddr::from(Ipv4Addr::new(127, 0, 0, 1 + (game / GAMES_PER_ADDRESS) as u8)));
        let connected =
            Channel::builder(url.clone()).local_address(from).connect_timeout(CONNECT_LIMIT).connect().await;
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
    pub(super) async fn watch(&self, game: &str, version: i32, over_connect: bool) -> Result<Watch, Status> {
        let request = pb::StreamUpdatesRequest {
            id: game.to_owned(),
            after: version - 1,
            heartbeat_seconds: HEARTBEAT_SECONDS,
            ..Default::default()
        };
        let source = if over_connect {
            let (calls, requests) = futures::channel::mpsc::unbounded();
            let responses = ConnectionServiceClient::new(self.channel.clone()).connect(self.signed(requests)).await?;
            Source::connection(calls, responses.into_inner(), request)
        } else {
            Source::Stream(self.games().stream_updates(self.signed(request)).await?.into_inner())
        };
        let mut watch = Watch::new(source);
        watch.read_to(version).await?;
        Ok(watch)
    }
}
