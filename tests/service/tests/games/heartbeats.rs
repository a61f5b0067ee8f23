//! Heartbeats on idle streams.

use hexhall_proto::v1::game_service_client::GameServiceClient;
use hexhall_proto::v1::{StreamMyGamesRequest, stream_my_games_response::Item};
use hexhall_service_tests::TestApp;
use serde_json::json;

use crate::support::Game;

#[tokio::test]
async fn an_idle_stream_has_heartbeats_only_if_it_asked_and_loses_no_update_to_them() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = Game::create(&ann, json!({})).await;
    let mut plain = ann.stream(&game.path("/stream?after=1")).await;
    let mut beating = ann.stream(&game.path("/stream?after=1&heartbeatSeconds=1")).await;
    for _ in 0..2 {
        let beat = beating.next().await.unwrap();
        assert_eq!((beat.name.as_deref(), &beat.id), (Some("heartbeat"), &None));
        assert!(beat.data["serverTime"].is_string());
    }

    game.post(&ann, "/leave", json!({})).await.ok();
    let last = plain.next().await.unwrap();
    assert_eq!(last.id.as_deref(), Some("2"));
    let mut updates = Vec::new();
    while let Some(event) = beating.next().await {
        updates.extend(event.name.is_none().then_some(event));
    }
    assert_eq!(updates, [last]);
}

#[tokio::test]
async fn a_players_own_stream_has_heartbeats_after_its_snapshot() {
    let app = TestApp::start().await;
    let mut games = GameServiceClient::new(app.guest("Ann").await.grpc());
    let mut stream = games.stream_my_games(StreamMyGamesRequest { heartbeat_seconds: 1 }).await.unwrap().into_inner();
    assert!(matches!(stream.message().await.unwrap().unwrap().item, Some(Item::Snapshot(_))));
    assert!(matches!(stream.message().await.unwrap().unwrap().item, Some(Item::Heartbeat(_))));
}

#[tokio::test]
async fn a_period_out_of_range_is_refused_by_name() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = Game::create(&ann, json!({})).await;
    for path in [game.path("/stream?heartbeatSeconds=-1"), "/v1/me/stream?heartbeatSeconds=301".to_owned()] {
        assert!(ann.get(&path).await.refused(400, "INVALID_FIELD").contains("heartbeatSeconds"));
    }
}
