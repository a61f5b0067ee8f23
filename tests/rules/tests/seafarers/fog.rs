//! Discovery on the Fog Islands.

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::{counted, hex, tokens};
use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, hexes, json};

use crate::{FOG_ISLANDS, plenty, staged};

/// Land at (0,0) and (0,1), and fog at (2,-1), which touches the corner (1,0,N) but not (1,-1,S).
fn shore() -> Table {
    Table::of(FOG_ISLANDS, 3).board(json!({"hexes": hexes("r=-1 q=0 ~ ~ ?\nr=0 q=0 P6 ~\nr=1 q=0 F12")}))
}

/// The same, with more land to the south: setup needs room for everyone.
fn roomy_shore() -> Table {
    let map = "r=-1 q=0 ~ ~ ?\nr=0 q=0 P6 ~\nr=1 q=0 F12\nr=2 q=-2 H3 G4 M5 P9 F10\nr=3 q=-2 G11 H2 M3 F4";
    Table::of(FOG_ISLANDS, 3).board(json!({"hexes": hexes(map)}))
}

fn explorer(hoard: Value) -> Game {
    staged(
        &shore(),
        json!({"rolled": true, "seats": [
            {"settlements": ["1,-1,S"], "ships": ["0,0,NE"], "cards": {"lumber": 1, "wool": 1}, "developmentCards": ["road_building", "knight"]},
            {"cards": hoard},
        ]}),
    )
}

fn found(game: &Game, name: &str) -> String {
    let board = game.board();
    format!("{} {}", hex(&board, name).terrain, hex(&board, name).number)
}

#[test]
fn s36_a_piece_whose_end_touches_the_fog_turns_it_up_and_land_pays_one_card() {
    let mut game = explorer(json!({}));
    assert_eq!(found(game.clone().play(0, "buildShip 1,0,W"), "2,-1"), "unexplored 0");
    game.play_with(0, "buildShip 1,0,NW", json!({"terrain": "mountains", "number": 8}));
    assert_eq!(game.events_of(SPECTATOR, "hexLaid"), [json!({"hex": "2,-1", "terrain": "mountains", "number": 8})]);
    assert_eq!((game.hand(0), game.bank("ore")), (json!({"ore": 1}), 18));
}

#[test]
fn s36_sea_takes_no_token_and_pays_nothing() {
    let mut game = explorer(json!({}));
    game.refuses_with(0, "buildShip 1,0,NW", json!({"terrain": "sea", "number": 8}), "IMPOSSIBLE_OUTCOME");
    game.play_with(0, "buildShip 1,0,NW", json!({"terrain": "sea"}));
    assert_eq!((found(&game, "2,-1").as_str(), game.hand(0)), ("sea 0", json!({})));
}

#[test]
fn s36_a_road_discovers_too_and_red_numbers_may_then_touch() {
    let table = Table::of(FOG_ISLANDS, 3).board(json!({"hexes": hexes("r=0 q=0 P6 ?")}));
    let mut game = staged(&table, json!({"rolled": true, "seats": [{"settlements": ["0,0,N"], "cards": plenty()}]}));
    assert_eq!(
        found(game.play_with(0, "buildRoad 0,0,NE", json!({"terrain": "hills", "number": 8})), "1,0"),
        "hills 8"
    );
}

#[test]
fn s37_a_moved_ship_discovers_with_the_reward() {
    let mut game = explorer(json!({}));
    assert_eq!(game.play_with(0, "moveShip 0,0,NE 1,0,NW", json!({"terrain": "fields"})).hand(0)["grain"], 1);
}

#[test]
fn s37_a_setup_piece_discovers_with_the_reward() {
    let mut game = roomy_shore().setup();
    game.play(0, "buildSettlement 1,-1,S").play_with(0, "buildShip 1,0,NW", json!({"terrain": "fields"}));
    assert_eq!(game.hand(0), json!({"grain": 1}));
}

#[test]
fn s37_gold_pays_a_card_of_choice_before_the_second_free_piece() {
    let mut game = explorer(json!({}));
    game.play(0, "playRoadBuilding").play_with(0, "buildShip 1,0,NW", json!({"terrain": "gold"}));
    assert_eq!(game.decisions(), ["0 take_resources"]);
    assert_eq!(game.play(0, "takeCards brick").decisions(), ["0 free_road"]);
    assert_eq!(game.hand(0)["brick"], 1);
}

#[test]
fn s37_a_reward_that_the_bank_lacks_is_lost() {
    let mut game = explorer(json!({"ore": 19}));
    game.play_with(0, "buildShip 1,0,NW", json!({"terrain": "mountains"}));
    assert_eq!((game.hand(0), game.decisions()), (json!({}), vec!["0 act".to_owned()]));
}

#[test]
fn s37_neither_robber_nor_pirate_enters_the_fog() {
    let mut game = explorer(json!({}));
    game.play(0, "playKnight").refuses(0, "moveRobber 2,-1", "WRONG_TERRAIN");
    game.refuses(0, "movePirate 2,-1", "WRONG_TERRAIN");
}

#[test]
fn s37_several_positions_are_turned_up_by_row_and_then_by_column() {
    let table = Table::of(FOG_ISLANDS, 3).board(json!({"hexes": hexes("r=-1 q=0 ? ?\nr=0 q=0 P6 ?")}));
    let mut game = staged(&table, json!({"rolled": true, "seats": [{"roads": ["1,0,W"], "cards": plenty()}]}));
    game.play_with(
        0,
        "buildRoad 0,0,NE",
        json!({"terrain": "sea", "then": [{"terrain": "hills"}, {"terrain": "sea"}]}),
    );
    let laid: Vec<_> = game.events_of(SPECTATOR, "hexLaid").iter().map(|laid| laid["hex"].clone()).collect();
    assert_eq!(laid, ["0,-1", "1,-1", "1,0"]);
}

#[test]
fn s35_the_stacks_hold_twelve_terrains_and_ten_tokens_in_an_order_that_nobody_knows() {
    for (players, numbers) in [(3, [3, 3, 4, 5, 6, 8, 9, 10, 11, 12]), (4, [3, 4, 5, 6, 8, 9, 10, 11, 11, 12])] {
        let [one, other] = [0, 1].map(|seed| explored(players, seed));
        assert_ne!(one, other);
        assert_eq!(tokens(&one), numbers);
        assert_eq!(
            counted(one.iter().map(|hex| &hex.terrain)),
            json!({"sea": 2, "gold": 2, "fields": 2, "hills": 2, "mountains": 2, "pasture": 1, "forest": 1})
        );
        assert_eq!(
            Table::of(FOG_ISLANDS, players).start().state(),
            Table::of(FOG_ISLANDS, players).seed(1).start().state()
        );
    }
}

/// What lies under twelve positions of fog, each of which a road of seat 0 or 1 reaches by itself.
fn explored(players: i32, seed: u64) -> Vec<pb::Hex> {
    let row = |r| format!("r={r} q=-3 P6 ? P6 ? P6 ? P6 ? P6 ? P6 ?");
    let table =
        Table::of(FOG_ISLANDS, players).seed(seed).board(json!({"hexes": hexes(&[row(-2), row(2)].join("\n"))}));
    let edges = |r, side| [-3, -1, 1, 3, 5, 7].map(|q| format!("{q},{r},{side}"));
    let seats = [-2, 2].map(|r| json!({"roads": edges(r, "NW"), "cards": {"brick": 6, "lumber": 6}}));
    let mut game = table.position(json!({"seats": seats}));
    for (seat, r) in [(0, -2), (1, 2)] {
        game.roll(2);
        for edge in edges(r, "NE") {
            if game.play(seat, format!("buildRoad {edge}")).verbs(seat) == ["takeCards"] {
                game.time_out();
            }
        }
        game.end_turn();
    }
    let positions = [-2, 2].into_iter().flat_map(|r| [-2, 0, 2, 4, 6, 8].map(|q| format!("{q},{r}")));
    let board = game.board();
    positions.map(|name| hex(&board, &name).clone()).collect()
}

#[test]
fn s34_land_that_setup_turns_up_is_not_settled_in_setup() {
    let mut game = roomy_shore().setup();
    game.play(0, "buildSettlement 1,-1,S").play_with(0, "buildShip 1,0,NW", json!({"terrain": "fields"}));
    game.refuses(1, "buildSettlement 2,-1,N", "PLACE_CLOSED");
}
