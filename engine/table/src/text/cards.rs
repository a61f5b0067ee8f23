//! Cards that change hands.

use hexhall_proto::v1::{CardSpot, CardsMoved, DeckCardMoved};

use super::words::{Colors, a, counted, goods, plain, title};

pub(super) fn goods_moved(moved: &CardsMoved, colors: Colors<'_>) -> String {
    let what = match moved.count {
        count if count > 0 && moved.cards.is_empty() => counted(count, "card"),
        _ => goods(&moved.cards),
    };
    let (from, to) = (moved.from.map(|seat| colors.name(seat)), moved.to.map(|seat| colors.name(seat)));
    match (moved.cause.as_str(), from, to) {
        ("staged" | "setup", None, Some(to)) => format!("{to} started with {what}"),
        ("production", None, Some(to)) => format!("{to} collected {what}"),
        ("gold", None, Some(to)) => format!("{to} took {what} for a gold field"),
        ("gold_field", None, Some(to)) => format!("{to} mined {what}"),
        ("compensation", None, Some(to)) => format!("{to} got {what} for collecting no cards"),
        ("lair", None, Some(to)) => format!("{to} got {what} for the lair"),
        ("tribute", Some(from), None) => format!("{from} paid {what} in tribute"),
        ("discovery", None, Some(to)) => format!("{to} discovered {what}"),
        ("favor" | "trade_tokens" | "spice", None, Some(to)) => format!("{to} got {what}"),
        ("spoilage", Some(from), None) => format!("{from} had no room for {what}"),
        ("gift", Some(from), Some(to)) => format!("{from} gave {what} to {to}"),
        ("purchase", Some(from), None) => format!("{from} paid {what}"),
        ("discard", Some(from), None) => format!("{from} discarded {what}"),
        ("theft", Some(from), Some(to)) => format!("{to} stole {what} from {from}"),
        ("bank_trade", Some(from), None) => format!("{from} traded {what} to the bank"),
        ("bank_trade", None, Some(to)) => format!("{to} got {what} from the bank"),
        ("player_trade", Some(from), Some(to)) => format!("{from} traded {what} to {to}"),
        (cause, Some(from), Some(to)) => format!("{from} gave {what} to {to} ({})", title(cause)),
        (cause, None, Some(to)) => format!("{to} took {what} from the bank ({})", title(cause)),
        (cause, Some(from), None) => format!("{from} gave {what} to the bank ({})", title(cause)),
        (cause, None, None) => format!("the bank kept {what} ({})", title(cause)),
    }
}

pub(super) fn deck_card_moved(moved: &DeckCardMoved, colors: Colors<'_>) -> String {
    let deck = plain(&moved.deck);
    let card = match moved.card.as_str() {
        "" if deck == "fish" => "a fish token".to_owned(),
        "" => a(&format!("{deck} card")),
        "science_road_building" => "a Road Building card".to_owned(),
        "old_boot" => "the old boot".to_owned(),
        kind if deck == "fish" => a(&format!("{} token", kind.replace('_', "-"))),
        kind if deck == "trade option" => {
            format!("the trade option for {}", kind.replace('_', " and "))
        }
        kind => a(&format!("{} card", title(kind))),
    };
    let (from, giver) = spot(moved.from.as_ref(), colors);
    let (to, taker) = spot(moved.to.as_ref(), colors);
    match (from, to) {
        ("deck" | "bottom", "hand") => format!("{taker} drew {card}"),
        ("deck" | "bottom", "face_up") => format!("{taker} drew {card} face up"),
        ("deck" | "bottom", "out") => format!("{card} left the game"),
        ("hand", "face_up") if moved.card == "victory_point" => format!("{giver} revealed {card}"),
        ("hand", "face_up") => format!("{giver} played {card}"),
        ("face_up", "face_up") if giver != taker => format!("{giver} passed {card} to {taker}"),
        ("hand" | "face_up", "spent") => format!("{giver} spent {card}"),
        ("hand" | "face_up", "hand" | "face_up") if giver != taker => {
            format!("{taker} took {card} from {giver}")
        }
        ("hand" | "face_up", "bottom") => format!("{giver} put {card} under its deck"),
        ("hand" | "face_up", "deck") => format!("{giver} shuffled {card} into its deck"),
        ("hand" | "face_up", "out") => format!("{giver} put {card} out of the game"),
        (_, "hand" | "face_up") => format!("{taker} got {card}"),
        ("spent", "deck") => format!("{card} was shuffled in again"),
        (_, "deck" | "bottom") => format!("{card} went back into its deck"),
        _ => format!("{card} of the {deck} deck moved"),
    }
}

/// Its zone, and whose it is.
fn spot<'a>(spot: Option<&'a CardSpot>, colors: Colors<'_>) -> (&'a str, String) {
    let seat = spot.and_then(|spot| spot.seat);
    (spot.map_or("", |spot| &spot.zone), seat.map(|seat| colors.name(seat)).unwrap_or_default())
}
