//! The Fog Islands' face-down hexes (S35 to S37).

use crate::Terrain::{Fields, Forest, Gold, Hills, Mountains, Pasture, Sea};
use crate::referee::Play;
use crate::{Ask, Cause, Event, Fixed, Piece, Place, Purpose, Seat, Terrain};

const TERRAINS: [Terrain; 12] =
    [Hills, Hills, Forest, Pasture, Fields, Fields, Mountains, Mountains, Sea, Sea, Gold, Gold];
const TOKENS_FOR_THREE: [u8; 10] = [3, 3, 4, 5, 6, 8, 9, 10, 11, 12];
const TOKENS_FOR_FOUR: [u8; 10] = [3, 4, 5, 6, 8, 9, 10, 11, 11, 12];

pub(super) fn after_placing(play: &mut Play<'_>, seat: Seat, _: Piece, place: Place) {
    let Place::Edge(edge) = place else { return };
    for hex in edge.corners().hexes() & play.board.all(Terrain::Unexplored) {
        let revealed = play.board.revealed().to_vec();
        let taken = revealed.iter().map(|tile| tile.terrain);
        // Only a sandbox can have more face-down hexes than the stack.
        let terrain = play.pick_from_stack(Purpose::Terrain, &TERRAINS, taken, Fixed::Terrain).unwrap_or(Sea);
        let tokens = if play.rules.players() == 3 { &TOKENS_FOR_THREE } else { &TOKENS_FOR_FOUR };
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
