use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, Table};

use crate::{Explorers, sailing, sea};

fn villages() -> Table {
    sea(&["0,0 council", "2,-1 spice", "4,1 spice"])
}

/// Two villages of one kind, with sacks at the first.
fn both(village: &str) -> String {
    format!("site 2,-1 0 {village}; site 4,1 0 {village}; lying 2,-1 spice spice spice")
}

#[test]
fn e39_a_player_swaps_one_crew_for_one_sack_once_and_for_good() {
    let seat = format!("{}; vessel 1,0,NW crew crew; vessel 2,0,NE settler", both("fast_gold"));
    let mut game = sailing(&villages(), &[&seat, "crews 2,-1 1"]);
    game.refuses(0, "landCrew 1 2,-1", "NO_SUCH_CARGO");
    game.refuses(0, "landSettler 1 2,0,N", "PLACE_CLOSED");
    game.play(0, "landCrew 0 2,-1").refuses(0, "landCrew 0 2,-1", "AT_MAXIMUM");
    assert_eq!((game.vessel(0, 0).cargo, game.site("2,-1").cargo.len()), (vec!["crew".into(), "spice".into()], 2));
    game.play(0, "landSettler 1 2,0,N").play(0, "jettisonCargo spice 0").next_voyage();
    game.refuses(0, "loadCargo 0 2,-1", "NO_SUCH_CARGO");
}

#[test]
fn e16_e39_a_jettisoned_sack_is_not_replaced() {
    let mut game = sailing(&villages(), &[&format!("{}; vessel 1,0,NW crew crew", both("fast_gold"))]);
    game.play(0, "landCrew 0 2,-1").play(0, "jettisonCargo spice 0").refuses(0, "landCrew 0 2,-1", "AT_MAXIMUM");
    assert_eq!(game.site("2,-1").cargo.len(), 2);
}

#[test]
fn e40_each_sack_delivered_is_one_step() {
    let mut game = sailing(&villages(), &["vessel 0,0,NW spice spice; vessel 0,0,NE crew spice"]);
    assert_eq!(game.play(0, "deliverCargo 0").tally(0, "spice_mission"), 2);
    assert_eq!(game.play(0, "deliverCargo 1").tally(0, "spice_mission"), 3);
    assert_eq!((game.vessel(0, 1).cargo, game.points(0)), (vec!["crew".into()], 3));
}

#[test]
fn e41_swift_voyage_adds_a_point_at_once_even_to_the_ship_under_way() {
    let mut game = sailing(&villages(), &[&format!("{}; vessel 0,0,NW crew; vessel 0,0,W", both("swift_voyage"))]);
    game.play(0, "sailShip 0 2,0,NW").play(0, "landCrew 0 2,-1").play(0, "sailShip 0 2,0,NE");
    assert_eq!([game.vessel(0, 0).moves_left, game.vessel(0, 1).moves_left], [0, 5]);
}

#[test]
fn e20_e41_both_swift_villages_and_a_wool_make_eight_points() {
    let seat = format!("{}; crews 2,-1 1; crews 4,1 1; vessel 0,0,NW; cards wool", both("swift_voyage"));
    let mut game = sailing(&villages(), &[&seat]);
    game.play(0, "boostShip 0").refuses(0, "sailShip 0 4,0,NE", "OUT_OF_REACH");
    assert!(game.allows(0, "sailShip 0 4,0,NW"));
}

#[test]
fn e41_each_fast_gold_village_allows_one_sale_an_action_phase() {
    for (crews, sales) in [("", 0), ("crews 2,-1 1", 1), ("crews 2,-1 1; crews 4,1 1", 2)] {
        let mut game = villages().acting(&[&format!("{}; {crews}; cards ore:3", both("fast_gold")), "crews 4,1 1"]);
        (0..sales).for_each(|_| _ = game.play(0, "sellForGold ore"));
        game.refuses(0, "sellForGold ore", "AT_MAXIMUM");
        game.transfer(None, Some(0), "gold").assert_goods(0, &format!("ore:{}+gold:{}", 3 - sales, sales + 1));
        assert!(!game.clone().next_voyage().allows(0, "sellForGold ore"));
        game.end_turn().roll(2).end_turn().roll(2).end_turn().roll(2);
        assert_eq!(game.allows(0, "sellForGold ore"), sales > 0);
    }
}
