//! `pg_dump`, and a restore into a new cluster.

use futures::future::join_all;
use hexhall_store::testing;

use crate::{checks, deployment::Deployment, player::Player, postgres::Postgres};

/// In the middle of setup, which no game can end before.
const PAUSE_AT: usize = 10;

#[tokio::test]
async fn a_dump_restored_into_a_new_cluster_loses_nothing_and_play_and_projection_go_on() {
    let (old, new) = tokio::join!(Postgres::start(), Postgres::empty());
    let service = Deployment::on(old).await;
    let mut players = join_all([1, 2, 3].map(|seed| Player::ranked(&service, seed))).await;
    join_all(players.iter_mut().map(|it| it.play_to_the_end(&service))).await;
    let mut midway = join_all([4, 5, 6].map(|seed| Player::ranked(&service, seed))).await;
    midway.extend(Player::casual(&service, [7, 8]).await);

    // The dump is to hold records that the projection has yet to see.
    service.projection.kill();
    join_all((midway.iter_mut()).map(|it| it.play_until(&service, PAUSE_AT))).await;
    let old = service.into_postgres();
    old.wait_for_clients_to_leave().await;
    assert!(!old.rows("outbox").await.is_empty());

    let dump = tempfile::NamedTempFile::new().unwrap();
    let file = dump.path().to_str().unwrap();
    old.run("pg_dump", &["--format=custom", "--file", file]).await;
    new.run("pg_restore", &["--no-owner", "--single-transaction", file]).await;
    testing::distribute_on_citus(&new.url()).await;
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'";
    for table in old.texts(tables).await {
        checks::assert_same_rows(&table, &old.rows(&table).await, &new.rows(&table).await);
    }
    old.stop().await;

    // The players keep their tokens, and their places in their streams.
    let service = Deployment::on(new).await;
    join_all(midway.iter_mut().map(|it| it.play_to_the_end(&service))).await;
    players.extend(midway);
    checks::all(&service, &mut players).await;
    service.into_postgres().stop().await;
}
