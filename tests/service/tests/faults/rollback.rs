//! A replica that has lagged takes over, and the log goes back under running nodes.

use futures::future::join_all;
use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::{
    checks,
    deployment::Deployment,
    player::{Player, text},
    postgres::Postgres,
    recovery::{answered, recovered},
    survival::setting,
};

/// The most games that one failover strikes.
const GAMES_PER_ROUND: u64 = 20;

struct Sandbox {
    host: Client,
    path: String,
}

impl Sandbox {
    async fn new(app: &TestApp) -> Self {
        let host = app.guest("Ann").await;
        let game = host.post("/v1/games", json!({"players": 3, "sandbox": {}})).await.ok();
        Self { path: format!("/v1/games/{}", text(&game["game"]["id"])), host }
    }

    async fn view(&self, node: &TestApp) -> Value {
        let mut game = answered(async || self.host.via(node).get(&self.path).await).await.ok()["game"].take();
        game["serverTime"].take();
        game
    }

    /// Makes moves, each the legal one at this place in the list, or else the first.
    async fn play(&self, node: &TestApp, moves: usize, choice: usize) {
        for _ in 0..moves {
            let game = self.view(node).await;
            let legal = game["you"]["legalActions"].as_array().unwrap();
            let action = legal.get(choice).unwrap_or(&legal[0]);
            let request = json!({"action": action, "seat": game["you"]["seat"], "commandId": game["link"]});
            answered(async || self.host.via(node).post(&format!("{}/actions", self.path), request.clone()).await)
                .await
                .ok();
        }
    }

    async fn links(&self, node: &TestApp, after: u32) -> Vec<String> {
        let page =
            answered(async || self.host.via(node).get(&format!("{}/updates?after={after}", self.path)).await).await;
        page.ok()["updates"].as_array().unwrap().iter().map(|update| text(&update["link"])).collect()
    }
}

#[tokio::test]
async fn nodes_drop_what_the_log_has_lost_whether_it_is_now_shorter_as_long_or_longer() {
    let service = Deployment::on(Postgres::alone().await).await;
    let [first, second] = [0, 1].map(|node| &service.nodes[node].app);
    let games = join_all([0; 3].map(|_| Sandbox::new(first))).await;
    let replica = service.postgres().replica().await;
    replica.stop_following().await;
    for game in &games {
        game.play(first, 12, 0).await;
        game.view(second).await;
    }
    let mut streams = Vec::new();
    for game in &games {
        streams.push(game.host.via(second).stream(&format!("{}/stream?after=13", game.path)).await);
    }

    // The old nodes sleep through it all, so that the first thing they see is another past.
    service.nodes.iter().for_each(|node| node.freeze());
    service.fail_over(replica).await;
    let third = TestApp::on(&service.proxy.url(), &[], &[]).await;
    for (game, moves) in games.iter().zip([4, 12, 14]) {
        game.play(&third, moves, 1).await;
    }
    service.nodes.iter().for_each(|node| node.thaw());

    for stream in &mut streams {
        let error = stream.next().await.unwrap().data["error"].take();
        assert_eq!((&error["details"][0]["reason"], &error["code"]), (&json!("GAME_ROLLED_BACK"), &json!(409)));
    }
    for game in &games {
        for node in [first, second] {
            assert_eq!(game.view(node).await, game.view(&third).await);
            assert_eq!(game.links(node, 2).await, game.links(&third, 2).await);
            game.play(node, 1, 0).await;
        }
    }
    for node in [first, second] {
        assert_eq!(node.metric("hexhall_rollbacks_total").await, 3.0);
        assert!(node.log().contains("the log has gone back"));
    }
    let audit = third.run(&["audit"]).await;
    assert!(audit.status.success(), "{audit:?}");
}

#[tokio::test]
async fn a_game_whose_end_is_lost_is_aborted_since_its_seed_is_out() {
    let service = Deployment::on(Postgres::alone().await).await;
    let mut players = Player::casual(&service, [1, 2]).await;
    let replica = service.postgres().replica().await;
    replica.stop_following().await;
    join_all(players.iter_mut().map(|player| player.play_to_the_end(&service))).await;
    let path = players[0].path("");
    assert_ne!(players[0].get(&service, &path).await["game"]["seed"], "");

    service.fail_over(replica).await;
    // Watched through the database, so that no request can be what ends the game.
    service.postgres().until("SELECT FROM games WHERE end_time IS NOT NULL").await;
    let game = players[0].get(&service, &path).await["game"].take();
    assert_eq!((&game["status"], &game["result"]["reason"]), (&json!("GAME_STATUS_ABORTED"), &json!("rolled_back")));
    let audit = service.projection.app.run(&["audit"]).await;
    assert!(audit.status.success(), "{audit:?}");
}

#[tokio::test]
async fn every_game_verifies_when_replicas_that_lag_take_over_in_the_middle_of_play() {
    let service = Deployment::on(Postgres::alone().await).await;
    let (games, seed) = (setting("FAULT_GAMES", 4).max(4), setting("FAULT_SEED", 1) << 32);
    let mut everyone = Vec::new();
    for first in (0..games).step_by(GAMES_PER_ROUND as usize) {
        let mut players = Vec::new();
        for game in first..games.min(first + GAMES_PER_ROUND) {
            let seeds = [0, 1, 2].map(|seat| seed + 3 * game + seat);
            players.extend(match game % 2 {
                0 => join_all(seeds.map(|seed| Player::ranked(&service, seed))).await,
                _ => Player::casual(&service, [seeds[0], seeds[1]]).await,
            });
        }
        // The first table waits until afterwards, the second finishes before, and the rest are struck as they play.
        let (early, later) = players.split_at_mut(5);
        let early = &mut early[3..];
        later.iter_mut().for_each(|player| player.expects_loss = true);
        let replica = service.postgres().replica().await;
        replica.stop_following().await;
        join_all(early.iter_mut().map(|player| player.play_to_the_end(&service))).await;
        let enough = service.moves.get() + 4 * later.len();
        let strike = async {
            eventually("moves are made", async || (service.moves.get() >= enough).then_some(())).await;
            service.fail_over(replica).await;
            recovered(&service).await;
        };
        tokio::join!(strike, join_all(later.iter_mut().map(|player| player.play_to_the_end(&service))));

        for player in &mut players {
            player.expects_loss = true;
        }
        join_all(players.iter_mut().map(|player| player.play_to_the_end(&service))).await;
        let path = players[3].path("");
        assert_eq!(players[3].get(&service, &path).await["game"]["result"]["reason"], "rolled_back");
        everyone.extend(players);
    }
    let [first, second] = [0, 1].map(|node| service.nodes[node].app.metric("hexhall_rollbacks_total"));
    println!("{games} games, {} moves, {} rollbacks seen", service.moves.get(), first.await + second.await);
    checks::all_but_the_moves(&service, &mut everyone).await;
    service.into_postgres().stop().await;
}
