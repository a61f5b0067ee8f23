//! How Explorers & Pirates explains itself.

use super::missions::Mission;
use super::{waters, yard};
use crate::action::{
    BoostShip, BuildCargo, ChasePirateShip, DeliverCargo, JettisonCargo, LandCrew, LandSettler, LaunchShip, LoadCargo,
    SailShip, TransferCargo, Verb,
};
use crate::agenda::AskKind;
use crate::catalog::{Catalog, Form, Level, Primer, Topic};
use crate::modules::base::catalog::{likeliest, sell_upgrade};
use crate::referee::At;
use crate::{Action, Berth, Cargo, Cause, Event, Good, Hold, Piece, Rules, Seat, Terrain, Village};

pub(super) static PRIMER: Primer = Primer { attempts, form, losses, ..Primer::new("explorers", describe) };

const SHIP: Topic = Topic::new("piece", Piece::Ship.name());

const fn topic(cargo: Cargo) -> Topic {
    Topic::new("piece", cargo.name())
}

fn describe(rules: &Rules, catalog: &mut Catalog) {
    let missions = rules.expedition().missions;
    catalog.figures.push(("missions", missions.len() as i32));
    catalog.figures.push(("cities", rules.has(Verb::BuildCity).into()));
    catalog.guide(&["sailing", "exploring"]);
    catalog.add([Cause::Discovery, Cause::Compensation]);
    for terrain in [Terrain::Gold, Terrain::Shoal, Terrain::Spice, Terrain::Council] {
        catalog.remove(terrain);
    }
    if !rules.has(Verb::PlayScienceRoadBuilding) {
        catalog.remove(AskKind::FreeRoad);
    }
    catalog.per_turn(1, &[Verb::RollForFish]);
    catalog.charge(Verb::BoostShip, Good::Wool.into());
    catalog.worth_a_preview(&[Verb::SellForGold, Verb::SailShip, Verb::JettisonCargo]);
    catalog.worth_a_preview(&[Verb::LaunchShip, Verb::BuildCargo, Verb::UpgradeBuilding]);
    catalog.asks(Verb::LaunchShip, &["scrap"]);
    catalog.asks(Verb::TransferCargo, &["hold"]);
    wares(rules, catalog);
    if !missions.is_empty() {
        catalog.guide(&["pirates"]);
        catalog.add([Cause::Tribute, Cause::Villain]);
    }
    missions.iter().for_each(|&one| mission(rules, catalog, one));
}

fn wares(rules: &Rules, catalog: &mut Catalog) {
    catalog.entry(Piece::Settlement).actions.push(Verb::LandSettler);
    sell_upgrade(rules, catalog, Piece::HarborSettlement);
    catalog.entry(SHIP).limit = Some(yard::SHIPS.into());
    catalog.sell(rules, SHIP, Form::ware(SHIP.id(), Verb::LaunchShip, yard::SHIP_PRICE));
    for (cargo, price) in Cargo::ALL.iter().filter_map(|&cargo| Some((cargo, yard::price(rules, cargo)?))) {
        add_cargo(rules, catalog, cargo);
        let ware = Form::ware(cargo.name(), Verb::BuildCargo, price);
        catalog.sell(rules, topic(cargo), ware.with("cargo", cargo.name()));
    }
}

fn add_cargo(rules: &Rules, catalog: &mut Catalog, cargo: Cargo) {
    let entry = catalog.entry(topic(cargo));
    (entry.limit, entry.traits) = (Some(yard::copies(rules, cargo).into()), vec!["cargo"]);
}

fn mission(rules: &Rules, catalog: &mut Catalog, mission: Mission) {
    let (tally, _, steps) = mission.track();
    catalog.entry(tally).track("mission", steps.iter().map(|&points| Level { points, ..Level::default() }));
    catalog.guide(&[tally.name()]);
    match mission {
        Mission::Lairs => catalog.add([Topic::from(Terrain::Gold), Cause::GoldField.into(), Cause::Lair.into()]),
        Mission::Fish => {
            catalog.add([Terrain::Shoal, Terrain::Council]);
            add_cargo(rules, catalog, Cargo::Fish);
        }
        Mission::Spice => {
            catalog.entry(Terrain::Spice);
            catalog.add(Village::ALL.iter().map(|village| Topic::new("village", village.name())));
            add_cargo(rules, catalog, Cargo::Spice);
        }
    }
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let (harbors, afloat) = (at.pieces.own(at.seat, Piece::HarborSettlement), at.voyage().ships_of(at.seat).next());
    let slipway = (harbors.edges() & waters::routes(at)).first().or(at.board.edges().first());
    let (Some(corner), Some(edge)) = (likeliest(at, &[harbors]), slipway) else { return Vec::new() };
    let (ship, berth) = afloat.unwrap_or((0, edge));
    let (Some(end), Some(hex)) = (berth.corners().first(), berth.corners().hexes().first()) else { return Vec::new() };
    let scrap = Some(ship).filter(|_| yard::spare_ships(at, at.seat) == 0);
    let mut attempts: Vec<Action> = vec![
        LaunchShip { edge, scrap }.into(),
        JettisonCargo { cargo: Cargo::Settler, ship: Some(ship), corner: None }.into(),
        SailShip { ship, to: edge }.into(),
        BoostShip { ship }.into(),
        TransferCargo { ship, corner, hold: Hold::default() }.into(),
        LandSettler { ship, corner: end }.into(),
        LandCrew { ship, hex }.into(),
        LoadCargo { ship, hex }.into(),
        DeliverCargo { ship }.into(),
        ChasePirateShip { ship }.into(),
    ];
    let for_sale = Cargo::ALL.iter().filter(|&&cargo| yard::price(&at.rules, cargo).is_some());
    attempts.extend(for_sale.map(|&cargo| Action::from(BuildCargo { cargo, ship: None, corner: Some(corner) })));
    attempts
}

fn form(action: &Action) -> Option<(&'static str, &'static str)> {
    let Action::BuildCargo(order) = action else { return None };
    Some(("cargo", order.cargo.name()))
}

/// Cargo that goes overboard, and a ship that is scrapped for a new one.
fn losses(_: Seat, action: &Action, events: &[Event]) -> Vec<Topic> {
    let is_wasteful = matches!(action, Action::JettisonCargo(_) | Action::LaunchShip(_));
    let lost = events.iter().filter(|_| is_wasteful).filter_map(|event| match *event {
        Event::CargoMoved { cargo, to: Berth::Stock, .. } => Some(topic(cargo)),
        Event::ShipSailed { to: None, .. } => Some(SHIP),
        _ => None,
    });
    lost.collect()
}
