use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, json};

use crate::{lakeside, roll_with};

pub(crate) fn fishermen() -> Table {
    lakeside("fishermen", 4)
}

/// A clause for a seat that holds tokens with these values, such as "113".
pub(crate) fn fish(values: &str) -> String {
    let names = values.bytes().map(|value| ["one_fish", "two_fish", "three_fish"][usize::from(value - b'1')]);
    format!("holds {}", names.collect::<Vec<_>>().join(" "))
}

fn counts(game: &Game) -> Vec<i32> {
    game.message(SPECTATOR)
        .seats
        .iter()
        .map(|seat| seat.development_card_counts.get("fish").copied().unwrap_or(0))
        .collect()
}

/// The active seat rolls this total, and these tokens are drawn.
#[track_caller]
fn catch<'a>(game: &'a mut Game, total: u8, tokens: &[&str]) -> &'a mut Game {
    let red = total.saturating_sub(6).max(1);
    let then: Value = tokens.iter().map(|token| json!({"drawn": token})).collect();
    game.play_with(game.active(), "roll", json!({"dice": [red, total - red], "then": then}))
}

#[test]
fn t16_the_pool_has_29_fish_tokens_and_the_boot() {
    assert_eq!(fishermen().setup().view(SPECTATOR)["decks"]["fish"], 30);
    for (token, copies) in [("one_fish", 11), ("two_fish", 10), ("three_fish", 8)] {
        let holding = |count: usize| json!({"seats": [{"developmentCards": vec![token; 6]}, {"developmentCards": vec![token; count - 6]}]});
        fishermen().position(holding(copies));
        fishermen().refuses(holding(copies + 1), "INVALID_SANDBOX");
    }
}

#[test]
fn t16_others_see_only_how_many_tokens_a_player_holds_until_they_are_spent() {
    let mut game = fishermen().rolling(&["city 0,0,N; robber 2,0"]);
    catch(&mut game, 2, &["two_fish", "three_fish"]);
    assert_eq!(game.view(0)["you"]["developmentCards"], json!({"two_fish": 1, "three_fish": 1}));
    assert_eq!((&game.view(1)["seats"][0]["developmentCards"], counts(&game)[0]), (&json!({}), 2));
    assert!(game.events_of(1, "deckCardMoved").iter().all(|drawn| drawn["card"] == ""));
    game.play(0, "spendFish robber 2");
    assert_eq!(game.events_of(1, "deckCardMoved")[0]["card"], "two_fish");
    assert_eq!(game.view(SPECTATOR)["spentCards"], json!({"two_fish": 1}));
}

#[test]
fn t16_fish_are_not_counted_on_a_seven_stolen_or_traded() {
    let mut game =
        fishermen().rolling(&[&format!("cards ore:7; {}", fish("123")), &format!("settlement 2,0,N; {}", fish("123"))]);
    game.roll(7).play(0, "moveRobber 2,0 1");
    assert_eq!(counts(&game), [3, 3, 0, 0]);
    game.refuses(0, "offerTrade ore one_fish", "UNKNOWN_KIND");
}

#[test]
fn t14_t17_the_lake_gives_a_settlement_one_token_and_a_city_two_on_2_3_11_and_12() {
    let game = fishermen().rolling(&["settlement 0,0,N; shows old_boot", "city 0,0,S"]);
    for total in [2, 3, 4, 5, 6, 8, 9, 10, 11, 12] {
        let caught = if [2, 3, 11, 12].contains(&total) { [1, 2, 0, 0] } else { [0; 4] };
        assert_eq!(counts(game.clone().roll(total)), caught, "{total}");
    }
}

#[test]
fn t14_t17_the_robber_blocks_the_lake_but_not_a_ground_beside_its_hex() {
    assert_eq!(counts(fishermen().rolling(&["city 0,0,N; robber 0,0"]).roll(2)), [0; 4]);
    let mut game =
        fishermen().rolling(&["city 0,-2,N; robber 0,-2; shows old_boot", "settlement 1,-2,N", "settlement 2,-2,N"]);
    assert_eq!(counts(game.roll(4)), [2, 1, 0, 0]);
}

#[test]
fn t17_tokens_are_drawn_clockwise_from_the_active_player() {
    let mut game = fishermen()
        .position(json!({"activeSeat": 1, "seats": [{"settlements": ["0,0,N"]}, {}, {"settlements": ["0,0,S"]}]}));
    catch(&mut game, 2, &["three_fish", "one_fish"]);
    assert_eq!(
        [0, 2].map(|seat| game.seat(seat)["developmentCards"].take()),
        [json!({"one_fish": 1}), json!({"three_fish": 1})]
    );
}

/// Seat 0 holds 5 tokens and a city on the lake; 3 are left in the pool.
fn nearly_fished_out() -> Game {
    let first = format!("city 0,0,N; robber 2,0; shows old_boot; {}", fish("11122"));
    fishermen().rolling(&[&first, &fish("1111111"), &fish("2222222"), &fish("2333333")])
}

#[test]
fn t16_spent_tokens_become_the_new_pool_when_the_old_one_is_empty() {
    let mut game = nearly_fished_out();
    catch(&mut game, 2, &["three_fish", "three_fish"]).play(0, "spendFish resource 2+2").time_out().end_turn();
    assert_eq!(game.view(SPECTATOR)["decks"]["fish"], 1);
    game.roll(2);
    assert_eq!(game.seat(0)["developmentCards"], json!({"one_fish": 4, "two_fish": 1, "three_fish": 2}));
    assert_eq!((&game.view(SPECTATOR)["decks"]["fish"], &game.view(SPECTATOR)["spentCards"]), (&json!(1), &json!({})));
}

#[test]
fn t17_if_there_are_too_few_tokens_for_all_nobody_draws() {
    // Under the limit of T18 the pool runs short only if a position hands out more than that.
    let hoard = fish(&["1".repeat(11), "2".repeat(10), "3".repeat(6)].concat());
    let seats = ["city 0,0,N; shows old_boot", "settlement 0,0,S", &hoard];
    assert_eq!(counts(fishermen().rolling(&seats).roll(2)), [0, 0, 27, 0]);
}

#[test]
fn t17_only_the_second_setup_settlement_draws_and_only_one_token() {
    let mut game = lakeside("fishermen", 3).setup();
    for (seat, corner) in [(0, "0,0,N"), (1, "2,0,N"), (2, "-2,1,N")] {
        game.play(seat, format!("buildSettlement {corner}")).time_out();
    }
    game.play_with(2, "buildSettlement 0,0,S", json!({"drawn": "one_fish"})).time_out();
    game.play_with(1, "buildSettlement 1,-2,N", json!({"drawn": "one_fish"})).time_out();
    assert_eq!(counts(game.play(0, "buildSettlement 0,2,N").time_out()), [0, 1, 1]);
}

#[test]
fn t18_at_seven_tokens_a_player_may_swap_one_once_in_a_production() {
    let mut game = fishermen().rolling(&[&format!("city 0,0,N 0,0,S; shows old_boot; {}", fish("111112"))]);
    catch(&mut game, 2, &["two_fish"]);
    assert_eq!(game.legal(0), ["pass", "swapFish 1", "swapFish 2"]);
    assert_eq!(game.clone().play(0, "pass").decisions(), ["0 act"]);
    game.play_with(0, "swapFish 1", json!({"drawn": "three_fish"}));
    assert_eq!(game.seat(0)["developmentCards"], json!({"one_fish": 4, "two_fish": 2, "three_fish": 1}));
    assert_eq!(game.decisions(), ["0 act"]);
}

#[test]
fn t18_reaching_seven_exactly_asks_nothing() {
    let mut game = fishermen().rolling(&[&format!("settlement 0,0,N; shows old_boot; {}", fish("111112"))]);
    assert_eq!((counts(game.roll(2))[0], game.decisions()), (7, sorted(["0 act"])));
}

#[test]
fn t20_the_boot_is_shown_uses_up_its_draw_and_raises_its_holders_target() {
    let mut game = fishermen().rolling(&["city 0,0,N"]);
    catch(&mut game, 2, &["old_boot", "one_fish"]);
    assert_eq!(game.events_of(1, "deckCardMoved")[0]["card"], "old_boot");
    let seats = &game.view(1)["seats"];
    assert_eq!((counts(&game)[0], &seats[0]["points"]), (1, &json!(2)));
    assert_eq!((&seats[0]["pointsToWin"], &seats[1]["pointsToWin"]), (&json!(11), &json!(10)));
}

#[test]
fn t6_an_epidemic_leaves_the_catch_alone() {
    let mut board = crate::island("L");
    board["fisheries"] = json!([{"place": "1,-3,S", "numbers": [8]}]);
    let mut game =
        Table::of("fishermen", 3).board(board).option("eventCards", true).rolling(&["city 0,-2,N; shows old_boot"]);
    assert_eq!(counts(game.play_with(0, "roll", json!({"dice": [4, 4], "eventCard": "epidemic"})))[0], 2);
}

#[test]
fn t13_two_fishermen_start_with_five_fish_tokens_and_get_no_trade_tokens_and_no_setup_catch() {
    let mut game = lakeside("fishermen", 2).setup();
    for (seat, corner) in [(0, "2,0,N"), (1, "-2,1,N"), (1, "0,1,N"), (0, "1,-2,N")] {
        game.play(seat, format!("buildSettlement {corner}")).time_out();
    }
    for seat in [0, 1].map(|seat| game.seat(seat)) {
        assert_eq!(seat["developmentCards"], json!({"one_fish": 2, "two_fish": 2, "three_fish": 1}));
        assert_eq!(seat["tokens"], json!({}));
    }
    game.refuses(0, "forceTrade", "NOT_IN_RULESET");
}

#[test]
fn tk5_the_setup_city_draws_one_token() {
    let mut game = lakeside("cities-knights.fishermen", 3).setup();
    for (seat, corner) in [(0, "0,2,N"), (1, "2,0,N"), (2, "-2,1,N")] {
        game.play(seat, format!("buildSettlement {corner}")).time_out();
    }
    game.play_with(2, "buildCity 0,0,N", json!({"drawn": "one_fish"}));
    assert_eq!((counts(&game), &game.view(SPECTATOR)["decks"]["fish"]), (vec![0, 0, 1], &json!(29)));
}

#[test]
fn tk5_a_player_who_catches_only_fish_still_has_the_aqueduct() {
    let mut game = lakeside("cities-knights.fishermen", 3).rolling(&["city 0,0,N; science=3; shows old_boot"]);
    roll_with(&mut game, 2, "ship");
    assert_eq!((counts(&game)[0], game.decisions()), (2, sorted(["0 take_resources"])));
}
