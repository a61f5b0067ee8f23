use serde_json::{Value, json};

/// The `hexes` of a `SandboxBoard`, from a map in the notation of docs/rules: one row a line, such as
/// `r=-2 q=0..2  M10 P2 F9`. Of the range of q only the start counts, and `.` leaves a gap.
pub fn hexes(map: &str) -> Value {
    let mut hexes = Vec::new();
    for line in map.lines().filter(|line| !line.trim().is_empty()) {
        let line = line.replace("= ", "=");
        let mut words = line.split_whitespace();
        let mut coordinate = |prefix: &str| -> i32 {
            let text = words.next().and_then(|word| word.strip_prefix(prefix)?.split("..").next());
            text.and_then(|text| text.parse().ok()).unwrap_or_else(|| panic!("{line:?} lacks {prefix}"))
        };
        let (r, first_q) = (coordinate("r="), coordinate("q="));
        for (q, word) in (first_q..).zip(words).filter(|&(_, word)| word != ".") {
            let (letter, number) = word.split_at(1);
            let number: u8 = if number.is_empty() { 0 } else { number.parse().expect("a number token") };
            hexes.push(json!({"hex": format!("{q},{r}"), "terrain": terrain(letter), "number": number}));
        }
    }
    hexes.into()
}

fn terrain(letter: &str) -> &'static str {
    match letter {
        "F" => "forest",
        "P" => "pasture",
        "G" => "fields",
        "H" => "hills",
        "M" => "mountains",
        "D" => "desert",
        "L" => "lake",
        "S" => "swamp",
        "O" => "oasis",
        "C" => "castle",
        "Q" => "quarry",
        "W" => "glassworks",
        "X" => "gold",
        "~" => "sea",
        "?" => "unexplored",
        _ => panic!("no terrain has the letter {letter:?}"),
    }
}
