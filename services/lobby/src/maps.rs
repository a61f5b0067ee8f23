//! Players' own maps: the table `maps`.

use std::time::Duration;

use hexhall_identity::{Page, request_key, shown_name, timestamp};
use hexhall_proto::{Error, v1 as pb};
use prost::Message;
use sqlx::PgPool;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Result;

const MOST_KEPT: i64 = 50;
/// Deleted maps count too, since their boards stay.
const MOST_A_DAY: i64 = 100;

/// The stored maps. Clones share them.
#[derive(Clone)]
pub struct Maps {
    pool: PgPool,
}

struct Row {
    id: Uuid,
    author_id: Uuid,
    name: String,
    ruleset: String,
    min_players: i32,
    max_players: i32,
    listed: bool,
    create_time: OffsetDateTime,
}

impl From<Row> for pb::Map {
    fn from(row: Row) -> Self {
        Self {
            id: row.id.to_string(),
            author_id: row.author_id.to_string(),
            name: row.name,
            ruleset: row.ruleset,
            min_players: row.min_players,
            max_players: row.max_players,
            listed: row.listed,
            create_time: Some(timestamp(row.create_time)),
            ..Self::default()
        }
    }
}

impl Maps {
    pub(crate) fn new(pool: PgPool) -> Self {
        Self { pool }
    }

    /// Checks a map, and saves it unless the request says not to.
    pub async fn create(&self, author: Uuid, request: pb::CreateMapRequest) -> Result<pb::Map> {
        let pb::CreateMapRequest { name, ruleset, board, settings, listed, validate_only, request_id } = request;
        let name = shown_name("name", &name)?.unwrap_or_default();
        if name.is_empty() && listed {
            return Err(nameless());
        }
        let mut design = pb::MapDesign { name: String::new(), ruleset, board, settings };
        design.ruleset = hexhall_wire::design_from(&design)?.0.id().to_owned();
        let seats = hexhall_wire::seats_on(&design)?;
        let (min_players, max_players) = (*seats.start() as i32, *seats.end() as i32);
        let map = pb::Map { name, ruleset: design.ruleset.clone(), min_players, max_players, listed, ..<_>::default() };
        if validate_only {
            return Ok(pb::Map { board: design.board, settings: design.settings, ..map });
        }
        let key = request_key(&request_id, &[author.as_bytes()])?;
        self.get(self.insert(author, &map, &design.encode_to_vec(), key).await?).await
    }

    async fn insert(&self, author: Uuid, map: &pb::Map, design: &[u8], key: Option<[u8; 32]>) -> Result<Uuid> {
        let mut transaction = self.pool.begin().await?;
        // An author's requests count their maps one at a time.
        sqlx::query!("SELECT id FROM players WHERE id = $1 FOR NO KEY UPDATE", author)
            .fetch_one(&mut *transaction)
            .await?;
        let earlier = sqlx::query!("SELECT id, design FROM maps WHERE request_key = $1", key as _);
        if let Some(earlier) = earlier.fetch_optional(&mut *transaction).await? {
            let message = "This requestId saved a different map. Give each request its own.";
            return (earlier.design == design)
                .then_some(earlier.id)
                .ok_or(Error::invalid("REQUEST_ID_REUSED", message));
        }
        let saved = sqlx::query!(
            r#"SELECT count(*) FILTER (WHERE NOT deleted) AS "kept!",
                      count(*) FILTER (WHERE create_time > now() - interval '1 day') AS "today!"
               FROM maps WHERE author_id = $1"#,
            author,
        )
        .fetch_one(&mut *transaction)
        .await?;
        if saved.kept >= MOST_KEPT {
            return Err(Error::exhausted("TOO_MANY_MAPS", format!("You can keep {MOST_KEPT} maps. Delete one first.")));
        }
        if saved.today >= MOST_A_DAY {
            let refusal = Error::exhausted("TOO_MANY_MAPS", format!("You can save {MOST_A_DAY} maps a day."));
            return Err(refusal.with_retry_after(Duration::from_hours(1)));
        }
        let id = Uuid::now_v7();
        sqlx::query!(
            "INSERT INTO maps (id, author_id, name, ruleset, design, min_players, max_players, listed, request_key)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            id,
            author,
            map.name,
            map.ruleset,
            design,
            map.min_players,
            map.max_players,
            map.listed,
            key as _,
        )
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(id)
    }

    /// A map that has not been deleted.
    pub async fn get(&self, id: Uuid) -> Result<pb::Map> {
        let row = sqlx::query_as!(
            Row,
            "SELECT id, author_id, name, ruleset, min_players, max_players, listed, create_time FROM maps
             WHERE id = $1 AND NOT deleted",
            id,
        );
        let row = row.fetch_optional(&self.pool).await?.ok_or_else(|| not_found(id))?;
        let pb::MapDesign { board, settings, .. } = self.design(id).await?;
        Ok(pb::Map { board, settings, ..row.into() })
    }

    /// What the rules need of a map, even of a deleted one.
    pub async fn design(&self, id: Uuid) -> Result<pb::MapDesign> {
        let design =
            sqlx::query_scalar!("SELECT design FROM maps WHERE id = $1", id).fetch_optional(&self.pool).await?;
        pb::MapDesign::decode(design.ok_or_else(|| not_found(id))?.as_slice()).map_err(Error::internal)
    }

    /// A page of one author's maps, or else of the listed ones, and the token of the next.
    pub async fn list(&self, author: Option<Uuid>, page: Page) -> Result<(Vec<pb::Map>, String)> {
        let rows = sqlx::query_as!(
            Row,
            "SELECT id, author_id, name, ruleset, min_players, max_players, listed, create_time FROM maps
             WHERE (author_id = $1 AND NOT deleted OR $1 IS NULL AND listed) AND id < $2
             ORDER BY id DESC LIMIT $3",
            author,
            page.before(),
            page.limit(),
        );
        Ok(page.cut(rows.fetch_all(&self.pool).await?, |row: &Row| row.id))
    }

    /// Lists or unlists an author's map.
    pub async fn set_listed(&self, author: Uuid, id: Uuid, listed: bool) -> Result<pb::Map> {
        let map = self.get(id).await?;
        check_author(map.author_id == author.to_string())?;
        if listed && map.name.is_empty() {
            return Err(nameless());
        }
        let update =
            sqlx::query!("UPDATE maps SET listed = $2 WHERE id = $1 AND NOT (deleted OR $2 AND barred)", id, listed);
        if update.execute(&self.pool).await?.rows_affected() == 0 {
            return Err(Error::denied("MAP_BARRED", "A moderator has taken this map out of the list."));
        }
        Ok(pb::Map { listed, ..map })
    }

    /// Unlists a map for good, as a moderator does.
    pub async fn bar(&self, id: Uuid) -> Result<()> {
        sqlx::query!("UPDATE maps SET listed = false, barred = true WHERE id = $1", id).execute(&self.pool).await?;
        Ok(())
    }

    /// Deletes one of an author's maps, or all of them. It is safe to repeat.
    pub async fn delete(&self, author: Uuid, id: Option<Uuid>) -> Result<()> {
        if let Some(id) = id {
            check_author(self.author(id).await? == author)?;
        }
        sqlx::query!(
            "UPDATE maps SET deleted = true, listed = false, name = '', request_key = NULL
             WHERE author_id = $1 AND ($2::uuid IS NULL OR id = $2)",
            author,
            id,
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Who saved a map, even a deleted one.
    pub async fn author(&self, id: Uuid) -> Result<Uuid> {
        let author = sqlx::query_scalar!("SELECT author_id FROM maps WHERE id = $1", id);
        author.fetch_optional(&self.pool).await?.ok_or_else(|| not_found(id))
    }
}

fn check_author(is_author: bool) -> Result<()> {
    is_author.then_some(()).ok_or_else(|| Error::denied("NOT_AUTHOR", "This is another player's map."))
}

fn nameless() -> Error {
    Error::invalid("INVALID_NAME", "A listed map needs a name.").with_metadata("field", "name")
}

fn not_found(id: Uuid) -> Error {
    Error::not_found("MAP_NOT_FOUND", format!("There is no map {id}."))
}
