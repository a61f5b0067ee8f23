use hexhall_proto::json;
use serde_json::{Value, json};

use super::words::{Colors, sentence};
use super::*;

const COLORS: Colors<'_> = Colors(&["red", "blue", "white"]);

#[track_caller]
fn reads(event: Value, expected: &str) {
    let event: Event = json::from_value(&event).unwrap();
    assert_eq!(sentence(play::tell(&event, COLORS)), expected);
}

#[test]
fn a_turn_reads_as_a_game_log() {
    reads(json!({"turnBegan": {"seat": 1, "kind": "regular", "number": 9}}), "Blue began turn 9.");
    reads(json!({"diceRolled": {"seat": 1, "dice": [3, 5]}}), "Blue rolled 8 (3 and 5).");
    reads(
        json!({"cardsMoved": {"to": 0, "cards": {"ore": 2, "wool": 1}, "count": 3, "cause": "production"}}),
        "Red collected 2 ore and 1 wool.",
    );
    reads(
        json!({"piecePlaced": {"piece": "road", "place": "0,0,NE", "owner": 1}}),
        "Blue placed a road on edge 0,0,NE.",
    );
    reads(
        json!({"offerMade": {"offer": {"id": 4, "seat": 1, "give": {"ore": 1}, "take": {"wool": 2}, "to": [0, 2]}}}),
        "Blue offered 1 ore for 2 wool to Red and White (offer 4).",
    );
    reads(json!({"awardMoved": {"award": "longest_road", "holder": 1}}), "Blue now holds Longest Road.");
}

#[test]
fn a_hidden_card_is_counted_and_not_named() {
    let theft =
        |cards, count| json!({"cardsMoved": {"from": 0, "to": 2, "cards": cards, "count": count, "cause": "theft"}});
    reads(theft(json!({"ore": 1}), 1), "White stole 1 ore from Red.");
    reads(theft(json!({}), 1), "White stole 1 card from Red.");
    reads(theft(json!({}), 0), "White stole nothing from Red.");

    let (from, to) = (json!({"zone": "deck"}), json!({"zone": "hand", "seat": 0}));
    let draw = |card| json!({"deckCardMoved": {"deck": "development", "card": card, "from": from, "to": to}});
    reads(draw("year_of_plenty"), "Red drew a Year of Plenty card.");
    reads(draw(""), "Red drew a development card.");
}

#[test]
fn kinds_without_a_wording_of_their_own_are_spelled_out() {
    reads(
        json!({"piecePlaced": {"piece": "ice_boat", "place": "0,0,S", "owner": 5}}),
        "A neutral colour placed an ice boat on corner 0,0,S.",
    );
    reads(
        json!({"cardsMoved": {"from": 0, "to": 1, "cards": {"sea_salt": 2}, "count": 2, "cause": "toll_of_the_bridge"}}),
        "Red gave 2 sea salt to Blue (Toll of the Bridge).",
    );
    reads(json!({"tallySet": {"seat": 2, "tally": "camels_fed", "value": 3}}), "White's camels fed count is now 3.");
    let clause = play::with_fields("stormRose", &json!({"seat": 0, "wind": "north_east", "force": [3, 4]}), COLORS);
    assert_eq!(sentence(clause), "Storm rose: Red, wind north east, force 3 and 4.");
}

#[test]
fn an_ending_names_the_winners_or_the_cause() {
    let ended = |status, result| json!({"table": {"gameEnded": {"status": status, "result": result}}});
    let standings = json!([{"seat": 1, "place": 1, "points": 10}]);
    reads(ended("finished", json!({"winners": [1], "standings": standings})), "Blue won with 10 points.");
    reads(ended("finished", json!({"reason": "abandoned"})), "The game ended without a winner.");
    reads(ended("aborted", json!({"reason": "moderated"})), "A moderator called the game off.");
    reads(ended("aborted", json!({"reason": "stopped"})), "The host stopped the game.");
    let lost = "The game was called off, because the server lost its last moves.";
    reads(ended("aborted", json!({"reason": "rolled_back"})), lost);
}

#[test]
fn the_barbarians_win_only_if_they_are_the_stronger() {
    let attack = |defense| json!({"barbariansAttacked": {"strength": 4, "defense": defense}});
    reads(attack(3), "The barbarians attacked and won, with 4 against the knights' 3.");
    reads(attack(4), "The barbarians attacked and lost, with 4 against the knights' 4.");
}

#[test]
fn tokens_and_tiles_are_not_called_cards() {
    let (from, to) = (json!({"zone": "hand", "seat": 1}), json!({"zone": "spent"}));
    reads(
        json!({"deckCardMoved": {"deck": "fish", "card": "two_fish", "from": from, "to": to}}),
        "Blue spent a two-fish token.",
    );
    reads(
        json!({"harvestDeclared": {"seat": 0, "cards": {"ore": 2, "wool_token": 2}}}),
        "Red claimed 2 ore and 2 wool tokens.",
    );
    reads(
        json!({"tilesMoved": {"from": "factory:3", "to": "row:2:8", "tiles": {"ore": 2}}}),
        "2 ore went from factory 3 to White's row 8.",
    );
}

#[test]
fn ships_and_cargo_are_told_by_where_they_go() {
    reads(json!({"shipSailed": {"seat": 0, "ship": 1, "to": "0,0,W"}}), "Red launched ship 1 on edge 0,0,W.");
    reads(
        json!({"cargoMoved": {"cargo": "crew", "owner": 1, "from": "basin:0,-1,N", "to": "ship:1:2"}}),
        "Blue's crew went from the basin on corner 0,-1,N to Blue's ship 2.",
    );
}
