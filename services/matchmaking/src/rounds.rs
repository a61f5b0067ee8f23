//! One round of pairing in one queue. It plans without locks, and commits the games whose tickets
//! are all still waiting.

use std::{collections::HashSet, time::Duration};

use hexhall_ladder::Rating;
use hexhall_proto::v1::CreateCommand;
use hexhall_telemetry::{histogram, metric};
use prost::Message;
use uuid::Uuid;

use crate::{
    Matchmaker, Result, Seasons,
    pairing::{Apart, Candidate, pair},
    queue::Queue,
    tickets::lock_tickets,
};

const TICKETS_PER_ROUND: i64 = 5000;
/// How long a ticket is held back for the rating from its player's last game to arrive.
const RATING_PATIENCE: Duration = Duration::from_secs(30);
/// Room for creating a game, and for calling it off once its time is up.
const START_MARGIN: Duration = Duration::from_secs(2);

struct Waiting {
    id: Uuid,
    player_id: Uuid,
    follows: Option<Uuid>,
    seconds: f64,
}

impl Waiting {
    fn waited(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds).unwrap_or_default()
    }
}

struct Plan<'a> {
    game: Uuid,
    tickets: Vec<&'a Waiting>,
    command: CreateCommand,
}

impl Matchmaker {
    pub(crate) async fn pair_queue(&self, queue: &Queue, seasons: &Seasons) -> Result<()> {
        // A game's season is fixed at its creation, so none is made that could start in another.
        let now = self.now();
        let (season, pull) = seasons.running(now).map(|season| (season.id, season.pull_percent)).unwrap_or_default();
        if season != seasons.at(now + queue.confirm_within + START_MARGIN) {
            return Ok(());
        }

        let tickets = self.ready_tickets(queue).await?;
        let players: Vec<Uuid> = tickets.iter().map(|ticket| ticket.player_id).collect();
        let ratings = self.rankings.ratings(queue.id(), &players).await?;
        let pulls = self.rankings.pulls(queue.id(), &season, &players).await?;
        let seat = |Waiting { player_id, .. }: &Waiting| {
            ratings.get(player_id).unwrap_or(&Rating::START).for_seat_in_season(pull, pulls.get(player_id).copied())
        };
        let candidate = |ticket: &Waiting| Candidate {
            player: ticket.player_id,
            rating: seat(ticket).hundredths,
            waited: ticket.waited(),
        };
        let candidates: Vec<Candidate> = tickets.iter().map(candidate).collect();
        let apart = self.kept_apart(queue, &players).await?;

        let plan = |game: Vec<usize>| {
            let tickets: Vec<&Waiting> = game.iter().map(|&index| &tickets[index]).collect();
            let seats = tickets.iter().map(|ticket| (ticket.player_id, seat(ticket)));
            Plan { game: Uuid::now_v7(), command: queue.game(seats.collect(), &season), tickets }
        };
        let plans: Vec<Plan> = pair(&candidates, queue.seats, queue.window, &apart).into_iter().map(plan).collect();
        if plans.is_empty() {
            return Ok(());
        }
        for Plan { game, tickets, .. } in self.commit(plans).await? {
            for ticket in tickets {
                tracing::debug!(queue = queue.id(), %game, wait_seconds = ticket.seconds, "matched a ticket");
                histogram!(metric::QUEUE_WAIT, "queue" => queue.id().to_owned()).record(ticket.waited());
            }
        }
        // Should this node die now, the others know that there are matches to look after.
        self.wake_workers();
        Ok(())
    }

    /// The oldest waiting tickets, but for those whose player has another match to confirm, or a
    /// rating that is about to change.
    async fn ready_tickets(&self, queue: &Queue) -> Result<Vec<Waiting>> {
        let mut tickets = sqlx::query_as!(
            Waiting,
            r#"SELECT id, player_id, CASE WHEN create_time > now() - $3::interval THEN follows END AS follows,
                   extract(epoch FROM now() - create_time)::float8 AS "seconds!"
               FROM tickets t WHERE queue = $1 AND state = 'waiting' AND expire_time > now()
                   AND NOT EXISTS (SELECT FROM tickets WHERE player_id = t.player_id AND state IN ('paired', 'confirming'))
               ORDER BY create_time LIMIT $2"#,
            queue.id(),
            TICKETS_PER_ROUND,
            RATING_PATIENCE as _,
        )
        .fetch_all(self.pool())
        .await?;
        let last_games: Vec<Uuid> = tickets.iter().filter_map(|ticket| ticket.follows).collect();
        let counted = self.rankings.counted(&last_games).await?;
        tickets.retain(|ticket| ticket.follows.is_none_or(|game| counted.contains(&game)));
        Ok(tickets)
    }

    /// Those who have blocked each other, or have met as often as the queue allows.
    async fn kept_apart(&self, queue: &Queue, players: &[Uuid]) -> Result<Apart> {
        let mut pairs = self.identity.blocks_among(players).await?;
        if queue.shown.max_meetings > 0 {
            let met = sqlx::query!(
                "WITH played AS (
                     SELECT player_id, game_id FROM tickets
                     WHERE player_id = ANY ($1) AND queue = $2 AND update_time > now() - $3::interval
                         AND state IN ('finished', 'released'))
                 SELECT a.player_id AS one, b.player_id AS other FROM played a JOIN played b USING (game_id)
                 WHERE a.player_id < b.player_id GROUP BY 1, 2 HAVING count(*) >= $4",
                players,
                queue.id(),
                queue.meeting_span as _,
                i64::from(queue.shown.max_meetings),
            );
            pairs.extend(met.map(|pair| (pair.one, pair.other)).fetch_all(self.pool()).await?);
        }
        Ok(Apart::from_iter(pairs))
    }

    /// Stores the plans that no cancellation, no other queue and no other node has overtaken, and returns them.
    async fn commit<'a>(&self, mut plans: Vec<Plan<'a>>) -> Result<Vec<Plan<'a>>> {
        let mut transaction = self.pool().begin().await?;
        let (planned, _) = assignments(&plans);
        let players: Vec<Uuid> = plans.iter().flat_map(|plan| &plan.tickets).map(|ticket| ticket.player_id).collect();
        lock_tickets(&mut transaction, &players).await?;
        let still_waiting = sqlx::query_scalar!(
            "SELECT id FROM tickets t WHERE id = ANY ($1) AND state = 'waiting' AND expire_time > now()
                 AND NOT EXISTS (SELECT FROM tickets WHERE player_id = t.player_id AND state IN ('paired', 'confirming'))",
            &planned,
        )
        .fetch_all(&mut *transaction)
        .await?;
        let still_waiting = HashSet::<Uuid>::from_iter(still_waiting);
        plans.retain(|plan| plan.tickets.iter().all(|ticket| still_waiting.contains(&ticket.id)));

        let (tickets, their_games) = assignments(&plans);
        let (games, commands): (Vec<Uuid>, Vec<Vec<u8>>) =
            plans.iter().map(|plan| (plan.game, plan.command.encode_to_vec())).unzip();
        sqlx::query!(
            "WITH paired AS (
                 UPDATE tickets SET state = 'paired', game_id = new.game_id, update_time = now()
                 FROM unnest($1::uuid[], $2::uuid[]) AS new (id, game_id) WHERE tickets.id = new.id
                 RETURNING player_id, extract(epoch FROM now() - create_time)::float8 AS wait),
             counted AS (
                 INSERT INTO queue_waits AS kept
                 SELECT (now() AT TIME ZONE 'UTC')::date, coalesce(app_id, '00000000-0000-0000-0000-000000000000'),
                     count(*), sum(wait), max(wait)
                 FROM paired JOIN players ON players.id = player_id GROUP BY 2 ORDER BY 2
                 ON CONFLICT (day, app_id) DO UPDATE SET tickets = kept.tickets + excluded.tickets,
                     seconds = kept.seconds + excluded.seconds,
                     longest_seconds = greatest(kept.longest_seconds, excluded.longest_seconds))
             INSERT INTO matches (game_id, command) SELECT * FROM unnest($3::uuid[], $4::bytea[])",
            &tickets,
            &their_games,
            &games,
            &commands,
        )
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(plans)
    }
}

/// Every ticket, and the game of each.
fn assignments(plans: &[Plan<'_>]) -> (Vec<Uuid>, Vec<Uuid>) {
    plans.iter().flat_map(|plan| plan.tickets.iter().map(|ticket| (ticket.id, plan.game))).unzip()
}
