use futures::future::join_all;
use hexhall_service_tests::{Reply, TestApp};
use serde_json::json;

use crate::{PASSWORD, credentials, holds, log_in, sign_up};

#[tokio::test]
async fn a_guest_becomes_an_account_and_keeps_their_games() {
    let app = TestApp::start().await;
    let guest = app.guest("Ann").await;
    let game = guest.post("/v1/games", json!({"players": 3})).await.ok();
    let account = guest.post("/v1/accounts", credentials("Ольга")).await.ok();
    assert_eq!(account["player"]["id"], guest.id);
    assert_eq!(guest.get("/v1/me").await.ok()["player"], account["player"]);
    assert_eq!((&account["player"]["guest"], &account["player"]["displayName"]), (&json!(false), &json!("Ann")));

    let laptop = app.logged_in(&log_in(&app, "ОЛЬГА").await.ok());
    let path = format!("/v1/games/{}", game["game"]["id"].as_str().unwrap());
    let seen = laptop.get(&path).await.ok();
    assert_eq!(seen["game"]["seats"][0]["player"], account["player"]);

    let repeated = guest.post("/v1/accounts", credentials("Ольга")).await.ok();
    assert_eq!(repeated["player"], account["player"]);
    guest.post("/v1/accounts", credentials("another")).await.refused(400, "NOT_A_GUEST");
}

#[tokio::test]
async fn a_name_is_taken_in_every_case_and_unicode_form_even_in_a_race() {
    let app = TestApp::start().await;
    let spellings = ["Zoë Straße", "ZOE\u{308} STRASSE", "ｚｏë  stra\u{200b}sse "];
    let replies = join_all(spellings.map(|name| sign_up(&app, name))).await;
    let (won, lost): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    assert_eq!(won.len(), 1);
    for reply in lost {
        reply.refused(409, "NAME_TAKEN");
    }
    sign_up(&app, "Zoe Strasse").await.ok();
    sign_up(&app, "李").await.refused(400, "INVALID_NAME");
    sign_up(&app, "李雷").await.ok();
}

#[tokio::test]
async fn a_name_that_looks_like_a_taken_one_or_like_nothing_is_refused_even_in_a_race() {
    let app = TestApp::start().await;
    let replies = join_all(["admin", "\u{430}dmin", "adm\u{456}n"].map(|name| sign_up(&app, name))).await;
    let mut reasons: Vec<String> = replies.iter().map(Reply::reason).collect();
    reasons.sort();
    assert_eq!(reasons, ["", "NAME_TAKEN", "NAME_TAKEN"]);
    sign_up(&app, "\u{2800}\u{2800}").await.refused(400, "INVALID_NAME");
    let guest = app.guest("Ann").await;
    guest.patch("/v1/me", json!({"displayName": "\u{2800}"})).await.refused(400, "INVALID_NAME");
}

#[tokio::test]
async fn older_accounts_that_look_alike_keep_working_and_keep_a_third_out() {
    let app = TestApp::start().await;
    for name in ["paypal", "other"] {
        sign_up(&app, name).await.ok();
    }
    let as_a_release_stored_them = "UPDATE players SET username_skeletons = NULL;
        UPDATE players SET username = 'p\u{430}ypal', username_key = 'p\u{430}ypal' WHERE username = 'other'";
    sqlx::raw_sql(as_a_release_stored_them).execute(&app.pool().await).await.unwrap();
    sign_up(&app, "payp\u{430}l").await.refused(409, "NAME_TAKEN");
    for name in ["paypal", "p\u{430}ypal"] {
        assert_eq!(log_in(&app, name).await.ok()["player"]["username"], name);
    }
}

#[tokio::test]
async fn a_guest_who_gave_no_name_is_called_by_their_username() {
    let app = TestApp::start().await;
    let account = app.guest("").await.post("/v1/accounts", credentials("Nora")).await.ok();
    assert_eq!(account["player"]["displayName"], "Nora");
}

#[tokio::test]
async fn a_repeated_sign_up_gives_the_same_player_only_to_whoever_made_it() {
    let app = TestApp::start().await;
    let nobody = app.anonymous();
    let id_from = async |path, body| nobody.post(path, body).await.ok()["player"]["id"].take();

    let ann = json!({"displayName": "Ann", "requestId": "r1"});
    let first = id_from("/v1/guests", ann.clone()).await;
    assert_eq!(id_from("/v1/guests", ann.clone()).await, first);
    assert_ne!(id_from("/v1/guests", json!({"displayName": "Bob", "requestId": "r1"})).await, first);
    let later = sqlx::query("UPDATE players SET create_time = now() - interval '11 minutes'");
    later.execute(&app.pool().await).await.unwrap();
    assert_ne!(id_from("/v1/guests", ann).await, first);

    let mut cai = json!({"username": "cai", "password": PASSWORD, "requestId": "r1"});
    assert_eq!(id_from("/v1/accounts", cai.clone()).await, id_from("/v1/accounts", cai.clone()).await);
    cai["password"] = "another password".into();
    nobody.post("/v1/accounts", cai).await.refused(409, "NAME_TAKEN");
}

#[tokio::test]
async fn only_the_present_password_logs_in_and_changing_it_ends_other_sessions() {
    let app = TestApp::start().await;
    let short = json!({"username": "ann", "password": "short"});
    app.anonymous().post("/v1/accounts", short).await.refused(400, "INVALID_PASSWORD");
    log_in(&app, "ann").await.refused(401, "WRONG_CREDENTIALS");
    let phone = app.logged_in(&sign_up(&app, "ann").await.ok());
    let laptop = app.logged_in(&log_in(&app, "ann").await.ok());
    laptop.get("/v1/me").await.ok();

    let change = |old| json!({"password": old, "newPassword": "caf\u{e9} au lait"});
    phone.post("/v1/me/password", change("a guess")).await.refused(403, "WRONG_PASSWORD");
    phone.post("/v1/me/password", change(PASSWORD)).await.ok();
    phone.get("/v1/me").await.ok();
    laptop.get("/v1/me").await.refused(401, "INVALID_TOKEN");
    log_in(&app, "ann").await.refused(401, "WRONG_CREDENTIALS");
    let typed_on_a_mac = json!({"username": "ann", "password": "cafe\u{301} au lait"});
    laptop.post("/v1/sessions", typed_on_a_mac).await.ok();
}

#[tokio::test]
async fn a_player_can_change_their_name_and_become_a_bot_for_good() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let path = format!("/v1/players/{}", ann.id);
    assert_eq!(app.anonymous().get(&path).await.ok()["player"]["displayName"], "Ann");
    ann.patch("/v1/me", json!({"displayName": "آنا", "bot": true})).await.ok();
    let player = &app.anonymous().get(&path).await.ok()["player"];
    assert_eq!((&player["displayName"], &player["bot"]), (&json!("آنا"), &json!(true)));
    ann.patch("/v1/me", json!({"bot": false})).await.refused(400, "DECLARED_BOT");
    ann.patch("/v1/me", json!({"displayName": " "})).await.refused(400, "INVALID_NAME");
}

#[tokio::test]
async fn deleting_an_account_erases_its_name_and_chat_and_leaves_the_game_whole() {
    let app = TestApp::start().await;
    let leaver = app.logged_in(&sign_up(&app, "Quentin").await.ok());
    let bob = app.guest("Bob").await;
    let created = leaver.post("/v1/games", json!({"players": 3, "bots": ["easy"]})).await.ok();
    let game = format!("/v1/games/{}", created["game"]["id"].as_str().unwrap());
    bob.post(&format!("{game}/join"), json!({})).await.ok();
    leaver.post(&format!("{game}/chat"), json!({"text": "I live in Quimper"})).await.ok();
    bob.post(&format!("{game}/chat"), json!({"text": "hello"})).await.ok();
    let before = bob.get(&format!("{game}/updates")).await.ok()["updates"].take();
    assert!(holds(&app.dump().await, "Quimper"));

    leaver.post("/v1/me/delete", json!({})).await.refused(403, "WRONG_PASSWORD");
    leaver.post("/v1/me/delete", json!({"password": PASSWORD})).await.ok();

    let stored = app.dump().await;
    assert!(["Quentin", "quentin", "Quimper", "argon2"].iter().all(|text| !holds(&stored, text)));
    leaver.get("/v1/me").await.refused(401, "INVALID_TOKEN");
    log_in(&app, "Quentin").await.refused(401, "WRONG_CREDENTIALS");
    let chat = bob.get(&format!("{game}/chat")).await.ok();
    assert_eq!(chat["messages"].as_array().unwrap().len(), 1);

    let seats = bob.get(&game).await.ok()["game"]["seats"].take();
    let seat = seats.as_array().unwrap().iter().find(|seat| seat["player"]["id"] == leaver.id).unwrap();
    assert_eq!((&seat["player"]["deleted"], &seat["player"]["displayName"]), (&json!(true), &json!("")));
    let after = bob.get(&format!("{game}/updates")).await.ok()["updates"].take();
    for (before, after) in before.as_array().unwrap().iter().zip(after.as_array().unwrap()) {
        assert_eq!(before["link"], after["link"]);
        assert_eq!(before["events"].as_array().unwrap().len(), after["events"].as_array().unwrap().len());
    }
    assert_ne!(sign_up(&app, "Quentin").await.ok()["player"]["id"], leaver.id);
}
