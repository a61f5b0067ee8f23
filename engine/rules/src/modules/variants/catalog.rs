//! How the variants explain themselves.

use super::events::{REPAIR, RepairRoad};
use super::trade_tokens::{ACTIONS_PER_TURN, ExchangeKnight};
use crate::action::Verb;
use crate::catalog::{Catalog, Form, Primer, Topic};
use crate::modules::base::catalog::likeliest;
use crate::referee::At;
use crate::{Action, Cause, EventCard, Mark, Rules};

pub(super) static FRIENDLY_ROBBER: Primer = Primer::new("friendly", |_, catalog| catalog.guide(&["friendly_robber"]));

pub(super) static EVENT_CARDS: Primer = Primer::new("event_cards", |_, catalog| {
    catalog.guide(&["event_cards"]);
    catalog.entry(Topic::new("deck", "event"));
    add_event(catalog, EventCard::Blank);
});

pub(super) static EVENTS: Primer = Primer { attempts: repair, ..Primer::new("events", events) };

pub(super) static TWO_PLAYERS: Primer = Primer::new("two", |_, catalog| catalog.guide(&["two_players"]));

pub(super) static TRADE_TOKENS: Primer = Primer { attempts: exchange, ..Primer::new("trade_tokens", trade_tokens) };

fn add_event(catalog: &mut Catalog, card: EventCard) {
    catalog.entry(Topic::new("event_card", card.name())).deck = "event";
}

fn events(rules: &Rules, catalog: &mut Catalog) {
    EventCard::ALL.iter().for_each(|&card| add_event(catalog, card));
    catalog.add([Cause::EventCard, Cause::Gift]);
    catalog.entry(Mark::Damaged);
    let repair = Form { mark: Some(Mark::Damaged), ..Form::ware("repair", Verb::RepairRoad, REPAIR) };
    catalog.sell(rules, Verb::RepairRoad, repair);
    catalog.worth_a_preview(&[Verb::RepairRoad]);
}

fn trade_tokens(rules: &Rules, catalog: &mut Catalog) {
    let (spending, earning) =
        ([Verb::ForceTrade, Verb::BanishRobber], [Verb::ExchangeKnight, Verb::ExchangeKnightCard]);
    catalog.add([Cause::TradeTokens, Cause::ForcedTrade]);
    catalog.per_turn(rules.options.number(&ACTIONS_PER_TURN), &spending);
    catalog.per_turn(1, &earning);
    catalog.worth_a_preview(&[spending, earning].concat());
    catalog.answers(Verb::ForceTrade, "commodities", &["false", "true"]);
}

fn repair(at: At<'_>) -> Vec<Action> {
    let edge = at.pieces.edges_of(at.seat).first().or(at.board.edges().first());
    edge.map(|edge| RepairRoad { edge }.into()).into_iter().collect()
}

fn exchange(at: At<'_>) -> Vec<Action> {
    likeliest(at, &[]).map(|corner| ExchangeKnight { corner }.into()).into_iter().collect()
}
