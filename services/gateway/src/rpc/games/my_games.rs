//! A player's own stream. It reads their games whenever the projection signals a change, and
//! reports the differences, so it needs no state outside itself. A turn or an offer does not wait
//! for that: it is told as soon as its record is stored.

use std::collections::HashMap;
use std::pin::pin;

use async_stream::try_stream;
use futures::FutureExt;
use futures::future::{pending, select_all};
use futures::stream::BoxStream;
use hexhall_projection::Membership;
use hexhall_proto::Error;
use hexhall_proto::v1::stream_my_games_response::Item;
use hexhall_proto::v1::{GameStatus, GameSummary, MyGames, StreamMyGamesResponse};
use hexhall_store::{Topic, Watch};
use hexhall_table::{Chair, Table, to_timestamp};
use time::Duration;
use tonic::Status;
use uuid::Uuid;

use crate::Services;

pub(super) type Notices = BoxStream<'static, Result<StreamMyGamesResponse, Status>>;

type Notice = fn(GameSummary) -> Item;

/// Ended games are read for this long, to catch one that began and ended between two reads.
const RECENT: Duration = Duration::minutes(3);
/// Of this many running games, the newest, a stream hears at once.
const MOST_WATCHED: usize = 200;

/// What the stream has told of one game.
#[derive(Clone, Copy, Default)]
struct Told {
    version: u32,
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
            version: membership.summary.version.unsigned_abs(),
            invited: membership.invited && status == GameStatus::Waiting,
            started: matches!(status, GameStatus::Playing | GameStatus::Finished),
            awaited_since: membership.awaited_since,
            offer: membership.offer,
            over: membership.summary.result.is_some(),
        }
    }

    /// The same with the player's turn and offer at a later version.
    fn ahead(self, table: &Table, player: Uuid) -> Self {
        let chair = table.chairs().iter().find(|chair| chair.player() == Some(player));
        Self {
            version: table.version(),
            awaited_since: chair.and_then(Chair::awaited_since).map(u32::cast_signed),
            offer: table.offers_to(player).map(|offer| offer.id.cast_signed()).max(),
            ..self
        }
    }

    /// The projection may be behind what has been told.
    fn no_older_than(self, told: Option<&Self>) -> Self {
        match told.filter(|told| told.version > self.version && !self.over) {
            Some(&Self { version, awaited_since, offer, .. }) => Self { version, awaited_since, offer, ..self },
            None => self,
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

/// The running games whose records a stream hears of.
#[derive(Default)]
struct Running {
    watches: HashMap<Uuid, Watch>,
    /// Those that may have moved before they were watched.
    unread: Vec<Uuid>,
}

impl Running {
    /// Returns the games that it did not watch before.
    fn watch(&mut self, services: &Services, games: &[(Uuid, GameSummary)]) -> Vec<Uuid> {
        let (mut before, mut new) = (std::mem::take(&mut self.watches), Vec::new());
        for &(game, _) in games.iter().filter(|(_, game)| game.status() == GameStatus::Playing).take(MOST_WATCHED) {
            let begin = || {
                new.push(game);
                services.database.signals().watch(Topic::Record, game)
            };
            self.watches.insert(game, before.remove(&game).unwrap_or_else(begin));
        }
        new
    }

    /// Safe to cancel.
    async fn moved(&mut self) -> Uuid {
        if let Some(game) = self.unread.pop() {
            return game;
        }
        if self.watches.is_empty() {
            return pending().await;
        }
        let signals = self.watches.iter_mut().map(|(&game, watch)| Box::pin(watch.signalled().map(move |()| game)));
        select_all(signals).await.0
    }
}

impl Services {
    pub(super) async fn follow_player(&self, player: Uuid) -> Result<Notices, Error> {
        let mut watch = self.database.signals().watch(Topic::Player, player);
        let (mut told, games) = self.read_mine(player, &HashMap::new()).await?;
        let mut running = Running::default();
        running.watch(self, &games);
        let snapshot = MyGames {
            games: games.into_iter().map(|(_, game)| game).filter(|game| game.result.is_none()).collect(),
            server_time: Some(to_timestamp(self.database.now().truncate_to_millisecond())),
        };
        let services = self.clone();
        Ok(Box::pin(try_stream! {
            let mut renewing_tickets = pin!(services.ladder.keep_alive(player));
            yield StreamMyGamesResponse { item: Some(Item::Snapshot(snapshot)) };
            loop {
                let moved = tokio::select! {
                    biased;
                    never = &mut renewing_tickets => match never {},
                    () = watch.changed() => None,
                    game = running.moved() => Some(game),
                };
                if let Some(game) = moved {
                    for item in Box::pin(services.news_of_move(player, game, &mut told)).await? {
                        yield StreamMyGamesResponse { item: Some(item) };
                    }
                    continue;
                }
                let (now, games) = services.read_mine(player, &told).await?;
                running.unread = running.watch(&services, &games);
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

    async fn news_of_move(&self, player: Uuid, game: Uuid, told: &mut HashMap<Uuid, Told>) -> Result<Vec<Item>, Error> {
        let Some(told) = told.get_mut(&game) else { return Ok(Vec::new()) };
        // Whatever fails here, the projection tells a moment later.
        let table = self.games.tables().after_signal(game, told.version).await.ok();
        let Some(table) = table.filter(|table| table.version() > told.version && !table.is_over()) else {
            return Ok(Vec::new());
        };
        let before = std::mem::replace(told, told.ahead(&table, player));
        let news: Vec<Notice> = told.news_since(before).collect();
        let mut games: Vec<GameSummary> = news.iter().map(|_| table.summary()).collect();
        if !games.is_empty() {
            self.present_summaries(&mut games).await?;
        }
        Ok(news.into_iter().zip(games).map(|(item, game)| item(game)).collect())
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
        let now = memberships.iter().map(|of| (of.game, Told::of(of).no_older_than(told.get(&of.game)))).collect();
        let (ids, mut games): (Vec<Uuid>, Vec<GameSummary>) =
            memberships.into_iter().map(|membership| (membership.game, membership.summary)).unzip();
        self.present_summaries(&mut games).await?;
        Ok((now, ids.into_iter().zip(games).collect()))
    }
}
