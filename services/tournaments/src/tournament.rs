//! A tournament's own row: who may see it, and how it is changed under its lock.

use hexhall_identity::{Caller, Scope};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, TournamentStatus, WebhookEvent};
use hexhall_store::Topic;
use hexhall_webhooks::Webhooks;
use prost::Message;
use sqlx::{PgConnection, PgExecutor, PgTransaction};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Result, Tournaments};

pub(crate) const CHAMPIONSHIP: &str = "championship";
pub(crate) const ARENA: &str = "arena";

pub(crate) struct Row {
    pub(crate) id: Uuid,
    pub(crate) app_id: Uuid,
    pub(crate) organiser_id: Option<Uuid>,
    pub(crate) name: String,
    pub(crate) invite_code: Option<String>,
    pub(crate) seed: Vec<u8>,
    plan: Vec<u8>,
    status: i32,
    pub(crate) round: i32,
    pub(crate) revision: i64,
    pub(crate) create_time: OffsetDateTime,
    pub(crate) start_time: Option<OffsetDateTime>,
    pub(crate) next_round_time: Option<OffsetDateTime>,
    pub(crate) end_time: Option<OffsetDateTime>,
}

/// A tournament as it stood when it was read.
pub struct Tournament {
    pub(crate) row: Row,
    pub(crate) plan: pb::Tournament,
    pub(crate) status: TournamentStatus,
}

/// Proof that the caller organises the tournament with this id.
#[derive(Clone, Copy)]
pub struct Organised(pub(crate) Uuid);

impl Tournament {
    /// Its id.
    pub fn id(&self) -> Uuid {
        self.row.id
    }

    /// Checks that the caller is its organiser, its app or the operator.
    pub fn organised_by(&self, caller: &Caller) -> Result<Organised> {
        let organises = match caller {
            Caller::Operator(_) => true,
            Caller::App(_) => caller.require_app(Scope::Games)? == self.row.app_id,
            _ => Some(caller.require_player()?.id) == self.row.organiser_id,
        };
        let refusal = || Error::denied("NOT_ORGANIZER", "Only the tournament's organiser can do this.");
        organises.then_some(Organised(self.row.id)).ok_or_else(refusal)
    }

    pub(crate) fn is_arena(&self) -> bool {
        self.plan.format == ARENA
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.status, TournamentStatus::Finished | TournamentStatus::Cancelled)
    }

    pub(crate) async fn read_all(db: impl PgExecutor<'_>, ids: &[Uuid]) -> Result<Vec<Self>> {
        let rows = sqlx::query_as!(
            Row,
            "SELECT id, app_id, organiser_id, name, invite_code, seed, plan, status, round, revision, create_time,
                 start_time, next_round_time, end_time
             FROM tournaments WHERE id = ANY ($1) ORDER BY id DESC",
            ids,
        );
        let decode = |row: Row| {
            let plan = pb::Tournament::decode(&row.plan[..]).map_err(Error::internal)?;
            Ok(Self { plan, status: row.status.try_into().map_err(Error::internal)?, row })
        };
        rows.fetch_all(db).await?.into_iter().map(decode).collect()
    }

    pub(crate) async fn read(db: impl PgExecutor<'_>, id: Uuid) -> Result<Self> {
        Self::read_all(db, &[id]).await?.pop().ok_or_else(not_found)
    }

    /// Queues news for its app's webhooks.
    pub(crate) async fn tell_app(&self, db: &mut PgConnection, event: WebhookEvent) -> Result<()> {
        if self.row.app_id.is_nil() {
            return Ok(());
        }
        Webhooks::announce_tournament(db, self.row.app_id, event, self.row.id, self.row.round).await
    }

    pub(crate) fn begin(&mut self, now: OffsetDateTime) {
        (self.status, self.row.start_time, self.row.next_round_time) =
            (TournamentStatus::Running, Some(now), Some(now));
        self.row.end_time = self.is_arena().then(|| now + time::Duration::seconds(self.plan.duration_seconds.into()));
    }

    pub(crate) async fn end(
        &mut self,
        db: &mut PgConnection,
        status: TournamentStatus,
        now: OffsetDateTime,
    ) -> Result<()> {
        (self.status, self.row.end_time, self.row.next_round_time) = (status, Some(now), None);
        self.tell_app(db, WebhookEvent::TournamentEnded).await
    }
}

impl Tournaments {
    /// A tournament, whoever asks.
    pub async fn read(&self, id: Uuid) -> Result<Tournament> {
        Tournament::read(self.pool(), id).await
    }

    /// A tournament, if the caller may see it. An invite code must be in its printed form.
    pub async fn visible(&self, caller: &Caller, id: &str, invite_code: &str) -> Result<Tournament> {
        let tournament = self.read(id.trim().parse().map_err(|_| not_found())?).await?;
        let is_open = tournament.row.invite_code.as_ref().is_none_or(|code| code == invite_code);
        if is_open || tournament.organised_by(caller).is_ok() || self.entry(caller, tournament.id()).await?.is_some() {
            return Ok(tournament);
        }
        Err(not_found())
    }

    pub(crate) async fn lock(&self, id: Uuid) -> Result<(PgTransaction<'static>, Tournament)> {
        let mut transaction = self.pool().begin().await?;
        sqlx::query!("SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE", id).execute(&mut *transaction).await?;
        let tournament = Tournament::read(&mut *transaction, id).await?;
        Ok((transaction, tournament))
    }

    /// Commits a change, tells the streams, and has a worker look at it at once.
    pub(crate) async fn commit(&self, transaction: PgTransaction<'_>, tournament: &mut Tournament) -> Result<()> {
        self.commit_until(transaction, tournament, Some(self.database.now())).await?;
        self.database.signals().send(Topic::Tournament, Uuid::nil());
        Ok(())
    }

    pub(crate) async fn commit_until(
        &self,
        mut transaction: PgTransaction<'_>,
        tournament: &mut Tournament,
        check_time: Option<OffsetDateTime>,
    ) -> Result<()> {
        let row = &mut tournament.row;
        row.revision += 1;
        sqlx::query!(
            "UPDATE tournaments SET name = $2, status = $3, round = $4, revision = $5, start_time = $6,
                 next_round_time = $7, end_time = $8, check_time = $9
             WHERE id = $1",
            row.id,
            row.name,
            i32::from(tournament.status),
            row.round,
            row.revision,
            row.start_time,
            row.next_round_time,
            row.end_time,
            check_time,
        )
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        self.database.signals().send(Topic::Tournament, row.id);
        Ok(())
    }
}

fn not_found() -> Error {
    Error::not_found("TOURNAMENT_NOT_FOUND", "There is no such tournament, or it is private.")
}

pub(crate) fn closed(why: &str) -> Error {
    Error::refused("TOURNAMENT_CLOSED", format!("The tournament has {why}."))
}
