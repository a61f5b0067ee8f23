//! `hexhall simulate` and `hexhall playtest`, as a user runs them.

#![allow(clippy::unwrap_used, reason = "a test that cannot go on can only fail")]

mod playtest;

use std::process::{Command, Output};

use serde_json::Value;

fn simulate(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_hexhall-under-test")).arg("simulate").args(arguments.split(' ')).output().unwrap()
}

fn results(arguments: &str) -> Value {
    let output = simulate(&format!("--json {arguments}"));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn wins_are_listed_in_the_order_of_the_bots_whatever_the_threads() {
    let arguments = "--bots random,Medium,random --games 9 --seed 4";
    let alone = results(&format!("{arguments} --threads 1"));
    assert_eq!(alone, results(&format!("{arguments} --threads 5")));
    assert_eq!(alone["games"], 9);
    assert_eq!(alone["unfinished"], 0);
    assert_eq!(alone["wins"], serde_json::json!([0, 9, 0]));
}

#[test]
fn an_option_changes_the_games() {
    let actions = |arguments| results(arguments)["actions"].as_u64().unwrap();
    assert!(2 * actions("--games 4 --option victory_points=3") < actions("--games 4"));
}

#[test]
fn without_json_the_results_are_a_table() {
    let output = simulate("--bots medium, easy, random --games 3");
    let text = String::from_utf8(output.stdout).unwrap();
    let names: Vec<_> = text.lines().take(4).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["bot", "medium", "easy", "random"], "{text}");
    assert!(text.contains("games: 3,"), "{text}");
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("--bots medium,clever,easy", "there is no bot \"clever\""),
        ("--bots medium", "players"),
        ("--ruleset chess", "there is no ruleset \"chess\""),
        ("--option victoryPoints", "KEY=VALUE"),
        ("--option victoryPoints=99", "from 3 to 30"),
        ("--option colour=red", "no option \"colour\""),
        ("--games 0", "--games"),
        ("--threads 0", "--threads"),
    ] {
        let output = simulate(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}
