//! An app's players and keys.

use hexhall_identity::{Caller, Page, Scope, parse_id, parse_optional_id};
use hexhall_proto::v1::{self as pb, app_service_server::AppService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl AppService for Services {
    async fn mint_player_token(
        &self,
        request: Request<pb::MintPlayerTokenRequest>,
    ) -> Reply<pb::MintPlayerTokenResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Players)?;
        let login = self.identity.mint(app, message).await?;
        Ok(logged_in!(MintPlayerTokenResponse, login))
    }

    async fn list_apps(&self, request: Request<pb::ListAppsRequest>) -> Reply<pb::ListAppsResponse> {
        let every_scope = (1..).map_while(|number: i32| Scope::try_from(number).ok());
        let reply = match auth::caller(&request) {
            Caller::App(key) => {
                let apps = vec![pb::App { id: key.app.to_string(), ..pb::App::default() }];
                pb::ListAppsResponse {
                    apps,
                    operator: false,
                    scopes: every_scope.filter(|&scope| key.allows(scope)).map(i32::from).collect(),
                }
            }
            caller => {
                caller.confinement(Scope::Keys)?;
                pb::ListAppsResponse {
                    apps: self.identity.apps().await?,
                    operator: true,
                    scopes: every_scope.map(i32::from).collect(),
                }
            }
        };
        Ok(Response::new(reply))
    }

    async fn get_statistics(&self, request: Request<pb::GetStatisticsRequest>) -> Reply<pb::GetStatisticsResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let own = caller.confinement(Scope::Games)?;
        let app = parse_optional_id("appId", &message.app_id)?.or(own);
        if let Some(app) = app {
            caller.require_access(app, Scope::Games)?;
            self.identity.check_app(app).await?;
        }
        Ok(Response::new(pb::GetStatisticsResponse { days: self.ladder.activity(app, message.days).await? }))
    }

    async fn create_api_key(&self, request: Request<pb::CreateApiKeyRequest>) -> Reply<pb::CreateApiKeyResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = Some(auth::own_app(caller, &message.app_id, Scope::Keys)?);
        let new = self.identity.create_key(caller, app, message).await?;
        Ok(Response::new(pb::CreateApiKeyResponse { key: Some(new.key), secret: new.secret }))
    }

    async fn list_api_keys(&self, request: Request<pb::ListApiKeysRequest>) -> Reply<pb::ListApiKeysResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = Some(auth::own_app(caller, &message.app_id, Scope::Keys)?);
        let page = Page::new(message.page_size, &message.page_token)?;
        let (keys, next_page_token) = self.identity.keys(caller, app, page).await?;
        Ok(Response::new(pb::ListApiKeysResponse { keys, next_page_token }))
    }

    async fn rotate_api_key(&self, request: Request<pb::RotateApiKeyRequest>) -> Reply<pb::RotateApiKeyResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = Some(auth::own_app(caller, &message.app_id, Scope::Keys)?);
        let new = self.identity.rotate_key(caller, app, message).await?;
        Ok(Response::new(pb::RotateApiKeyResponse { key: Some(new.key), secret: new.secret }))
    }

    async fn revoke_api_key(&self, request: Request<pb::RevokeApiKeyRequest>) -> Reply<pb::RevokeApiKeyResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = Some(auth::own_app(caller, &message.app_id, Scope::Keys)?);
        let id = parse_id("id", &message.id)?;
        self.identity.revoke_key(caller, app, id).await?;
        Ok(Response::new(pb::RevokeApiKeyResponse {}))
    }
}
