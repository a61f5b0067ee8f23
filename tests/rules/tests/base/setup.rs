use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::{corners_around, edges_at};
use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, hexes, json};

use crate::base;

/// The active seat places a settlement, and a road at it.
fn place(game: &mut Game, corner: &str) {
    let seat = game.awaited()[0];
    game.play(seat, format!("buildSettlement {corner}"));
    let edge = game.listed(seat, "buildRoad").remove(0);
    game.play(seat, format!("buildRoad {edge}"));
}

fn after(corners: &[&str]) -> Game {
    let mut game = base().setup();
    corners.iter().for_each(|corner| place(&mut game, corner));
    game
}

#[test]
fn b14_beginner_pieces_are_preset_and_three_players_leave_out_red() {
    let colours = [
        (["1,1,N", "-1,0,N"], ["2,0,W", "-1,0,NW"], json!({"brick": 1, "lumber": 1, "grain": 1})),
        (["2,-2,S", "-1,2,N"], ["1,-1,NE", "-1,2,NE"], json!({"grain": 2, "ore": 1})),
        (["0,2,N", "-2,2,N"], ["1,1,W", "-2,2,NE"], json!({"brick": 1, "lumber": 1, "ore": 1})),
        (["0,-1,N", "-2,1,N"], ["0,-1,NE", "-2,1,NE"], json!({"lumber": 2, "grain": 1})),
    ];
    for players in [3, 4] {
        let game = Table::of("base", players).option("board", "beginner").option("beginnerPieces", true).start();
        for (seat, (settlements, roads, cards)) in colours.iter().take(players as usize).enumerate() {
            assert!(settlements.iter().all(|corner| game.at(corner) == format!("settlement {seat}")));
            assert!(roads.iter().all(|edge| game.at(edge) == format!("road {seat}")));
            assert_eq!(game.hand(seat), *cards);
        }
        assert_eq!(game.board().pieces.len(), 4 * players as usize + 1);
        assert_eq!(game.decisions(), ["0 roll"]);
    }
}

#[test]
fn b14_beginner_pieces_need_the_beginner_board() {
    base().option("beginnerPieces", true).refuses(Value::Null, "CONFLICTING_OPTIONS");
    let table = base().option("board", "beginner").option("beginnerPieces", true);
    table.board(json!({"hexes": hexes("r=0 q=0 F4")})).refuses(Value::Null, "INVALID_SANDBOX");
}

#[test]
fn b20_seat_0_is_the_first_player_since_the_seats_are_what_is_drawn() {
    for seed in 0..10 {
        assert_eq!(base().seed(seed).start().decisions(), ["0 setup_settlement"]);
    }
}

#[test]
fn b21_b25_placement_goes_there_and_back_and_then_play_goes_clockwise() {
    let mut game = Table::of("base", 4).setup();
    for seat in [0, 1, 2, 3, 3, 2, 1, 0] {
        assert_eq!((game.awaited(), game.verbs(seat)), (vec![seat], sorted(["buildSettlement"])));
        assert_eq!(game.active(), seat);
        game.time_out();
        assert_eq!((game.awaited(), game.verbs(seat)), (vec![seat], sorted(["buildRoad"])));
        game.time_out();
    }
    for (number, seat) in (1..).zip([0, 1, 2, 3, 0]) {
        assert_eq!(game.decisions(), [format!("{seat} roll")]);
        let turn = game.message(SPECTATOR).turn.unwrap();
        assert_eq!((turn.number, turn.kind.as_str(), turn.dice), (number, "regular", vec![]));
        game.roll(2).end_turn();
    }
}

#[test]
fn b22_b44_a_setup_settlement_goes_on_any_corner_that_keeps_its_distance() {
    let mut game = base().setup();
    let mut free = sorted(game.board().corners.iter().map(|corner| &corner.corner));
    assert_eq!(game.listed(0, "buildSettlement"), free);
    place(&mut game, "0,0,N");
    game.refuses(1, "buildSettlement 0,0,N", "PLACE_OCCUPIED");
    for corner in corners_around("0,0,N") {
        game.refuses(1, format!("buildSettlement {corner}"), "TOO_CLOSE_TO_BUILDING");
    }
    game.refuses(1, "buildSettlement 3,0,N", "OFF_BOARD");
    free.retain(|corner| corner != "0,0,N" && !corners_around("0,0,N").contains(corner));
    assert_eq!(game.listed(1, "buildSettlement"), free);
}

#[test]
fn b23_the_second_setup_road_cannot_attach_to_the_first_settlement() {
    let mut game = after(&["0,-1,N", "-2,1,N", "0,2,N"]);
    game.play(2, "buildSettlement 2,0,N");
    assert_eq!(game.listed(2, "buildRoad"), sorted(edges_at("2,0,N")));
    for edge in edges_at("0,2,N").iter().filter(|edge| game.at(edge).is_empty()) {
        game.refuses(2, format!("buildRoad {edge}"), "NOT_CONNECTED");
    }
}

#[test]
fn b23_a_setup_road_stays_on_the_board() {
    let mut game = base().setup();
    game.play(0, "buildSettlement 0,-2,N");
    assert_eq!(game.listed(0, "buildRoad"), ["0,-2,NE", "0,-2,NW"]);
    game.refuses(0, "buildRoad 1,-3,W", "OFF_BOARD");
}

#[test]
fn b24_only_the_second_settlement_pays_one_card_for_each_producing_hex() {
    let mut game = after(&["0,-1,N", "-2,1,N", "0,2,N"]);
    assert!((0..3).all(|seat| game.hand(seat) == json!({})));
    game.play(2, "buildSettlement -1,2,N");
    assert_eq!(game.hand(2), json!({"grain": 2, "ore": 1}));
    game.time_out();
    place(&mut game, "0,0,N");
    place(&mut game, "2,1,N");
    assert_eq!([game.hand(0), game.hand(1)], [json!({"ore": 1}), json!({"brick": 1, "wool": 1})]);
    assert_eq!(game.bank("ore"), 17);
}

#[test]
fn b24_a_second_settlement_on_the_deserts_coast_pays_nothing() {
    let mut game = base().board(json!({"hexes": hexes("r=0 q=-2..2 D F3 P4 G5 M6")})).setup();
    ["0,0,N", "1,0,N", "2,0,N", "-2,0,N"].iter().for_each(|corner| place(&mut game, corner));
    assert_eq!(game.hand(2), json!({}));
}

#[test]
fn b21_b25_setup_allows_nothing_but_the_placement_asked_for() {
    let mut game = after(&["0,-1,N", "-2,1,N", "0,2,N"]);
    game.refuses(2, "buildRoad 0,2,NE", "WRONG_PHASE");
    game.refuses(0, "buildSettlement 0,0,N", "NOT_YOUR_TURN");
    game.play(2, "buildSettlement -1,2,N");
    for action in [
        "roll",
        "endTurn",
        "pass",
        "buyDevelopmentCard",
        "buildSettlement 0,0,N",
        "buildCity -1,2,N",
        "offerTrade ore wool",
        "tradeWithBank grain:2 ore",
    ] {
        game.refuses(2, action, "WRONG_PHASE");
    }
}
