//! `/metrics`. What the database knows is read at each scrape, so that every node reports a
//! worker that has stalled or died.

use std::time::{Duration, Instant};

use hexhall_proto::Error;
use hexhall_store::outages;
use hexhall_telemetry::{gauge, metric};
use tokio::{sync::Mutex, time::timeout};

use crate::Services;

/// The path needs no token, so it must not be a way to load the database.
const READ_AT_MOST_EVERY: Duration = Duration::from_secs(1);
const READ_LIMIT: Duration = Duration::from_secs(3);

pub(crate) struct Scrape {
    services: Services,
    last_read: Mutex<Option<Instant>>,
}

impl Scrape {
    pub(crate) fn new(services: &Services) -> Self {
        Self { services: services.clone(), last_read: Mutex::default() }
    }

    pub(crate) async fn answer(&self) -> String {
        let mut last_read = self.last_read.lock().await;
        if last_read.is_none_or(|time| time.elapsed() >= READ_AT_MOST_EVERY) {
            let mut answered = false;
            timeout(READ_LIMIT, self.read(&mut answered)).await.ok();
            gauge!(metric::DATABASE_UP).set(u8::from(answered));
            *last_read = Some(Instant::now());
        }
        metric::render()
    }

    /// The database has `answered` even if a lock then holds up one of the other gauges.
    async fn read(&self, answered: &mut bool) -> Result<(), Error> {
        let present = outages::present(self.services.database.pool()).await?;
        *answered = true;
        gauge!(metric::TAKING_MOVES).set(u8::from(present.down.is_empty()));
        hexhall_projection::measure(&self.services.database).await?;
        self.services.ladder.measure().await?;
        self.services.webhooks.measure().await
    }
}
