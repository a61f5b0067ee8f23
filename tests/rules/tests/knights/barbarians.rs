use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

use crate::{Knights, POLITICS_DEALT, acting, rolling};

/// The barbarians land on seat 0's roll of 12.
#[track_caller]
fn attack(seats: &[&str]) -> Game {
    let first = format!("{}; game.barbarians=6", seats[0]);
    let seats = [&[first.as_str()], &seats[1..]].concat();
    Table::of("cities-knights", seats.len().max(3) as i32).rolling(&seats).throw([6, 6], "ship").clone()
}

fn forces(game: &Game) -> [i64; 2] {
    let attack = &game.events_of(SPECTATOR, "barbariansAttacked")[0];
    ["defense", "strength"].map(|side| attack[side].as_i64().unwrap())
}

#[test]
fn k37_k44_the_barbarians_attack_on_every_seventh_ship() {
    let mut game = rolling(&["city 0,0,N; trade_metropolis 0,0,N; trade=4"]);
    for ships in 1..=14 {
        game.throw([6, 6], "ship");
        assert_eq!(game.events_of(SPECTATOR, "barbariansAttacked").len(), usize::from(ships % 7 == 0));
        assert_eq!(game.end_turn().throw_idle().end_turn().ship(), ships % 7);
    }
}

#[test]
fn k37_nobody_can_respond_to_an_attack() {
    let game = attack(&["city 0,0,N; basic_knight 1,0,N; cards grain; holds warlord"]);
    assert_eq!(game.legal(0), ["loseCity 0,0,N"]);
}

#[test]
fn k38_cities_count_once_and_active_knights_by_strength() {
    let game = attack(&[
        "city 0,0,N 1,0,N; trade_metropolis 0,0,N; trade=4; settlement 2,0,N; mighty_knight 0,-1,S",
        "city 0,0,S; wall 0,0,S; basic_knight+active 0,1,N; strong_knight+active 1,0,S",
        "mighty_knight+active 1,1,N",
    ]);
    assert_eq!(forces(&game), [6, 3]);
}

#[test]
fn k39_the_best_defender_takes_a_point_when_defence_equals_strength() {
    let game =
        attack(&["city 0,0,N; strong_knight+active 0,-1,S", "city 1,0,N; basic_knight+active 1,-1,S", "city 2,0,N"]);
    assert_eq!(forces(&game), [3, 3]);
    assert_eq!([0, 1, 2].map(|seat| game.view(SPECTATOR)["seats"][seat]["points"].take()), [3, 2, 2]);
    assert_eq!((game.tally(0, "defender"), game.decisions()), (1, vec!["0 act".into()]));
}

#[test]
fn k39_a_defender_needs_no_city_and_no_printed_card() {
    let game = attack(&["city 0,0,N; defender=6", "basic_knight+active 1,0,N"]);
    assert_eq!((game.points(0), game.points(1)), (8, 1));
}

#[test]
fn k40_tied_defenders_each_draw_from_a_deck_of_their_choice() {
    let mut game = attack(&["city 0,0,N; basic_knight+active 0,-1,S", "city 1,0,N", "basic_knight+active 1,-1,S"]);
    assert_eq!((forces(&game), game.decisions()), ([2, 2], vec!["0 choose_deck".into()]));
    assert_eq!(game.verbs(0), ["drawProgressCard"]);
    game.play_with(0, "drawProgressCard science", json!({"drawn": "crane"}));
    game.play_with(2, "drawProgressCard politics", json!({"drawn": "spy"}));
    assert_eq!([0, 1, 2].map(|seat| game.progress(seat)), [json!({"crane": 1}), json!({}), json!({"spy": 1})]);
    assert_eq!([0, 1, 2].map(|seat| game.points(seat)), [2, 2, 0]);
}

#[test]
fn k40_with_no_cities_and_no_knights_everyone_draws_from_the_roller_on() {
    let mut game = acting(&["game.barbarians=6"]);
    game.end_turn().throw([6, 6], "ship");
    for seat in [1, 2, 0] {
        assert_eq!(game.awaited(), [seat]);
        game.play(seat, "drawProgressCard trade");
    }
    assert_eq!((game.deck("trade"), game.decisions()), (15, vec!["1 act".into()]));
}

#[test]
fn k40_an_empty_deck_cannot_be_chosen() {
    let game = attack(&["shows constitution", POLITICS_DEALT[0], POLITICS_DEALT[1]]);
    game.refuses(0, "drawProgressCard politics", "DECK_EMPTY");
    assert_eq!(game.listed(0, "drawProgressCard"), ["science", "trade"]);
}

#[test]
fn k41_all_the_weakest_with_a_plain_city_lose_one() {
    let mut game = attack(&[
        "city -2,0,N -1,0,N; basic_knight+active -1,-1,S",
        "city 0,0,N 1,0,N; basic_knight+active 1,-1,S",
        "city 2,0,N; trade_metropolis 2,0,N; trade=4",
        "basic_knight+active 0,0,S",
    ]);
    assert_eq!(forces(&game), [3, 5]);
    game.play(0, "loseCity -2,0,N").play(1, "loseCity 1,0,N");
    assert_eq!(game.decisions(), ["0 act"]);
    assert_eq!([0, 1, 2, 3].map(|seat| game.points(seat)), [3, 3, 4, 0]);
}

#[test]
fn k41_the_best_contributor_loses_a_city_if_nobody_else_can() {
    let mut game =
        attack(&["city -1,0,N 0,0,N 1,0,N; mighty_knight+active 0,0,S", "city 2,0,N; trade_metropolis 2,0,N; trade=4"]);
    assert_eq!(forces(&game), [3, 4]);
    assert_eq!((game.play(0, "loseCity 0,0,N").points(0), game.decisions()), (5, vec!["0 act".into()]));
}

#[test]
fn k41_a_stronger_contributor_is_spared_and_not_rewarded() {
    let mut game = attack(&["city 0,0,N; basic_knight+active 0,0,S", "city 1,0,N"]);
    game.play(1, "loseCity 1,0,N");
    assert_eq!((game.points(0), game.decisions()), (2, vec!["0 act".into()]));
}

#[test]
fn k41_metropolises_are_never_lost() {
    assert_eq!(attack(&["city 0,0,N; trade_metropolis 0,0,N; trade=4"]).decisions(), ["0 act"]);
    let game = attack(&["city 0,0,N 1,0,N 2,0,N; trade_metropolis 0,0,N; trade=4"]);
    assert_eq!(game.legal(0), ["loseCity 1,0,N", "loseCity 2,0,N"]);
    game.refuses(0, "loseCity 0,0,N", "NO_SUCH_PIECE");
}

#[test]
fn k37_k42_losers_choose_from_the_roller_on_and_produce_as_settlements() {
    let mut game = acting(&["city 0,0,N; wall 0,0,N; game.barbarians=6", "", "city -1,0,N"]);
    game.end_turn().throw([4, 5], "ship");
    assert_eq!(game.decisions(), ["2 pillage"]);
    game.play(2, "loseCity -1,0,N").play(0, "loseCity 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0)), ("settlement 0", json!({"ore": 1})));
    assert_eq!(["settlement", "city", "wall"].map(|piece| game.supply(0, piece)), [4, 4, 3]);
}

#[test]
fn k16_k42_a_lost_wall_no_longer_guards_the_hand_on_the_same_roll() {
    let mut game = rolling(&["city 0,0,N; wall 0,0,N; cards ore:8; game.barbarians=6"]);
    assert_eq!(game.throw([3, 4], "ship").play(0, "loseCity 0,0,N").decisions(), ["0 discard"]);
}

const FIVE_SETTLEMENTS: &str = "settlement -2,0,S -1,0,S 0,0,S 1,0,S 2,0,S";

#[test]
fn k43_without_a_settlement_piece_the_city_stays_as_a_reduced_one() {
    let mut game = attack(&[&format!("{FIVE_SETTLEMENTS}; city 0,0,N; wall 0,0,N; cards brick:2+paper")]);
    game.play(0, "loseCity 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.points(0)), ("reduced_city 0", 6));
    assert_eq!(["settlement", "city", "wall"].map(|piece| game.supply(0, piece)), [0, 3, 3]);
    game.refuses(0, "buildWall 0,0,N", "NEEDS_CITY");
    game.refuses(0, "buyImprovement science", "NEEDS_CITY");
    assert_eq!(game.end_turn().throw([4, 5], "ship").hand(0), json!({"brick": 2, "paper": 1, "ore": 1}));
    assert_eq!(forces(&attack(&["reduced_city 0,0,N", "city 1,0,N"])), [0, 1]);
}

#[test]
fn k43_a_reduced_city_is_upgraded_first_and_needs_no_piece() {
    let seat =
        format!("{FIVE_SETTLEMENTS}; city -1,0,N 1,0,N 2,0,N; reduced_city 0,0,N; cards ore:3+grain:2; holds medicine");
    let mut game = crate::knights().option("victoryPoints", 20).acting(&[&seat]);
    assert_eq!([game.listed(0, "buildCity"), game.listed(0, "playMedicine")], [["0,0,N"], ["0,0,N"]]);
    game.play(0, "buildCity 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0)), ("city 0", json!({})));
    assert_eq!(["settlement", "city"].map(|piece| game.supply(0, piece)), [0, 0]);
}

#[test]
fn k43_a_reduced_city_stays_so_while_settlement_pieces_are_free() {
    let mut game = acting(&["reduced_city 0,0,N; settlement 1,0,N; cards ore:6+grain:4"]);
    assert_eq!(game.round().listed(0, "buildCity"), ["0,0,N"]);
    assert!(!game.allows(0, "buildCity 1,0,N"));
    assert_eq!(game.play(0, "buildCity 0,0,N").listed(0, "buildCity"), ["1,0,N"]);
}

#[test]
fn k44_after_any_attack_all_knights_are_inactive_and_the_ship_is_home() {
    let knights = "basic_knight+active 0,0,S";
    let won = attack(&["city 0,0,N; strong_knight+active 1,-1,S", knights]);
    let mut lost = attack(&["city -2,0,N -1,0,N 0,0,N 1,0,N; strong_knight+active 1,-1,S", knights]);
    lost.play(0, "loseCity 0,0,N");
    for game in [won, lost] {
        assert_eq!([game.at("1,-1,S"), game.at("0,0,S")], ["strong_knight 0", "basic_knight 1"]);
        assert_eq!((game.ship(), game.decisions()), (0, vec!["0 act".into()]));
    }
}
