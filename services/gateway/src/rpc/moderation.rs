//! Reports, bans, and acts on games and maps.

use hexhall_command::Tables;
use hexhall_identity::{Moderator, Page, ReportFilter, parse_id, parse_optional_id};
use hexhall_proto::{
    Error,
    v1::{self as pb, ActKind, moderation_service_server::ModerationService},
};
use tonic::{Request, Response};
use uuid::Uuid;

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl ModerationService for Services {
    async fn list_reports(&self, request: Request<pb::ListReportsRequest>) -> Reply<pb::ListReportsResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.get_ref();
        let page = Page::new(message.page_size, &message.page_token)?;
        let mut filter = ReportFilter::default();
        filter.player = parse_optional_id("playerId", &message.player_id)?;
        filter.include_closed = message.include_closed;
        let (reports, next_page_token) = self.identity.reports(&moderator, filter, page).await?;
        Ok(Response::new(pb::ListReportsResponse { reports, next_page_token }))
    }

    async fn get_report(&self, request: Request<pb::GetReportRequest>) -> Reply<pb::GetReportResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let id = parse_id("id", &request.get_ref().id)?;
        let report = self.identity.report(&moderator, id).await?;
        let mut chat = match parse_optional_id("gameId", &report.game_id)? {
            Some(game) => self.chat_page(game, None, 0, u16::MAX, None).await?.messages,
            None => Vec::new(),
        };
        chat.extend(self.identity.kept_lines(&report).await?);
        chat.sort_by_key(|line| line.number);
        chat.dedup_by_key(|line| line.number);
        Ok(Response::new(pb::GetReportResponse { report: Some(report), chat }))
    }

    async fn close_report(&self, request: Request<pb::CloseReportRequest>) -> Reply<pb::CloseReportResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.get_ref();
        let id = parse_id("id", &message.id)?;
        let act = self.identity.answer_report(&moderator, id, &message.reason, &message.reply).await?;
        Ok(Response::new(pb::CloseReportResponse { act: Some(act) }))
    }

    async fn ban_player(&self, request: Request<pb::BanPlayerRequest>) -> Reply<pb::BanPlayerResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.into_inner();
        let id = parse_id("id", &message.id)?;
        let act = self
            .to_the_end(move |this| async move {
                let act = this.identity.ban(&moderator, id, &message.reason, message.duration).await?;
                this.review(id).await.map(|()| Some(act))
            })
            .await?;
        Ok(Response::new(pb::BanPlayerResponse { act }))
    }

    async fn unban_player(&self, request: Request<pb::UnbanPlayerRequest>) -> Reply<pb::UnbanPlayerResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.into_inner();
        let id = parse_id("id", &message.id)?;
        let act = self
            .to_the_end(move |this| async move {
                let act = this.identity.unban(&moderator, id, &message.reason).await?;
                this.review(id).await.map(|()| Some(act))
            })
            .await?;
        Ok(Response::new(pb::UnbanPlayerResponse { act }))
    }

    async fn warn_player(&self, request: Request<pb::WarnPlayerRequest>) -> Reply<pb::WarnPlayerResponse> {
        let (moderator, message) = (auth::caller(&request).require_moderator()?, request.get_ref());
        let act = Some(self.identity.warn(&moderator, parse_id("id", &message.id)?, &message.reason).await?);
        Ok(Response::new(pb::WarnPlayerResponse { act }))
    }

    async fn restrict_player(&self, request: Request<pb::RestrictPlayerRequest>) -> Reply<pb::RestrictPlayerResponse> {
        let (moderator, message) = (auth::caller(&request).require_moderator()?, request.into_inner());
        let id = parse_id("id", &message.id)?;
        let act = self
            .to_the_end(move |this| async move {
                let act = this.identity.restrict(&moderator, id, &message).await?;
                if message.restriction() == pb::Restriction::Ranked {
                    for player in this.identity.with_successor(id).await? {
                        this.ladder.cancel_searches(player).await?;
                    }
                }
                Ok(Some(act))
            })
            .await?;
        Ok(Response::new(pb::RestrictPlayerResponse { act }))
    }

    async fn unrestrict_player(
        &self,
        request: Request<pb::UnrestrictPlayerRequest>,
    ) -> Reply<pb::UnrestrictPlayerResponse> {
        let (moderator, message) = (auth::caller(&request).require_moderator()?, request.get_ref());
        let act = Some(self.identity.unrestrict(&moderator, parse_id("id", &message.id)?, message).await?);
        Ok(Response::new(pb::UnrestrictPlayerResponse { act }))
    }

    async fn get_player_record(
        &self,
        request: Request<pb::GetPlayerRecordRequest>,
    ) -> Reply<pb::GetPlayerRecordResponse> {
        let (moderator, message) = (auth::caller(&request).require_moderator()?, request.get_ref());
        Ok(Response::new(self.identity.record(&moderator, parse_id("id", &message.id)?).await?))
    }

    async fn find_players(&self, request: Request<pb::FindPlayersRequest>) -> Reply<pb::FindPlayersResponse> {
        let (moderator, message) = (auth::caller(&request).require_moderator()?, request.get_ref());
        Ok(Response::new(pb::FindPlayersResponse {
            players: self.identity.find_users(&moderator, &message.query).await?,
        }))
    }

    async fn abort_game(&self, request: Request<pb::AbortGameRequest>) -> Reply<pb::AbortGameResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.into_inner();
        let id = parse_id("id", &message.id)?;
        let games = self.games.clone();
        let deed = async move { games.abort(id).await };
        let act = self.act_on_game(moderator, ActKind::AbortGame, id, message.reason, deed).await?;
        Ok(Response::new(pb::AbortGameResponse { act: Some(act) }))
    }

    async fn void_game(&self, request: Request<pb::VoidGameRequest>) -> Reply<pb::VoidGameResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.into_inner();
        let id = parse_id("id", &message.id)?;
        let games = self.games.clone();
        let deed = async move { games.void(id).await };
        let act = self.act_on_game(moderator, ActKind::VoidGame, id, message.reason, deed).await?;
        Ok(Response::new(pb::VoidGameResponse { act: Some(act) }))
    }

    async fn unlist_map(&self, request: Request<pb::UnlistMapRequest>) -> Reply<pb::UnlistMapResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.into_inner();
        let id = parse_id("id", &message.id)?;
        self.identity.check_moderates(&moderator, &[self.lobby.maps().author(id).await?]).await?;
        let act = self
            .to_the_end(move |this| async move {
                this.identity.act(&moderator, ActKind::UnlistMap, id, &message.reason, this.lobby.maps().bar(id)).await
            })
            .await?;
        Ok(Response::new(pb::UnlistMapResponse { act: Some(act) }))
    }

    async fn get_pair_statistics(
        &self,
        request: Request<pb::GetPairStatisticsRequest>,
    ) -> Reply<pb::GetPairStatisticsResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let first = parse_id("id", &request.get_ref().id)?;
        let second = parse_id("otherId", &request.get_ref().other_id)?;
        if first == second {
            let message = "Name two different players.";
            return Err(Error::invalid("NOT_ANOTHER_PLAYER", message).into());
        }
        self.identity.check_moderates(&moderator, &[first, second]).await?;
        let statistics = Some(self.ladder.pair_statistics(first, second).await?);
        Ok(Response::new(pb::GetPairStatisticsResponse { statistics }))
    }

    async fn get_accuracy(&self, request: Request<pb::GetAccuracyRequest>) -> Reply<pb::GetAccuracyResponse> {
        let (moderator, player) = (auth::caller(&request).require_moderator()?, parse_id("id", &request.get_ref().id)?);
        self.identity.check_moderates(&moderator, &[player]).await?;
        Ok(Response::new(pb::GetAccuracyResponse { games: self.analyses.accuracies(player).await? }))
    }

    async fn list_acts(&self, request: Request<pb::ListActsRequest>) -> Reply<pb::ListActsResponse> {
        let moderator = auth::caller(&request).require_moderator()?;
        let message = request.get_ref();
        let page = Page::new(message.page_size, &message.page_token)?;
        let subject = parse_optional_id("subjectId", &message.subject_id)?;
        let (acts, next_page_token) = self.identity.acts(&moderator, subject, page).await?;
        Ok(Response::new(pb::ListActsResponse { acts, next_page_token }))
    }
}

impl Services {
    /// Makes the ladder follow a ban or its end.
    async fn review(&self, player: Uuid) -> Result<(), Error> {
        for player in self.identity.with_successor(player).await? {
            self.ladder.review(player).await?;
        }
        Ok(())
    }

    /// Does `deed` to a game, if the moderator may, and records it.
    async fn act_on_game(
        &self,
        moderator: Moderator,
        kind: ActKind,
        game: Uuid,
        reason: String,
        deed: impl Future<Output = Result<(), Error>> + Send + 'static,
    ) -> Result<pb::Act, Error> {
        self.check_moderates_game(&moderator, game).await?;
        self.to_the_end(move |this| async move { this.identity.act(&moderator, kind, game, &reason, deed).await }).await
    }

    /// An app moderates a game of its own, or a shared one, only if all the players are its own.
    async fn check_moderates_game(&self, moderator: &Moderator, game: Uuid) -> Result<(), Error> {
        let table = self.games.tables().latest(game).await?;
        if moderator.app.is_none() {
            return Ok(());
        }
        let members = table.members();
        let is_own = table.app() == moderator.app;
        if !is_own && table.terms().private {
            return Err(Tables::not_found(game));
        }
        if !is_own && (table.app().is_some() || members.is_empty()) {
            return Err(Error::denied("OTHER_APP", "This is no game of this app's."));
        }
        self.identity.check_moderates(moderator, &members).await
    }
}
