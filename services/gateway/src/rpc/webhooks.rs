//! An app's webhooks and their delivery logs.

use hexhall_identity::{Page, Scope, parse_id};
use hexhall_proto::v1::{self as pb, webhook_service_server::WebhookService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl WebhookService for Services {
    async fn create_webhook(&self, request: Request<pb::CreateWebhookRequest>) -> Reply<pb::CreateWebhookResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        Ok(Response::new(self.webhooks.create(app, message).await?))
    }

    async fn list_webhooks(&self, request: Request<pb::ListWebhooksRequest>) -> Reply<pb::ListWebhooksResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        let page = Page::new(message.page_size, &message.page_token)?;
        Ok(Response::new(self.webhooks.list(app, page).await?))
    }

    async fn delete_webhook(&self, request: Request<pb::DeleteWebhookRequest>) -> Reply<pb::DeleteWebhookResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        self.webhooks.delete(app, parse_id("id", &message.id)?).await?;
        Ok(Response::new(pb::DeleteWebhookResponse {}))
    }

    async fn enable_webhook(&self, request: Request<pb::EnableWebhookRequest>) -> Reply<pb::EnableWebhookResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        let webhook = Some(self.webhooks.enable(app, parse_id("id", &message.id)?).await?);
        Ok(Response::new(pb::EnableWebhookResponse { webhook }))
    }

    async fn rotate_webhook_secret(
        &self,
        request: Request<pb::RotateWebhookSecretRequest>,
    ) -> Reply<pb::RotateWebhookSecretResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        Ok(Response::new(self.webhooks.rotate_secret(app, message).await?))
    }

    async fn ping_webhook(&self, request: Request<pb::PingWebhookRequest>) -> Reply<pb::PingWebhookResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        let id = parse_id("id", &message.id)?;
        let delivery = Some(self.webhooks.ping(app, id).await?);
        Ok(Response::new(pb::PingWebhookResponse { delivery }))
    }

    async fn list_deliveries(&self, request: Request<pb::ListDeliveriesRequest>) -> Reply<pb::ListDeliveriesResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        let id = parse_id("id", &message.id)?;
        let page = Page::new(message.page_size, &message.page_token)?;
        let log = self.webhooks.deliveries(app, id, message.status, page);
        Ok(Response::new(log.await?))
    }

    async fn retry_deliveries(
        &self,
        request: Request<pb::RetryDeliveriesRequest>,
    ) -> Reply<pb::RetryDeliveriesResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let app = auth::own_app(caller, &message.app_id, Scope::Webhooks)?;
        let id = parse_id("id", &message.id)?;
        let count = self.webhooks.retry(app, id).await?;
        Ok(Response::new(pb::RetryDeliveriesResponse { count }))
    }
}
