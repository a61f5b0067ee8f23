use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, json};

use crate::trade_tokens::tokens;
use crate::two_players::with_neutrals;
use crate::{hands, knights, roll_with};

fn acting(colours: &[&str]) -> Game {
    with_neutrals(&knights(2), colours)
}

#[test]
fn tk4_both_rolls_have_the_event_die_and_a_repeat_throws_only_the_production_dice() {
    let mut game = knights(2).rolling(&[]);
    roll_with(&mut game, 8, "ship");
    game.play_with(0, "roll", json!({"dice": [4, 4], "eventDie": "ship", "then": [{"dice": [1, 1]}]}));
    assert_eq!(game.events_of(SPECTATOR, "eventDieRolled").len(), 1);
    assert_eq!(game.view(SPECTATOR)["tallies"]["barbarians"], 2);
}

#[test]
fn tk4_the_alchemist_sets_only_the_first_roll() {
    let mut game = knights(2).rolling(&["settlement 2,0,N; holds alchemist alchemist"]);
    assert_eq!(game.play_with(0, "playAlchemist 4 4", json!({"eventDie": "ship"})).legal(0), ["roll"]);
    game.play_with(0, "roll", json!({"dice": [4, 4], "eventDie": "ship", "then": [{"dice": [1, 1]}]}));
    assert_eq!((game.hand(0), game.decisions()), (json!({"ore": 1}), sorted(["0 act"])));
}

#[test]
fn tk4_a_new_knight_brings_a_neutral_knight_or_else_a_neutral_road() {
    let recruited =
        |neutral| acting(&["road 0,0,NE; cards wool+ore", "", neutral]).play(0, "buildKnight 0,0,N").clone();
    let mut game = recruited("settlement -1,2,N; road -1,2,NE");
    assert_eq!(game.legal(0), ["buildNeutral 2 0,1,S"]);
    assert_eq!(game.play(0, "buildNeutral 2 0,1,S").at("0,1,S"), "basic_knight 2");
    assert_eq!(recruited("settlement -1,2,N").play(0, "buildNeutral 2 -1,2,NE").at("-1,2,NE"), "road 2");
}

#[test]
fn tk4_a_promotion_to_strong_promotes_a_neutral_basic_knight_and_none_becomes_mighty() {
    let own = "basic_knight 0,0,N; strong_knight 1,0,N; city 2,0,N; politics=3; cards wool+ore";
    let game = acting(&[own, "", "basic_knight 0,1,S; strong_knight 0,2,S"]);
    let mut promoted = game.clone();
    assert_eq!(promoted.play(0, "promoteKnight 0,0,N").legal(0), ["buildNeutral 2 0,1,S"]);
    promoted.play(0, "buildNeutral 2 0,1,S");
    assert!(promoted.at("0,1,S").starts_with("strong_knight 2") && promoted.decisions() == ["0 act"]);
    assert_eq!(game.clone().play(0, "promoteKnight 1,0,N").decisions(), ["0 act"]);
    assert_eq!(acting(&[own, "", "road 0,2,NE"]).play(0, "promoteKnight 0,0,N").decisions(), ["0 act"]);
}

#[test]
fn tk4_a_neutral_knight_blocks_and_the_active_player_chooses_its_retreat() {
    let own = "strong_knight+active 0,0,N; road 0,0,NE; cards brick+lumber+grain";
    let mut game = acting(&[own, "", "basic_knight 1,-1,S; road 1,0,W"]);
    game.refuses(0, "buildRoad 1,0,NW", "NOT_CONNECTED");
    game.refuses(0, "activateKnight 1,-1,S", "NO_SUCH_PIECE");
    assert_eq!(game.play(0, "moveKnight 0,0,N 1,-1,S").legal(0), ["placeKnight 0,1,N"]);
    assert_eq!(
        (game.play(0, "placeKnight 0,1,N").at("0,1,N").as_str(), game.decisions()),
        ("basic_knight 2", sorted(["0 act"]))
    );
}

#[test]
fn tk4_a_retreat_of_a_players_knight_brings_no_neutral_piece() {
    let mut game =
        acting(&["strong_knight+active 0,0,N; road 0,0,NE", "basic_knight 1,-1,S; road 1,0,W", "road 0,2,NE"]);
    assert_eq!(game.play(0, "moveKnight 0,0,N 1,-1,S").play(1, "placeKnight 0,1,N").decisions(), ["0 act"]);
}

#[test]
fn tk4_a_knight_is_given_up_for_as_many_tokens_as_it_is_strong() {
    for (knight, strength) in [("basic_knight", 1), ("strong_knight", 2), ("mighty_knight", 3)] {
        let mut game = acting(&[&format!("{knight} 0,0,N 1,0,N"), "basic_knight 0,2,N"]);
        game.refuses(0, "exchangeKnight 0,2,N", "NO_SUCH_PIECE");
        game.play(0, "exchangeKnight 0,0,N").refuses(0, "exchangeKnight 1,0,N", "ONCE_PER_TURN");
        assert_eq!((tokens(&game, 0), game.at("0,0,N")), (strength, String::new()));
    }
}

#[test]
fn tk4_a_forced_trade_is_of_resources_only_or_costs_double() {
    let game = acting(&["cards trade_token:2+cloth:2", "cards wool:2+coin:5"]);
    let mut plain = game.clone();
    plain.refuses_with(0, "forceTrade", json!({"stolen": "coin"}), "IMPOSSIBLE_OUTCOME");
    assert!(!plain.play(0, "forceTrade").allows(0, "giveCards cloth:2"));
    assert_eq!((tokens(&plain, 0), plain.legal(0)), (1, sorted(["giveCards wool:2"])));

    let mut full = game.clone();
    full.play_with(0, "forceTrade true", json!({"stolen": "coin", "then": [{"stolen": "coin"}]}))
        .play(0, "giveCards cloth:2");
    assert_eq!((tokens(&full, 0), hands(&full)), (0, json!([{"coin": 2}, {"wool": 2, "coin": 3, "cloth": 2}])));
}

#[test]
fn t12_tk4_a_forced_trade_of_resources_never_takes_a_card_without_giving_two() {
    let mut game = acting(&["cards trade_token", "cards wool+coin:3"]);
    if game.try_play(0, "forceTrade", json!({})).is_ok() {
        while game.decisions() != ["0 act"] {
            game.time_out();
        }
    }
    assert_eq!(game.hand(0), json!({}));
}

#[test]
fn tk4_road_building_brings_two_neutral_roads() {
    let mut game = acting(&["road 0,0,NE; holds science_road_building", "", "settlement -1,2,N"]);
    game.play(0, "playScienceRoadBuilding");
    while game.decisions() != ["0 act"] {
        game.time_out();
    }
    assert_eq!(game.board().pieces.iter().filter(|piece| piece.piece == "road" && piece.owner == Some(2)).count(), 2);
}

#[test]
fn tk4_the_diplomat_and_the_deserter_bring_no_neutral_piece() {
    let own = "settlement 0,0,N; road 0,0,NE; holds diplomat deserter";
    let game = acting(&[own, "basic_knight 2,0,N", "settlement -1,2,N; road -1,2,NE"]);
    assert_eq!(game.clone().play(0, "playDiplomat 0,0,NE").play(0, "buildRoad 0,0,NW").decisions(), ["0 act"]);
    let mut deserted = game.clone();
    deserted.play(0, "playDeserter 1").play(1, "giveUpKnight 2,0,N").play(0, "placeKnight 1,-1,S");
    assert_eq!(deserted.decisions(), ["0 act"]);
}

#[test]
fn tk4_the_deserter_takes_a_neutral_colours_weakest_knight() {
    let mut game =
        acting(&["settlement 0,0,N; road 0,0,NE; holds deserter", "", "strong_knight 0,2,S; basic_knight 0,1,S"]);
    game.play(0, "playDeserter 2");
    if game.verbs(0) == ["giveUpKnight"] {
        assert_eq!(game.listed(0, "giveUpKnight"), ["0,1,S"]);
        game.time_out();
    }
    game.play(0, "placeKnight 1,-1,S");
    assert_eq!(["0,1,S", "0,2,S", "1,-1,S"].map(|corner| game.at(corner)), ["", "strong_knight 2", "basic_knight 0"]);
}
