use hexhall_proto::json;
use hexhall_words::Languages;
use serde_json::{Value, json};

use super::*;

/// In English, and then in German.
fn told(event: Value) -> Vec<String> {
    let kind = json::from_value::<pb::TableEvent>(&event).unwrap().kind.unwrap();
    let speakers = Languages::built_in().iter().map(|language| Speaker::new(language, &["red", "blue", "white"]));
    speakers.map(|speaker| speaker.say(&table::tell(&kind, true, speaker)).unwrap()).collect()
}

#[test]
fn an_ending_names_the_winners_or_the_cause() {
    let ended = |status, result| told(json!({"gameEnded": {"status": status, "result": result}}));
    let standings = json!([{"seat": 1, "place": 1, "points": 10}]);
    let won = |winners| ended("finished", json!({"winners": winners, "standings": standings}));
    assert_eq!(won(json!([1])), ["Blue won with 10 points.", "Blau gewinnt mit 10 Siegpunkten."]);
    assert_eq!(won(json!([1, 2]))[0], "Blue and White shared the win, with 10 points.");
    assert_eq!(ended("finished", json!({"reason": "abandoned"}))[0], "The game ended without a winner.");
    assert_eq!(ended("aborted", json!({"reason": "moderated"}))[0], "A moderator called the game off.");
    assert_eq!(ended("aborted", json!({"reason": "stopped"}))[0], "The host stopped the game.");
    let lost = "The game was called off, because the server lost its last moves.";
    assert_eq!(ended("aborted", json!({"reason": "rolled_back"}))[0], lost);
}

#[test]
fn every_kind_of_table_event_is_told_in_both_languages() {
    let descriptor = hexhall_proto::descriptors().get_message_by_name("hexhall.v1.TableEvent").unwrap();
    for kind in descriptor.fields() {
        let sentences = told(json!({kind.json_name(): {}}));
        assert_ne!(sentences[0], sentences[1]);
    }
}
