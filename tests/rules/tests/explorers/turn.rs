use hexhall_rule_tests::stage::{Stage, position};
use hexhall_rule_tests::{Knights, SPECTATOR, json};

use crate::{Explorers, HOME, charted, sailing, scenario, sea};

#[test]
fn e1_there_is_no_city_development_card_robber_harbour_or_base_award() {
    let game = sea(&[]).acting(&["settlement -2,0,N; line -3,0 5; cards ore:4+grain:3+wool"]);
    for action in ["buildCity -2,0,N", "buyDevelopmentCard", "moveRobber -1,0"] {
        game.refuses(0, action, "NOT_IN_RULESET");
    }
    assert_eq!(game.points(0), 1);
    for number in 1..=5 {
        let game = scenario(number, 3).start();
        assert!(game.board().harbors.is_empty() && game.board().robber.is_empty());
        assert!(game.message(SPECTATOR).awards.iter().all(|award| award.award.ends_with("_leader")));
    }
}

#[test]
fn e2_each_player_starts_with_their_pieces_and_two_gold() {
    let mut game = scenario(5, 4).start();
    assert_eq!(game.view(SPECTATOR)["bank"], json!({"brick": 19, "lumber": 19, "wool": 19, "grain": 19, "ore": 19}));
    assert_eq!(game.seat(3)["supply"], json!({"road": 15, "settlement": 5, "harbor_settlement": 4}));
    assert_eq!(game.stock(3), [3, 2, 9]);
    while game.state().in_setup() {
        game.time_out();
    }
    (0..4).for_each(|seat| assert_eq!(game.seat(seat)["tokens"], json!({"gold": 2})));
}

#[test]
fn e4_a_hold_and_a_basin_have_two_slots() {
    for holder in ["vessel 0,0,NW", "basin 0,-1,S"] {
        let staged = |cargo: &str| sea(&[]).try_position(position(&[&format!("{HOME}; {holder} {cargo}")])).is_ok();
        assert!(["settler", "fish", "crew crew", "crew spice", "spice spice"].map(staged).iter().all(|&fits| fits));
        assert!(!["settler crew", "fish spice", "crew crew spice"].map(staged).contains(&true));
    }
}

#[test]
fn e5_gold_and_cargo_are_public_and_hands_and_the_unexplored_are_not() {
    let view = sea(&[]).acting(&["vessel 0,0,NW settler; cards gold:3+ore"]).view(1);
    let seat = &view["seats"][0];
    assert_eq!([&seat["tokens"], &seat["cards"], &seat["cardCount"]], [&json!({"gold": 3}), &json!({}), &json!(1)]);
    assert_eq!(view["voyage"]["ships"][0]["cargo"], json!(["settler"]));
    let [one, other] = [1, 2].map(|seed| scenario(2, 3).seed(seed).start());
    assert_eq!((one.view(0), one.history(0)), (other.view(0), other.history(0)));
}

#[test]
fn e6_ships_move_after_the_action_phase_and_nothing_is_built_or_traded_then() {
    let mut game = sea(&[]).rolling(&[&format!("{HOME}; vessel 0,0,NW; cards brick+lumber+wool:3+gold:2")]);
    game.refuses(0, "setSail", "WRONG_PHASE");
    game.roll(8).refuses(0, "sailShip 0 0,0,NE", "WRONG_PHASE");
    let offer = game.play(0, "offerTrade wool gold").view(1)["offers"][0]["id"].take();
    assert_eq!(game.transfer(None, Some(1), "gold").play(0, "setSail").decisions(), ["0 sail"]);
    assert!(!game.allows(1, format!("acceptOffer {offer}")));
    for action in [
        "buildRoad 0,0,W",
        "launchShip 0,0,W",
        "tradeWithBank wool:3 ore",
        "buyGold wool",
        "buyWithGold ore",
        "offerTrade wool ore",
    ] {
        game.refuses(0, action, "WRONG_PHASE");
    }
    assert_eq!(game.end_turn().decisions(), ["1 roll"]);
}

#[test]
fn e6_a_player_wins_in_the_middle_of_the_movement_phase() {
    let table = sea(&["2,-1 forest 9"]).option("victoryPoints", 3);
    assert_eq!(
        sailing(&table, &[&format!("{HOME}; vessel 1,0,NW settler")]).play(0, "landSettler 0 1,0,N").winners(),
        Some(vec![0])
    );
}

#[test]
fn e7_a_harbour_settlement_takes_one_card_like_a_settlement() {
    let mut game = sea(&[]).rolling(&[HOME, "settlement -1,0,S"]);
    game.roll(8).assert_goods(0, "lumber").assert_goods(1, "lumber");
}

#[test]
fn e7_e8_ex1_a_gold_field_pays_two_gold_a_building_on_top_of_the_compensation() {
    let table = sea(&["2,-1 gold 8"]);
    let mut game = table.rolling(&["settlement 1,0,N", "harbor_settlement 2,0,N 0,-1,S; settlement 2,-1,N"]);
    game.roll(8).assert_goods(0, "gold:3").assert_goods(1, "gold:4+lumber").assert_goods(2, "gold");
    assert_eq!(game.decisions(), ["0 act"]);
}

#[test]
fn e8_a_shortage_is_compensated_too() {
    let mut game = sea(&[]).rolling(&[HOME, "settlement -1,0,S", "cards lumber:18"]);
    game.roll(8).assert_goods(0, "gold").assert_goods(1, "gold");
}

#[test]
fn e9_ex1_a_seven_brings_no_compensation_and_gold_is_not_counted() {
    let seats = ["cards ore:7+gold:9", "cards wool:9+gold:2"];
    let mut game = sea(&[]).rolling(&seats);
    game.roll(7).refuses(1, "discard wool:2+gold:2", "WRONG_CARD_KIND");
    game.play(1, "discard wool:4").assert_goods(0, "ore:7+gold:9").assert_goods(2, "");
    assert_eq!(game.decisions(), ["0 place_pirate"]);
    let mut first = charted(scenario(1, 3), &[]).rolling(&seats);
    assert_eq!(first.roll(7).play(1, "discard wool:4").decisions(), ["0 act"]);
}

#[test]
fn e10_three_equal_resources_buy_a_resource_or_a_gold_without_limit() {
    let mut game = sea(&[]).acting(&["cards ore:14+wool:2"]);
    game.refuses(0, "buyGold wool", "NOT_ENOUGH_CARDS");
    game.play(0, "tradeWithBank ore:3 grain").play(0, "buyGold ore").play(0, "buyGold ore").play(0, "buyGold ore");
    game.assert_goods(0, "ore:2+wool:2+grain+gold:3").refuses(0, "buyGold gold", "WRONG_CARD_KIND");
}

#[test]
fn e10_two_gold_buy_a_resource_twice_a_turn() {
    let mut game = sea(&[]).acting(&["cards gold:9", "cards brick:19"]);
    game.refuses(0, "buyWithGold brick", "BANK_SHORT");
    game.refuses(0, "tradeWithBank gold:3 ore", "WRONG_CARD_KIND");
    game.play(0, "buyWithGold ore").play(0, "buyWithGold wool").assert_goods(0, "gold:5+ore+wool");
    game.refuses(0, "buyWithGold ore", "AT_MAXIMUM");
    assert!(game.end_turn().roll(2).end_turn().roll(2).end_turn().roll(2).allows(0, "buyWithGold ore"));
}

#[test]
fn e10_players_trade_gold_like_a_card() {
    let mut game = sea(&[]).acting(&["cards gold:2", "cards ore"]);
    let offer = game.play(0, "offerTrade gold ore").view(1)["offers"][0]["id"].take();
    game.play(1, format!("acceptOffer {offer}")).assert_goods(0, "gold+ore").assert_goods(1, "gold");
}
