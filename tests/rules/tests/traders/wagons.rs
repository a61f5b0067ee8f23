use hexhall_rule_tests::census::{counted, hex, sorted, tokens};
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, SPECTATOR, Table, json};

use crate::{PLENTY, barbarians, gold, set_up};

fn traders() -> Table {
    Table::of("traders-barbarians", 3)
}

fn with_knights() -> Table {
    Table::of("cities-knights.traders-barbarians", 3)
}

/// Seat 0 has ended its building.
fn driving(seats: &[&str]) -> Game {
    traders().acting(seats).end_turn().clone()
}

/// How many paths seat 0's wagon gets along the tops of the middle row.
fn distance(mut game: Game) -> usize {
    let way = ["-1,0,N", "0,-1,S", "0,0,N", "1,-1,S", "1,0,N", "2,-1,S", "2,0,N"];
    way.iter().take_while(|to| game.try_play(0, format!("moveWagon {to}"), json!({})).is_ok()).count()
}

#[test]
fn t43_three_trade_hexes_and_no_2_or_12() {
    let board = traders().seed(3).start().board();
    assert_eq!(
        ["-2,0", "2,-2", "0,2"].map(|name| hex(&board, name).terrain.clone()),
        ["castle", "quarry", "glassworks"]
    );
    let terrains = counted(board.hexes.iter().filter(|hex| hex.number > 0).map(|hex| &hex.terrain));
    assert_eq!(terrains, json!({"forest": 4, "hills": 3, "pasture": 3, "fields": 3, "mountains": 3}));
    assert_eq!(tokens(&board.hexes), [3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11]);
    let mut game = traders().rolling(&["settlement 0,0,N"]);
    game.play_with(0, "roll", json!({"dice": [1, 1], "then": [{"dice": [6, 6]}, {"dice": [4, 5]}]}));
    assert_eq!(game.hand(0), json!({"lumber": 1}));
}

#[test]
fn t44_four_paths_lead_to_a_plaza_and_nothing_is_built_on_its_sea_side() {
    let mut game = traders().acting(&[&format!("settlement -2,0,N; {PLENTY}")]);
    assert_eq!(game.places("lane").len(), 12);
    game.refuses(0, "buildRoad -2,0,NW", "PLACE_CLOSED");
    game.play(0, "buildPlazaRoad -2,0,N");
    assert_eq!(game.listed(0, "buildPlazaRoad"), sorted(["-1,-1,S", "-2,1,N", "-2,0,S"]));
    assert!(game.play(0, "buildPlazaRoad -2,0,S").allows(0, "buildRoad -2,1,W"));
    assert_eq!(game.supply(0, "road"), 13);
    traders().setup().refuses(0, "buildSettlement -2,-1,S", "PLACE_CLOSED");
}

#[test]
fn t45_the_wagon_starts_on_the_city_with_five_gold() {
    let game = set_up(traders().start());
    assert_eq!(["1,-1,NW", "-2,1,NE", "1,1,W"].map(|path| barbarians(&game, path)), [1; 3]);
    let wagon = game.board().pieces.into_iter().find(|piece| piece.piece == "wagon" && piece.owner == Some(0)).unwrap();
    assert!(game.at(&wagon.place).contains("city 0"));
    assert_eq!((game.seat(0)["tokens"].clone(), game.tally(0, "wagon_level")), (json!({"gold": 5}), 1));
}

#[test]
fn t46_each_stack_has_six_each_of_two_goods_and_is_renewed() {
    for (lane, plaza, goods) in [
        ("-2,0,N", "-2,0", ["tools", "sand"]),
        ("2,-2,S", "2,-2", ["marble", "sand"]),
        ("0,2,N", "0,2", ["glass", "tools"]),
    ] {
        for good in goods {
            let mut game = driving(&[&format!("wagon {lane}")]);
            game.play_with(0, format!("moveWagon {plaza}"), json!({"freight": good})).assert_goods(0, good);
            let stocks = game.board().features.into_iter().filter(|feature| feature.kind == "stock");
            assert_eq!(sorted(stocks.map(|stock| stock.count)), ["5", "6"]);
        }
    }
    driving(&["wagon -2,0,N"]).refuses_with(0, "moveWagon -2,0", json!({"freight": "glass"}), "IMPOSSIBLE_OUTCOME");
}

#[test]
fn t47_a_better_wagon_goes_further_and_the_best_scores() {
    let mut game = traders().acting(&[PLENTY]);
    for _ in 0..4 {
        game.play(0, "upgradeWagon");
    }
    assert_eq!((game.hand(0), game.points(0)), (json!({"brick": 6, "wool": 2, "grain": 6, "ore": 2}), 1));
    game.refuses(0, "upgradeWagon", "AT_MAXIMUM");
    let reach = |level: u8| distance(driving(&[&format!("wagon -1,-1,S; line -1,0 7; wagon_level={level}")]));
    assert_eq!([1, 2, 3, 4, 5].map(reach), [4, 5, 6, 7, 7]);
}

#[test]
fn t48_tx8_a_path_costs_by_its_road_and_its_barbarian() {
    assert_eq!(distance(driving(&["wagon -1,-1,S"])), 2);
    assert_eq!(distance(driving(&["wagon -1,-1,S; barbarian -1,0,NW; line -1,0 7"])), 2);
    assert_eq!(distance(driving(&["wagon -1,-1,S; barbarian -1,0,NW; road -1,0,NE"])), 1);
    assert_eq!(distance(driving(&["wagon -1,-1,S; cards gold:3", "line -1,0 7"])), 3);
    assert_eq!(gold(driving(&["wagon -1,-1,S; cards gold", "line -1,0 7"]).play(0, "moveWagon -1,0,N"), 1), 1);

    let mut game = driving(&["wagon -1,-1,S; cards grain:2"]);
    game.play(0, "boostWagon").refuses(0, "boostWagon", "ONCE_PER_TURN");
    assert_eq!(distance(game), 3);
}

#[test]
fn t49_a_delivery_scores_pays_and_loads_the_next_good() {
    let mut game = driving(&["wagon -2,0,N; wagon_level=3; cards marble"]);
    game.play_with(0, "moveWagon -2,0", json!({"freight": "sand"})).assert_goods(0, "gold:3+sand");
    assert_eq!((game.points(0), game.active()), (1, 1));
    assert_eq!(driving(&["wagon -2,0,N; cards sand"]).play(0, "moveWagon -2,0").assert_goods(0, "sand").points(0), 0);
}

#[test]
fn t50_a_seven_moves_a_barbarian_and_robs_the_owner_of_the_road() {
    let mut game = traders().rolling(&["", "road 0,0,NE; cards ore"]);
    game.roll(7).refuses(0, "moveBarbarian 1,1,W -2,1,NE", "PLACE_OCCUPIED");
    game.refuses(0, "moveBarbarian 1,1,W -2,0,W", "WRONG_TERRAIN");
    assert_eq!(game.play(0, "moveBarbarian 1,1,W 0,0,NE").hand(0), json!({"ore": 1}));
}

#[test]
fn t51_a_wagon_drives_a_barbarian_off_by_its_level_once_a_turn() {
    let beside = |level: u8| {
        driving(&[&format!("wagon 0,0,N; barbarian 0,0,NE; wagon_level={level}"), "road 0,1,NW; cards ore"])
    };
    beside(1).refuses(0, "driveOffBarbarian 0,0,NE", "LEVEL_TOO_LOW");
    for (level, least) in [(2, 6), (3, 5), (4, 4), (5, 3)] {
        let rolling =
            |die: u8| beside(level).play_with(0, "driveOffBarbarian 0,0,NE", json!({"singleDice": [die]})).clone();
        rolling(least - 1).refuses(0, "driveOffBarbarian 0,0,NE", "ONCE_PER_TURN");
        assert_eq!(rolling(least).play(0, "expelBarbarian 0,1,NW").play(0, "moveWagon 1,-1,S").hand(0), json!({}));
    }
}

#[test]
fn t52_the_knight_moves_a_barbarian_and_a_swift_journey_gives_a_second_move() {
    assert_eq!(traders().start().view(SPECTATOR)["decks"], json!({"development": 25}));
    traders().acting(&[PLENTY]).refuses_with(
        0,
        "buyDevelopmentCard",
        json!({"drawn": "monopoly"}),
        "IMPOSSIBLE_OUTCOME",
    );
    assert_eq!(traders().acting(&["holds knight"]).play(0, "playKnight").decisions(), ["0 move_barbarian"]);
    let mut game = traders().acting(&["wagon -2,0,N; holds swift_journey"]);
    game.play(0, "playSwiftJourney").end_turn().play(0, "moveWagon -2,0").play(0, "moveWagon -2,0,S");
}

#[test]
fn tk11_the_path_barbarians_stand_in_for_the_robber() {
    let terrains = counted(with_knights().start().board().hexes.iter().map(|hex| &hex.terrain));
    assert_eq!((&terrains["forest"], &terrains["fields"]), (&json!(3), &json!(4)));
    assert_eq!(with_knights().rolling(&[]).throw([3, 4], "trade").decisions(), ["0 act"]);
    assert_eq!(with_knights().rolling(&["game.attacks=1"]).throw([3, 4], "trade").decisions(), ["0 move_barbarian"]);
    with_knights().rolling(&["holds alchemist"]).refuses(0, "playAlchemist 1 1", "INVALID_DIE");

    let mut game = with_knights().acting(&["basic_knight+active 0,0,N; barbarian 0,0,NE", "road 0,1,NW; cards paper"]);
    game.play(0, "chaseBarbarian 0,0,N 0,0,NE").play(0, "expelBarbarian 0,1,NW");
    assert_eq!((game.hand(0), game.at("0,0,N")), (json!({"paper": 1}), "basic_knight 0".to_owned()));
}
