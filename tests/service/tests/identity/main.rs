//! Accounts, sessions, and what players can do about each other.

#![allow(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod accounts;
mod friends;
mod grants;
mod recovery;
mod safety;
mod sessions;

use hexhall_service_tests::{Reply, TestApp};
use serde_json::{Value, json};

const PASSWORD: &str = "correct horse";

fn credentials(username: &str) -> Value {
    json!({"username": username, "password": PASSWORD})
}

async fn sign_up(app: &TestApp, username: &str) -> Reply {
    app.anonymous().post("/v1/accounts", credentials(username)).await
}

async fn log_in(app: &TestApp, username: &str) -> Reply {
    app.anonymous().post("/v1/sessions", credentials(username)).await
}

fn holds(dump: &str, text: &str) -> bool {
    dump.contains(text) || dump.contains(&hex::encode(text))
}
