//! A whole championship, through crashes.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use futures::future::join_all as all;
use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::support::*;

/// Each player's wins, points, share, second places and third places, by docs/tournaments.md.
fn add_up(export: &Value, sums: &mut HashMap<String, [i64; 5]>) {
    let standings = items(&export["result"]["standings"]);
    let capped = |standing: &Value| standing["points"].as_f64().unwrap().min(3.0);
    let sum: f64 = standings.iter().map(capped).sum();
    let total = if standings.len() == 3 { sum + (sum / 3.0).round() } else { sum };
    for standing in standings.iter().filter(|standing| standing["left"] != true) {
        let is = |place: i64| i64::from(standing["place"] == place);
        let share = (capped(standing) * 10_000.0 / total).round() as i64;
        let own = sums.get_mut(&player_of(export, standing)).unwrap();
        (0..5).zip([is(1), capped(standing) as i64, share, is(2), is(3)]).for_each(|(index, more)| own[index] += more);
    }
}

fn player_of(export: &Value, standing: &Value) -> String {
    text(&items(&export["seats"]).iter().find(|seat| seat["seat"] == standing["seat"]).unwrap()["playerId"])
}

async fn expected_standings(cup: &Cup, players: &[Client]) -> Vec<(String, [i64; 5])> {
    let mut sums: HashMap<String, [i64; 5]> = players.iter().map(|player| (player.id.clone(), [0; 5])).collect();
    let (mut final_places, mut finalists) = (HashMap::new(), Vec::new());
    for table in cup.list("tables").await {
        let export = insist(&cup.organiser, &format!("{}/export", game_of(&table)), None).await;
        if table["round"] == 4 {
            let standings = items(&export["result"]["standings"]).iter();
            final_places.extend(standings.map(|standing| (player_of(&export, standing), standing["place"].as_i64())));
            finalists = items(&table["playerIds"]).iter().map(text).collect();
        } else {
            add_up(&export, &mut sums);
        }
    }
    let ended = cup.read().await;
    let seed = hex::decode(text(&ended["seed"])).unwrap();
    assert_eq!(ended["seedCommitment"], hex::encode(Sha256::digest(&seed)));
    let lot = |id: &str| Sha256::digest([&seed, &id.parse::<Uuid>().unwrap().as_bytes()[..]].concat()).to_vec();

    let mut lines = Vec::from_iter(sums);
    lines.sort_by_key(|(id, sums)| (Reverse(*sums), lot(id)));
    assert_eq!(finalists, Vec::from_iter(lines[..4].iter().map(|(id, _)| id.clone())));
    lines[..4].sort_by_key(|(id, _)| final_places[id]);
    lines
}

#[tokio::test(flavor = "multi_thread")]
async fn twenty_two_play_to_the_end_with_no_shows_a_leaver_and_a_node_that_is_killed() {
    let app = TestApp::start().await;
    let other = app.node(&[]).await;
    let players: Vec<Client> = (0..)
        .zip(guests(&app, 22).await)
        .map(|(nth, guest)| if nth % 2 == 0 { guest } else { guest.via(&other) })
        .collect();
    let organiser = app.guest("Organiser").await;
    let cup = Cup::started(&organiser, json!({"breakSeconds": 1, "confirmSeconds": 12}), &players).await;
    let (no_shows, present) = players.split_at(2);
    let leaver = &present[0];
    let crash = async |node: &TestApp| {
        node.kill();
        node.restart().await;
    };

    let mut met = HashSet::new();
    for round in 1..=4 {
        let tables = cup.round(round).await;
        let seated: Vec<String> = tables.iter().flat_map(|table| items(&table["playerIds"])).map(text).collect();
        assert_eq!(
            (seated.len(), HashSet::<&String>::from_iter(&seated).len()),
            if round < 4 { (22, 22) } else { (4, 4) }
        );
        for ids in tables.iter().filter(|_| round < 4).map(|table| items(&table["playerIds"])) {
            let pairs = ids.iter().flat_map(|one| {
                ids.iter().filter(move |other| *other != one).map(move |other| (text(one), text(other)))
            });
            assert!(pairs.into_iter().all(|pair| met.insert(pair)), "a pair meets again");
        }

        all(tables.iter().map(|table| join_all(table, present))).await;
        for table in &tables {
            until_started(table, &app).await;
            if round == 2 && !seated_at(table, std::slice::from_ref(leaver)).is_empty() {
                insist(leaver, &format!("{}/actions", game_of(table)), Some(json!({"action": {"resign": {}}}))).await;
            }
        }
        let games = all(tables.iter().map(|table| play_out(table, present)));
        tokio::join!(games, crash(if round % 2 == 0 { &app } else { &other }));
        crash(&other).await;
    }

    cup.until("FINISHED").await;
    let standings = cup.list("standings").await;
    let sums = |line: &Value| {
        ["wins", "points", "share", "secondPlaces", "thirdPlaces"].map(|sum| line[sum].as_i64().unwrap())
    };
    let shown = Vec::from_iter(standings.iter().map(|line| (text(&line["player"]["id"]), sums(line))));
    assert_eq!(shown, expected_standings(&cup, &players).await);
    assert!(standings.iter().zip(1..).all(|(line, rank)| line["rank"] == rank));
    for absent in no_shows {
        assert_eq!(sums(&cup.line_of(absent).await), [0; 5]);
    }
    let pool = app.pool().await;
    let games: i64 =
        sqlx::query_scalar("SELECT count(*) FROM records WHERE version = 1").fetch_one(&pool).await.unwrap();
    assert_eq!(games, 3 * 6 + 1);

    sqlx::raw_sql("DELETE FROM tournament_results").execute(&pool).await.unwrap();
    for command in ["rebuild", "audit"] {
        assert!(app.run(&[command]).await.status.success(), "{command}");
    }
    let fresh = Cup { organiser: organiser.via(&other), ..cup };
    crash(&other).await;
    assert_eq!(fresh.list("standings").await, standings);
}

async fn until_started(table: &Value, app: &TestApp) {
    let started = async || {
        let game = insist(&app.anonymous(), &game_of(table), None).await;
        (game["game"]["status"] != "GAME_STATUS_WAITING").then_some(())
    };
    eventually("the table starts", started).await;
}
