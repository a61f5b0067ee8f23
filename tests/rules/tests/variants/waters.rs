//! The Fishermen's board.

use std::collections::BTreeSet;

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::{counted, red_numbers_touch, sorted, tokens};
use hexhall_rule_tests::geometry::{corners_around, corners_of, hexes_around};
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Table, json};

use crate::{lakeside, roll_with};

fn boards() -> impl Iterator<Item = pb::Board> {
    let kinds = ["spiral", "random", "beginner"];
    (0..120)
        .map(move |seed| Table::of("fishermen", 4).option("board", kinds[seed as usize % 3]).seed(seed).start().board())
}

fn grounds(board: &pb::Board) -> impl Iterator<Item = &pb::Fishery> {
    board.fisheries.iter().filter(|fishery| fishery.numbers.len() == 1)
}

#[test]
fn t14_the_lake_replaces_the_desert_on_an_inner_hex_and_the_robber_starts_off_the_board() {
    let mut places = BTreeSet::new();
    for board in boards() {
        assert_eq!(
            counted(board.hexes.iter().map(|hex| &hex.terrain)),
            json!({"forest": 4, "pasture": 4, "fields": 4, "hills": 3, "mountains": 3, "lake": 1})
        );
        assert!(tokens(&board.hexes).len() == 18 && !red_numbers_touch(&board) && board.robber.is_empty());
        let lake = &board.hexes.iter().find(|hex| hex.terrain == "lake").unwrap().hex;
        let fishery = board.fisheries.iter().find(|fishery| fishery.place == *lake).unwrap();
        assert_eq!((&fishery.numbers[..], sorted(&fishery.corners)), (&[2, 3, 11, 12][..], sorted(corners_of(lake))));
        places.insert(lake.clone());
    }
    assert_eq!(sorted(places), sorted(hexes_around("0,0").into_iter().chain(["0,0".to_owned()])));
}

#[test]
fn t14_the_robber_enters_with_a_seven_or_a_knight_on_any_land_or_the_lake() {
    let game = Table::of("fishermen", 3).rolling(&["holds knight"]);
    let hexes = sorted(game.board().hexes.iter().map(|hex| &hex.hex));
    assert_eq!(game.clone().roll(7).listed(0, "moveRobber"), hexes);
    assert_eq!(game.clone().play(0, "playKnight").play(0, "moveRobber 0,0").board().robber, "0,0");
}

#[test]
fn t15_each_side_has_a_ground_at_its_first_notch_without_a_harbour() {
    let mut numbered = BTreeSet::new();
    for board in boards() {
        let notches = ["1,-3,S", "2,0,N", "2,0,S", "-1,3,N", "-2,1,S", "-1,-1,N"];
        assert_eq!(sorted(grounds(&board).map(|ground| &ground.place)), sorted(notches));
        assert_eq!(sorted(grounds(&board).map(|ground| ground.numbers[0])), sorted([4, 5, 6, 8, 9, 10]));
        numbered.extend(grounds(&board).map(|ground| (ground.place.clone(), ground.numbers[0])));
    }
    assert_eq!(numbered.len(), 36, "any number can lie on any side");
}

#[test]
fn t15_a_ground_covers_its_notch_and_the_coast_on_either_side() {
    let board = Table::of("fishermen", 3).setup().board();
    let inland: Vec<_> = hexes_around("0,0").iter().flat_map(|hex| corners_of(hex)).collect();
    for ground in grounds(&board) {
        let coast = corners_around(&ground.place).into_iter().filter(|corner| !inland.contains(corner));
        assert_eq!(sorted(&ground.corners), sorted(coast.chain([ground.place.clone()])));
    }
}

#[test]
fn tk5_with_cities_and_knights_the_robber_stays_off_the_board_until_the_first_attack() {
    assert_eq!(Table::of("cities-knights.fishermen", 3).start().board().robber, "");
    let table = lakeside("cities-knights.fishermen", 3);
    let mut game = table.rolling(&[]);
    assert_eq!((roll_with(&mut game, 7, "ship").decisions(), game.board().robber), (sorted(["0 act"]), String::new()));
    let mut game = table.rolling(&["city 0,0,N; game.barbarians=6"]);
    assert_eq!(roll_with(&mut game, 7, "ship").play(0, "loseCity 0,0,N").decisions(), ["0 move_robber"]);
}
