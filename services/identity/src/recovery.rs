//! Codes that stand in for a forgotten password.

use hexhall_proto::{Error, v1 as pb};
use uuid::Uuid;

use crate::{Identity, Login, Player, Result, accounts, names, token};

const CODES: usize = 10;
/// Crockford's, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// 80 random bits, so a fast hash is enough.
fn generate() -> Result<String> {
    let mut groups = [[0_u8; 4]; 4];
    getrandom::fill(groups.as_flattened_mut()).map_err(Error::internal)?;
    let spell = |group: [u8; 4]| String::from_iter(group.map(|byte| char::from(ALPHABET[usize::from(byte % 32)])));
    Ok(groups.map(spell).join("-"))
}

/// The same for a code as someone copies it from paper.
fn hash(code: &str) -> token::Hash {
    let letters: String = code.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    token::hash(&letters.replace('o', "0").replace(['i', 'l'], "1"))
}

#[doc(hidden)]
impl Identity {
    /// New codes for the player's account, in place of any that it has.
    pub async fn create_recovery_codes(&self, player: &Player, password: &str) -> Result<Vec<String>> {
        if !self.check_password(player.id, password).await? {
            return Err(accounts::no_password());
        }
        let codes = (0..CODES).map(|_| generate()).collect::<Result<Vec<_>>>()?;
        let hashes: Vec<Vec<u8>> = codes.iter().map(|code| hash(code).into()).collect();
        let mut transaction = self.pool.begin().await?;
        crate::players::lock(&mut transaction, player.id).await?;
        sqlx::query!(
            "WITH old AS (DELETE FROM recovery_codes WHERE player_id = $1)
             INSERT INTO recovery_codes SELECT $1, unnest($2::bytea[])",
            player.id,
            &hashes,
        )
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(codes)
    }

    /// Spends a code on a new password, and opens the account's only session.
    pub async fn recover(&self, request: &pb::RecoverAccountRequest) -> Result<Login> {
        let password_hash = self.passwords.hash(&request.new_password).await?;
        let mut transaction = self.pool.begin().await?;
        let player = sqlx::query_scalar!(
            "DELETE FROM recovery_codes USING players WHERE id = player_id AND username_key = $1 AND hash = $2
             RETURNING player_id",
            names::key(&request.username),
            &hash(&request.code)[..],
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| {
            Error::unauthenticated("WRONG_RECOVERY_CODE", "The username or the code is wrong, or the code is spent.")
        })?;
        accounts::replace_password(&mut transaction, player, &password_hash, Uuid::nil()).await?;
        self.open_session(transaction, player, &request.device, true).await
    }
}
