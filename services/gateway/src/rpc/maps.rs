//! Players' own maps.

use hexhall_identity::{Page, parse_id};
use hexhall_proto::v1::{self as pb, map_service_server::MapService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl MapService for Services {
    async fn create_map(&self, request: Request<pb::CreateMapRequest>) -> Reply<pb::CreateMapResponse> {
        let author = auth::player(&request)?.id;
        let map = Some(self.lobby.maps().create(author, request.into_inner()).await?);
        Ok(Response::new(pb::CreateMapResponse { map }))
    }

    async fn get_map(&self, request: Request<pb::GetMapRequest>) -> Reply<pb::GetMapResponse> {
        let map = Some(self.lobby.maps().get(parse_id("id", &request.get_ref().id)?).await?);
        Ok(Response::new(pb::GetMapResponse { map }))
    }

    async fn list_maps(&self, request: Request<pb::ListMapsRequest>) -> Reply<pb::ListMapsResponse> {
        let message = request.get_ref();
        let author = message.mine.then(|| auth::player(&request)).transpose()?.map(|player| player.id);
        let page = Page::new(message.page_size, &message.page_token)?;
        let (maps, next_page_token) = self.lobby.maps().list(author, page).await?;
        Ok(Response::new(pb::ListMapsResponse { maps, next_page_token }))
    }

    async fn update_map(&self, request: Request<pb::UpdateMapRequest>) -> Reply<pb::UpdateMapResponse> {
        let (author, message) = (auth::player(&request)?.id, request.get_ref());
        let map = Some(self.lobby.maps().set_listed(author, parse_id("id", &message.id)?, message.listed).await?);
        Ok(Response::new(pb::UpdateMapResponse { map }))
    }

    async fn delete_map(&self, request: Request<pb::DeleteMapRequest>) -> Reply<pb::DeleteMapResponse> {
        let author = auth::player(&request)?.id;
        self.lobby.maps().delete(author, Some(parse_id("id", &request.get_ref().id)?)).await?;
        Ok(Response::new(pb::DeleteMapResponse {}))
    }
}
