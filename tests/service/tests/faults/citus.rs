//! What only a Citus cluster can do, and what `hexhall distribute` says without one.

use std::cell::Cell;
use std::time::Duration;

use futures::future::join_all;
use hexhall_service_tests::{TestApp, eventually, program};
use serde_json::json;
use tokio::time::sleep;

use crate::{checks, deployment::Deployment, fault::DECISION_SECONDS, player::Player, postgres::Postgres};

/// What the command printed, and whether it succeeded.
fn distribute(postgres: &Postgres) -> (bool, String) {
    let output = program().args(["distribute", "--lanes", "4"]).env("DATABASE_URL", postgres.url()).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn refusal(postgres: &Postgres) -> String {
    let (worked, said) = distribute(postgres);
    assert!(!worked, "{said}");
    said
}

async fn is_on(postgres: &Postgres, worker: &Postgres, game: &str) -> bool {
    let host = format!(
        "SELECT nodename FROM pg_dist_shard_placement
         WHERE shardid = get_shard_id_for_distribution_column('records', lane_of('{game}'))"
    );
    postgres.texts(&host).await == [worker.socket_folder().display().to_string()]
}

async fn play_ranked(service: &Deployment, first_seed: u64) -> Vec<Player> {
    let play = async |seat| {
        let mut player = Player::ranked(service, first_seed + seat).await;
        player.play_to_the_end(service).await;
        player
    };
    join_all([0, 1, 2].map(play)).await
}

#[tokio::test]
async fn without_citus_the_command_says_so_and_leaves_the_database_in_use() {
    let postgres = Postgres::alone().await;
    assert!(refusal(&postgres).contains("Citus"));
    let app = TestApp::on(&postgres.url(), &[], &[]).await;
    app.guest("Ann").await.post("/v1/games", json!({})).await.ok();
}

#[tokio::test]
#[cfg_attr(not(citus), ignore = "needs HEXHALL_TEST_CITUS")]
async fn the_command_names_each_thing_that_is_missing_and_can_be_run_again() {
    let postgres = Postgres::alone().await;
    let app = TestApp::on(&postgres.url(), &[], &[]).await;
    let ann = app.guest("Ann").await;
    let game = ann.post("/v1/games", json!({"sandbox": {}})).await.ok()["game"].take();
    assert!(refusal(&postgres).contains("CREATE EXTENSION citus"));
    postgres.execute("CREATE EXTENSION citus").await;
    assert!(refusal(&postgres).contains("citus_set_coordinator_host"));
    postgres.execute("SELECT citus_set_coordinator_host('localhost', 5432); SELECT citus_set_node_property('localhost', 5432, 'shouldhaveshards', false)").await;
    assert!(refusal(&postgres).contains("citus_add_node"));
    let _worker = postgres.new_worker().await;
    assert!(refusal(&postgres).contains("stop every node"));

    app.kill();
    postgres.wait_for_clients_to_leave().await;
    assert!(distribute(&postgres).1.starts_with("The database is now distributed, in 4 lanes."));
    app.restart().await;
    assert!(distribute(&postgres).1.starts_with("The database was already distributed"));
    let path = format!("/v1/games/{}/actions", game["id"].as_str().unwrap());
    ann.post(&path, json!({"action": game["you"]["legalActions"][0]})).await.ok();
    for change in ["DELETE FROM records", "UPDATE records SET format = 9", "TRUNCATE records"] {
        let refused = sqlx::raw_sql(change).execute(&mut postgres.connect().await).await;
        assert!(refused.unwrap_err().to_string().contains("append-only"), "{change}");
    }

    // As a later migration would.
    let change = "ALTER TABLE records ADD COLUMN later integer; CREATE INDEX ON hands (version);";
    postgres
        .execute(&format!("SET LOCAL citus.multi_shard_modify_mode = sequential; DO $$ BEGIN {change} END $$"))
        .await;
    assert_eq!(postgres.texts("SELECT count(later)::text FROM records").await, ["0"]);
}

#[tokio::test]
#[cfg_attr(not(citus), ignore = "needs HEXHALL_TEST_CITUS")]
async fn a_move_commits_on_its_worker_in_one_phase() {
    let postgres = Postgres::start().await;
    postgres.set("citus.recover_2pc_interval", "-1").await;
    let app = TestApp::on(&postgres.url(), &["--roles", "gateway,command"], &[]).await;
    let prepared = async || {
        let servers = std::iter::once(&postgres).chain(postgres.workers.iter().map(|worker| &**worker));
        join_all(servers.map(|server| server.texts("SELECT gid FROM pg_dist_transaction"))).await.concat()
    };
    let (ann, before) = (app.guest("Ann").await, prepared().await);
    let game = ann.post("/v1/games", json!({"bots": ["easy", "easy", "easy", "easy"]})).await.ok()["game"].take();
    postgres
        .until(&format!("SELECT FROM records WHERE game_id = '{}' AND version > 50", game["id"].as_str().unwrap()))
        .await;
    assert!(prepared().await.iter().all(|transaction| before.contains(transaction)));

    // The projection, which writes to the coordinator too, needs both phases.
    let _projection = app.node(&["--roles", "projection"]).await;
    eventually("a pass commits", async || prepared().await.into_iter().find(|it| !before.contains(it))).await;
}

#[tokio::test]
#[cfg_attr(not(citus), ignore = "needs HEXHALL_TEST_CITUS")]
async fn while_one_worker_is_down_the_others_games_go_on_and_nobody_is_timed_out() {
    let service = Deployment::with_clock(Postgres::start().await, DECISION_SECONDS).await;
    let postgres = service.postgres();
    let (mut stalled, mut spared) = (Vec::new(), Vec::new());
    while stalled.is_empty() || spared.is_empty() {
        let seed = (stalled.len() + spared.len()) as u64;
        let players = Player::casual(&service, [seed, seed + 1]).await;
        if is_on(&postgres, &postgres.workers[0], &players[0].game).await { &mut stalled } else { &mut spared }
            .extend(players);
    }

    // Each game has a bot, and its end is projected. The wait outlasts the clock and the respite after an outage.
    let meanwhile = async {
        let games = join_all(spared.iter_mut().map(|player| player.play_to_the_end(&service)));
        tokio::join!(games, sleep(Duration::from_secs(30)));
        postgres
            .until(&format!("SELECT FROM games WHERE game_id = '{}' AND end_time IS NOT NULL", spared[0].game))
            .await;
        let anyone = service.nodes[0].app.anonymous();
        anyone.get(&stalled[0].path("")).await.refused(503, "DATABASE_UNAVAILABLE");
        assert!(anyone.get("/readyz").await.text.starts_with("degraded"));
    };
    postgres.workers[0].crash_during(meanwhile).await;

    join_all(stalled.iter_mut().map(|player| player.play_to_the_end(&service))).await;
    let mut players: Vec<Player> = [stalled, spared, play_ranked(&service, 100).await].into_iter().flatten().collect();
    checks::all(&service, &mut players).await;
}

#[tokio::test]
#[cfg_attr(not(citus), ignore = "needs HEXHALL_TEST_CITUS")]
async fn a_worker_is_added_and_lanes_move_to_it_under_load() {
    let service = Deployment::with_clock(Postgres::start().await, DECISION_SECONDS).await;
    let (postgres, is_done, seeds) = (service.postgres(), Cell::new(false), Cell::new(0));
    let play = async || {
        let mut players = Vec::new();
        while !is_done.get() {
            players.extend(play_ranked(&service, seeds.replace(seeds.get() + 3)).await);
        }
        players
    };
    let grow = async {
        eventually("games are running", async || (service.moves.get() > 100).then_some(())).await;
        let worker = postgres.new_worker().await;
        let before = service.moves.get();
        postgres.execute("SELECT rebalance_table_shards(rebalance_strategy => 'by_shard_count')").await;
        println!("{} moves were acknowledged while the lanes moved", service.moves.get() - before);
        assert!(service.moves.get() > before);
        is_done.set(true);
        worker
    };
    let (players, worker) = tokio::join!(join_all([play(), play(), play()]), grow);

    let lanes = format!(
        "SELECT shardid::text FROM citus_shards WHERE table_name = 'records'::regclass AND nodename = '{}'",
        worker.socket_folder().display()
    );
    assert_eq!(postgres.texts(&lanes).await.len(), 2);
    checks::all(&service, &mut players.into_iter().flatten().collect::<Vec<_>>()).await;
}
