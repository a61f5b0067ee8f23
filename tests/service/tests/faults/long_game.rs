//! What a long game costs the database, counted in the bytes that it sends.

use futures::future::join_all;
use hexhall_service_tests::{READ_MODELS, TestApp};
use serde_json::{Value, json};

use crate::{checks::assert_same_rows, player::text, postgres::Postgres, proxy::Proxy};

const VERSIONS: usize = 1500;

#[tokio::test]
async fn a_long_game_is_read_once_for_a_crowd_paged_at_an_even_cost_and_forked_whole() {
    let postgres = Postgres::start().await;
    let (proxy, readers_proxy) = (Proxy::to(postgres.socket()).await, Proxy::to(postgres.socket()).await);
    let app = TestApp::on(&proxy.url(), &[], &[]).await;
    let ann = app.guest("Ann").await;
    let request = json!({"bots": vec!["random"; 4], "options": {"victoryPoints": 20}});
    let id = text(&ann.post("/v1/games", request).await.ok()["game"]["id"]);
    let path = format!("/v1/games/{id}");
    postgres.until(&format!("SELECT FROM records WHERE version > {VERSIONS}")).await;
    ann.post(&format!("{path}/stop"), json!({})).await.ok();
    let stored = "SELECT sum(octet_length(body) + 80)::text FROM records";
    let whole_game: usize = postgres.texts(stored).await[0].parse().unwrap();

    let cold = TestApp::on(&readers_proxy.url(), &["--roles", "gateway"], &[]).await;
    let reader = ann.via(&cold);
    let page = async |after: usize| reader.get(&format!("{path}/updates?after={after}&pageSize=1")).await.ok();
    readers_proxy.take_reply_bytes();
    join_all((0..20).map(|_| page(u32::MAX as usize / 2))).await;
    let for_the_crowd = readers_proxy.take_reply_bytes();
    assert!(for_the_crowd < 2 * whole_game, "{for_the_crowd} bytes were read of a game of {whole_game}");
    assert_eq!(page(VERSIONS - 300).await["updates"][0]["version"], VERSIONS - 299);
    let for_a_late_page = readers_proxy.take_reply_bytes();
    assert!(for_a_late_page < whole_game / 3, "{for_a_late_page} bytes were read of a game of {whole_game}");

    let fork = ann.post(&format!("{path}/fork"), json!({"version": VERSIONS})).await.ok()["game"].take();
    let fork_path = format!("/v1/games/{}", text(&fork["id"]));
    let request = json!({"action": fork["you"]["legalActions"][0], "seat": fork["you"]["seat"], "commandId": "first"});
    let made = ann.post(&format!("{fork_path}/actions"), request.clone()).await.ok();
    assert_eq!(ann.post(&format!("{fork_path}/actions"), request).await.ok()["events"], made["events"]);
    for client in [&ann, &reader] {
        let first = client.stream(&format!("{fork_path}/stream")).await.next().await.unwrap().data;
        assert!(first["events"].as_array().map_or(0, Vec::<Value>::len) > VERSIONS / 2);
        assert_eq!(client.get(&fork_path).await.ok()["game"]["link"], made["game"]["link"]);
    }

    postgres.until("SELECT WHERE NOT EXISTS (SELECT FROM outbox)").await;
    let projected = join_all(READ_MODELS.map(|table| postgres.rows(table))).await;
    assert!(app.run(&["rebuild"]).await.status.success());
    for (table, rows) in READ_MODELS.into_iter().zip(projected) {
        assert_same_rows(table, &rows, &postgres.rows(table).await);
    }
}
