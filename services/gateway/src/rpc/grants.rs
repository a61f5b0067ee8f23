//! Tokens with scopes.

use hexhall_identity::parse_id;
use hexhall_proto::v1::{self as pb, grant_service_server::GrantService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl GrantService for Services {
    async fn authorize(&self, request: Request<pb::AuthorizeRequest>) -> Reply<pb::AuthorizeResponse> {
        Ok(Response::new(self.identity.authorize(auth::caller(&request), request.get_ref()).await?))
    }

    async fn exchange_code(&self, request: Request<pb::ExchangeCodeRequest>) -> Reply<pb::ExchangeCodeResponse> {
        let (grant, token) = self.identity.exchange_code(request.get_ref()).await?;
        Ok(Response::new(pb::ExchangeCodeResponse { grant: Some(grant), token }))
    }

    async fn create_personal_token(
        &self,
        request: Request<pb::CreatePersonalTokenRequest>,
    ) -> Reply<pb::CreatePersonalTokenResponse> {
        let (grant, token) = self.identity.create_personal_token(auth::player(&request)?, request.get_ref()).await?;
        Ok(Response::new(pb::CreatePersonalTokenResponse { grant: Some(grant), token }))
    }

    async fn list_grants(&self, request: Request<pb::ListGrantsRequest>) -> Reply<pb::ListGrantsResponse> {
        Ok(Response::new(pb::ListGrantsResponse { grants: self.identity.grants(auth::player(&request)?.id).await? }))
    }

    async fn revoke_grant(&self, request: Request<pb::RevokeGrantRequest>) -> Reply<pb::RevokeGrantResponse> {
        let player = *auth::player(&request)?;
        let grant = match request.get_ref().id.as_str() {
            "current" => player.session,
            id => parse_id("id", id)?,
        };
        self.to_the_end(move |this| async move {
            this.identity.revoke_grant(&player, grant).await?;
            this.ladder.cancel_signed_out(&player).await
        })
        .await?;
        Ok(Response::new(pb::RevokeGrantResponse {}))
    }
}
