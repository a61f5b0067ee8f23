//! The parts of speech.

use std::collections::BTreeMap;

/// The seats' colours, by which sentences name them: a colour is short, and is nobody's own text.
#[derive(Clone, Copy)]
pub(super) struct Colors<'a>(pub(super) &'a [&'a str]);

impl Colors<'_> {
    pub(super) fn name(self, seat: i32) -> String {
        match usize::try_from(seat).ok().and_then(|seat| self.0.get(seat)) {
            Some(&"") => format!("seat {seat}"),
            Some(&color) => capitalized(color.to_owned()),
            None => "a neutral colour".to_owned(),
        }
    }

    pub(super) fn names(self, seats: &[i32]) -> String {
        listed(seats.iter().map(|&seat| self.name(seat)))
    }
}

pub(super) fn sentence(clause: String) -> String {
    capitalized(clause) + "."
}

fn capitalized(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `special_build` and `specialBuild` as "special build".
pub(super) fn plain(kind: &str) -> String {
    let mut words = String::with_capacity(kind.len());
    for letter in kind.chars() {
        match letter {
            '_' => words.push(' '),
            'A'..='Z' => words.extend([' ', letter.to_ascii_lowercase()]),
            _ => words.push(letter),
        }
    }
    words
}

/// `year_of_plenty` as "Year of Plenty".
pub(super) fn title(kind: &str) -> String {
    let words = kind.split('_').map(|word| match word {
        "of" | "the" | "for" | "and" => word.to_owned(),
        _ => capitalized(word.to_owned()),
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A noun with its indefinite article.
pub(super) fn a(noun: &str) -> String {
    let vowel = noun.starts_with(|first| "aeiouAEIOU".contains(first));
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// "a, b and c".
pub(super) fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} and {last}", items.join(", ")),
        None => "nothing".to_owned(),
    }
}

/// "2 ore and 3 wool tokens".
pub(super) fn goods(cards: &BTreeMap<String, i32>) -> String {
    listed(cards.iter().map(|(kind, &count)| match plain(kind) {
        kind if kind.ends_with("token") || kind == "favor" => counted(count, &kind),
        kind => format!("{count} {kind}"),
    }))
}

/// "1 card", "2 cards".
pub(super) fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A place with its sort, such as "corner 0,-1,N".
pub(super) fn place(name: &str) -> String {
    let sort = match name.split(',').nth(2) {
        None => "hex",
        Some("N" | "S") => "corner",
        Some(_) => "edge",
    };
    format!("{sort} {name}")
}
