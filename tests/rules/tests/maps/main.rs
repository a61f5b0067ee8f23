//! Maps of one's own: docs/maps.md.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

use hexhall_rule_tests::census::{counted, hex, red_numbers_touch};
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, Table, Value, hexes, json};

fn twin_isles() -> Value {
    serde_json::from_str(include_str!("../../../../docs/examples/twin-isles.json")).unwrap()
}

fn on(map: Value) -> Table {
    Table::of(map["ruleset"].as_str().unwrap(), 4).map(&map)
}

/// The example with one value replaced.
fn with(pointer: &str, value: Value) -> Value {
    let (mut map, (parent, key)) = (twin_isles(), pointer.rsplit_once('/').unwrap());
    map.pointer_mut(parent).unwrap()[key] = value;
    map
}

#[test]
fn a_pool_is_shuffled_by_the_seed_and_the_rest_stays() {
    let [one, again, other] = [1, 1, 2].map(|seed| on(twin_isles()).seed(seed).start().board());
    assert_eq!(one, again);
    assert_ne!(one.hexes, other.hexes);
    assert_eq!(counted(one.hexes.iter().map(|hex| &hex.terrain)), counted(other.hexes.iter().map(|hex| &hex.terrain)));
    assert_eq!((hex(&other, "4,-2").terrain.as_str(), hex(&other, &other.robber).terrain.as_str()), ("gold", "desert"));
    assert!(!red_numbers_touch(&other));
}

#[test]
fn the_settings_hold_unless_an_option_overrides_them() {
    let mut map = with("/settings/cards", json!({"knight": 4}));
    map["settings"]["bank"] = json!({"ore": 7});
    let game = on(map).start();
    assert_eq!(
        (game.supply(0, "ship"), game.deck("development"), game.bank("ore"), game.at("2,0")),
        (10, 15, 7, "pirate".into())
    );
    assert_eq!(game.seat(0)["pointsToWin"], 11);
    assert_eq!(on(twin_isles()).option("victoryPoints", 8).start().seat(0)["pointsToWin"], 8);
}

#[test]
fn players_start_in_the_start_area_and_an_island_scores_its_bonus() {
    on(twin_isles()).start().refuses(0, "buildSettlement 4,-2,N", "PLACE_CLOSED");
    let settled = |map| {
        on(map).acting(&["ship 4,-2,NE; cards brick+lumber+wool+grain"]).play(0, "buildSettlement 4,-2,N").points(0)
    };
    assert_eq!(settled(twin_isles()), 3);
    let mut map = twin_isles();
    map["board"]["features"].as_array_mut().unwrap().push(json!({"kind": "bonus", "place": "3,0", "number": 5}));
    assert_eq!(settled(map), 6);
}

#[test]
fn fog_is_drawn_from_the_maps_own_stacks() {
    let mut map = with("/settings/hiddenTerrains", json!(["hills", "hills"]));
    map["settings"]["hiddenNumbers"] = json!([11, 11]);
    let board = on(map).acting(&["ship 4,-2,NE; cards lumber+wool"]).play(0, "buildShip 5,-2,W").board();
    assert_eq!((hex(&board, "4,-1").terrain.as_str(), hex(&board, "4,-1").number), ("hills", 11));
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_the_place_and_the_reason() {
    for (pointer, value, words) in [
        ("/board/hexes/1/hex", json!("-1,-2"), "-1,-2"),
        ("/board/hexes/9/number", json!(5), "-1,0"),
        ("/board/harbors/0/edge", json!("-1,0,NE"), "-1,0,NE"),
        ("/board/features/0/place", json!("2,0"), "2,0 must be land"),
        ("/settings/robber", json!("2,0"), "2,0 is not"),
        ("/settings/pirate", json!("0,0"), "0,0 is not"),
        ("/settings/hiddenTerrains", json!(["hills"]), "each of the 2 face-down hexes"),
        ("/settings/pieces", json!({"road": 26}), "road must be 2 to 25"),
        ("/settings/cards", json!({"spy": 2}), "no card spy"),
        ("/settings/maxPlayers", json!(3), "not for 4 players"),
        ("/ruleset", json!("base"), "gold"),
        ("/ruleset", json!("caravans"), "not played on maps"),
        ("/board/features", json!([{"kind": "start", "place": "0,0"}]), "too small"),
    ] {
        let error = on(with(pointer, value)).try_start().unwrap_err();
        assert!(error.reason() == "INVALID_MAP" && error.message().contains(words), "{pointer}: {error}");
    }
}

#[test]
fn a_target_out_of_reach_is_refused() {
    let island = hexes(&(-2..=2).map(|r| format!("r={r} q=-2  F4 H5 P9 G10 M3\n")).collect::<String>());
    let map = json!({"ruleset": "base", "board": {"hexes": island}, "settings": {"victoryPoints": 30}});
    assert!(on(map).try_start().unwrap_err().message().contains("out of reach"));
}

#[test]
fn a_sandbox_too_small_for_setup_is_refused() {
    let message =
        Table::of("base", 4).board(json!({"hexes": hexes("r=0 q=0..1 F4 H5")})).refuses(Value::Null, "INVALID_SANDBOX");
    assert!(message.contains("too small"), "{message}");
}
