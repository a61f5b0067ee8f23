//! Changing queues and seasons while the service runs.

use std::sync::Arc;

use hexhall_identity::{Caller, Page, Scope, parse_optional_id};
use hexhall_proto::{Error, v1 as pb};
use hexhall_table::to_timestamp;
use prost::Message;
use sqlx::PgTransaction;
use uuid::Uuid;

use crate::{
    Config, Matchmaker, Result,
    config::{MAX_QUEUES, invalid},
    parse_name,
    queue::Queue,
    seasons::{self, MAX_SEASONS, Season},
};

const MAX_QUEUES_AN_APP: usize = 32;
const MAX_SEASONS_AN_APP: usize = 200;

/// One change in the making. Others wait until it ends.
struct Edit<'a> {
    transaction: PgTransaction<'static>,
    before: Arc<Config>,
    caller: &'a Caller,
}

/// Checks that the caller may change what belongs to `owner`, or to no app.
fn check_owns(caller: &Caller, owner: Option<Uuid>) -> Result<()> {
    match caller.confinement(Scope::Ladder)? {
        app if app.is_none() || app == owner => Ok(()),
        _ => Err(Error::denied(
            "OTHER_APP",
            "An app changes only its own queues and seasons. This id is shared, or another app's.",
        )),
    }
}

fn check_room(others: usize, most: usize, what: &str) -> Result<()> {
    (others < most)
        .then_some(())
        .ok_or_else(|| Error::refused("LIST_FULL", format!("There may be {most} such {what}.")))
}

#[doc(hidden)]
impl Matchmaker {
    /// Stores a queue.
    pub async fn put_queue(&self, caller: &Caller, mut entry: pb::Queue) -> Result<pb::Queue> {
        entry.app_id = self.owner(caller, &entry.app_id).await?;
        let queue = Queue::new(entry)?;
        self.lobby.with_map(queue.game(Vec::new(), "")).await?;
        let has_ratings = self.rankings.boards().await?.iter().any(|(id, _)| id == queue.id());

        let mut edit = self.edit(caller).await?;
        match edit.before.queue(queue.id()) {
            Some(old) => check_owns(caller, old.app)?,
            // The leaderboards of a queue that is gone stay with whoever had it.
            None if has_ratings => {
                let owner = sqlx::query_scalar!(
                    "SELECT app_id FROM setting_changes WHERE queue_id = $1 ORDER BY number DESC LIMIT 1",
                    queue.id()
                );
                check_owns(caller, owner.fetch_optional(&mut *edit.transaction).await?.flatten())?;
            }
            None => {}
        }
        let others = edit.before.queues.iter().filter(|other| other.app == queue.app && other.id() != queue.id());
        check_room(others.count(), queue.app.map_or(MAX_QUEUES, |_| MAX_QUEUES_AN_APP), "queues")?;
        sqlx::query!(
            "INSERT INTO queues (id, entry) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET entry = $2",
            queue.id(),
            queue.shown.encode_to_vec(),
        )
        .execute(&mut *edit.transaction)
        .await?;
        self.finish(edit, queue.app, pb::SettingChange { queue: Some(queue.shown.clone()), ..Default::default() })
            .await?;
        Ok(pb::Queue { open: queue.is_open(self.now()), stored: true, ..queue.shown })
    }

    /// Removes a stored queue.
    pub async fn delete_queue(&self, caller: &Caller, id: &str) -> Result<()> {
        let (mut edit, id) = (self.edit(caller).await?, parse_name("id", id)?);
        let queue = edit.before.queue(&id).cloned().ok_or_else(|| edit.before.no_such_queue(&id))?;
        check_owns(caller, queue.app)?;
        if !queue.shown.stored {
            return Err(Error::refused(
                "NOT_STORED",
                format!("The queue {id} comes with the server's flags. Close it instead."),
            ));
        }
        sqlx::query!("DELETE FROM queues WHERE id = $1", id).execute(&mut *edit.transaction).await?;
        self.finish(
            edit,
            queue.app,
            pb::SettingChange { queue: Some(queue.shown), deleted: true, ..Default::default() },
        )
        .await?;
        if self.config.has_queue(&id) { Ok(()) } else { self.empty_queue(&id).await }
    }

    /// Stores a season.
    pub async fn put_season(&self, caller: &Caller, mut entry: pb::Season) -> Result<pb::Season> {
        entry.app_id = self.owner(caller, &entry.app_id).await?;
        let season = Season::new(&entry)?;
        let mut edit = self.edit(caller).await?;
        let all = &edit.before.seasons;
        let old = all.configured.iter().chain(&all.former).find(|old| old.id == season.id);
        old.map_or(Ok(()), |old| check_owns(caller, old.app))?;
        let others = || all.configured.iter().filter(|other| other.app == season.app && other.id != season.id);
        if let Some(other) = others().find(|other| other.overlaps(&season)) {
            return Err(invalid(format!("{} overlaps {}. Change the dates of that one first.", season.id, other.id)));
        }
        if old.is_none() && others().chain([&season]).all(|season| season.end <= self.now()) {
            return Err(invalid(format!(
                "{} has ended, and no season would follow it. Add a later one first.",
                season.id
            )));
        }
        check_room(others().count(), season.app.map_or(MAX_SEASONS, |_| MAX_SEASONS_AN_APP), "seasons")?;
        sqlx::query!(
            "INSERT INTO seasons VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET entry = $2",
            season.id,
            season.shown().encode_to_vec(),
        )
        .execute(&mut *edit.transaction)
        .await?;
        self.finish(edit, season.app, pb::SettingChange { season: Some(season.shown()), ..Default::default() }).await?;
        Ok(season.shown())
    }

    /// Removes a stored season that has not begun.
    pub async fn delete_season(&self, caller: &Caller, id: &str) -> Result<()> {
        let (mut edit, id) = (self.edit(caller).await?, parse_name("id", id)?);
        let season = edit.before.seasons.find(&id).cloned();
        let season = season.ok_or_else(|| seasons::not_found(format!("There is no season \"{id}\".")))?;
        check_owns(caller, season.app)?;
        if season.start <= self.now() {
            return Err(Error::refused("SEASON_BEGUN", format!("{id} has begun. Give it an earlier endTime instead.")));
        }
        let deleted = sqlx::query!("DELETE FROM seasons WHERE id = $1", id).execute(&mut *edit.transaction).await?;
        if deleted.rows_affected() == 0 {
            return Err(Error::refused("NOT_STORED", format!("The season {id} comes with the server's flags.")));
        }
        self.finish(
            edit,
            season.app,
            pb::SettingChange { season: Some(season.shown()), deleted: true, ..Default::default() },
        )
        .await
    }

    /// A page of the changes to what the caller may change, and the token of the next.
    pub async fn setting_changes(&self, caller: &Caller, page: Page) -> Result<(Vec<pb::SettingChange>, String)> {
        let rows = sqlx::query!(
            "SELECT id, change FROM setting_changes WHERE ($1::uuid IS NULL OR app_id = $1) AND id < $2 ORDER BY id DESC LIMIT $3",
            caller.confinement(Scope::Ladder)?,
            page.before(),
            page.limit(),
        );
        let (rows, next): (Vec<(Uuid, Vec<u8>)>, _) =
            page.cut(rows.map(|row| (row.id, row.change)).fetch_all(self.pool()).await?, |row| row.0);
        let changes =
            rows.iter().map(|(_, change)| pb::SettingChange::decode(change.as_slice()).map_err(Error::internal));
        Ok((changes.collect::<Result<_>>()?, next))
    }

    /// The `appId` of a new entry: the one that it names, or else the caller's.
    async fn owner(&self, caller: &Caller, named: &str) -> Result<String> {
        let own = caller.confinement(Scope::Ladder)?;
        let Some(app) = parse_optional_id("appId", named)?.or(own) else { return Ok(String::new()) };
        check_owns(caller, Some(app))?;
        self.identity.check_app(app).await.map(|()| app.to_string())
    }

    async fn edit<'a>(&self, caller: &'a Caller) -> Result<Edit<'a>> {
        caller.confinement(Scope::Ladder)?;
        let mut transaction = self.pool().begin().await?;
        sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtext('settings'), 0)").execute(&mut *transaction).await?;
        Ok(Edit { before: self.latest(&mut transaction).await?, transaction, caller })
    }

    /// Records the change and commits it. On this node it takes effect at once.
    async fn finish(&self, mut edit: Edit<'_>, app: Option<Uuid>, change: pb::SettingChange) -> Result<()> {
        let (id, key_id) = (Uuid::now_v7(), edit.caller.owner_id().map(String::from).unwrap_or_default());
        let change =
            pb::SettingChange { id: id.to_string(), key_id, create_time: Some(to_timestamp(self.now())), ..change };
        sqlx::query!(
            "INSERT INTO setting_changes (id, app_id, queue_id, change) VALUES ($1, $2, $3, $4)",
            id,
            app,
            change.queue.as_ref().map(|queue| queue.id.as_str()),
            change.encode_to_vec(),
        )
        .execute(&mut *edit.transaction)
        .await?;
        edit.transaction.commit().await?;
        self.latest(&mut *self.pool().acquire().await?).await?;
        self.wake_workers();
        Ok(())
    }
}
