//! The catalogue has every word that a game uses, in every built-in language.

use std::collections::BTreeSet;

use hexhall_proto::{json, v1 as pb};
use hexhall_rules::{State, Viewer, redact};
use hexhall_words::{Language, Languages};
use serde_json::Value;

use crate::tables::for_every_table;

/// The fields whose texts, or whose keys, are words of the catalogue, with the types that they can have.
const FIELDS: [(&[&str], &[&str]); 13] = [
    (&["piece", "supply", "villain", "cargo", "hold"], &["piece", "good"]),
    (&["card", "eventCard", "developmentCards", "faceUpCards", "spentCards"], &["card"]),
    (&["cards", "goods", "tiles", "tokens", "give", "take", "bank", "resource", "commodity"], &["good"]),
    (&["terrain"], &["terrain"]),
    (&["award"], &["award"]),
    (&["tally", "tallies", "track"], &["tally"]),
    (&["cause"], &["cause"]),
    (&["deck", "decks", "developmentCardCounts"], &["deck"]),
    (&["mark", "marks"], &["mark"]),
    (&["eventDie", "face"], &["face"]),
    (&["village"], &["village"]),
    (&["kind"], &["decision", "turn", "good", "feature"]),
    (&["subject"], &["piece", "tally", "good"]),
];

/// Every word of a message, with the types that it can have.
fn words_of(message: &Value, words: &mut BTreeSet<(&'static [&'static str], String)>) {
    let texts = |value: &Value| match value {
        Value::Object(counts) => counts.keys().cloned().collect(),
        Value::Array(items) => items.iter().filter_map(Value::as_str).map(str::to_owned).collect(),
        other => Vec::from_iter(other.as_str().filter(|text| !text.is_empty()).map(str::to_owned)),
    };
    for (field, value) in message.as_object().into_iter().flatten() {
        let types = FIELDS.iter().find(|(fields, _)| fields.contains(&field.as_str()));
        words.extend(types.into_iter().flat_map(|&(_, types)| texts(value).into_iter().map(move |id| (types, id))));
        words_of(value, words);
    }
    message.as_array().into_iter().flatten().for_each(|item| words_of(item, words));
}

fn view_of(state: &State) -> Value {
    let (view, mut game) = (state.view(Viewer::Omniscient), pb::Game::default());
    hexhall_wire::fill_game(&view, &mut game);
    game.board = Some(hexhall_wire::board(&view));
    json::to_value(&game)
}

#[test]
fn every_word_of_seeded_play_is_in_the_catalogue() {
    let mut types_seen = BTreeSet::new();
    for_every_table(7, |playout| {
        let catalog = hexhall_wire::catalog(playout.state.rules(), Language::english());
        let (mut words, mut sources) = (BTreeSet::new(), BTreeSet::new());
        // Writing every event as JSON would take most of the time, so equal ones are written once.
        let mut events = BTreeSet::new();
        let mut asked = Vec::new();
        loop {
            let view = playout.state.view(Viewer::Omniscient);
            for seen in playout.events.iter().filter_map(|event| redact(event, Viewer::Omniscient)) {
                let event = hexhall_wire::seen_to(&seen);
                if events.insert(prost::Message::encode_to_vec(&event)) {
                    words_of(&json::to_value(&event), &mut words);
                }
            }
            for seat in view.rules().seats() {
                sources.extend(view.point_sources(seat).into_iter().map(|(source, _)| source.id()));
                if let Some(decision) = view.decision(seat).filter(|decision| !asked.contains(&decision.ask)) {
                    asked.push(decision.ask);
                    hexhall_wire::decisions(&view).iter().for_each(|one| words_of(&json::to_value(one), &mut words));
                }
            }
            let Some((seat, action)) = playout.choose() else { break };
            words.insert((&["action"], action.verb().to_string()));
            if let Some(decision) = playout.state.view(Viewer::Spectator).decision(seat) {
                let answers = &find(&catalog, &["decision"], decision.ask.name()).actions;
                assert!(answers.iter().any(|answer| answer == action.verb().name()), "{answers:?}");
            }
            playout.play(seat, action);
        }
        words_of(&view_of(&playout.state), &mut words);
        for (types, id) in words {
            types_seen.insert(find(&catalog, types, &id).r#type.clone());
        }
        for source in sources {
            let scoring = catalog.entries.iter().filter(|entry| entry.id == source && entry.scores);
            assert_eq!(scoring.count(), 1, "one entry must score as {source}");
        }
    });
    for listed in ["action", "decision", "piece", "card", "good", "terrain", "award", "tally", "cause"] {
        assert!(types_seen.contains(listed), "play showed no {listed}");
    }
}

fn find<'a>(catalog: &'a pb::GetCatalogResponse, types: &[&str], id: &str) -> &'a pb::CatalogEntry {
    let mut all = catalog.entries.iter().chain(&catalog.terms);
    let found = all.find(|entry| entry.id == id && types.contains(&entry.r#type.as_str()));
    found.unwrap_or_else(|| panic!("the catalogue has no {types:?} {id}"))
}

/// Each text of a catalogue that may not be empty, with where it stands.
fn texts(catalog: &pb::GetCatalogResponse) -> Vec<(String, &str)> {
    let mut texts = vec![("the name".to_owned(), catalog.name.as_str())];
    for section in &catalog.guide {
        texts.extend([&section.title, &section.text].map(|text| (format!("guide {}", section.id), text.as_str())));
    }
    for entry in catalog.entries.iter().chain(&catalog.terms) {
        let all = [&entry.name, &entry.description].into_iter().chain(entry.forms.iter().map(|form| &form.name));
        let all = all.chain(entry.questions.values());
        texts.extend(all.map(|text| (format!("{} {}", entry.r#type, entry.id), text.as_str())));
    }
    for ware in &catalog.wares {
        texts.extend([&ware.name, &ware.description].map(|text| (format!("ware {}", ware.item), text.as_str())));
    }
    texts
}

#[test]
fn every_entry_has_a_name_and_a_description_in_english_and_in_german() {
    let languages: Vec<Language> = Languages::built_in().iter().map(Language::alone).collect();
    assert!(languages.iter().any(|language| language.tag() == "de"));
    for_every_table(8, |playout| {
        for language in &languages {
            let catalog = hexhall_wire::catalog(playout.state.rules(), language);
            assert!(catalog.guide.len() >= 4);
            for (place, text) in texts(&catalog) {
                let is_whole = !text.is_empty() && !text.contains(['{', '\n']) && !text.contains("  ");
                assert!(is_whole && text.trim() == text, "{place} in {language:?} is {text:?}");
            }
        }
    });
}

#[test]
fn the_catalogue_has_every_price_and_option_of_its_rules() {
    for_every_table(9, |playout| {
        let rules = playout.state.rules();
        let catalog = hexhall_wire::catalog(rules, Language::english());
        for (item, price) in rules.prices() {
            let ware = catalog.wares.iter().find(|ware| ware.item == item).map(|ware| &ware.price);
            let listed = ware.unwrap_or_else(|| &find(&catalog, &["piece"], item).price);
            assert!(listed.iter().map(|(good, &count)| (good.as_str(), count)).eq(sorted(price)), "{item}");
        }
        for spec in rules.ruleset().options() {
            let entry = find(&catalog, &["option"], spec.key);
            assert_eq!(entry.description, spec.description);
            assert_eq!(entry.value.as_ref(), hexhall_wire::options_to(rules).fields.get(spec.key));
        }
    });
}

fn sorted(price: hexhall_rules::Goods) -> BTreeSet<(&'static str, i32)> {
    price.iter().map(|(good, count)| (good.name(), count.into())).collect()
}
