use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, json};

use crate::{acting, harvest, rolling};

#[test]
fn h18_each_player_who_harvests_nothing_gains_one_favor_except_on_a_seven() {
    let mut game = rolling(&["settlement 0,0,N", "settlement 0,0,S; cards favor:200"]);
    game.clone().throw([3, 4], "ship").assert_goods(0, "").assert_goods(2, "");
    game.throw([4, 5], "ship").assert_goods(0, "ore").assert_goods(1, "favor:201").assert_goods(2, "favor");
}

#[test]
fn h19_a_card_costs_as_many_favors_as_the_player_has_points() {
    let mut game = acting(&["city 0,0,N; settlement 1,0,N; cards favor:8"]);
    assert_eq!(game.listed(0, "spendFavors").len(), 8);
    game.refuses(0, "spendFavors ore_token", "WRONG_CARD_KIND");
    game.play(0, "spendFavors ore").play(0, "spendFavors coin").assert_goods(0, "ore+coin+favor:2");
    game.refuses(0, "spendFavors ore", "NOT_ENOUGH_CARDS");
    acting(&["cards favor"]).play(0, "spendFavors ore").assert_goods(0, "ore");
    harvest()
        .option("favorPrice", 2)
        .acting(&["defender=5; cards favor:3"])
        .play(0, "spendFavors ore")
        .assert_goods(0, "ore+favor");
}

#[test]
fn h19_favors_are_spent_in_the_own_action_phase_on_what_the_bank_has() {
    rolling(&["cards favor"]).refuses(0, "spendFavors ore", "WRONG_PHASE");
    let game = acting(&["cards favor", "cards favor+coin:12"]);
    game.refuses(1, "spendFavors ore", "NOT_YOUR_TURN");
    game.refuses(0, "spendFavors coin", "BANK_SHORT");
}

#[test]
fn h3_favors_lie_open_and_are_never_traded_discarded_or_stolen() {
    let mut game = rolling(&["cards favor:9+ore:2; game.attacks=1", "settlement 0,0,N; cards favor:9"]);
    assert_eq!(game.view(SPECTATOR)["seats"][1]["tokens"], json!({"favor": 9}));
    game.throw([3, 4], "ship").play(0, "moveRobber 0,0 1").assert_goods(1, "favor:9");
    for trade in ["offerTrade favor:2 wool", "offerTrade ore:2 favor", "tradeWithBank favor:4 wool"] {
        game.refuses(0, trade, "WRONG_CARD_KIND");
    }
}
