//! Carries signals between nodes by `NOTIFY`, outside any writing transaction: its commit lock
//! would serialise them.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::{Heard, Hub, Key, Topic};
use crate::lock;

const CHANNEL: &str = "hexhall";
/// The pause in which further signals gather.
const COALESCE: Duration = Duration::from_millis(8);
/// A quiet node still speaks this often, so that its listener can tell silence from deafness.
const HEARTBEAT: Duration = Duration::from_secs(2);
const DEAF_AFTER: Duration = Duration::from_secs(10);
const RECONNECT: Duration = Duration::from_secs(1);
/// A payload ends at 8,000 bytes, and a signal takes 34.
const SIGNALS_PER_PAYLOAD: usize = 200;

pub(super) async fn send(hub: Arc<Hub>, pool: PgPool) {
    loop {
        let _ = timeout(HEARTBEAT, hub.has_outgoing.notified()).await;
        let keys: Vec<Key> = lock(&hub.outgoing).drain().collect();
        let mut payloads: Vec<String> = keys.chunks(SIGNALS_PER_PAYLOAD).map(|keys| encode(hub.node, keys)).collect();
        if payloads.is_empty() {
            payloads.push(encode(hub.node, &[]));
        }
        // A signal need not outlive a crash, so its commit need not wait for the disk.
        let notify = sqlx::query!(
            "SELECT FROM set_config('synchronous_commit', 'off', true),
                 unnest($2::text[]) AS payload, pg_notify($1, payload)",
            CHANNEL,
            &payloads,
        );
        if let Err(error) = notify.execute(&pool).await {
            tracing::debug!(%error, "cannot signal other nodes");
        }
        sleep(COALESCE).await;
    }
}

pub(super) async fn listen(hub: Arc<Hub>, target: PgConnectOptions) {
    loop {
        // The connection is never used again. Otherwise sqlx would test it, and warn at every shutdown.
        let used_once = PgPoolOptions::new().max_connections(1).after_release(|_, _| Box::pin(async { Ok(false) }));
        let pool = used_once.connect_lazy_with(target.clone());
        if let Err(error) = listen_until_deaf(&hub, &pool).await {
            tracing::debug!(%error, "cannot listen to other nodes; polling instead");
        }
        hub.set_listening(false);
        sleep(RECONNECT).await;
    }
}

async fn listen_until_deaf(hub: &Hub, pool: &PgPool) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    // Behind a transaction pooler `LISTEN` succeeds and hears nothing: only an echo proves it.
    hub.has_outgoing.notify_one();
    while let Ok(received) = timeout(DEAF_AFTER, listener.try_recv()).await
        && let Some(notification) = received?
    {
        hub.set_listening(true);
        let mut words = notification.payload().split(' ');
        if words.next().and_then(|node| node.parse().ok()) == Some(hub.node) {
            continue;
        }
        let keys: Arc<[Key]> = words.filter_map(decode).collect();
        keys.iter().for_each(|&key| hub.wake(key));
        let _ = hub.heard.send(Heard::Signals(keys));
    }
    Ok(())
}

fn encode(node: Uuid, keys: &[Key]) -> String {
    let mut payload = node.simple().to_string();
    for &(topic, id) in keys {
        let _ = write!(payload, " {}{}", char::from(topic as u8), id.simple());
    }
    payload
}

fn decode(word: &str) -> Option<Key> {
    let (&letter, id) = word.as_bytes().split_first()?;
    Some((Topic::from_letter(letter)?, Uuid::try_parse_ascii(id).ok()?))
}
