//! `GameService`. Each handler checks its caller, converts, and calls.

use hexhall_bots::Bot;
use hexhall_identity::Caller;
use hexhall_proto::Error;
use hexhall_proto::encoded::Encoded;
use hexhall_proto::v1::game_service_server::GameService;
use hexhall_proto::v1::{self as pb, stream_my_games_response, stream_updates_response};
use hexhall_table::{COLORS, Command};
use tonic::{Request, Response};

use super::access;
use super::fields;
use super::heartbeat::Heartbeats;
use super::my_games::Notices;
use super::stream::Updates;
use crate::rpc::{Reply, caching};
use crate::{Services, auth, language};

fn split<T>(request: Request<T>) -> (Caller, T) {
    (*auth::caller(&request), request.into_inner())
}

impl Services {
    /// Gives a player's command that is safe to repeat, and returns the game after it.
    async fn command(&self, caller: &Caller, id: &str, command: Command) -> Result<Option<pb::Game>, Error> {
        let player = Some(caller.require_player()?.id);
        let game = self.games.named(caller, id).await?.id();
        self.game_for(self.games.commands.submit(game, player, command, "").await?, caller).await
    }

    /// Pauses a game, lets it go on or adds time, as its app or as its tournament's organiser.
    async fn intervene(&self, caller: &Caller, id: &str, command: Command, request_id: &str) -> Result<(), Error> {
        let (host, _) = access::host(caller)?;
        let table = self.games.tables().latest(fields::game_id(id)?).await?;
        if self.tournaments.intervene(caller, &table, &command, request_id).await? {
            return Ok(());
        }
        access::check(&table, caller, "")?;
        self.lobby.intervene(host, &table, command, request_id).await
    }
}

#[tonic::async_trait]
impl GameService for Services {
    type StreamUpdatesStream = Updates;
    type StreamMyGamesStream = Notices;

    async fn list_rulesets(&self, _: Request<pb::ListRulesetsRequest>) -> Reply<pb::ListRulesetsResponse> {
        Ok(caching::shared(pb::ListRulesetsResponse {
            rulesets: hexhall_wire::rulesets_in(&language::current()),
            bots: Bot::ALL.iter().map(Bot::to_string).collect(),
            colors: COLORS.iter().map(|&color| color.to_owned()).collect(),
        }))
    }

    async fn get_catalog(&self, request: Request<pb::GetCatalogRequest>) -> Reply<pb::GetCatalogResponse> {
        Ok(caching::shared(self.catalog(request.get_ref()).await?))
    }

    async fn create_game(&self, request: Request<pb::CreateGameRequest>) -> Reply<pb::CreateGameResponse> {
        let (caller, request) = split(request);
        let (host, creator) = access::host(&caller)?;
        let table = self.lobby.create(fields::new_game_id(creator, &request.request_id)?, host, &request).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::CreateGameResponse { game }))
    }

    async fn list_games(&self, request: Request<pb::ListGamesRequest>) -> Reply<pb::ListGamesResponse> {
        let (caller, request) = split(request);
        Ok(Response::new(self.read_list(&caller, &request).await?))
    }

    async fn get_game(&self, request: Request<pb::GetGameRequest>) -> Reply<pb::GetGameResponse> {
        let (caller, request) = split(request);
        let game = self.read_game(&caller, &request).await?;
        let has_ended = game.result.is_some();
        let reply = pb::GetGameResponse { game: Some(game) };
        Ok(if has_ended { caching::private(reply) } else { Response::new(reply) })
    }

    async fn get_invite(&self, request: Request<pb::GetInviteRequest>) -> Reply<pb::GetInviteResponse> {
        let (caller, request) = split(request);
        let game = self.read_invite(&caller, &request.invite_code).await?;
        Ok(Response::new(pb::GetInviteResponse { game }))
    }

    async fn join_game(&self, request: Request<pb::JoinGameRequest>) -> Reply<pb::JoinGameResponse> {
        let (caller, mut request) = split(request);
        let player = caller.require_player()?.id;
        request.invite_code = fields::invite_code(&request.invite_code);
        let table = self.lobby.join(player, fields::game_id(&request.id)?, request).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::JoinGameResponse { game }))
    }

    async fn leave_game(&self, request: Request<pb::LeaveGameRequest>) -> Reply<pb::LeaveGameResponse> {
        let (caller, request) = split(request);
        let player = caller.require_player()?.id;
        self.lobby.leave(player, fields::game_id(&request.id)?).await?;
        Ok(Response::new(pb::LeaveGameResponse {}))
    }

    async fn add_bot(&self, request: Request<pb::AddBotRequest>) -> Reply<pb::AddBotResponse> {
        let (caller, request) = split(request);
        let (host, _) = access::host(&caller)?;
        let table = self.games.named(&caller, &request.id).await?;
        let table = self.lobby.add_bot(host, &table, &request).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::AddBotResponse { game }))
    }

    async fn clear_seat(&self, request: Request<pb::ClearSeatRequest>) -> Reply<pb::ClearSeatResponse> {
        let (caller, request) = split(request);
        let (host, _) = access::host(&caller)?;
        let table = self.games.named(&caller, &request.id).await?;
        let table = self.lobby.clear_seat(host, &table, &request).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::ClearSeatResponse { game }))
    }

    async fn change_invite_code(
        &self,
        request: Request<pb::ChangeInviteCodeRequest>,
    ) -> Reply<pb::ChangeInviteCodeResponse> {
        let (caller, request) = split(request);
        let (host, _) = access::host(&caller)?;
        let table = self.games.named(&caller, &request.id).await?;
        let table = self.lobby.change_invite_code(host, &table, &request.request_id).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::ChangeInviteCodeResponse { game }))
    }

    async fn start_game(&self, request: Request<pb::StartGameRequest>) -> Reply<pb::StartGameResponse> {
        let (caller, request) = split(request);
        let (host, _) = access::host(&caller)?;
        let table = self.games.named(&caller, &request.id).await?;
        let table = self.lobby.start(host, &table, &request).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::StartGameResponse { game }))
    }

    async fn stop_game(&self, request: Request<pb::StopGameRequest>) -> Reply<pb::StopGameResponse> {
        let (caller, request) = split(request);
        let (host, _) = access::host(&caller)?;
        let table = self.games.named(&caller, &request.id).await?;
        let table = self.lobby.stop(host, &table).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::StopGameResponse { game }))
    }

    async fn submit_action(
        &self,
        request: Request<pb::SubmitActionRequest>,
    ) -> Reply<Encoded<pb::SubmitActionResponse>> {
        let (caller, request) = split(request);
        let player = caller.require_player()?.id;
        let game = fields::game_id(&request.id)?;
        let pb::SubmitActionRequest { seat, omit_game, explain, .. } = request;
        let table = self.games.commands.play(game, player, request).await?;
        let audience = table.audience(Some(player), seat, false)?;
        let edition = self.edition(&table, &language::current(), !omit_game).await?;
        Ok(Response::new(Encoded::new(edition.reply(&table, audience, !omit_game, explain))))
    }

    async fn preview_action(&self, request: Request<pb::PreviewActionRequest>) -> Reply<pb::PreviewActionResponse> {
        let (caller, request) = split(request);
        Ok(Response::new(self.preview(&caller, &request).await?))
    }

    async fn set_auto_pass(&self, request: Request<pb::SetAutoPassRequest>) -> Reply<pb::SetAutoPassResponse> {
        let (caller, request) = split(request);
        let command = Command::SetAutoPass(pb::SetAutoPassCommand { when: request.when });
        Ok(Response::new(pb::SetAutoPassResponse { game: self.command(&caller, &request.id, command).await? }))
    }

    async fn consider_offer(&self, request: Request<pb::ConsiderOfferRequest>) -> Reply<pb::ConsiderOfferResponse> {
        let (caller, request) = split(request);
        let command = Command::ConsiderOffer(pb::ConsiderOfferCommand { offer: request.offer });
        Ok(Response::new(pb::ConsiderOfferResponse { game: self.command(&caller, &request.id, command).await? }))
    }

    async fn reclaim_seat(&self, request: Request<pb::ReclaimSeatRequest>) -> Reply<pb::ReclaimSeatResponse> {
        let (caller, request) = split(request);
        let player = caller.require_player()?.id;
        let table = self.lobby.reclaim(player, self.games.named(&caller, &request.id).await?).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::ReclaimSeatResponse { game }))
    }

    async fn claim_win(&self, request: Request<pb::ClaimWinRequest>) -> Reply<pb::ClaimWinResponse> {
        let (caller, request) = split(request);
        let game = self.command(&caller, &request.id, Command::ClaimWin(pb::ClaimWinCommand {})).await?;
        Ok(Response::new(pb::ClaimWinResponse { game }))
    }

    async fn take_back(&self, request: Request<pb::TakeBackRequest>) -> Reply<pb::TakeBackResponse> {
        let (caller, pb::TakeBackRequest { id, version }) = split(request);
        let player = Some(caller.require_player()?.id);
        let game = self.games.named(&caller, &id).await?.id();
        let command = Command::TakeBack(pb::TakeBackCommand { version });
        let table = self.games.commands.submit(game, player, command, &format!("takeback of {version}")).await?;
        Ok(Response::new(pb::TakeBackResponse { game: self.game_for(table, &caller).await? }))
    }

    async fn pause_game(&self, request: Request<pb::PauseGameRequest>) -> Reply<pb::PauseGameResponse> {
        let (caller, request) = split(request);
        self.intervene(&caller, &request.id, Command::SetPaused(pb::SetPausedCommand { paused: true }), "").await?;
        Ok(Response::new(pb::PauseGameResponse {}))
    }

    async fn resume_game(&self, request: Request<pb::ResumeGameRequest>) -> Reply<pb::ResumeGameResponse> {
        let (caller, request) = split(request);
        self.intervene(&caller, &request.id, Command::SetPaused(pb::SetPausedCommand { paused: false }), "").await?;
        Ok(Response::new(pb::ResumeGameResponse {}))
    }

    async fn add_time(&self, request: Request<pb::AddTimeRequest>) -> Reply<pb::AddTimeResponse> {
        let (caller, pb::AddTimeRequest { id, seconds, seat, request_id }) = split(request);
        self.intervene(&caller, &id, Command::AddTime(pb::AddTimeCommand { seconds, seat }), &request_id).await?;
        Ok(Response::new(pb::AddTimeResponse {}))
    }

    async fn rematch_game(&self, request: Request<pb::RematchGameRequest>) -> Reply<pb::RematchGameResponse> {
        let (caller, request) = split(request);
        let player = caller.require_player()?.id;
        let parent = self.games.named(&caller, &request.id).await?;
        let table = self.lobby.rematch(player, &parent, request).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::RematchGameResponse { game }))
    }

    async fn fork_game(&self, request: Request<pb::ForkGameRequest>) -> Reply<pb::ForkGameResponse> {
        let (caller, request) = split(request);
        let player = caller.require_player()?.id;
        let parent = self.games.visible(&caller, fields::game_id(&request.id)?, &request.invite_code).await?;
        let fork = fields::new_game_id(player, &request.request_id)?;
        let table = self.lobby.fork(fork, player, parent, request.version).await?;
        let game = self.game_for(table, &caller).await?;
        Ok(Response::new(pb::ForkGameResponse { game }))
    }

    async fn list_updates(&self, request: Request<pb::ListUpdatesRequest>) -> Reply<pb::ListUpdatesResponse> {
        let (caller, request) = split(request);
        Ok(self.read_updates(&caller, &request).await?)
    }

    async fn stream_updates(&self, request: Request<pb::StreamUpdatesRequest>) -> Reply<Updates> {
        let (caller, request) = split(request);
        let heartbeats = Heartbeats::after(request.heartbeat_seconds, &self.database)?;
        let heartbeats = heartbeats.with_clocks(self, fields::game_id(&request.id)?, access::live_reader(&caller));
        let item =
            |beat| pb::StreamUpdatesResponse { item: Some(stream_updates_response::Item::Heartbeat(beat)) }.into();
        Ok(self.follow(caller, request).await?.map(|updates| heartbeats.fill(updates, item)))
    }

    async fn send_chat(&self, request: Request<pb::SendChatRequest>) -> Reply<pb::SendChatResponse> {
        let (caller, request) = split(request);
        let message = self.write_chat(&caller, &request).await?;
        Ok(Response::new(pb::SendChatResponse { message }))
    }

    async fn list_chat(&self, request: Request<pb::ListChatRequest>) -> Reply<pb::ListChatResponse> {
        let (caller, request) = split(request);
        Ok(Response::new(self.read_chat(&caller, &request).await?))
    }

    async fn stream_my_games(&self, request: Request<pb::StreamMyGamesRequest>) -> Reply<Notices> {
        let player = auth::player(&request)?.id;
        let heartbeats = Heartbeats::after(request.get_ref().heartbeat_seconds, &self.database)?;
        let item = |beat| pb::StreamMyGamesResponse { item: Some(stream_my_games_response::Item::Heartbeat(beat)) };
        Ok(Response::new(heartbeats.fill(self.follow_player(player).await?, item)))
    }
}
