use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::{id, own, seat, user};

fn because(reason: &str) -> Value {
    json!({"reason": reason})
}

fn kinds(acts: &Value) -> Vec<&str> {
    let acts = acts["acts"].as_array().unwrap().iter();
    acts.map(|act| act["kind"].as_str().unwrap().trim_start_matches("ACT_KIND_")).collect()
}

async fn three_users(app: &TestApp, studio: &Client) -> [Client; 3] {
    [user(app, studio, "ann").await, user(app, studio, "bob").await, user(app, studio, "cai").await]
}

#[tokio::test]
async fn a_report_reaches_the_players_app_and_the_operator_with_its_chat() {
    let app = TestApp::start().await;
    let (acme, rival) = (app.studio("acme").await, app.studio("rival").await);
    let [ann, bob, cai] = three_users(&app, &acme).await;
    let game = seat(&acme, &[&ann, &bob, &cai], json!({"private": true})).await;
    bob.post(&format!("/v1/games/{game}/chat"), json!({"text": "<b>fool</b>"})).await.ok();
    ann.put(&format!("/v1/me/mutes/{}", bob.id)).await.ok();
    let complaint = json!({"playerId": bob.id, "gameId": game, "reason": "abuse", "comment": "rude"});
    let mut report = ann.post("/v1/reports", complaint).await.ok()["report"].take();
    // Only a moderator is told these.
    for (field, value) in [("playerName", "BOB"), ("userId", "bob"), ("reporterUserId", "ann")] {
        assert!(report[field].as_str().is_none_or(str::is_empty), "{field}");
        report[field] = json!(value);
    }
    app.guest("Outsider").await.post("/v1/reports", json!({"playerId": bob.id})).await.ok();

    let path = format!("/v1/moderation/reports/{}", id(&report));
    assert_eq!(acme.get("/v1/moderation/reports").await.ok()["reports"], json!([report]));
    assert_eq!(rival.get("/v1/moderation/reports").await.ok()["reports"], json!([]));
    assert_eq!(app.admin(&["reports"]).await["reports"].as_array().unwrap().len(), 2);
    let read = acme.get(&path).await.ok();
    assert_eq!(
        (&read["chat"][0]["text"], &read["chat"][0]["player"]["displayName"]),
        (&json!("<b>fool</b>"), &json!("BOB"))
    );
    assert_eq!(app.admin(&["report", &id(&report)]).await, read);

    acme.post(&format!("{path}/close"), because("warned")).await.ok();
    assert_eq!(acme.get("/v1/moderation/reports").await.ok()["reports"], json!([]));
    let closed = acme.get("/v1/moderation/reports?includeClosed=true").await.ok();
    assert!(closed["reports"][0]["closeTime"].is_string());
}

#[tokio::test]
async fn a_ban_shuts_a_player_out_with_its_reason_until_it_is_lifted_or_expires() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let bob = user(&app, &acme, "bob").await;
    let (ban, unban) =
        (format!("/v1/moderation/players/{}/ban", bob.id), format!("/v1/moderation/players/{}/unban", bob.id));
    let mut stream = bob.stream("/v1/me/stream").await;
    stream.next().await.unwrap();

    acme.post(&ban, json!({})).await.refused(400, "INVALID_FIELD");
    acme.post(&ban, json!({"reason": "x", "duration": "-1s"})).await.refused(400, "INVALID_FIELD");
    acme.post(&ban, because("insults")).await.ok();
    assert_eq!(stream.next().await.unwrap().name.unwrap(), "error");
    assert!(bob.get("/v1/me").await.refused(403, "BANNED").contains("insults"));
    acme.post(&own(&acme, "player-tokens"), json!({"userId": "bob"})).await.refused(403, "BANNED");
    acme.post(&unban, because("apologised")).await.ok();
    bob.get("/v1/me").await.ok();

    let act = app.admin(&["ban", &bob.id, "--reason", "cheating", "--for", "30d"]).await["act"].take();
    let refused = async || Some(bob.get("/v1/me").await).filter(|reply| reply.status != 200);
    let error = eventually("the server has heard", refused).await.json();
    let until = error["error"]["details"][0]["metadata"]["expireTime"].as_str().unwrap();
    assert_eq!(until[..19], act["expireTime"].as_str().unwrap()[..19]);
    assert!(error["error"]["message"].as_str().unwrap().ends_with(&format!(", {} UTC: cheating", &until[11..16])));
    acme.post(&unban, because("a friend")).await.refused(403, "OPERATORS_BAN");
    acme.post(&ban, json!({"reason": "x", "duration": 1})).await.refused(403, "OPERATORS_BAN");

    app.admin(&["ban", &bob.id, "--reason", "served", "--for", "1s"]).await;
    eventually("the ban expires", async || (bob.get("/v1/me").await.status == 200).then_some(())).await;
    assert_eq!(kinds(&app.admin(&["acts", "--subject", &bob.id]).await), ["BAN", "BAN", "UNBAN", "BAN"]);
    let own_acts = acme.get("/v1/moderation/acts").await.ok();
    assert_eq!(kinds(&own_acts), ["UNBAN", "BAN"]);
    assert_eq!((&own_acts["acts"][1]["reason"], &own_acts["acts"][1]["appId"]), (&json!("insults"), &json!(acme.id)));
}

#[tokio::test]
async fn a_banned_player_can_delete_themselves_with_whatever_credential_they_have_left() {
    let app = TestApp::start().await;
    let ban = async |player: &Client| {
        app.admin(&["ban", &player.id, "--reason", "insults"]).await;
        eventually("the server has heard", async || (player.get("/v1/me").await.status == 403).then_some(())).await;
    };
    let nobody = app.anonymous();
    let is_deleted = async |player: &Client| {
        nobody.get(&format!("/v1/players/{}", player.id)).await.ok()["player"]["deleted"] == true
    };

    let credentials = json!({"username": "Ann", "password": "a long secret"});
    let ann = app.logged_in(&nobody.post("/v1/accounts", credentials.clone()).await.ok());
    ban(&ann).await;
    ann.post("/v1/me/delete", json!({})).await.refused(403, "WRONG_PASSWORD");
    ann.get("/v1/me").await.refused(403, "BANNED");
    let guess = json!({"username": "Ann", "password": "a wild guess"});
    nobody.post("/v1/me/delete", guess).await.refused(401, "WRONG_CREDENTIALS");
    assert!(!is_deleted(&ann).await);
    nobody.post("/v1/me/delete", credentials).await.ok();
    assert!(is_deleted(&ann).await);

    let login = nobody.post("/v1/guests", json!({})).await.ok();
    let guest = app.logged_in(&login);
    ban(&guest).await;
    nobody.post("/v1/me/delete", json!({"refreshToken": "hxr_nonsense"})).await.refused(401, "INVALID_TOKEN");
    nobody.post("/v1/me/delete", json!({"refreshToken": login["refreshToken"]})).await.ok();
    assert!(is_deleted(&guest).await);
}

#[tokio::test]
async fn an_apps_user_does_not_escape_a_ban_by_deleting_their_player() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let bob = user(&app, &acme, "bob").await;
    acme.post(&format!("/v1/moderation/players/{}/ban", bob.id), because("insults")).await.ok();
    bob.post("/v1/me/delete", json!({})).await.ok();

    let mint = json!({"userId": "bob", "displayName": "Bob"});
    acme.post(&own(&acme, "player-tokens"), mint).await.refused(403, "BANNED");
    acme.post(&format!("/v1/moderation/players/{}/unban", bob.id), because("apologised")).await.ok();
    assert_ne!(user(&app, &acme, "bob").await.id, bob.id);
    let erased = acme.get(&format!("/v1/players/{}", bob.id)).await.ok()["player"].take();
    assert_eq!((&erased["deleted"], &erased["displayName"]), (&json!(true), &json!("")));
}

#[tokio::test]
async fn a_moderator_aborts_a_live_game_and_voids_a_finished_one() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let [ann, bob, cai] = three_users(&app, &acme).await;
    let live = seat(&acme, &[&ann, &bob, &cai], json!({})).await;
    let abort = format!("/v1/moderation/games/{live}/abort");
    acme.post(&abort, json!({})).await.refused(400, "INVALID_FIELD");
    assert_eq!(ann.get(&format!("/v1/games/{live}")).await.ok()["game"]["status"], "GAME_STATUS_PLAYING");
    acme.post(&abort, because("stuck")).await.ok();
    assert_eq!(ann.get(&format!("/v1/games/{live}")).await.ok()["game"]["result"]["reason"], "moderated");

    let bots = json!({"players": 3, "bots": ["easy", "easy", "easy"], "options": {"victoryPoints": 4}});
    let ended = id(&ann.post("/v1/games", bots).await.ok()["game"]);
    let result = async || ann.get(&format!("/v1/games/{ended}")).await.ok()["game"].get("result").cloned();
    assert_eq!(eventually("the bots finish", result).await["voided"], false);
    assert!(!app.run(&["admin", "abort", &ended, "--reason", "late"]).await.status.success());
    app.admin(&["void", &ended, "--reason", "rigged"]).await;
    assert_eq!(result().await.unwrap()["voided"], true);
    assert_eq!(kinds(&app.admin(&["acts"]).await), ["VOID_GAME", "ABORT_GAME"]);
}

#[tokio::test]
async fn a_game_with_an_outsider_in_it_is_the_operators_to_moderate() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let (ann, outsider) = (user(&app, &acme, "ann").await, app.guest("Outsider").await);
    let game = id(&outsider.post("/v1/games", json!({"players": 4})).await.ok()["game"]);
    ann.post(&format!("/v1/games/{game}/join"), json!({})).await.ok();
    let abort = format!("/v1/moderation/games/{game}/abort");
    acme.post(&abort, because("mine")).await.refused(403, "OTHER_APP");
    let ban = format!("/v1/moderation/players/{}/ban", outsider.id);
    acme.post(&ban, because("mine")).await.refused(403, "OTHER_APP");

    let key = app.admin(&["key", "create", "--operator"]).await;
    let operator = app.client("", key["secret"].as_str().unwrap());
    assert_eq!(operator.post(&abort, because("asked to")).await.ok()["act"]["keyId"], key["key"]["id"]);
}
