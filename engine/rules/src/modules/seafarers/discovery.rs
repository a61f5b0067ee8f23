//! The Fog Islands' face-down hexes (S35 to S37, S83).

use std::iter::repeat_n;

use crate::Terrain::{Fields, Forest, Gold, Hills, Mountains, Pasture, Sea};
use crate::layout::Stacks;
use crate::referee::Play;
use crate::{Ask, Cause, Event, Fixed, Piece, Place, Purpose, Rules, Seat, Terrain};

const TERRAINS: [Terrain; 12] =
    [Hills, Hills, Forest, Pasture, Fields, Fields, Mountains, Mountains, Sea, Sea, Gold, Gold];
const TOKENS_FOR_THREE: [u8; 10] = [3, 3, 4, 5, 6, 8, 9, 10, 11, 12];
const TOKENS_FOR_FOUR: [u8; 10] = [3, 4, 5, 6, 8, 9, 10, 11, 11, 12];

const LARGE_TERRAINS: [(Terrain, usize); 7] =
    [(Hills, 2), (Forest, 3), (Pasture, 3), (Fields, 2), (Mountains, 2), (Sea, 12), (Gold, 1)];
const LARGE_TOKENS: [u8; 13] = [2, 2, 3, 4, 5, 5, 6, 8, 9, 9, 10, 11, 12];

pub(super) fn install(rules: &mut Rules) {
    let large = || LARGE_TERRAINS.into_iter().flat_map(|(terrain, count)| repeat_n(terrain, count)).collect();
    let (terrains, numbers) = match rules.players() {
        _ if rules.design.is_some() => (TERRAINS.to_vec(), TOKENS_FOR_FOUR.to_vec()),
        3 => (TERRAINS.to_vec(), TOKENS_FOR_THREE.to_vec()),
        4 => (TERRAINS.to_vec(), TOKENS_FOR_FOUR.to_vec()),
        _ => (large(), LARGE_TOKENS.to_vec()),
    };
    rules.first_layout.hidden = Stacks { terrains, numbers };
    rules.terrains.insert(Terrain::Unexplored);
    rules.hooks.after_placing.push(after_placing);
}

fn after_placing(play: &mut Play<'_>, seat: Seat, _: Piece, place: Place) {
    let Place::Edge(edge) = place else { return };
    for hex in edge.corners().hexes() & play.board.all(Terrain::Unexplored) {
        let (revealed, rules) = (play.board.revealed().to_vec(), play.rules.clone());
        let Stacks { terrains, numbers: tokens } = &rules.first_layout.hidden;
        let taken = revealed.iter().map(|tile| tile.terrain);
        // Only a sandbox can have more face-down hexes than the stack.
        let terrain = play.pick_from_stack(Purpose::Terrain, terrains, taken, Fixed::Terrain).unwrap_or(Sea);
        let taken = revealed.iter().map(|tile| tile.number);
        let number = terrain.is_numbered().then(|| play.pick_from_stack(Purpose::Number, tokens, taken, Fixed::Number));
        play.emit(Event::HexLaid { hex, terrain, number: number.flatten().unwrap_or(0) });

        if let Some(resource) = terrain.resource() {
            play.grant(seat, resource.into(), Cause::Discovery);
        } else if terrain == Gold {
            play.then(seat, Ask::TakeResources { count: 1, cause: Cause::Discovery });
        }
    }
}
