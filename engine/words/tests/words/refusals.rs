use std::fs;
use std::path::Path;

use hexhall_words::{Language, Languages, Source};

fn rules_source(path: &Path) -> String {
    match path.extension() {
        None => fs::read_dir(path).unwrap().map(|entry| rules_source(&entry.unwrap().path())).collect(),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    }
}

fn rules(path: &str) -> String {
    rules_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../rules/src").join(path))
}

#[test]
fn every_reason_of_the_rules_has_words() {
    let source = rules("lists/actions.rs");
    let reasons =
        source.split('"').filter(|text| text.len() > 3 && text.bytes().all(|c| c == b'_' || c.is_ascii_uppercase()));
    // Only a program stages a position.
    let reasons: Vec<_> = reasons.filter(|&reason| reason != "INVALID_SANDBOX").collect();
    assert!(reasons.len() > 40);
    for language in Languages::built_in().iter() {
        let missing: Vec<_> = reasons.iter().filter(|reason| !language.has(&format!("refusal-{reason}"))).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
    }
}

#[test]
fn the_message_of_a_single_rule_says_what_that_rule_says() {
    let (source, mut found) = (rules("").to_lowercase(), 0);
    for file in Languages::built_in_sources().filter(|file| file.language == "en") {
        for (id, _) in file.text.lines().filter_map(|line| line.strip_prefix("refusal-")?.split_once(" =")) {
            if id.contains('-') && !id.contains("-with-") {
                let args = ["number", "cards"].map(|name| (name, "{}".into()));
                let text = Language::english().text(&format!("refusal-{id}"), &args).unwrap().to_lowercase();
                assert!(source.contains(&format!("\"{}\"", text.trim_end_matches('.'))), "no rule says: {text}");
                found += 1;
            }
        }
    }
    assert!(found > 40);
}

#[test]
fn a_refusal_is_as_exact_as_its_language_can_be() {
    let french = Source::new("fr", "refusals.ftl", "refusal-NO_EFFECT = Sans effet.");
    let languages = Languages::built_in().extended([french]).unwrap();
    let say =
        |tag, reason, message, metadata: &[_]| languages.negotiate(tag).translated_refusal(reason, message, metadata);
    let warlord = |tag| say(tag, "NO_EFFECT", "you have no inactive knight", &[]);
    assert_eq!(warlord("de").unwrap(), "Du hast keinen inaktiven Ritter.");
    assert_eq!(warlord("fr").unwrap(), "Sans effet.");
    assert_eq!(warlord("en"), None);
    assert_eq!(say("de", "NO_EFFECT", "a later rule", &[]).unwrap(), "Das hätte jetzt keine Wirkung.");
    assert_eq!(say("de", "INVALID_ROW", "row 4 is full", &[("number", "4")]).unwrap(), "Reihe 4 ist voll.");

    let lacking = |tag, cards| say(tag, "NOT_ENOUGH_CARDS", "", &[("lacking", cards)]);
    assert_eq!(lacking("de", "ore:1+coin:2").unwrap(), "Dafür brauchst du noch 1 Erz und 2 Münzen.");
    assert_eq!(lacking("de", "no cards").unwrap(), "Dafür reichen die Karten nicht.");
    assert_eq!(lacking("fr", "ore:1"), None);
    assert_eq!(say("de", "UNKNOWN_FIELD", "Unknown field x.", &[]), None);
}
