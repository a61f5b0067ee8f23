//! How Barbarian Attack explains itself.

use super::Invasion;
use super::progress::{PlayIntrigueOnBarbarian, REPLACED};
use super::riders::{self, MoveRider, PlaceRider};
use super::training::{ActivateRider, PromoteRider};
use crate::action::Verb;
use crate::catalog::{Catalog, Form, Primer, Topic};
use crate::modules::base::development::PRICE;
use crate::modules::knights::training::{ACTIVATION, KNIGHTS};
use crate::referee::At;
use crate::{Action, Cause, FeatureKind, Mark, Piece, Rules, Tally};

pub(super) static PRIMER: Primer = Primer { attempts, ..Primer::new("barbarian_attack", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    let invasion = rules.terms::<Invasion>();
    catalog
        .figures
        .extend([("knights", invasion.knights_rest.into()), ("prisoners", invasion.prisoners_a_point.into())]);
    catalog.guide(&["landings", "knights", "battles", "gold"]);
    catalog.entry(Cause::Battle);
    catalog.add([Mark::Moved, Mark::Conquered]);
    catalog.entry(Piece::Barbarian).limit = invasion.horde;
    catalog.entry(FeatureKind::Conquest).traits.push("villain");
    catalog.worth_a_preview(&[Verb::MoveRider]);
    if !invasion.knights_rest {
        catalog.guide(&["development"]);
        catalog.entry(Cause::Treason);
        return catalog.sell(rules, Verb::BuyMusterCard, Form::ware("muster_card", Verb::BuyMusterCard, PRICE));
    }
    let gone = [Topic::new("guide", "barbarians"), Tally::Barbarians.into(), Tally::Defender.into()];
    gone.into_iter().chain(KNIGHTS.map(Topic::from)).for_each(|topic| catalog.remove(topic));
    for (card, _, verb) in REPLACED.into_iter().filter(|&(.., verb)| verb != Verb::PlayBishopOnVillain) {
        catalog.plays(rules, card, verb);
    }
    catalog.sell_piece(rules, Piece::Rider, Verb::PlaceRider);
    catalog.sell_piece(rules, Piece::StrongRider, Verb::PromoteRider);
    catalog.entry(Piece::MightyRider).actions.push(Verb::PromoteRider);
    catalog.sell(rules, Verb::ActivateRider, Form::ware("activation", Verb::ActivateRider, ACTIVATION));
    catalog.worth_a_preview(&[Verb::PlaceRider, Verb::ActivateRider, Verb::PromoteRider]);
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let gate = riders::castle(at).first().or(at.board.edges().first());
    let (Some(gate), Some(hex)) = (gate, at.board.hexes().first()) else { return Vec::new() };
    let edge = riders::of(at, at.seat).next().map_or(gate, |(edge, _)| edge);
    vec![
        PlaceRider { edge: gate }.into(),
        ActivateRider { edge }.into(),
        PromoteRider { edge }.into(),
        MoveRider { from: edge, to: gate }.into(),
        PlayIntrigueOnBarbarian { hex }.into(),
    ]
}
