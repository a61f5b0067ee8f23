use hexhall_rule_tests::Table;
use hexhall_rule_tests::stage::Stage;

use crate::{Explorers, HOME, sailing, sea};

fn fishing() -> Table {
    sea(&["0,0 council", "2,-1 shoal"])
}

#[test]
fn e36_one_roll_a_turn_puts_a_haul_on_the_shoal_of_its_number() {
    let mut game = sailing(&fishing(), &["site 2,-1 3"]);
    assert!(game.cast("rollForFish", &[2]).site("2,-1").cargo.is_empty());
    game.refuses(0, "rollForFish", "ONCE_PER_TURN");
    assert_eq!(game.next_voyage().cast("rollForFish", &[3]).site("2,-1").cargo, ["fish"]);
    assert_eq!(game.next_voyage().cast("rollForFish", &[3]).site("2,-1").cargo, ["fish"]);
    fishing().acting(&["site 2,-1 3"]).refuses(0, "rollForFish", "WRONG_PHASE");
}

#[test]
fn e2_e36_there_is_no_haul_under_a_pirate_or_when_all_six_are_out() {
    let fleet = "vessel 3,0,NW fish; vessel 3,0,NE fish; vessel 4,0,NW fish";
    let haul = |seats: &[&str]| sailing(&fishing(), seats).cast("rollForFish", &[3]).site("2,-1").cargo.len();
    assert_eq!(haul(&["site 2,-1 3; own_pirate 2,-1"]), 0);
    assert_eq!(haul(&["site 2,-1 3", fleet, fleet]), 0);
    assert_eq!(haul(&["site 2,-1 3", fleet, "vessel 3,0,NW fish; vessel 3,0,NE fish"]), 1);
}

#[test]
fn e36_no_ship_sails_both_before_and_after_the_roll() {
    let mut game = sailing(&fishing(), &["site 2,-1 3; vessel 0,0,NW; vessel 0,0,W"]);
    game.play(0, "sailShip 0 0,0,NE").cast("rollForFish", &[3]).refuses(0, "sailShip 0 1,0,NW", "ONCE_PER_TURN");
    assert!(game.allows(0, "sailShip 1 1,0,NW"));
}

#[test]
fn e37_an_empty_ship_at_a_shoal_loads_its_haul() {
    let mut game = sailing(&fishing(), &["vessel 0,0,NE; vessel 2,0,NE crew", "site 2,-1 3; lying 2,-1 fish"]);
    game.refuses(0, "loadCargo 0 2,-1", "OUT_OF_REACH");
    game.refuses(0, "loadCargo 1 2,-1", "NO_ROOM");
    game.play(0, "sailShip 0 1,0,NW").play(0, "loadCargo 0 2,-1");
    assert_eq!((game.vessel(0, 0).cargo, game.site("2,-1").cargo.len()), (vec!["fish".into()], 0));
    assert_eq!(game.vessel(0, 0).moves_left, 3);
}

#[test]
fn e38_a_haul_is_delivered_at_the_councils_north_or_south_corner_and_the_ship_sails_on() {
    let mut game = sailing(&fishing(), &["vessel 1,0,W fish; vessel 0,1,W fish; vessel 1,-1,W crew"]);
    game.refuses(0, "deliverCargo 0", "OUT_OF_REACH");
    game.refuses(0, "deliverCargo 2", "NO_SUCH_CARGO");
    game.play(0, "deliverCargo 1").play(0, "sailShip 0 0,0,NE").play(0, "deliverCargo 0").play(0, "sailShip 0 2,0,NW");
    assert_eq!((game.tally(0, "fish_mission"), game.vessel(0, 0).cargo.len()), (2, 0));
}

#[test]
fn e38_the_council_is_water_so_only_its_shore_is_built_on() {
    let game = fishing().acting(&[&format!("{HOME}; cards brick+lumber")]);
    assert_eq!(game.listed(0, "buildRoad"), ["-1,0,NE", "0,0,W"]);
    sailing(&fishing(), &["vessel 0,0,NW settler"]).refuses(0, "landSettler 0 0,0,N", "WRONG_TERRAIN");
}

#[test]
fn e31_ex4_the_first_to_reach_a_step_leads_until_passed() {
    let mut game = sailing(
        &fishing(),
        &["vessel 0,0,NW fish; fish_mission=2", "vessel 0,0,NE fish; vessel 0,0,NE fish; fish_mission=2"],
    );
    game.play(0, "deliverCargo 0").end_turn().roll(2).play(1, "setSail").play(1, "deliverCargo 0");
    assert_eq!([game.points(0), game.points(1)], [3, 2]);
    game.play(1, "deliverCargo 1");
    assert_eq!([game.points(0), game.points(1)], [2, 3]);
}

#[test]
fn e31_progress_past_the_last_step_is_lost_and_takes_no_lead() {
    let mut game = sailing(&fishing(), &["vessel 0,0,NW fish; vessel 0,0,NE fish; fish_mission=6", "fish_mission=7"]);
    game.play(0, "deliverCargo 0").play(0, "deliverCargo 1");
    assert_eq!((game.tally(0, "fish_mission"), game.holder("fish_leader")), (7, Some(1)));
}
