use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

use crate::{PLENTY, table};

fn cloth() -> Table {
    table("cloth", 3)
}

fn left_in(game: &Game, village: &str) -> i32 {
    game.board().features.iter().find(|feature| feature.place == village).unwrap().count
}

fn bolts(game: &Game) -> [i32; 3] {
    [0, 1, 2].map(|seat| game.tally(seat, "bolts"))
}

#[test]
fn s55_setup_has_three_rounds_and_only_the_last_pays() {
    let (mut game, mut order) = (cloth().setup(), Vec::new());
    while game.decisions()[0].ends_with("setup_settlement") {
        assert_eq!(game.hand(game.awaited()[0]), json!({}));
        order.push(game.awaited()[0]);
        game.time_out().time_out();
    }
    assert_eq!(order, [0, 1, 2, 2, 1, 0, 0, 1, 2]);
    assert_ne!(game.hand(0), json!({}));
    assert_eq!(game.view(SPECTATOR)["awards"], json!([{"award": "largest_army", "points": 2}]));
    cloth().setup().refuses(0, "buildSettlement 1,-1,N", "PLACE_CLOSED");
}

#[test]
fn s57_first_contact_gives_a_cloth_and_closes_the_line() {
    let mut game = cloth().acting(&[&format!("settlement 2,-3,S; bolts=1; {PLENTY}")]);
    assert_eq!(game.view(SPECTATOR)["tallies"]["bolt_reserve"], 10);
    assert_eq!((game.play(0, "buildShip 2,-2,W").tally(0, "bolts"), left_in(&game, "1,-1,N")), (2, 4));
    assert_eq!(game.points(0), 2);
    for _ in 0..3 {
        game.end_turn().roll(12);
    }
    assert!(game.listed(0, "moveShip").is_empty());
}

#[test]
fn s58_sx3_the_reserve_covers_a_village_until_it_is_empty() {
    let mut game = cloth().rolling(&["feature cloth_village 1,-1,N 11 1 0+1+2"]);
    assert_eq!((bolts(game.roll(11)), left_in(&game, "1,-1,N")), ([1; 3], 0));
    assert_eq!(game.view(SPECTATOR)["tallies"]["bolt_reserve"], 8);
    assert_eq!(bolts(game.end_turn().roll(11)), [1; 3]);
    assert_eq!(
        bolts(cloth().rolling(&["feature cloth_village 1,-1,N 11 1 0+1+2; game.bolt_reserve=1"]).roll(11)),
        [1, 1, 0]
    );
}

#[test]
fn s59_s78_sx4_only_a_trader_moves_the_pirate_and_may_take_cloth() {
    let victim = "ship 2,-2,W; bolts=4; cards ore";
    cloth().rolling(&["", "", victim]).roll(7).refuses(0, "movePirate 1,-2 2", "PLACE_CLOSED");
    let mut game = cloth().rolling(&["feature cloth_village 1,-1,N 11 4 0; bolts=1", "ship 1,-2,W", victim]);
    game.roll(7).refuses(0, "movePirateForCloth 1,-2 1", "INVALID_VICTIM");
    assert_eq!(bolts(game.clone().time_out()), [1, 0, 4]);
    game.play(0, "movePirateForCloth 1,-2 2");
    assert_eq!((game.points(0), game.points(2), game.hand(2)), (1, 1, json!({"ore": 1})));
}

#[test]
fn s60_sx5_with_three_villages_left_the_most_points_win_and_then_the_most_cloth() {
    let empty =
        ["1,-1,S 8", "-1,0,N 10", "-1,0,S 9", "2,0,N 4"].map(|village| format!("feature cloth_village {village} 0"));
    let villages = format!("{}; feature cloth_village 1,-1,N 11 1 2", empty.join("; "));
    let first = "city 0,-3,N 1,-3,N 2,-3,N; settlement 3,-3,N; holds victory_point; bolts=5";
    let mut game = cloth().rolling(&[first, "city -3,3,S -2,3,S -1,3,S; settlement 0,3,S; bolts=6", &villages]);
    assert_eq!((game.points(0), game.points(1)), (10, 10));
    assert_eq!(game.roll(11).winners(), Some(vec![1]));
}
