//! Reading games, their updates and their lists.

use hexhall_identity::{Caller, Scope};
use hexhall_projection::{GameList, ListPage, stored_view};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, GameFilter, GameStatus, TokenScope};
use hexhall_table::{Table, delay};
use tonic::Response;

use super::access::{self, player_id};
use super::fields::{self, invalid};
use super::present::explained;
use crate::rpc::caching;
use crate::{Services, language};

/// A page stays well under the 4 MiB that gRPC clients accept by default.
const MAX_PAGE_BYTES: usize = 2 << 20;

pub(super) fn no_such_version(table: &Table, version: impl std::fmt::Display) -> Error {
    let message = format!("The game has versions 1 to {}, and no version {version}.", table.version());
    Error::invalid("NO_SUCH_VERSION", message).with_metadata("version", table.version())
}

impl Services {
    pub(super) async fn read_game(&self, caller: &Caller, request: &pb::GetGameRequest) -> Result<pb::Game, Error> {
        let (game, tables) = (fields::game_id(&request.id)?, self.games.tables());
        let is_plain = request.version.is_none() && request.seat.is_none() && !request.open_hands && !request.explain;
        let language = language::current();
        // The stored view is in English.
        if is_plain
            && language.is_default()
            && !access::lacks(caller, TokenScope::Play)
            && tables.cached(game).is_none()
            && let Some(stored) = stored_view(&self.database, game, player_id(caller)).await?
            && stored
                .terms
                .as_ref()
                .is_some_and(|terms| delay::of(terms).is_none() && !access::is_own_app(terms, caller))
        {
            return self.game_now(stored).await;
        }

        let latest = self.games.visible(caller, game, &request.invite_code).await?;
        let audience = access::audience(&latest, caller, request.seat, request.open_hands)?;
        let audience = self.unless_too_soon(audience, &latest, caller);
        let (table, mut view) = match request.version {
            None => (latest.clone(), self.latest_view(&latest, caller, audience).await?),
            Some(asked) => {
                let version = u32::try_from(asked).ok().filter(|version| (1..=latest.version()).contains(version));
                let version = version.ok_or_else(|| no_such_version(&latest, asked))?;
                let past = tables.history_at(game, version).await?.seek(version).await?;
                let past = past.ok_or_else(|| no_such_version(&latest, asked))?;
                (past.clone(), self.game_then(&past, audience, &language).await?)
            }
        };
        if request.explain {
            explained(&table, &mut view.you, &language);
        }
        Ok(view)
    }

    pub(super) async fn read_invite(&self, caller: &Caller, code: &str) -> Result<Option<pb::Game>, Error> {
        let unknown =
            || Error::not_found("INVITE_NOT_FOUND", "No game has this invite code. The host may have changed it.");
        let game = self.games.lists.invited_to(&fields::invite_code(code)).await?.ok_or_else(unknown)?;
        self.game_for(self.games.visible(caller, game, code).await?, caller).await
    }

    pub(super) async fn read_updates(
        &self,
        caller: &Caller,
        request: &pb::ListUpdatesRequest,
    ) -> Result<Response<pb::ListUpdatesResponse>, Error> {
        let most = if request.with_game { 100 } else { 1000 };
        let size = fields::page_size(request.page_size, most, most)?;
        let after = fields::cursor("after", request.after, &request.page_token)?;
        let latest = self.games.visible(caller, fields::game_id(&request.id)?, &request.invite_code).await?;
        let audience = access::audience(&latest, caller, request.seat, request.open_hands)?;
        let audience = self.unless_too_soon(audience, &latest, caller);

        let mut history = self.games.tables().history_at(latest.id(), after).await?;
        let (mut updates, mut bytes) = (Vec::new(), 0);
        while history.version() < latest.version()
            && updates.len() < size.into()
            && bytes < MAX_PAGE_BYTES
            && let Some((table, _)) = history.next().await?
        {
            let update =
                self.update(&table, audience, request.with_game, request.explain, &language::current()).await?;
            bytes += prost::Message::encoded_len(&update);
            updates.push(update);
        }
        let more = history.version() < latest.version();
        let next_page_token = if more { history.version().to_string() } else { String::new() };
        let page = pb::ListUpdatesResponse { updates, next_page_token };
        Ok(if latest.is_over() { caching::private(page) } else { Response::new(page) })
    }

    pub(super) async fn read_list(
        &self,
        caller: &Caller,
        request: &pb::ListGamesRequest,
    ) -> Result<pb::ListGamesResponse, Error> {
        let unknown = |field: &str, value| invalid(field, format!("{value} is no value of {field}."));
        let list = match GameFilter::try_from(request.filter).map_err(|_| unknown("filter", request.filter))? {
            GameFilter::Unspecified | GameFilter::Mine => match caller {
                Caller::App(_) => GameList::OfApp(caller.require_app(Scope::Games)?),
                _ => GameList::OfPlayer(caller.require_player()?.id),
            },
            GameFilter::MyTurn => GameList::Awaiting(caller.require_player()?.id),
            GameFilter::Open => GameList::Open(caller.app_id()),
            GameFilter::Live => GameList::Live(caller.app_id()),
            GameFilter::Ended => GameList::Ended,
        };
        let mut page = ListPage::default();
        page.size = fields::page_size(request.page_size, 50, 200)?;
        page.token = &request.page_token;
        page.status = GameStatus::try_from(request.status).map_err(|_| unknown("status", request.status))?;
        page.ruleset = fields::optional_ruleset(&request.ruleset)?;
        let (mut games, next_page_token) = self.games.lists.page(list, page).await?;
        games.iter_mut().for_each(|game| delay::veil(game, access::live_reader(caller)));
        // To be in this list at all would tell whose turn it is.
        games.retain(|game| !(game.delayed() && matches!(list, GameList::Awaiting(_))));
        self.present_summaries(&mut games).await?;
        Ok(pb::ListGamesResponse { games, next_page_token })
    }
}
