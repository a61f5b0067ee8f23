//! The tables of B8 to B10, written out apart from the engine's, for building positions.

fn parse(place: &str) -> (i32, i32, &str) {
    let mut parts = place.split(',');
    let mut number = || parts.next().and_then(|part| part.parse().ok()).expect("a place begins with q and r");
    (number(), number(), parts.next().unwrap_or_default())
}

fn offset<const N: usize>(place: &str, steps: [(i32, i32, &str); N]) -> [String; N] {
    let (q, r, _) = parse(place);
    steps.map(|(dq, dr, side)| format!("{},{},{side}", q + dq, r + dr).trim_end_matches(',').to_owned())
}

/// The six hexes round a hex, clockwise from the north-east.
pub fn hexes_around(hex: &str) -> [String; 6] {
    offset(hex, [(1, -1, ""), (1, 0, ""), (0, 1, ""), (-1, 1, ""), (-1, 0, ""), (0, -1, "")])
}

/// The corners of a hex, clockwise from the top.
pub fn corners_of(hex: &str) -> [String; 6] {
    offset(hex, [(0, 0, "N"), (1, -1, "S"), (0, 1, "N"), (0, 0, "S"), (-1, 1, "N"), (0, -1, "S")])
}

/// The edges of a hex, clockwise from the north-east.
pub fn edges_of(hex: &str) -> [String; 6] {
    offset(hex, [(0, 0, "NE"), (1, 0, "W"), (0, 1, "NW"), (-1, 1, "NE"), (0, 0, "W"), (0, 0, "NW")])
}

/// The hexes that a corner touches.
pub fn hexes_at(corner: &str) -> [String; 3] {
    match parse(corner).2 {
        "N" => offset(corner, [(0, 0, ""), (0, -1, ""), (1, -1, "")]),
        _ => offset(corner, [(0, 0, ""), (-1, 1, ""), (0, 1, "")]),
    }
}

/// The corners one edge away from a corner.
pub fn corners_around(corner: &str) -> [String; 3] {
    match parse(corner).2 {
        "N" => offset(corner, [(1, -1, "S"), (0, -1, "S"), (1, -2, "S")]),
        _ => offset(corner, [(-1, 1, "N"), (0, 1, "N"), (-1, 2, "N")]),
    }
}

/// The edges at a corner, in the order of [`corners_around`].
pub fn edges_at(corner: &str) -> [String; 3] {
    match parse(corner).2 {
        "N" => offset(corner, [(0, 0, "NE"), (0, 0, "NW"), (1, -1, "W")]),
        _ => offset(corner, [(-1, 1, "NE"), (0, 1, "NW"), (0, 1, "W")]),
    }
}

/// The two corners of an edge.
pub fn ends_of(edge: &str) -> [String; 2] {
    match parse(edge).2 {
        "NE" => offset(edge, [(0, 0, "N"), (1, -1, "S")]),
        "NW" => offset(edge, [(0, 0, "N"), (0, -1, "S")]),
        _ => offset(edge, [(0, -1, "S"), (-1, 1, "N")]),
    }
}

/// The edges of a walk through corners, which are given in order with spaces between them.
pub fn walk(corners: &str) -> Vec<String> {
    let corners: Vec<_> = corners.split_whitespace().collect();
    let between = |pair: &[&str]| {
        let index = corners_around(pair[0]).iter().position(|next| next == pair[1]);
        edges_at(pair[0])[index.unwrap_or_else(|| panic!("{pair:?} are not neighbours"))].clone()
    };
    corners.windows(2).map(between).collect()
}

/// `length` edges that zigzag east along the tops of a row of hexes, from the upper left corner of `hex`.
pub fn line(hex: &str, length: usize) -> Vec<String> {
    (0..).flat_map(|step| offset(hex, [(step, 0, "NW"), (step, 0, "NE")])).take(length).collect()
}
