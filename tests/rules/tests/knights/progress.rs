use hexhall_rule_tests::{SPECTATOR, json};

use crate::{Knights, POLITICS_DEALT, acting, rolling};

/// A legal play of every progress card but the Alchemist, from the position of [`ready`].
const PLAYS: [(&str, &str); 22] = [
    ("crane", "playCrane science"),
    ("engineer", "playEngineer 0,-1,S"),
    ("inventor", "playInventor 0,0 1,0"),
    ("irrigation", "playIrrigation"),
    ("medicine", "playMedicine 2,0,N"),
    ("mining", "playMining"),
    ("science_road_building", "playScienceRoadBuilding"),
    ("smith", "playSmith 0,0,N"),
    ("bishop", "playBishop 0,1"),
    ("deserter", "playDeserter 1"),
    ("diplomat", "playDiplomat 0,0,NE"),
    ("intrigue", "playIntrigue 1,-1,S"),
    ("saboteur", "playSaboteur"),
    ("spy", "playSpy 1"),
    ("warlord", "playWarlord"),
    ("wedding", "playWedding"),
    ("commercial_harbor", "playCommercialHarbor"),
    ("master_merchant", "playMasterMerchant 1"),
    ("merchant", "playMerchant 0,0"),
    ("merchant_fleet", "playMerchantFleet ore"),
    ("resource_monopoly", "playResourceMonopoly ore"),
    ("trade_monopoly", "playTradeMonopoly coin"),
];

fn ready(card: &str) -> [String; 2] {
    [
        format!(
            "city 0,-1,S; settlement 2,0,N; line 0,0 2; basic_knight 0,0,N; cards ore:2+grain; game.attacks=1; holds {card}"
        ),
        "city 0,0,S 1,0,S; basic_knight 1,-1,S; cards coin:3; holds alchemist".to_owned(),
    ]
}

#[test]
fn k45_k46_k79_every_card_is_played_from_the_hand_in_the_own_action_phase_and_goes_under_its_deck() {
    let [nothing, other] = ready("");
    for (card, play) in PLAYS {
        acting(&[&nothing, &other]).refuses(0, play, "CARD_NOT_HELD");
        let [own, other] = ready(card);
        let mut game = rolling(&[&own, &other]);
        game.refuses(0, play, "WRONG_PHASE");
        game.throw_idle().clone().end_turn().throw_idle().refuses(0, play, "NOT_YOUR_TURN");
        let moves = game.play(0, play).events_of(SPECTATOR, "deckCardMoved");
        assert_eq!(moves[0]["card"], card);
        assert_eq!(moves.last().unwrap()["to"]["zone"], "bottom", "{card}");
        assert_eq!(game.progress(0), json!({}));
    }
}

#[test]
fn k45_any_number_of_cards_are_played_in_a_turn_even_one_just_drawn() {
    let mut game = rolling(&["trade=1; holds resource_monopoly resource_monopoly", "cards ore:7"]);
    game.throw_drawing([1, 1], "trade", &["resource_monopoly"]);
    for _ in 0..3 {
        game.play(0, "playResourceMonopoly ore");
    }
    assert_eq!(game.hand(0), json!({"ore": 6}));
}

#[test]
fn k45_a_card_is_resolved_before_anything_else() {
    let mut game = acting(&["road 0,0,NE; holds science_road_building merchant_fleet; cards ore:4"]);
    assert_eq!(game.play(0, "playScienceRoadBuilding").verbs(0), ["buildRoad"]);
}

#[test]
fn k46_returned_cards_are_drawn_last_in_the_order_of_their_return() {
    let hand = format!("{}; politics=1; game.attacks=1", POLITICS_DEALT[0]);
    let mut game = acting(&[&hand, POLITICS_DEALT[1]]);
    game.play(0, "discardProgressCard intrigue").play(0, "playBishop 0,0");
    game.play(0, "discardProgressCard deserter").play(0, "discardProgressCard diplomat");
    assert_eq!(game.deck("politics"), 5);
    game.end_turn();
    for expected in ["constitution", "intrigue", "bishop", "deserter"] {
        assert_eq!(game.throw([1, 1], "politics").events_of(0, "deckCardMoved")[0]["card"], expected);
        let turn = game.active();
        while game.active() == turn {
            game.time_out();
        }
    }
}

#[test]
fn k47_k58_k62_printer_and_constitution_lie_face_up_at_once_and_fill_no_hand() {
    for (track, card) in [("science", "printer"), ("politics", "constitution")] {
        let mut game = rolling(&["holds spy", &format!("{track}=1; holds merchant merchant merchant merchant")]);
        let deck = game.deck(track);
        game.throw_drawing([1, 1], track, &[card]);
        let seen = game.view(SPECTATOR)["seats"][1].take();
        assert_eq!((&seen["faceUpCards"], &seen["points"]), (&json!({card: 1}), &json!(1)));
        assert_eq!(game.events_of(SPECTATOR, "deckCardMoved")[0]["card"], card);
        assert_eq!((game.decisions(), game.deck(track)), (vec!["0 act".into()], deck - 1));
        game.play(0, "playSpy 1").refuses(0, format!("takeProgressCard {card}"), "CARD_NOT_HELD");
    }
}

#[test]
fn k48_a_fifth_card_off_turn_is_seen_and_one_is_discarded_after_all_draws() {
    let mut game = rolling(&["", "trade=1; holds spy spy smith smith", "trade=1; holds crane crane bishop bishop"]);
    game.throw_drawing([1, 1], "trade", &["merchant", "merchant_fleet"]);
    assert_eq!((game.decisions(), game.deck("trade")), (vec!["1 discard_progress".into()], 16));
    assert_eq!(game.listed(1, "discardProgressCard"), ["merchant", "smith", "spy"]);
    assert_eq!(game.verbs(1), ["discardProgressCard"]);
    game.refuses(1, "discardProgressCard crane", "CARD_NOT_HELD");
    game.play(1, "discardProgressCard merchant").play(2, "discardProgressCard crane");
    assert_eq!(game.progress(2), json!({"crane": 1, "bishop": 2, "merchant_fleet": 1}));
    assert_eq!(game.decisions(), ["0 act"]);
}

#[test]
fn k40_k48_defenders_all_draw_before_any_discards() {
    let mut game = rolling(&["game.barbarians=6", "holds spy spy smith smith"]);
    game.throw([6, 6], "ship").play(0, "drawProgressCard trade").play(1, "drawProgressCard trade");
    assert_eq!(game.play(2, "drawProgressCard trade").decisions(), ["1 discard_progress"]);
}

#[test]
fn k8_k48_the_active_player_plays_or_discards_down_to_four_before_ending_the_turn() {
    let mut game = rolling(&["trade=1; holds spy spy smith smith"]);
    game.throw_drawing([1, 1], "trade", &["merchant_fleet"]);
    assert_eq!(game.decisions(), ["0 act"]);
    game.refuses(0, "endTurn", "TOO_MANY_PROGRESS_CARDS");
    assert!(game.clone().play(0, "playMerchantFleet ore").allows(0, "endTurn"));
    game.play(0, "discardProgressCard spy").refuses(0, "discardProgressCard spy", "NO_EFFECT");
    assert_eq!(game.end_turn().active(), 1);
}

#[test]
fn k49_a_card_that_fails_only_on_hidden_hands_is_played_and_spent() {
    let mut game = acting(&["holds trade_monopoly resource_monopoly", "cards wool"]);
    game.play(0, "playTradeMonopoly coin").play(0, "playResourceMonopoly ore");
    assert_eq!((game.hand(0), game.progress(0)), (json!({}), json!({})));
}

#[test]
fn k49_cards_known_to_do_nothing_are_not_listed() {
    let cards = PLAYS.map(|(card, _)| card).join(" ");
    assert_eq!(
        acting(&[&format!("holds {cards}")]).verbs(0),
        [
            "discardProgressCard",
            "playCommercialHarbor",
            "playInventor",
            "playMerchantFleet",
            "playResourceMonopoly",
            "playTradeMonopoly"
        ]
    );
}

#[test]
fn k50_points_are_compared_when_the_card_is_played() {
    let mut game = acting(&["settlement 0,0,N; holds wedding merchant", "city 0,0,S; cards ore:3"]);
    assert!(game.allows(0, "playWedding"));
    game.play(0, "playMerchant 0,0").refuses(0, "playWedding", "NO_EFFECT");
}

#[test]
fn k50_opponents_choose_independently_in_any_order() {
    for (play, answer) in [("playWedding", "giveCards ore:2"), ("playSaboteur", "discard ore:2")] {
        let mut game =
            acting(&["holds wedding saboteur", "defender=1; cards ore:3+wool", "defender=1; cards ore:3+wool"]);
        assert_eq!(game.play(0, play).awaited(), [1, 2]);
        assert_eq!(game.play(2, answer).play(1, answer).awaited(), [0]);
    }
}
