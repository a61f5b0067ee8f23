//! From what happened in games to what each webhook is owed.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime},
};

use hexhall_proto::v1::{self as pb, WebhookEvent};
use prost::Message;
use prost_types::Timestamp;
use sqlx::{FromRow, PgConnection, QueryBuilder};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Result;

/// A player is warned when a quarter of their time is left, but no earlier than this.
const MAX_WARNING: Duration = Duration::from_hours(1);
const ROWS_PER_STATEMENT: usize = 1000;

/// A game that has moved on.
#[derive(Clone, Debug)]
pub struct Change {
    /// The game now, as a spectator sees it. Its players need only their ids.
    pub game: pb::GameSummary,
    /// What happened since the last change. Deadlines need no notice: they are read from `game`.
    pub notices: Vec<Notice>,
}

/// Something that happened in a game.
#[derive(Clone, Debug)]
pub struct Notice {
    /// What.
    pub kind: WebhookEvent,
    /// Whom it concerns.
    pub players: Vec<Uuid>,
}

#[derive(FromRow)]
struct Webhook {
    id: Uuid,
    app_id: Uuid,
    events: Vec<i32>,
}

/// A notice with its time. A warning's time is in the future.
struct News<'a> {
    game: &'a pb::GameSummary,
    notice: Notice,
    time: OffsetDateTime,
    deadline: Option<OffsetDateTime>,
}

/// Queues the deliveries that `changes` call for, in the caller's transaction.
///
/// An app hears of its own games, and of its own players in any game.
pub async fn enqueue(db: &mut PgConnection, changes: &[Change]) -> Result<()> {
    let is_sandbox = |change: &Change| {
        change
            .game
            .terms
            .as_ref()
            .is_some_and(|terms| terms.sandbox)
    };
    let changes: Vec<&Change> = changes
        .iter()
        .filter(|change| !is_sandbox(change))
        .collect();
    let games = || changes.iter().map(|change| &change.game);
    let seats = games().flat_map(|game| &game.seats);
    let seated: Vec<Uuid> = seats.filter_map(player_id).collect();

    let members = hexhall_identity::members(&mut *db, &seated).await?;
    let app_of: HashMap<Uuid, Uuid> = members
        .iter()
        .map(|member| (member.id, member.app_id))
        .collect();
    let apps: Vec<Uuid> = app_of
        .values()
        .copied()
        .chain(games().filter_map(app_id))
        .collect();
    if apps.is_empty() {
        return Ok(());
    }
    // The lock keeps a webhook from being deleted before the rows that refer to it are in.
    let query = "SELECT id, app_id, events FROM webhooks WHERE app_id = ANY($1) FOR KEY SHARE";
    let webhooks: Vec<Webhook> = sqlx::query_as(query).bind(apps).fetch_all(&mut *db).await?;
    if webhooks.is_empty() {
        return Ok(());
    }

    let news: Vec<News> = changes.iter().flat_map(|change| news(change)).collect();
    withdraw_warnings(db, games().filter_map(game_id).collect(), &news).await?;
    let mut owed = Vec::new();
    for (news, webhook) in news
        .iter()
        .flat_map(|news| webhooks.iter().map(move |hook| (news, hook)))
    {
        let wanted = webhook.events.is_empty() || webhook.events.contains(&news.notice.kind.into());
        let mut players = news.notice.players.clone();
        players.retain(|player| app_of.get(player) == Some(&webhook.app_id));
        let whole_game = matches!(
            news.notice.kind,
            WebhookEvent::GameStarted | WebhookEvent::GameEnded
        );
        if wanted
            && (!players.is_empty() || whole_game && app_id(news.game) == Some(webhook.app_id))
        {
            owed.push((news, webhook.id, players));
        }
    }
    for rows in owed.chunks(ROWS_PER_STATEMENT) {
        insert(db, rows).await?;
    }
    Ok(())
}

fn news(change: &Change) -> impl Iterator<Item = News<'_>> {
    let game = &change.game;
    let now = game
        .update_time
        .and_then(to_time)
        .unwrap_or_else(OffsetDateTime::now_utc);
    let notices = change.notices.iter().map(move |notice| News {
        game,
        notice: notice.clone(),
        time: now,
        deadline: None,
    });
    let warnings = game.deadlines.iter().filter_map(move |deadline| {
        let seat = game.seats.iter().find(|seat| seat.seat == deadline.seat)?;
        let deadline = to_time(deadline.time?)?;
        let left = Duration::try_from(deadline - now).ok()?;
        Some(News {
            game,
            notice: Notice {
                kind: WebhookEvent::DeadlineNear,
                players: vec![player_id(seat)?],
            },
            time: deadline - (left / 4).min(MAX_WARNING),
            deadline: Some(deadline),
        })
    });
    notices.chain(warnings)
}

/// Removes the unsent warnings of deadlines that these games no longer have.
async fn withdraw_warnings(
    db: &mut PgConnection,
    games: Vec<Uuid>,
    news: &[News<'_>],
) -> Result<()> {
    let standing = news.iter().filter_map(|news| {
        Some((
            game_id(news.game)?,
            *news.notice.players.first()?,
            news.deadline?,
        ))
    });
    let (game_ids, players, deadlines): (Vec<_>, Vec<_>, Vec<_>) = standing.collect();
    sqlx::query(
        "DELETE FROM webhook_deliveries
         WHERE game_id = ANY($1) AND deadline IS NOT NULL AND attempts = 0
           AND (game_id, players[1], deadline) NOT IN
               (SELECT * FROM unnest($2::uuid[], $3::uuid[], $4::timestamptz[]))",
    )
    .bind(games)
    .bind(game_ids)
    .bind(players)
    .bind(deadlines)
    .execute(db)
    .await?;
    Ok(())
}

async fn insert(db: &mut PgConnection, rows: &[(&News<'_>, Uuid, Vec<Uuid>)]) -> Result<()> {
    let mut query = QueryBuilder::new(
        "INSERT INTO webhook_deliveries
         (id, webhook_id, event, event_time, next_attempt_time, game_id, game, players, deadline) ",
    );
    query.push_values(rows, |mut row, (news, webhook, players)| {
        row.push_bind(Uuid::now_v7())
            .push_bind(webhook)
            .push_bind(i32::from(news.notice.kind))
            .push_bind(news.time)
            .push_bind(news.time)
            .push_bind(game_id(news.game))
            .push_bind(news.game.encode_to_vec())
            .push_bind(players)
            .push_bind(news.deadline);
    });
    query
        .push(" ON CONFLICT DO NOTHING")
        .build()
        .persistent(false)
        .execute(db)
        .await?;
    Ok(())
}

pub(crate) fn player_id(seat: &pb::Seat) -> Option<Uuid> {
    seat.player.as_ref()?.id.parse().ok()
}

fn game_id(game: &pb::GameSummary) -> Option<Uuid> {
    game.id.parse().ok()
}

fn app_id(game: &pb::GameSummary) -> Option<Uuid> {
    game.terms.as_ref()?.app_id.parse().ok()
}

fn to_time(timestamp: Timestamp) -> Option<OffsetDateTime> {
    SystemTime::try_from(timestamp).ok().map(Into::into)
}
