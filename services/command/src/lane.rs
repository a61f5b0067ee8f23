//! Shares costly work fairly. Each owner has one piece of work in a lane at a time, so however much
//! one of them asks for, the others wait for no more than that piece.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hexhall_proto::Error;
use hexhall_store::StoreError;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::lock;

const LONGEST_WAIT: Duration = Duration::from_secs(15);

type Queues = Arc<Mutex<HashMap<Uuid, Arc<tokio::sync::Mutex<()>>>>>;

pub(crate) struct Lane {
    width: Arc<Semaphore>,
    queues: Queues,
}

/// The right to work, until it is dropped.
pub(crate) struct Turn {
    in_the_lane: Option<OwnedSemaphorePermit>,
    _first_of_its_owner: OwnedMutexGuard<()>,
    /// Last, so that it is dropped last.
    _place: Place,
}

/// Removes an owner's queue when the last of their work has left it.
struct Place(Queues, Uuid);

impl Lane {
    pub(crate) fn new(width: usize) -> Self {
        Self { width: Arc::new(Semaphore::new(width.max(1))), queues: Queues::default() }
    }

    /// A lane for work that takes much memory.
    pub(crate) fn narrow() -> Self {
        Self::new((cores() / 2).min(4))
    }

    pub(crate) async fn enter(&self, owner: Uuid) -> Turn {
        let place = Place(self.queues.clone(), owner);
        let queue = lock(&self.queues).entry(owner).or_default().clone();
        let first = queue.lock_owned().await;
        Turn { in_the_lane: self.width.clone().acquire_owned().await.ok(), _first_of_its_owner: first, _place: place }
    }

    /// For work that a caller waits for.
    pub(crate) async fn enter_or_refuse(&self, owner: Uuid) -> Result<Turn, Error> {
        timeout(LONGEST_WAIT, self.enter(owner)).await.map_err(|_| StoreError::Overloaded.into())
    }
}

impl Turn {
    /// Makes way for others now, and for the owner's next piece of work after a pause.
    pub(crate) fn rest(mut self, pause: Duration) {
        self.in_the_lane = None;
        tokio::spawn(async move {
            sleep(pause).await;
            drop(self);
        });
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut queues = lock(&self.0);
        if queues.get(&self.1).is_some_and(|queue| Arc::strong_count(queue) == 1) {
            queues.remove(&self.1);
        }
    }
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(test)]
mod tests {
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn an_owner_who_asks_for_much_goes_between_the_others_and_leaves_nothing_behind() {
        let (lane, order) = (Arc::new(Lane::new(1)), Arc::new(Mutex::new(Vec::new())));
        let mut work = JoinSet::new();
        for owner in [1, 1, 1, 1, 2, 3] {
            let (lane, order) = (lane.clone(), order.clone());
            work.spawn(async move {
                let _turn = lane.enter(Uuid::from_u128(owner)).await;
                lock(&order).push(owner);
                yield_now().await;
            });
        }
        work.join_all().await;
        assert_eq!(*lock(&order), [1, 2, 3, 1, 1, 1]);
        assert!(lock(&lane.queues).is_empty());
    }

    #[tokio::test]
    async fn a_rest_holds_up_its_owner_and_nobody_else() {
        let (lane, [ann, bob]) = (Lane::new(1), [1, 2].map(Uuid::from_u128));
        lane.enter(ann).await.rest(Duration::from_hours(1));
        assert!(timeout(Duration::ZERO, lane.enter(ann)).await.is_err());
        assert!(timeout(Duration::ZERO, lane.enter(bob)).await.is_ok());
    }
}
