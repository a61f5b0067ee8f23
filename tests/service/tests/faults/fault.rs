//! What can go wrong without costing an acknowledged move.

use std::time::Duration;

use hexhall_service_tests::eventually;
use tokio::time::sleep;

use crate::{
    deployment::{Deployment, Node},
    postgres::Postgres,
    proxy::{Commit, Fate, Loss},
    recovery::recovered,
};

/// Each player's time for a decision. A stall outlasts it.
pub(crate) const DECISION_SECONDS: u32 = 10;
const STALL: Duration = Duration::from_secs(13);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    KillNode(usize),
    KillProjection,
    CrashPostgres,
    /// A Citus worker is killed, and stays down for longer than a player's time.
    CrashWorker(usize),
    Cut(Commit, Fate),
    /// Every open connection to the database goes silent, and new ones work.
    Silence,
    FreezeNode,
    /// In the middle of a pass, and for as long as it takes another worker to get on.
    FreezeProjection,
    LockRecords,
    /// Appends fail as they do on a full disk, while updates in place still work.
    FillDisk,
    /// A node's clock is an hour ahead.
    SkewClock,
    /// A synchronous replica takes over from a primary that has gone.
    Failover,
    /// The same, but the old primary stays, read-only, and keeps its connections.
    Demotion,
}

/// Those that can strike this database.
pub(crate) fn faults(postgres: &Postgres) -> Vec<Fault> {
    FAULTS.into_iter().chain((0..postgres.workers.len()).map(Fault::CrashWorker)).collect()
}

const FAULTS: [Fault; 18] = [
    Fault::KillNode(0),
    Fault::KillNode(1),
    Fault::KillProjection,
    Fault::CrashPostgres,
    Fault::Cut(Commit::Append, Fate::Lost),
    Fault::Cut(Commit::Append, Fate::Stored),
    Fault::Cut(Commit::Append, Fate::StoredLate),
    Fault::Cut(Commit::Transaction, Fate::Lost),
    Fault::Cut(Commit::Transaction, Fate::Stored),
    Fault::Cut(Commit::Transaction, Fate::StoredLate),
    Fault::Silence,
    Fault::FreezeNode,
    Fault::FreezeProjection,
    Fault::LockRecords,
    Fault::FillDisk,
    Fault::SkewClock,
    Fault::Failover,
    Fault::Demotion,
];

impl Fault {
    /// Returns how long the service then took to work again.
    pub(crate) async fn strike(self, service: &Deployment) -> Duration {
        match self {
            Self::KillNode(node) => service.nodes[node].kill_and_restart().await,
            Self::KillProjection => service.projection.kill_and_restart().await,
            Self::CrashPostgres => service.postgres().crash().await,
            Self::CrashWorker(worker) => service.postgres().workers[worker].crash_during(sleep(STALL)).await,
            Self::Cut(commit, fate) => service.proxy.arm(commit, fate),
            Self::Silence => service.proxy.lose_connections(Loss::Silent),
            Self::FreezeNode => {
                service.nodes[0].freeze();
                sleep(STALL).await;
                service.nodes[0].thaw();
            }
            Self::FreezeProjection => return freeze_projection(service).await,
            Self::LockRecords => {
                let _lock = service.postgres().lock("records").await;
                sleep(STALL).await;
            }
            Self::FillDisk => {
                fill_disk(&service.postgres()).await;
                sleep(STALL).await;
                free_disk(&service.postgres()).await;
            }
            Self::SkewClock => return skew_clock(service).await,
            Self::Failover => service.fail_over(synchronous_replica(service).await).await,
            Self::Demotion => {
                let replica = synchronous_replica(service).await;
                service.postgres().set("default_transaction_read_only", "on").await;
                for Node { app, .. } in &service.nodes {
                    let has_noticed = async || (app.metric("hexhall_database_read_only").await == 1.0).then_some(());
                    eventually("the node sees a read-only database", has_noticed).await;
                }
                let demoted = service.switch_to(replica).await;
                let took = recovered(service).await;
                demoted.stop().await;
                return took;
            }
        }
        recovered(service).await
    }
}

async fn synchronous_replica(service: &Deployment) -> Postgres {
    let replica = service.postgres().replica().await;
    service.postgres().make_replica_synchronous().await;
    replica
}

async fn freeze_projection(service: &Deployment) -> Duration {
    let postgres = service.postgres();
    let lock = postgres.lock("coordinator_writes").await;
    postgres
        .execute("INSERT INTO outbox (lane, game_id, milestone) SELECT lane, game_id, false FROM records LIMIT 1")
        .await;
    let in_a_pass = "SELECT FROM pg_locks WHERE relation = 'coordinator_writes'::regclass AND NOT granted";
    postgres.until(in_a_pass).await;
    service.projection.freeze();
    drop(lock);

    let _another = Node::start(&service.proxy.url(), "projection", &service.clock).await;
    let took = recovered(service).await;
    service.projection.thaw();
    took
}

async fn skew_clock(service: &Deployment) -> Duration {
    let node = &service.nodes[1];
    node.step_clock();
    if cfg!(target_os = "linux") {
        let is_ahead = async || (node.app.metric("hexhall_clock_offset_seconds").await > 3590.0).then_some(());
        eventually("the node sees that its clock is ahead", is_ahead).await;
    }
    // Long enough for it to have looked at every game's alarm.
    sleep(Duration::from_secs(2)).await;
    let took = recovered(service).await;
    node.step_clock();
    took
}

pub(crate) async fn fill_disk(postgres: &Postgres) {
    let full = "SET citus.enable_unsafe_triggers = on; DO $$ BEGIN
                CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
                CREATE TRIGGER no_space BEFORE INSERT ON records FOR EACH ROW EXECUTE FUNCTION no_space(); END $$";
    postgres.execute(full).await;
}

pub(crate) async fn free_disk(postgres: &Postgres) {
    postgres.execute("DROP FUNCTION no_space CASCADE").await;
}
