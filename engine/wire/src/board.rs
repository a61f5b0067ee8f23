use hexhall_proto::v1 as pb;
use hexhall_rules::action::Verb;
use hexhall_rules::{Fishery, Harbor, Hex, Hexes, Piece, Placed, Store, View};

use crate::field::{Field, convert};

/// Four decimals are finer than any screen, and keep the JSON short.
fn rounded((x, y): (f64, f64)) -> (f64, f64) {
    let round = |value: f64| (value * 1e4).round() / 1e4 + 0.0;
    (round(x), round(y))
}

/// The map and its pieces.
pub fn board(view: &View<'_>) -> pb::Board {
    let board = view.board();
    let hex = |hex: Hex| {
        let (x, y) = rounded(hex.position());
        pb::Hex { hex: hex.to_wire(), terrain: board.terrain(hex).to_wire(), number: board.number(hex).into(), x, y }
    };
    let frame = if view.rules().has(Verb::MovePirate) { board.frame() } else { Hexes::EMPTY };
    let corners = board.corners().into_iter().map(|corner| {
        let (x, y) = rounded(corner.position());
        pb::Corner { corner: corner.to_wire(), x, y }
    });
    let edges = board.edges().into_iter().map(|edge| {
        let (x, y) = rounded(edge.position());
        pb::Edge { edge: edge.to_wire(), x, y, corners: edge.corners().into_iter().map(|end| end.to_wire()).collect() }
    });
    pb::Board {
        hexes: board.hexes().into_iter().map(hex).collect(),
        frame: frame.into_iter().map(hex).collect(),
        features: board.features().iter().map(Field::to_wire).collect(),
        corners: corners.collect(),
        edges: edges.collect(),
        harbors: board
            .harbors()
            .iter()
            .map(|Harbor { edge, resource }| convert!(to Harbor { edge, resource }))
            .collect(),
        pieces: view.pieces().iter().map(|placed| piece(&placed)).collect(),
        robber: view.pieces().marker(Piece::Robber).to_wire(),
        fisheries: board
            .fisheries()
            .map(|Fishery { place, numbers, corners, .. }| pb::Fishery {
                place: place.to_wire(),
                numbers: numbers.iter().map(Field::to_wire).collect(),
                corners: corners.into_iter().map(|corner| corner.to_wire()).collect(),
            })
            .collect(),
        stores: view
            .stores()
            .map(|Store { ref corner, ref tokens, ref capacity, .. }| convert!(to Store { corner, tokens, capacity }))
            .collect(),
    }
}

fn piece(Placed { piece, place, owner, marks, .. }: &Placed) -> pb::Piece {
    let ((x, y), marks) = (rounded(place.position()), marks.into_iter().map(|mark| mark.to_wire()).collect());
    convert!(to Piece { piece, place, owner; marks: marks, x: x, y: y })
}
