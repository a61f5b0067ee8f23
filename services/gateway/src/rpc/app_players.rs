//! An app's users, by its own ids.

use hexhall_identity::{Caller, Page, Scope, parse_optional_id};
use hexhall_proto::{
    Error,
    v1::{self as pb, app_player_service_server::AppPlayerService},
};
use tonic::{Request, Response};
use uuid::Uuid;

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl AppPlayerService for Services {
    async fn get_app_player(&self, request: Request<pb::GetAppPlayerRequest>) -> Reply<pb::GetAppPlayerResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let player = self.named_user(caller, &message.app_id, &message.user_id).await?;
        let pb::AppPlayer { player, user_id, name_locked } = self.identity.user(player).await?;
        Ok(Response::new(pb::GetAppPlayerResponse { player, user_id, name_locked }))
    }

    async fn list_app_players(&self, request: Request<pb::ListAppPlayersRequest>) -> Reply<pb::ListAppPlayersResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Players)?;
        let page = Page::new(message.page_size, &message.page_token)?;
        let (players, next_page_token) =
            self.identity.list_users(app, parse_optional_id("playerId", &message.player_id)?, page).await?;
        Ok(Response::new(pb::ListAppPlayersResponse { players, next_page_token }))
    }

    async fn update_app_player(
        &self,
        request: Request<pb::UpdateAppPlayerRequest>,
    ) -> Reply<pb::UpdateAppPlayerResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let player = self.named_user(caller, &message.app_id, &message.user_id).await?;
        self.identity.update_user(player, message).await?;
        let pb::AppPlayer { player, user_id, name_locked } = self.identity.user(player).await?;
        Ok(Response::new(pb::UpdateAppPlayerResponse { player, user_id, name_locked }))
    }

    async fn link_app_player(&self, request: Request<pb::LinkAppPlayerRequest>) -> Reply<pb::LinkAppPlayerResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Players)?;
        let player = self.identity.link_user(app, message).await?;
        let pb::AppPlayer { player, user_id, name_locked } = self.identity.user(player).await?;
        Ok(Response::new(pb::LinkAppPlayerResponse { player, user_id, name_locked }))
    }

    async fn delete_app_player(
        &self,
        request: Request<pb::DeleteAppPlayerRequest>,
    ) -> Reply<pb::DeleteAppPlayerResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let player = self.named_user(caller, &message.app_id, &message.user_id).await?;
        self.erase(player).await?;
        Ok(Response::new(pb::DeleteAppPlayerResponse { player: Some(self.identity.player(player).await?) }))
    }

    async fn export_app_player(
        &self,
        request: Request<pb::ExportAppPlayerRequest>,
    ) -> Reply<pb::ExportAppPlayerResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let player = self.named_user(caller, &message.app_id, &message.user_id).await?;
        let (data, next_page_token) = self.personal_data(player, &message.page_token).await?;
        Ok(Response::new(pb::ExportAppPlayerResponse { data: Some(data), next_page_token }))
    }

    async fn export_me(&self, request: Request<pb::ExportMeRequest>) -> Reply<pb::ExportMeResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let (data, next_page_token) = self.personal_data(player.id, &message.page_token).await?;
        Ok(Response::new(pb::ExportMeResponse { data: Some(data), next_page_token }))
    }
}

impl Services {
    async fn named_user(&self, caller: &Caller, app_id: &str, user_id: &str) -> Result<Uuid, Error> {
        self.identity.player_of(auth::own_app(caller, app_id, Scope::Players)?, user_id).await
    }
}
