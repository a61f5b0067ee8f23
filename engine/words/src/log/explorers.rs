//! Explorers & Pirates.

use hexhall_rules::action::Verb;
use hexhall_rules::{Ask, Berth, Cargo, Cause, Event, Piece, Seat, Terrain};

use super::{Line, Scene};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    let is_sailing = scene.ask() == Some(Ask::Sail);
    Some(match event {
        Event::ShipSailed { seat, from: None, .. } => Line::of(seat, "log-ship_launched"),
        Event::ShipSailed { seat, to: None, .. } => Line::of(seat, "log-ship_left").minor_if(is_sailing),
        Event::ShipSailed { seat, .. } => Line::of(seat, "log-ship_sailed"),
        Event::CargoMoved { cargo, owner, from, to } => cargo_moved(scene, cargo, owner, from, to).with("piece", cargo),
        Event::SiteMarked { face, village: Some(village), .. } => {
            Line::new("log-village").with("village", village).with("face", face)
        }
        Event::SiteMarked { face, .. } => match scene.previous() {
            Some(Event::HexLaid { terrain: Terrain::Shoal, .. }) => Line::new("log-shoal").with("face", face),
            _ => Line::new("log-site").with("face", face).minor(),
        },
        Event::DieRolled { seat, face } => Line::of(seat, die_rolled(scene)).with("face", face),
        Event::HexLaid { terrain: Terrain::Gold, number, .. } if scene.has(Verb::SetSail) => match number {
            0 => Line::of(scene.mover()?, "log-lair_found"),
            _ => Line::new("log-lair_fell").with("number", number),
        },
        Event::GoodsMoved { from: Some(seat), goods, cause: Cause::Purchase, .. } if is_sailing => {
            Line::of(seat, "log-ship_boosted").with("goods", goods)
        }
        Event::GoodsMoved { from: Some(victim), to: Some(seat), goods, cause: Cause::Villain } => {
            Line::of(seat, "log-gold_robbed").with("other", victim).with("goods", goods)
        }
        Event::PiecePlaced { piece: Piece::Settlement, place, owner: Some(seat) } if is_sailing => {
            Line::of(seat, "log-settler_landed").with_any("land", scene.land_at(place)).scores(seat)
        }
        Event::PiecePlaced { piece: Piece::Pirate, owner: Some(seat), .. }
        | Event::PieceMoved { piece: Piece::Pirate, owner: Some(seat), .. } => Line::of(seat, "log-pirate_ship_placed"),
        Event::PieceRemoved { piece: Piece::Pirate, owner: Some(seat), .. } => {
            Line::of(seat, "log-pirate_ship_left").minor()
        }
        _ => return None,
    })
}

fn die_rolled(scene: &Scene<'_>) -> &'static str {
    if scene.later().any(|event| matches!(event, Event::SiteMarked { .. })) {
        "log-die-battle"
    } else if scene.opened(|ask| ask == Ask::PlacePirate) {
        "log-die-chased"
    } else if matches!(scene.next(), Some(Event::CargoMoved { cargo: Cargo::Fish, .. })) {
        "log-die-fish"
    } else if scene.mover().is_some() && scene.next().is_none() {
        "log-die-vain"
    } else {
        "log-die"
    }
}

fn cargo_moved(scene: &Scene<'_>, cargo: Cargo, owner: Option<Seat>, from: Berth, to: Berth) -> Line {
    let key = match (from, to) {
        (Berth::Stock, Berth::Hex(_)) if cargo == Cargo::Fish => "log-haul_appeared",
        (Berth::Stock, Berth::Hex(_)) => return Line::new("log-cargo_laid").minor(),
        (Berth::Stock, _) if scene.ask() == Some(Ask::Act) => "log-built",
        (Berth::Stock, _) => "log-got",
        (Berth::Hex(_), Berth::Stock) if cargo == Cargo::Crew => "log-lair_hero",
        (Berth::Hex(_), Berth::Stock) => "log-haul_scattered",
        (_, Berth::Stock) if matches!(scene.next(), Some(Event::TallySet { .. })) => "log-cargo_delivered",
        (_, Berth::Stock) => "log-gave_up",
        (_, Berth::Hex(hex)) => match scene.view().and_then(|view| view.board().terrain(hex)) {
            Some(Terrain::Gold) => "log-crew_landed-lair",
            Some(Terrain::Spice) => "log-crew_landed-village",
            _ => "log-crew_landed",
        },
        (_, Berth::Basin(_)) => "log-cargo_unloaded",
        _ => "log-cargo_loaded",
    };
    let skipper =
        [from, to].into_iter().find_map(|berth| if let Berth::Ship(seat, _) = berth { Some(seat) } else { None });
    let founds_a_settlement = scene.later().any(|event| matches!(event, Event::PiecePlaced { .. }));
    match owner.or(skipper).or(scene.mover()) {
        Some(seat) => Line::of(seat, key).minor_if(founds_a_settlement),
        None if matches!(key, "log-haul_appeared" | "log-haul_scattered") => Line::new(key),
        None => Line::new("log-cargo_shifted").minor(),
    }
}
