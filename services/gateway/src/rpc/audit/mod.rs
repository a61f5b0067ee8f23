//! The RPCs of audit and replay.

mod exports;
mod keys;

use futures::stream::BoxStream;
use futures::{StreamExt, TryStreamExt};
use hexhall_identity::parse_id;
use hexhall_proto::Error;
use hexhall_proto::v1::audit_service_server::{AuditService, AuditServiceServer};
use hexhall_proto::v1::{self as pb};
use hexhall_store::Entry;
use hexhall_table::Table;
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
        let log = log_of(self, &table).await?;
        let report = off_thread(move || {
            let records = log.iter().map(|entry| pb::Record::decode(entry.body.as_slice()).map_err(Error::internal));
            hexhall_audit::report(&table, &records.collect::<Result<Vec<_>, _>>()?)
        });
        Ok(Response::new(pb::GetGameReportResponse { report: Some(report.await?) }))
    }

    async fn list_public_keys(&self, _: Request<pb::ListPublicKeysRequest>) -> Reply<pb::ListPublicKeysResponse> {
        let keys = self.audit.public_keys().await?;
        Ok(Response::new(pb::ListPublicKeysResponse { keys }))
    }
}

/// A game's stored records, up to the table's version.
async fn log_of(services: &Services, table: &Table) -> Result<Vec<Entry>, Error> {
    Ok(services.database.log().read_range(table.id(), 0, table.version()).await?)
}

/// A whole game takes milliseconds to go through, which moves must not wait for.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}
