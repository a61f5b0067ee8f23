//! Exports of one game, and of many.

use std::sync::Arc;

use futures::Stream;
use hexhall_identity::{Caller, Scope, parse_optional_id};
use hexhall_projection::GameList;
use hexhall_proto::v1::{Export, ExportGamesRequest};
use hexhall_proto::{Error, ErrorKind};
use hexhall_table::{Chair, Table, from_timestamp};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Services;

/// How many games' ids are read at once.
const PAGE: u16 = 100;

/// A place in the order in which games ended.
type Cursor = (OffsetDateTime, Uuid);

pub(super) async fn one(services: &Services, table: Arc<Table>) -> Result<Export, Error> {
    let players = services.identity.players(&table.members()).await?;
    let name = |chair: &Chair| Some(players.get(&chair.player()?)?.display_name.clone());
    let names: Vec<String> = table.chairs().iter().map(|chair| name(chair).unwrap_or_default()).collect();
    let signer = services.audit.signer().await?.clone();
    let export = services.audit.workers.go_through(&services.database, table, move |table, log| {
        hexhall_audit::export(table, log.into_iter().map(|entry| (entry.body, entry.link)), names, &signer)
    });
    export.await
}

/// Checks the request, then makes each export only when the reader is ready for it.
pub(super) async fn many(
    services: Services,
    caller: Caller,
    request: &ExportGamesRequest,
) -> Result<impl Stream<Item = Result<Export, Error>> + use<>, Error> {
    let list = whose(&services, &caller, request).await?;
    let mut cursor = start(&services, &caller, request).await?;
    let mut wanted = match u64::try_from(request.max_games) {
        Ok(0) => u64::MAX,
        Ok(max) => max,
        Err(_) => return Err(invalid("maxGames", "may not be negative")),
    };
    Ok(async_stream::try_stream! {
        while wanted > 0 {
            let page = services.games.lists().ended(list, cursor, PAGE).await?;
            let Some(&last) = page.last() else { break };
            cursor = last;
            for (_, game) in page {
                let table = match services.games.visible(&caller, game, "").await {
                    Err(hidden) if hidden.kind() == ErrorKind::NotFound => continue,
                    found => found?,
                };
                yield one(&services, table).await?;
                // tonic asks for items until one is not ready. An export begun then would hold its
                // worker for as long as the reader stalls.
                tokio::task::yield_now().await;
                wanted -= 1;
                if wanted == 0 {
                    break;
                }
            }
        }
    })
}

async fn whose(services: &Services, caller: &Caller, request: &ExportGamesRequest) -> Result<GameList, Error> {
    let player = match (parse_optional_id("playerId", &request.player_id)?, caller) {
        (Some(_), _) if request.all_public => return Err(invalid("allPublic", "does not go with playerId")),
        (Some(player), _) => player,
        (None, _) if request.all_public => return Ok(GameList::Ended),
        (None, Caller::App(_)) => return Ok(GameList::OfApp(caller.require_app(Scope::Games)?)),
        (None, Caller::Operator(_)) => return Err(invalid("playerId", "is required, since the operator has no games")),
        (None, _) => return Ok(GameList::OfPlayer(caller.require_player()?.id)),
    };
    if services.identity.players(&[player]).await?.is_empty() {
        return Err(Error::not_found("PLAYER_NOT_FOUND", format!("There is no player {player}.")));
    }
    Ok(GameList::OfPlayer(player))
}

async fn start(services: &Services, caller: &Caller, request: &ExportGamesRequest) -> Result<Cursor, Error> {
    let since = request.since_time.as_ref().map(from_timestamp);
    let since =
        since.unwrap_or(Some(OffsetDateTime::UNIX_EPOCH)).ok_or_else(|| invalid("sinceTime", "is no valid time"))?;
    let since = (since.max(OffsetDateTime::UNIX_EPOCH), Uuid::nil());
    let Some(game) = parse_optional_id("afterGameId", &request.after_game_id)? else {
        return Ok(since);
    };
    let ended = services.games.visible(caller, game, "").await?.end_time();
    Ok(since.max((ended.ok_or_else(|| invalid("afterGameId", "must be a game that has ended"))?, game)))
}

fn invalid(field: &str, problem: &str) -> Error {
    Error::invalid("INVALID_FIELD", format!("{field} {problem}.")).with_metadata("field", field)
}
