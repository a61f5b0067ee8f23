//! A game's report and its sentences, in a game small enough to count by hand.

use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};

use crate::support::{create, events, items, text};

async fn act(host: &Client, game: &str, seat: u8, action: Value, outcome: Value) -> Value {
    host.post(&format!("{game}/actions"), json!({"seat": seat, "action": action, "outcome": outcome})).await.ok()
}

#[tokio::test]
async fn a_report_counts_dice_income_points_thefts_and_trades() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let seats = json!([{"cities": ["0,-1,S"]}, {"settlements": ["1,0,S"], "cards": {"wool": 2}}, {}]);
    let game = create(&host, json!({"players": 3, "sandbox": {"position": {"activeSeat": 0, "seats": seats}}})).await;
    let roll = async |seat, dice: [u8; 2]| act(&host, &game, seat, json!({"roll": {}}), json!({"dice": dice})).await;
    let make = async |seat, action| act(&host, &game, seat, action, Value::Null).await;

    roll(0, [3, 3]).await;
    let offered = make(0, json!({"offerTrade": {"give": {"brick": 2}, "take": {"wool": 1}}})).await;
    make(1, json!({"acceptOffer": {"offer": offered["game"]["offers"][0]["id"]}})).await;
    make(0, json!({"endTurn": {}})).await;
    roll(1, [3, 4]).await;
    make(1, json!({"moveRobber": {"hex": "0,-1", "victim": 0}})).await;
    make(1, json!({"endTurn": {}})).await;
    roll(2, [2, 4]).await;

    let report = &app.anonymous().get(&format!("{game}/report")).await.ok()["report"];
    assert_eq!(report["dice"]["rolls"], 3);
    assert_eq!(report["dice"]["sums"][5], json!({"sum": 7, "count": 1, "expected": 0.5}));
    assert_eq!(report["dice"]["sums"][4]["count"], 2);

    // The city is on hills 6 for two rolls, until the robber comes, and on forest 11 for all three.
    let city = &report["seats"][0];
    assert_eq!((&city["incomeByKind"], &city["blocked"]), (&json!({"brick": 2}), &json!(2)));
    assert_eq!(
        city["expectedIncomeByKind"],
        json!({"brick": 2.0 * 2.0 * 5.0 / 36.0, "lumber": 3.0 * 2.0 * 2.0 / 36.0})
    );

    let pairs = items(&report["pairs"]);
    assert_eq!(pairs[0], json!({"from": 0, "to": 1, "stolen": 1, "trades": 1, "traded": {"brick": 2}, "other": 0}));
    assert_eq!(pairs[2], json!({"from": 1, "to": 0, "stolen": 0, "trades": 1, "traded": {"wool": 1}, "other": 0}));
    assert_eq!(items(&report["points"]).last().unwrap()["points"], json!([2, 1, 0]));

    for (query, theft) in [("seat=0", "Blue stole 1 wool from Red."), ("seat=2", "Blue stole 1 card from Red.")] {
        let page = host.get(&format!("{game}/updates?after=1&{query}")).await.ok();
        let log: Vec<_> = events(items(&page["updates"])).map(|event| text(&event["text"])).collect();
        assert_eq!(log[..2], ["Red rolled 6 (3 and 3).", "Red collected 2 brick."]);
        assert!(log.contains(&theft), "{log:#?}");
    }
}
