//! On the printed maps, where the lane meets its first face-down hex at 2,-1.

use std::collections::{BTreeMap, VecDeque};

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::{counted, hex, sorted, tokens};
use hexhall_rule_tests::geometry::{edges_at, edges_of, ends_of, hexes_at};
use hexhall_rule_tests::{Game, Knights, SPECTATOR, Value, json};

use crate::{Explorers, sailing, scenario};

#[track_caller]
fn finding(seats: &[&str], outcome: Value) -> Game {
    sailing(&scenario(5, 3), seats).play_with(0, "sailShip 0 1,0,NW", outcome).clone()
}

#[test]
fn e22_touching_a_face_down_hex_turns_it_up_and_ends_the_move() {
    let mut game = sailing(&scenario(5, 3), &["vessel 0,0,NW; cards wool"]);
    game.refuses(0, "sailShip 0 1,0,NE", "OUT_OF_REACH");
    assert!(game.play(0, "sailShip 0 0,0,NE").events_of(SPECTATOR, "hexLaid").is_empty());
    game.play_with(0, "sailShip 0 1,0,NW", json!({"terrain": "sea"}));
    assert_eq!((hex(&game.board(), "2,-1").terrain.as_str(), game.vessel(0, 0).moves_left), ("sea", 0));
    game.refuses(0, "sailShip 0 0,0,NE", "ONCE_PER_TURN");
    game.refuses(0, "boostShip 0", "ONCE_PER_TURN");
}

#[test]
fn e22_several_hexes_touched_at_once_are_all_turned_up_and_all_pay() {
    let mut game = sailing(&scenario(5, 3), &["vessel 1,0,NE"]);
    game.play_with(0, "sailShip 0 2,0,W", json!({"terrain": "sea", "then": [{"terrain": "sea"}]}))
        .assert_goods(0, "gold:4");
    assert_eq!(sorted(game.events_of(0, "hexLaid").iter().map(|laid| laid["hex"].as_str().unwrap())), ["1,1", "2,-1"]);
}

#[test]
fn e22_a_ship_that_has_explored_still_lands_its_cargo() {
    assert!(finding(&["vessel 0,0,NW settler"], json!({"terrain": "hills"})).allows(0, "landSettler 0 1,0,N"));
    for terrain in ["gold", "spice"] {
        assert!(finding(&["vessel 0,0,NW crew"], json!({"terrain": terrain})).allows(0, "landCrew 0 2,-1"));
    }
}

#[test]
fn e19_a_ship_does_not_pass_two_others_where_it_would_explore() {
    let game = sailing(&scenario(5, 3), &["vessel 0,0,NE", "vessel 1,0,NW; vessel 1,0,NW"]);
    game.refuses(0, "sailShip 0 1,0,NW", "PLACE_OCCUPIED");
    game.refuses(0, "sailShip 0 1,0,NE", "OUT_OF_REACH");
}

#[test]
fn e23_a_resource_hex_gets_a_number_and_pays_a_card_and_any_other_two_gold() {
    let mut game = finding(&["vessel 0,0,NW"], json!({"terrain": "mountains", "number": 9}));
    assert_eq!(hex(&game.assert_goods(0, "ore").board(), "2,-1").number, 9);
    finding(&["vessel 0,0,NW", "cards ore:19"], json!({"terrain": "mountains"})).assert_goods(0, "");
    for terrain in ["sea", "gold", "shoal", "spice"] {
        let mut game = finding(&["vessel 0,0,NW"], json!({"terrain": terrain}));
        assert_eq!(hex(&game.assert_goods(0, "gold:2").board(), "2,-1").number, 0);
    }
}

#[test]
fn e5_e24_a_lair_hides_its_number_a_village_gets_a_sack_a_player_and_a_shoal_shows_its_die() {
    let site = |outcome| finding(&["vessel 0,0,NW"], outcome).site("2,-1");
    assert_eq!(site(json!({"terrain": "gold"})).face, 0);
    assert_eq!(site(json!({"terrain": "spice"})).cargo, ["spice"; 3]);
    let shoal = site(json!({"terrain": "shoal", "number": 2}));
    assert_eq!((shoal.face, shoal.cargo.len()), (2, 0));
}

#[test]
fn e41_swift_voyage_does_not_restart_a_ship_that_exploring_has_stopped() {
    let mut game =
        finding(&["vessel 0,0,NW crew; vessel 0,0,W"], json!({"terrain": "spice", "village": "swift_voyage"}));
    game.play(0, "landCrew 0 2,-1");
    assert_eq!([game.vessel(0, 0).moves_left, game.vessel(0, 1).moves_left], [0, 5]);
}

/// How many steps each sea route lies from one that touches a face-down hex.
fn steps_to_explore(board: &pb::Board) -> BTreeMap<String, u32> {
    let land = |hex: &&pb::Hex| !["sea", "shoal", "council"].contains(&hex.terrain.as_str());
    let dry_sides: Vec<_> = board.hexes.iter().filter(land).flat_map(|hex| edges_of(&hex.hex)).collect();
    let inland = counted(dry_sides);
    let routes: Vec<_> = board.edges.iter().map(|edge| edge.edge.clone()).filter(|edge| inland[edge] != 2).collect();
    let hidden: Vec<_> = board.hexes.iter().filter(|hex| hex.terrain == "unexplored").map(|hex| &hex.hex).collect();
    let explores =
        |edge: &&String| ends_of(edge).iter().flat_map(|end| hexes_at(end)).any(|hex| hidden.contains(&&hex));
    let mut queue: VecDeque<_> = routes.iter().filter(explores).map(|edge| (edge.clone(), 0)).collect();
    let mut steps = BTreeMap::new();
    while let Some((edge, distance)) = queue.pop_front() {
        if routes.contains(&edge) && !steps.contains_key(&edge) {
            queue.extend(ends_of(&edge).iter().flat_map(|end| edges_at(end)).map(|next| (next, distance + 1)));
            steps.insert(edge, distance);
        }
    }
    steps
}

/// A game of the scenario in which one ship has turned up every hex. Land can enclose one, so seeds are tried in turn.
fn explored(number: usize) -> Game {
    let voyage = |seed| {
        let mut game = sailing(&scenario(number, 2).seed(seed), &["vessel 0,0,NW"]);
        loop {
            let steps = steps_to_explore(&game.board());
            let moves = game.listed(0, "sailShip");
            let Some((_, best)) = moves.iter().filter_map(|to| Some((steps.get(&to[2..])?, to))).min() else {
                return game.board().hexes.iter().all(|hex| hex.terrain != "unexplored").then_some(game);
            };
            game.play(0, format!("sailShip {best}")).next_voyage();
        }
    };
    (0..20).find_map(voyage).expect("no voyage reached every hex")
}

#[test]
fn e41_e45_e46_each_region_holds_exactly_its_scenarios_hexes_discs_shoals_and_villages() {
    let spices = json!({"sea": 1, "shoal": 3, "spice": 3});
    let all = json!({"sea": 1, "gold": 3, "shoal": 3, "spice": 3});
    let further = [
        [json!({"sea": 2}), json!({"sea": 2})],
        [json!({"sea": 2, "gold": 3}), json!({"sea": 2, "gold": 3})],
        [json!({"gold": 3, "shoal": 2}), json!({"gold": 2, "shoal": 3})],
        [spices.clone(), spices],
        [all.clone(), all],
    ];
    let regions = [
        (json!({"hills": 1, "forest": 1, "pasture": 1, "fields": 1, "mountains": 2}), [3, 4, 5, 6, 9, 10], 1..=3, 5),
        (json!({"hills": 1, "forest": 1, "pasture": 1, "fields": 2, "mountains": 1}), [4, 5, 8, 9, 10, 11], 4..=6, 4),
    ];
    for (number, further) in (1..).zip(further) {
        let (before, game) = (scenario(number, 2).setup().board(), explored(number));
        let board = game.board();
        for (is_south, (further, (resources, discs, faces, bonus))) in
            [false, true].into_iter().zip(further.into_iter().zip(regions.clone()))
        {
            let within = |hex: &&pb::Hex| hex.terrain == "unexplored" && (hex.y > 0.0) == is_south;
            let found: Vec<_> = before.hexes.iter().filter(within).map(|hidden| hex(&board, &hidden.hex)).collect();
            let expected: Value =
                [resources, further].iter().flat_map(|part| part.as_object().unwrap().clone()).collect();
            assert_eq!(counted(found.iter().map(|hex| &hex.terrain)), expected, "scenario {number}");
            assert_eq!(tokens(found.iter().copied()), discs);

            let sites = |terrain: &str| {
                found.iter().filter(|hex| hex.terrain == terrain).map(|hex| game.site(&hex.hex)).collect::<Vec<_>>()
            };
            let shoals = sites("shoal");
            assert_eq!(faces.filter(|&face| shoals.iter().any(|site| site.face == face)).count(), shoals.len());
            if number >= 4 {
                let villages = sorted(sites("spice").iter().map(|site| format!("{} {}", site.village, site.face)));
                assert_eq!(villages, ["fast_gold 0".into(), format!("pirate_bonus {bonus}"), "swift_voyage 0".into()]);
            }
        }
    }
}
