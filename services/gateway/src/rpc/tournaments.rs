//! `TournamentService`.

use std::time::Duration;

use async_stream::try_stream;
use futures::stream::BoxStream;
use hexhall_identity::{Caller, Page, parse_id};
use hexhall_proto::Error;
use hexhall_proto::v1::stream_tournament_response::Item;
use hexhall_proto::v1::{self as pb, TournamentStatus, tournament_service_server::TournamentService};
use hexhall_store::Topic;
use hexhall_tournaments::Tournament;
use prost::Message;
use sha2::{Digest, Sha256};
use tokio::time::sleep;
use tonic::{Request, Response, Status};
use uuid::Uuid;

use super::games::{Heartbeats, access, fields, one_line};
use super::{Reply, Services};
use crate::auth;

type Parts = BoxStream<'static, Result<pb::StreamTournamentResponse, Status>>;

const MAX_PAGE: u16 = 2000;
const ROWS_STREAMED: usize = 200;
/// The pause in which further changes gather.
const PAUSE: Duration = Duration::from_millis(500);

fn window(size: i32, token: &str) -> Result<std::ops::Range<usize>, Error> {
    let first = fields::cursor("pageToken", 0, token)? as usize;
    Ok(first..first + usize::from(fields::page_size(size, MAX_PAGE, MAX_PAGE)?))
}

impl Services {
    async fn tournament(&self, caller: &Caller, id: &str, invite_code: &str) -> Result<Tournament, Error> {
        self.tournaments.visible(caller, id, &fields::invite_code(invite_code)).await
    }

    fn follow_tournament(&self, caller: Caller, id: Uuid) -> Parts {
        let (tournaments, mut watch) = (self.tournaments.clone(), self.database.signals().watch(Topic::Tournament, id));
        Box::pin(try_stream! {
            let (mut sent, mut acts_sent) = ([None, None, None], 0);
            loop {
                let now = tournaments.read(id).await?;
                for act in tournaments.acts(&now).await?.into_iter().skip(acts_sent) {
                    acts_sent += 1;
                    yield pb::StreamTournamentResponse { item: Some(Item::Act(act)) };
                }
                let shown = tournaments.present(&caller, &now).await?;
                let has_ended = matches!(shown.status(), TournamentStatus::Finished | TournamentStatus::Cancelled);
                let parts = [
                    Item::Tables(tournaments.latest_tables(&now, ROWS_STREAMED).await?),
                    Item::Standings(tournaments.standings(&now, 0..ROWS_STREAMED).await?),
                    Item::Tournament(shown),
                ];
                for (part, sent) in parts.into_iter().zip(&mut sent) {
                    let response = pb::StreamTournamentResponse { item: Some(part) };
                    let digest = Some(Sha256::digest(response.encode_to_vec()));
                    if std::mem::replace(sent, digest) != digest {
                        yield response;
                    }
                }
                if has_ended {
                    break;
                }
                sleep(PAUSE).await;
                watch.changed().await;
            }
        })
    }
}

#[tonic::async_trait]
impl TournamentService for Services {
    type StreamTournamentStream = Parts;

    async fn create_tournament(
        &self,
        request: Request<pb::CreateTournamentRequest>,
    ) -> Reply<pb::CreateTournamentResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let id = self.tournaments.create(access::host(caller)?.0, request).await?;
        Ok(Response::new(pb::CreateTournamentResponse { tournament: Some(self.tournaments.show(caller, id).await?) }))
    }

    async fn list_tournaments(
        &self,
        request: Request<pb::ListTournamentsRequest>,
    ) -> Reply<pb::ListTournamentsResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let page = Page::new(request.page_size, &request.page_token)?;
        Ok(Response::new(self.tournaments.list(caller, request.mine, request.status, page).await?))
    }

    async fn get_tournament(&self, request: Request<pb::GetTournamentRequest>) -> Reply<pb::GetTournamentResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, &request.invite_code).await?;
        Ok(Response::new(pb::GetTournamentResponse {
            tournament: Some(self.tournaments.present(caller, &seen).await?),
        }))
    }

    async fn join_tournament(&self, request: Request<pb::JoinTournamentRequest>) -> Reply<pb::JoinTournamentResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let player = caller.require_player()?;
        let seen = self.tournament(caller, &request.id, &request.invite_code).await?;
        self.tournaments.join(player, &seen).await?;
        Ok(Response::new(pb::JoinTournamentResponse {
            tournament: Some(self.tournaments.show(caller, seen.id()).await?),
        }))
    }

    async fn withdraw_from_tournament(
        &self,
        request: Request<pb::WithdrawFromTournamentRequest>,
    ) -> Reply<pb::WithdrawFromTournamentResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let player = caller.require_player()?.id;
        let seen = self.tournament(caller, &request.id, "").await?;
        self.tournaments.withdraw(player, seen.id()).await?;
        Ok(Response::new(pb::WithdrawFromTournamentResponse {}))
    }

    async fn start_tournament(
        &self,
        request: Request<pb::StartTournamentRequest>,
    ) -> Reply<pb::StartTournamentResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, "").await?;
        self.tournaments.start(seen.organised_by(caller)?).await?;
        Ok(Response::new(pb::StartTournamentResponse {
            tournament: Some(self.tournaments.show(caller, seen.id()).await?),
        }))
    }

    async fn cancel_tournament(
        &self,
        request: Request<pb::CancelTournamentRequest>,
    ) -> Reply<pb::CancelTournamentResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, "").await?;
        self.tournaments.cancel(seen.organised_by(caller)?).await?;
        Ok(Response::new(pb::CancelTournamentResponse {
            tournament: Some(self.tournaments.show(caller, seen.id()).await?),
        }))
    }

    async fn announce(&self, request: Request<pb::AnnounceRequest>) -> Reply<pb::AnnounceResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, "").await?;
        let organised = seen.organised_by(caller)?;
        if let Some(player) = caller.player() {
            self.identity.check_unrestricted(player.id, pb::Restriction::Chat).await?;
        }
        self.tournaments.announce(organised, &one_line("text", &request.text)?, &request.request_id).await?;
        Ok(Response::new(pb::AnnounceResponse {}))
    }

    async fn remove_entrant(&self, request: Request<pb::RemoveEntrantRequest>) -> Reply<pb::RemoveEntrantResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, "").await?;
        let (organised, player) = (seen.organised_by(caller)?, parse_id("playerId", &request.player_id)?);
        let reason =
            if request.reason.trim().is_empty() { String::new() } else { one_line("reason", &request.reason)? };
        self.tournaments.remove(organised, player, &reason).await?;
        Ok(Response::new(pb::RemoveEntrantResponse {}))
    }

    async fn list_tables(&self, request: Request<pb::ListTablesRequest>) -> Reply<pb::ListTablesResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, &request.invite_code).await?;
        let window = window(request.page_size, &request.page_token)?;
        Ok(Response::new(self.tournaments.tables(&seen, request.round, window).await?))
    }

    async fn list_standings(&self, request: Request<pb::ListStandingsRequest>) -> Reply<pb::ListStandingsResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, &request.invite_code).await?;
        Ok(Response::new(self.tournaments.standings(&seen, window(request.page_size, &request.page_token)?).await?))
    }

    async fn export_standings(
        &self,
        request: Request<pb::ExportStandingsRequest>,
    ) -> Reply<pb::ExportStandingsResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, &request.invite_code).await?;
        Ok(Response::new(pb::ExportStandingsResponse { csv: self.tournaments.csv(&seen).await? }))
    }

    async fn list_tournament_acts(
        &self,
        request: Request<pb::ListTournamentActsRequest>,
    ) -> Reply<pb::ListTournamentActsResponse> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, &request.invite_code).await?;
        Ok(Response::new(pb::ListTournamentActsResponse { acts: self.tournaments.acts(&seen).await? }))
    }

    async fn stream_tournament(&self, request: Request<pb::StreamTournamentRequest>) -> Reply<Parts> {
        let (caller, request) = (auth::caller(&request), request.get_ref());
        let seen = self.tournament(caller, &request.id, &request.invite_code).await?;
        let heartbeats = Heartbeats::after(request.heartbeat_seconds, &self.database)?;
        let item = |beat| pb::StreamTournamentResponse { item: Some(Item::Heartbeat(beat)) };
        Ok(Response::new(heartbeats.fill(self.follow_tournament(*caller, seen.id()), item)))
    }
}
