//! Mutes and blocks.

use std::collections::HashSet;

use hexhall_proto::{Error, v1 as pb};
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::{Identity, Page, Player, Result, friends};

const MAX_RELATIONS: i64 = 1000;

/// How one player shuts out another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relation {
    /// The other's chat is hidden.
    Mute,
    /// The other's chat is hidden, and the two are no friends and share no new game.
    Block,
}

impl Relation {
    fn as_str(self) -> &'static str {
        match self {
            Relation::Mute => "mute",
            Relation::Block => "block",
        }
    }
}

impl Identity {
    /// Mutes or blocks `other`. Doing it twice is harmless.
    pub async fn relate(&self, player: &Player, relation: Relation, other: Uuid) -> Result<()> {
        let verb = relation.as_str();
        if other == player.id {
            return Err(Error::invalid("NOT_ANOTHER_PLAYER", format!("You cannot {verb} yourself.")));
        }
        self.player(other).await?;
        let mut transaction = self.pool.begin().await?;
        if relation == Relation::Block {
            friends::lock_both(&mut transaction, player.id, other).await?;
            friends::part(&mut transaction, player.id, other).await?;
        }
        sqlx::query!(
            "INSERT INTO relations (player_id, kind, other_id) SELECT $1, $2, $3
             WHERE $4 > (SELECT count(*) FROM relations
                         WHERE player_id = $1 AND kind = $2 AND other_id <> $3)
             ON CONFLICT (player_id, kind, other_id) DO UPDATE SET kind = $2
             RETURNING kind",
            player.id,
            verb,
            other,
            MAX_RELATIONS,
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| {
            let message = format!("You can {verb} at most {MAX_RELATIONS} players.");
            Error::refused("LIST_FULL", message)
        })?;
        Ok(transaction.commit().await?)
    }

    /// Lifts a mute or a block, if there is one.
    pub async fn unrelate(&self, player: &Player, relation: Relation, other: Uuid) -> Result<()> {
        sqlx::query!(
            "DELETE FROM relations WHERE player_id = $1 AND kind = $2 AND other_id = $3",
            player.id,
            relation.as_str(),
            other
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// A page of those whom the player has muted or blocked, and the token of the next.
    pub async fn related(&self, player: &Player, relation: Relation, page: Page) -> Result<(Vec<pb::Player>, String)> {
        let ids = sqlx::query_scalar!(
            "SELECT other_id FROM relations WHERE player_id = $1 AND kind = $2 AND other_id < $3
             ORDER BY other_id DESC LIMIT $4",
            player.id,
            relation.as_str(),
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        let (ids, next): (Vec<Uuid>, _) = page.cut(ids, |&id: &Uuid| id);
        let mut players = self.players(&ids).await?;
        Ok((ids.iter().filter_map(|id| players.remove(id)).collect(), next))
    }

    /// Those whose chat is hidden from `player`, being muted or blocked.
    pub async fn muted_by(&self, player: Uuid) -> Result<HashSet<Uuid>> {
        let query = sqlx::query_scalar!("SELECT other_id FROM relations WHERE player_id = $1", player);
        Ok(query.fetch_all(&self.pool).await?.into_iter().collect())
    }

    /// Whether `player` has blocked one of `others`, or the reverse.
    pub async fn blocked_between(&self, player: Uuid, others: &[Uuid]) -> Result<bool> {
        let blocks = self.blocks_among(&[others, &[player]].concat()).await?;
        Ok(blocks.iter().any(|&(a, b)| a == player || b == player))
    }

    /// Every block among `players`, as who blocked whom.
    pub async fn blocks_among(&self, players: &[Uuid]) -> Result<Vec<(Uuid, Uuid)>> {
        blocks_among(&self.pool, players).await
    }
}

/// [`Identity::blocks_among`], for a caller who holds a transaction.
#[doc(hidden)]
pub async fn blocks_among(db: impl PgExecutor<'_>, players: &[Uuid]) -> Result<Vec<(Uuid, Uuid)>> {
    let query = sqlx::query!(
        "SELECT player_id, other_id FROM relations WHERE kind = 'block' AND player_id = ANY($1) AND other_id = ANY($1)",
        players,
    );
    Ok(query.map(|block| (block.player_id, block.other_id)).fetch_all(db).await?)
}
