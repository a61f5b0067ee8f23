use std::collections::BTreeSet;

use hexhall_bots::Bot;
use hexhall_proto::json::to_value;
use hexhall_rule_tests::Looker;

use super::*;

/// Every move that a bot makes for the awaited seat, over many seeds.
fn moves(bot: &str, game: &Game) -> Vec<String> {
    let (bot, seat): (Bot, _) = (bot.parse().unwrap(), game.awaited()[0]);
    let choose = |seed| bot.choose(&game.state().view(seat.viewer()), seed).unwrap();
    let moves = (0..60).map(|seed| shorthand::contract(&to_value(&hexhall_wire::action_to(&choose(seed)))));
    // A draft to the hand has no row and a count of 0.
    let moves = moves.map(|action| action.trim_end_matches(" - 0").to_owned());
    let moves = Vec::from_iter(moves.collect::<BTreeSet<_>>());
    assert!(moves.iter().all(|action| game.allows(seat, action.as_str())), "{moves:?}");
    moves
}

#[test]
fn a37_tiles_on_the_wish_list_count_in_full_and_others_a_tenth() {
    let choice = |seat, shared| moves("aggressive", &table(2).drafting(&[seat], shared));
    // Without a settlement to upgrade, the list is two settlements.
    assert_eq!(choice("", "factory ore:4; factory wool"), ["draftTiles 1 wool"]);
    assert_eq!(choice("settlement 0,0,N", "factory ore:3; factory wool:4"), ["draftTiles 0 ore"]);
    assert_eq!(choice("cards wool:2", "factory ore:3; factory wool:4"), ["draftTiles 1 wool"]);
    // With none in stock, it is one city.
    let five = "settlement 0,-2,N 2,-2,N -2,2,S 0,2,S -2,0,S";
    assert_eq!(choice(five, "factory wool:4; factory grain"), ["draftTiles 1 grain"]);
}

#[test]
fn a38_a_row_is_worth_its_yield_over_the_rounds_left() {
    let seats = ["settlement 1,0,N", "award master_crafter"];
    let choice = |round| moves("engine", &table(2).drafting(&seats, &format!("factory ore; round {round}")));
    // A tile in row 4 scores w x (8 - round) / 4, against 1 in hand.
    assert_eq!(choice(4), ["draftTiles 0 ore 4 1"]);
    assert_eq!(choice(5), ["draftTiles 0 ore"]);
}

#[test]
fn a38_a_new_row_is_worth_two_more_until_master_crafter_is_claimed() {
    let choice = |seats| moves("hybrid", &table(2).drafting(seats, "factory ore"));
    assert_eq!(choice(&[""]), ["draftTiles 0 ore 2 1"]);
    assert_eq!(choice(&["done 2 wool"]), ["draftTiles 0 ore 3 1"]);
    assert_eq!(choice(&["", "award master_crafter"]), ["draftTiles 0 ore"]);
}

#[test]
fn a38_row_7_is_worth_what_the_robber_blocks() {
    let choice = |robber| {
        let seat = format!("city 1,0,N; done 4 ore; robber {robber}");
        moves("engine", &table(2).drafting(&[&seat, "award master_crafter"], "factory wool"))
    };
    assert_eq!(choice("1,0"), ["draftTiles 0 wool 7 1"]);
    assert_eq!(choice("2,0"), ["draftTiles 0 wool"]);
}

#[test]
fn a39_filling_a_row_counts_half_as_much_again_and_overflow_costs_four_and_a_half_tiles_a_point() {
    let seats = ["settlement 1,0,N; row 4 ore:3", "award master_crafter"];
    let choice = |table: Table, shared| moves("engine", &table.drafting(&seats, shared));
    // With three rounds left the tile scores 0.75, and only the bonus lifts it above 1 in hand.
    assert_eq!(choice(table(2).option("rounds", 9), "factory ore; round 6"), ["draftTiles 0 ore 4 1"]);
    // Filling scores 5.25, less 4.5 for the tile that overflows, against 2 in hand.
    assert_eq!(choice(table(2), "factory ore:2"), ["draftTiles 0 ore"]);
    assert_eq!(choice(table(2).option("overflowPenalty", 0), "factory ore:2"), ["draftTiles 0 ore 4 1"]);
}

#[test]
fn a39_no_strategy_pivots_and_aggressive_uses_no_row() {
    let game = table(2).drafting(&["city 1,0,N; row 4 wool", "award master_crafter"], "factory ore:4");
    assert_eq!(moves("engine", &game), ["draftTiles 0 ore"]);
    let game = table(2).drafting(&["city 1,0,N"], "factory ore:4");
    assert_eq!(moves("engine", &game), ["draftTiles 0 ore 4 4"]);
    assert_eq!(moves("aggressive", &game), ["draftTiles 0 ore"]);
}

#[test]
fn a40_a_site_counts_low_numbers_active_hexes_and_links_and_chance_breaks_ties() {
    let choice = |bot, seat: &str| moves(bot, &table(2).building(&[&format!("cards {SETTLEMENT}; {seat}")], ""));
    assert_eq!(choice("engine", ""), ["buildSettlement 1,1,N", "buildSettlement 2,-1,S"]);
    assert_eq!(choice("engine", "done 3 brick"), ["buildSettlement -1,-1,S", "buildSettlement -2,1,N"]);
    assert_eq!(choice("engine", "city -2,2,N"), choice("engine", ""));
    assert_eq!(choice("aggressive", "city -2,2,N"), ["buildSettlement -2,1,N"]);
}

#[test]
fn a40_aggressive_settles_first_and_the_others_upgrade_their_best_settlement() {
    let game = table(2).building(&["settlement 2,0,N 0,-2,N; cards brick+lumber+wool+grain:2+ore:3"], "");
    assert!(moves("aggressive", &game).iter().all(|action| action.starts_with("buildSettlement")));
    assert_eq!(["engine", "hybrid"].map(|bot| moves(bot, &game)), [["buildCity 2,0,N"]; 2]);
    assert_eq!(moves("hybrid", &table(2).building(&[], "")), ["pass"]);
}

#[test]
fn a40_the_colour_furthest_above_the_wish_list_is_discarded() {
    let mut game = table(2).building(&["settlement 0,0,N; cards grain:4+wool:4+ore"], "");
    assert_eq!(moves("hybrid", pass_all(&mut game)), ["discard wool:2"]);
}

#[test]
fn a40_the_robber_goes_where_it_blocks_most_of_those_who_are_not_immune() {
    let choice = |robber| {
        let master = format!("award robber_master; robber {robber}");
        let rivals =
            ["settlement -2,0,N; city 1,0,N; done 3 brick; done 4 ore", "city 2,0,S 3,-1,S; done 2 wool; done 7"];
        moves("engine", &table(3).producing(&[&master, rivals[0], rivals[1]]))
    };
    assert_eq!(choice("0,1"), ["moveRobber 1,0"]);
    assert_eq!(choice("1,0"), ["pass"]);
}

#[test]
fn a41_a_copy_with_random_sites_differs_only_in_where_it_settles() {
    assert!(moves("hybrid-anywhere", &table(2).setup()).len() > 25);
    let game = table(2).producing(&["settlement 1,0,N"]);
    assert_eq!(moves("hybrid-anywhere", &game), moves("hybrid", &game));
}
