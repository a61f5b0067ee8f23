use hexhall_rule_tests::census::{assert_map, counted, harbors, sorted};
use hexhall_rule_tests::stage::position;
use hexhall_rule_tests::{SPECTATOR, Value, json};

use crate::{Knights, acting, knights, rolling, settle};

#[test]
fn k1_there_are_no_development_cards_and_no_largest_army() {
    let game = acting(&["line -2,0 5; cards wool+grain+ore"]);
    for action in ["buyDevelopmentCard", "playKnight", "playRoadBuilding", "playMonopoly ore"] {
        game.refuses(0, action, "NOT_IN_RULESET");
    }
    assert_eq!(game.view(SPECTATOR)["awards"], json!([{"award": "longest_road", "holder": 0, "points": 2}]));
    knights().refuses(position(&["holds knight"]), "INVALID_SANDBOX");
}

#[test]
fn k2_the_bank_holds_twelve_of_each_commodity() {
    assert_eq!(
        knights().start().view(SPECTATOR)["bank"],
        json!({"brick": 19, "lumber": 19, "wool": 19, "grain": 19, "ore": 19, "paper": 12, "cloth": 12, "coin": 12})
    );
}

#[test]
fn k3_each_player_has_six_knights_and_three_walls() {
    let game = knights().start();
    for seat in 0..3 {
        assert_eq!(
            game.seat(seat)["supply"],
            json!({"road": 15, "settlement": 5, "city": 4, "basic_knight": 2, "strong_knight": 2, "mighty_knight": 2, "wall": 3})
        );
    }
    assert_eq!(game.view(SPECTATOR)["decks"], json!({"science": 18, "trade": 18, "politics": 18}));
}

/// Every card of a deck, as three seats of level 1 draw it empty. They discard what they must.
fn drawn_empty(track: &str) -> Value {
    let level = format!("{track}=1");
    let mut game = rolling(&[&level, &level, &level]);
    let mut drawn = Vec::new();
    for _ in 0..6 {
        let moves = game.throw([1, 1], track).events_of(hexhall_rule_tests::EVERYTHING, "deckCardMoved");
        drawn.extend(moves.iter().map(|moved| moved["card"].as_str().unwrap().to_owned()));
        let turn = game.active();
        while game.active() == turn {
            game.time_out();
        }
    }
    counted(drawn)
}

#[test]
fn k3_k46_each_deck_gives_its_eighteen_printed_cards_before_any_discard() {
    assert_eq!(
        drawn_empty("science"),
        json!({"alchemist": 2, "crane": 2, "engineer": 1, "inventor": 2, "irrigation": 2, "medicine": 2, "mining": 2,
               "printer": 1, "science_road_building": 2, "smith": 2})
    );
    assert_eq!(
        drawn_empty("politics"),
        json!({"bishop": 2, "constitution": 1, "deserter": 2, "diplomat": 2, "intrigue": 2, "saboteur": 2, "spy": 3,
               "warlord": 2, "wedding": 2})
    );
    assert_eq!(
        drawn_empty("trade"),
        json!({"commercial_harbor": 2, "master_merchant": 2, "merchant": 6, "merchant_fleet": 2, "resource_monopoly": 4,
               "trade_monopoly": 2})
    );
}

#[test]
fn k4_each_track_starts_at_zero_and_is_paid_in_its_own_commodity() {
    for (track, commodity) in [("science", "paper"), ("trade", "cloth"), ("politics", "coin")] {
        let mut game = acting(&[&format!("city 0,0,N; cards {commodity}")]);
        assert_eq!(game.tally(0, track), 0);
        assert_eq!(game.listed(0, "buyImprovement"), [track]);
        game.play(0, format!("buyImprovement {track}"));
        assert_eq!((game.tally(0, track), game.hand(0)), (1, json!({})));
    }
}

#[test]
fn k5_the_event_die_has_three_ships_and_one_gate_for_each_track() {
    let game = rolling(&[]);
    let face =
        |seed| game.clone().reseed(seed).play(0, "roll").events_of(SPECTATOR, "eventDieRolled")[0]["face"].take();
    let faces = counted((0..1200).map(|seed| face(seed).as_str().unwrap().to_owned()));
    for (face, expected) in [("ship", 600), ("science", 200), ("trade", 200), ("politics", 200)] {
        assert!((faces[face].as_i64().unwrap() - expected).abs() < 55, "{faces}");
    }
}

#[test]
fn k5_the_red_and_the_yellow_die_are_told_apart() {
    assert_eq!(rolling(&[]).throw([5, 1], "ship").view(SPECTATOR)["turn"]["dice"], json!([5, 1]));
}

#[test]
fn k6_the_first_game_layout_has_no_preset_pieces() {
    for game in [knights().setup(), knights().option("board", "beginner").start()] {
        let board = game.board();
        assert_map(
            &board,
            "r=-2 q= 0..2      H6  M2  H5
             r=-1 q=-1..2    F3  M9  D   F10
             r= 0 q=-2..2  F8  G4  H11 P3  G8
             r= 1 q=-2..1    P10 G5  M6  P4
             r= 2 q=-2..0      G9  P12 F11",
        );
        let printed = "0,-2,NW brick;1,-2,NE ore;2,-1,NE lumber;3,0,W grain;1,2,NW 3:1;0,3,NW 3:1;-3,3,NE 3:1;\
                       -2,1,W wool;-1,-1,W 3:1";
        assert_eq!(harbors(&board), sorted(printed.split(';')));
        assert_eq!(board.pieces.len(), 1);
    }
}

#[test]
fn k7_the_second_building_is_a_city_under_the_distance_rule() {
    let mut game = knights().setup();
    game.refuses(0, "buildCity 0,0,N", "WRONG_PHASE");
    game.play(0, "buildSettlement 0,0,N").play(0, "buildRoad 0,0,NE");
    game.play(1, "buildSettlement 2,0,N").play(1, "buildRoad 2,0,NE");
    game.play(2, "buildSettlement 0,0,S").play(2, "buildRoad 0,1,NW");
    assert_eq!(game.verbs(2), ["buildCity"]);
    game.refuses(2, "buildCity 0,0,S", "PLACE_OCCUPIED");
    game.refuses(2, "buildCity 0,1,N", "TOO_CLOSE_TO_BUILDING");
    game.play(2, "buildCity 1,1,N");
    assert_eq!(game.listed(2, "buildRoad"), sorted(["1,1,NE", "1,1,NW", "2,0,W"]));
}

#[test]
fn k7_the_starting_city_yields_one_resource_a_hex_and_everyone_starts_on_three_points() {
    let mut game = knights().setup();
    settle(&mut game);
    assert_eq!(game.hand(0), json!({"lumber": 2, "grain": 1}));
    assert_eq!(game.hand(1), json!({"wool": 1, "lumber": 1}));
    assert_eq!(game.hand(2), json!({"wool": 2, "grain": 1}));
    for seat in 0..3 {
        assert_eq!((game.points(seat), game.supply(seat, "settlement"), game.supply(seat, "city")), (3, 4, 3));
    }
    assert_eq!((game.board().robber.as_str(), game.ship()), ("1,-1", 0));
    assert!(game.board().pieces.iter().all(|piece| piece.piece != "merchant"));
    assert_eq!(game.decisions(), ["0 roll"]);
}
