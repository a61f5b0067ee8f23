//! The lanes that games are divided into. A database has one until it is distributed.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use sqlx::PgExecutor;
use uuid::Uuid;

use crate::lock;

/// A lane's number, as the database has it.
pub type Lane = i32;

/// Which lane each game is in, and which lanes are out of reach. Clones share it.
#[derive(Clone)]
pub struct Lanes(Arc<Shared>);

struct Shared {
    by_last_byte: Vec<Lane>,
    all: Vec<Lane>,
    down: Mutex<Vec<Lane>>,
}

impl Lanes {
    pub(crate) async fn read(executor: impl PgExecutor<'_>) -> sqlx::Result<Self> {
        let by_last_byte = sqlx::query_scalar!(
            r#"SELECT lane_of(lpad(to_hex(byte), 32, '0')::uuid) AS "lane!" FROM generate_series(0, 255) AS byte ORDER BY byte"#
        );
        let by_last_byte = by_last_byte.fetch_all(executor).await?;
        let mut all = by_last_byte.clone();
        all.sort_unstable();
        all.dedup();
        Ok(Self(Arc::new(Shared { by_last_byte, all, down: Mutex::default() })))
    }

    /// Every lane, in order.
    pub fn all(&self) -> &[Lane] {
        &self.0.all
    }

    /// A game's lane.
    pub fn of(&self, game: Uuid) -> Lane {
        self.0.by_last_byte[usize::from(game.as_bytes()[15])]
    }

    /// Sorts things into their games' lanes, each in the order given.
    pub fn group<T>(&self, items: impl IntoIterator<Item = T>, game: impl Fn(&T) -> Uuid) -> BTreeMap<Lane, Vec<T>> {
        let mut groups = BTreeMap::<Lane, Vec<T>>::new();
        items.into_iter().for_each(|item| groups.entry(self.of(game(&item))).or_default().push(item));
        groups
    }

    /// Whether a lane takes no moves while others do. Waiting for it would use up the connections that they need.
    pub fn is_down(&self, lane: Lane) -> bool {
        lock(&self.0.down).contains(&lane)
    }

    /// Those that are not [down](Self::is_down).
    pub fn up(&self) -> Vec<Lane> {
        self.all().iter().copied().filter(|&lane| !self.is_down(lane)).collect()
    }

    /// The id under which a lane's milestones are signalled.
    pub fn signal_id(lane: Lane) -> Uuid {
        Uuid::from_u128(lane.unsigned_abs().into())
    }

    pub(crate) fn note_held(&self, held: Vec<Lane>) {
        *lock(&self.0.down) = if held.len() < self.all().len() { held } else { Vec::new() };
    }
}
