//! How Cities & Knights explains itself.

use super::barbarians::LANDING;
use super::improvements::TOP_LEVEL;
use super::{STARTING_KNIGHT, VOLUNTARY_DEFENCE, adapted, cities, marching, progress, science, training};
use crate::action::{
    BuildKnight, BuildWall, BuyImprovement, ChaseRobber, MoveKnight, OfferAtHarbor, PlayBishop, PlayDiplomat,
    PlayEngineer, PlayIntrigue, PlayInventor, PlayMedicine, PlayMedicineOnUpgrade, PlayMerchant, PlaySmith,
    PromoteKnight, UpgradeBuilding, Verb,
};
use crate::agenda::AskKind;
use crate::catalog::{Catalog, Form, Level, Primer, Topic};
use crate::modules::base::catalog::{likeliest, road_end, upgrades};
use crate::referee::At;
use crate::{Action, Card, Cause, Corner, Face, Good, Goods, Hex, Mark, Piece, Rules, Tally, Track};

pub(super) static PRIMER: Primer = Primer { attempts, form, ..Primer::new("knights", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["improvements", "progress", "knights", "barbarians"]);
    catalog.add([Cause::Aqueduct, Cause::Irrigation, Cause::Mining, Cause::Wedding, Cause::Monopoly]);
    catalog.add([Cause::MasterMerchant, Cause::CommercialHarbor]);
    catalog.add([Mark::Active, Mark::New, Mark::Promoted]);
    catalog.add(rules.options.is_on(&VOLUNTARY_DEFENCE).then_some(Mark::Committed));
    catalog.add(Face::ALL.iter().map(|face| Topic::new("face", face.name())));
    if !rules.options.is_on(&STARTING_KNIGHT) {
        catalog.remove(AskKind::StartingKnight);
    }
    for city in rules.buildings.iter().filter(|building| building.is_city) {
        catalog.entry(city.piece).strength = Some(1);
    }
    for point in [Card::Printer.into(), Card::Constitution.into(), Piece::Merchant.into(), Topic::from(Tally::Defender)]
    {
        catalog.entry(point).points = Some(1);
    }
    catalog.entry(Tally::Barbarians).track("barbarians", (0..LANDING).map(|_| Level::default()));
    cards(rules, catalog);
    wares(rules, catalog);
    catalog.worth_a_preview(&[Verb::BuildWall, Verb::ActivateKnight, Verb::PromoteKnight, Verb::BuildKnight]);
}

fn cards(rules: &Rules, catalog: &mut Catalog) {
    let listed = progress::CARDS.into_iter().filter_map(|(card, _, verb)| Some((card, verb?)));
    let others = [
        (Card::Alchemist, Verb::PlayAlchemist),
        (Card::Medicine, Verb::PlayMedicineOnUpgrade),
        (Card::Bishop, Verb::PlayBishopOnVillain),
    ];
    listed.chain(others).for_each(|(card, verb)| catalog.plays(rules, card, verb));
    catalog.asks(Verb::PlayAlchemist, &["red", "yellow"]);
    catalog.entry(Verb::PlayMedicine).price = science::MEDICINE_PRICE.into();
    if let Some(price) = rules.upgrades.iter().find_map(|upgrade| adapted::medicine_price(rules, upgrade.to)) {
        catalog.amend(Verb::PlayMedicineOnUpgrade, |action| action.price = price.into());
    }
}

fn wares(rules: &Rules, catalog: &mut Catalog) {
    catalog.sell_piece(rules, Piece::BasicKnight, Verb::BuildKnight);
    catalog.sell_piece(rules, Piece::StrongKnight, Verb::PromoteKnight);
    catalog.entry(Piece::MightyKnight).actions.push(Verb::PromoteKnight);
    catalog.sell(rules, Verb::ActivateKnight, Form::ware("activation", Verb::ActivateKnight, training::ACTIVATION));
    catalog.sell_piece(rules, Piece::Wall, Verb::BuildWall);
    for &track in Track::ALL {
        let level = |level| Level { price: Goods::of(level, track.commodity()).into(), points: 0 };
        let tally = catalog.entry(track.tally()).track("improvement", (1..=TOP_LEVEL).map(level));
        (tally.deck, tally.good) = (track.deck().name(), Some(track.commodity()));
        catalog.entry(track.metropolis()).points = Some(super::METROPOLIS_POINTS);
        let ware = Form::ware(track.name(), Verb::BuyImprovement, Goods::NONE);
        catalog.sell(rules, track.tally(), ware.with("track", track.name()));
    }
}

/// The knight that a player would pick to chase a villain.
pub(crate) fn chaser(at: At<'_>, villain: Piece) -> Option<Corner> {
    let own = training::of(at, at.seat);
    let near = at.pieces.marker(villain).map(Hex::corners).unwrap_or_default();
    likeliest(at, &[marching::able(at) & near, own & near, marching::able(at), own])
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let (own, mut hexes) = (training::of(at, at.seat), at.board.hexes().into_iter());
    let places = || {
        let knight = likeliest(at, &[marching::able(at), own])?;
        let city = likeliest(at, &[cities::of(at, at.seat), at.pieces.buildings_of(at.seat)])?;
        Some((knight, knight.neighbors().first()?, city, road_end(at)?, chaser(at, Piece::Robber)?))
    };
    let (Some((knight, next, city, end, chaser)), Some(hex), Some(victim)) =
        (places(), hexes.next(), at.opponents(at.seat).first())
    else {
        return Vec::new();
    };
    let resource = (at.hand().kinds() & Good::RESOURCES).first().unwrap_or(Good::Brick);
    let mut attempts: Vec<Action> = vec![
        BuildKnight { corner: end }.into(),
        training::ActivateKnight { corner: knight }.into(),
        PromoteKnight { corner: knight }.into(),
        PlaySmith { corner: knight }.into(),
        MoveKnight { from: knight, to: next }.into(),
        ChaseRobber { corner: chaser }.into(),
        BuildWall { corner: city }.into(),
        PlayEngineer { corner: city }.into(),
        PlayMedicine { corner: city }.into(),
        PlayIntrigue { corner: end }.into(),
        PlayBishop { hex }.into(),
        PlayMerchant { hex }.into(),
        PlayInventor { first: hex, second: hexes.next().unwrap_or(hex) }.into(),
        OfferAtHarbor { victim, resource }.into(),
    ];
    let medicine = |UpgradeBuilding { corner, piece }| Action::from(PlayMedicineOnUpgrade { corner, piece });
    attempts.extend(upgrades(at).map(medicine));
    let road = at.pieces.occupied_edges().first().or(at.board.edges().first());
    attempts.extend(road.map(|edge| Action::from(PlayDiplomat { edge })));
    attempts.extend(Track::ALL.iter().map(|&track| Action::from(BuyImprovement { track })));
    attempts
}

fn form(action: &Action) -> Option<(&'static str, &'static str)> {
    let Action::BuyImprovement(improvement) = action else { return None };
    Some(("track", improvement.track.name()))
}
