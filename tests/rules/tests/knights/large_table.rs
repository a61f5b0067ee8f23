use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

use crate::Knights;

fn five() -> Table {
    Table::of("cities-knights", 5)
}

fn paired() -> Table {
    five().option("pairedPlayers", true)
}

fn pass_slots(game: &mut Game) -> &mut Game {
    while game.decisions()[0].ends_with("special_build") {
        game.play(game.awaited()[0], "pass");
    }
    game
}

const BUILDER: &str =
    "city 0,0,N; settlement 2,0,N; line 0,0 4; basic_knight+active 1,-1,S; basic_knight 1,0,N; trade=3;
    cards brick:2+lumber+wool+grain:2+ore:4+cloth:4; holds merchant_fleet commercial_harbor alchemist;
    robber 0,0; game.attacks=1";

#[test]
fn k87_five_and_six_play_on_the_large_island_with_eighteen_of_each_commodity() {
    for players in [5, 6] {
        let game = Table::of("cities-knights", players).start();
        let view = game.view(SPECTATOR);
        assert_eq!(
            view["bank"],
            json!({"brick": 24, "lumber": 24, "wool": 24, "grain": 24, "ore": 24, "paper": 18, "cloth": 18, "coin": 18})
        );
        assert_eq!(view["decks"], json!({"science": 18, "trade": 18, "politics": 18}));
        assert_eq!(view["seats"][4]["pointsToWin"], 13);
        assert_eq!((game.board().hexes.len(), game.supply(4, "basic_knight"), game.supply(4, "wall")), (30, 2, 3));
    }
    assert_eq!(five().setup().board().hexes.len(), 30);
}

#[test]
fn k88_a_slot_allows_building_and_training_but_no_action_card_or_trade() {
    let mut game = five().acting(&["", BUILDER]);
    assert_eq!(
        game.end_turn().verbs(1),
        ["activateKnight", "buildCity", "buildRoad", "buildWall", "buyImprovement", "pass", "promoteKnight"]
    );
    game.play(1, "promoteKnight 1,0,N").transfer(None, Some(1), "wool").play(1, "buildKnight 0,-1,S");
    game.play(1, "buyImprovement trade").play(1, "placeMetropolis 0,0,N");
    assert_eq!((game.points(1), game.decisions()), (5, vec!["1 special_build".into()]));
}

#[test]
fn k88_k90_a_knight_activated_and_promoted_in_a_slot_acts_and_is_promoted_in_the_next_turn() {
    let mut game = five().acting(&["", "line 0,0 2; basic_knight 0,0,N; politics=3; cards grain+wool:2+ore:2"]);
    game.end_turn().play(1, "activateKnight 0,0,N").play(1, "promoteKnight 0,0,N");
    game.refuses(1, "promoteKnight 0,0,N", "ONCE_PER_TURN");
    pass_slots(&mut game).throw_idle().play(1, "promoteKnight 0,0,N");
    assert!(game.allows(1, "moveKnight 0,0,N 1,-1,S"));
}

#[test]
fn k89_the_second_of_a_pair_does_all_but_trade_with_players_and_play_the_alchemist() {
    let mut game = paired().acting(&["cards coin+paper", "", "", BUILDER]);
    assert_eq!(game.end_turn().decisions(), ["3 paired_act"]);
    game.refuses(3, "offerTrade ore coin", "WRONG_PHASE");
    game.refuses(3, "playAlchemist 1 1", "WRONG_PHASE");
    assert!(game.allows(3, "chaseRobber 1,-1,S"));
    game.play(3, "moveKnight 1,-1,S 0,-1,S").play(3, "playMerchantFleet ore").play(3, "tradeWithBank ore:2 wool");
    game.play(3, "playCommercialHarbor").play(3, "offerAtHarbor 0 wool").play(0, "giveCards coin");
    assert_eq!(game.decisions(), ["3 paired_act"]);
}

#[test]
fn k89_the_second_of_a_pair_is_off_turn_during_the_roll() {
    let mut game = paired().rolling(&["", "", "", "trade=1; holds spy spy smith smith"]);
    assert_eq!(game.throw([1, 1], "trade").decisions(), ["3 discard_progress"]);
}

#[test]
fn k89_k90_a_paired_phase_is_a_turn_of_its_own() {
    let mut game = paired().acting(&["", "", "", BUILDER]);
    game.end_turn().play(3, "activateKnight 1,0,N").refuses(3, "moveKnight 1,0,N 0,-1,S", "TOO_SOON");
    game.play(3, "playMerchantFleet ore").end_turn();
    game.throw_idle().end_turn().end_turn().throw_idle().end_turn().end_turn().throw_idle();
    game.refuses(3, "tradeWithBank ore:2 wool", "INVALID_TRADE");
    assert!(game.allows(3, "moveKnight 1,0,N 0,-1,S"));
}
