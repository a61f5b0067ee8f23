//! Accounts: players with a name and a password.

use hexhall_proto::{Error, v1 as pb};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Identity, Login, Player, Result, changes, fields, lookalikes, names};

struct Account {
    id: Uuid,
    password_hash: String,
    request_key: Option<Vec<u8>>,
}

impl Identity {
    /// Creates an account, out of `caller` if there is one.
    pub async fn create_account(&self, caller: Option<&Player>, request: &pb::CreateAccountRequest) -> Result<Login> {
        let username = names::username(&request.username)?;
        let key = names::key(&username);
        let display_name = names::display_name(&request.display_name)?;
        let app = self.sign_up_app(&request.app_id).await?;
        let request_key = fields::request_key(&request.request_id, &[b"account", key.as_bytes()])?;
        let password_hash = self.passwords.hash(&request.password).await?;
        self.mend_skeletons().await?;

        let mut transaction = self.pool.begin().await?;
        let stored = sqlx::query_scalar!(
            "INSERT INTO players
                 (id, app_id, display_name, username, username_key, password_hash, bot, request_key)
             VALUES ($1, $2, coalesce($3::text, $4), $4, $5, $6, $7, $8)
             ON CONFLICT (id) DO UPDATE
             SET display_name = coalesce($3, nullif(players.display_name, $9), $4), username = $4,
                 username_key = $5, password_hash = $6, bot = players.bot OR $7, request_key = $8
             WHERE players.username IS NULL AND players.app_user_id IS NULL AND players.delete_time IS NULL
             RETURNING id",
            caller.map_or_else(Uuid::now_v7, |player| player.id),
            app,
            display_name,
            &username,
            &key,
            password_hash,
            request.bot,
            request_key as _,
            names::GUEST,
        )
        .fetch_optional(&mut *transaction)
        .await;

        let refusal = match stored {
            Ok(Some(id)) => {
                if lookalikes::claim(&mut transaction, id, &username).await? {
                    return self.open_session(transaction, id, &request.device, caller.is_some()).await;
                }
                Error::exists("NAME_TAKEN", format!("The name {username} looks too much like one that is taken."))
            }
            Ok(None) => {
                Error::refused("NOT_A_GUEST", "Only a guest can become an account. Send no token to create a new one.")
            }
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                Error::exists("NAME_TAKEN", format!("The name {username} is taken."))
            }
            Err(error) => return Err(error.into()),
        };
        transaction.rollback().await?;

        let is_repeat = |account: &Account| match caller {
            Some(player) => player.id == account.id,
            None => request_key.is_some_and(|key| account.request_key.as_deref() == Some(&key)),
        };
        let account = self.find_account(&key).await?.filter(is_repeat);
        let login = self.enter(account, &request.password, &request.device).await?;
        login.ok_or(refusal)
    }

    /// Opens a session on an account.
    pub async fn log_in(&self, request: &pb::LogInRequest) -> Result<Login> {
        let account = self.find_account(&names::key(&request.username)).await?;
        let login = self.enter(account, &request.password, &request.device).await?;
        login.ok_or_else(wrong_credentials)
    }

    /// Replaces the player's password, and ends their other sessions and their grants.
    pub async fn change_password(&self, player: &Player, old: &str, new: &str) -> Result<()> {
        if !self.check_password(player.id, old).await? {
            return Err(no_password());
        }
        let password_hash = self.passwords.hash(new).await?;
        let mut transaction = self.pool.begin().await?;
        replace_password(&mut transaction, player.id, &password_hash, player.session).await?;
        self.commit_changes(transaction).await
    }

    /// Checks the player's password, if they have one, and says whether they do.
    pub(crate) async fn check_password(&self, player: Uuid, password: &str) -> Result<bool> {
        let hash = sqlx::query_scalar!("SELECT password_hash FROM players WHERE id = $1", player)
            .fetch_one(&self.pool)
            .await?;
        match hash {
            Some(hash) if !self.passwords.matches(password, &hash).await? => {
                Err(Error::denied("WRONG_PASSWORD", "This call needs your present password in `password`."))
            }
            hash => Ok(hash.is_some()),
        }
    }

    /// The account with these credentials. It opens no session, so a ban does not matter.
    pub(crate) async fn account_of(&self, username: &str, password: &str) -> Result<Uuid> {
        match self.find_account(&names::key(username)).await? {
            Some(account) if self.passwords.matches(password, &account.password_hash).await? => Ok(account.id),
            _ => Err(wrong_credentials()),
        }
    }

    async fn find_account(&self, key: &str) -> Result<Option<Account>> {
        let query = sqlx::query_as!(
            Account,
            r#"SELECT id, password_hash AS "password_hash!", request_key FROM players WHERE username_key = $1"#,
            key
        );
        Ok(query.fetch_optional(&self.pool).await?)
    }

    /// Opens a session if `password` is the account's.
    async fn enter(&self, account: Option<Account>, password: &str, device: &str) -> Result<Option<Login>> {
        let Some(account) = account else {
            return Ok(None);
        };
        if !self.passwords.matches(password, &account.password_hash).await? {
            return Ok(None);
        }
        // A password that was changed while it was being checked must not open a session.
        let mut transaction = self.pool.begin().await?;
        let unchanged = sqlx::query!(
            "SELECT FROM players WHERE id = $1 AND password_hash = $2 FOR SHARE",
            account.id,
            &account.password_hash
        )
        .fetch_optional(&mut *transaction)
        .await?;
        if unchanged.is_none() {
            return Ok(None);
        }
        self.open_session(transaction, account.id, device, false).await.map(Some)
    }
}

/// Ends every way in that the old password may have opened, but for the session `kept`.
pub(crate) async fn replace_password(db: &mut PgConnection, player: Uuid, hash: &str, kept: Uuid) -> Result<()> {
    sqlx::query!("UPDATE players SET password_hash = $2 WHERE id = $1 AND delete_time IS NULL", player, hash)
        .execute(&mut *db)
        .await?;
    let ended = sqlx::query_scalar!(
        r#"WITH sessions AS (DELETE FROM sessions WHERE player_id = $1 AND id <> $2 RETURNING id),
               grants AS (DELETE FROM grants WHERE player_id = $1 RETURNING id)
           SELECT id AS "id!" FROM sessions UNION ALL SELECT id FROM grants"#,
        player,
        kept
    )
    .fetch_all(&mut *db)
    .await?;
    for credential in ended {
        changes::record(db, player, Some(credential)).await?;
    }
    Ok(())
}

pub(crate) fn no_password() -> Error {
    Error::refused("NO_PASSWORD", "You have no password. Create an account with POST /v1/accounts.")
}

fn wrong_credentials() -> Error {
    Error::unauthenticated("WRONG_CREDENTIALS", "The username or the password is wrong.")
}
