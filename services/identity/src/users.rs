//! Players as their app and its moderators know them.

use hexhall_proto::{Error, v1 as pb};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Identity, Moderator, Page, Purpose, Result, changes, deletion, fields, moderation::check_not_banned, names,
};

const MAX_USER_ID_CHARS: usize = 200;
const MOST_FOUND: i64 = 50;

pub(crate) fn user_id(text: &str) -> Result<&str> {
    fields::required_text("userId", text, MAX_USER_ID_CHARS)
}

/// Makes a guest of no app, or of this one, its player. Says whether they were such a guest.
pub(crate) async fn adopt(db: &mut PgConnection, guest: Uuid, app: Uuid) -> Result<bool> {
    let adopted = sqlx::query!(
        "UPDATE players SET app_id = $2 WHERE id = $1 AND guest AND coalesce(app_id = $2, true)",
        guest,
        app
    );
    Ok(adopted.execute(db).await?.rows_affected() == 1)
}

#[doc(hidden)]
impl Identity {
    /// The player of an app's user.
    pub async fn player_of(&self, app: Uuid, user: &str) -> Result<Uuid> {
        sqlx::query_scalar!(
            "SELECT id FROM players WHERE app_id = $1 AND app_user_id = $2 AND delete_time IS NULL",
            app,
            user_id(user)?
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(|| Error::not_found("PLAYER_NOT_FOUND", "This app has no player with this userId."))
    }

    /// One player, with what only their app may know.
    pub async fn user(&self, player: Uuid) -> Result<pb::AppPlayer> {
        self.users(&[player]).await?.pop().ok_or_else(|| crate::players::not_found(player))
    }

    async fn users(&self, ids: &[Uuid]) -> Result<Vec<pb::AppPlayer>> {
        let mut players = self.players(ids).await?;
        let rows = sqlx::query!(
            "SELECT id, CASE WHEN delete_time IS NULL THEN app_user_id END AS user_id, name_locked FROM players
             WHERE id = ANY ($1) ORDER BY array_position($1, id)",
            ids
        );
        let users = rows.fetch_all(&self.pool).await?.into_iter().map(|row| pb::AppPlayer {
            player: players.remove(&row.id),
            user_id: row.user_id.unwrap_or_default(),
            name_locked: row.name_locked,
        });
        Ok(users.collect())
    }

    /// A page of an app's players, or the one of them with an id.
    pub async fn list_users(&self, app: Uuid, only: Option<Uuid>, page: Page) -> Result<(Vec<pb::AppPlayer>, String)> {
        let ids = sqlx::query_scalar!(
            "SELECT id FROM players WHERE app_id = $1 AND id BETWEEN $2 AND $3 AND id < $4 AND delete_time IS NULL
             ORDER BY id DESC LIMIT $5",
            app,
            only.unwrap_or(Uuid::nil()),
            only.unwrap_or(Uuid::max()),
            page.before(),
            page.limit(),
        );
        let (ids, next): (Vec<Uuid>, _) = page.cut(ids.fetch_all(&self.pool).await?, |&id: &Uuid| id);
        Ok((self.users(&ids).await?, next))
    }

    /// The moderator's players with this id, username or `userId`, or whose display name begins so.
    pub async fn find_users(&self, moderator: &Moderator, query: &str) -> Result<Vec<pb::AppPlayer>> {
        let query = fields::text("query", query, MAX_USER_ID_CHARS)?;
        let ids = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM (
                   SELECT id, 0 AS rank FROM players
                   WHERE (id = $2 OR username_key = $3 OR app_user_id = $4) AND ($1::uuid IS NULL OR app_id = $1)
                   UNION ALL
                   (SELECT id, 1 FROM players
                    WHERE $4 <> '' AND lower(display_name) COLLATE "C" BETWEEN lower($4) AND lower($4) || chr(1114111)
                        AND ($1::uuid IS NULL OR app_id = $1)
                    ORDER BY lower(display_name) COLLATE "C" LIMIT $5)
                   UNION ALL
                   (SELECT id, 1 FROM players WHERE $4 = '' AND delete_time IS NULL AND ($1::uuid IS NULL OR app_id = $1)
                    ORDER BY id DESC LIMIT $5)) AS found
               GROUP BY id ORDER BY min(rank), id DESC LIMIT $5"#,
            moderator.app,
            query.parse::<Uuid>().ok(),
            names::key(query),
            query,
            MOST_FOUND,
        );
        self.users(&ids.fetch_all(&self.pool).await?).await
    }

    /// Renames a player for their app, or locks their name.
    pub async fn update_user(&self, player: Uuid, request: &pb::UpdateAppPlayerRequest) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query!(
            "UPDATE players SET display_name = coalesce($2, display_name), name_locked = coalesce($3, name_locked)
             WHERE id = $1 AND delete_time IS NULL",
            player,
            names::new_display_name(request.display_name.as_deref())?,
            request.name_locked,
        )
        .execute(&mut *transaction)
        .await?;
        changes::record(&mut transaction, player, None).await?;
        self.commit_changes(transaction).await
    }

    /// Gives a guest an app's `userId`, and returns their id. It is safe to repeat.
    pub async fn link_user(&self, app: Uuid, request: &pb::LinkAppPlayerRequest) -> Result<Uuid> {
        let user = user_id(&request.user_id)?;
        // A 401 would tell the app that its own key is bad.
        let holder = match self.authenticate(request.guest_token.trim(), Purpose::Call).await {
            Err(error) if error.kind() == hexhall_proto::ErrorKind::Unauthenticated => None,
            caller => caller?.player().copied().filter(|player| !player.is_delegated()),
        };
        let guest = holder
            .ok_or_else(|| fields::invalid("guestToken", "guestToken is no working token of a session.".into()))?
            .id;
        if self.player_of(app, user).await == Ok(guest) {
            return Ok(guest);
        }
        let mut transaction = self.pool.begin().await?;
        deletion::retire_user_ids(&mut transaction).await?;
        if !adopt(&mut transaction, guest, app).await? {
            return Err(Error::refused("NOT_A_GUEST", "Only a guest of this app, or of none, can be linked."));
        }
        let linked = sqlx::query!("UPDATE players SET app_user_id = $2 WHERE id = $1", guest, user);
        match linked.execute(&mut *transaction).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                return Err(Error::exists(
                    "ALREADY_LINKED",
                    "This userId has a player already. Mint a token for that one.",
                ));
            }
            linked => linked?,
        };
        deletion::succeed(&mut transaction, guest, app, "", user).await?;
        check_not_banned(&mut transaction, guest).await?;
        changes::record(&mut transaction, guest, None).await?;
        self.commit_changes(transaction).await.map(|()| guest)
    }
}
