use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, json};

use crate::catching::{fish, fishermen};
use crate::{hands, lakeside};

const OTHER: &str = "settlement 2,0,N; cards ore";

fn holding(values: &str) -> Game {
    fishermen().acting(&[&format!("settlement 0,0,N; robber 2,0; {}", fish(values)), OTHER])
}

#[test]
fn t19_the_five_rewards_cost_2_3_4_5_and_7_fish() {
    for (reward, price) in [("robber", 2), ("theft", 3), ("resource", 4), ("road", 5), ("card", 7)] {
        let pay = |count: usize| format!("spendFish {reward} {}", vec!["1"; count].join("+"));
        let mut game = holding("1111111");
        game.refuses(0, pay(price - 1), "WRONG_PAYMENT");
        assert_eq!(game.play(0, pay(price)).view(SPECTATOR)["spentCards"], json!({"one_fish": price}));
    }
    holding("11").refuses(0, "spendFish robber 2", "CARD_NOT_HELD");
}

#[test]
fn t19_two_fish_take_the_robber_off_the_board_until_the_next_seven() {
    let mut game = holding("22");
    game.play(0, "spendFish robber 2").refuses(0, "spendFish robber 2", "NO_EFFECT");
    assert_eq!((game.board().robber.as_str(), game.hand(1)), ("", json!({"ore": 1})));
    assert_eq!(game.end_turn().roll(7).play(1, "moveRobber 2,0").board().robber, "2,0");
}

#[test]
fn t19_any_number_of_rewards_can_be_bought_in_a_turn() {
    let mut game = holding("3222333");
    game.play(0, "spendFish theft 3").play(0, "steal 1");
    game.play(0, "spendFish resource 2+2").play(0, "takeCards wool");
    game.play(0, "spendFish road 2+3").refuses(0, "buildRoad 0,2,NE", "NOT_CONNECTED");
    game.play(0, "buildRoad 0,0,NE");
    assert_eq!((hands(&game), game.decisions()), (json!([{"ore": 1, "wool": 1}, {}, {}, {}]), sorted(["0 act"])));
}

#[test]
fn t19_a_card_for_seven_fish_counts_as_bought_this_turn() {
    let mut game = holding("133");
    game.play_with(0, "spendFish card 1+3+3", json!({"drawn": "knight"})).refuses(
        0,
        "playKnight",
        "CARD_BOUGHT_THIS_TURN",
    );
}

#[test]
fn t19_tx2_two_threes_pay_for_a_resource_and_the_excess_is_lost() {
    let mut game = holding("33");
    game.play(0, "spendFish resource 3+3").play(0, "takeCards wool");
    assert_eq!((game.legal(0), &game.seat(0)["developmentCards"]), (sorted(["endTurn"]), &json!({})));
}

#[test]
fn t19_a_payment_has_no_token_to_spare() {
    holding("13").refuses(0, "spendFish theft 1+3", "WRONG_PAYMENT");
}

#[test]
fn t19_fish_are_spent_in_the_own_action_phase_and_by_option_before_the_roll() {
    let seats = [&format!("robber 2,0; {}", fish("2"))[..], &fish("2")];
    fishermen().rolling(&seats).refuses(0, "spendFish robber 2", "WRONG_PHASE");
    fishermen().acting(&seats).refuses(1, "spendFish robber 2", "NOT_YOUR_TURN");
    assert_eq!(
        fishermen().option("fishBeforeRoll", true).rolling(&seats).play(0, "spendFish robber 2").legal(0),
        ["roll"]
    );
}

#[test]
fn t19_a_token_caught_this_turn_can_be_spent() {
    let mut game = fishermen().rolling(&["settlement 0,0,N; robber 2,0"]);
    game.play_with(0, "roll", json!({"dice": [1, 1], "drawn": "two_fish"})).play(0, "spendFish robber 2");
}

#[test]
fn t13_of_two_players_the_one_with_fewer_points_pays_one_fish_less() {
    let may_pay_one = |own: &str| {
        lakeside("fishermen", 2)
            .acting(&[&format!("{own}; robber 2,0; {}", fish("1")), OTHER])
            .allows(0, "spendFish robber 1")
    };
    assert_eq!([may_pay_one(""), may_pay_one("settlement 0,0,N"), may_pay_one("city 0,0,N")], [true, false, false]);
}

#[test]
fn t21_after_the_roll_the_boot_goes_to_any_player_with_at_least_as_many_public_points() {
    let seats =
        ["city 0,0,N; shows old_boot", "settlement 2,0,N; holds victory_point", "city -2,1,N", "city 0,2,N 0,-2,N"];
    fishermen().rolling(&seats).refuses(0, "passBoot 2", "WRONG_PHASE");
    let mut game = fishermen().acting(&seats);
    assert_eq!(game.listed(0, "passBoot"), ["2", "3"]);
    game.play(0, "passBoot 2").refuses(0, "passBoot 3", "CARD_NOT_HELD");
    assert_eq!([0, 2].map(|seat| game.seat(seat)["pointsToWin"].take()), [10, 11]);
}

#[test]
fn t20_tx3_the_boots_holder_does_not_win_on_ten_but_wins_on_passing_it() {
    let holder = "city -2,0,N -1,0,N 0,0,N 1,0,N; settlement 2,0,N 0,-2,N; shows old_boot";
    let mut game = fishermen().acting(&[holder, "city -2,2,S -1,2,S 0,2,S 1,1,S; settlement -1,1,N 0,1,N"]);
    assert_eq!((game.points(0), game.winners()), (10, None));
    assert_eq!(game.play(0, "passBoot 1").winners(), Some(vec![0]));
}

fn with_knights(values: &str, other: &str) -> Game {
    lakeside("cities-knights.fishermen", 3).acting(&[&fish(values), other])
}

#[test]
fn tk5_three_fish_steal_a_commodity_too_even_before_the_first_attack() {
    assert_eq!(
        with_knights("3", "cards coin").play(0, "spendFish theft 3").play(0, "steal 1").hand(0),
        json!({"coin": 1})
    );
}

#[test]
fn tk5_four_fish_take_only_a_resource() {
    with_knights("22", "").play(0, "spendFish resource 2+2").refuses(0, "takeCards coin", "WRONG_CARD_KIND");
}

#[test]
fn tk5_seven_fish_draw_a_progress_card_from_a_deck_of_choice() {
    let mut game = with_knights("133", "");
    assert_eq!(game.play(0, "spendFish card 1+3+3").listed(0, "drawProgressCard"), ["politics", "science", "trade"]);
    game.play_with(0, "drawProgressCard trade", json!({"drawn": "merchant"}));
    assert_eq!(game.seat(0)["developmentCards"], json!({"merchant": 1}));
}

#[test]
fn tk5_fish_are_no_progress_cards_to_the_spy_or_the_hand_limit() {
    let table = lakeside("cities-knights.fishermen", 3);
    let mut game = table.acting(&[&format!("{} spy", fish("111112")), &format!("{} crane", fish("3"))]);
    assert!(game.allows(0, "endTurn"));
    assert_eq!(game.play(0, "playSpy 1").view(0)["seats"][1]["developmentCards"], json!({"crane": 1}));
    assert_eq!(game.listed(0, "takeProgressCard"), ["crane"]);
}
