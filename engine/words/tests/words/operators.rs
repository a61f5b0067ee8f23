use hexhall_words::{Languages, Source};

fn with(files: &[(&str, &str)]) -> Languages {
    let sources = files.iter().map(|&(language, text)| Source::new(language, "log.ftl", text));
    Languages::built_in().extended(sources).unwrap()
}

fn built(languages: &Languages, tag: &str) -> String {
    let args = [("seat", "X".into()), ("piece", "piece-road".into())];
    languages.negotiate(tag).text("log-built", &args).unwrap()
}

#[test]
fn a_language_falls_back_to_its_broader_one_and_then_to_english() {
    let languages = with(&[("de-CH", "piece-road = Strasse\n    .a = eine Strasse"), ("fr", "color-red = Rouge")]);
    assert_eq!(languages.negotiate("de-CH").name("piece-road"), Some("Strasse"));
    assert_eq!(built(&languages, "de-CH"), "X baut eine Strasse.");
    assert_eq!(built(&languages, "de-AT"), "X baut eine Straße.");
    assert_eq!(built(&languages, "fr"), "X built a road.");
}

#[test]
fn english_can_be_reworded_for_every_language_that_falls_back_to_it() {
    let languages = with(&[("en", "log-built = { $seat } made { NAME($piece, \"a\") }."), ("fr", "color-red = Rouge")]);
    assert_eq!([built(&languages, "en"), built(&languages, "fr")], ["X made a road."; 2]);
    assert!(!languages.negotiate("en").is_default() && with(&[]).negotiate("en").is_default());
}

#[test]
fn a_text_that_cannot_be_said_gives_way_to_english() {
    for (text, doubt) in [
        ("log-built = { $joueur } construit.", Some("log-built has no variable $joueur in English")),
        ("log-built = { route }", Some("log-built refers to route, which is not defined")),
        ("log-built = { NOM($piece) }", Some("there is no function NOM")),
        ("log-biult = Construit.", Some("log-biult is no message of the server")),
        ("log-built = { log-built }", None),
        ("log-built = { NAME($piece, \"des\") }", None),
    ] {
        let languages = with(&[("fr", text)]);
        assert_eq!(built(&languages, "fr"), "X built a road.");
        let doubts: Vec<_> = languages.doubts().iter().map(ToString::to_string).collect();
        assert_eq!(doubts, Vec::from_iter(doubt.map(|doubt| format!("fr/log.ftl, line 1: {doubt}"))));
    }
}

#[test]
fn a_file_from_any_editor_is_read() {
    let languages = with(&[("fr", "\u{feff}piece-road = Route\r\n\t.a = une route \r\n")]);
    assert_eq!(languages.negotiate("fr").text("piece-road.a", &[]).unwrap(), "une route");
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_line() {
    let deep = format!("a = {}", "{".repeat(100_000));
    for (language, text, flaw) in [
        ("fr", "a = A\nb: B", "fr/x.ftl, line 2: "),
        ("fr", "a = A\n\nb = { $count\nc = C", "in the entry from line 3"),
        ("fr", "a = A\na = B", "fr/x.ftl, line 2: a is defined already, in line 1 of x.ftl"),
        ("fr", &deep, "fr/x.ftl, line 1: braces are nested more than 32 deep"),
        ("french", "a = A", "french is no language"),
    ] {
        let said = Languages::built_in().extended([Source::new(language, "x.ftl", text)]).unwrap_err().to_string();
        assert!(said.contains(flaw), "{said}");
    }
}
