//! The ships and cargo of Explorers & Pirates.

use hexhall_proto::v1::{CargoMoved, ShipSailed, SiteMarked};

use super::words::{Colors, a, plain, title};

pub(super) fn ship_sailed(sailed: &ShipSailed, colors: Colors<'_>) -> String {
    let (name, ship) = (colors.name(sailed.seat), sailed.ship);
    match (sailed.from.as_str(), sailed.to.as_str()) {
        ("", to) => format!("{name} launched ship {ship} on edge {to}"),
        (from, "") => format!("{name}'s ship {ship} left edge {from}"),
        (from, to) => format!("{name}'s ship {ship} sailed from edge {from} to {to}"),
    }
}

pub(super) fn cargo_moved(moved: &CargoMoved, colors: Colors<'_>) -> String {
    let cargo = match (moved.cargo.as_str(), moved.owner) {
        (cargo, Some(owner)) => format!("{}'s {}", colors.name(owner), plain(cargo)),
        ("fish", None) => "a haul of fish".to_owned(),
        ("spice", None) => "a sack of spice".to_owned(),
        (cargo, None) => a(&plain(cargo)),
    };
    format!("{cargo} went from {} to {}", berth(&moved.from, colors), berth(&moved.to, colors))
}

pub(super) fn site_marked(marked: &SiteMarked) -> String {
    match (marked.village.as_str(), marked.face, &marked.hex) {
        ("", face, hex) => format!("hex {hex} shows the number {face}"),
        (village, 0, hex) => format!("hex {hex} has {} village", a(&title(village))),
        (village, face, hex) => format!("hex {hex} has {} village, with the number {face}", a(&title(village))),
    }
}

fn berth(berth: &str, colors: Colors<'_>) -> String {
    match berth.split(':').collect::<Vec<_>>()[..] {
        ["ship", seat, number] => format!("{}'s ship {number}", colors.name(seat.parse().unwrap_or(-1))),
        ["basin", corner] => format!("the basin on corner {corner}"),
        ["hex", hex] => format!("hex {hex}"),
        _ => format!("the {}", plain(berth)),
    }
}
