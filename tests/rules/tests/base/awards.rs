use std::collections::BTreeSet;

use hexhall_bots::Luck;
use hexhall_rule_tests::geometry::{edges_of, ends_of, line, walk};
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

use crate::{acting, base, round};

fn length(roads: &[String], opposing: &[&str]) -> i32 {
    acting(json!([{"roads": roads}, {"settlements": opposing}])).tally(0, "route_length")
}

/// The edges round these hexes, and those of these walks.
fn shape(rings: &[&str], walks: &[&str]) -> Vec<String> {
    let edges = rings.iter().flat_map(|hex| edges_of(hex)).chain(walks.iter().flat_map(|corners| walk(corners)));
    edges.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn b57_a_walk_uses_no_road_twice_but_may_revisit_a_corner() {
    let fork = ["0,0,N 1,-1,S 1,0,N 2,-1,S", "0,0,N 0,-1,S -1,0,N", "0,0,N 1,-2,S 1,-1,N"];
    assert_eq!(length(&shape(&[], &fork), &[]), 5);
    assert_eq!(length(&shape(&["0,0"], &[]), &[]), 6);
    assert_eq!(length(&shape(&["0,0"], &["0,0,N 1,-2,S 1,-1,N"]), &[]), 8);
    assert_eq!(length(&shape(&["0,0"], &["0,0,N 1,-2,S", "0,0,S -1,2,N"]), &[]), 7);
    assert_eq!(length(&shape(&["0,0", "1,0"], &[]), &[]), 11);
    assert_eq!(length(&shape(&["0,0", "1,0", "0,1"], &[]), &[]), 14);
}

#[test]
fn b57_b86_a_walk_may_end_at_an_opposing_building_but_not_pass_it() {
    assert_eq!(length(&line("-2,0", 7), &["-1,0,N"]), 4);
    assert_eq!(length(&line("-2,0", 5), &["-2,-1,S", "0,0,N"]), 5);
    assert_eq!(length(&shape(&["0,0"], &[]), &["0,0,N"]), 6);
}

#[test]
fn b57_own_buildings_do_not_interrupt_a_walk() {
    let game = acting(json!([{"roads": line("-2,0", 7), "settlements": ["-1,0,N"], "cities": ["0,0,N"]}]));
    assert_eq!(game.tally(0, "route_length"), 7);
}

/// The longest walk onward from a corner, by trying every one.
fn longest_from(corner: &str, unused: &[[String; 2]], blocked: &[&str]) -> i32 {
    let onward = |(index, ends): (usize, &[String; 2])| {
        let next = &ends[1 - ends.iter().position(|end| end == corner)?];
        let rest = [&unused[..index], &unused[index + 1..]].concat();
        Some(1 + if blocked.contains(&next.as_str()) { 0 } else { longest_from(next, &rest, blocked) })
    };
    unused.iter().enumerate().filter_map(onward).max().unwrap_or(0)
}

#[test]
fn b57_random_networks_measure_the_same_as_by_trying_every_walk() {
    let (mut luck, cluster) = (Luck::new(57), shape(&["0,0", "1,0", "0,1", "1,-1"], &[]));
    // Dense networks have loops, and sparse ones are forests.
    for one_gap_in in [4, 2].repeat(150) {
        let roads: Vec<_> = cluster.iter().filter(|_| luck.below(one_gap_in) > 0).take(15).cloned().collect();
        let blocked: Vec<_> = ["0,0,N", "1,0,N", "0,1,N", "1,1,N"].into_iter().filter(|_| luck.below(4) == 0).collect();
        let edges: Vec<_> = roads.iter().map(|edge| ends_of(edge)).collect();
        let expected = edges.iter().flatten().map(|corner| longest_from(corner, &edges, &blocked)).max().unwrap();
        assert_eq!(length(&roads, &blocked), expected, "{roads:?} with {blocked:?}");
    }
}

#[test]
fn b58_the_fifth_road_takes_the_award_and_only_a_longer_one_takes_it_away() {
    let cards = json!({"brick": 2, "lumber": 2});
    let mut game =
        acting(json!([{"roads": line("-2,0", 4), "cards": cards}, {"roads": line("-2,1", 4), "cards": cards}]));
    assert_eq!(game.holder("longest_road"), None);
    game.play(0, "buildRoad 0,0,NW");
    assert_eq!(game.events_of(SPECTATOR, "awardMoved"), [json!({"award": "longest_road", "holder": 0})]);
    game.end_turn().roll(2).play(1, "buildRoad 0,1,NW");
    assert_eq!((game.holder("longest_road"), game.points(0)), (Some(0), 2));
    game.play(1, "buildRoad 0,1,NE");
    assert_eq!((game.holder("longest_road"), game.points(0), game.points(1)), (Some(1), 0, 2));
}

/// Seat 0 holds the award with 7 roads, and seat 3 cuts them down to `a`, which is 4 or 5.
fn cut(a: i32, b: usize, c: usize) -> Game {
    let (road, corner) = if a == 4 { ("0,-1,W", "-1,0,N") } else { ("1,-1,W", "0,0,N") };
    let spare = json!({"brick": 1, "lumber": 1});
    let mut game = Table::of("base", 4).position(json!({"activeSeat": 3, "rolled": true, "seats": [
        {"roads": line("-2,0", 7)},
        {"roads": line("-2,1", b), "cards": spare},
        {"roads": line("-2,2", c)},
        {"roads": [road], "cards": {"brick": 1, "lumber": 1, "wool": 1, "grain": 1}},
    ]}));
    assert_eq!(game.holder("longest_road"), Some(0));
    game.play(3, format!("buildSettlement {corner}"));
    assert_eq!(game.tally(0, "route_length"), a);
    game
}

#[test]
fn b58_a_settlement_that_cuts_the_longest_road_moves_the_award_at_once() {
    assert_eq!(cut(5, 5, 0).holder("longest_road"), Some(0));
    assert_eq!(cut(4, 5, 3).holder("longest_road"), Some(1));
    assert_eq!(cut(5, 6, 6).holder("longest_road"), None);
    assert_eq!(cut(4, 4, 0).holder("longest_road"), None);
}

#[test]
fn b58_an_award_that_was_set_aside_waits_for_a_sole_leader() {
    let mut game = cut(5, 6, 6);
    game.end_turn().roll(2).end_turn().roll(2);
    assert_eq!(game.clone().play(1, "buildRoad -1,1,W").holder("longest_road"), None);
    assert_eq!(game.play(1, "buildRoad 1,1,NW").holder("longest_road"), Some(1));
}

#[test]
fn b59_largest_army_needs_three_played_knights_and_then_strictly_more() {
    let army = json!({"knightsPlayed": 2, "developmentCards": ["knight", "knight", "knight"]});
    let mut game = base().position(json!({"rolled": true, "seats": [army, army]}));
    assert_eq!(game.holder("largest_army"), None);
    assert_eq!(game.play(0, "playKnight").holder("largest_army"), Some(0));
    game.time_out().end_turn().play(1, "playKnight").time_out().roll(2);
    assert_eq!((game.holder("largest_army"), game.points(0)), (Some(0), 2));
    round(&mut game);
    game.play(1, "playKnight");
    assert_eq!((game.holder("largest_army"), game.points(0), game.points(1)), (Some(1), 0, 2));
}
