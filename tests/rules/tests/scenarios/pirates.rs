use hexhall_rule_tests::geometry::walk;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, SPECTATOR, Table, json};

use crate::{PLENTY, table};

fn pirates() -> Table {
    table("pirate-islands", 4)
}

/// Red's line of this many ships, of which the first are warships.
fn line(ships: usize, warships: usize) -> String {
    let way = walk("4,-3,S 3,-2,N 3,-3,S 2,-2,N 3,-4,S 2,-3,N 2,-4,S 1,-3,N 1,-4,S 0,-3,N");
    format!("ship+warship {}; ship {}", way[..warships].join(" "), way[warships..ships].join(" "))
}

fn cards(game: &Game, seat: usize) -> i64 {
    game.seat(seat)["cardCount"].as_i64().unwrap_or(0)
}

#[test]
fn s61_there_is_no_robber_no_award_and_no_victory_before_the_fortress_falls() {
    assert_eq!([3, 4].map(|players| table("pirate-islands", players).start().deck("development")), [20, 25]);
    pirates().acting(&[PLENTY]).refuses_with(
        0,
        "buyDevelopmentCard",
        json!({"drawn": "victory_point"}),
        "IMPOSSIBLE_OUTCOME",
    );
    let rich = format!("city 4,-3,S 4,-1,S 3,1,S 5,-3,N; settlement 2,3,S 5,-1,S; {}", line(9, 9));
    let mut game = pirates().acting(&[&format!("{rich}; feature stronghold 0,-3,N 0 1 0")]);
    assert_eq!((game.points(0), game.winners(), game.view(SPECTATOR)["awards"].clone()), (10, None, json!([])));
    assert_eq!(game.play(0, "attackFortress").winners(), Some(vec![0]));
}

#[test]
fn s63_each_player_starts_with_a_settlement_a_ship_and_a_fortress() {
    let mut game = pirates().setup();
    assert_eq!(["2,0,S", "1,1,NE", "-3,2,N"].map(|place| game.at(place)), ["settlement 1", "ship 1", "fortress 1"]);
    assert_eq!((game.points(1), game.supply(1, "settlement")), (1, 3));
    game.refuses(0, "buildSettlement 0,-3,S", "PLACE_CLOSED");
    assert_eq!(game.play(0, "buildSettlement 5,-3,N").verbs(0), ["buildRoad"]);
    assert_eq!(table("pirate-islands", 3).setup().at("2,0,N"), "");
}

#[test]
fn s64_sx8_a_line_takes_a_shortest_way_and_stops_at_the_fortress() {
    let next = |seat: usize, ships: &str| {
        let mut start = hexhall_rule_tests::stage::position(
            &[&["", "", ""][..seat], &[format!("{ships}; {PLENTY}").as_str()]].concat(),
        );
        (start["activeSeat"], start["rolled"]) = (seat.into(), true.into());
        pirates().position(start).listed(seat, "buildShip")
    };
    assert_eq!(next(1, "settlement 2,0,S; ship 1,1,NE"), ["1,1,NW"]);
    assert_eq!(next(3, "settlement 2,0,N; ships 2,0,N 2,-1,S 1,0,N 1,-1,S 0,0,N 0,-1,S -1,0,N"), ["-1,0,NW", "0,-1,W"]);
    assert!(next(0, &format!("settlement 4,-3,S; {}", line(9, 0))).is_empty());
}

#[test]
fn s65_only_the_own_outpost_can_be_settled() {
    let game = pirates().acting(&[&format!("settlement 4,-3,S; {}; {PLENTY}", line(8, 0))]);
    assert_eq!(game.listed(0, "buildSettlement"), ["2,-4,S"]);
    pirates().acting(&[&format!("settlement 2,-4,S; {PLENTY}")]).refuses(0, "buildRoad 1,-3,NE", "PLACE_CLOSED");
}

#[test]
fn s66_a_knight_arms_the_first_plain_ship() {
    let mut game = pirates().acting(&[&format!("{}; holds knight", line(3, 1))]);
    assert_eq!(game.play(0, "playKnight").at("3,-2,NW"), "ship 0 warship");
    pirates().acting(&[&format!("{}; holds knight", line(2, 2))]).refuses(0, "playKnight", "NO_EFFECT");
}

#[test]
fn s67_s68_s77_sx6_the_fleet_attacks_before_the_discards() {
    let rolled = |warships| {
        let red = format!("settlement 4,-3,S; city 3,1,S; pirate 3,-3; cards wool:9; {}", line(2, warships));
        pirates().rolling(&[&red, "cards ore"]).play_with(0, "roll", json!({"dice": [1, 6]})).clone()
    };
    let mut beaten = rolled(0);
    assert_eq!((cards(&beaten, 0), beaten.at("3,-2")), (7, "pirate".to_owned()));
    assert_eq!(beaten.events_of(SPECTATOR, "cardsMoved")[0]["cards"], json!({"wool": 1}));
    assert_eq!(beaten.time_out().hand(0), json!({"wool": 7, "ore": 1}));
    assert_eq!(cards(rolled(1).play(0, "discard wool:4"), 0), 5);
    assert_eq!(cards(rolled(2).play(0, "takeCards ore").play(0, "discard wool:5"), 0), 5);
}

#[test]
fn s67_sx7_the_fleet_attacks_only_where_it_stops() {
    let mut game = pirates().rolling(&["pirate 1,1", "", "settlement 1,3,N; cards wool"]);
    game.play_with(0, "roll", json!({"dice": [4, 4]}));
    assert_eq!((game.at("-1,2"), cards(&game, 2)), ("pirate".to_owned(), 1));
}

#[test]
fn s69_s78_sx9_an_attack_hits_or_costs_ships_and_ends_the_turn() {
    let game = pirates().acting(&[&line(9, 4)]);
    for (die, ships, hit_points) in [(3, 9, 2), (4, 8, 3), (5, 7, 3)] {
        let after = game.clone().play_with(0, "attackFortress", json!({"singleDice": [die]})).clone();
        let fortress = after.board().features.into_iter().find(|feature| feature.place == "0,-3,N").unwrap();
        assert_eq!((15 - after.supply(0, "ship"), fortress.count, after.active()), (ships, hit_points, 1));
    }
    assert!(game.clone().time_out().events_of(SPECTATOR, "dieRolled").is_empty());
    pirates().acting(&[&line(8, 4)]).refuses(0, "attackFortress", "NOT_CONNECTED");
}

#[test]
fn s87_the_fleet_spares_its_haven() {
    let mut game = table("pirate-islands", 5).rolling(&["pirate 0,1", "", "settlement 0,0,N; cards wool"]);
    assert_eq!(cards(game.play_with(0, "roll", json!({"dice": [1, 1]})), 2), 1);
}
