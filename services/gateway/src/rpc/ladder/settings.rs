//! Changing queues and seasons.

use hexhall_identity::Page;
use hexhall_proto::v1::{self as pb, settings_service_server::SettingsService};
use tonic::{Request, Response};

use super::Ladder;
use crate::{auth, rpc::Reply};

#[tonic::async_trait]
impl SettingsService for Ladder {
    async fn put_queue(&self, request: Request<pb::Queue>) -> Reply<pb::PutQueueResponse> {
        let queue = Some(self.matchmaker.put_queue(auth::caller(&request), request.get_ref().clone()).await?);
        Ok(Response::new(pb::PutQueueResponse { queue }))
    }

    async fn delete_queue(&self, request: Request<pb::DeleteQueueRequest>) -> Reply<pb::DeleteQueueResponse> {
        self.matchmaker.delete_queue(auth::caller(&request), &request.get_ref().id).await?;
        Ok(Response::new(pb::DeleteQueueResponse {}))
    }

    async fn put_season(&self, request: Request<pb::Season>) -> Reply<pb::PutSeasonResponse> {
        let season = Some(self.matchmaker.put_season(auth::caller(&request), request.get_ref().clone()).await?);
        Ok(Response::new(pb::PutSeasonResponse { season }))
    }

    async fn delete_season(&self, request: Request<pb::DeleteSeasonRequest>) -> Reply<pb::DeleteSeasonResponse> {
        self.matchmaker.delete_season(auth::caller(&request), &request.get_ref().id).await?;
        Ok(Response::new(pb::DeleteSeasonResponse {}))
    }

    async fn list_setting_changes(
        &self,
        request: Request<pb::ListSettingChangesRequest>,
    ) -> Reply<pb::ListSettingChangesResponse> {
        let (caller, message) = (auth::caller(&request), request.get_ref());
        let page = Page::new(message.page_size, &message.page_token)?;
        let (changes, next_page_token) = self.matchmaker.setting_changes(caller, page).await?;
        Ok(Response::new(pb::ListSettingChangesResponse { changes, next_page_token }))
    }
}
