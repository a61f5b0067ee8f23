//! OpenID Connect, and recovery codes.

use hexhall_identity::{Caller, Scope, parse_id};
use hexhall_proto::v1::{self as pb, sign_in_service_server::SignInService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl SignInService for Services {
    async fn sign_in_with_oidc(
        &self,
        request: Request<pb::SignInWithOidcRequest>,
    ) -> Reply<pb::SignInWithOidcResponse> {
        let guest = match auth::caller(&request) {
            Caller::Nobody => None,
            caller => Some(caller.require_player()?),
        };
        let login = self.identity.sign_in(guest, request.get_ref(), &self.webhooks).await?;
        Ok(logged_in!(SignInWithOidcResponse, login))
    }

    async fn link_identity(&self, request: Request<pb::LinkIdentityRequest>) -> Reply<pb::LinkIdentityResponse> {
        let (player, message) = (auth::player(&request)?, request.get_ref());
        self.identity.link(player, message, &self.webhooks).await?;
        Ok(Response::new(pb::LinkIdentityResponse { links: self.identity.links(player.id).await? }))
    }

    async fn list_links(&self, request: Request<pb::ListLinksRequest>) -> Reply<pb::ListLinksResponse> {
        Ok(Response::new(pb::ListLinksResponse { links: self.identity.links(auth::player(&request)?.id).await? }))
    }

    async fn unlink_identity(&self, request: Request<pb::UnlinkIdentityRequest>) -> Reply<pb::UnlinkIdentityResponse> {
        self.identity.unlink(auth::player(&request)?, &request.get_ref().provider).await?;
        Ok(Response::new(pb::UnlinkIdentityResponse {}))
    }

    async fn create_recovery_codes(
        &self,
        request: Request<pb::CreateRecoveryCodesRequest>,
    ) -> Reply<pb::CreateRecoveryCodesResponse> {
        let codes = self.identity.create_recovery_codes(auth::player(&request)?, &request.get_ref().password).await?;
        Ok(Response::new(pb::CreateRecoveryCodesResponse { codes }))
    }

    async fn recover_account(&self, request: Request<pb::RecoverAccountRequest>) -> Reply<pb::RecoverAccountResponse> {
        let login = self
            .to_the_end(|this| async move {
                let login = this.identity.recover(request.get_ref()).await?;
                this.ladder.cancel_searches(parse_id("id", &login.player.id)?).await.map(|()| login)
            })
            .await?;
        Ok(logged_in!(RecoverAccountResponse, login))
    }

    async fn put_provider(&self, request: Request<pb::PutProviderRequest>) -> Reply<pb::PutProviderResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Players)?;
        let provider = Some(self.identity.put_provider(app, message, &self.webhooks).await?);
        Ok(Response::new(pb::PutProviderResponse { provider }))
    }

    async fn list_providers(&self, request: Request<pb::ListProvidersRequest>) -> Reply<pb::ListProvidersResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Players)?;
        Ok(Response::new(pb::ListProvidersResponse { providers: self.identity.providers(app).await? }))
    }

    async fn delete_provider(&self, request: Request<pb::DeleteProviderRequest>) -> Reply<pb::DeleteProviderResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Players)?;
        self.identity.delete_provider(app, &message.id).await?;
        Ok(Response::new(pb::DeleteProviderResponse {}))
    }
}
