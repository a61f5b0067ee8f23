use hexhall_rule_tests::Knights;
use hexhall_rule_tests::stage::Stage;

use crate::{FIELDS, FOREST, HILLS, MOUNTAINS, PASTURE, assert_forms, harvest, preferring, rolling, twin_fours};

#[test]
fn h4_h8_h10_a_sloped_roof_harvests_the_resource_and_a_flat_one_the_commodity() {
    for ((corner, dice), resource, flat) in [
        (FOREST, "lumber", "paper"),
        (PASTURE, "wool", "cloth"),
        (MOUNTAINS, "ore", "coin"),
        (HILLS, "brick", "brick"),
        (FIELDS, "grain", "grain"),
    ] {
        for (piece, sloped, flats) in
            [("settlement", 1, 0), ("city", 1, 1), ("commercial_city", 2, 1), ("industrial_city", 1, 2)]
        {
            let expected = match flats {
                0 => resource.to_owned(),
                _ if flat == resource => format!("{resource}:{}", sloped + flats),
                _ => format!("{resource}:{sloped}+{flat}:{flats}"),
            };
            rolling(&[&format!("{piece} {corner}")]).throw(dice, "ship").assert_goods(0, &expected);
        }
    }
}

#[test]
fn hx1_a_community_harvests_lumber_and_as_a_village_paper_too() {
    let mut game = rolling(&["settlement -2,-1,S; cards ore:3+grain:2"]);
    game.throw([4, 4], "ship").play(0, "buildCity -2,-1,S").assert_goods(0, "lumber");
    game.end_turn().throw([4, 4], "ship").assert_goods(0, "lumber:2+paper");
}

#[test]
fn h9_the_first_sloped_roof_gives_a_card_and_a_further_one_a_card_or_a_token() {
    assert_forms(&harvest(), "settlement @", FOREST, &["lumber"]);
    let table = harvest().option("commoditySwap", false);
    assert_forms(&table, "commercial_city @", FOREST, &["lumber:2+paper", "lumber+lumber_token+paper"]);
}

#[test]
fn h9_h11_hx2_a_commercial_city_on_fields_takes_up_to_two_tokens() {
    assert_forms(&harvest(), "commercial_city @", FIELDS, &["grain:3", "grain:2+grain_token", "grain+grain_token:2"]);
    let mut game = preferring(&harvest(), "ask", &["commercial_city 0,0,S"]);
    for claim in ["grain_token:3", "grain:4", "grain:2", "grain:2+ore"] {
        game.clone().throw([2, 3], "ship").refuses(0, format!("declareHarvest {claim}"), "INVALID_HARVEST");
    }
    game.throw([2, 3], "ship").refuses(0, "pass", "WRONG_PHASE");
}

#[test]
fn h11_hx3_each_flat_roof_on_hills_gives_brick_as_a_card_or_a_token() {
    assert_forms(&harvest(), "city @", HILLS, &["brick:2", "brick+brick_token"]);
    assert_forms(&harvest(), "industrial_city @", HILLS, &["brick:3", "brick:2+brick_token", "brick+brick_token:2"]);
    assert_forms(&harvest().option("fallbackToken", false), "industrial_city @", HILLS, &["brick:3"]);
}

#[test]
fn h10_h12_hx8_only_a_single_flat_roof_may_take_a_resource_card_instead() {
    assert_forms(&harvest(), "city @", MOUNTAINS, &["ore+coin", "ore:2"]);
    assert_forms(&harvest(), "industrial_city @", MOUNTAINS, &["ore+coin:2"]);
    assert_forms(
        &harvest(),
        "commercial_city @",
        MOUNTAINS,
        &["ore:2+coin", "ore+ore_token+coin", "ore:3", "ore:2+ore_token"],
    );
    assert_forms(&harvest().option("commoditySwap", false), "city @", MOUNTAINS, &["ore+coin"]);
}

#[test]
fn h12_each_building_chooses_for_itself() {
    let forms = ["ore:3+coin:4", "ore:4+coin:3", "ore:5+coin:2"];
    assert_forms(&harvest(), "city @ -1,0,N; industrial_city 0,-1,N", MOUNTAINS, &forms);
}

#[test]
fn h7_hx4_each_building_harvests_from_each_hex_of_the_number() {
    let mut game = twin_fours().rolling(&["settlement 0,-1,S", "settlement 1,-1,S"]);
    game.throw([2, 2], "ship").assert_goods(0, "brick").assert_goods(1, "brick+wool");
}

#[test]
fn hx5_a_village_takes_its_fallback_as_a_token_beside_a_community() {
    let mut game = preferring(&twin_fours(), "ask", &["city 0,-1,S", "settlement 1,-1,S"]);
    game.throw([2, 2], "ship").play(0, "declareHarvest brick+brick_token");
    game.assert_goods(0, "brick+brick_token").assert_goods(1, "brick+wool");
}

#[test]
fn h13_h20_a_storehouse_adds_a_token_or_its_card_for_each_hex() {
    assert_forms(&harvest(), "settlement @; storehouse @", FOREST, &["lumber:2", "lumber+lumber_token"]);
    let mut game = preferring(&twin_fours(), "tokens", &["settlement 1,-1,S; storehouse 1,-1,S"]);
    game.throw([2, 2], "ship").assert_goods(0, "brick+brick_token+wool+wool_token");
}

#[test]
fn h13_h20_hx13_a_token_wall_adds_a_token_or_its_card_for_each_hex() {
    let forms = ["wool+cloth+wool_token", "wool:2+cloth", "wool:2+wool_token", "wool:3"];
    assert_forms(&harvest(), "city @; token_wall @", PASTURE, &forms);
    assert_forms(&harvest(), "city @; wall @", PASTURE, &["wool+cloth", "wool:2"]);
    let mut game = preferring(&twin_fours(), "tokens", &["city 1,-1,S; token_wall 1,-1,S"]);
    game.throw([2, 2], "ship").assert_goods(0, "brick+brick_token:2+wool+cloth+wool_token");
}

#[test]
fn h20_a_replacing_wall_lets_one_card_be_a_token_even_the_first() {
    let table = harvest().option("wallToken", "replace");
    assert_forms(
        &table,
        "city @; token_wall @",
        PASTURE,
        &["wool+cloth", "wool_token+cloth", "wool:2", "wool+wool_token"],
    );
    assert_forms(&table, "city @; token_wall @", HILLS, &["brick:2", "brick+brick_token", "brick_token:2"]);
}
