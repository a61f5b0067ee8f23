use hexhall_rule_tests::census::counted;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, json};

use crate::knights;

fn deck() -> Table {
    Table::of("base", 3).option("eventCards", true)
}

/// The cards of the next turns, and `null` for each shuffle between them.
fn reveal(game: &mut Game, turns: usize) -> Vec<Value> {
    let mut seen = Vec::new();
    for _ in 0..turns {
        game.play(game.active(), "roll");
        assert!(game.events_of(SPECTATOR, "diceRolled").is_empty());
        seen.extend(game.events_of(SPECTATOR, "eventDeckShuffled").iter().map(|_| Value::Null));
        seen.extend(game.events_of(SPECTATOR, "eventCardRevealed"));
        while !game.decisions()[0].ends_with(" roll") {
            game.time_out();
        }
    }
    seen
}

fn number(card: &Value) -> i64 {
    card["dice"].as_array().unwrap().iter().filter_map(Value::as_i64).sum()
}

#[test]
fn t3_t5_tx1_the_36_cards_are_as_listed_and_their_numbers_fall_like_two_dice() {
    let cards = reveal(&mut deck().option("newYear", false).rolling(&[]), 36);
    let odds = json!({"2": 1, "3": 2, "4": 3, "5": 4, "6": 5, "7": 6, "8": 5, "9": 4, "10": 3, "11": 2, "12": 1});
    assert_eq!(counted(cards.iter().map(number)), odds);
    assert_eq!(
        counted(cards.iter().map(|card| format!("{} {}", number(card), card["card"].as_str().unwrap()))),
        json!({
            "2 plentiful_year": 1,
            "3 conflict": 1, "3 blank": 1,
            "4 robber_flees": 2, "4 blank": 1,
            "5 tournament": 1, "5 trade_advantage": 1, "5 blank": 2,
            "6 earthquake": 1, "6 epidemic": 1, "6 good_neighbors": 1, "6 blank": 2,
            "7 robber_attacks": 6,
            "8 epidemic": 1, "8 blank": 4,
            "9 calm_seas": 1, "9 blank": 3,
            "10 neighborly_assistance": 1, "10 blank": 2,
            "11 neighborly_assistance": 1, "11 blank": 1,
            "12 calm_seas": 1,
        })
    );
}

#[test]
fn t3_t4_tx1_new_year_rebuilds_the_deck_after_31_cards_and_without_it_all_36_are_played() {
    let runs =
        |table: Table| reveal(&mut table.rolling(&[]), 75).split(Value::is_null).map(<[_]>::len).collect::<Vec<_>>();
    assert_eq!(runs(deck()), [31, 31, 13]);
    assert_eq!(runs(deck().option("newYear", false)), [36, 36, 3]);
}

#[test]
fn t3_a_card_does_not_come_twice_between_shuffles() {
    let mut game = deck().rolling(&[]);
    game.play_with(0, "roll", json!({"dice": [6, 6]})).end_turn();
    game.refuses_with(1, "roll", json!({"dice": [6, 6]}), "IMPOSSIBLE_OUTCOME");
    game.refuses_with(1, "roll", json!({"dice": [4, 4], "eventCard": "earthquake"}), "IMPOSSIBLE_OUTCOME");
}

#[test]
fn t4_the_event_is_resolved_before_the_number_produces() {
    let mut game = deck().rolling(&["settlement 0,1,N; robber 0,1"]);
    game.play_with(0, "roll", json!({"dice": [2, 2], "eventCard": "robber_flees"}));
    assert_eq!(game.hand(0), json!({"grain": 1}));
}

#[test]
fn tk2_the_cards_carry_the_36_pairs_of_dice_and_which_event_has_which_pair_is_random() {
    let pairs = |seed| {
        let cards =
            reveal(&mut knights(3).option("eventCards", true).option("newYear", false).seed(seed).rolling(&[]), 36);
        assert_eq!(counted(cards.iter().map(|card| &card["dice"])).as_object().unwrap().len(), 36);
        counted(cards.iter().map(|card| format!("{} {}", card["dice"], card["card"])))
    };
    assert_ne!(pairs(0), pairs(1));
}

#[test]
fn tk2_the_event_die_comes_first_then_the_cards_event_and_then_production() {
    let mut game = knights(3).option("eventCards", true).rolling(&["city 1,-2,N; game.barbarians=6"]);
    game.play_with(0, "roll", json!({"dice": [1, 1], "eventDie": "ship"}));
    assert_eq!(game.decisions(), ["0 pillage"]);
    game.play(0, "loseCity 1,-2,N").play(0, "takeCards ore").play(1, "takeCards ore");
    assert_eq!(game.hand(0), json!({"ore": 1}));
    assert_eq!(game.play(2, "takeCards ore").hand(0), json!({"ore": 1, "wool": 1}));
}

#[test]
fn tk2_the_cards_red_die_decides_who_draws_a_progress_card() {
    let game = knights(3).option("eventCards", true).rolling(&["city 0,0,N; science=1"]);
    let drawn = |dice| {
        let outcome = json!({"dice": dice, "eventDie": "science", "eventCard": "blank"});
        game.clone().play_with(0, "roll", outcome).events_of(0, "deckCardMoved").len()
    };
    assert_eq!((drawn([2, 6]), drawn([3, 5])), (1, 0));
}

#[test]
fn tk2_the_alchemist_is_played_instead_of_revealing_a_card() {
    let mut game = knights(3).option("eventCards", true).rolling(&["settlement 1,-2,N; holds alchemist"]);
    game.play_with(0, "playAlchemist 1 1", json!({"eventDie": "ship"}));
    assert!(game.events_of(SPECTATOR, "eventCardRevealed").is_empty());
    assert_eq!((game.decisions(), game.hand(0)), (vec!["0 act".to_owned()], json!({"wool": 1})));
    game.end_turn().play_with(1, "roll", json!({"dice": [1, 1], "eventDie": "ship", "eventCard": "plentiful_year"}));
}
