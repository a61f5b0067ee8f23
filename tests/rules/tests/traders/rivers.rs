use hexhall_rule_tests::census::{counted, hex, sorted, tokens};
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, Table, json};

use crate::{PLENTY, gold};

fn rivers() -> Table {
    Table::of("rivers", 4)
}

fn with_knights() -> Table {
    Table::of("cities-knights.rivers", 3)
}

#[test]
fn t23_the_rivers_lie_fixed_and_the_12_is_also_the_2() {
    for seed in 0..5 {
        let game = rivers().seed(seed).start();
        let board = game.board();
        let fixed =
            ["-1,-1", "0,-1", "1,-1", "2,-1", "-2,1", "-1,1", "0,1"].map(|name| hex(&board, name).terrain.clone());
        assert_eq!(fixed, ["swamp", "pasture", "hills", "mountains", "swamp", "hills", "mountains"]);
        let all = json!({"swamp": 2, "forest": 4, "pasture": 3, "fields": 4, "hills": 3, "mountains": 3});
        assert_eq!(counted(board.hexes.iter().map(|hex| &hex.terrain)), all);
        assert_eq!(tokens(&board.hexes), [3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]);
        assert_eq!(hex(&board, &board.robber).terrain, "swamp");
        assert_eq!(hex(&board, &game.places("second_number")[0]).number, 12);
    }
    for total in [2, 12] {
        assert_eq!(rivers().rolling(&["settlement 1,0,N"]).roll(total).hand(0), json!({"lumber": 1}));
    }
}

#[test]
fn t24_no_road_crosses_a_river() {
    let game = rivers().acting(&[&format!("settlement 0,-1,S; {PLENTY}")]);
    let sites = ["0,-1,W", "1,-1,W", "2,-1,W", "-1,1,W", "0,1,W", "-1,-1,NW", "-3,2,NE"];
    assert_eq!(game.places("bridge_site"), sorted(sites));
    rivers().acting(&[&format!("settlement 0,0,N; {PLENTY}")]).refuses(0, "buildRoad 1,-1,W", "PLACE_CLOSED");
}

#[test]
fn t25_a_bridge_is_built_on_its_site_and_counts_as_a_road() {
    let mut game = rivers().acting(&["settlement 0,-1,S; road 0,0,NW; cards brick:3+lumber:2"]);
    assert_eq!(game.listed(0, "buildBridge"), ["1,-1,W"]);
    game.refuses(0, "buildBridge 0,0,NE", "WRONG_TERRAIN");
    game.play(0, "buildBridge 1,-1,W").assert_goods(0, "brick+lumber+gold:3");
    game.play(0, "buildRoad 1,-1,NW");
    assert_eq!((game.tally(0, "route_length"), game.supply(0, "bridge")), (3, 2));

    let mut free = rivers().acting(&["settlement 0,0,N; holds road_building"]);
    assert!(!free.play(0, "playRoadBuilding").allows(0, "buildBridge 1,-1,W"));
}

#[test]
fn t26_roads_and_settlements_at_a_river_earn_gold_and_cities_do_not() {
    let mut game = rivers().setup();
    assert_eq!(gold(&game, 0), 0);
    assert_eq!(gold(game.play(0, "buildSettlement 0,0,N"), 0), 1);
    assert_eq!(gold(game.play(0, "buildRoad 0,0,NE"), 0), 2);
    assert_eq!(gold(game.play(1, "buildSettlement 0,2,S").play(1, "buildRoad 0,3,NW"), 1), 0);
    assert_eq!(gold(rivers().acting(&[&format!("settlement 0,0,N; {PLENTY}")]).play(0, "buildCity 0,0,N"), 0), 0);
}

fn all_points(game: &Game) -> Vec<i32> {
    (0..4).map(|seat| game.points(seat)).collect()
}

#[test]
fn t27_tx4_the_one_richest_gains_a_point_and_all_the_poorest_lose_two() {
    assert_eq!(all_points(&rivers().acting(&[])), [-2; 4]);
    let mut game = rivers().acting(&["cards gold:3+ore:4", "cards gold:3"]);
    assert_eq!(all_points(&game), [0, 0, -2, -2]);
    assert_eq!(all_points(game.play(0, "buyGold ore")), [1, 0, -2, -2]);
    assert_eq!(all_points(game.play(0, "buyWithGold ore").play(0, "buyWithGold ore")), [-2, 1, -2, -2]);
}

#[test]
fn tk6_five_gold_save_a_city_and_commodities_buy_gold() {
    let mut game = with_knights().rolling(&["city 0,0,N; cards gold:5+paper:4; game.barbarians=6"]);
    assert_eq!(game.throw([6, 6], "ship").decisions(), ["0 pillage"]);
    game.play(0, "payRansom").play(0, "buyGold paper").assert_goods(0, "gold");
    assert_eq!(game.at("0,0,N"), "city 0");
    with_knights().acting(&["cards gold:2"]).refuses(0, "buyWithGold paper", "WRONG_CARD_KIND");
}

#[test]
fn tk6_the_diplomat_pays_at_a_river_and_moves_no_bridge() {
    let mut game = with_knights().acting(&["holds diplomat; cards gold", "road 0,0,NE; bridge 0,1,W"]);
    game.refuses(0, "playDiplomat 0,1,W", "ROUTE_NOT_OPEN");
    assert_eq!(gold(game.play(0, "playDiplomat 0,0,NE"), 0), 0);

    let mut own = with_knights().acting(&["holds diplomat; cards gold; settlement 0,0,N; road 0,0,NE"]);
    assert_eq!(gold(own.play(0, "playDiplomat 0,0,NE").play(0, "buildRoad 0,0,NW"), 0), 1);
}
