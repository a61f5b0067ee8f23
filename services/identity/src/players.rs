//! Players: guests, apps' users, and what everyone may know of them.

use std::{collections::HashMap, net::IpAddr};

use hexhall_proto::{Error, v1 as pb};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Identity, Login, Player, Result, changes, deletion, fields, names, users};

struct Row {
    id: Uuid,
    display_name: String,
    username: Option<String>,
    guest: bool,
    bot: bool,
    deleted: bool,
}

impl From<Row> for pb::Player {
    fn from(row: Row) -> Self {
        Self {
            id: row.id.to_string(),
            display_name: row.display_name,
            username: row.username.unwrap_or_default(),
            guest: row.guest,
            bot: row.bot,
            deleted: row.deleted,
        }
    }
}

async fn read_all(db: &mut PgConnection, ids: &[Uuid]) -> Result<Vec<Row>> {
    let query = sqlx::query_as!(
        Row,
        r#"SELECT id, display_name, username, guest, bot, delete_time IS NOT NULL AS "deleted!"
           FROM players WHERE id = ANY($1)"#,
        ids,
    );
    Ok(query.fetch_all(db).await?)
}

pub(crate) async fn read(db: &mut PgConnection, id: Uuid) -> Result<pb::Player> {
    let row = read_all(db, &[id]).await?.pop();
    row.map(Into::into).ok_or_else(|| not_found(id))
}

/// Keeps other changes to a player waiting until the transaction ends.
pub(crate) async fn lock(db: &mut PgConnection, id: Uuid) -> Result<()> {
    sqlx::query!("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", id).execute(db).await?;
    Ok(())
}

pub(crate) fn not_found(id: Uuid) -> Error {
    Error::not_found("PLAYER_NOT_FOUND", format!("There is no player {id}."))
}

impl Identity {
    /// Creates a guest for a client at `address`.
    pub async fn create_guest(&self, request: &pb::CreateGuestRequest, address: IpAddr) -> Result<Login> {
        let name = names::display_name(&request.display_name)?.unwrap_or_else(|| names::GUEST.into());
        let app = self.sign_up_app(&request.app_id).await?;
        // Whoever repeats the request gets the guest, so the id alone must not be enough.
        let address = address.to_string();
        let context = ["guest", &name, &request.app_id, &address].map(str::as_bytes);
        let request_key = fields::request_key(&request.request_id, &context)?;

        let mut transaction = self.pool.begin().await?;
        if request_key.is_some() {
            sqlx::query!(
                "UPDATE players SET request_key = NULL
                 WHERE request_key = $1 AND create_time < now() - interval '10 minutes'",
                request_key as _,
            )
            .execute(&mut *transaction)
            .await?;
        }
        let id = sqlx::query_scalar!(
            "INSERT INTO players (id, app_id, display_name, bot, request_key)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (request_key) DO UPDATE SET bot = players.bot RETURNING id",
            Uuid::now_v7(),
            app,
            name,
            request.bot,
            request_key as _,
        )
        .fetch_one(&mut *transaction)
        .await?;
        self.open_session(transaction, id, &request.device, false).await
    }

    /// Logs in a user of `app`, whose player is created the first time.
    pub async fn mint(&self, app: Uuid, request: &pb::MintPlayerTokenRequest) -> Result<Login> {
        self.check_app(app).await?;
        let mut transaction = self.pool.begin().await?;
        let user_id = users::user_id(&request.user_id)?;
        deletion::retire_user_ids(&mut transaction).await?;
        let minted = sqlx::query!(
            r#"INSERT INTO players (id, app_id, app_user_id, display_name, bot)
               VALUES ($1, $2, $3, coalesce($4, 'Player'), $5)
               ON CONFLICT (app_id, app_user_id) DO UPDATE
               SET display_name = CASE WHEN players.name_locked OR $4 IS NULL THEN players.display_name ELSE $4 END,
                   bot = players.bot OR $5
               RETURNING id, EXISTS (
                   SELECT FROM players AS was WHERE was.id = players.id
                   AND (was.display_name, was.bot) <> (players.display_name, players.bot)) AS "changed!""#,
            Uuid::now_v7(),
            app,
            user_id,
            names::display_name(&request.display_name)?,
            request.bot,
        )
        .fetch_one(&mut *transaction)
        .await?;
        deletion::succeed(&mut transaction, minted.id, app, "", user_id).await?;
        self.open_session(transaction, minted.id, &request.device, minted.changed).await
    }

    /// Changes what the player shows to others.
    pub async fn update(&self, player: &Player, request: &pb::UpdateMeRequest) -> Result<pb::Player> {
        let name = names::new_display_name(request.display_name.as_deref())?;
        if player.bot && request.bot == Some(false) {
            let message = "A player who has been declared a bot stays one.";
            return Err(Error::refused("DECLARED_BOT", message));
        }
        let mut transaction = self.pool.begin().await?;
        sqlx::query!(
            "UPDATE players SET display_name = coalesce($2, display_name), bot = bot OR $3
             WHERE id = $1 AND delete_time IS NULL AND (NOT name_locked OR coalesce($2 = display_name, true))
             RETURNING id",
            player.id,
            name,
            request.bot(),
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| Error::denied("NAME_LOCKED", "Your name is locked. Only your app can change it."))?;
        changes::record(&mut transaction, player.id, None).await?;
        let updated = read(&mut transaction, player.id).await?;
        self.commit_changes(transaction).await?;
        Ok(updated)
    }

    /// One player, as everyone may see them.
    pub async fn player(&self, id: Uuid) -> Result<pb::Player> {
        self.players(&[id]).await?.remove(&id).ok_or_else(|| not_found(id))
    }

    /// Those of `ids` that are players, as everyone may see them. It is cached.
    pub async fn players(&self, ids: &[Uuid]) -> Result<HashMap<Uuid, pb::Player>> {
        let (mut found, mut missing) = (HashMap::with_capacity(ids.len()), Vec::new());
        for &id in ids {
            match self.cache.player(id) {
                Some(player) => drop(found.insert(id, player)),
                None => missing.push(id),
            }
        }
        if !missing.is_empty() {
            let epoch = self.cache.epoch();
            for row in read_all(&mut *self.pool.acquire().await?, &missing).await? {
                let (id, player) = (row.id, pb::Player::from(row));
                self.cache.keep_player(epoch, id, player.clone());
                found.insert(id, player);
            }
        }
        Ok(found)
    }

    /// The app of each of `ids` that is a player.
    pub async fn apps_of(&self, ids: &[Uuid]) -> Result<HashMap<Uuid, Option<Uuid>>> {
        let query = sqlx::query!("SELECT id, app_id FROM players WHERE id = ANY($1)", ids);
        Ok(query.fetch_all(&self.pool).await?.into_iter().map(|player| (player.id, player.app_id)).collect())
    }
}
