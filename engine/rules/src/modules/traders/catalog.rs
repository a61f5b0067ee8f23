//! How Traders & Barbarians explains itself.

use super::highwaymen::{self, BAND, ChaseBarbarian, DriveOffBarbarian};
use super::roads::BuildPlazaRoad;
use super::wagon::{FODDER, LEVELS, MoveWagon};
use crate::action::Verb;
use crate::catalog::{Catalog, Form, Level, Primer};
use crate::modules::base::catalog::likeliest;
use crate::modules::knights::marching;
use crate::referee::At;
use crate::{Action, Card, Cause, Goods, Mark, Piece, Rules, Tally};

pub(super) static PRIMER: Primer = Primer { attempts, ..Primer::new("traders", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    catalog.figures.push(("knights", rules.has(Verb::BuyImprovement).into()));
    catalog.guide(&["deliveries", "wagon", "highwaymen", "gold"]);
    catalog.add([Cause::Toll, Cause::Freight, Cause::Delivery]);
    catalog.entry(Mark::Challenged);
    catalog.entry(Piece::Barbarian).limit = Some(BAND as u16);
    catalog.entry(Tally::Deliveries).points = Some(1);
    let levels = LEVELS.iter().map(|level| Level { price: level.price.into(), points: level.points });
    catalog.entry(Tally::WagonLevel).track("wagon", levels);
    catalog.sell(rules, Tally::WagonLevel, Form::ware(Tally::WagonLevel.name(), Verb::UpgradeWagon, Goods::NONE));
    catalog.entry(Piece::PlazaRoad).actions.push(Verb::BuildPlazaRoad);
    catalog.charge(Verb::BuildPlazaRoad, rules.costs[Piece::Road]);
    catalog.entry(Verb::BoostWagon).price = FODDER.into();
    catalog.plays(rules, Card::SwiftJourney, Verb::PlaySwiftJourney);
    catalog.per_turn(1, &[Verb::PlaySwiftJourney]);
    // For these a corner stands for its path to a plaza.
    for piece in [Piece::PlazaRoad, Piece::Barbarian] {
        catalog.entry(piece).traits.push("on_lane");
    }
    for verb in [Verb::BuildPlazaRoad, Verb::MoveBarbarian, Verb::DriveOffBarbarian, Verb::ExpelBarbarian] {
        catalog.entry(verb).traits.push("on_lane");
    }
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let Some(corner) = likeliest(at, &[marching::able(at)]) else { return Vec::new() };
    let place = highwaymen::all(at).next().map_or(corner.into(), |barbarian| barbarian.place);
    vec![
        BuildPlazaRoad { corner }.into(),
        MoveWagon { to: corner.into() }.into(),
        DriveOffBarbarian { place }.into(),
        ChaseBarbarian { corner, place }.into(),
    ]
}
