//! Where a position's pieces may stand.

use crate::piece::Footing;
use crate::referee::Play;
use crate::refusal::{Checked, ensure};
use crate::{Event, Piece, Place, Placed, Reason, Seat, State};

/// More than any ruleset has.
const MOST_LOOSE: usize = 100;

pub(super) fn arrange(play: &mut Play<'_>, &Placed { piece, place, owner, marks }: &Placed) -> Checked {
    let is_shared = play.rules.shared_pieces.contains(piece);
    let is_known = is_shared
        || play.rules.stock[piece] > 0
        || play.rules.derived_pieces.contains(piece)
        || play.rules.buildings.iter().any(|building| building.piece == piece);
    ensure!(is_known, InvalidSandbox, "this ruleset has no {}", piece.name());
    ensure!(piece.fits(place), InvalidSandbox, "a {} does not stand on that sort of place", piece.name());
    if let Some(seat) = owner {
        ensure!(play.rules.colors.contains(seat), InvalidSandbox, "this game has no seat {}", seat);
    }
    match (place, owner) {
        _ if piece.footing() == Footing::Loose => put_loose(play, Placed::new(piece, place, owner), is_shared)?,
        (Place::Hex(hex), _) if play.pieces.marker(piece) == Some(hex) => {}
        (Place::Hex(hex), _) => {
            check_room(play, piece, place, None)?;
            play.move_marker(piece, hex, owner);
        }
        (_, None) => return Err(Reason::InvalidSandbox.because("the piece at {} needs an owner").about(place)),
        (_, Some(seat)) => {
            let is_spare = if is_shared { play.pieces.all(piece).is_empty() } else { play.supply(seat, piece) > 0 };
            ensure!(is_spare, NoPiecesLeft, "the position has more {} pieces than there are", piece.name());
            check_room(play, piece, place, owner)?;
            play.put(seat, piece, place);
        }
    }
    for mark in marks {
        ensure!(mark.suits(piece), InvalidSandbox, "the piece at {} cannot have that mark", place);
    }
    Ok(())
}

/// Each module's audit says where its loose pieces may lie.
fn put_loose(play: &mut Play<'_>, Placed { piece, place, owner, .. }: Placed, is_shared: bool) -> Checked {
    ensure!(play.board.has(place), OffBoard, "{} is not on the board", place);
    ensure!(is_shared || owner.is_some(), InvalidSandbox, "the piece at {} needs an owner", place);
    ensure!(!is_shared || owner.is_none(), InvalidSandbox, "the piece at {} is nobody's", place);
    let is_spare = owner.map_or(play.pieces.loose().len() < MOST_LOOSE, |seat| play.supply(seat, piece) > 0);
    ensure!(is_spare, NoPiecesLeft, "the position has more {} pieces than there are", piece.name());
    play.emit(Event::PiecePlaced { piece, place, owner });
    Ok(())
}

fn check_room(state: &State, piece: Piece, place: Place, owner: Option<Seat>) -> Checked {
    let (pieces, land) = (&state.pieces, state.board.land());
    let is_on_frame = piece.floats() && place.hex().is_some_and(|hex| state.board.frame().contains(hex));
    ensure!(state.board.has(place) || is_on_frame, OffBoard, "{} is not on the board", place);
    let (taken, grounded) = match (place, piece.footing()) {
        (Place::Hex(hex), _) => (false, land.contains(hex) != piece.floats()),
        (Place::Edge(edge), _) => {
            let suits = if piece.floats() { !land.inner_edges().contains(edge) } else { land.edges().contains(edge) };
            (pieces.occupied_edges().contains(edge), suits)
        }
        (Place::Corner(corner), Footing::Addition) => {
            let is_own = owner.is_some_and(|seat| pieces.buildings_of(seat).contains(corner));
            ensure!(is_own, InvalidSandbox, "the piece at {} needs its owner's building, listed before it", corner);
            (pieces.all(piece).contains(corner), true)
        }
        (Place::Corner(corner), footing) => {
            let is_building = footing == Footing::Building;
            let crowded = is_building && state.rules.distance_rule && corner.neighbors().meets(pieces.buildings());
            ensure!(!crowded, TooClose, "the building at {} is one edge from another", corner);
            (pieces.occupied_corners().contains(corner), !is_building || land.corners().contains(corner))
        }
    };
    ensure!(!taken, Occupied, "two pieces stand at {}", place);
    ensure!(grounded, WrongTerrain, "the piece at {} is on the wrong terrain", place);
    Ok(())
}
