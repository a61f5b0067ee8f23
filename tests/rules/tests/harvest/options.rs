use hexhall_rule_tests::Knights;
use hexhall_rule_tests::stage::Stage;

use crate::{FOREST, assert_forms, harvest};

#[test]
fn h4_each_buildings_points_and_pieces_are_options() {
    for (option, piece) in [
        ("outpost", "outpost"),
        ("community", "settlement"),
        ("village", "city"),
        ("commercialCity", "commercial_city"),
        ("industrialCity", "industrial_city"),
    ] {
        let table = harvest().option(&format!("{option}Vp"), 5).option(&format!("{option}Pieces"), 8);
        let game = table.acting(&[&format!("{piece} 3,-1,S")]);
        assert_eq!((game.points(0), game.supply(0, piece)), (5, 7), "{piece}");
    }
}

#[test]
fn h5_h20_the_prices_of_a_storehouse_and_an_outposts_upgrade_are_options() {
    let table = harvest().option("storehouseCost", "2 wool").option("outpostUpgradeCost", "1 ore, 1 wood");
    let mut game = table.acting(&["outpost 3,-1,S; cards wool:2+ore+lumber"]);
    game.play(0, "upgradeBuilding 3,-1,S settlement").play(0, "buildStorehouse 3,-1,S").assert_goods(0, "");
}

#[test]
fn h20_a_storehouses_yield_is_an_option() {
    let forms = ["lumber:3", "lumber:2+lumber_token", "lumber+lumber_token:2"];
    assert_forms(&harvest().option("storehouseYield", 2), "settlement @; storehouse @", FOREST, &forms);
}
