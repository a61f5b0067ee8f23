use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::{edges_at, line, walk};
use hexhall_rule_tests::shorthand::cards;
use hexhall_rule_tests::{Game, SPECTATOR, Value, hexes, json};

use crate::{acting, base};

/// Seat 0 has these pieces and cards to spare, and seat 1 has the `opposing` ones.
fn builder(mut own: Value, opposing: Value) -> Game {
    own["cards"] = cards("brick:9+lumber:9+wool:9+grain:9+ore:9");
    acting(json!([own, opposing]))
}

#[test]
fn b5_b42_each_purchase_pays_exactly_its_cost_to_the_bank() {
    for (action, item, cost) in [
        ("buildRoad 0,0,NW", "road", "brick+lumber"),
        ("buildSettlement 1,0,N", "settlement", "brick+lumber+wool+grain"),
        ("buildCity 0,0,N", "city", "grain:2+ore:3"),
        ("buyDevelopmentCard", "development_card", "wool+grain+ore"),
    ] {
        let holding =
            |cards| acting(json!([{"settlements": ["0,0,N"], "roads": ["0,0,NE", "1,0,NW"], "cards": cards}]));
        let cost = cards(cost);
        let mut game = holding(cost.clone());
        assert!(game.view(SPECTATOR)["prices"].as_array().unwrap().contains(&json!({"item": item, "cards": cost})));
        assert_eq!(game.play(0, action).hand(0), json!({}));
        assert!(game.message(SPECTATOR).bank.values().all(|&count| count == 19));
        for (kind, count) in cost.as_object().unwrap() {
            let mut short = cards("brick:5+lumber:5+wool:5+grain:5+ore:5");
            short[kind] = json!(count.as_i64().unwrap() - 1);
            holding(short).refuses(0, action, "NOT_ENOUGH_CARDS");
        }
    }
}

#[test]
fn b43_a_road_needs_an_empty_edge_at_an_own_building_or_road() {
    let game = builder(json!({"cities": ["0,0,N"], "roads": ["0,0,NE"]}), json!({"roads": ["0,0,NW", "-2,1,NE"]}));
    assert_eq!(game.listed(0, "buildRoad"), sorted(["1,-1,W", "1,0,NW", "1,0,W"]));
    game.refuses(0, "buildRoad 0,0,NE", "PLACE_OCCUPIED");
    game.refuses(0, "buildRoad 0,0,NW", "PLACE_OCCUPIED");
    game.refuses(0, "buildRoad 0,0,W", "NOT_CONNECTED");
    game.refuses(1, "buildRoad 0,0,W", "NOT_YOUR_TURN");
}

#[test]
fn b43_a_road_is_not_continued_past_an_opposing_settlement() {
    for building in ["settlements", "cities"] {
        let mut game = builder(json!({"settlements": ["0,0,N"], "roads": ["0,0,NE"]}), json!({building: ["1,0,N"]}));
        game.play(0, "buildRoad 1,0,NW");
        game.refuses(0, "buildRoad 1,0,NE", "NOT_CONNECTED");
        game.refuses(0, "buildRoad 2,-1,W", "NOT_CONNECTED");
    }
}

#[test]
fn b43_a_road_that_was_cut_off_grows_at_its_free_end() {
    let game = builder(json!({"roads": walk("1,0,N 2,-1,S")}), json!({"settlements": ["1,0,N"]}));
    let free = edges_at("2,-1,S").into_iter().filter(|edge| edge != "1,0,NE");
    assert_eq!(game.listed(0, "buildRoad"), sorted(free));
}

#[test]
fn b43_a_road_passes_a_corner_that_only_opposing_roads_touch() {
    let game = builder(json!({"roads": ["0,0,NE"]}), json!({"roads": ["1,0,W"]}));
    assert!(game.allows(0, "buildRoad 1,0,NW"));
}

#[test]
fn b11_a_road_may_run_along_the_deserts_coast_but_not_out_to_sea() {
    let seats = json!([{"settlements": ["0,0,N"], "cards": {"brick": 1, "lumber": 1}}]);
    let game = base().board(json!({"hexes": hexes("r=0 q=0 D F4")})).position(json!({"rolled": true, "seats": seats}));
    assert_eq!(game.listed(0, "buildRoad"), ["0,0,NE", "0,0,NW"]);
    game.refuses(0, "buildRoad 1,-1,W", "OFF_BOARD");
}

#[test]
fn b44_b86_one_free_corner_must_lie_between_any_two_buildings() {
    let game = builder(json!({"settlements": ["-2,-1,S"], "roads": line("-2,0", 8)}), json!({"cities": ["0,0,N"]}));
    assert_eq!(game.listed(0, "buildSettlement"), sorted(["-1,-1,S", "-1,0,N", "1,0,N", "2,-1,S"]));
    for corner in ["-2,0,N", "0,-1,S", "1,-1,S"] {
        game.refuses(0, format!("buildSettlement {corner}"), "TOO_CLOSE_TO_BUILDING");
    }
    game.refuses(0, "buildSettlement 0,0,N", "PLACE_OCCUPIED");
}

#[test]
fn b45_b86_a_settlement_needs_any_own_road_and_opposing_roads_do_not_prevent_it() {
    let mut game = builder(json!({"roads": ["1,-1,W"]}), json!({"roads": ["0,0,NW", "0,0,NE", "1,0,NW"]}));
    game.refuses(0, "buildSettlement 1,0,N", "NOT_CONNECTED");
    assert_eq!(game.play(0, "buildSettlement 0,0,N").at("0,0,N"), "settlement 0");
}

#[test]
fn b46_b86_a_city_replaces_an_own_settlement_even_a_new_one_and_gains_one_point() {
    let mut game = builder(json!({"roads": ["0,0,NE"]}), json!({"settlements": ["2,0,N"]}));
    game.refuses(0, "buildCity 0,0,N", "NO_SUCH_PIECE");
    game.refuses(0, "buildCity 2,0,N", "NO_SUCH_PIECE");
    assert_eq!(game.play(0, "buildSettlement 0,0,N").points(0), 1);
    assert_eq!(game.play(0, "buildCity 0,0,N").points(0), 2);
    assert_eq!(game.at("0,0,N"), "city 0");
    assert_eq!(game.seat(0)["supply"], json!({"road": 14, "settlement": 5, "city": 3}));
    game.refuses(0, "buildCity 0,0,N", "NO_SUCH_PIECE");
}

#[test]
fn b1_b46_a_sixth_settlement_needs_an_upgrade_first() {
    let settlements = ["-2,0,N", "-1,0,N", "0,0,N", "1,0,N", "2,0,N"];
    let mut game = builder(json!({"settlements": settlements, "roads": ["0,2,NE"]}), json!({}));
    game.refuses(0, "buildSettlement 0,2,N", "NO_PIECES_LEFT");
    game.play(0, "buildCity 0,0,N").play(0, "buildSettlement 0,2,N");
}

#[test]
fn b1_there_is_no_fifth_city_and_no_sixteenth_road() {
    let game = builder(json!({"cities": ["-2,0,N", "-1,0,N", "0,0,N", "1,0,N"], "settlements": ["2,0,N"]}), json!({}));
    game.refuses(0, "buildCity 2,0,N", "NO_PIECES_LEFT");
    let mut game = builder(json!({"roads": ([line("-2,0", 10), line("-2,1", 4)].concat())}), json!({}));
    game.play(0, "buildRoad 0,1,NW").refuses(0, "buildRoad 0,1,NE", "NO_PIECES_LEFT");
}

#[test]
fn b47_in_a_whole_game_only_an_upgrade_takes_a_piece_off_the_board() {
    let mut game = base().seed(3).start();
    for step in 0..600 {
        let Some(&seat) = game.awaited().first() else { break };
        let actions = game.legal(seat);
        let building = actions.iter().find(|action| action.starts_with("build"));
        game.play(seat, building.unwrap_or(&actions[step % actions.len()]).as_str());
    }
    let history = game.history(SPECTATOR);
    assert!(history.iter().filter_map(|event| event.get("pieceMoved")).all(|moved| moved["piece"] == "robber"));
    let removed: Vec<_> = history.iter().filter_map(|event| event.get("pieceRemoved")).collect();
    assert!(!removed.is_empty());
    for piece in removed {
        assert_eq!(piece["piece"], "settlement");
        assert_eq!(game.at(piece["place"].as_str().unwrap()), format!("city {}", piece["owner"]));
    }
}
