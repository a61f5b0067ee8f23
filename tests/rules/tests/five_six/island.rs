use std::collections::BTreeSet;

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::{assert_map, counted, harbor_kind, harbors, hex, red_numbers_touch, sorted, tokens};
use hexhall_rule_tests::shorthand::cards;
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

fn boards(kind: &str, count: u64) -> impl Iterator<Item = pb::Board> {
    (0..count).map(move |seed| Table::of("base", 5 + seed as i32 % 2).option("board", kind).seed(seed).start().board())
}

#[test]
fn b70_every_board_has_30_hexes_28_tokens_and_11_harbours() {
    for board in ["beginner", "spiral", "random"].into_iter().flat_map(|kind| boards(kind, 6)) {
        assert_eq!(
            counted(board.hexes.iter().map(|hex| &hex.terrain)),
            json!({"forest": 6, "pasture": 6, "fields": 6, "hills": 5, "mountains": 5, "desert": 2})
        );
        assert_eq!(
            counted(tokens(&board.hexes)),
            json!({"2": 2, "3": 3, "4": 3, "5": 3, "6": 3, "8": 3, "9": 3, "10": 3, "11": 3, "12": 2})
        );
        assert_eq!(
            counted(board.harbors.iter().map(harbor_kind)),
            json!({"3:1": 5, "brick": 1, "lumber": 1, "wool": 2, "grain": 1, "ore": 1})
        );
    }
}

#[test]
fn b70_the_bank_and_the_deck_grow_and_the_pieces_and_the_target_do_not() {
    for players in [5, 6] {
        let view = Table::of("base", players).start().view(SPECTATOR);
        assert_eq!(view["bank"], cards("brick:24+lumber:24+wool:24+grain:24+ore:24"));
        assert_eq!(view["decks"], json!({"development": 34}));
        assert_eq!(view["seats"][4]["supply"], json!({"road": 15, "settlement": 5, "city": 4}));
        assert_eq!(view["seats"][4]["pointsToWin"], 10);
        for (card, copies) in
            [("knight", 20), ("victory_point", 5), ("road_building", 3), ("year_of_plenty", 3), ("monopoly", 3)]
        {
            let holding = |count| json!({"seats": [{"developmentCards": vec![card; count]}]});
            Table::of("base", players).position(holding(copies));
            Table::of("base", players).refuses(holding(copies + 1), "INVALID_SANDBOX");
        }
    }
}

#[test]
fn b71_b72_the_beginner_layout_is_as_printed() {
    let board = Table::of("base", 6).setup().board();
    assert_map(
        &board,
        "r=-3 q= 0..2        H10 P6  D
         r=-2 q=-1..2      H6  G2  M9  H11
         r=-1 q=-2..2    F3  M11 F5  G10 P4
         r= 0 q=-3..2  D   P5  G4  M6  P3  G8
         r= 1 q=-3..1    F12 M10 P2  H4  F11
         r= 2 q=-3..0      F8  G3  F9  G5
         r= 3 q=-3..-1       H9  P12 M8",
    );
    assert_eq!((board.corners.len(), board.edges.len()), (80, 109));
    let printed = "0,-3,NW 3:1; 1,-3,NE wool; 2,-2,NE 3:1; 3,0,W 3:1; 1,2,NW brick; 0,3,W wool; -2,4,NW lumber; \
                   -4,4,NE 3:1; -3,2,W grain; -4,1,NE 3:1; -2,-1,W ore";
    assert_eq!(harbors(&board), sorted(printed.split("; ")));
}

/// Each colour's settlement, road, settlement, road and starting cards.
const COLOURS: [[&str; 5]; 6] = [
    ["-2,-1,N", "-2,-1,NE", "-2,1,N", "-2,1,NW", "wool+grain+ore"],
    ["2,-1,N", "2,-1,NW", "0,0,N", "1,-1,W", "lumber+grain+ore"],
    ["-3,2,S", "-3,3,NW", "-1,1,N", "-1,1,NW", "wool+grain+ore"],
    ["2,0,S", "1,1,NE", "0,1,N", "1,0,W", "brick+wool+ore"],
    ["1,-4,S", "1,-3,W", "-1,0,N", "0,-1,W", "lumber+grain+ore"],
    ["0,2,S", "-1,3,NE", "-1,2,N", "-1,2,NE", "brick+lumber+wool"],
];

fn preset(players: i32, seed: u64) -> Game {
    Table::of("base", players).option("board", "beginner").option("beginnerPieces", true).seed(seed).start()
}

fn assert_seated<'a>(game: &Game, colours: impl Iterator<Item = &'a [&'a str; 5]>) {
    for (seat, [places @ .., hand]) in colours.enumerate() {
        let pieces = ["settlement", "road", "settlement", "road"].map(|piece| format!("{piece} {seat}"));
        assert_eq!((places.map(|place| game.at(place)), game.hand(seat)), (pieces, cards(hand)));
    }
}

#[test]
fn b73_six_players_take_the_preset_pieces() {
    assert_seated(&preset(6, 0), COLOURS.iter());
}

#[test]
fn b73_five_players_leave_one_random_colours_settlements_as_obstacles() {
    let mut left_out = BTreeSet::new();
    for seed in 0..40 {
        let mut game = preset(5, seed);
        let unused = COLOURS.iter().find(|colour| game.at(colour[0]) == "settlement 5").expect("no colour is unused");
        assert_eq!([unused[1], unused[2], unused[3]].map(|place| game.at(place)), ["", "settlement 5", ""]);
        assert_seated(&game, COLOURS.iter().filter(|&colour| colour != unused));
        if left_out.insert(unused) {
            for total in [2, 3, 4, 5, 6, 8, 9, 10, 11, 12] {
                assert!(
                    game.clone().roll(total).events_of(SPECTATOR, "cardsMoved").iter().all(|moved| moved["to"] != 5)
                );
            }
            assert!(game.roll(7).listed(0, "moveRobber").iter().all(|arguments| !arguments.ends_with(" 5")));
        }
    }
    assert_eq!(left_out.len(), 6);
}

#[test]
fn b74_b75_the_spiral_lays_the_letters_past_both_deserts() {
    let letters = [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6];
    let path = "2,-3 1,-3 0,-3 -1,-2 -2,-1 -3,0 -3,1 -3,2 -3,3 -2,3 -1,3 0,2 1,1 2,0 2,-1 2,-2 1,-2 0,-2 -1,-1 -2,0 \
                -2,1 -2,2 -1,2 0,1 1,0 1,-1 0,-1 -1,0 -1,1 0,0";
    for board in boards("spiral", 100) {
        let numbers: Vec<_> =
            path.split(' ').map(|name| hex(&board, name).number).filter(|&number| number > 0).collect();
        assert_eq!(numbers, letters);
        assert!(!red_numbers_touch(&board));
    }
}

#[test]
fn b75_random_tokens_keep_red_numbers_apart() {
    assert!(boards("random", 50).all(|board| !red_numbers_touch(&board)));
}

#[test]
fn b76_the_robber_starts_on_the_upper_left_desert_and_may_move_to_the_other() {
    for board in boards("spiral", 60) {
        let deserts = board.hexes.iter().filter(|hex| hex.terrain == "desert");
        let first = deserts.min_by(|one, other| one.y.total_cmp(&other.y).then(one.x.total_cmp(&other.x))).unwrap();
        assert_eq!(board.robber, first.hex);
    }
    let mut game = Table::of("base", 5).position(json!({}));
    assert_eq!(game.board().robber, "2,-3");
    game.roll(7).play(0, "moveRobber -3,0");
}
