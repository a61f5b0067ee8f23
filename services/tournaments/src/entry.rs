//! Entering a tournament, and leaving it.

use hexhall_identity::{Caller, Player};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, EntryStatus, TournamentStatus};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::tournament::closed;
use crate::{Result, Tournament, Tournaments};

impl Tournaments {
    /// Enters a player, or brings one back who has withdrawn.
    pub async fn join(&self, player: &Player, seen: &Tournament) -> Result<()> {
        match seen.row.organiser_id {
            None if player.app != Some(seen.row.app_id) => {
                return Err(Error::denied("OTHER_APP", "This tournament is for its app's own players."));
            }
            Some(organiser) if self.identity.blocked_between(player.id, &[organiser]).await? => {
                return Err(Error::denied("BLOCKED", "You have blocked its organiser, or they have blocked you."));
            }
            _ => {}
        }
        let (mut transaction, mut tournament) = self.lock(seen.id()).await?;
        let before = status_of(&mut transaction, seen.id(), player.id).await?;
        let is_running = tournament.status == TournamentStatus::Running;
        match before {
            Some(EntryStatus::Disqualified) => {
                return Err(Error::denied("DISQUALIFIED", "The organiser has removed you from this tournament."));
            }
            _ if tournament.has_ended() => return Err(closed("ended")),
            None if is_running && !tournament.is_arena() => return Err(closed("started")),
            None if count(&mut transaction, seen.id()).await? >= tournament.plan.max_players.into() => {
                let message = format!("All {} places are taken.", tournament.plan.max_players);
                return Err(Error::refused("TOURNAMENT_FULL", message));
            }
            _ => {}
        }
        sqlx::query!(
            "INSERT INTO entrants VALUES ($1, $2, $3)
             ON CONFLICT (tournament_id, player_id) DO UPDATE SET status = $3, free_time = now()",
            seen.id(),
            player.id,
            i32::from(EntryStatus::Active),
        )
        .execute(&mut *transaction)
        .await?;
        self.commit(transaction, &mut tournament).await
    }

    /// Takes a player out of further rounds. Before the start, that leaves no trace of them.
    pub async fn withdraw(&self, player: Uuid, id: Uuid) -> Result<()> {
        let (mut transaction, mut tournament) = self.lock(id).await?;
        if tournament.has_ended() || status_of(&mut transaction, id, player).await? != Some(EntryStatus::Active) {
            return Ok(());
        }
        if tournament.status == TournamentStatus::Open {
            let query = sqlx::query!("DELETE FROM entrants WHERE tournament_id = $1 AND player_id = $2", id, player);
            query.execute(&mut *transaction).await?;
        } else {
            set_status(&mut transaction, id, player, EntryStatus::Withdrawn).await?;
        }
        self.commit(transaction, &mut tournament).await
    }

    /// Withdraws a player everywhere, calls off what waits for them to start it, and erases what
    /// they wrote or what was written of them. It is safe to repeat.
    pub async fn erase(&self, player: Uuid) -> Result<()> {
        let entered = sqlx::query_scalar!(
            "SELECT id FROM entrants JOIN tournaments t ON id = tournament_id WHERE player_id = $1 AND t.status <= $2",
            player,
            i32::from(TournamentStatus::Running),
        );
        for id in entered.fetch_all(self.pool()).await? {
            self.withdraw(player, id).await?;
        }
        let organised =
            sqlx::query_scalar!("SELECT id FROM tournaments WHERE organiser_id = $1 AND name <> ''", player);
        for id in organised.fetch_all(self.pool()).await? {
            let (mut transaction, mut tournament) = self.lock(id).await?;
            tournament.row.name.clear();
            if tournament.status == TournamentStatus::Open && tournament.row.start_time.is_none() {
                tournament.end(&mut transaction, TournamentStatus::Cancelled, self.database.now()).await?;
            }
            self.commit(transaction, &mut tournament).await?;
        }
        sqlx::query!(
            "UPDATE tournament_acts SET text = ''
             WHERE tournament_id IN (SELECT id FROM tournaments WHERE organiser_id = $1)
                 OR player_id = $1 AND tournament_id IN (SELECT tournament_id FROM entrants WHERE player_id = $1)",
            player,
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }

    pub(crate) async fn entry(&self, caller: &Caller, id: Uuid) -> Result<Option<pb::TournamentEntry>> {
        let Some(player) = caller.player() else { return Ok(None) };
        let entry = sqlx::query_as!(
            pb::TournamentEntry,
            r#"SELECT status, coalesce((
                   SELECT game_id::text FROM tournament_tables
                   WHERE tournament_id = $1 AND NOT settled AND invite_code IS NOT NULL AND $2 = ANY (players)
                   LIMIT 1), '') AS "game_id!"
               FROM entrants WHERE tournament_id = $1 AND player_id = $2"#,
            id,
            player.id,
        );
        Ok(entry.fetch_optional(self.pool()).await?)
    }
}

pub(crate) async fn status_of(db: &mut PgConnection, id: Uuid, player: Uuid) -> Result<Option<EntryStatus>> {
    let query =
        sqlx::query_scalar!("SELECT status FROM entrants WHERE tournament_id = $1 AND player_id = $2", id, player);
    Ok(query.fetch_optional(db).await?.and_then(|status| status.try_into().ok()))
}

pub(crate) async fn set_status(db: &mut PgConnection, id: Uuid, player: Uuid, status: EntryStatus) -> Result<()> {
    sqlx::query!(
        "UPDATE entrants SET status = $3 WHERE tournament_id = $1 AND player_id = $2",
        id,
        player,
        i32::from(status)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) async fn count(db: &mut PgConnection, id: Uuid) -> Result<i64> {
    let query = sqlx::query_scalar!(r#"SELECT count(*) AS "count!" FROM entrants WHERE tournament_id = $1"#, id);
    Ok(query.fetch_one(db).await?)
}
