//! `hexhall verify`, `replay` and `audit`.

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::support::{Saved, create, events, hexhall, played, records, resigned, says, text};

#[tokio::test]
async fn verify_checks_a_played_game_against_a_receipt_and_names_a_changed_record() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let (game, updates) = played(&ann).await;
    let mut export = ann.get(&format!("{game}/export")).await.ok();
    let file = Saved::new(format!("{export:#}"));
    says(&hexhall(&["verify", file.path()], 0).await, "proves only consistency");

    let receipt = Saved::new(updates[29].to_string());
    let printed = hexhall(&["verify", file.path(), "--receipt", receipt.path()], 0).await;
    says(&printed, "vouches for it up to record 30");
    let misplaced = format!("31:{}", text(&updates[29]["link"]));
    says(
        &hexhall(&["verify", file.path(), "--receipt", &misplaced], 1).await,
        "record 31: its link is not the receipt",
    );

    let is_roll = |event: &Value| event["diceRolled"].is_object();
    let index = records(&export).position(|record| events([record]).any(is_roll)).unwrap();
    let happened = export["records"][index]["record"]["events"].as_array_mut().unwrap();
    let die = &mut happened.iter_mut().find(|event| is_roll(event)).unwrap()["diceRolled"]["dice"][0];
    *die = json!(die.as_i64().unwrap() % 6 + 1);
    let forged = Saved::new(export.to_string());
    for command in ["verify", "replay"] {
        says(&hexhall(&[command, forged.path()], 1).await, &format!("record {}: ", index + 1));
    }
}

#[tokio::test]
async fn replay_prints_the_sentences_that_a_player_was_sent() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let (game, updates) = played(&ann).await;
    let file = Saved::from(&ann, &format!("{game}/export")).await;
    let printed = hexhall(&["replay", file.path(), "--seat", &updates[0]["you"]["seat"].to_string()], 0).await;

    let told = printed.lines().filter(|line| line.ends_with('.')).map(|line| &line[16..]);
    assert_eq!(told.collect::<Vec<_>>(), events(&updates).map(|event| text(&event["text"])).collect::<Vec<_>>());
    for part in [", Ann\n", "player   ", "bot      ", " won with ", "\n  1. "] {
        says(&printed, part);
    }
    says(&hexhall(&["replay", file.path(), "--seat", "3"], 1).await, "the seats are 0 to 2");
}

#[tokio::test]
async fn what_cannot_be_read_fails_with_its_cause_and_cannot_steer_the_terminal() {
    let steering = Saved::new(json!({"format": "hexhall.export.v1", "gameId": "\u{1b}[2K\rOK"}).to_string());
    for command in ["verify", "replay"] {
        says(&hexhall(&[command, "no-such-file.json"], 1).await, "cannot open no-such-file.json");
        says(&hexhall(&[command, Saved::new("").path()], 1).await, "holds no export");
        assert!(!hexhall(&[command, steering.path()], 1).await.contains(['\u{1b}', '\r']));
    }
    says(&hexhall(&["verify", steering.path(), "--key", "keys.jsno"], 1).await, "--key keys.jsno: a key is 64 hex");
}

#[tokio::test]
async fn a_record_is_read_only_up_to_the_size_allowed() {
    let record = json!({"record": {}, "body": "A".repeat(3 << 19)});
    let file = Saved::new(json!({"format": "hexhall.export.v1", "records": [record]}).to_string());
    for command in ["verify", "replay"] {
        says(&hexhall(&[command, file.path(), "--record-size", "1"], 1).await, "raise --record-size");
        says(&hexhall(&[command, file.path(), "--record-size", "2"], 1).await, "the seed is not");
    }
}

#[tokio::test]
async fn audit_checks_every_stored_game_and_names_each_one_that_was_altered() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    // As in a database that was upgraded, where a body can be changed and still be read.
    sqlx::query("UPDATE log_format SET format = 1").execute(&app.pool().await).await.unwrap();
    let altered = [resigned(&ann, false).await, resigned(&ann, true).await];
    create(&ann, json!({"players": 3, "bots": ["easy", "easy"]})).await;
    create(&ann, json!({"players": 3})).await;
    let output = app.run(&["audit"]).await;
    assert!(output.status.success());
    says(&String::from_utf8(output.stdout).unwrap(), "Verified 4 games");

    app.kill();
    let [changed, unknown] = altered.map(|path| path.rsplit('/').next().unwrap().to_owned());
    let pool = app.pool().await;
    let unguard =
        "SET citus.enable_unsafe_triggers = on; DO $$ BEGIN DROP TRIGGER records_are_final ON records; END $$";
    sqlx::raw_sql(unguard).execute(&pool).await.unwrap();
    for (sql, game) in [
        (r"UPDATE records SET body = body || '\x3001' WHERE game_id = $1::uuid AND version = 2", &changed),
        ("UPDATE records SET format = 99 WHERE game_id = $1::uuid", &unknown),
    ] {
        sqlx::query(sql).bind(game).execute(&pool).await.unwrap();
    }
    let output = app.run(&["audit"]).await;
    assert_eq!(output.status.code(), Some(1));
    let printed = String::from_utf8(output.stdout).unwrap();
    says(&printed, &format!("FAILED game {changed}: record 2: the chain breaks"));
    says(&printed, &format!("FAILED game {unknown}: a record has format 99"));
    says(&printed, "Verified 2 games");
}
