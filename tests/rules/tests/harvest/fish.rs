use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, Table, hexes, json};

/// A lake, and a forest that shares none of its numbers.
fn lake() -> Table {
    Table::of("harvest.fishermen", 3)
        .option("numberSource", "dice")
        .board(json!({"hexes": hexes("r=0 q=0..2 L F5 G9")}))
}

#[test]
fn h3_h5_h28_a_community_draws_one_fish_token_and_a_village_or_city_two_face_up() {
    for (pieces, draws) in [
        ("outpost 0,0,N", 0),
        ("settlement 0,0,N; storehouse 0,0,N", 1),
        ("city 0,0,N; token_wall 0,0,N", 2),
        ("commercial_city 0,0,N", 2),
        ("industrial_city 0,0,N", 2),
    ] {
        let mut game = lake().rolling(&[pieces]);
        game.throw_drawing([6, 6], "ship", &["two_fish"; 2][..draws]);
        let shown = if draws == 0 { json!({}) } else { json!({"two_fish": draws}) };
        assert_eq!(game.view(SPECTATOR)["seats"][0]["faceUpCards"], shown, "{pieces}");
    }
}

#[test]
fn h17_h18_fish_do_not_count_as_a_harvest() {
    let mut game = lake().rolling(&["settlement 0,0,N; science=3"]);
    game.throw_drawing([6, 6], "ship", &["one_fish"]).play(0, "takeCards ore").assert_goods(0, "ore+favor");
}

#[test]
fn h28_h29_fish_buy_resource_cards_and_steal_cards_but_never_tokens() {
    let game = lake().option("spice", true).acting(&["holds two_fish two_fish", "cards coin+ore_token:5"]);
    let mut bought = game.clone();
    assert_eq!(
        bought.play(0, "spendFish resource 2+2").listed(0, "takeCards"),
        ["brick", "grain", "lumber", "ore", "wool"]
    );
    game.clone().play(0, "spendFish theft 2+2").play(0, "steal 1").assert_goods(0, "coin");
}

#[test]
fn h24_two_fish_remove_only_the_robber() {
    let mut game = lake().acting(&["holds two_fish; robber 1,0; storm 2,0; game.attacks=1"]);
    game.play(0, "spendFish robber 2");
    assert_eq!([game.at("1,0"), game.at("2,0")], ["", "storm"]);
}

#[test]
fn h24_any_villain_blocks_the_lake() {
    let mut game = lake().rolling(&["city 0,0,N; storm 0,0"]);
    assert_eq!(game.throw([6, 6], "ship").seat(0)["faceUpCards"], json!({}));
}

#[test]
fn h30_with_the_fishermen_the_lake_is_the_spice_hex() {
    let mut game = lake().option("spice", true).acting(&["settlement 1,0,N; cards brick+lumber"]);
    game.play(0, "buildRoad 1,0,NW").assert_goods(0, "spice");
}
