use std::collections::BTreeSet;

use hexhall_bots::Luck;
use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::{edges_of, ends_of, line, walk};
use hexhall_rule_tests::{Game, SPECTATOR, Value, json};

use crate::{COAST, acting, plenty, staged, strip};

/// A settlement far from the cases, so that a ship that can move has somewhere to go.
const HAVEN: &str = "-2,1,S";

fn movable(ships: &[String], own: &[&str], opposing: Value) -> Vec<String> {
    let game = acting(json!([{"ships": ships, "settlements": ([own, &[HAVEN]].concat())}, opposing]));
    let origins = game.listed(0, "moveShip").into_iter().map(|line| line.split(' ').next().unwrap().to_owned());
    sorted(origins.collect::<BTreeSet<_>>())
}

fn sailor() -> Value {
    json!({"settlements": ["0,0,N"], "ships": ["0,0,NE", "0,0,NW"], "cards": plenty(), "developmentCards": ["road_building"]})
}

fn next_own_turn(game: &mut Game) -> &mut Game {
    game.end_turn().roll(2).end_turn().roll(2).end_turn()
}

#[test]
fn s10_one_ship_moves_free_in_each_action_phase() {
    let mut game = acting(json!([sailor(), {"settlements": ["2,0,N"], "ships": ["2,0,NE"]}]));
    game.refuses(0, "moveShip 2,0,NE 1,-1,W", "NO_SUCH_PIECE");
    game.refuses(1, "moveShip 2,0,NE 2,0,NW", "NOT_YOUR_TURN");
    game.play(0, "moveShip 0,0,NE 1,-1,W");
    let moved = json!({"piece": "ship", "from": "0,0,NE", "to": "1,-1,W", "owner": 0});
    assert_eq!((game.events_of(SPECTATOR, "pieceMoved"), game.hand(0)), (vec![moved], plenty()));
    game.refuses(0, "moveShip 0,0,NW 0,0,NE", "ONCE_PER_TURN");
    next_own_turn(&mut game).refuses(0, "moveShip 0,0,NW 0,0,NE", "WRONG_PHASE");
    game.roll(2).play(0, "moveShip 1,-1,W 0,0,NE");
}

#[test]
fn s10_a_ship_built_this_turn_stays_whether_paid_or_free() {
    let (mut paid, mut free) = (acting(json!([sailor()])), acting(json!([sailor()])));
    paid.play(0, "buildShip 1,-1,W");
    free.play(0, "playRoadBuilding").play(0, "buildShip 1,-1,W").play(0, "pass");
    for mut game in [paid, free] {
        game.refuses(0, "moveShip 1,-1,W 1,0,NW", "TOO_SOON");
        assert!(game.allows(0, "moveShip 0,0,NW 1,0,NW"));
        next_own_turn(&mut game).roll(2).play(0, "moveShip 1,-1,W 1,0,NW");
    }
}

#[test]
fn s10_a_setup_ship_can_move_in_the_first_turn() {
    let mut game = strip().setup();
    game.play(0, "buildSettlement 0,0,N").play(0, "buildShip 1,-1,W");
    while game.state().in_setup() {
        game.time_out();
    }
    assert!(game.roll(2).listed(0, "moveShip").iter().any(|line| line.starts_with("1,-1,W ")));
}

#[test]
fn s11_s12_s13_only_the_open_end_of_a_line_moves() {
    let (a, b) = (COAST[3], COAST[5]);
    assert_eq!(movable(&walk("-1,0,N 0,-1,S 0,0,N 1,-1,S"), &[a], json!({})), ["0,0,NE"]);
    assert!(movable(&walk("-1,0,N 0,-1,S 0,0,N"), &[a, b], json!({})).is_empty());
    let branched = [walk("0,-1,S 0,0,N 1,-1,S"), walk("0,0,N 1,-2,S")].concat();
    assert_eq!(movable(&branched, &[COAST[4], COAST[6]], json!({})), ["1,-1,W"]);
}

#[test]
fn s11_a_line_stays_closed_when_an_opponent_settles_on_it() {
    assert!(movable(&line("-2,0", 4), &[COAST[0], COAST[4]], json!({"settlements": [COAST[2]]})).is_empty());
}

#[test]
fn s12_opposing_pieces_and_own_roads_do_not_hold_a_ships_end() {
    let opposing = json!({"settlements": [COAST[2]], "ships": ["-1,0,NW"]});
    assert_eq!(movable(&line("-2,0", 2), &[COAST[0]], opposing), ["-2,0,NE"]);
    let game = acting(json!([{"settlements": [COAST[5]], "ships": ["0,0,NE"], "roads": ["1,0,NW"]}]));
    assert!(game.allows(0, "moveShip 0,0,NE 1,-1,W"));
}

#[test]
fn s12_a_ship_with_another_beyond_an_opposing_settlement_is_no_end_ship() {
    assert_eq!(movable(&line("-2,0", 4), &[COAST[0]], json!({"settlements": [COAST[2]]})), ["-1,0,NE"]);
}

#[test]
fn s12_s13_a_ring_opens_anywhere_without_a_building_and_at_its_building_with_one() {
    let ring = edges_of("1,-1").to_vec();
    let moored = [ring.clone(), walk("-1,0,N 0,-1,S 0,0,N")].concat();
    assert_eq!(movable(&moored, &["-1,0,N"], json!({})), sorted(&ring));
    assert_eq!(movable(&ring, &["0,0,N"], json!({})), ["0,0,NE", "1,-1,W"]);
    assert!(movable(&ring, &["0,0,N", "1,0,N"], json!({})).is_empty());
}

/// Every line of ships from the last corner of `path` that visits no corner twice, as lists of corners.
fn lines(path: Vec<String>, ships: &[[String; 2]]) -> Vec<Vec<String>> {
    let last = path.last().unwrap();
    let onward = ships.iter().filter_map(|ends| Some(&ends[1 - ends.iter().position(|end| end == last)?]));
    let longer =
        onward.filter(|next| !path.contains(next)).map(|next| [&path[..], std::slice::from_ref(next)].concat());
    longer.flat_map(|path| lines(path, ships)).chain([path.clone()]).collect()
}

/// S11 and S12, word for word.
fn may_move(ship: &str, all: &[String], buildings: &[&str]) -> bool {
    let (ends, is_built) = (ends_of(ship), |corner: &String| buildings.contains(&corner.as_str()));
    let ships: Vec<_> = all.iter().map(|edge| ends_of(edge)).collect();
    let closed = buildings
        .iter()
        .flat_map(|&start| lines(vec![start.to_owned()], &ships))
        .any(|line| is_built(line.last().unwrap()) && line.windows(2).any(|step| sorted(step) == sorted(&ends)));
    let free_end =
        ends.iter().any(|end| !is_built(end) && ships.iter().filter(|other| other.contains(end)).count() == 1);
    let mut rings =
        lines(vec![ends[0].clone()], &ships).into_iter().filter(|line| line.len() > 2 && line.last() == Some(&ends[1]));
    let opens_a_ring = rings.any(|ring| match ring.iter().filter(|corner| is_built(corner)).count() {
        0 => true,
        1 => ends.iter().any(is_built),
        _ => false,
    });
    !closed && (free_end || opens_a_ring)
}

#[test]
fn s11_s12_random_fleets_move_as_the_words_of_the_rules_say() {
    let mut luck = Luck::new(11);
    let waters: BTreeSet<_> = ["0,-1", "1,-1", "1,-2"].into_iter().flat_map(edges_of).collect();
    for _ in 0..120 {
        let ships: Vec<_> = waters.iter().filter(|_| luck.below(7) > 0).cloned().collect();
        let own: Vec<_> = ["-1,0,N", "0,0,N", "1,0,N"].into_iter().filter(|_| luck.below(2) == 0).collect();
        let expected = sorted(ships.iter().filter(|ship| may_move(ship, &ships, &own)));
        assert_eq!(movable(&ships, &own, json!({})), expected, "{ships:?} with {own:?}");
    }
}

#[test]
fn s13_a_ship_is_lifted_first_and_then_goes_to_any_other_edge_that_could_take_a_new_one() {
    let game = acting(json!([{"settlements": ["0,0,N", "2,0,S"], "ships": ["1,-1,W", "1,-1,NW"]}]));
    let destinations = ["0,0,NE", "0,0,NW", "0,-1,NE", "1,1,NE", "2,1,NW", "2,1,W"];
    assert_eq!(game.listed(0, "moveShip"), sorted(destinations.map(|edge| format!("1,-1,NW {edge}"))));
    game.refuses(0, "moveShip 1,-1,NW 1,-1,NE", "NOT_CONNECTED");
    game.refuses(0, "moveShip 1,-1,NW 1,-1,NW", "MUST_MOVE");
    game.refuses(0, "moveShip 1,-1,W 0,0,NE", "ROUTE_NOT_OPEN");
}

#[test]
fn s13_a_move_needs_no_spare_piece_and_may_take_a_buildings_only_ship() {
    let ships = [line("-2,0", 10), line("0,-2", 4), vec!["2,1,W".to_owned()]].concat();
    let mut game = staged(
        &strip(),
        json!({"rolled": true, "pirate": "-1,2", "seats": [{"settlements": ["2,0,S"], "ships": ships}]}),
    );
    assert_eq!(game.play(0, "moveShip 2,1,W 1,-1,W").seat(0)["supply"]["ship"], 0);
}
