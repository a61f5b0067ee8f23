//! The RPCs of analysis.

use hexhall_analysis::Quota;
use hexhall_identity::{Caller, parse_id};
use hexhall_proto::v1::analysis_service_server::AnalysisService;
use hexhall_proto::v1::{self as pb};
use tonic::{Request, Response};

use super::Reply;
use crate::{Services, auth};

#[tonic::async_trait]
impl AnalysisService for Services {
    async fn analyze_game(&self, request: Request<pb::AnalyzeGameRequest>) -> Reply<pb::AnalyzeGameResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let (requester, quota) = match caller {
            Caller::App(_) | Caller::Operator(_) => (caller.owner_id().unwrap_or_default(), Quota::KEY),
            _ => (caller.require_player()?.id, Quota::PLAYER),
        };
        let table = self.games.visible(caller, parse_id("id", &request.id)?, &request.invite_code).await?;
        let analysis = Some(self.analyses.request(&table, requester, quota).await?);
        Ok(Response::new(pb::AnalyzeGameResponse { analysis }))
    }

    async fn get_analysis(&self, request: Request<pb::GetAnalysisRequest>) -> Reply<pb::GetAnalysisResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let table = self.games.visible(caller, parse_id("id", &request.id)?, &request.invite_code).await?;
        Ok(Response::new(pb::GetAnalysisResponse { analysis: Some(self.analyses.read(&table).await?) }))
    }
}
