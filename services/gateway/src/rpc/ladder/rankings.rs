//! Seasons, leaderboards, profiles and histories.

use hexhall_identity::{Page, parse_id};
use hexhall_ladder::{Board, Position};
use hexhall_matchmaking::parse_name;
use hexhall_proto::{
    Error,
    v1::{self as pb, ladder_service_server::LadderService},
};
use tonic::{Request, Response};
use uuid::Uuid;

use super::Ladder;
use crate::{auth, rpc::Reply};

#[tonic::async_trait]
impl LadderService for Ladder {
    async fn list_seasons(&self, request: Request<pb::ListSeasonsRequest>) -> Reply<pb::ListSeasonsResponse> {
        Ok(Response::new(self.seasons_of_app(auth::caller(&request).app_id()).await?))
    }

    async fn list_app_seasons(&self, request: Request<pb::ListAppSeasonsRequest>) -> Reply<pb::ListAppSeasonsResponse> {
        let app = parse_id("appId", &request.get_ref().app_id)?;
        let pb::ListSeasonsResponse { seasons, current } = self.seasons_of_app(Some(app)).await?;
        Ok(Response::new(pb::ListAppSeasonsResponse { seasons, current }))
    }

    async fn get_leaderboard(&self, request: Request<pb::GetLeaderboardRequest>) -> Reply<pb::GetLeaderboardResponse> {
        let message = request.get_ref();
        let queue = self.known_queue(&message.queue).await?;
        let seasons = self.matchmaker.current().await?.seasons_of(&queue);
        let season = seasons.resolve(&message.season, self.matchmaker.now())?;
        let position = match (message.page_token.trim(), message.around.trim()) {
            ("", "") => Position::Top,
            ("", around) => Position::Around(named_player(&request, "around", around)?),
            (token, _) => Position::Token(token),
        };
        let board = Board::new(&queue, &season);
        let page = self.rankings.leaderboard(board, position, message.page_size).await?;
        // A season that has left the configuration keeps its leaderboards.
        if page.players == 0 && !season.is_empty() {
            seasons.check(&season)?;
        }
        Ok(Response::new(page))
    }

    async fn get_profile(&self, request: Request<pb::GetProfileRequest>) -> Reply<pb::GetProfileResponse> {
        let player = named_player(&request, "id", &request.get_ref().id)?;
        let profile = Some(self.rankings.profile(player, viewer(&request)).await?);
        Ok(Response::new(pb::GetProfileResponse { profile }))
    }

    async fn list_rating_changes(
        &self,
        request: Request<pb::ListRatingChangesRequest>,
    ) -> Reply<pb::ListRatingChangesResponse> {
        let message = request.get_ref();
        let player = named_player(&request, "id", &message.id)?;
        let queue = self.known_queue(&message.queue).await?;
        let page = Page::new(message.page_size, &message.page_token)?;
        Ok(Response::new(self.rankings.rating_changes(player, &queue, page).await?))
    }

    async fn list_matches(&self, request: Request<pb::ListMatchesRequest>) -> Reply<pb::ListMatchesResponse> {
        let message = request.get_ref();
        let player = named_player(&request, "id", &message.id)?;
        let queue = match message.queue.trim() {
            "" => None,
            queue => Some(self.known_queue(queue).await?),
        };
        let page = Page::new(message.page_size, &message.page_token)?;
        let matches = self.rankings.matches(player, viewer(&request), queue.as_deref(), page);
        Ok(Response::new(matches.await?))
    }
}

impl Ladder {
    async fn seasons_of_app(&self, app: Option<Uuid>) -> Result<pb::ListSeasonsResponse, Error> {
        let (seasons, now) = (self.matchmaker.current().await?.seasons().of_app(app), self.matchmaker.now());
        let played = self.rankings.boards().await?.into_iter().map(|(_, season)| season);
        Ok(pb::ListSeasonsResponse { seasons: seasons.list(played, now), current: seasons.at(now) })
    }

    /// A queue that takes tickets, or that did and has left a leaderboard.
    async fn known_queue(&self, text: &str) -> Result<String, Error> {
        let (id, config) = (parse_name("queue", text)?, self.matchmaker.current().await?);
        if config.has_queue(&id) || self.rankings.boards().await?.iter().any(|(queue, _)| *queue == id) {
            return Ok(id);
        }
        Err(config.no_such_queue(&id))
    }
}

fn viewer<T>(request: &Request<T>) -> Option<Uuid> {
    auth::caller(request).player().map(|player| player.id)
}

/// A player's id, or "me" for the caller.
fn named_player<T>(request: &Request<T>, field: &str, text: &str) -> Result<Uuid, Error> {
    if text.trim().eq_ignore_ascii_case("me") {
        return Ok(auth::player(request)?.id);
    }
    parse_id(field, text)
}
