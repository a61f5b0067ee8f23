use hexhall_rule_tests::geometry::line;
use hexhall_rule_tests::{Game, SPECTATOR, json};

use crate::{COAST, acting, plenty, staged, strip};

/// Seat 0 has 3 roads along the coast, and then 4 ships.
fn mixed(settlements: &[&str], opposing: &[&str]) -> Game {
    let coast = line("-2,0", 7);
    acting(
        json!([{"roads": coast[..3], "ships": coast[3..], "settlements": settlements, "cards": plenty()}, {"settlements": opposing}]),
    )
}

#[test]
fn s21_a_route_changes_between_road_and_ship_only_at_an_own_building() {
    assert_eq!(mixed(&[], &[]).tally(0, "route_length"), 4);
    assert_eq!(mixed(&[], &[COAST[3]]).tally(0, "route_length"), 4);
    assert_eq!(mixed(&[COAST[3]], &[]).tally(0, "route_length"), 7);
}

#[test]
fn s21_an_opposing_building_cuts_ships_as_it_cuts_roads() {
    assert_eq!(mixed(&[COAST[3]], &[COAST[5]]).tally(0, "route_length"), 5);
}

#[test]
fn s21_s22_the_fifth_ship_takes_the_award() {
    let mut game = mixed(&[], &[]);
    assert_eq!(game.holder("longest_road"), None);
    assert_eq!((game.play(0, "buildShip 1,0,NE").holder("longest_road"), game.points(0)), (Some(0), 2));
}

#[test]
fn s22_a_settlement_that_joins_a_road_to_a_line_of_ships_recounts_the_route_at_once() {
    let mut game = mixed(&[], &[]);
    game.play(0, format!("buildSettlement {}", COAST[3]));
    assert_eq!((game.tally(0, "route_length"), game.holder("longest_road")), (7, Some(0)));
}

#[test]
fn s22_a_move_is_counted_once_it_is_complete_and_can_lose_the_award() {
    let game = staged(
        &strip(),
        json!({"rolled": true, "pirate": "-1,2", "longestRoad": 0, "seats": [
            {"settlements": [COAST[0]], "ships": line("-2,0", 6)},
            {"ships": line("0,-2", 6)},
        ]}),
    );
    let (mut kept, mut lost) = (game.clone(), game);
    kept.play(0, "moveShip 0,0,NE 1,-1,W");
    assert_eq!((kept.holder("longest_road"), kept.events_of(SPECTATOR, "awardMoved")), (Some(0), vec![]));
    assert_eq!(lost.play(0, "moveShip 0,0,NE 0,-1,W").holder("longest_road"), Some(1));
}
