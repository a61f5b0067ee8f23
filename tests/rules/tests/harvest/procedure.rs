use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, Table, json};

use crate::{harvest, preferring, rolling, twin_fours};

const TWO_VILLAGES: [&str; 2] = ["city 0,0,S", "city -1,0,S"];

#[test]
fn h7_the_number_comes_from_an_event_card_unless_dice_are_chosen() {
    let kinds = |table: Table| {
        let game = table.rolling(&[]).throw([4, 5], "ship").clone();
        ["eventCardRevealed", "diceRolled", "eventDieRolled"].map(|kind| game.events_of(SPECTATOR, kind).len())
    };
    assert_eq!(kinds(Table::of("harvest", 3)), [1, 0, 1]);
    assert_eq!(kinds(harvest().option("numberSource", "cards_without_events")), [1, 0, 1]);
    assert_eq!(kinds(harvest()), [0, 1, 1]);
}

#[test]
fn h7_h14_h18_a_cards_event_comes_first_and_its_gift_is_no_harvest() {
    let mut game = Table::of("harvest", 3).rolling(&["settlement 1,-2,S", "science=3"]);
    game.throw([1, 1], "ship").assert_goods(0, "");
    for seat in [0, 1, 2, 1] {
        game.play(seat, "takeCards wool");
    }
    game.assert_goods(0, "wool+ore").assert_goods(1, "wool:2+favor");
    let mut plain = harvest().option("numberSource", "cards_without_events").rolling(&["settlement 1,-2,S"]);
    assert_eq!(plain.throw([1, 1], "ship").assert_goods(0, "ore").decisions(), ["0 act"]);
}

#[test]
fn h14_under_an_epidemic_each_building_gets_one_resource_card_a_hex() {
    let seat = "commercial_city 0,0,S; storehouse 0,0,S; token_wall 0,0,S; industrial_city 1,0,S";
    let mut game = preferring(&Table::of("harvest", 3), "tokens", &[seat]);
    game.play_with(0, "roll", json!({"dice": [3, 3], "eventCard": "epidemic", "eventDie": "ship"}))
        .assert_goods(0, "ore:2");
}

#[test]
fn h14_players_with_a_choice_declare_openly_from_the_roller_on_and_are_paid_together() {
    let mut game = preferring(&harvest(), "ask", &["city 0,0,S", "settlement -1,1,S", "city -1,0,S"]);
    game.throw([3, 4], "ship").end_turn().throw([2, 3], "ship");
    assert_eq!(game.decisions(), ["2 declare_harvest"]);
    game.play(2, "declareHarvest grain+grain_token").assert_goods(2, "");
    assert!(
        game.events_of(SPECTATOR, "harvestDeclared")
            .contains(&json!({"seat": 2, "cards": {"grain": 1, "grain_token": 1}}))
    );
    game.play(0, "declareHarvest grain:2")
        .assert_goods(0, "grain:2")
        .assert_goods(1, "grain")
        .assert_goods(2, "grain+grain_token");
}

#[test]
fn h14_a_standing_preference_answers_without_stopping_the_table() {
    for (preference, goods) in
        [("tokens", "ore+ore_token+coin"), ("tokens true", "ore:2+ore_token"), ("cards true", "ore:3")]
    {
        let mut game = preferring(&harvest(), preference, &["", "commercial_city 0,0,N"]);
        assert_eq!(game.throw([4, 5], "ship").assert_goods(1, goods).decisions(), ["0 act"]);
    }
}

#[test]
fn h14_a_preference_changes_once_a_turn_and_leaves_the_decision_open() {
    let mut game = rolling(&[]);
    game.refuses(0, "setPreference cards", "NO_EFFECT");
    assert_eq!(game.play(0, "setPreference tokens").decisions(), ["0 roll"]);
    game.refuses(0, "setPreference ask", "ONCE_PER_TURN");
    assert!(game.throw_idle().end_turn().throw_idle().allows(0, "setPreference ask"));
}

#[test]
fn h15_hx9_short_of_tokens_each_requester_may_switch_once_or_all_get_cards() {
    let mut game = preferring(&harvest().option("tokenSupply", 1), "ask", &TWO_VILLAGES);
    let token = "declareHarvest grain+grain_token";
    assert_eq!(game.throw([2, 3], "ship").play(0, token).play(1, token).decisions(), ["0 revise_harvest"]);
    game.play(0, token);
    game.clone().play(1, "declareHarvest grain:2").assert_goods(0, "grain+grain_token").assert_goods(1, "grain:2");
    game.play(1, token).assert_goods(0, "grain:2").assert_goods(1, "grain:2");
}

#[test]
fn h15_a_revision_only_turns_tokens_into_cards() {
    let mut game = preferring(&harvest().option("tokenSupply", 0), "ask", &["commercial_city 0,0,N"]);
    game.throw([4, 5], "ship").play(0, "declareHarvest ore+ore_token+coin");
    assert_eq!(game.listed(0, "declareHarvest"), ["coin+ore+ore_token", "coin+ore:2"]);
}

#[test]
fn h15_even_a_sole_requester_gets_no_token_of_a_short_kind_and_other_kinds_are_paid() {
    let seat = "commercial_city 1,-1,S";
    preferring(&twin_fours().option("tokenSupply", 1), "tokens", &[seat])
        .throw([2, 2], "ship")
        .assert_goods(0, "brick:3+wool+wool_token+cloth");
}

#[test]
fn h14_h15_h16_requests_that_became_cards_count_in_the_card_shortage() {
    let mut game = preferring(
        &harvest().option("tokenSupply", 1),
        "tokens",
        &[TWO_VILLAGES[0], TWO_VILLAGES[1], "cards grain:16"],
    );
    game.throw([2, 3], "ship").assert_goods(0, "favor").assert_goods(1, "favor");
}

#[test]
fn h16_h18_hx6_nobody_gets_a_short_kind_and_under_strict_every_loser_gains_a_favor() {
    for (rule, red) in [("single_exception", "wool"), ("strict", "wool+favor")] {
        let mut game = twin_fours().option("shortageRule", rule).rolling(&[
            "settlement 0,-1,S",
            "settlement 1,-1,S",
            "cards brick:18",
        ]);
        game.throw([2, 2], "ship").assert_goods(0, "favor").assert_goods(1, red);
    }
}

#[test]
fn h16_hx7_a_sole_claimant_gets_what_is_left_except_under_strict() {
    for (rule, goods) in [("single_exception", "brick"), ("strict", "favor")] {
        let mut game = harvest().option("shortageRule", rule).rolling(&["city 0,0,N", "cards brick:18"]);
        game.throw([5, 6], "ship").assert_goods(0, goods);
    }
}

#[test]
fn h16_under_strict_a_lost_commodity_earns_no_favor() {
    harvest()
        .option("shortageRule", "strict")
        .rolling(&["city 0,0,N", "cards coin:12"])
        .throw([4, 5], "ship")
        .assert_goods(0, "ore");
}

#[test]
fn h16_h17_h18_an_unpaid_card_never_becomes_a_token_and_a_token_counts_as_received() {
    let mut game = preferring(&harvest(), "tokens", &["city 0,0,N; science=3", "cards brick:19"]);
    assert_eq!(game.throw([5, 6], "ship").assert_goods(0, "brick_token").decisions(), ["0 act"]);
}

#[test]
fn h17_h18_hx10_a_blank_from_any_villain_or_a_shortage_gives_the_aqueduct_and_a_favor() {
    for obstacle in ["robber 2,0", "storm 2,0", "privateer 2,0", "cards grain:19"] {
        let mut game = rolling(&["city 2,0,N; science=3", obstacle]);
        game.throw([4, 4], "ship").refuses(0, "takeCards ore_token", "WRONG_CARD_KIND");
        game.play(0, "takeCards ore").assert_goods(0, "ore+favor");
    }
}
