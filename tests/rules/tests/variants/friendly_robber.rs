use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Table, hexes, json};

use crate::{knights, roll_with};

fn friendly() -> Table {
    Table::of("base", 3).option("friendlyRobber", true)
}

#[test]
fn t1_the_robber_stays_away_from_a_player_with_two_public_points_or_fewer() {
    let seats = ["settlement -2,1,N", "city 2,0,N; holds victory_point", "city 2,0,S; settlement 0,2,N; cards ore"];
    let mut game = friendly().rolling(&seats);
    game.roll(7);
    for action in ["moveRobber 2,-1", "moveRobber 2,0 2"] {
        game.refuses(0, action, "PLACE_CLOSED");
    }
    assert!(game.allows(0, "moveRobber 1,1 2"));
    assert!(game.allows(0, "moveRobber -2,1"), "the mover's own buildings forbid nothing");
    assert!(Table::of("base", 3).rolling(&seats).roll(7).allows(0, "moveRobber 2,-1"));
    friendly().option("friendlyMaxVp", 3).rolling(&seats).roll(7).refuses(0, "moveRobber 1,1 2", "PLACE_CLOSED");
}

#[test]
fn t1_a_knight_spares_the_same_players_and_a_seven_spares_nobodys_hand() {
    let mut game = friendly().rolling(&["holds knight", "city 2,0,N; cards ore:8"]);
    game.clone().play(0, "playKnight").refuses(0, "moveRobber 2,0 1", "PLACE_CLOSED");
    assert_eq!(game.roll(7).decisions(), ["1 discard"]);
}

#[test]
fn t2_with_no_legal_hex_the_robber_goes_to_or_stays_on_the_desert_and_robs_no_protected_player() {
    let table = friendly().board(json!({"hexes": hexes("r=0 q=0 D F4 P5")}));
    let weak = "settlement 1,-1,S 2,-1,S; cards ore";
    let mut game = table.rolling(&["robber 2,0", weak]);
    assert_eq!(game.roll(7).legal(0), ["moveRobber 0,0"]);
    game.refuses(0, "moveRobber 0,0 1", "INVALID_VICTIM");
    assert_eq!(game.play(0, "moveRobber 0,0").hand(1), json!({"ore": 1}));

    let mut game = table.rolling(&["", weak]);
    assert_eq!(game.roll(7).decisions(), ["0 act"]);
    assert_eq!((game.board().robber.as_str(), game.hand(1)), ("0,0", json!({"ore": 1})));
}

#[test]
fn t2_with_no_legal_hex_and_no_desert_the_robber_leaves_the_board() {
    let table = friendly().board(json!({"hexes": hexes("r=0 q=0 F4 P5")}));
    let mut game = table.rolling(&["robber 0,0", "settlement 1,-1,S; cards ore"]);
    assert_eq!((game.roll(7).decisions(), game.board().robber), (vec!["0 act".to_owned()], String::new()));
}

#[test]
fn tk1_with_cities_and_knights_three_points_are_spared() {
    let seats = ["game.attacks=1", "city 2,0,N; settlement 0,-2,N", "city -2,1,N 0,2,N"];
    let mut game = knights(3).option("friendlyRobber", true).rolling(&seats);
    roll_with(&mut game, 7, "ship").refuses(0, "moveRobber 2,0", "PLACE_CLOSED");
    game.play(0, "moveRobber -2,1");
}
