//! Queues and tickets.

use hexhall_identity::{parse_id, parse_optional_id};
use hexhall_proto::v1::{self as pb, matchmaking_service_server::MatchmakingService};
use tonic::{Request, Response};

use super::Ladder;
use crate::{auth, rpc::Reply};

#[tonic::async_trait]
impl MatchmakingService for Ladder {
    async fn list_queues(&self, request: Request<pb::ListQueuesRequest>) -> Reply<pb::ListQueuesResponse> {
        let named = parse_optional_id("appId", &request.get_ref().app_id)?;
        let app = named.or(auth::caller(&request).app_id());
        let queues = self.matchmaker.queues(app).await?;
        Ok(Response::new(pb::ListQueuesResponse { queues }))
    }

    async fn create_ticket(&self, request: Request<pb::CreateTicketRequest>) -> Reply<pb::CreateTicketResponse> {
        let player = auth::player(&request)?;
        let ticket = Some(self.matchmaker.enter(player, request.get_ref()).await?);
        Ok(Response::new(pb::CreateTicketResponse { ticket }))
    }

    async fn list_tickets(&self, request: Request<pb::ListTicketsRequest>) -> Reply<pb::ListTicketsResponse> {
        let tickets = self.matchmaker.tickets(auth::player(&request)?.id).await?;
        Ok(Response::new(pb::ListTicketsResponse { tickets }))
    }

    async fn get_ticket(&self, request: Request<pb::GetTicketRequest>) -> Reply<pb::GetTicketResponse> {
        let player = auth::player(&request)?;
        let id = parse_id("id", &request.get_ref().id)?;
        let ticket = Some(self.matchmaker.ticket(player.id, id).await?);
        Ok(Response::new(pb::GetTicketResponse { ticket }))
    }

    async fn cancel_ticket(&self, request: Request<pb::CancelTicketRequest>) -> Reply<pb::CancelTicketResponse> {
        let player = auth::player(&request)?;
        let id = parse_id("id", &request.get_ref().id)?;
        let ticket = Some(self.matchmaker.cancel(player.id, id).await?);
        Ok(Response::new(pb::CancelTicketResponse { ticket }))
    }
}
