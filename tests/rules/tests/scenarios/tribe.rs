use hexhall_rule_tests::stage::{Stage, position};
use hexhall_rule_tests::{Knights, SPECTATOR, Table, json};

use crate::{PLENTY, table};

fn tribe() -> Table {
    table("forgotten-tribe", 3)
}

#[test]
fn s50_s51_nobody_settles_or_robs_the_barren_islands() {
    let game = tribe().acting(&[&format!("ship 0,-3,W; {PLENTY}")]);
    game.refuses(0, "buildSettlement 0,-4,S", "PLACE_CLOSED");
    tribe().rolling(&[]).roll(7).refuses(0, "moveRobber 0,-3", "PLACE_CLOSED");
}

#[test]
fn s53_sx1_the_first_ship_takes_a_point_for_good() {
    let mut game = tribe().acting(&["settlement 2,-1,N; ship 3,-3,NW 2,-1,NW; pirate 0,2"]);
    assert_eq!(game.play(0, "moveShip 2,-1,NW 3,-3,NE").points(0), 2);
    assert!(!game.places("point_gift").contains(&"3,-3,NE".to_owned()));
    for _ in 0..3 {
        game.end_turn().roll(12);
    }
    assert_eq!(game.play(0, "moveShip 3,-3,NE 2,-1,NW").points(0), 2);
}

#[test]
fn s53_s77_sx1_a_card_is_secret_and_counts_as_bought_this_turn() {
    let mut game = tribe().acting(&[&format!("ship -1,-2,NE; {PLENTY}")]);
    game.play_with(0, "buildShip 0,-3,W", json!({"drawn": "knight"}));
    assert_eq!(game.progress(0), json!({"knight": 1}));
    assert!(!game.allows(0, "playKnight"));
    assert!(!format!("{:?}", game.events(SPECTATOR)).contains("knight"));
}

#[test]
fn s54_s78_sx2_a_harbour_is_placed_at_once_or_kept_for_a_new_settlement() {
    let ships = "ship 0,-3,NE 3,-3,W; pirate 0,2; road 0,-1,NW -1,-1,NE";
    let mut start = position(&[&format!("settlement 0,-1,N; {ships}; {PLENTY}")]);
    start["rolled"] = true.into();
    let mut board = tribe().setup().view(SPECTATOR)["board"].take();
    board = json!({"hexes": board["hexes"], "features": board["features"], "harbors": [{"edge": "1,-1,NW"}]});
    let mut game = tribe().board(board).position(start);

    let sites = game.play(0, "buildShip 0,-3,NW").listed(0, "placeHarbor");
    assert!(matches!(&sites[..], [only] if only.starts_with("0,-1,NW ")), "{sites:?}");
    assert_eq!(game.time_out().board().harbors.len(), 2);
    assert_eq!(game.play(0, "buildShip 3,-3,NW").decisions(), ["0 act"]);
    assert_eq!(game.play(0, "buildSettlement -1,-1,N").decisions(), ["0 place_harbor"]);
}
