//! Checks a request for a tournament, and stores it.

use std::ops::RangeInclusive;

use hexhall_identity::{request_key, shown_name};
use hexhall_lobby::Host;
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, CreateCommand, CreateTournamentRequest, TournamentStatus};
use hexhall_store::Topic;
use hexhall_table::{Command, Order, Seed, Table, from_timestamp};
use prost::Message;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::tournament::{ARENA, CHAMPIONSHIP};
use crate::{Result, Tournaments};

const USUAL_CLOCK: pb::Clock = pb::Clock { decision_seconds: 60, reserve_seconds: 300 };
const DAY: i32 = 24 * 3600;
const MOST_PLAYERS: i32 = 2000;
pub(crate) const LONGEST_WAIT: Duration = Duration::days(90);
/// How many that have not ended one organiser may have.
const MOST_OF_A_PLAYER: i64 = 10;
const MOST_OF_AN_APP: i64 = 1000;

impl Tournaments {
    /// Creates a tournament, and gives its id. A repeat of the request gives the same.
    pub async fn create(&self, host: Host, request: &CreateTournamentRequest) -> Result<Uuid> {
        let (organiser, app, most) = match host {
            Host::Player(player) => (Some(player.id), player.app.unwrap_or_default(), MOST_OF_A_PLAYER),
            Host::App(app) => (None, app, MOST_OF_AN_APP),
            _ => return Err(Error::internal("an unknown kind of host")),
        };
        let owner = organiser.unwrap_or(app);
        let key = request_key(&request.request_id, &[b"tournament", owner.as_bytes()])?;
        let name = shown_name("name", &request.name)?.ok_or_else(|| invalid("name", "needs a visible character"))?;
        let command = self.blueprint(host, request).await?;
        let plan = plan(request, &command)?.encode_to_vec();

        let mut transaction = self.pool().begin().await?;
        sqlx::query!("SELECT FROM pg_advisory_xact_lock($1)", owner.as_u64_pair().1.cast_signed())
            .execute(&mut *transaction)
            .await?;
        let earlier = sqlx::query!("SELECT id, plan FROM tournaments WHERE request_key = $1", key as _);
        match earlier.fetch_optional(&mut *transaction).await? {
            Some(earlier) if earlier.plan == plan => return Ok(earlier.id),
            Some(_) => {
                let message = "This requestId created a different tournament. Give each request its own.";
                return Err(Error::invalid("REQUEST_ID_REUSED", message));
            }
            None => {}
        }
        let (now, mut secrets) = (self.database.now(), [0; 37]);
        let start_time = start_time(request, now)?;
        getrandom::fill(&mut secrets).map_err(Error::internal)?;
        let (seed, code) = (&secrets[..32], hex::encode_upper(&secrets[32..]));
        let id = sqlx::query_scalar!(
            "INSERT INTO tournaments
                 (id, app_id, organiser_id, request_key, name, invite_code, seed, plan, command, status, start_time, check_time)
             SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12
             WHERE $13 > (SELECT count(*) FROM tournaments
                          WHERE (organiser_id = $3 OR $3 IS NULL AND organiser_id IS NULL AND app_id = $2) AND status <= $14)
             RETURNING id",
            Uuid::now_v7(),
            app,
            organiser,
            key as _,
            name,
            request.private.then(|| format!("{}-{}", &code[..5], &code[5..])),
            seed,
            plan,
            command.encode_to_vec(),
            i32::from(TournamentStatus::Open),
            start_time,
            start_time.unwrap_or(now + LONGEST_WAIT),
            most,
            i32::from(TournamentStatus::Running),
        )
        .fetch_optional(&mut *transaction)
        .await?;
        transaction.commit().await?;
        self.database.signals().send(Topic::Tournament, Uuid::nil());
        let message = format!("An organiser may have {most} tournaments that have not ended. Cancel one first.");
        id.ok_or_else(|| Error::exhausted("TOO_MANY_TOURNAMENTS", message))
    }

    /// The command for its games, which must be playable at tables of both sizes.
    async fn blueprint(&self, host: Host, request: &CreateTournamentRequest) -> Result<CreateCommand> {
        let game = pb::CreateGameRequest {
            ruleset: request.ruleset.clone(),
            players: 4,
            options: request.options.clone(),
            map_id: request.map_id.clone(),
            clock: request.clock.or(Some(USUAL_CLOCK)),
            private: request.private,
            spectator_delay_seconds: request.spectator_delay_seconds,
            open_hands: request.open_hands,
            ..Default::default()
        };
        let command = self.lobby.blueprint(host, &game).await?;
        let trial = Command::Create(CreateCommand { players: 3, ..command.clone() });
        Table::create(Uuid::nil(), Seed::new([0; 32]), &Order::by_server(trial, self.database.now()), &[])?;
        Ok(command)
    }
}

fn plan(request: &CreateTournamentRequest, command: &CreateCommand) -> Result<pb::Tournament> {
    let is_arena = match request.format.trim().to_lowercase().as_str() {
        "" | CHAMPIONSHIP => false,
        ARENA => true,
        _ => return Err(invalid("format", "must be championship or arena")),
    };
    let (rounds, duration_seconds) = match (is_arena, request.rounds, request.duration_seconds) {
        (false, rounds, 0) => (number("rounds", rounds, 3, 1..=10)?, 0),
        (true, 0, seconds) => (0, number("durationSeconds", seconds, 7200, 1..=DAY)?),
        (false, ..) => return Err(invalid("durationSeconds", "is for an arena; a championship has rounds")),
        (true, ..) => return Err(invalid("rounds", "is for a championship; an arena has durationSeconds")),
    };
    let break_seconds = request.break_seconds.unwrap_or(if is_arena { 10 } else { 60 });
    let terms = command.terms.clone().unwrap_or_default();
    Ok(pb::Tournament {
        format: if is_arena { ARENA } else { CHAMPIONSHIP }.to_owned(),
        ruleset: command.ruleset.clone(),
        options: command.options.clone(),
        clock: terms.clock,
        rounds,
        duration_seconds,
        break_seconds: number("breakSeconds", break_seconds, 0, 0..=7 * DAY)?,
        confirm_seconds: number("confirmSeconds", request.confirm_seconds, 60, 1..=7 * DAY)?,
        max_players: number("maxPlayers", request.max_players, MOST_PLAYERS, 3..=MOST_PLAYERS)?,
        spectator_delay_seconds: terms.spectator_delay_seconds(),
        open_hands: terms.open_hands(),
        private: terms.private,
        map_id: terms.map_id,
        app_id: terms.app_id,
        ..Default::default()
    })
}

fn start_time(request: &CreateTournamentRequest, now: OffsetDateTime) -> Result<Option<OffsetDateTime>> {
    let is_soon = |time: &OffsetDateTime| (now..=now + LONGEST_WAIT).contains(time);
    let check = |time| {
        from_timestamp(time).filter(is_soon).ok_or_else(|| invalid("startTime", "must be within the next 90 days"))
    };
    request.start_time.as_ref().map(check).transpose()
}

fn number(field: &str, given: i32, usual: i32, allowed: RangeInclusive<i32>) -> Result<i32> {
    let problem = || invalid(field, &format!("is {given}, and must be from {} to {}", allowed.start(), allowed.end()));
    Some(if given == 0 { usual } else { given }).filter(|number| allowed.contains(number)).ok_or_else(problem)
}

fn invalid(field: &str, problem: &str) -> Error {
    Error::invalid("INVALID_FIELD", format!("{field} {problem}.")).with_metadata("field", field)
}
