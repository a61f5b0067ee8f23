use hexhall_rule_tests::{Game, SPECTATOR, json};

use crate::{Knights, acting, rolling};

/// Expects seat 2 and a spectator to be unable to tell two games apart.
#[track_caller]
fn assert_alike_to_others(one: &Game, other: &Game) {
    assert_eq!((one.view(2), one.history(2)), (other.view(2), other.history(2)));
    assert_eq!((one.view(SPECTATOR), one.history(SPECTATOR)), (other.view(SPECTATOR), other.history(SPECTATOR)));
}

#[test]
fn k79_levels_stocks_and_the_backs_of_progress_cards_are_public() {
    let view = acting(&["science=2; holds spy bishop smith; cards coin:2+ore; game.barbarians=3"]).view(SPECTATOR);
    let seat = &view["seats"][0];
    assert_eq!(seat["tallies"], json!({"science": 2}));
    assert_eq!(seat["developmentCardCounts"], json!({"politics": 2, "science": 1}));
    assert_eq!(view["decks"], json!({"science": 17, "trade": 18, "politics": 16}));
    assert_eq!([&view["bank"]["coin"], &view["tallies"]["barbarians"], &seat["cardCount"]], [10, 3, 3]);
}

#[test]
fn k79_declared_choices_aqueducts_saboteur_discards_and_monopoly_losses_are_public() {
    let moved = |game: &Game| game.events_of(SPECTATOR, "cardsMoved")[0]["cards"].take();
    let mut game = rolling(&["science=3; holds saboteur trade_monopoly merchant_fleet", "cards coin:2+wool"]);
    assert_eq!(moved(game.throw_idle().play(0, "takeCards ore")), json!({"ore": 1}));
    assert_eq!(moved(game.play(0, "playSaboteur").play(1, "discard wool")), json!({"wool": 1}));
    assert_eq!(moved(game.play(0, "playTradeMonopoly coin")), json!({"coin": 1}));
    assert_eq!(game.play(0, "playMerchantFleet cloth").events_of(SPECTATOR, "choiceDeclared")[0]["kind"], "cloth");
}

#[test]
fn k80_others_see_only_the_deck_of_a_card_drawn_held_or_discarded() {
    let [one, other] = ["crane", "mining"].map(|card| {
        let mut game = rolling(&["", "science=1; holds spy spy bishop bishop"]);
        game.throw_drawing([1, 1], "science", &[card]);
        assert_eq!(game.events_of(1, "deckCardMoved")[0]["card"], card);
        assert_eq!(game.events_of(2, "deckCardMoved")[0]["deck"], "science");
        game.play(1, format!("discardProgressCard {card}")).clone()
    });
    assert_alike_to_others(&one, &other);
}

#[test]
fn k80_others_do_not_see_how_a_hand_splits_into_resources_and_commodities() {
    assert_alike_to_others(&acting(&["cards coin:2", "cards ore:2"]), &acting(&["cards ore:2", "cards coin:2"]));
}

#[test]
fn k81_only_the_spy_sees_the_cards_and_only_while_choosing() {
    let [one, other] = ["crane", "mining"].map(|card| {
        let mut game = acting(&["holds spy", &format!("holds {card} merchant")]);
        game.play(0, "playSpy 1");
        assert_eq!(game.view(0)["seats"][1]["developmentCards"], json!({card: 1, "merchant": 1}));
        assert_eq!(game.view(2)["seats"][1]["developmentCards"], json!({}));
        game.play(0, format!("takeProgressCard {card}"));
        assert_eq!(game.view(0)["seats"][1]["developmentCards"], json!({}));
        assert_eq!([0, 1].map(|seat| game.events_of(seat, "deckCardMoved")[0]["card"].take()), [card, card]);
        assert_eq!(game.events_of(2, "deckCardMoved")[0]["deck"], "science");
        game
    });
    assert_alike_to_others(&one, &other);
}

#[test]
fn k81_only_the_master_merchant_sees_the_hand_and_only_while_choosing() {
    let mut game = acting(&["holds master_merchant", "defender=1; cards ore:2+coin:2; holds spy"]);
    game.play(0, "playMasterMerchant 1");
    let seen = game.view(0)["seats"][1].take();
    assert_eq!([&seen["cards"], &seen["developmentCards"]], [&json!({"ore": 2, "coin": 2}), &json!({})]);
    assert_eq!(game.view(2)["seats"][1]["cards"], json!({}));
    let [one, other] = ["ore:2", "coin:2"].map(|cards| game.clone().play(0, format!("takeCards {cards}")).clone());
    assert_eq!(one.view(0)["seats"][1]["cards"], json!({}));
    assert_alike_to_others(&one, &other);
}

#[test]
fn k81_only_the_two_parties_learn_what_wedding_bishop_and_harbor_move() {
    let [one, other] = [("ore", "coin"), ("wool", "paper")].map(|(resource, commodity)| {
        let mut game = acting(&[
            "holds wedding bishop commercial_harbor; game.attacks=1",
            "city 0,0,N; cards ore:3+wool:3+coin:2+paper:2",
        ]);
        game.play(0, "playWedding").play(1, format!("giveCards {resource}:2"));
        assert_eq!(game.events_of(0, "cardsMoved")[0]["cards"], json!({resource: 2}));
        assert_eq!(
            game.events_of(2, "cardsMoved"),
            [json!({"from": 1, "to": 0, "cards": {}, "count": 2, "cause": "wedding"})]
        );
        game.play_with(0, "playBishop 0,0", json!({"stolen": commodity})).play(0, "playCommercialHarbor");
        game.play(0, format!("offerAtHarbor 1 {resource}")).play(1, format!("giveCards {commodity}")).clone()
    });
    assert_alike_to_others(&one, &other);
}

#[test]
fn k71_k81_a_failed_offer_shows_all_that_there_is_no_commodity_and_nobody_the_resource() {
    let mut game = acting(&["holds commercial_harbor; cards ore+wool", "cards grain"]);
    game.play(0, "playCommercialHarbor");
    let [one, other] =
        ["ore", "wool"].map(|resource| game.clone().play(0, format!("offerAtHarbor 1 {resource}")).clone());
    assert_eq!(one.events_of(SPECTATOR, "choiceDeclared")[0]["target"], 1);
    assert_eq!(one.decisions(), ["0 act"]);
    assert_alike_to_others(&one, &other);
    assert_eq!(one.history(1), other.history(1));
}

#[test]
fn k71_the_resource_stays_face_down_until_the_commodity_is_chosen() {
    let mut game = acting(&["holds commercial_harbor; cards ore+wool", "cards coin+paper"]);
    game.play(0, "playCommercialHarbor");
    let [one, other] =
        ["ore", "wool"].map(|resource| game.clone().play(0, format!("offerAtHarbor 1 {resource}")).clone());
    assert_eq!((one.view(1), one.history(1)), (other.view(1), other.history(1)));
}
