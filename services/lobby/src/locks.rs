//! A lock for each id that is in use.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::OwnedMutexGuard;
use uuid::Uuid;

type Lock = tokio::sync::Mutex<()>;

#[derive(Default)]
pub(crate) struct Locks(Mutex<HashMap<Uuid, Weak<Lock>>>);

impl Locks {
    pub(crate) async fn lock(&self, id: Uuid) -> OwnedMutexGuard<()> {
        self.of(id).lock_owned().await
    }

    fn of(&self, id: Uuid) -> Arc<Lock> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(lock) = locks.get(&id).and_then(Weak::upgrade) {
            return lock;
        }
        // Sweeping only before the map would grow keeps an insertion's cost constant on average.
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let lock = Arc::default();
        locks.insert(id, Arc::downgrade(&lock));
        lock
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_held_lock_outlasts_any_number_of_others_which_are_forgotten() {
        let locks = Locks::default();
        let _held = locks.lock(Uuid::nil()).await;
        for id in 1..1000 {
            drop(locks.lock(Uuid::from_u128(id)).await);
        }
        assert!(locks.of(Uuid::nil()).try_lock().is_err());
        assert!(locks.0.lock().unwrap().len() < 10);
    }
}
