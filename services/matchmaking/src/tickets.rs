//! What a player does with tickets.

use std::time::Duration;

use hexhall_identity::{Player, request_key, timestamp};
use hexhall_proto::{
    Error,
    v1::{self as pb, TicketStatus},
};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Matchmaker, Result, parse_name, queue::Queue};

/// How often a request starts over because its ticket changed under it.
const ATTEMPTS: usize = 4;

/// The migration describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "ticket_state", rename_all = "lowercase")]
pub(crate) enum State {
    Waiting,
    Paired,
    Confirming,
    Playing,
    Finished,
    Released,
    Missed,
    Cancelled,
    Expired,
}

impl State {
    fn is_in_game(self) -> bool {
        matches!(self, Self::Paired | Self::Confirming | Self::Playing)
    }
}

struct Ticket {
    id: Uuid,
    queue: String,
    state: State,
    game_id: Option<Uuid>,
    create_time: OffsetDateTime,
    expire_time: OffsetDateTime,
}

impl Matchmaker {
    /// Puts a player in a queue, or gives the ticket with which they are in it.
    pub async fn enter(&self, player: &Player, request: &pb::CreateTicketRequest) -> Result<pb::Ticket> {
        let id = parse_name("queue", &request.queue)?;
        let config = self.current().await?;
        let queue = config.queue(&id).ok_or_else(|| config.no_such_queue(&id))?;
        queue.admit(player, self.now())?;
        self.identity.check_unrestricted(player.id, pb::Restriction::Ranked).await?;
        let key = request_key(&request.request_id, &[player.id.as_bytes(), id.as_bytes()])?;
        self.follow_matches_of(player.id).await?;

        for _ in 0..ATTEMPTS {
            let earlier = sqlx::query!(
                r#"SELECT id AS "id!", true AS "is_repeat!" FROM tickets WHERE request_key = $1
                   UNION ALL
                   SELECT id, false FROM tickets WHERE player_id = $2 AND queue = $3 AND state <= 'playing'
                   ORDER BY 2 DESC LIMIT 1"#,
                key as _,
                player.id,
                queue.id(),
            )
            .fetch_optional(self.pool())
            .await?;
            if let Some(earlier) = earlier {
                let ticket = self.renew(player.id, earlier.id, State::is_in_game).await?;
                match ticket.state {
                    _ if earlier.is_repeat => return Ok(ticket.into()),
                    State::Waiting | State::Paired | State::Confirming => return Ok(ticket.into()),
                    State::Playing => {
                        return Err(ticket.refusal(
                            Error::exists,
                            "ALREADY_PLAYING",
                            "Finish or resign it before you queue again.",
                        ));
                    }
                    _ => {}
                }
            }
            self.check_cooldown(player.id, queue).await?;
            // A player who could not join would spoil the match for the others.
            self.lobby.check_room(player.id).await?;
            // No match is made that could not become a game.
            self.lobby.with_map(queue.game(Vec::new(), "")).await?;
            if let Some(ticket) = self.insert(player, queue, key).await? {
                self.wake_workers();
                return Ok(ticket.into());
            }
        }
        Err(contended())
    }

    /// One of a player's tickets, renewed if it is waiting.
    pub async fn ticket(&self, player: Uuid, id: Uuid) -> Result<pb::Ticket> {
        Ok(self.renew(player, id, |state| state == State::Paired).await?.into())
    }

    /// The tickets that hold a place for a player, renewed.
    pub async fn tickets(&self, player: Uuid) -> Result<Vec<pb::Ticket>> {
        self.follow_matches_of(player).await?;
        let held = sqlx::query_scalar!(
            "SELECT id FROM tickets WHERE player_id = $1 AND state <= 'playing' ORDER BY id",
            player
        );
        let mut tickets = Vec::new();
        for id in held.fetch_all(self.pool()).await? {
            let ticket = self.renew(player, id, |state| matches!(state, State::Paired | State::Playing)).await?;
            if ticket.state == State::Waiting || ticket.state.is_in_game() {
                tickets.push(ticket.into());
            }
        }
        Ok(tickets)
    }

    /// Takes a ticket out of its queue, unless it has been matched. The row's lock decides which
    /// came first.
    pub async fn cancel(&self, player: Uuid, id: Uuid) -> Result<pb::Ticket> {
        for _ in 0..ATTEMPTS {
            self.withdraw(player, id).await?;
            let ticket = self.renew(player, id, State::is_in_game).await?;
            match ticket.state {
                State::Cancelled | State::Expired | State::Missed => return Ok(ticket.into()),
                // Its match has just fallen through.
                State::Waiting => {}
                _ => {
                    let advice = "To turn down a game that has not started, leave it.";
                    return Err(ticket.refusal(Error::refused, "TICKET_MATCHED", advice));
                }
            }
        }
        Err(contended())
    }

    async fn withdraw(&self, player: Uuid, id: Uuid) -> Result<()> {
        sqlx::query!(
            "UPDATE tickets SET update_time = now(),
                 state = CASE WHEN expire_time > now() THEN 'cancelled' ELSE 'expired' END::ticket_state
             WHERE player_id = $1 AND id = $2 AND state = 'waiting'",
            player,
            id,
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }

    /// Gives nothing if the player has just got another ticket.
    async fn insert(&self, player: &Player, queue: &Queue, key: Option<[u8; 32]>) -> Result<Option<Ticket>> {
        let insert = sqlx::query_as!(
            Ticket,
            r#"INSERT INTO tickets (id, player_id, queue, request_key, lifetime, expire_time, session_id, follows)
               VALUES ($1, $2, $3, $4, $5, now() + $5, $6, (
                   SELECT game_id FROM tickets WHERE player_id = $2 AND queue = $3 AND state = 'finished'
                   ORDER BY update_time DESC LIMIT 1))
               ON CONFLICT DO NOTHING
               RETURNING id, queue, state AS "state: _", game_id, create_time, expire_time"#,
            Uuid::now_v7(),
            player.id,
            queue.id(),
            key as _,
            queue.ticket_lifetime as _,
            player.session,
        );
        Ok(insert.fetch_optional(self.pool()).await?)
    }

    /// Renews and reads a ticket. In a state that `may_lag` its game, it catches up with that first.
    async fn renew(&self, player: Uuid, id: Uuid, may_lag: fn(State) -> bool) -> Result<Ticket> {
        let mut ticket = self.renew_as_stored(player, id).await?;
        let mut lagging = may_lag(ticket.state);
        while let Some(game) = ticket.game_id.filter(|_| lagging) {
            self.follow_match(game).await?;
            ticket = self.renew_as_stored(player, id).await?;
            // Nobody is told of a game before it exists.
            lagging = ticket.state == State::Paired;
        }
        Ok(ticket)
    }

    async fn renew_as_stored(&self, player: Uuid, id: Uuid) -> Result<Ticket> {
        sqlx::query_as!(
            Ticket,
            r#"WITH renewed AS (
                   UPDATE tickets SET
                       state = CASE WHEN expire_time > now() THEN state ELSE 'expired' END,
                       expire_time = now() + lifetime
                   WHERE id = $1 AND player_id = $2 AND state = 'waiting' RETURNING *)
               SELECT id AS "id!", queue AS "queue!", state AS "state!: _", game_id,
                   create_time AS "create_time!", expire_time AS "expire_time!"
               FROM renewed
               UNION ALL
               SELECT id, queue, state, game_id, create_time, expire_time FROM tickets
               WHERE id = $1 AND player_id = $2 AND NOT EXISTS (TABLE renewed)"#,
            id,
            player,
        )
        .fetch_optional(self.pool())
        .await?
        .ok_or_else(|| Error::not_found("TICKET_NOT_FOUND", format!("You have no ticket {id}.")))
    }
}

impl Ticket {
    fn refusal(&self, error: fn(&'static str, String) -> Error, reason: &'static str, advice: &str) -> Error {
        let game = self.game_id.unwrap_or_default();
        let message = format!("The queue {} has matched you into the game {game}. {advice}", self.queue);
        error(reason, message).with_metadata("gameId", game)
    }
}

impl From<Ticket> for pb::Ticket {
    fn from(ticket: Ticket) -> Self {
        let status = match ticket.state {
            State::Waiting => TicketStatus::Waiting,
            State::Paired | State::Confirming | State::Playing | State::Finished | State::Released => {
                TicketStatus::Matched
            }
            State::Missed => TicketStatus::Missed,
            State::Cancelled => TicketStatus::Cancelled,
            State::Expired => TicketStatus::Expired,
        };
        Self {
            id: ticket.id.to_string(),
            status: status.into(),
            expire_time: (status == TicketStatus::Waiting).then(|| timestamp(ticket.expire_time)),
            game_id: ticket.game_id.map(String::from).unwrap_or_default(),
            confirming: matches!(ticket.state, State::Paired | State::Confirming),
            queue: ticket.queue,
            create_time: Some(timestamp(ticket.create_time)),
        }
    }
}

/// Locks every ticket that holds a place for these players. Whatever depends on a player's other
/// tickets begins with this, and reads them in a later statement.
pub(crate) async fn lock_tickets(transaction: &mut PgConnection, players: &[Uuid]) -> Result<()> {
    // Tickets are locked in the order of their ids everywhere.
    sqlx::query!(
        "SELECT FROM tickets WHERE player_id = ANY ($1) AND state <= 'playing' ORDER BY id FOR UPDATE",
        players
    )
    .execute(transaction)
    .await?;
    Ok(())
}

fn contended() -> Error {
    Error::unavailable("TICKET_BUSY", "Your ticket keeps changing. Send the same request again.")
        .with_retry_after(Duration::from_secs(1))
}
