//! Components, geometry and board generation.

use std::collections::BTreeSet;

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::{assert_map, counted, harbor_kind, harbors, hex, red_numbers_touch, sorted, tokens};
use hexhall_rule_tests::geometry::{corners_around, corners_of, edges_at, edges_of, ends_of, hexes_at};
use hexhall_rule_tests::{SPECTATOR, Table, Value, json};
use hexhall_rules::{Chance, Corner, Purpose};

use crate::{acting, base, rolling};

const HARBORS: [&str; 9] = [
    "0,-2,NW 3:1",
    "1,-2,NE grain",
    "2,-1,NE ore",
    "3,0,W 3:1",
    "1,2,NW wool",
    "0,3,NW 3:1",
    "-3,3,NE 3:1",
    "-2,1,W brick",
    "-1,-1,W lumber",
];

fn boards(kind: &str, count: u64) -> impl Iterator<Item = pb::Board> {
    (0..count).map(move |seed| base().option("board", kind).seed(seed).start().board())
}

fn every_sort_of_board() -> impl Iterator<Item = pb::Board> {
    ["beginner", "spiral", "random"].into_iter().flat_map(|kind| boards(kind, 10))
}

#[test]
fn b1_each_of_three_or_four_players_owns_15_roads_5_settlements_and_4_cities() {
    for players in [3, 4] {
        let seats = Table::of("base", players).start().view(SPECTATOR)["seats"].take();
        let supplies: Vec<_> = seats.as_array().unwrap().iter().map(|seat| seat["supply"].clone()).collect();
        assert_eq!(supplies, vec![json!({"road": 15, "settlement": 5, "city": 4}); players as usize]);
    }
    for players in [-1, 0, 1, 7] {
        Table::of("base", players).refuses(Value::Null, "INVALID_PLAYER_COUNT");
    }
}

#[test]
fn b2_b3_b4_every_board_has_the_printed_terrains_tokens_and_harbours() {
    for board in every_sort_of_board() {
        assert_eq!(
            counted(board.hexes.iter().map(|hex| &hex.terrain)),
            json!({"forest": 4, "pasture": 4, "fields": 4, "hills": 3, "mountains": 3, "desert": 1})
        );
        assert_eq!(tokens(&board.hexes), [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]);
        assert!(board.hexes.iter().all(|hex| (hex.terrain == "desert") == (hex.number == 0)));
        assert_eq!(
            counted(board.harbors.iter().map(harbor_kind)),
            json!({"3:1": 4, "brick": 1, "lumber": 1, "wool": 1, "grain": 1, "ore": 1})
        );
    }
}

#[test]
fn b5_the_bank_starts_with_19_of_each_resource() {
    let bank = &base().start().view(SPECTATOR)["bank"];
    assert_eq!(bank, &json!({"brick": 19, "lumber": 19, "wool": 19, "grain": 19, "ore": 19}));
}

#[test]
fn b6_b48_the_deck_gives_its_25_cards_and_no_more() {
    let mut game = acting(json!([{"cards": {"wool": 19, "grain": 19, "ore": 19}}]));
    assert_eq!(game.view(SPECTATOR)["decks"], json!({"development": 25}));
    for _ in 0..19 {
        game.play(0, "buyDevelopmentCard");
    }
    let drawn = game.message(0).you.unwrap().development_cards;
    let held: Vec<_> = drawn.iter().flat_map(|(card, &count)| vec![card; count as usize]).collect();
    let mut game = acting(json!([{"cards": {"wool": 7, "grain": 7, "ore": 7}, "developmentCards": held}]));
    for _ in 0..6 {
        game.play(0, "buyDevelopmentCard");
    }
    assert_eq!(
        game.view(0)["you"]["developmentCards"],
        json!({"knight": 14, "victory_point": 5, "road_building": 2, "year_of_plenty": 2, "monopoly": 2})
    );
    game.refuses(0, "buyDevelopmentCard", "DECK_EMPTY");
}

/// Gives one value for every draw, and notes the bounds that it was asked for.
struct Loaded(u32, Vec<u32>);

impl Chance for Loaded {
    fn below(&mut self, _: Purpose, _: u32, bound: u32) -> u32 {
        self.1.push(bound);
        self.0
    }
}

#[test]
fn b7_each_of_the_36_throws_of_two_dice_is_equally_likely() {
    let game = rolling(json!([]));
    let throw = |draw| {
        let (mut state, mut chance) = (game.state().clone(), Loaded(draw, Vec::new()));
        let roll = state
            .check(hexhall_rule_tests::seat(0), &hexhall_rules::Action::Roll(hexhall_rules::action::Roll))
            .unwrap();
        state.play_unrecorded(roll, &mut chance);
        assert_eq!(chance.1, [36]);
        state.view(SPECTATOR).turn().dice.unwrap()
    };
    let all: BTreeSet<_> = (1..=6).flat_map(|red| (1..=6).map(move |yellow| [red, yellow])).collect();
    assert_eq!((0..36).map(throw).collect::<BTreeSet<_>>(), all);
}

#[test]
fn b7_there_is_one_robber_and_two_awards_worth_2() {
    let game = base().start();
    assert_eq!(counted(game.board().pieces.iter().map(|piece| &piece.piece)), json!({"robber": 1}));
    let awards = json!([{"award": "longest_road", "points": 2}, {"award": "largest_army", "points": 2}]);
    assert_eq!(game.view(SPECTATOR)["awards"], awards);
}

#[test]
fn b8_b9_b10_places_are_named_and_drawn_as_the_tables_say() {
    let board = base().setup().board();
    let near = |(x, y): (f64, f64), (to_x, to_y): (f64, f64)| (x - to_x).hypot(y - to_y) < 1e-3;
    let corner_at = |name: &String| board.corners.iter().find(|corner| corner.corner == *name).map(|at| (at.x, at.y));
    for hex in &board.hexes {
        let (q, r) = hex.hex.split_once(',').unwrap();
        let (q, r): (f64, f64) = (q.parse().unwrap(), r.parse().unwrap());
        assert!(near((hex.x, hex.y), (3_f64.sqrt() * (q + r / 2.0), 1.5 * r)), "{hex:?}");
        for (step, corner) in (0..).zip(corners_of(&hex.hex)) {
            let (sin, cos) = (f64::from(step) * 60.0).to_radians().sin_cos();
            assert!(near(corner_at(&corner).unwrap(), (hex.x + sin, hex.y - cos)), "{corner}");
        }
    }
    for edge in &board.edges {
        assert_eq!(sorted(&edge.corners), sorted(ends_of(&edge.edge)));
        let [one, other] = ends_of(&edge.edge).map(|end| corner_at(&end).unwrap());
        assert!(near((edge.x, edge.y), (f64::midpoint(one.0, other.0), f64::midpoint(one.1, other.1))), "{edge:?}");
    }
    for name in board.corners.iter().map(|corner| &corner.corner) {
        let corner: Corner = name.parse().unwrap();
        assert_eq!(sorted(corner.hexes()), sorted(hexes_at(name)));
        assert_eq!(sorted(corner.neighbors()), sorted(corners_around(name)));
        assert_eq!(sorted(corner.edges()), sorted(edges_at(name)));
    }
}

#[test]
fn b11_the_island_has_19_hexes_54_corners_and_72_edges() {
    let board = base().setup().board();
    let square = (-2..=2_i32).flat_map(|q| (-2..=2).map(move |r| (q, r)));
    let island = sorted(square.filter(|(q, r)| (q + r).abs() <= 2).map(|(q, r)| format!("{q},{r}")));
    let corners: BTreeSet<_> = island.iter().flat_map(|hex| corners_of(hex)).collect();
    let edges: BTreeSet<_> = island.iter().flat_map(|hex| edges_of(hex)).collect();
    assert_eq!((island.len(), corners.len(), edges.len()), (19, 54, 72));
    assert_eq!(sorted(board.hexes.iter().map(|hex| &hex.hex)), island);
    assert_eq!(sorted(board.corners.iter().map(|corner| &corner.corner)), sorted(corners));
    assert_eq!(sorted(board.edges.iter().map(|edge| &edge.edge)), sorted(edges));
}

#[test]
fn b12_b13_the_beginner_layout_is_as_printed() {
    for board in [base().setup().board(), base().option("board", "beginner").start().board()] {
        assert_map(
            &board,
            "r=-2 q= 0..2      M10 P2  F9
             r=-1 q=-1..2    G12 H6  P4  H10
             r= 0 q=-2..2  G9  F11 D   F3  M8
             r= 1 q=-2..1    F8  M3  G4  P5
             r= 2 q=-2..0      H5  G6  P11",
        );
        assert_eq!(harbors(&board), sorted(HARBORS));
    }
}

#[test]
fn b15_any_terrain_can_lie_anywhere_and_any_harbour_on_any_site() {
    for kind in ["spiral", "random"] {
        let (mut terrains, mut sites) = (BTreeSet::new(), BTreeSet::new());
        for board in boards(kind, 200) {
            sites.extend(harbors(&board));
            terrains.extend(board.hexes.into_iter().map(|hex| (hex.hex, hex.terrain)));
        }
        assert_eq!((terrains.len(), sites.len()), (19 * 6, 9 * 6));
        let is_printed =
            |site: &String| HARBORS.iter().any(|printed| printed.split(' ').next() == site.split(' ').next());
        assert!(sites.iter().all(is_printed));
    }
}

#[test]
fn b15_an_option_keeps_the_printed_harbours() {
    for seed in 0..5 {
        assert_eq!(harbors(&base().option("shuffleHarbors", false).seed(seed).start().board()), sorted(HARBORS));
    }
}

#[test]
fn b16_b17_the_spiral_lays_the_letters_from_any_corner_and_red_numbers_never_touch() {
    const LETTERS: [i32; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
    let q = [0, -1, -2, -2, -2, -1, 0, 1, 2, 2, 2, 1, 0, -1, -1, 0, 1, 1, 0];
    let r = [-2, -1, 0, 1, 2, 2, 2, 1, 0, -1, -2, -2, -1, 0, 1, 1, 0, -1, 0];
    let turned = |path: &Vec<(i32, i32)>| Some(path.iter().map(|&(q, r)| (-r, q + r)).collect());
    let paths: Vec<Vec<_>> = std::iter::successors(Some(q.into_iter().zip(r).collect()), turned).take(6).collect();

    let mut combinations = BTreeSet::new();
    for board in boards("spiral", 3000) {
        let spells = |path: &Vec<(i32, i32)>| {
            path.iter().map(|(q, r)| hex(&board, &format!("{q},{r}")).number).filter(|&number| number > 0).eq(LETTERS)
        };
        assert!(!red_numbers_touch(&board));
        combinations.insert((paths.iter().position(spells).expect("no spiral"), board.robber.clone()));
        if combinations.len() == 6 * 19 {
            return;
        }
    }
    panic!("only {} combinations of start and desert occur", combinations.len());
}

#[test]
fn b18_random_tokens_keep_red_numbers_apart_and_are_otherwise_free() {
    let mut placements = BTreeSet::new();
    for board in boards("random", 300) {
        assert!(!red_numbers_touch(&board));
        placements.extend(board.hexes.into_iter().map(|hex| (hex.hex, hex.number)));
    }
    assert_eq!(placements.len(), 19 * 11, "each hex can have each of ten numbers, or none");
}

#[test]
fn b19_the_robber_starts_on_the_desert() {
    for board in every_sort_of_board() {
        assert_eq!(hex(&board, &board.robber).terrain, "desert");
    }
}
