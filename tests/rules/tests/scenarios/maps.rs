//! The maps, which are read from the page that prints them.

use hexhall_rule_tests::census::{assert_map, counted, harbor_kind, hex, red_numbers_touch, sorted};
use hexhall_rule_tests::{Game, json};

use crate::table;

const PAGE: &str = include_str!("../../../../docs/rules/seafarers-more.md");

fn text_of(rule: &str) -> &'static str {
    PAGE.split_once(&format!("**{rule}.**")).unwrap().1.split("\n**S").next().unwrap()
}

/// The places that a rule lists after a label, up to the end of that sentence.
fn listed(rule: &str, label: &str) -> Vec<&'static str> {
    let Some((_, rest)) = text_of(rule).split_once(label) else { return Vec::new() };
    let bracketed = rest.split('.').next().unwrap().split('(').skip(1).map(|part| part.split(')').next().unwrap());
    bracketed.filter(|place| place.contains(',') && !place.contains(' ')).collect()
}

fn as_printed(scenario: &str, players: i32, rule: &str, target: i32) -> Game {
    let game = table(scenario, players).start();
    let board = game.board();
    assert_map(&board, text_of(rule).split("```").nth(1).unwrap());
    assert_eq!(sorted(board.harbors.iter().map(|harbor| &harbor.edge)), sorted(listed(rule, "\nHarbours:")), "{rule}");
    for (label, kind) in [
        ("VP gifts", "point_gift"),
        ("Card gifts", "card_gift"),
        ("Harbour gifts", "harbor_gift"),
        ("Wall corners", "wall_site"),
        ("Strait corners", "strait"),
        ("Fleet route", "fleet_route"),
    ] {
        assert_eq!(game.places(kind), sorted(listed(rule, label)), "{rule}: {label}");
    }
    for (label, piece) in
        [("Robber ", "robber"), ("Ruling: robber", "robber"), (". Pirate ", "pirate"), ("\nPirate ", "pirate")]
    {
        assert!(listed(rule, label).iter().all(|&place| game.at(place) == piece), "{rule}: {piece}");
    }
    assert_eq!(game.seat(0)["pointsToWin"], target);
    game
}

#[test]
fn s51_s52_s55_s56_s62_s71_the_small_maps_are_as_printed() {
    for players in [3, 4] {
        as_printed("forgotten-tribe", players, "S52", 13);
        as_printed("cloth", players, "S56", 14);
        as_printed("pirate-islands", players, "S62", 10);
        as_printed("wonders", players, "S71", 10);
    }
}

#[test]
fn s81_s82_s83_s84_s85_s86_s87_s88_the_large_maps_are_as_printed() {
    for players in [5, 6] {
        as_printed("new-shores", players, "S81", 14);
        as_printed("four-islands", players, "S82", 13);
        as_printed("fog-islands", players, "S83", 12);
        as_printed("through-the-desert", players, "S84", 14);
        as_printed("forgotten-tribe", players, "S85", 13);
        assert_eq!(as_printed("cloth", players, "S86", 14).places("cloth_village").len(), 12);
        assert_eq!(as_printed("pirate-islands", players, "S87", 10).places("stronghold").len(), players as usize);
        assert_eq!(as_printed("wonders", players, "S88", 10).board().harbors.len(), 11);
    }
}

#[test]
fn s50_s79_harbours_are_shuffled_and_a_set_of_11_has_two_for_wool() {
    let kinds = |seed| {
        table("wonders", 5)
            .seed(seed)
            .start()
            .board()
            .harbors
            .iter()
            .map(harbor_kind)
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_ne!(kinds(1), kinds(2));
    assert_eq!(counted(kinds(1)), json!({"3:1": 5, "brick": 1, "lumber": 1, "wool": 2, "grain": 1, "ore": 1}));
}

#[test]
fn s52_s56_s71_s80_a_variable_setup_shuffles_numbered_land_within_its_bans() {
    let bans: [(_, &[&str], &[i32]); 3] = [
        ("forgotten-tribe", &["3,-1", "3,0", "2,1"], &[5, 6, 8, 9]),
        ("wonders", &["3,-1", "2,0"], &[6, 8]),
        ("cloth", &[], &[]),
    ];
    for ((scenario, hexes, banned), seed) in bans.into_iter().flat_map(|ban| (0..8).map(move |seed| (ban, seed))) {
        let players = if seed < 6 { 4 } else { 6 };
        let fixed = table(scenario, players).start().board();
        let board = table(scenario, players).option("board", "variable").seed(seed).start().board();
        assert_ne!(board.hexes, fixed.hexes);
        assert!(fixed.hexes.iter().all(|printed| printed.number > 0 || hex(&board, &printed.hex) == printed));
        assert!(!red_numbers_touch(&board));
        assert!(players > 4 || hexes.iter().all(|name| !banned.contains(&hex(&board, name).number)));
    }
}
