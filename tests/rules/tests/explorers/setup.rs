use hexhall_rule_tests::census::{counted, sorted};
use hexhall_rule_tests::geometry::{corners_of, edges_of};
use hexhall_rule_tests::{Game, Knights, json};

use crate::{Explorers, scenario};

fn corner(side: &str, hex: &str) -> String {
    corners_of(hex)[["N", "NE", "SE", "S", "SW", "NW"].iter().position(|&known| known == side).unwrap()].clone()
}

fn edge(side: &str, hex: &str) -> String {
    edges_of(hex)[["NE", "E", "SE", "SW", "W", "NW"].iter().position(|&known| known == side).unwrap()].clone()
}

/// Plays setup by timeouts, and gives the decisions that came up.
pub(crate) fn course(game: &mut Game) -> Vec<String> {
    let mut decisions = Vec::new();
    while game.state().in_setup() {
        decisions.extend(game.decisions());
        game.time_out();
    }
    decisions
}

/// The rows of E48: settlement, road, harbour settlement, ship and cards.
fn fixed() -> [([String; 4], &'static str); 4] {
    [
        ([corner("S", "0,-3"), edge("SE", "0,-3"), corner("SE", "-2,2"), edge("NE", "-2,3")], "ore+grain+wool"),
        ([corner("SE", "-3,2"), edge("SW", "-2,2"), corner("S", "1,-3"), edge("SE", "1,-3")], "lumber+brick+ore"),
        ([corner("SW", "-2,-1"), edge("SW", "-2,-1"), corner("SE", "-1,-1"), edge("NE", "-1,0")], "brick+wool"),
        ([corner("SE", "-3,0"), edge("SW", "-2,0"), corner("S", "-1,0"), edge("SE", "-1,0")], "wool+ore+grain"),
    ]
}

#[test]
fn e47_harbours_go_clockwise_settlements_back_and_roads_and_ships_clockwise_again() {
    for table in [scenario(1, 3).option("freeSetup", true), scenario(2, 3), scenario(5, 3)] {
        assert_eq!(
            course(&mut table.start()).join(", "),
            "0 setup_harbor, 1 setup_harbor, 2 setup_harbor, 2 setup_settlement, 1 setup_settlement, 0 setup_settlement, \
             0 home_road, 0 setup_ship, 1 home_road, 1 setup_ship, 2 home_road, 2 setup_ship"
        );
    }
}

#[test]
fn e47_a_starting_harbour_settlement_takes_one_of_fourteen_spots_under_the_distance_rule() {
    let mut game = scenario(2, 3).setup();
    let coast = ["1,-3", "0,-2", "-1,-1", "-1,0", "-2,1", "-2,2", "-2,3"];
    let spots = sorted(coast.iter().flat_map(|hex| [corner("NE", hex), corner("SE", hex)]));
    assert_eq!((spots.len(), game.listed(0, "placeHarborSettlement")), (14, spots));
    game.play(0, "placeHarborSettlement 0,-1,S").refuses(1, "placeHarborSettlement -1,1,N", "TOO_CLOSE_TO_BUILDING");
}

#[test]
fn e47_only_the_settlement_pays_and_takes_the_road_and_the_ship_carries_a_settler() {
    let mut game = scenario(2, 3).setup();
    game.play(0, "placeHarborSettlement 0,-1,S")
        .play(1, "placeHarborSettlement 2,-4,S")
        .play(2, "placeHarborSettlement -2,4,N");
    game.play(2, "buildSettlement -3,2,N").play(1, "buildSettlement 0,-2,N").play(0, "buildSettlement -2,0,N");
    game.assert_goods(0, "brick+ore:2+gold:2");
    assert_eq!(game.listed(0, "buildRoad"), ["-1,-1,W", "-2,0,NE", "-2,0,NW"]);
    assert_eq!(game.play(0, "buildRoad -2,0,NE").listed(0, "launchShip"), ["-1,0,NE", "0,0,NW", "0,0,W"]);
    game.play(0, "launchShip 0,0,NW").assert_goods(0, "brick+ore:2+gold:2");
    assert_eq!((game.vessel(0, 0).cargo, game.points(0)), (vec!["settler".into()], 3));
}

#[test]
fn e48_e49_the_first_scenario_starts_from_its_printed_pieces() {
    for players in 2..=4 {
        let mut game = scenario(1, players).start();
        assert_eq!((game.decisions(), game.voyage().ships.len()), (vec!["0 roll".into()], players as usize));
        for (seat, ([settlement, road, harbor, ship], cards)) in fixed().into_iter().enumerate() {
            let is_left_out = players == 3 && seat == 3;
            for (place, piece) in [(settlement, "settlement"), (road, "road"), (harbor, "harbor_settlement")] {
                assert_eq!(game.at(&place), if is_left_out { String::new() } else { format!("{piece} {seat}") });
            }
            if seat < players as usize {
                let vessel = game.assert_goods(seat, &format!("{cards}+gold:2")).vessel(seat as i32, 0);
                assert_eq!((vessel.edge, vessel.cargo), (ship, vec!["settler".into()]));
            }
        }
    }
}

#[test]
fn e49_two_players_add_neutral_harbours_and_settlements_that_never_produce() {
    let mut game = scenario(2, 2).start();
    assert_eq!(
        course(&mut game).join(", "),
        "0 setup_harbor, 1 setup_harbor, 0 neutral, 1 neutral, 1 setup_settlement, 0 setup_settlement, 1 neutral, 0 neutral, \
         0 home_road, 0 setup_ship, 1 home_road, 1 setup_ship"
    );
    let neutral = game.board().pieces.into_iter().filter(|piece| piece.owner > Some(1));
    assert_eq!(counted(neutral.map(|piece| piece.piece)), json!({"harbor_settlement": 2, "settlement": 2}));

    let mut game = scenario(1, 2).start();
    let bank = game.view(0)["bank"].take();
    assert_eq!(game.roll(12).view(0)["bank"], bank);
    assert_eq!(game.decisions(), ["0 act"]);
}
