//! Guests, accounts and sessions.

use hexhall_identity::{Caller, Page, parse_id};
use hexhall_proto::v1::{self as pb, player_service_server::PlayerService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl PlayerService for Services {
    async fn create_guest(&self, request: Request<pb::CreateGuestRequest>) -> Reply<pb::CreateGuestResponse> {
        let address = auth::address(&request);
        let login = self.identity.create_guest(request.get_ref(), address).await?;
        Ok(logged_in!(CreateGuestResponse, login))
    }

    async fn create_account(&self, request: Request<pb::CreateAccountRequest>) -> Reply<pb::CreateAccountResponse> {
        let guest = match auth::caller(&request) {
            Caller::Nobody => None,
            caller => Some(caller.require_player()?),
        };
        let login = self.identity.create_account(guest, request.get_ref()).await?;
        Ok(logged_in!(CreateAccountResponse, login))
    }

    async fn log_in(&self, request: Request<pb::LogInRequest>) -> Reply<pb::LogInResponse> {
        let login = self.identity.log_in(request.get_ref()).await?;
        Ok(logged_in!(LogInResponse, login))
    }

    async fn refresh_session(&self, request: Request<pb::RefreshSessionRequest>) -> Reply<pb::RefreshSessionResponse> {
        let login = self.identity.refresh(&request.get_ref().refresh_token).await?;
        Ok(logged_in!(RefreshSessionResponse, login))
    }

    async fn list_sessions(&self, request: Request<pb::ListSessionsRequest>) -> Reply<pb::ListSessionsResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let page = Page::new(message.page_size, &message.page_token)?;
        let (sessions, next_page_token) = self.identity.sessions(player, page).await?;
        Ok(Response::new(pb::ListSessionsResponse { sessions, next_page_token }))
    }

    async fn revoke_session(&self, request: Request<pb::RevokeSessionRequest>) -> Reply<pb::RevokeSessionResponse> {
        let player = *auth::player(&request)?;
        let session = match request.get_ref().id.as_str() {
            "current" => player.session,
            id => parse_id("id", id)?,
        };
        self.to_the_end(move |this| async move {
            this.identity.revoke_session(&player, session).await?;
            this.ladder.cancel_signed_out(&player).await
        })
        .await?;
        Ok(Response::new(pb::RevokeSessionResponse {}))
    }

    async fn create_stream_token(
        &self,
        request: Request<pb::CreateStreamTokenRequest>,
    ) -> Reply<pb::CreateStreamTokenResponse> {
        let player = auth::player(&request)?;
        let (stream_token, expire_time) = self.identity.create_stream_token(player).await?;
        Ok(Response::new(pb::CreateStreamTokenResponse { stream_token, expire_time: Some(expire_time) }))
    }

    async fn get_me(&self, request: Request<pb::GetMeRequest>) -> Reply<pb::GetMeResponse> {
        let player = auth::player(&request)?;
        Ok(Response::new(pb::GetMeResponse {
            player: Some(self.identity.player(player.id).await?),
            app_id: player.app.map(String::from).unwrap_or_default(),
        }))
    }

    async fn update_me(&self, request: Request<pb::UpdateMeRequest>) -> Reply<pb::UpdateMeResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        let player = Some(self.identity.update(player, message).await?);
        Ok(Response::new(pb::UpdateMeResponse { player }))
    }

    async fn change_password(&self, request: Request<pb::ChangePasswordRequest>) -> Reply<pb::ChangePasswordResponse> {
        let (player, message) = (*auth::player(&request)?, request.into_inner());
        self.to_the_end(move |this| async move {
            this.identity.change_password(&player, &message.password, &message.new_password).await?;
            this.ladder.cancel_signed_out(&player).await
        })
        .await?;
        Ok(Response::new(pb::ChangePasswordResponse {}))
    }

    async fn delete_me(&self, request: Request<pb::DeleteMeRequest>) -> Reply<pb::DeleteMeResponse> {
        let player = self.identity.confirm_deletion(auth::caller(&request), request.get_ref()).await?;
        self.erase(player).await?;
        Ok(Response::new(pb::DeleteMeResponse {}))
    }

    async fn get_player(&self, request: Request<pb::GetPlayerRequest>) -> Reply<pb::GetPlayerResponse> {
        let id = parse_id("id", &request.get_ref().id)?;
        let player = Some(self.identity.player(id).await?);
        Ok(Response::new(pb::GetPlayerResponse { player }))
    }
}
