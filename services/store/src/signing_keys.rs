//! The keys that sign exports.

use sqlx::PgPool;
use sqlx::types::time::OffsetDateTime;

use crate::StoreError;

/// The secret of the key that the database holds. If it holds none yet, it takes this one.
pub async fn secret_or(pool: &PgPool, public_key: [u8; 32], secret: [u8; 32]) -> Result<[u8; 32], StoreError> {
    sqlx::query!(
        "INSERT INTO signing_keys (public_key, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        &public_key[..],
        &secret[..],
    )
    .execute(pool)
    .await?;
    let held =
        sqlx::query_scalar!(r#"SELECT secret AS "secret!: [u8; 32]" FROM signing_keys WHERE secret IS NOT NULL"#);
    Ok(held.fetch_one(pool).await?)
}

/// Publishes a key whose secret the operator holds.
pub async fn publish(pool: &PgPool, public_key: [u8; 32]) -> Result<(), StoreError> {
    sqlx::query!("INSERT INTO signing_keys (public_key) VALUES ($1) ON CONFLICT DO NOTHING", &public_key[..])
        .execute(pool)
        .await?;
    Ok(())
}

/// Every public key with the time of its first use, oldest first.
pub async fn list(pool: &PgPool) -> Result<Vec<([u8; 32], OffsetDateTime)>, StoreError> {
    let keys = sqlx::query!(
        r#"SELECT public_key AS "key: [u8; 32]", create_time FROM signing_keys ORDER BY create_time, public_key"#
    );
    Ok(keys.map(|row| (row.key, row.create_time)).fetch_all(pool).await?)
}
