//! What an organiser does, each with its record.

use hexhall_identity::{Caller, parse_optional_id, request_key, timestamp};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, EntryStatus, TournamentStatus, WebhookEvent};
use hexhall_table::{Command, Table};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::entry::{set_status, status_of};
use crate::field::Field;
use crate::tournament::closed;
use crate::{Organised, Result, Tournament, Tournaments};

const MOST_ACTS: i64 = 1000;

#[derive(Default)]
struct Act<'a> {
    kind: &'a str,
    /// A repeat with the same key is not recorded again.
    key: Option<[u8; 32]>,
    text: &'a str,
    player: Option<Uuid>,
    game: Option<Uuid>,
    seconds: i32,
}

impl Tournaments {
    /// Starts a tournament that is still open.
    pub async fn start(&self, Organised(id): Organised) -> Result<()> {
        let (mut transaction, mut tournament) = self.lock(id).await?;
        match tournament.status {
            TournamentStatus::Open => {}
            TournamentStatus::Cancelled => return Err(closed("been cancelled")),
            _ => return Ok(()),
        }
        if !Field::read(&mut transaction, id).await?.can_start(&tournament) {
            return Err(Error::refused("TOO_FEW_ENTRANTS", "A championship needs at least 3 players."));
        }
        tournament.begin(self.database.now());
        record(&mut transaction, id, Act { kind: "start", ..Act::default() }).await?;
        self.commit(transaction, &mut tournament).await
    }

    /// Calls off a tournament that has not finished.
    pub async fn cancel(&self, Organised(id): Organised) -> Result<()> {
        let (mut transaction, mut tournament) = self.lock(id).await?;
        match tournament.status {
            TournamentStatus::Cancelled => return Ok(()),
            TournamentStatus::Finished => return Err(closed("finished")),
            _ => tournament.end(&mut transaction, TournamentStatus::Cancelled, self.database.now()).await?,
        }
        record(&mut transaction, id, Act { kind: "cancel", ..Act::default() }).await?;
        self.commit(transaction, &mut tournament).await
    }

    /// Tells everyone a line of text.
    pub async fn announce(&self, Organised(id): Organised, text: &str, request_id: &str) -> Result<()> {
        let key = request_key(request_id, &[text.as_bytes()])?;
        let (mut transaction, mut tournament) = self.lock(id).await?;
        check_room(&mut transaction, id).await?;
        record(&mut transaction, id, Act { kind: "announce", key, text, ..Act::default() }).await?;
        self.commit(transaction, &mut tournament).await
    }

    /// Disqualifies an entrant, even after the end. A worker takes them from their table.
    pub async fn remove(&self, Organised(id): Organised, player: Uuid, reason: &str) -> Result<()> {
        let (mut transaction, mut tournament) = self.lock(id).await?;
        match status_of(&mut transaction, id, player).await? {
            None => {
                return Err(Error::not_found("PLAYER_NOT_FOUND", format!("{player} has not entered this tournament.")));
            }
            Some(EntryStatus::Disqualified) => return Ok(()),
            Some(_) => check_room(&mut transaction, id).await?,
        }
        set_status(&mut transaction, id, player, EntryStatus::Disqualified).await?;
        record(&mut transaction, id, Act { kind: "remove", text: reason, player: Some(player), ..Act::default() })
            .await?;
        tournament.tell_app(&mut transaction, WebhookEvent::TournamentStandings).await?;
        self.commit(transaction, &mut tournament).await
    }

    /// Pauses a table, lets it go on or adds time to it. Returns false, having done nothing, unless
    /// the game belongs to a tournament that the caller organises.
    pub async fn intervene(&self, caller: &Caller, table: &Table, command: &Command, request_id: &str) -> Result<bool> {
        let Some(id) = parse_optional_id("tournamentId", table.terms().tournament_id())? else { return Ok(false) };
        if self.read(id).await?.organised_by(caller).is_err() {
            return Ok(false);
        }
        let is_paused = table.public_game().resume_time.is_some();
        let (kind, seconds) = match command {
            Command::SetPaused(suspend) if suspend.paused == is_paused && !table.is_over() => return Ok(true),
            Command::SetPaused(suspend) => (if suspend.paused { "pause" } else { "resume" }, 0),
            Command::AddTime(add) => ("add_time", add.seconds),
            _ => return Ok(false),
        };
        if kind != "resume" {
            check_room(&mut *self.pool().acquire().await?, id).await?;
        }
        // The game's own log has it first, and so for certain.
        let after = self.commands.submit(table.id(), None, command.clone(), request_id).await?;
        let (mut transaction, mut tournament) = self.lock(id).await?;
        let act = Act { kind, key: Some(after.link()), game: Some(table.id()), seconds, ..Act::default() };
        record(&mut transaction, id, act).await?;
        self.commit(transaction, &mut tournament).await.map(|()| true)
    }

    /// What its organiser has done, oldest first.
    pub async fn acts(&self, tournament: &Tournament) -> Result<Vec<pb::TournamentAct>> {
        let acts = sqlx::query!(
            "SELECT id, kind, text, player_id, game_id, seconds, create_time FROM tournament_acts
             WHERE tournament_id = $1 ORDER BY create_time, id",
            tournament.id(),
        )
        .map(|row| pb::TournamentAct {
            id: row.id.to_string(),
            kind: row.kind,
            text: row.text,
            player_id: row.player_id.map(String::from).unwrap_or_default(),
            game_id: row.game_id.map(String::from).unwrap_or_default(),
            seconds: row.seconds,
            create_time: Some(timestamp(row.create_time)),
        });
        Ok(acts.fetch_all(self.pool()).await?)
    }
}

async fn check_room(db: &mut PgConnection, id: Uuid) -> Result<()> {
    let count = sqlx::query_scalar!(r#"SELECT count(*) AS "count!" FROM tournament_acts WHERE tournament_id = $1"#, id);
    if count.fetch_one(db).await? < MOST_ACTS {
        return Ok(());
    }
    Err(Error::refused("ACTION_LIMIT_REACHED", format!("An organiser may act {MOST_ACTS} times in one tournament.")))
}

async fn record(db: &mut PgConnection, id: Uuid, act: Act<'_>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO tournament_acts VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
        id,
        Uuid::now_v7(),
        act.key as _,
        act.kind,
        act.text,
        act.player,
        act.game,
        act.seconds,
    )
    .execute(db)
    .await?;
    Ok(())
}
