use hexhall_rule_tests::geometry::line;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, Table, json};

use crate::{PLENTY, table};

const TEN_POINTS: &str = "city -2,-1,N -1,-1,N 0,-1,N 1,-1,N; settlement -1,0,S 0,0,S";

fn wonders() -> Table {
    table("wonders", 3)
}

#[test]
fn s70_sx10_the_top_level_wins_or_ten_points_with_the_highest() {
    let mut game =
        wonders().acting(&[&format!("{TEN_POINTS}; shows theater; wonder_level=2; {PLENTY}"), "wonder_level=2"]);
    assert_eq!(game.winners(), None);
    assert_eq!(game.play(0, "buildWonder").winners(), Some(vec![0]));
    assert_eq!(
        wonders().acting(&[&format!("shows theater; wonder_level=3; {PLENTY}")]).play(0, "buildWonder").winners(),
        Some(vec![0])
    );
    assert_eq!(wonders().acting(&[&format!("{TEN_POINTS}; special_points=2")]).winners(), None);
}

#[test]
fn s70_there_is_no_pirate_and_a_small_island_scores_one() {
    wonders().rolling(&[]).roll(7).refuses(0, "movePirate 0,-2", "NOT_IN_RULESET");
    assert_eq!(wonders().acting(&[&format!("ship 0,-2,W; {PLENTY}")]).play(0, "buildSettlement 0,-3,S").points(0), 2);
}

#[test]
fn s72_sx11_setup_keeps_off_walls_straits_and_small_islands() {
    for corner in ["-2,2,S", "-1,2,S", "3,-1,N", "0,-3,N"] {
        wonders().setup().refuses(0, format!("buildSettlement {corner}"), "PLACE_CLOSED");
    }
    let mut game = wonders().acting(&[&format!("ship -2,3,NE; {PLENTY}")]);
    assert_eq!(game.play(0, "buildSettlement -1,2,S").listed(0, "claimWonder"), ["great_bridge"]);
    let fleet = format!("ship {} {}", line("0,-3", 12).join(" "), line("0,-2", 2).join(" "));
    wonders().acting(&[&format!("settlement -1,2,S; ship -2,3,NE; {fleet}")]).refuses(
        0,
        "claimWonder great_bridge",
        "NO_PIECES_LEFT",
    );
}

#[test]
fn s73_s78_each_wonder_has_its_condition_and_its_price() {
    for (card, pieces, left) in [
        ("theater", "city 0,0,N 0,0,S", [5, 5, 3, 6, 6]),
        ("great_bridge", "settlement -1,2,S", [6, 3, 5, 5, 6]),
        ("monument", "city -1,-1,N; line -2,0 5", [6, 6, 6, 3, 4]),
        ("great_wall", "settlement 3,-1,N", [3, 5, 6, 5, 6]),
        ("cathedral", "city 0,0,N; special_points=4", [5, 6, 6, 5, 3]),
    ] {
        let mut game = wonders().acting(&[&format!("{pieces}; {PLENTY}")]);
        assert_eq!(game.listed(0, "claimWonder"), [card]);
        assert_eq!(game.clone().time_out().supply(0, "ship"), 15);
        let points = game.points(0);
        let hand = game.play(0, format!("claimWonder {card}")).play(0, "buildWonder").hand(0);
        assert_eq!(
            ["brick", "lumber", "wool", "grain", "ore"].map(|good| hand[good].clone()),
            left.map(|count| json!(count))
        );
        assert_eq!((game.supply(0, "ship"), game.tally(0, "wonder_level"), game.points(0)), (14, 1, points));
    }
}

#[test]
fn s73_s88_a_wonder_has_one_claimant_but_a_large_table_has_two_theaters() {
    let seats = ["city 0,0,N 0,0,S", "shows theater"];
    wonders().acting(&seats).refuses(0, "claimWonder theater", "DECK_EMPTY");
    assert!(table("wonders", 5).acting(&seats).allows(0, "claimWonder theater"));
}
