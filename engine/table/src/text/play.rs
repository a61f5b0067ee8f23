//! What happens under the rules.

use hexhall_proto::json;
use hexhall_proto::v1::event::Kind;
use hexhall_proto::v1::{self as pb, Event};
use serde_json::Value;

use super::words::{Colors, a, goods, listed, place, plain, title};
use super::{cards, states, table, tiles, voyage};

/// An event as a clause.
pub(super) fn tell(event: &Event, colors: Colors<'_>) -> String {
    let name = |seat| colors.name(seat);
    match &event.kind {
        Some(Kind::Table(pb::TableEvent { kind: Some(kind) })) => table::tell(kind, colors),
        Some(Kind::HexLaid(laid)) => hex_laid(laid),
        Some(Kind::HarborLaid(pb::HarborLaid { edge, resource, .. })) => match resource.as_str() {
            "" => format!("edge {edge} has a 3:1 harbour"),
            resource => format!("edge {edge} has a 2:1 {} harbour", plain(resource)),
        },
        Some(Kind::TurnBegan(turn)) => match turn.kind.as_str() {
            "regular" => format!("{} began turn {}", name(turn.seat), turn.number),
            "round" => format!("it is {}'s turn in round {}", name(turn.seat), turn.number),
            kind => format!("{} began {} turn", name(turn.seat), a(&plain(kind))),
        },
        Some(Kind::DiceRolled(rolled)) => {
            format!("{} rolled {}", name(rolled.seat), dice(&rolled.dice))
        }
        Some(Kind::DiceSet(set)) => {
            format!("{} set the dice to {}", name(set.seat), dice(&set.dice))
        }
        Some(Kind::EventDieRolled(rolled)) => match rolled.face.as_str() {
            "ship" => "the event die showed the barbarian ship".to_owned(),
            gate => format!("the event die showed the {} gate", plain(gate)),
        },
        Some(Kind::BarbariansAttacked(attack)) => {
            let (strength, defense) = (attack.strength, attack.defense);
            let outcome = if strength > defense { "won" } else { "lost" };
            format!("the barbarians attacked and {outcome}, with {strength} against the knights' {defense}")
        }
        Some(Kind::EventCardRevealed(turned)) => match turned.card.as_str() {
            "blank" => format!("{} turned up {}", name(turned.seat), dice(&turned.dice)),
            card => format!("{} turned up {}: {}", name(turned.seat), dice(&turned.dice), title(card)),
        },
        Some(Kind::EventDeckShuffled(_)) => "the event cards were shuffled".to_owned(),
        Some(Kind::FishingGroundLaid(laid)) => {
            format!("corner {} has a fishing ground, with the number {}", laid.corner, laid.number)
        }
        Some(Kind::HarvestDeclared(claim)) => {
            format!("{} claimed {}", name(claim.seat), goods(&claim.cards))
        }
        Some(Kind::TokensStored(store)) => {
            format!("the building on corner {} now stores {}", store.corner, goods(&store.tokens))
        }
        Some(Kind::TilesMoved(moved)) => tiles::moved(moved, colors),
        Some(Kind::RowCompleted(completed)) => tiles::row_completed(completed, colors),
        Some(Kind::ShipSailed(sailed)) => voyage::ship_sailed(sailed, colors),
        Some(Kind::CargoMoved(moved)) => voyage::cargo_moved(moved, colors),
        Some(Kind::SiteMarked(marked)) => voyage::site_marked(marked),
        Some(Kind::DieRolled(rolled)) => {
            format!("{} rolled {} with one die", name(rolled.seat), rolled.face)
        }
        Some(Kind::CardsMoved(moved)) => cards::goods_moved(moved, colors),
        Some(Kind::DeckCardMoved(moved)) => cards::deck_card_moved(moved, colors),
        Some(Kind::PiecePlaced(placed)) => piece_placed(placed, colors),
        Some(Kind::PieceMoved(moved)) => {
            format!("{} moved from {} to {}", piece(&moved.piece, moved.owner, colors), place(&moved.from), moved.to)
        }
        Some(Kind::PieceRemoved(removed)) => {
            format!("{} left {}", piece(&removed.piece, removed.owner, colors), place(&removed.place))
        }
        Some(Kind::PieceMarked(marked)) => states::piece_marked(marked),
        Some(Kind::TallySet(set)) => states::tally_set(set, colors),
        Some(Kind::AwardMoved(moved)) => match moved.holder {
            Some(holder) if moved.award == "first_player" => {
                format!("{} took the first-player marker", name(holder))
            }
            Some(holder) => format!("{} now holds {}", name(holder), title(&moved.award)),
            None => format!("nobody holds {} now", title(&moved.award)),
        },
        Some(Kind::ChoiceDeclared(choice)) => {
            let kind = Some(plain(&choice.kind)).filter(|kind| !kind.is_empty());
            format!("{} named {}", name(choice.seat), listed(kind.into_iter().chain(choice.target.map(name))))
        }
        Some(Kind::OfferMade(pb::OfferMade { offer: Some(offer) })) => offer_made(offer, colors),
        Some(Kind::OfferDeclined(declined)) => {
            format!("{} declined offer {}", name(declined.seat), declined.offer)
        }
        Some(Kind::OfferClosed(closed)) => match closed.reason.as_str() {
            "lapsed" => format!("offer {} lapsed", closed.offer),
            "declined" => format!("offer {} was declined by all", closed.offer),
            reason => format!("offer {} was {}", closed.offer, plain(reason)),
        },
        Some(Kind::PlayEnded(ended)) => match ended.reason.as_str() {
            "victory" => format!("{} reached the points to win", colors.names(&ended.winners)),
            "turn_limit" => "play reached the turn limit".to_owned(),
            "round_limit" => "the last round was played".to_owned(),
            "stopped" => "play was stopped".to_owned(),
            reason => format!("play ended ({})", plain(reason)),
        },
        _ => spelled_out(event, colors),
    }
}

fn hex_laid(pb::HexLaid { hex, terrain, number, .. }: &pb::HexLaid) -> String {
    match number {
        0 => format!("hex {hex} is {}", plain(terrain)),
        _ => format!("hex {hex} is {}, with the number {number}", plain(terrain)),
    }
}

fn dice(dice: &[i32]) -> String {
    let sum: i64 = dice.iter().copied().map(i64::from).sum();
    format!("{sum} ({})", listed(dice.iter().map(i32::to_string)))
}

fn piece_placed(placed: &pb::PiecePlaced, colors: Colors<'_>) -> String {
    let (kind, place) = (plain(&placed.piece), place(&placed.place));
    match placed.owner {
        Some(owner) => format!("{} placed {} on {place}", colors.name(owner), a(&kind)),
        None => format!("the {kind} was placed on {place}"),
    }
}

fn piece(kind: &str, owner: Option<i32>, colors: Colors<'_>) -> String {
    match owner {
        Some(owner) => format!("{}'s {}", colors.name(owner), plain(kind)),
        None => format!("the {}", plain(kind)),
    }
}

fn offer_made(offer: &pb::Offer, colors: Colors<'_>) -> String {
    let to = if offer.to.is_empty() { "everyone".to_owned() } else { colors.names(&offer.to) };
    let (name, give, take) = (colors.name(offer.seat), goods(&offer.give), goods(&offer.take));
    let answer = offer.counter_to.map(|other| format!(", in answer to offer {other}")).unwrap_or_default();
    format!("{name} offered {give} for {take} to {to} (offer {}{answer})", offer.id)
}

/// An event that has no wording of its own, as its name and its fields.
fn spelled_out(event: &Event, colors: Colors<'_>) -> String {
    let event = json::to_value(event);
    let kind = event.as_object().into_iter().flatten().find(|(key, _)| *key != "text");
    kind.map_or_else(|| "something happened".to_owned(), |(kind, fields)| with_fields(kind, fields, colors))
}

pub(super) fn with_fields(kind: &str, fields: &Value, colors: Colors<'_>) -> String {
    match in_words(fields, colors) {
        fields if fields.is_empty() => plain(kind),
        fields => format!("{}: {fields}", plain(kind)),
    }
}

fn in_words(value: &Value, colors: Colors<'_>) -> String {
    let field = |(key, value): (&String, &Value)| match (key.as_str(), value.as_i64()) {
        ("seat", Some(seat)) => Some(colors.name(seat.try_into().ok()?)),
        _ => Some(in_words(value, colors))
            .filter(|words| !words.is_empty())
            .map(|words| format!("{} {words}", plain(key))),
    };
    match value {
        Value::Object(fields) => fields.iter().filter_map(field).collect::<Vec<_>>().join(", "),
        Value::Array(items) if items.is_empty() => String::new(),
        Value::Array(items) => listed(items.iter().map(|item| in_words(item, colors))),
        Value::String(text) => text.replace('_', " "),
        value => value.to_string(),
    }
}
