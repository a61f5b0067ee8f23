//! The RPCs of audit and replay.

mod exports;
mod keys;
mod workers;

use futures::stream::BoxStream;
use futures::{StreamExt, TryStreamExt};
use hexhall_identity::parse_id;
use hexhall_proto::Error;
use hexhall_proto::v1::audit_service_server::{AuditService, AuditServiceServer};
use hexhall_proto::v1::{self as pb};
use prost::Message;
use tonic::service::RoutesBuilder;
use tonic::{Request, Response, Status};

pub use self::keys::Audit;
use super::Reply;
use crate::{Services, auth};

pub(crate) fn register(routes: &mut RoutesBuilder, services: &Services) {
    routes.add_service(AuditServiceServer::new(services.clone()));
}

#[tonic::async_trait]
impl AuditService for Services {
    type ExportGamesStream = BoxStream<'static, Result<pb::ExportGamesResponse, Status>>;

    async fn export_game(&self, request: Request<pb::ExportGameRequest>) -> Reply<pb::ExportGameResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let table = self.games.visible(caller, parse_id("id", &request.id)?, &request.invite_code).await?;
        let export = Some(exports::one(self, table).await?);
        Ok(Response::new(pb::ExportGameResponse { export }))
    }

    async fn export_games(&self, request: Request<pb::ExportGamesRequest>) -> Reply<Self::ExportGamesStream> {
        let exports = exports::many(self.clone(), *auth::caller(&request), request.get_ref()).await?;
        let responses = exports.map_ok(|export| pb::ExportGamesResponse { export: Some(export) });
        Ok(Response::new(responses.map_err(Status::from).boxed()))
    }

    async fn get_game_report(&self, request: Request<pb::GetGameReportRequest>) -> Reply<pb::GetGameReportResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let table = self.games.visible(caller, parse_id("id", &request.id)?, &request.invite_code).await?;
        let report = self.audit.workers.go_through(&self.database, table, |table, log| {
            let records = log.into_iter().map(|entry| pb::Record::decode(entry.body.as_slice()));
            hexhall_audit::report(table, &records.collect::<Result<Vec<_>, _>>().map_err(Error::internal)?)
        });
        Ok(Response::new(pb::GetGameReportResponse { report: Some(report.await?) }))
    }

    async fn list_public_keys(&self, _: Request<pb::ListPublicKeysRequest>) -> Reply<pb::ListPublicKeysResponse> {
        let keys = self.audit.public_keys().await?;
        Ok(Response::new(pb::ListPublicKeysResponse { keys }))
    }
}
