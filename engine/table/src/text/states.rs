//! Marks on pieces, and counters.

use hexhall_proto::v1::{PieceMarked, TallySet};

use super::words::{Colors, counted, place, plain};

pub(super) fn piece_marked(marked: &PieceMarked) -> String {
    let place = place(&marked.place);
    match (marked.mark.as_str(), marked.on) {
        ("active", true) => format!("the knight on {place} is now active"),
        ("active", false) => format!("the knight on {place} is no longer active"),
        ("new", true) => format!("the piece on {place} must wait this turn"),
        ("new", false) => format!("the piece on {place} need wait no longer"),
        ("promoted", true) => format!("the knight on {place} has had its promotion for this turn"),
        ("promoted", false) => format!("the knight on {place} is no longer newly promoted"),
        ("committed", true) => format!("the knight on {place} was sent against the barbarians"),
        ("committed", false) => format!("the knight on {place} came back from the battle"),
        ("damaged", true) => format!("the road on {place} was damaged"),
        ("damaged", false) => format!("the road on {place} was repaired"),
        (mark, true) => format!("the piece on {place} is now marked \"{}\"", plain(mark)),
        (mark, false) => format!("the piece on {place} is no longer marked \"{}\"", plain(mark)),
    }
}

pub(super) fn tally_set(set: &TallySet, colors: Colors<'_>) -> String {
    let value = set.value;
    let habit = |verb: &str| format!("{} {verb}", if value == 0 { "no longer" } else { "now" });
    match (set.tally.as_str(), set.seat.map(|seat| colors.name(seat))) {
        ("route_length", Some(name)) => format!("{name}'s longest route now has length {value}"),
        (track @ ("science" | "trade" | "politics"), Some(name)) => {
            format!("{name} reached level {value} in {track}")
        }
        ("defender", Some(name)) => format!("{name} now has {}", counted(value, "Defender of Catan card")),
        ("special_points", Some(name)) => {
            format!("{name} now has {}", counted(value, "special point"))
        }
        ("spice_points", Some(name)) => {
            format!("{name} now has {} from spice", counted(value, "point"))
        }
        ("overflow", Some(name)) => format!("{name} has let {} overflow", counted(value, "tile")),
        ("asks_at_harvest", Some(name)) => format!("{name} {} at each harvest", habit("decides")),
        ("prefers_tokens", Some(name)) => format!("{name} {} tokens to cards", habit("prefers")),
        ("swaps_commodities", Some(name)) => {
            format!("{name} {} resources to commodities", habit("prefers"))
        }
        (mission, Some(name)) if mission.ends_with("_mission") => {
            format!("{name} reached step {value} of the {}", plain(mission))
        }
        ("round", None) => format!("round {value} began"),
        ("marker_round", None) => format!("the first-player marker is gone for round {value}"),
        ("barbarians", None) if value == 0 => "the barbarians sailed home".to_owned(),
        ("barbarians", None) => format!("the barbarian ship has come {}", counted(value, "step")),
        ("attacks", None) => format!("the barbarians have landed {}", counted(value, "time")),
        (tally, Some(name)) => format!("{name}'s {} count is now {value}", plain(tally)),
        (tally, None) => format!("the {} count is now {value}", plain(tally)),
    }
}
