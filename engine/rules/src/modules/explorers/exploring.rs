//! Turning up face-down hexes (E22 to E24, E45).

use super::scenario::{REGIONS, region_of};
use super::waters::shift;
use crate::modules::coins::gold;
use crate::referee::Play;
use crate::{Berth, Cargo, Cause, Edge, Event, Fixed, Goods, Hex, Purpose, Seat, Terrain, Village};

pub(super) fn explore(play: &mut Play<'_>, seat: Seat, edge: Edge) {
    for hex in edge.corners().hexes() & play.board.all(Terrain::Unexplored) {
        let terrain = reveal(play, hex);
        furnish(play, seat, hex, terrain);
        play.grant(seat, terrain.resource().map_or(gold(2), Goods::from), Cause::Discovery);
    }
}

fn reveal(play: &mut Play<'_>, hex: Hex) -> Terrain {
    let region = region_of(hex);
    let known: Vec<_> = play.board.revealed().iter().copied().filter(|tile| region_of(tile.hex) == region).collect();
    let stack = [&REGIONS[region].resources, play.rules.expedition().finds[region]].concat();
    // Only a sandbox can have more face-down hexes than the stack.
    let terrain = play.pick_from_stack(Purpose::Terrain, &stack, known.iter().map(|tile| tile.terrain), Fixed::Terrain);
    let terrain = terrain.unwrap_or(Terrain::Sea);
    let taken = known.iter().map(|tile| tile.number);
    let number = terrain
        .resource()
        .and_then(|_| play.pick_from_stack(Purpose::Number, &REGIONS[region].discs, taken, Fixed::Number));
    play.emit(Event::HexLaid { hex, terrain, number: number.unwrap_or(0) });
    terrain
}

/// A lair's number is drawn when it is captured, which nobody can tell from drawing it now.
fn furnish(play: &mut Play<'_>, seat: Seat, hex: Hex, terrain: Terrain) {
    let (region, voyage) = (&REGIONS[region_of(hex)], play.voyage().clone());
    let alike = play.board.all(terrain).filter(|other| region_of(other) == region_of(hex)).into_iter();
    match terrain {
        Terrain::Shoal => {
            let face = play.pick_from_stack(
                Purpose::Number,
                &region.shoals,
                alike.map(|other| voyage.face(other)),
                Fixed::Number,
            );
            play.emit(Event::SiteMarked { hex, face: face.unwrap_or(0), village: None });
        }
        Terrain::Spice => {
            let village = play.pick_from_stack(
                Purpose::Village,
                Village::ALL,
                alike.filter_map(|other| voyage.village(other)),
                Fixed::Village,
            );
            let face = if village == Some(Village::PirateBonus) { region.pirate_bonus } else { 0 };
            play.emit(Event::SiteMarked { hex, face, village });
            (0..play.rules.players()).for_each(|_| shift(play, seat, Cargo::Spice, Berth::Stock, Berth::Hex(hex)));
        }
        _ => {}
    }
}
