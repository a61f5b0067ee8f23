//! What a seat is asked. The message is `prompt-KIND`, with a suffix where the rules in play change the question.

use hexhall_rules::action::{EndTurn, Verb};
use hexhall_rules::{Ask, Goods, Piece, Rules, Seat, State, Value, Viewer};

use crate::Sentence;

/// The prompt of a seat's open decision. Everyone is shown it, so it tells nothing of a hand.
pub fn prompt(state: &State, seat: Seat) -> Option<Sentence> {
    let ask = state.view(Viewer::Spectator).decision(seat)?.ask;
    let key = match variant(state, seat, ask) {
        Some(variant) => ["prompt-", ask.name(), "-", variant].concat(),
        None => ["prompt-", ask.name()].concat(),
    };
    let sentence = Sentence::new(key).with_any("other", ask.other_seat());
    Some(match ask {
        Ask::Discard { count }
        | Ask::TakeResources { count, .. }
        | Ask::GiveCards { count, .. }
        | Ask::Drive { points: count, .. }
        | Ask::Plunder { count, .. } => sentence.with("count", count),
        Ask::FreeRoad { optional } => sentence.with("optional", optional),
        Ask::Metropolis { track } => sentence.with("piece", track.metropolis()),
        Ask::Retreat { knight, .. } | Ask::Recruit { knight, .. } => sentence.with("piece", knight),
        Ask::Neutral { piece } | Ask::ChaseVillain { villain: piece } => sentence.with("piece", piece),
        Ask::StoreToken { token } => sentence.with("goods", Goods::from(token)),
        Ask::GiveBack { commodities, .. } => sentence.with("commodities", commodities),
        Ask::MoveRobber | Ask::Bishop if state.rules().has(Verb::MoveVillain) => {
            sentence.with("villains", villains(state.rules()))
        }
        _ => sentence,
    })
}

fn variant(state: &State, seat: Seat, ask: Ask) -> Option<&'static str> {
    let rules = state.rules();
    let when = |verb, variant| rules.has(verb).then_some(variant);
    match ask {
        Ask::Act | Ask::PairedAct if holds_too_many_cards(state, seat) => Some("over_limit"),
        Ask::Act => when(Verb::SetSail, "then_sail")
            .or_else(|| when(Verb::MoveRider, "then_ride"))
            .or_else(|| when(Verb::MoveWagon, "then_drive")),
        Ask::SetupRoad if rules.has(Verb::AttackFortress) => None,
        Ask::Pillage => when(Verb::PayRansom, "or_ransom"),
        Ask::Smith => when(Verb::PromoteRider, "rider"),
        Ask::Roll | Ask::SecondRoll => is_on(rules, "eventCards").then_some("event_card"),
        Ask::SetupRoad | Ask::FreeRoad { .. } => when(Verb::BuildShip, "or_ship"),
        Ask::MoveRobber => when(Verb::MovePirate, "or_pirate").or_else(|| when(Verb::MoveVillain, "villain")),
        Ask::Bishop => when(Verb::PlacePirateShip, "pirate")
            .or_else(|| when(Verb::RobHex, "hex"))
            .or_else(|| when(Verb::MoveBarbarian, "barbarian")),
        Ask::Discard { .. } => when(Verb::DraftTiles, "tiles"),
        Ask::TakeResources { cause, .. } | Ask::GiveCards { cause, .. } => Some(cause.name()),
        Ask::Neutral { piece: Piece::StrongKnight } => Some("promotion"),
        _ => None,
    }
}

/// How many progress cards a seat holds is known to all.
fn holds_too_many_cards(state: &State, seat: Seat) -> bool {
    state.check(seat, &EndTurn.into()).is_err_and(|refusal| refusal.reason() == "TOO_MANY_PROGRESS_CARDS")
}

fn villains(rules: &Rules) -> &'static str {
    match (is_on(rules, "storm"), is_on(rules, "privateer")) {
        (true, true) => "all",
        (true, false) => "storm",
        (false, true) => "privateer",
        (false, false) => "robber",
    }
}

fn is_on(rules: &Rules, option: &str) -> bool {
    rules.options().any(|(key, value)| key == option && matches!(value, Value::Flag(true)))
}
