use hexhall_rule_tests::census::{counted, tokens};
use hexhall_rule_tests::{EVERYTHING, seat};
use hexhall_rules::Piece;

use super::*;

fn placed(table: &Table) -> Game {
    let mut game = table.setup();
    game.play(0, "buildSettlement -2,0,N").play(1, "buildSettlement -1,0,N");
    game.play(1, "buildSettlement 1,0,N").play(0, "buildSettlement 0,2,N");
    game
}

#[test]
fn a1_the_island_is_the_standard_one_without_harbours() {
    let board = Table::of("artisan", 2).seed(3).start().board();
    let land: Vec<_> = board.hexes.iter().filter(|hex| hex.terrain != "sea").collect();
    assert_eq!(
        counted(land.iter().map(|hex| &hex.terrain)),
        json!({"hills": 3, "forest": 4, "pasture": 4, "fields": 4, "mountains": 3, "desert": 1})
    );
    assert_eq!(tokens(&board.hexes), [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]);
    assert!(land.iter().all(|hex| (hex.terrain == "desert") == (hex.number == 0)));
    assert!(board.harbors.is_empty());
}

#[test]
fn a2_a6_everyone_can_count_twenty_tiles_of_each_colour_after_every_move() {
    let (mut game, mut luck) = (Table::of("artisan", 3).option("rounds", 3).start(), hexhall_bots::Luck::new(1));
    while let Some(&seat) = game.awaited().first() {
        let actions = game.state().view(hexhall_rules::Viewer::Seat(self::seat(seat))).legal_actions();
        game.play(seat, hexhall_proto::json::to_value(&hexhall_wire::action_to(&luck.pick(&actions).unwrap())));
        let view = game.message(SPECTATOR);
        let workshop = view.workshop.unwrap();
        let mut heaps = vec![view.bank, workshop.center];
        heaps.extend(workshop.factories.into_iter().map(|factory| factory.tiles));
        heaps.extend(workshop.rows.into_iter().map(|row| row.tiles));
        heaps.extend(view.seats.into_iter().map(|seat| seat.cards));
        assert_eq!(COLORS.map(|color| heaps.iter().filter_map(|heap| heap.get(color)).sum::<i32>()), [20; 5]);
    }
    assert_eq!(game.history(SPECTATOR), game.history(EVERYTHING));
}

#[test]
fn a3_two_three_and_four_players_have_five_seven_and_nine_factories() {
    assert_eq!([2, 3, 4].map(|players| workshop(&table(players).setup()).factories.len()), [5, 7, 9]);
    table(1).refuses(Value::Null, "INVALID_PLAYER_COUNT");
    table(5).refuses(Value::Null, "INVALID_PLAYER_COUNT");
}

#[test]
fn a4_a_player_has_five_settlements_four_cities_and_rows_from_2_to_the_highest() {
    let rows = |table: Table| -> Vec<_> {
        workshop(&table.setup()).rows.iter().filter(|row| row.seat == 1).map(|row| row.number).collect()
    };
    assert_eq!(rows(table(2)), Vec::from_iter(2..=12));
    assert_eq!(rows(table(2).option("maxRow", 10).option("row7", "off")), [2, 3, 4, 5, 6, 8, 9, 10]);
    let game = table(2).setup();
    let supply = |piece| game.state().view(SPECTATOR).supply(seat(1), piece);
    assert_eq!([Piece::Settlement, Piece::City, Piece::Road].map(supply), [5, 4, 0]);
}

#[test]
fn a5_a8_the_first_round_begins_with_the_marker_at_seat_0_and_no_other_award() {
    let game = placed(&table(2));
    assert_eq!((round(&game), game.holder("first_player")), (1, Some(0)));
    assert_eq!(["robber_master", "largest_network", "master_crafter"].map(|award| game.holder(award)), [None; 3]);
}

#[test]
fn a8_the_robber_starts_on_the_desert() {
    for seed in 0..4 {
        let game = Table::of("artisan", 2).seed(seed).start();
        let desert = game.board().hexes.into_iter().find(|hex| hex.terrain == "desert").unwrap();
        assert_eq!(game.at(&desert.hex), "robber");
    }
}

#[test]
fn a9_each_places_two_settlements_clockwise_and_then_in_reverse() {
    let (mut game, mut order) = (table(3).setup(), Vec::new());
    for _ in 0..6 {
        order.extend(game.awaited());
        assert_eq!(game.verbs(game.awaited()[0]), ["buildSettlement"]);
        game.time_out();
    }
    assert_eq!(order, [0, 1, 2, 2, 1, 0]);
    assert_eq!([0, 1, 2].map(|seat| game.points(seat)), [2; 3]);
    table(3).setup().play(0, "buildSettlement 0,0,N").refuses(1, "buildSettlement 1,-1,S", "TOO_CLOSE_TO_BUILDING");
}

#[test]
fn a10_hands_start_empty_and_round_1_opens_with_the_fill() {
    let game = placed(&table(2));
    assert_eq!([game.hand(0), game.hand(1)], [json!({}), json!({})]);
    assert_eq!((game.decisions(), factory_sizes(&game)), (vec!["0 draft".to_owned()], vec![4; 5]));
}

#[test]
fn a10_with_starting_tiles_the_second_settlement_takes_a_tile_for_each_producing_hex() {
    let game = placed(&table(2).option("startingTiles", true));
    assert_eq!([game.hand(0), game.hand(1)], [cards("ore"), cards("ore")]);
}

#[test]
fn the_written_rules_are_the_default_and_a_given_option_wins_over_the_preset() {
    let options = |table: Table| {
        let game = table.setup();
        let value = |key| game.state().rules().options().find(|&(known, _)| known == key).unwrap().1.to_string();
        ["victoryPoints", "networkMin", "crafterRows", "cityYield"].map(value)
    };
    assert_eq!(options(table(2)), ["10", "5", "5", "2"]);
    assert_eq!(options(table(2).option("preset", "balanced")), ["12", "9", "3", "3"]);
    assert_eq!(options(table(2).option("preset", "balanced").option("cityYield", 2)), ["12", "9", "3", "2"]);
}

#[test]
fn the_game_has_no_dice_roads_trade_or_development_cards() {
    let game = table(2).building(&["settlement 0,0,N; cards ore:4+wool+grain+brick+lumber"], "");
    for action in ["roll", "buildRoad 0,0,NE", "tradeWithBank ore:4 wool", "offerTrade ore wool", "buyDevelopmentCard"]
    {
        game.refuses(0, action, "NOT_IN_RULESET");
    }
}

#[test]
fn a_sandbox_refuses_tiles_that_the_game_could_not_hold() {
    for workshop in [
        json!({"center": {"ore": 21}}),
        json!({"rows": [{"number": 2, "tiles": {"ore": 3}}]}),
        json!({"rows": [{"number": 4, "tiles": {"ore": 1, "wool": 1}}]}),
        json!({"rows": [{"number": 13, "tiles": {"ore": 1}}]}),
        json!({"rows": [{"number": 7, "activated": ["ore"]}]}),
    ] {
        table(2).refuses(json!({"workshop": workshop}), "INVALID_SANDBOX");
    }
}
