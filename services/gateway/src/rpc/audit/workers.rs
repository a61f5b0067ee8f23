//! Going through a whole game, which takes a core and holds every record in memory.

use std::{num::NonZero, sync::Arc, thread};

use hexhall_proto::Error;
use hexhall_store::{Database, Entry};
use hexhall_table::Table;
use tokio::{sync::Semaphore, task::spawn_blocking};

const MAX_WORKERS: usize = 4;

#[derive(Clone)]
pub(super) struct Workers(Arc<Semaphore>);

impl Workers {
    /// Leaves at least half of the cores to play.
    pub(super) fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self(Arc::new(Semaphore::new((cores / 2).clamp(1, MAX_WORKERS))))
    }

    /// Waits for a worker, and has it do `work` on the game's records up to the table's version.
    pub(super) async fn go_through<T: Send + 'static>(
        &self,
        database: &Database,
        table: Arc<Table>,
        work: impl FnOnce(&Table, Vec<Entry>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let worker = self.0.clone().acquire_owned().await.map_err(Error::internal)?;
        let log = database.log().read_range(table.id(), 0, table.version()).await?;
        let job = move || {
            // A caller who hangs up does not stop the work, and so must not free its place.
            let _worker = worker;
            work(&table, log)
        };
        spawn_blocking(job).await.map_err(Error::internal)?
    }
}
