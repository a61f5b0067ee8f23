//! Cities & Knights.

use hexhall_rules::action::Verb;
use hexhall_rules::{Ask, Card, Event, Mark, Piece, Place, Seat, Tally, Terrain, Track, Zone};

use super::{Line, Scene, base};
use crate::Word;

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    match event {
        Event::DiceSet { seat, dice } => Some(base::dice(Line::of(seat, "log-dice_set"), dice)),
        Event::EventDieRolled { face } => Some(match face.gate() {
            None => Line::new("log-event_die-ship").minor(),
            Some(track) => Line::new("log-event_die-gate").with("track", track).minor_if(!scene.precedes_a_draw()),
        }),
        Event::BarbariansAttacked { strength, defense } => {
            let key = if strength > defense { "log-barbarians-won" } else { "log-barbarians-lost" };
            Some(Line::new(key).with("strength", strength).with("defense", defense))
        }
        Event::CardMoved { card: card @ (Card::Printer | Card::Constitution), to: Zone::FaceUp(seat), .. } => {
            Some(Line::of(seat, "log-point_card").with("card", card).scores(seat))
        }
        Event::TallySet { seat, tally, value } => counted(scene, seat, tally, value),
        Event::HexLaid { terrain, number, .. } if scene.follows(Card::Inventor) => swapped(scene, terrain, number),
        Event::PiecePlaced { piece: Piece::Merchant, place: to, owner: Some(seat) }
        | Event::PieceMoved { piece: Piece::Merchant, to, owner: Some(seat), .. } => {
            let (loser, land) = (scene.loser()?, scene.land_at(to)?);
            Some(
                Line::of(seat, "log-merchant_taken").with("other", loser).with("land", land).scores(seat).scores(loser),
            )
        }
        Event::PieceMoved { piece, owner: Some(seat), .. } if piece.strength() > 0 => {
            Some(Line::of(seat, "log-knight_moved").with("piece", piece))
        }
        Event::PiecePlaced { piece, place, owner: Some(seat) } => placed(scene, piece, place, seat),
        Event::PieceRemoved { piece, place, owner: Some(seat) } => removed(scene, piece, place, seat),
        Event::PieceMarked { place, mark, on } => marked(scene, place, mark, on),
        Event::ChoiceDeclared { seat, kind: Some(good), .. } if scene.follows(Card::MerchantFleet) => {
            Some(Line::of(seat, "log-fleet").with("good", good))
        }
        Event::ChoiceDeclared { seat, kind: None, target: Some(other) } if is_at_harbor(scene) => {
            let is_taken_up = scene.opened(|ask| matches!(ask, Ask::ReturnCommodity { .. }));
            Some(
                Line::of(seat, if is_taken_up { "log-harbor_offer" } else { "log-harbor_offer-vain" })
                    .with("other", other),
            )
        }
        _ => None,
    }
}

/// Every other choice of an opponent comes with its card.
fn is_at_harbor(scene: &Scene<'_>) -> bool {
    scene.has(Verb::OfferAtHarbor) && scene.mover().is_some() && scene.earlier().next().is_none()
}

fn counted(scene: &Scene<'_>, seat: Option<Seat>, tally: Tally, value: u16) -> Option<Line> {
    match (tally, value) {
        (Tally::Barbarians, 0) => {
            let is_void = matches!(scene.previous(), Some(Event::TallySet { tally: Tally::Barbarians, .. }));
            Some(Line::new(if is_void { "log-barbarians-turned_back" } else { "log-barbarians-left" }))
        }
        (Tally::Barbarians, _) => {
            let has_landed = matches!(scene.next(), Some(Event::BarbariansAttacked { .. }));
            Some(base::tally(seat, tally, value).minor_if(has_landed))
        }
        (Tally::Attacks, _) => Some(base::tally(seat, tally, value).minor()),
        _ => {
            let &track = Track::ALL.iter().find(|track| track.tally() == tally)?;
            Some(Line::of(seat?, "log-improved").with("track", track).with("level", value))
        }
    }
}

/// Each hex had the number that the other one gets.
fn swapped(scene: &Scene<'_>, terrain: Terrain, number: u8) -> Option<Line> {
    let Some(Event::HexLaid { terrain: other_terrain, number: other_number, .. }) = scene.next() else {
        return Some(Line::new("log-renumbered").with("terrain", terrain).with("number", number).minor());
    };
    let line = Line::of(scene.mover()?, "log-swapped_numbers");
    let line = line.with("first", Word::Hexes(vec![(terrain, other_number)])).with("firstNumber", number);
    Some(line.with("second", Word::Hexes(vec![(other_terrain, number)])).with("secondNumber", other_number))
}

fn is_metropolis(piece: Piece) -> bool {
    Track::ALL.iter().any(|track| track.metropolis() == piece)
}

fn placed(scene: &Scene<'_>, piece: Piece, place: Place, seat: Seat) -> Option<Line> {
    let replaces = matches!(scene.previous(), Some(Event::PieceRemoved { place: same, .. }) if same == place);
    let line = match scene.ask()? {
        Ask::Pillage => Line::of(seat, "log-pillage_remains").minor(),
        Ask::Retreat { .. } => Line::of(seat, "log-knight_retreated"),
        Ask::Recruit { .. } => Line::of(seat, "log-knight_recruited"),
        Ask::Metropolis { .. } => Line::of(seat, "log-built-at").with_any("land", scene.land_at(place)),
        _ if piece.strength() > 0 && replaces => {
            Line::of(seat, "log-knight_promoted").with("strength", piece.strength())
        }
        _ => return None,
    };
    Some(line.with("piece", piece).scores(seat))
}

fn removed(scene: &Scene<'_>, piece: Piece, place: Place, seat: Seat) -> Option<Line> {
    let (mover, is_knight) = (scene.mover()?, piece.strength() > 0);
    let line = match (scene.ask()?, scene.next()) {
        (Ask::Pillage, Some(Event::PiecePlaced { piece: remains, .. })) => {
            Line::of(seat, "log-pillaged").with("remains", remains).with_any("land", scene.land_at(place))
        }
        (Ask::Pillage, _) => Line::of(seat, "log-wall_razed"),
        _ if is_metropolis(piece) => Line::of(seat, "log-metropolis_lost").with("other", mover),
        (_, Some(Event::PiecePlaced { .. })) if is_knight => Line::of(seat, "log-gave_up").minor(),
        (ask, _) if is_knight && (matches!(ask, Ask::Desert { .. }) || scene.follows(Card::Deserter)) => {
            Line::of(seat, "log-knight_deserted")
        }
        _ if mover == seat && scene.follows(Card::Diplomat) => Line::of(seat, "log-took_back"),
        _ if is_knight && mover != seat => {
            let can_retreat = scene.opened(|ask| matches!(ask, Ask::Retreat { .. }));
            Line::of(mover, if can_retreat { "log-knight_displaced" } else { "log-knight_routed" }).with("other", seat)
        }
        _ => return None,
    };
    Some(line.with("piece", piece).scores(seat))
}

fn marked(scene: &Scene<'_>, place: Place, mark: Mark, on: bool) -> Option<Line> {
    let is_alike =
        |event: &Event| matches!(*event, Event::PieceMarked { mark: same, on: too, .. } if (same, too) == (mark, on));
    // One line tells of them all, and a knight that has just arrived keeps its state.
    let is_told = scene.earlier().any(|event| {
        is_alike(&event)
            || matches!(event, Event::PiecePlaced { place: same, .. } | Event::PieceMoved { to: same, .. } if same == place)
    });
    let ends_attack = || scene.later().any(|event| matches!(event, Event::TallySet { tally: Tally::Barbarians, .. }));
    match (mark, on) {
        (Mark::Active, _) if is_told => None,
        (Mark::Active, true) => {
            let count = 1 + scene.later().filter(is_alike).count() as u16;
            Some(Line::of(scene.owner(place)?, "log-knights_activated").with("count", count))
        }
        (Mark::Active, false) if ends_attack() => Some(Line::new("log-knights_rest")),
        (Mark::Active, false) => Some(Line::of(scene.owner(place)?, "log-knight_chased")),
        (Mark::Committed, true) => Some(Line::of(scene.owner(place)?, "log-knight_committed")),
        _ => None,
    }
}
