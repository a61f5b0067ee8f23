//! The ships and cargo of Explorers & Pirates, in a view and in a sandbox position.

use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::action::Verb;
use hexhall_rules::{Berth, Cargo, Hex, Piece, Position, Seat, Terrain, View};

use crate::field::{Field, convert, read, read_all};

pub(crate) fn voyage(view: &View<'_>) -> Option<pb::Voyage> {
    if !view.rules().has(Verb::SailShip) {
        return None;
    }
    let (voyage, board) = (view.voyage(), view.board());
    let ships = voyage.ships().map(|(ref owner, ref ship, ref edge)| {
        let cargo = &voyage.hold(Berth::Ship(*owner, *ship));
        let moves_left = &if *owner == view.turn().active { view.moves_left(*ship) } else { 0 };
        convert!(to Ship { owner, ship, edge, cargo, moves_left })
    });
    let basins = view.pieces().all(Piece::HarborSettlement).into_iter().map(|ref corner| {
        let cargo = &voyage.hold(Berth::Basin(*corner));
        convert!(to Basin { corner, cargo })
    });
    let sites = board.all(Terrain::Gold) | board.all(Terrain::Shoal) | board.all(Terrain::Spice);
    let stocks = view.rules().seats().into_iter().map(|ref seat| {
        let ships = &view.spare_ships(*seat);
        let [settlers, crews] = &[Cargo::Settler, Cargo::Crew].map(|cargo| view.spare_cargo(*seat, cargo));
        convert!(to Stock { seat, ships, settlers, crews })
    });
    Some(pb::Voyage {
        ships: ships.collect(),
        basins: basins.filter(|basin| !basin.cargo.is_empty()).collect(),
        sites: sites.into_iter().map(|hex| site(view, hex)).collect(),
        stocks: stocks.collect(),
    })
}

fn site(view: &View<'_>, hex: Hex) -> pb::Site {
    let there = view.voyage().cargo().filter(|&(berth, ..)| berth == Berth::Hex(hex));
    pb::Site {
        hex: hex.to_wire(),
        face: view.voyage().face(hex).into(),
        village: view.voyage().village(hex).to_wire(),
        crews: there.clone().filter_map(|(.., owner)| Some(owner?.to_wire())).collect(),
        cargo: there.filter(|(.., owner)| owner.is_none()).map(|(_, cargo, _)| cargo.to_wire()).collect(),
    }
}

pub(crate) fn add_voyage(position: &mut Position, wire: &pb::Voyage) -> Result<(), Error> {
    let mut holds = Vec::new();
    for ship in &wire.ships {
        let (owner, number) = (read("owner", &ship.owner)?, read("ship", &ship.ship)?);
        position.ships.push((owner, number, read("edge", &ship.edge)?));
        holds.push((Berth::Ship(owner, number), &ship.cargo));
    }
    for basin in &wire.basins {
        holds.push((Berth::Basin(read("corner", &basin.corner)?), &basin.cargo));
    }
    for site in &wire.sites {
        let hex = read("hex", &site.hex)?;
        position.sites.push((hex, read("face", &site.face)?, read("village", &site.village)?));
        let crews = read_all::<Seat, _>("crews", &site.crews)?;
        position.cargo.extend(crews.into_iter().map(|owner| (Berth::Hex(hex), Cargo::Crew, Some(owner))));
        holds.push((Berth::Hex(hex), &site.cargo));
    }
    for (berth, cargo) in holds {
        position.cargo.extend(read_all("cargo", cargo)?.into_iter().map(|cargo| (berth, cargo, None)));
    }
    Ok(())
}
