//! The RPCs of ranked play.

mod rankings;
mod settings;
mod tickets;

use std::convert::Infallible;

use hexhall_identity::Player;
use hexhall_ladder::Rankings;
use hexhall_matchmaking::Matchmaker;
use hexhall_proto::{
    Error,
    v1::{
        self as pb, ladder_service_server::LadderServiceServer, matchmaking_service_server::MatchmakingServiceServer,
        settings_service_server::SettingsServiceServer,
    },
};
use tonic::service::RoutesBuilder;
use uuid::Uuid;

use crate::Services;

/// What the RPCs of ranked play work with.
#[derive(Clone)]
pub struct Ladder {
    matchmaker: Matchmaker,
    rankings: Rankings,
}

impl Ladder {
    /// Serves these queues and leaderboards.
    pub fn new(matchmaker: Matchmaker, rankings: Rankings) -> Self {
        Self { matchmaker, rankings }
    }

    /// Makes leaderboards and queues follow a ban, its end, or the deletion of an account.
    pub(crate) async fn review(&self, player: Uuid) -> Result<(), Error> {
        if !self.rankings.review(player).await? {
            self.matchmaker.cancel_all(player).await?;
        }
        Ok(())
    }

    /// Cancels the tickets of those of a player's sessions that have ended.
    pub(crate) async fn cancel_signed_out(&self, player: &Player) -> Result<(), Error> {
        self.matchmaker.cancel_signed_out(player).await
    }

    pub(crate) async fn cancel_searches(&self, player: Uuid) -> Result<(), Error> {
        self.matchmaker.cancel_all(player).await
    }

    pub(crate) async fn own_profile(&self, player: Uuid) -> Result<pb::Profile, Error> {
        self.rankings.profile(player, Some(player)).await
    }

    pub(crate) async fn activity(&self, app: Option<Uuid>, days: i32) -> Result<Vec<pb::DayStatistics>, Error> {
        self.rankings.activity(app, days).await
    }

    /// What has passed between two players. It covers private games, so it is for moderators.
    pub(crate) async fn pair_statistics(&self, first: Uuid, second: Uuid) -> Result<pb::PairStatistics, Error> {
        self.rankings.pair_statistics(first, second).await
    }

    pub(crate) async fn measure(&self) -> Result<(), Error> {
        self.matchmaker.measure().await
    }

    /// Keeps a player's tickets alive until it is dropped.
    pub(crate) async fn keep_alive(&self, player: Uuid) -> Infallible {
        self.matchmaker.keep_alive(player).await
    }
}

pub(crate) fn register(routes: &mut RoutesBuilder, services: &Services) {
    routes
        .add_service(MatchmakingServiceServer::new(services.ladder.clone()))
        .add_service(SettingsServiceServer::new(services.ladder.clone()))
        .add_service(LadderServiceServer::new(services.ladder.clone()));
}
