//! Keeps a spectator behind a game's delay.

use std::sync::Arc;
use std::time::Duration;

use hexhall_command::{Feed, News, Tables};
use hexhall_identity::Caller;
use hexhall_proto::Error;
use hexhall_store::Database;
use hexhall_table::{Audience, Table};
use time::OffsetDateTime;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::Games;
use super::access::{live_reader, opens_late};
use crate::Services;

/// How soon a waiting stream notices that its game has ended, which lifts the delay.
const LOOK_EVERY: Duration = Duration::from_secs(1);

impl Games {
    /// The latest version up to `head` that is old enough for the caller.
    pub(super) async fn behind_delay(&self, head: Arc<Table>, caller: &Caller) -> Result<Arc<Table>, Error> {
        let now = self.tables().now();
        let is_released = |table: &Table| table.release_time(false) <= now.max(table.update_time());
        if head.delay_for(live_reader(caller)).is_none() || is_released(&head) {
            return Ok(head);
        }
        // Back in doubling steps, and then forward one at a time.
        let mut back = 16_u32;
        let (mut history, mut released) = loop {
            let version = head.version().saturating_sub(back).max(1);
            let mut history = self.tables().history_at(head.id(), version).await?;
            match history.seek(version).await? {
                Some(table) if is_released(&table) => break (history, table),
                Some(_) if version > 1 => back = back.saturating_mul(2),
                _ => return Err(Tables::not_found(head.id())),
            }
        };
        while let Some((table, _)) = history.next().await?.filter(|(table, _)| is_released(table)) {
            released = table;
        }
        Ok(released)
    }
}

impl Services {
    /// The start is shown at once, and the hands dealt in it only once the delay has passed.
    pub(super) fn unless_too_soon(&self, audience: Audience, table: &Table, caller: &Caller) -> Audience {
        let is_early = opens_late(table, caller, audience == Audience::OpenHands)
            && table.release_time(true) > self.database.now();
        if is_early { Audience::Spectator } else { audience }
    }
}

/// A feed that holds each version back until its reader may see it. Without a delay it adds nothing.
pub(super) struct LateFeed {
    feed: Feed,
    tables: Tables,
    clock: Database,
    reader: Option<Uuid>,
    with_hands: bool,
    held: Option<Arc<Table>>,
    chat_due: Option<OffsetDateTime>,
}

impl LateFeed {
    pub(super) fn new(feed: Feed, services: &Services, caller: &Caller, audience: Audience) -> Self {
        let with_hands = audience == Audience::OpenHands;
        // Whoever watches with open hands stays behind, even if they take a seat meanwhile.
        let reader = live_reader(caller).filter(|_| !with_hands);
        let (tables, clock) = (services.games.tables().clone(), services.database.clone());
        Self { feed, tables, clock, reader, with_hands, held: None, chat_due: None }
    }

    /// Yields [`News::Chat`] again at this time, for a line that was held back.
    pub(super) fn recall_chat_at(&mut self, time: Option<OffsetDateTime>) {
        self.chat_due = time;
    }

    pub(super) async fn next(&mut self) -> Result<Option<News>, Error> {
        loop {
            let now = self.clock.now();
            let until = |time: OffsetDateTime| Duration::try_from(time - now).unwrap_or_default();
            let is_due = |table: &mut Arc<Table>| {
                self.tables.cached(table.id()).is_some_and(|head| head.is_over())
                    || table.release_time(self.with_hands) <= now
            };
            if let Some(table) = self.held.take_if(is_due) {
                return Ok(Some(News::Version(table)));
            }
            if self.chat_due.take_if(|due| *due <= now).is_some() {
                return Ok(Some(News::Chat));
            }
            let to_chat = self.chat_due.map_or(LOOK_EVERY, until).min(LOOK_EVERY);
            let news = match (&self.held, self.chat_due) {
                (Some(table), _) => {
                    sleep(until(table.release_time(self.with_hands)).min(to_chat)).await;
                    continue;
                }
                (None, Some(_)) => match timeout(to_chat, self.feed.next()).await {
                    Ok(news) => news?,
                    Err(_) => continue,
                },
                (None, None) => self.feed.next().await?,
            };
            match news {
                Some(News::Version(table)) if table.delay_for(self.reader).is_some() => self.held = Some(table),
                None if self.chat_due.take().is_some() => return Ok(Some(News::Chat)),
                news => return Ok(news),
            }
        }
    }
}
