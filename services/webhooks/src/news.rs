//! What there is to tell about a game that has moved on.

use std::time::Duration;

use hexhall_projection::Change;
use hexhall_proto::v1::{self as pb, Controller, WebhookEvent, event, table_event};
use hexhall_table::{Chair, Table};
use time::OffsetDateTime;
use uuid::Uuid;

/// A player is warned when a quarter of their time is left, but no earlier than this.
const MAX_WARNING: Duration = Duration::from_hours(1);

pub(crate) struct News<'a> {
    pub(crate) table: &'a Table,
    pub(crate) kind: WebhookEvent,
    /// Whom it concerns.
    pub(crate) players: Vec<Uuid>,
    /// When to tell it. For a warning, that is in the future.
    pub(crate) time: OffsetDateTime,
    pub(crate) deadline: Option<OffsetDateTime>,
}

impl News<'_> {
    /// Whether the game's own app is told, even if none of its players is concerned.
    pub(crate) fn is_of_the_whole_game(&self) -> bool {
        matches!(self.kind, WebhookEvent::GameStarted | WebhookEvent::GameEnded)
    }
}

pub(crate) fn of(change: &Change) -> Vec<News<'_>> {
    let table = &change.after;
    let now = table.update_time();
    let news = |kind, players, time| News { table, kind, players, time, deadline: None };
    let seated = || table.chairs().iter().filter_map(Chair::player).collect();
    let mut all = Vec::new();

    let events = change.records.iter().flat_map(|record| &record.events);
    let matched: Vec<Uuid> = events.filter_map(reserved_for).collect();
    if !matched.is_empty() {
        all.push(news(WebhookEvent::MatchFound, matched, table.create_time()));
    }
    if let Some(time) = table.start_time().filter(|_| change.started()) {
        all.push(news(WebhookEvent::GameStarted, seated(), time));
    }
    if let Some(time) = table.end_time().filter(|_| change.ended()) {
        all.push(news(WebhookEvent::GameEnded, seated(), time));
    }

    let mut removed = change.before.as_ref().map(Table::members).unwrap_or_default();
    removed.retain(|&player| table.has_removed(player));
    if !removed.is_empty() {
        all.push(news(WebhookEvent::Removed, removed, now));
    }

    let seen = change.before.as_ref().map_or(0, Table::version);
    for chair in table.chairs().iter().filter(|chair| !chair.has_left()) {
        let Some(player) = chair.player() else {
            continue;
        };
        if chair.awaited_since().is_some_and(|version| version > seen) {
            all.push(news(WebhookEvent::YourTurn, vec![player], now));
        }
        if persons_offer(table, player) > change.before.as_ref().and_then(|before| persons_offer(before, player)) {
            all.push(news(WebhookEvent::TradeOffered, vec![player], now));
        }
        if let Some(deadline) = chair.deadline()
            && let Ok(left) = Duration::try_from(deadline - now)
        {
            let time = deadline - (left / 4).min(MAX_WARNING);
            all.push(News { deadline: Some(deadline), ..news(WebhookEvent::DeadlineNear, vec![player], time) });
        }
    }
    all
}

/// The latest offer of another person to a player. A bot's lapses before a notification is read.
fn persons_offer(table: &Table, player: Uuid) -> Option<u32> {
    let is_persons = |chair: &Chair| chair.controller() == Controller::Player;
    let offers = table.offers_to(player).filter(|offer| table.chairs().get(offer.seat.index()).is_some_and(is_persons));
    offers.map(|offer| offer.id).max()
}

fn reserved_for(event: &pb::Event) -> Option<Uuid> {
    let Some(event::Kind::Table(event)) = &event.kind else {
        return None;
    };
    let Some(table_event::Kind::SeatTaken(taken)) = &event.kind else {
        return None;
    };
    let occupant = taken.occupant.as_ref().filter(|occupant| occupant.reserved)?;
    occupant.player_id.parse().ok()
}
