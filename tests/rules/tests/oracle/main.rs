//! Replays games recorded by Catanatron, an independent engine, and compares every step.
//!
//! `HEXHALL_ORACLE_DIR` names the folder of `base-games.jsonl.gz`, which holds one game a line.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use flate2::read::GzDecoder;
use hexhall_rule_tests::{EVERYTHING, Game, Looker, Table, Value, json, seat};
use hexhall_rules::{Action, Good};

#[test]
#[cfg_attr(not(oracle), ignore = "HEXHALL_ORACLE_DIR is not set")]
fn recorded_games_replay_with_every_hand_score_site_and_winner_equal() {
    let folder = PathBuf::from(std::env::var_os("HEXHALL_ORACLE_DIR").expect("HEXHALL_ORACLE_DIR is not set"));
    let file = File::open(folder.join("base-games.jsonl.gz")).expect("the recorded games cannot be opened");
    let (mut games, mut steps, mut wins) = (0, 0, 0);
    for line in BufReader::new(GzDecoder::new(file)).lines() {
        let record: Value = serde_json::from_str(&line.unwrap()).unwrap();
        games += 1;
        steps += replay(games, &record);
        wins += usize::from(!record["winner"].is_null());
    }
    assert_eq!((games, steps, wins), (100, 69_084, 81));
}

/// Gives the number of steps replayed.
fn replay(line: usize, record: &Value) -> usize {
    let players = record["players"].as_u64().unwrap() as usize;
    let board = json!({"hexes": record["hexes"], "harbors": record["harbors"]});
    let mut game = Table::of("base", players as i32).board(board).setup();
    let mut hands = &json!(vec![[0; 5]; players]);
    let steps = record["steps"].as_array().unwrap();
    for (index, step) in steps.iter().enumerate() {
        let at = || format!("line {line}, step {index}: {step}");
        let (mover, name) = (step["seat"].as_u64().unwrap() as usize, step["do"].as_str().unwrap());
        if let Some(recorded) = step.get("sites") {
            assert_eq!(&json!(sites(&game, mover, name)), recorded, "{}", at());
        }
        let action =
            json!({name: only(step, &["corner", "edge", "hex", "victim", "cards", "resource", "give", "take"])});
        let outcome = only(step, &["dice", "stolen", "drawn"]);
        game.try_play(mover, action, outcome).unwrap_or_else(|error| panic!("{}: {error}", at()));

        hands = step.get("hands").unwrap_or(hands);
        assert_eq!(&(0..players).map(|seat| hand(&game, seat)).collect::<Value>(), hands, "{}", at());
        assert_eq!((0..players).map(|seat| game.points(seat)).collect::<Value>(), step["points"], "{}", at());
    }
    let winner = record["winner"].as_u64().map(|seat| vec![seat as usize]);
    assert_eq!(game.winners(), winner, "line {line}");
    steps.len()
}

fn only(step: &Value, keys: &[&str]) -> Value {
    keys.iter().filter_map(|&key| Some((key, step.get(key)?.clone()))).collect()
}

fn hand(game: &Game, number: usize) -> Value {
    let hand = game.state().view(EVERYTHING).hand(seat(number)).unwrap();
    json!([Good::Brick, Good::Lumber, Good::Wool, Good::Grain, Good::Ore].map(|good| hand[good]))
}

fn sites(game: &Game, mover: usize, name: &str) -> Vec<String> {
    let site = |action: &Action| match action {
        _ if action.verb().name() != name => None,
        Action::BuildRoad(road) => Some(road.edge.to_string()),
        Action::BuildSettlement(settlement) => Some(settlement.corner.to_string()),
        Action::BuildCity(city) => Some(city.corner.to_string()),
        _ => panic!("{name} has no sites"),
    };
    let mut sites: Vec<_> = game.state().view(mover.viewer()).legal_actions().iter().filter_map(site).collect();
    sites.sort();
    sites
}
