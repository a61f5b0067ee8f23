//! Accounts, sessions, and what players can do about each other.

#![allow(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod accounts;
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

/// Every row of every table as text, with bytes in hex.
async fn dump(app: &TestApp) -> String {
    let query = sqlx::query_scalar(
        "SELECT string_agg(query_to_xml(format('SELECT t::text FROM %I t', tablename), true, true, '')::text, '')
         FROM pg_tables WHERE schemaname = 'public'",
    );
    query.fetch_one(&app.pool().await).await.unwrap()
}

fn holds(dump: &str, text: &str) -> bool {
    dump.contains(text) || dump.contains(&hex::encode(text))
}
