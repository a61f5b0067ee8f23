//! The keys that sign exports.

use hexhall_service_tests::TestApp;
use serde_json::Value;

use crate::support::{Saved, hexhall, items, resigned, says, text};

/// The first test vector of RFC 8032.
const SECRET: &str = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60";
const PUBLIC: &str = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";

async fn keys(node: &TestApp) -> Vec<Value> {
    items(&node.anonymous().get("/v1/keys").await.ok()["keys"]).to_vec()
}

#[tokio::test]
async fn nodes_share_one_key_and_a_new_key_leaves_old_exports_verifiable() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let export = format!("{}/export", resigned(&ann, false).await);
    let (old, first) = (Saved::from(&ann, &export).await, keys(&app).await);
    assert_eq!(first.len(), 1);
    assert_eq!(keys(&app.node(&[]).await).await, first);

    let rotated = app.node(&["--signing-key", SECRET]).await;
    assert_eq!(keys(&app).await[1]["publicKey"], PUBLIC, "a key is published before it signs");
    let current: Vec<_> = keys(&rotated).await.iter().map(|key| key["current"] == true).collect();
    assert_eq!(current, [false, true]);

    let (new, both) = (Saved::from(&ann.via(&rotated), &export).await, Saved::from(&ann, "/v1/keys").await);
    hexhall(&["verify", old.path(), new.path(), "--key", both.path()], 0).await;
    says(&hexhall(&["verify", new.path(), "--key", PUBLIC], 0).await, PUBLIC);
    let printed = hexhall(&["verify", new.path(), "--key", text(&first[0]["publicKey"])], 1).await;
    says(&printed, "none of the keys given");

    let stored = sqlx::query_scalar("SELECT count(secret) FROM signing_keys");
    let secrets: i64 = stored.fetch_one(&app.pool().await).await.unwrap();
    assert_eq!(secrets, 1, "the operator's secret stays out of the database");
}

#[tokio::test]
async fn a_mistyped_signing_key_is_refused_without_being_shown() {
    let app = TestApp::start().await;
    let output = app.run(&["serve", "--listen", "127.0.0.1:0", "--signing-key", &SECRET[1..]]).await;
    let printed = String::from_utf8(output.stderr).unwrap();
    says(&printed, "64 hex digits");
    assert!(!output.status.success() && !printed.contains(&SECRET[1..]));
}
