//! Whatever a release stored or exported opens today.

use futures::{StreamExt, future::join_all, stream};
use hexhall_service_tests::{Client, READ_MODELS, TestApp, eventually, play, program};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, PgPool};

use crate::release::Release;

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}"))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not an array: {value}"))
}

fn game_count(manifest: &Value) -> usize {
    items(&manifest["endedGames"]).len() + items(&manifest["liveGames"]).len()
}

#[test]
fn released_exports_verify() {
    for release in Release::all() {
        let (exports, keys) = (release.path("exports.jsonl.gz"), release.path("keys.json"));
        let output = program().args(["verify", &exports, "--key", &keys]).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        let verdict = format!("All {} games check out.", game_count(&release.manifest()));
        assert!(output.status.success() && printed.contains(&verdict), "{printed}");
    }
}

/// A database has the checksum of each migration that it has run.
#[tokio::test]
async fn released_migrations_never_change_and_new_ones_come_after_them() {
    let migrator = hexhall_migrations::migrator();
    for release in Release::all() {
        let pool = PgPool::connect(&release.restore().await).await.unwrap();
        let query = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        let released: Vec<(i64, Vec<u8>)> = query.fetch_all(&pool).await.unwrap();
        assert!(!released.is_empty());
        let mut today = migrator.iter().map(|migration| (migration.version, migration.checksum.to_vec()));
        for migration in released {
            let version = migration.0;
            assert!(today.next() == Some(migration), "migration {version} was changed, removed or overtaken");
        }
    }
}

#[tokio::test]
async fn a_released_database_opens_and_its_games_are_played_to_their_end() {
    for release in Release::all() {
        let (manifest, url) = (release.manifest(), release.restore().await);
        let pool = PgPool::connect(&url).await.unwrap();
        // The tokens expired long ago. The clocks need no such help: the time since is an outage.
        let renew = "UPDATE sessions SET expire_time = now() + '1 day';
                     UPDATE token_pairs SET expire_time = now() + '1 day'";
        sqlx::raw_sql(renew).execute(&pool).await.unwrap();
        let app = TestApp::on(&url, &["--ladder", text(&manifest["ladder"])], &[]).await;

        let keys: Value = serde_json::from_slice(&release.read("keys.json")).unwrap();
        assert_eq!(app.anonymous().get("/v1/keys").await.ok()["keys"][0]["publicKey"], keys["keys"][0]["publicKey"]);
        let (account, guest) = everyone_is_still_known(&app, &manifest).await;
        assert_eq!(leaderboard(&app, "rating").await, manifest["ratings"]);

        // The first release's manifest has neither `replies` nor a `tournament`.
        for (path, then) in manifest["replies"].as_object().into_iter().flatten() {
            assert_still_holds(then, &account.get(&format!("/v1/{path}")).await.ok(), path);
        }

        the_lobby_fills(&manifest["lobby"], &account, &guest).await;
        stream::iter(items(&manifest["liveGames"])).for_each_concurrent(2, |game| goes_on(&app, game)).await;
        if let Some(tournament) = manifest.get("tournament") {
            the_tournament_ends(tournament, &account).await;
        }

        eventually("the projection", async || hexhall_store::outbox::is_empty(&pool).await.unwrap().then_some(()))
            .await;
        assert_eq!(leaderboard(&app, "games").await, json!([2, 2, 2]));
        succeeds(&app, "audit", &format!("Verified {} games", game_count(&manifest) + 1)).await;
        let projected = read_models(&pool).await;
        succeeds(&app, "rebuild", &format!("of {} games", game_count(&manifest) + 1)).await;
        for (table, (before, after)) in READ_MODELS.iter().zip(projected.iter().zip(read_models(&pool).await)) {
            assert!(!after.is_empty() && *before == after, "{table} differs from a rebuild");
        }
    }
}

/// Gives the account and the guest, logged in anew.
async fn everyone_is_still_known(app: &TestApp, manifest: &Value) -> (Client, Client) {
    let (account, guest, banned, studio) =
        (&manifest["account"], &manifest["guest"], &manifest["banned"], &manifest["app"]);
    let credentials = json!({"username": account["username"], "password": account["password"]});
    let logged_in = app.logged_in(&app.anonymous().post("/v1/sessions", credentials).await.ok());
    let refresh = json!({"refreshToken": guest["refreshToken"]});
    let refreshed = app.logged_in(&app.anonymous().post("/v1/sessions/refresh", refresh).await.ok());
    assert_eq!((logged_in.id.as_str(), refreshed.id.as_str()), (text(&account["id"]), text(&guest["id"])));

    assert_eq!(logged_in.get("/v1/me/blocks").await.ok()["players"][0]["id"], banned["id"]);
    assert_eq!(app.admin(&["reports"]).await["reports"][0]["playerId"], banned["id"]);
    app.client("", text(&banned["token"])).get("/v1/me").await.refused(403, "BANNED");

    let (key, own) = (app.client("", text(&studio["key"])), format!("/v1/apps/{}", text(&studio["id"])));
    let minted = key.post(&format!("{own}/player-tokens"), json!({"userId": studio["userId"]})).await.ok();
    assert_eq!(minted["player"]["id"], studio["playerId"]);
    assert_eq!(key.get(&format!("{own}/webhooks")).await.ok()["webhooks"][0]["id"], studio["webhookId"]);
    (logged_in, refreshed)
}

/// A reply may have gained fields since.
fn assert_still_holds(then: &Value, now: &Value, path: &str) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, then)| assert_still_holds(then, &now[name], &format!("{path} {name}")));
        }
        Value::Array(old) => {
            assert_eq!(old.len(), items(now).len(), "{path}");
            old.iter().zip(items(now)).for_each(|(then, now)| assert_still_holds(then, now, path));
        }
        _ => assert_eq!(then, now, "{path}"),
    }
}

async fn the_tournament_ends(tournament: &Value, player: &Client) {
    let path = format!("/v1/tournaments/{}", text(&tournament["id"]));
    let has_ended = async || player.get(&path).await.ok()["tournament"]["status"] == "TOURNAMENT_STATUS_FINISHED";
    eventually("the tournament's end", async || has_ended().await.then_some(())).await;
    let standings = player.get(&format!("{path}/standings")).await.ok();
    let finalists = items(&standings["standings"]).iter().filter(|line| line["stage"] == "STAGE_FINAL");
    assert_eq!(finalists.count(), tournament["players"]);
}

async fn the_lobby_fills(lobby: &Value, host: &Client, guest: &Client) {
    let path = format!("/v1/games/{}", text(&lobby["id"]));
    assert_eq!(host.get(&format!("{path}/chat")).await.ok()["messages"][0]["text"], lobby["chat"]);
    let joined = guest.post(&format!("{path}/join"), json!({"inviteCode": lobby["inviteCode"]})).await.ok();
    assert_eq!(joined["game"]["status"], "GAME_STATUS_PLAYING");
    tokio::join!(play(host, &path, 0), play(guest, &path, 0));
}

async fn goes_on(app: &TestApp, noted: &Value) {
    let path = format!("/v1/games/{}", text(&noted["id"]));
    let players: Vec<Client> = items(&noted["tokens"]).iter().map(|token| app.client("", text(token))).collect();
    let version = noted["version"].as_i64().unwrap();
    let then = players[0].get(&format!("{path}?version={version}")).await.ok();
    for (pointer, seen) in noted["seen"].as_object().unwrap() {
        assert_eq!(then["game"].pointer(pointer), Some(seen), "{pointer} of {path}");
    }

    let updates = join_all(players.iter().map(|player| play(player, &path, version - 1))).await.concat();
    let mut events = updates.iter().flat_map(|update| items(&update["events"]));
    assert!(events.all(|event| event["table"]["timeRanOut"].is_null()), "a clock ran on in {path}");
    let result = &players[0].get(&path).await.ok()["game"]["result"];
    let by_the_rules = ["victory", "round_limit", "cloth_exhausted"];
    assert!(by_the_rules.contains(&text(&result["reason"])), "{path} ended in {result}");
}

async fn leaderboard(app: &TestApp, field: &str) -> Value {
    let board = app.anonymous().get("/v1/leaderboards/base-3").await.ok();
    items(&board["entries"]).iter().map(|entry| entry[field].clone()).collect()
}

async fn succeeds(app: &TestApp, command: &str, saying: &str) {
    let output = app.run(&[command]).await;
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(saying), "{output:?}");
}

async fn read_models(pool: &PgPool) -> Vec<Vec<String>> {
    let rows = |table| sqlx::query_scalar(AssertSqlSafe(format!("SELECT t::text FROM {table} t ORDER BY 1")));
    join_all(READ_MODELS.map(|table| rows(table).fetch_all(pool))).await.into_iter().map(Result::unwrap).collect()
}
