//! A player's own stream. It reads their games whenever the projection signals a change, and
//! reports the differences, so it needs no state outside itself.

use std::collections::HashMap;
use std::pin::pin;

use async_stream::try_stream;
use futures::stream::BoxStream;
use hexhall_projection::Membership;
use hexhall_proto::Error;
use hexhall_proto::v1::stream_my_games_response::Item;
use hexhall_proto::v1::{GameStatus, GameSummary, MyGames, StreamMyGamesResponse};
use hexhall_store::Topic;
use hexhall_table::to_timestamp;
use time::Duration;
use tonic::Status;
use uuid::Uuid;

use crate::Services;

pub(super) type Notices = BoxStream<'static, Result<StreamMyGamesResponse, Status>>;

type Notice = fn(GameSummary) -> Item;

/// Ended games are read for this long, to catch one that began and ended between two reads.
const RECENT: Duration = Duration::minutes(3);

/// What the stream has told of one game.
#[derive(Clone, Copy, Default)]
struct Told {
    invited: bool,
    started: bool,
    awaited_since: Option<i32>,
    offer: Option<i32>,
    over: bool,
}

impl Told {
    fn of(membership: &Membership) -> Self {
        let status = membership.summary.status();
        Self {
            invited: membership.invited && status == GameStatus::Waiting,
            started: matches!(status, GameStatus::Playing | GameStatus::Finished),
            awaited_since: membership.awaited_since,
            offer: membership.offer,
            over: membership.summary.result.is_some(),
        }
    }

    fn news_since(self, before: Self) -> impl Iterator<Item = Notice> {
        let news: [(bool, Notice); 5] = [
            (self.invited && !before.invited, Item::MatchFound),
            (self.started && !before.started, Item::GameStarted),
            (self.awaited_since.is_some() && self.awaited_since != before.awaited_since, Item::YourTurn),
            (self.offer > before.offer, Item::TradeOffered),
            (self.over && !before.over, Item::GameOver),
        ];
        news.into_iter().filter_map(|(is_news, item)| is_news.then_some(item))
    }
}

impl Services {
    pub(super) async fn follow_player(&self, player: Uuid) -> Result<Notices, Error> {
        let mut watch = self.database.signals().watch(Topic::Player, player);
        let (mut told, games) = self.read_mine(player, &HashMap::new()).await?;
        let snapshot = MyGames {
            games: games.into_iter().map(|(_, game)| game).filter(|game| game.result.is_none()).collect(),
            server_time: Some(to_timestamp(self.database.now().truncate_to_millisecond())),
        };
        let services = self.clone();
        Ok(Box::pin(try_stream! {
            let mut renewing_tickets = pin!(services.ladder.keep_alive(player));
            yield StreamMyGamesResponse { item: Some(Item::Snapshot(snapshot)) };
            loop {
                tokio::select! {
                    biased;
                    never = &mut renewing_tickets => match never {},
                    () = watch.changed() => {}
                }
                let (now, games) = services.read_mine(player, &told).await?;
                for (id, game) in games.into_iter().rev() {
                    let state = |told: &HashMap<Uuid, Told>| told.get(&id).copied().unwrap_or_default();
                    for item in state(&now).news_since(state(&told)) {
                        yield StreamMyGamesResponse { item: Some(item(game.clone())) };
                    }
                }
                for (&id, _) in told.iter().filter(|(id, told)| !told.over && !now.contains_key(id)) {
                    if let Some(game) = services.if_removed(player, id).await? {
                        yield StreamMyGamesResponse { item: Some(Item::Removed(game)) };
                    }
                }
                told = now;
            }
        }))
    }

    /// The summary of a game that is a player's no more, unless they left it themselves.
    async fn if_removed(&self, player: Uuid, game: Uuid) -> Result<Option<GameSummary>, Error> {
        let table = self.games.tables().latest(game).await?;
        let mut games = Vec::from_iter(table.has_removed(player).then(|| table.summary()));
        self.present_summaries(&mut games).await?;
        Ok(games.pop())
    }

    async fn read_mine(
        &self,
        player: Uuid,
        told: &HashMap<Uuid, Told>,
    ) -> Result<(HashMap<Uuid, Told>, Vec<(Uuid, GameSummary)>), Error> {
        let live: Vec<Uuid> = told.iter().filter(|(_, told)| !told.over).map(|(&game, _)| game).collect();
        let memberships = self.games.lists.memberships(player, self.database.now() - RECENT, &live).await?;
        let now = memberships.iter().map(|membership| (membership.game, Told::of(membership))).collect();
        let (ids, mut games): (Vec<Uuid>, Vec<GameSummary>) =
            memberships.into_iter().map(|membership| (membership.game, membership.summary)).unzip();
        self.present_summaries(&mut games).await?;
        Ok((now, ids.into_iter().zip(games).collect()))
    }
}
