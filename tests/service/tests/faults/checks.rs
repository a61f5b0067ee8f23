//! What must hold once the games are over, whatever happened during them.

use std::collections::BTreeSet;

use hexhall_proto::v1::{Mover, record::Command};
use hexhall_service_tests::{READ_MODELS, eventually};

use crate::{deployment::Deployment, player::Player, postgres::Postgres};

pub(crate) async fn all(service: &Deployment, players: &mut [Player]) {
    exactly_the_acknowledged_moves_are_stored(&service.postgres(), players).await;
    all_but_the_moves(service, players).await;
}

/// What must hold even if the database has lost acknowledged moves.
pub(crate) async fn all_but_the_moves(service: &Deployment, players: &mut [Player]) {
    let postgres = &service.postgres();
    eventually("the projection is done", async || postgres.rows("outbox").await.is_empty().then_some(())).await;
    nobody_was_timed_out(postgres).await;
    each_stream_gave_its_whole_log(postgres, players).await;
    every_game_verifies(service, players).await;
    each_rating_changed_once(service, players).await;
    the_read_models_equal_a_rebuild(service).await;
}

async fn exactly_the_acknowledged_moves_are_stored(postgres: &Postgres, players: &[Player]) {
    let stored = "SELECT concat_ws(' ', game_id, actor, convert_from(command_id, 'UTF8'), version)
                  FROM records WHERE command_id <> 'trial'";
    let mut acknowledged = Vec::new();
    for player in players {
        for (command, version) in &player.moves {
            acknowledged.push(format!("{} {} {command} {version}", player.game, player.id));
        }
    }
    assert!(!acknowledged.is_empty());
    assert_same_rows("moves", &acknowledged, &postgres.texts(stored).await);
}

async fn nobody_was_timed_out(postgres: &Postgres) {
    for record in hexhall_service_tests::every_record(&mut postgres.connect().await).await {
        if matches!(&record.command, Some(Command::Move(made)) if made.mover() == Mover::Timeout) {
            panic!("a player was timed out: {record:?}\noutages: {:#?}", postgres.rows("outages").await);
        }
    }
}

async fn each_stream_gave_its_whole_log(postgres: &Postgres, players: &[Player]) {
    let mut connection = postgres.connect().await;
    for player in players {
        let stored: Vec<String> =
            sqlx::query_scalar("SELECT encode(link, 'hex') FROM records WHERE game_id = $1::uuid ORDER BY version")
                .bind(&player.game)
                .fetch_all(&mut connection)
                .await
                .unwrap();
        assert_eq!(player.links, stored, "in game {}", player.game);
    }
}

/// The count also shows that no retry made a second game.
async fn every_game_verifies(service: &Deployment, players: &[Player]) {
    let games: BTreeSet<&String> = players.iter().map(|player| &player.game).collect();
    let output = service.projection.app.run(&["audit"]).await;
    let verdict = format!("Verified {} games", games.len() + service.trials.get());
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains(&verdict),
        "expected {verdict}: {output:?}"
    );
}

/// Each player had one game, so their rating is the first one plus that game's change.
async fn each_rating_changed_once(service: &Deployment, players: &mut [Player]) {
    let mut expected = Vec::new();
    for player in players.iter_mut().filter(|player| player.ranked) {
        let game = player.get(service, &player.path("")).await["game"].take();
        if game["result"]["reason"] == "rolled_back" {
            continue;
        }
        let standings = game["result"]["standings"].as_array().unwrap();
        let own = standings.iter().find(|standing| standing["seat"] == game["you"]["seat"]);
        let rating = 1500.0 + own.unwrap()["ratingChange"].as_f64().unwrap();
        for season in ["", "always"] {
            expected.push(format!("{} {season} {:.0} 1", player.id, 100.0 * rating));
        }
    }
    assert!(!expected.is_empty());
    let stored = "SELECT concat_ws(' ', player_id, season, rating, games) FROM ratings";
    assert_same_rows("ratings", &expected, &service.postgres().texts(stored).await);
}

async fn the_read_models_equal_a_rebuild(service: &Deployment) {
    let mut projected = Vec::new();
    for table in READ_MODELS {
        projected.push(service.postgres().rows(table).await);
    }
    let output = service.projection.app.run(&["rebuild"]).await;
    assert!(output.status.success(), "{output:?}");
    for (table, rows) in READ_MODELS.into_iter().zip(projected) {
        assert!(!rows.is_empty(), "{table} is empty");
        assert_same_rows(table, &rows, &service.postgres().rows(table).await);
    }
}

/// Compares in any order, and reports only a few differences out of what may be thousands of rows.
#[track_caller]
pub(crate) fn assert_same_rows(what: &str, expected: &[String], found: &[String]) {
    let [left, right] = [expected, found].map(|rows| rows.iter().collect::<BTreeSet<_>>());
    let missing: Vec<_> = left.difference(&right).take(3).collect();
    let surplus: Vec<_> = right.difference(&left).take(3).collect();
    assert!(missing.is_empty() && surplus.is_empty(), "{what}: missing {missing:?}, surplus {surplus:?}");
    assert_eq!(expected.len(), found.len(), "{what}: a row is repeated");
}
