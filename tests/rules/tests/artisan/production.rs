use super::*;

const AX1: &str = "settlement -2,0,N; city -1,0,N; done 3 brick; done 6 lumber; robber -1,0";
/// A corner of both the forest 6 and the hills 6.
const ON_BOTH_SIXES: &str = "settlement 0,-1,S";

#[test]
fn a7_dots_count_only_with_their_option() {
    let seats = ["settlement -2,0,N -1,0,N 2,-2,N; done 3 brick; done 6 lumber; done 12 grain"];
    assert_eq!(table(2).producing(&seats).hand(0), cards("brick+lumber+grain"));
    assert_eq!(table(2).option("yieldByDots", true).producing(&seats).hand(0), cards("brick:2+lumber:5+grain"));
}

#[test]
fn a11_the_robber_master_moves_the_robber_before_production_and_steals_nothing() {
    let game =
        table(2).producing(&["city -1,0,N; done 6 lumber; cards ore; robber 2,0", "done 7; award robber_master"]);
    assert_eq!(game.decisions(), ["1 move_or_leave_robber"]);
    game.refuses(1, "moveRobber -1,0 0", "INVALID_VICTIM");
    assert_eq!(game.listed(1, "moveRobber").len(), 18);
    let mut blocked = game.clone();
    blocked.play(1, "moveRobber -1,0");
    assert_eq!([blocked.hand(0), blocked.hand(1)], [cards("ore"), cards("")]);
    assert_eq!(game.clone().play(1, "moveRobber 0,1").hand(0), cards("ore+lumber:2"));
    assert_eq!(game.clone().play(1, "pass").at("2,0"), "robber");
}

#[test]
fn a11_without_a_robber_master_nobody_is_asked() {
    assert_eq!(table(2).producing(&[]).decisions(), ["0 draft"]);
}

#[test]
fn ax1_a11_a12_the_robber_blocks_only_those_who_have_not_completed_row_7() {
    let immune = format!("{AX1}; done 7");
    assert_eq!(table(2).producing(&[&immune]).hand(0), cards("brick+lumber:2"));
    assert_eq!(table(2).producing(&[AX1]).hand(0), cards("brick"));
    assert_eq!(table(2).option("row7", "immunity_only").producing(&[&immune]).hand(0), cards("brick+lumber:2"));
    assert_eq!(table(2).option("row7", "control_only").producing(&[&immune]).hand(0), cards("brick"));
}

#[test]
fn ax3_a12_only_hexes_of_the_activated_colour_pay() {
    assert_eq!(table(2).producing(&[&format!("{ON_BOTH_SIXES}; done 6 brick")]).hand(0), cards("brick"));
    assert_eq!(table(2).producing(&[&format!("{ON_BOTH_SIXES}; done 6 ore")]).hand(0), cards(""));
    assert_eq!(table(2).producing(&[ON_BOTH_SIXES, "done 6 brick"]).hand(0), cards(""));
}

#[test]
fn a12_matching_by_number_pays_each_hex_once_in_its_own_colour() {
    let game = table(2).option("productionMatch", "number").producing(&[&format!("{ON_BOTH_SIXES}; done 6 ore wool")]);
    assert_eq!(game.hand(0), cards("brick+lumber"));
}

#[test]
fn a12_every_building_at_a_hex_collects_and_a_city_as_the_option_says() {
    let seats = ["city 1,0,N; settlement 1,0,S; done 4 ore"];
    assert_eq!(table(2).producing(&seats).hand(0), cards("ore:3"));
    assert_eq!(table(2).option("cityYield", 3).producing(&seats).hand(0), cards("ore:4"));
}

#[test]
fn a13_production_empties_the_bag_before_the_fill_and_knows_no_hand_limit() {
    let game = table(2).producing(&["city 1,0,N; done 4 ore; cards ore:18"]);
    assert_eq!((game.hand(0), game.bank("ore")), (cards("ore:20"), 0));
    assert_eq!(game.decisions(), ["0 draft"]);
}

#[test]
fn ax9_a14_a_short_colour_pays_nobody_but_a_sole_claimant() {
    let rivals =
        ["city 1,0,N; settlement -2,0,N; done 4 ore; done 3 brick", "settlement 1,0,S; done 4 ore", "cards ore:18"];
    let game = table(3).producing(&rivals);
    assert_eq!([game.hand(0), game.hand(1)], [cards("brick"), cards("")]);
    let game = table(2).producing(&["city 1,0,N; settlement 1,0,S; done 4 ore", "cards ore:18"]);
    assert_eq!(game.hand(0), cards("ore:2"));
}
