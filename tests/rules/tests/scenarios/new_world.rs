use hexhall_rule_tests::census::{counted, red_numbers_touch, tokens};
use hexhall_rule_tests::geometry::ends_of;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, json};

use crate::{PLENTY, table};

#[test]
fn s74_the_whole_map_is_shuffled() {
    let game = table("new-world", 4).seed(1).start();
    let board = game.board();
    let terrains = json!({"sea": 19, "forest": 5, "pasture": 5, "fields": 5, "hills": 4, "mountains": 4});
    assert_eq!(counted(board.hexes.iter().map(|hex| &hex.terrain)), terrains);
    assert_eq!(tokens(&board.hexes), [2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 12]);
    assert!(!red_numbers_touch(&board) && board.pieces.is_empty());
    assert_ne!(board.hexes, table("new-world", 4).seed(2).start().board().hexes);
    assert_eq!(game.seat(0)["pointsToWin"], 12);
}

#[test]
fn s75_s77_s78_the_players_turn_up_and_place_the_harbours_in_turn() {
    let (mut game, mut order) = (table("new-world", 4).start(), Vec::new());
    while game.decisions()[0].ends_with("place_harbor") {
        assert_eq!(game.deck("harbor"), 8 - order.len() as i32);
        order.push(game.awaited()[0]);
        game.time_out();
    }
    assert_eq!((order, game.decisions()), (vec![0, 1, 2, 3, 0, 1, 2, 3, 0], vec!["0 setup_settlement".to_owned()]));
    let corners = counted(game.board().harbors.iter().flat_map(|harbor| ends_of(&harbor.edge)));
    assert_eq!(corners.as_object().unwrap().len(), 18);
}

#[test]
fn s76_each_foreign_island_scores_one() {
    let mut game =
        table("new-world", 3).acting(&[&format!("settlement 0,-3,N; ship 3,-3,NW 4,-3,NE 0,3,NW; {PLENTY}")]);
    let points = ["3,-3,N", "4,-3,N", "0,3,N"]
        .map(|corner| game.play(0, format!("buildSettlement {corner}")).tally(0, "special_points"));
    assert_eq!(points, [1, 1, 2]);
}

#[test]
fn s89_the_large_world_keeps_red_numbers_off_gold() {
    for seed in 0..40 {
        let game = table("new-world", 6).seed(seed).start();
        let board = game.board();
        let terrains = json!({"sea": 21, "desert": 3, "gold": 4, "forest": 7, "pasture": 7, "fields": 7, "hills": 7, "mountains": 7});
        assert_eq!(counted(board.hexes.iter().map(|hex| &hex.terrain)), terrains);
        let numbers = json!({"2": 2, "3": 3, "4": 4, "5": 5, "6": 5, "8": 5, "9": 5, "10": 4, "11": 4, "12": 2});
        assert_eq!(counted(tokens(&board.hexes)), numbers);
        assert!(!red_numbers_touch(&board), "seed {seed}");
        assert!(board.hexes.iter().all(|hex| hex.terrain != "gold" || ![6, 8].contains(&hex.number)), "seed {seed}");
        assert_eq!(game.deck("harbor"), 10);
    }
}
