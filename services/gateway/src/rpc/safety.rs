//! Mutes, blocks and reports.

use hexhall_identity::{Page, Relation, parse_id};
use hexhall_proto::v1::{self as pb, safety_service_server::SafetyService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl SafetyService for Services {
    async fn mute_player(
        &self,
        request: Request<pb::MutePlayerRequest>,
    ) -> Reply<pb::MutePlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity.relate(player, Relation::Mute, other).await?;
        Ok(Response::new(pb::MutePlayerResponse {}))
    }

    async fn unmute_player(
        &self,
        request: Request<pb::UnmutePlayerRequest>,
    ) -> Reply<pb::UnmutePlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity
            .unrelate(player, Relation::Mute, other)
            .await?;
        Ok(Response::new(pb::UnmutePlayerResponse {}))
    }

    async fn list_mutes(
        &self,
        request: Request<pb::ListMutesRequest>,
    ) -> Reply<pb::ListMutesResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let page = Page::new(message.page_size, &message.page_token)?;
        let (players, next_page_token) =
            self.identity.related(player, Relation::Mute, page).await?;
        Ok(Response::new(pb::ListMutesResponse {
            players,
            next_page_token,
        }))
    }

    async fn block_player(
        &self,
        request: Request<pb::BlockPlayerRequest>,
    ) -> Reply<pb::BlockPlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity.relate(player, Relation::Block, other).await?;
        Ok(Response::new(pb::BlockPlayerResponse {}))
    }

    async fn unblock_player(
        &self,
        request: Request<pb::UnblockPlayerRequest>,
    ) -> Reply<pb::UnblockPlayerResponse> {
        let player = auth::player(&request)?;
        let other = parse_id("playerId", &request.get_ref().player_id)?;
        self.identity
            .unrelate(player, Relation::Block, other)
            .await?;
        Ok(Response::new(pb::UnblockPlayerResponse {}))
    }

    async fn list_blocks(
        &self,
        request: Request<pb::ListBlocksRequest>,
    ) -> Reply<pb::ListBlocksResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let page = Page::new(message.page_size, &message.page_token)?;
        let (players, next_page_token) =
            self.identity.related(player, Relation::Block, page).await?;
        Ok(Response::new(pb::ListBlocksResponse {
            players,
            next_page_token,
        }))
    }

    async fn report_player(
        &self,
        request: Request<pb::ReportPlayerRequest>,
    ) -> Reply<pb::ReportPlayerResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let report = Some(self.identity.report(player, message).await?);
        Ok(Response::new(pb::ReportPlayerResponse { report }))
    }
}
