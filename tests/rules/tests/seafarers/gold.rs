//! On the strip, a 5 pays gold at (-1,0) and ore at (2,0).

use hexhall_rule_tests::{Game, SPECTATOR, Value, json};

use crate::{staged, strip};

fn five(active: usize, seats: Value) -> Game {
    let mut game = staged(&strip(), json!({"activeSeat": active, "seats": seats}));
    game.roll(5);
    game
}

#[test]
fn s18_gold_pays_a_settlement_one_resource_of_choice_and_a_city_two() {
    let mut game = five(0, json!([{"settlements": ["-1,0,N"], "cities": ["-1,0,S"]}]));
    assert_eq!(game.view(0)["you"]["choices"][0]["count"], 3);
    game.refuses(0, "takeCards ore:2", "WRONG_CARD_COUNT");
    game.refuses(0, "takeCards ore:4", "WRONG_CARD_COUNT");
    game.refuses(0, "pass", "WRONG_PHASE");
    game.play(0, "takeCards ore:2+brick");
    assert_eq!(game.events_of(SPECTATOR, "cardsMoved")[0]["cards"], json!({"ore": 2, "brick": 1}));
    assert_eq!((game.hand(0), game.bank("ore")), (json!({"ore": 2, "brick": 1}), 17));
}

#[test]
fn s18_the_robber_blocks_gold() {
    let mut game = staged(&strip(), json!({"robber": "-1,0", "seats": [{"cities": ["-1,0,N"]}]}));
    assert_eq!(game.roll(5).decisions(), ["0 act"]);
}

#[test]
fn s19_ordinary_production_comes_first_and_then_gold_in_turn_order_from_the_roller() {
    let mut game = five(
        1,
        json!([
            {"settlements": ["-1,0,N"]},
            {"cities": ["2,0,N"], "cards": {"ore": 16}},
            {"settlements": ["-1,0,S"]},
        ]),
    );
    assert_eq!((game.decisions(), game.bank("ore")), (vec!["2 take_resources".to_owned()], 1));
    game.refuses(1, "endTurn", "NOT_YOUR_TURN");
    assert_eq!(game.play(2, "takeCards ore").decisions(), ["0 take_resources"]);
    game.refuses(0, "takeCards ore", "BANK_SHORT");
    assert_eq!(game.play(0, "takeCards wool").decisions(), ["1 act"]);
}

#[test]
fn s19_a_claim_that_the_bank_cannot_meet_lapses() {
    let hoard = json!({"brick": 19, "lumber": 19, "wool": 19, "grain": 18, "ore": 19});
    let mut game = five(0, json!([{"cities": ["-1,0,N"]}, {"cities": ["-1,0,S"]}, {"cards": hoard}]));
    assert_eq!(game.legal(0), ["takeCards grain"]);
    assert_eq!(game.play(0, "takeCards grain").decisions(), ["0 act"]);
}

#[test]
fn s20_only_the_second_setup_settlement_takes_a_resource_for_gold() {
    let mut game = strip().setup();
    assert_eq!(game.play(0, "buildSettlement -1,0,N").decisions(), ["0 setup_road"]);
    game.time_out().play(1, "buildSettlement 1,0,N").time_out().play(2, "buildSettlement 2,0,N").time_out();
    game.play(2, "buildSettlement -1,0,S").play(2, "takeCards ore");
    assert_eq!((game.hand(2), game.decisions()), (json!({"brick": 1, "ore": 1}), vec!["2 setup_road".to_owned()]));
}
