use hexhall_rules::{Award, Card, Cause, Deck, EventCard, Good, Piece, Terrain};
use hexhall_words::Languages;

#[test]
fn every_file_is_well_formed_and_no_message_is_defined_twice() {
    Languages::built_in().extended(Languages::built_in_sources()).unwrap();
}

#[test]
fn german_has_every_text_and_names_nothing_unknown() {
    let languages = Languages::built_in();
    assert_eq!(languages.iter().map(|language| language.tag()).collect::<Vec<_>>(), ["en", "de"]);
    assert_eq!(languages.untranslated(languages.negotiate("de")), [""; 0]);
    assert_eq!(languages.doubts(), []);
}

#[test]
fn every_kind_has_the_forms_that_sentences_need() {
    macro_rules! keys {
        ($($Kind:ident $pattern:literal),+) => {
            [$($Kind::ALL.iter().map(|kind| format!($pattern, kind)).collect::<Vec<_>>()),+].concat()
        };
    }
    let keys = keys! {
        Good "good-{}.count", Piece "piece-{}.a", Terrain "terrain-{}.a", Terrain "terrain-{}.bare", Card "card-{}",
        Deck "deck-{}.a", Award "award-{}.the", EventCard "event_card-{}", Cause "log-goods-{}"
    };
    for language in Languages::built_in().iter() {
        let missing: Vec<_> = keys.iter().filter(|key| !language.has(key)).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
    }
}

#[test]
fn the_best_wish_that_can_be_met_wins() {
    for (wishes, chosen) in [
        ("", "en"),
        ("de", "de"),
        ("DE-at", "de"),
        ("de_DE.UTF-8", "de"),
        ("fr-CH, fr;q=0.9, de;q=0.7, en;q=0.5", "de"),
        ("en;q=0.2, de;q=0.9", "de"),
        ("de;q=0, fr", "en"),
        ("de;q=NaN,,;;=,*, ../de", "en"),
    ] {
        assert_eq!(Languages::built_in().negotiate(wishes).tag(), chosen, "{wishes}");
    }
}
