use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, hexes, json};

use crate::{hands, knights};

fn deck() -> Table {
    Table::of("base", 3).option("eventCards", true)
}

fn outcome(number: u8, card: &str) -> Value {
    let red = number.saturating_sub(6).max(1);
    json!({"dice": [red, number - red], "eventCard": card})
}

/// Seat 0 has turned up this card.
#[track_caller]
fn after(number: u8, card: &str, seats: &[&str]) -> Game {
    let mut game = deck().rolling(seats);
    game.play_with(0, "roll", outcome(number, card));
    game
}

/// The same with Cities & Knights.
#[track_caller]
fn with_knights(number: u8, card: &str, seats: &[&str]) -> Game {
    let (mut game, mut outcome) = (knights(3).option("eventCards", true).rolling(seats), outcome(number, card));
    outcome["eventDie"] = "ship".into();
    game.play_with(0, "roll", outcome);
    game
}

/// The seats that are asked in turn before the action phase.
fn asked(mut game: Game) -> Vec<usize> {
    let mut seats = Vec::new();
    while !game.decisions()[0].ends_with(" act") {
        seats.extend(game.awaited());
        game.time_out();
    }
    seats
}

#[test]
fn t6_robber_attacks_is_a_roll_of_seven() {
    let mut game = after(7, "robber_attacks", &["", "settlement 2,0,N; cards ore:8"]);
    assert_eq!(game.play(1, "discard ore:4").play(0, "moveRobber 2,0 1").hand(0), json!({"ore": 1}));
}

#[test]
fn t6_the_robber_flees_to_the_desert_without_a_theft_or_else_off_the_board() {
    let game = after(4, "robber_flees", &["robber 2,0", "settlement -1,1,N; cards ore"]);
    assert_eq!((game.board().robber.as_str(), hands(&game)), ("0,0", json!([{}, {"ore": 1}, {}])));
    let mut game = deck().board(json!({"hexes": hexes("r=0 q=0 F4 P5")})).rolling(&["robber 1,0"]);
    assert_eq!(game.play_with(0, "roll", outcome(4, "robber_flees")).board().robber, "");
}

#[test]
fn t6_in_a_plentiful_year_all_take_a_resource_clockwise_while_the_bank_lasts() {
    let mut game = deck().position(json!({"activeSeat": 1, "seats": [{"cards": {"ore": 18}}]}));
    game.play_with(1, "roll", outcome(2, "plentiful_year"));
    assert_eq!(asked(game.clone()), [1, 2, 0]);
    game.refuses(1, "takeCards wool:2", "WRONG_CARD_COUNT");
    game.play(1, "takeCards ore").refuses(2, "takeCards ore", "BANK_SHORT");
}

#[test]
fn t6_in_an_epidemic_a_city_collects_one_card_and_only_that_once() {
    let mut game = after(8, "epidemic", &["city 2,0,N -2,1,N; settlement 2,0,S"]);
    assert_eq!(game.hand(0), json!({"ore": 2, "lumber": 1}));
    game.end_turn().play_with(1, "roll", json!({"dice": [4, 4], "eventCard": "blank"}));
    assert_eq!(game.hand(0), json!({"ore": 5, "lumber": 3}));
}

fn shaken() -> Game {
    let mut game = after(
        6,
        "earthquake",
        &["line -2,1 5; cards brick:3+lumber:3+wool+grain; holds road_building", "", "road 2,0,NE"],
    );
    game.refuses(0, "damageRoad 2,0,NE", "NO_SUCH_PIECE");
    assert_eq!(game.play(0, "damageRoad 0,1,NW").decisions(), ["2 damage_road"]);
    game.play(2, "damageRoad 2,0,NE");
    game
}

#[test]
fn t6_a_damaged_road_stops_road_building_until_it_is_repaired() {
    let mut game = shaken();
    assert_eq!((game.at("0,1,NW").as_str(), game.listed(0, "buildRoad")), ("road 0 damaged", vec![]));
    game.refuses(0, "repairRoad 2,0,NE", "NO_SUCH_PIECE");
    game.play(0, "repairRoad 0,1,NW");
    assert_eq!(game.hand(0), json!({"brick": 2, "lumber": 2, "wool": 1, "grain": 1}));
    game.play(0, "buildRoad 0,1,NE");
}

#[test]
fn t6_one_of_road_buildings_roads_can_be_a_repair() {
    let mut game = shaken();
    assert_eq!(game.play(0, "playRoadBuilding").legal(0), ["repairRoad 0,1,NW"]);
    game.play(0, "repairRoad 0,1,NW").play(0, "buildRoad 0,1,NE");
    assert_eq!((game.decisions(), &game.hand(0)["brick"]), (vec!["0 act".to_owned()], &json!(3)));
}

#[test]
fn t6_a_damaged_road_counts_for_longest_road_but_connects_no_settlement() {
    let game = shaken();
    assert_eq!(game.holder("longest_road"), Some(0));
    assert!(!game.allows(0, "buildSettlement 0,1,N") && game.allows(0, "buildSettlement 0,0,S"));
}

#[test]
fn t6_good_neighbors_all_choose_before_any_card_moves_to_the_left() {
    let mut game = after(6, "good_neighbors", &["cards ore+wool", "", "cards grain"]);
    assert_eq!(asked(game.clone()), [0, 2], "seat 1 cannot pass its gift on");
    game.play(0, "giveCards ore");
    assert_eq!(game.view(2)["seats"][1]["cardCount"], 0);
    assert_eq!(hands(game.play(2, "giveCards grain")), json!([{"wool": 1, "grain": 1}, {"ore": 1}, {}]));
    assert!(game.events_of(SPECTATOR, "cardsMoved").iter().all(|gift| gift["cards"] == json!({})));
}

#[test]
fn t6_a_tournament_pays_all_with_the_most_played_knights_and_nobody_for_none() {
    let seats = ["shows knight; holds knight knight", "shows knight knight", "shows knight knight"];
    assert_eq!(asked(after(5, "tournament", &seats)), [1, 2]);
    assert_eq!(after(5, "tournament", &seats).play(1, "takeCards ore").hand(1), json!({"ore": 1}));
    assert_eq!(asked(after(5, "tournament", &[])), [0; 0]);
}

#[test]
fn t6_calm_seas_pay_all_with_the_most_buildings_on_harbours_and_nobody_for_none() {
    let seats = ["city 0,-2,N; settlement 0,0,N", "settlement 2,-1,N 2,1,N", "settlement 1,2,N 0,3,N"];
    assert_eq!(asked(after(12, "calm_seas", &seats)), [1, 2]);
    assert_eq!(asked(after(9, "calm_seas", &["city 0,0,N"])), [0; 0]);
}

#[test]
fn t6_trade_advantage_goes_to_the_longest_road_or_else_to_the_one_with_the_most_roads() {
    let scattered = "road 0,2,W 0,2,NE -2,2,W -1,2,W 1,1,NE 2,0,NE";
    let mut game = after(5, "trade_advantage", &["cards ore", "line -2,0 5", scattered]);
    assert_eq!(hands(game.play(1, "steal 0")), json!([{}, {"ore": 1}, {}]));
    assert_eq!(asked(after(5, "trade_advantage", &["cards ore", "line -2,0 4", scattered])), [2]);
    assert_eq!(asked(after(5, "trade_advantage", &["cards ore", "line -2,0 4", "line -2,1 4"])), [0; 0]);
}

#[test]
fn t6_conflict_goes_to_the_largest_army_or_else_to_the_one_with_the_most_knights() {
    let mut game = deck().position(
        json!({"largestArmy": 2, "seats": [{"cards": {"ore": 1}}, {"knightsPlayed": 3}, {"knightsPlayed": 3}]}),
    );
    game.play_with(0, "roll", outcome(3, "conflict")).refuses(2, "steal 2", "INVALID_VICTIM");
    assert_eq!(game.play(2, "steal 0").hand(2), json!({"ore": 1}));
    assert_eq!(asked(after(3, "conflict", &["cards ore", "shows knight"])), [1]);
    assert_eq!(asked(after(3, "conflict", &["cards ore", "shows knight", "shows knight"])), [0; 0]);
}

#[test]
fn t6_neighborly_assistance_has_the_public_leaders_give_to_a_player_behind() {
    let seats =
        ["settlement 0,0,N; holds victory_point victory_point; cards wool", "city 1,0,N; cards ore:2", "city 0,1,N"];
    let mut game =
        after(10, "neighborly_assistance", &["settlement 0,0,N; cards wool", "city -2,1,N; cards ore:2", "city 0,1,N"]);
    assert_eq!(game.legal(1), ["assistNeighbor 0 ore"]);
    assert_eq!(hands(game.play(1, "assistNeighbor 0 ore")), json!([{"wool": 1, "ore": 1}, {"ore": 1}, {}]));
    assert_eq!(asked(after(11, "neighborly_assistance", &seats)), [1]);
    assert_eq!(asked(after(11, "neighborly_assistance", &["cards ore", "cards ore", "cards ore"])), [0; 0]);
}

#[test]
fn tk2_in_an_epidemic_a_city_collects_no_commodity() {
    assert_eq!(with_knights(8, "epidemic", &["city 2,0,N -2,1,N"]).hand(0), json!({"ore": 1, "lumber": 1}));
}

#[test]
fn tk2_tournament_and_conflict_compare_the_strength_of_active_knights() {
    let seats = ["mighty_knight 0,0,N; cards ore", "strong_knight+active 1,0,N", "basic_knight+active 0,1,N"];
    assert_eq!(asked(with_knights(5, "tournament", &seats)), [1]);
    assert_eq!(asked(with_knights(3, "conflict", &seats)), [1]);
}

#[test]
fn tk2_a_gift_may_be_a_commodity_and_a_pick_from_the_bank_may_not() {
    assert_eq!(
        with_knights(6, "good_neighbors", &["cards coin"]).play(0, "giveCards coin").hand(1),
        json!({"coin": 1})
    );
    let mut game = with_knights(11, "neighborly_assistance", &["settlement 0,0,N; cards coin"]);
    assert_eq!(game.play(0, "assistNeighbor 2 coin").hand(2), json!({"coin": 1}));
    with_knights(2, "plentiful_year", &[]).refuses(0, "takeCards coin", "WRONG_CARD_KIND");
}

#[test]
fn tk2_the_diplomat_cannot_move_a_damaged_road() {
    let game = knights(3).option("eventCards", true).acting(&["holds diplomat", "road+damaged 0,0,NE; road 0,2,NE"]);
    assert_eq!(game.listed(0, "playDiplomat"), ["0,2,NE"]);
}

#[test]
fn tk2_robber_attacks_moves_no_robber_before_the_first_barbarian_attack() {
    assert_eq!(with_knights(7, "robber_attacks", &[]).decisions(), ["0 act"]);
    assert_eq!(with_knights(7, "robber_attacks", &["game.attacks=1"]).decisions(), ["0 move_robber"]);
}
