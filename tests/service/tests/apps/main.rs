//! What studios and operators use: apps and their keys, moderation, and webhooks.

#![allow(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod events;
mod keys;
mod moderation;
mod notices;
mod receiver;
mod sanctions;
mod standard;
mod users;
mod webhooks;

use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};

/// Logs in one of the studio's users.
async fn user(app: &TestApp, studio: &Client, user_id: &str) -> Client {
    let body = json!({"userId": user_id, "displayName": user_id.to_uppercase()});
    app.logged_in(&studio.post(&own(studio, "player-tokens"), body).await.ok())
}

/// A path under the studio's own app.
fn own(studio: &Client, rest: &str) -> String {
    format!("/v1/apps/{}/{rest}", studio.id)
}

fn id(resource: &Value) -> String {
    resource["id"].as_str().unwrap().to_owned()
}

/// Starts a game of these players, in this order, with any further `settings`.
async fn seat(studio: &Client, players: &[&Client], mut settings: Value) -> String {
    settings["seats"] = players.iter().map(|player| json!({"playerId": player.id})).collect();
    settings["keepSeatOrder"] = true.into();
    id(&studio.post("/v1/games", settings).await.ok()["game"])
}
