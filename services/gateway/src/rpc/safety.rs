//! Mutes, blocks and reports.

use hexhall_identity::{Identity, Page, Player, Relation, parse_id, parse_optional_id};
use hexhall_proto::{
    Error,
    v1::{self as pb, safety_service_server::SafetyService},
};
use hexhall_store::chat;
use hexhall_webhooks::Webhooks;
use tonic::{Request, Response};
use uuid::Uuid;

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl SafetyService for Services {
    async fn mute_player(&self, request: Request<pb::MutePlayerRequest>) -> Reply<pb::MutePlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity.relate(player, Relation::Mute, other).await?;
        Ok(Response::new(pb::MutePlayerResponse {}))
    }

    async fn unmute_player(&self, request: Request<pb::UnmutePlayerRequest>) -> Reply<pb::UnmutePlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity.unrelate(player, Relation::Mute, other).await?;
        Ok(Response::new(pb::UnmutePlayerResponse {}))
    }

    async fn list_mutes(&self, request: Request<pb::ListMutesRequest>) -> Reply<pb::ListMutesResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let page = Page::new(message.page_size, &message.page_token)?;
        let (players, next_page_token) = self.identity.related(player, Relation::Mute, page).await?;
        Ok(Response::new(pb::ListMutesResponse { players, next_page_token }))
    }

    async fn block_player(&self, request: Request<pb::BlockPlayerRequest>) -> Reply<pb::BlockPlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity.relate(player, Relation::Block, other).await?;
        Ok(Response::new(pb::BlockPlayerResponse {}))
    }

    async fn unblock_player(&self, request: Request<pb::UnblockPlayerRequest>) -> Reply<pb::UnblockPlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity.unrelate(player, Relation::Block, other).await?;
        Ok(Response::new(pb::UnblockPlayerResponse {}))
    }

    async fn list_blocks(&self, request: Request<pb::ListBlocksRequest>) -> Reply<pb::ListBlocksResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let page = Page::new(message.page_size, &message.page_token)?;
        let (players, next_page_token) = self.identity.related(player, Relation::Block, page).await?;
        Ok(Response::new(pb::ListBlocksResponse { players, next_page_token }))
    }

    async fn report_player(&self, request: Request<pb::ReportPlayerRequest>) -> Reply<pb::ReportPlayerResponse> {
        let (player, mut message) = (auth::player(&request)?, request.get_ref().clone());
        if let Some(map) = parse_optional_id("mapId", &message.map_id)? {
            let author = self.lobby.maps().author(map).await?;
            if parse_optional_id("playerId", &message.player_id)?.is_some_and(|named| named != author) {
                return Err(Error::refused("NOT_AUTHOR", "The reported player did not make that map.").into());
            }
            message.player_id = author.to_string();
        }
        if let Some(game) = parse_optional_id("gameId", &message.game_id)? {
            let table = self.games.visible(auth::caller(&request), game, &message.invite_code).await?;
            // Someone who has left a lobby may have left their words in it.
            let reported = parse_id("playerId", &message.player_id)?;
            if !table.is_member(reported) && !self.has_written_in(game, reported).await? {
                let message = "The reported player is not in that game.";
                return Err(Error::refused("NOT_IN_GAME", message).into());
            }
        }
        Ok(Response::new(pb::ReportPlayerResponse { report: Some(self.file_report(player, &message).await?) }))
    }

    async fn list_notices(&self, request: Request<pb::ListNoticesRequest>) -> Reply<pb::ListNoticesResponse> {
        Ok(Response::new(pb::ListNoticesResponse { notices: self.identity.notices(auth::player(&request)?.id).await? }))
    }

    async fn dismiss_notice(&self, request: Request<pb::DismissNoticeRequest>) -> Reply<pb::DismissNoticeResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        self.identity.dismiss_notice(player, parse_id("id", &message.id)?).await?;
        Ok(Response::new(pb::DismissNoticeResponse {}))
    }
}

impl Services {
    async fn file_report(&self, reporter: &Player, request: &pb::ReportPlayerRequest) -> Result<pb::Report, Error> {
        let mut transaction = self.database.pool().begin().await?;
        let report = Identity::file_report_in(&mut transaction, reporter, request).await?;
        Webhooks::announce_report(&mut transaction, &report).await?;
        transaction.commit().await?;
        Ok(report)
    }

    async fn has_written_in(&self, game: Uuid, player: Uuid) -> Result<bool, Error> {
        let lines = chat::read(self.database.pool(), game, 0, u32::MAX).await?;
        Ok(lines.iter().any(|line| line.player_id == player))
    }
}
