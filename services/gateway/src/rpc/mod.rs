//! The gRPC services. A handler checks its caller, converts, and calls the service behind it.

/// A reply whose fields are those of a [`Login`](hexhall_identity::Login).
macro_rules! logged_in {
    ($response:ident, $login:expr) => {{
        let login = $login;
        tonic::Response::new(hexhall_proto::v1::$response {
            player: Some(login.player),
            token: login.token,
            refresh_token: login.refresh_token,
            expire_time: Some(login.expire_time),
        })
    }};
}

mod analyses;
mod app_players;
mod apps;
pub(crate) mod audit;
mod caching;
mod erasure;
mod friends;
pub(crate) mod games;
mod grants;
pub(crate) mod ladder;
mod maps;
mod moderation;
mod personal_data;
mod players;
mod safety;
mod sign_in;
mod tournaments;
mod webhooks;

use futures::stream::{self, BoxStream};
use hexhall_analysis::Analyses;
use hexhall_identity::Identity;
use hexhall_lobby::Lobby;
use hexhall_proto::v1::analysis_service_server::AnalysisServiceServer;
use hexhall_proto::{
    DESCRIPTOR_SET, Error,
    v1::{
        app_player_service_server::AppPlayerServiceServer, app_service_server::AppServiceServer,
        friend_service_server::FriendServiceServer, grant_service_server::GrantServiceServer,
        map_service_server::MapServiceServer, moderation_service_server::ModerationServiceServer,
        player_service_server::PlayerServiceServer, safety_service_server::SafetyServiceServer,
        sign_in_service_server::SignInServiceServer, tournament_service_server::TournamentServiceServer,
        webhook_service_server::WebhookServiceServer,
    },
};
use hexhall_store::Database;
use hexhall_tournaments::Tournaments;
use hexhall_webhooks::Webhooks;
use tonic::{Response, Status, metadata::MetadataValue, service::RoutesBuilder};

use crate::{Audit, Games, Ladder, rest};

type Reply<T> = Result<Response<T>, Status>;

/// The services behind the gateway. Clones share them.
#[derive(Clone)]
#[non_exhaustive]
pub struct Services {
    /// The database that they all use.
    pub database: Database,
    /// Players, apps and tokens.
    pub identity: Identity,
    /// Games.
    pub games: Games,
    /// Ranked play.
    pub ladder: Ladder,
    /// Exports and replays.
    pub audit: Audit,
    /// Apps' webhooks.
    pub webhooks: Webhooks,
    lobby: Lobby,
    tournaments: Tournaments,
    analyses: Analyses,
}

impl Services {
    /// Gathers the services, which must all work on `database`.
    pub fn new(
        database: Database,
        identity: Identity,
        games: Games,
        ladder: Ladder,
        audit: Audit,
        webhooks: Webhooks,
    ) -> Self {
        let lobby = Lobby::new(&database, identity.clone(), games.commands().clone()).with_caps(games.caps());
        let tournaments = Tournaments::new(database.clone(), identity.clone(), lobby.clone(), games.commands().clone());
        let analyses = Analyses::new(database.clone(), games.commands().clone());
        Self { database, identity, games, ladder, audit, webhooks, lobby, tournaments, analyses }
    }

    /// The analyses, whose worker a node may run.
    #[doc(hidden)]
    pub fn analyses(&self) -> &Analyses {
        &self.analyses
    }

    /// The tournaments, whose worker a node may run.
    #[doc(hidden)]
    pub fn tournaments(&self) -> &Tournaments {
        &self.tournaments
    }

    /// Runs work that spans services, which must not stop halfway when its caller hangs up.
    async fn to_the_end<T, F>(&self, work: impl FnOnce(Self) -> F) -> Result<T, Error>
    where
        T: Send + 'static,
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        tokio::spawn(work(self.clone())).await.map_err(Error::internal)?
    }
}

pub(crate) fn register(routes: &mut RoutesBuilder, services: &Services) -> Result<(), Error> {
    games::register(routes, services);
    ladder::register(routes, services);
    audit::register(routes, services);
    routes
        .add_service(PlayerServiceServer::new(services.clone()))
        .add_service(SignInServiceServer::new(services.clone()))
        .add_service(GrantServiceServer::new(services.clone()))
        .add_service(AppPlayerServiceServer::new(services.clone()))
        .add_service(SafetyServiceServer::new(services.clone()))
        .add_service(FriendServiceServer::new(services.clone()))
        .add_service(TournamentServiceServer::new(services.clone()))
        .add_service(AnalysisServiceServer::new(services.clone()))
        .add_service(MapServiceServer::new(services.clone()))
        .add_service(AppServiceServer::new(services.clone()))
        .add_service(ModerationServiceServer::new(services.clone()))
        .add_service(WebhookServiceServer::new(services.clone()))
        .add_service(reflection().build_v1().map_err(Error::internal)?)
        .add_service(reflection().build_v1alpha().map_err(Error::internal)?);
    Ok(())
}

fn reflection() -> tonic_reflection::server::Builder<'static> {
    tonic_reflection::server::Builder::configure()
        .register_encoded_file_descriptor_set(DESCRIPTOR_SET)
        .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        // Lets grpcurl print an error's details.
        .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
}

/// A stream that has nothing left and never will. Over REST it is a 204, which stops a browser
/// from reconnecting.
pub(crate) fn exhausted<T: Send + 'static>() -> Response<BoxStream<'static, Result<T, Status>>> {
    let mut response = Response::new(Box::pin(stream::empty()) as BoxStream<_>);
    response.metadata_mut().insert(rest::EXHAUSTED, MetadataValue::from_static("true"));
    response
}
