use super::*;

const RICH: &str = "cards brick:4+lumber:4+wool:4+grain:8+ore:6";
/// A chain of four, each two paths from the next.
const NORTH: &str = "city -2,0,N -1,0,N 0,0,N 1,0,N";
const SOUTH: &str = "city -2,2,N -1,2,N; settlement 0,2,N 1,2,N -1,1,N";

#[test]
fn a27_a_settlement_costs_four_tiles_and_needs_no_connection() {
    let mut game = table(2).building(&[&format!("cards {SETTLEMENT}+ore")], "");
    assert_eq!(game.listed(0, "buildSettlement").len(), 54);
    game.play(0, "buildSettlement 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0), game.bank("wool")), ("settlement 0", cards("ore"), 20));
    game.refuses(0, "buildSettlement 2,0,N", "NOT_ENOUGH_CARDS");
}

#[test]
fn a27_a_site_must_be_empty_and_by_the_distance_rule_have_no_neighbour() {
    let seats = [RICH, "settlement 0,0,N"];
    table(2).building(&seats, "").refuses(0, "buildSettlement 1,-1,S", "TOO_CLOSE_TO_BUILDING");
    let game = table(2).option("distanceRule", false).building(&seats, "");
    assert!(game.allows(0, "buildSettlement 1,-1,S"));
    game.refuses(0, "buildSettlement 0,0,N", "PLACE_OCCUPIED");
}

#[test]
fn a28_a_city_replaces_an_own_settlement_even_a_new_one() {
    let mut game = table(2).building(&["cards brick+lumber+wool+grain:3+ore:3", "settlement 2,0,N"], "");
    assert!(!game.allows(0, "buildCity 2,0,N") && !game.allows(0, "buildCity 0,0,N"));
    game.play(0, "buildSettlement 0,0,N").play(0, "buildCity 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0), game.points(0)), ("city 0", cards(""), 2));
}

#[test]
fn a27_a28_the_stock_limits_building_and_an_upgrade_frees_a_settlement_at_once() {
    let mut game = table(2).building(&[&format!("settlement 0,-2,N 2,-2,N -2,2,S 0,2,S -2,0,S; {RICH}")], "");
    game.refuses(0, "buildSettlement 0,0,N", "NO_PIECES_LEFT");
    assert!(game.play(0, "buildCity 0,-2,N").allows(0, "buildSettlement 0,0,N"));
    table(2).building(&[&format!("{NINE_POINTS}; {RICH}")], "").refuses(0, "buildCity -2,0,S", "NO_PIECES_LEFT");
}

#[test]
fn a29_each_builds_once_a_round_clockwise_from_the_marker_as_much_as_it_likes() {
    let mut game = table(3).drafting(&[RICH, "", &format!("{RICH}; award first_player")], "factory ore");
    game.play(0, "draftTiles 0 ore").refuses(0, "buildSettlement 0,0,N", "NOT_YOUR_TURN");
    game.play(2, "buildSettlement 0,0,N").play(2, "buildCity 0,0,N").play(2, "buildSettlement 2,0,N").play(2, "pass");
    assert_eq!(game.decisions(), ["0 build"]);
    game.play(0, "pass").play(1, "pass");
    assert_eq!(game.decisions(), ["2 discard"]);
}

#[test]
fn a29_max_builds_limits_each_player_in_each_round() {
    let seat = "cards brick:2+lumber:2+wool:2+grain:2";
    let mut game = table(2).option("maxBuilds", 1).building(&[seat, seat], "");
    game.play(0, "buildSettlement 0,0,N").refuses(0, "buildSettlement 2,0,N", "AT_MAXIMUM");
    game.play(0, "pass").play(1, "buildSettlement -2,0,N").play(1, "pass");
    while game.decisions() != ["0 build"] {
        game.time_out();
    }
    assert!(game.allows(0, "buildSettlement 2,0,N"));
}

#[test]
fn ax12_a30_alternate_corners_of_a_hex_are_linked_and_opposite_ones_are_not() {
    let holder = |placed: &str, site: &str| {
        let mut game = table(2).option("networkMin", 3).building(&[&format!("settlement {placed}; {RICH}")], "");
        game.play(0, format!("buildSettlement {site}")).holder("largest_network")
    };
    assert_eq!(holder("0,0,N 0,1,N", "-1,1,N"), Some(0));
    assert_eq!(holder("0,0,N 1,-1,N", "0,0,S"), None);
}

#[test]
fn a30_five_linked_buildings_score_two_and_a_city_counts_once() {
    let table = table(2).option("victoryPoints", 20);
    let game = table.building(&[&format!("{NORTH}; {RICH}")], "");
    assert_eq!(game.clone().play(0, "buildSettlement 0,2,S").holder("largest_network"), None);
    let mut game = game;
    assert_eq!((game.play(0, "buildSettlement 2,0,N").holder("largest_network"), game.points(0)), (Some(0), 11));
}

#[test]
fn a30_an_opponents_building_between_two_breaks_no_link() {
    let table = table(2).option("networkMin", 3).option("distanceRule", false);
    let mut game = table.building(&[&format!("settlement 0,0,N 1,0,N; {RICH}"), "settlement 1,-1,S 2,-1,S"], "");
    assert_eq!(game.play(0, "buildSettlement 2,0,N").holder("largest_network"), Some(0));
}

#[test]
fn a30_only_a_strictly_larger_network_takes_the_award() {
    let seats = [&format!("{NORTH}; {RICH}")[..], &format!("{SOUTH}; award largest_network")];
    let mut game = table(2).option("victoryPoints", 20).building(&seats, "");
    assert_eq!(game.play(0, "buildSettlement 2,0,N").holder("largest_network"), Some(1));
    assert_eq!(game.play(0, "buildSettlement 0,-1,N").holder("largest_network"), Some(0));
}

#[test]
fn a32_after_all_have_built_hands_of_eight_or_more_go_down_to_seven_in_build_order() {
    let seats = ["cards ore:8", "cards wool:7; row 9 wool:8", "cards ore:5+grain:5; award first_player"];
    let mut game = table(3).building(&seats, "active 2");
    assert_eq!(pass_all(&mut game).decisions(), ["2 discard"]);
    game.refuses(2, "discard ore:5", "WRONG_CARD_COUNT");
    game.play(2, "discard ore+grain:2").play(0, "discard ore");
    assert_eq!([0, 1, 2].map(|seat| game.hand(seat)), ["ore:7", "wool:7", "ore:4+grain:3"].map(cards));
    assert_eq!((round(&game), game.decisions()), (2, vec!["2 draft".to_owned()]));
}
