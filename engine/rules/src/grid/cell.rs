use std::ops::RangeInclusive;

/// Cells in a row of the grid, and so the distance in bits from one row to the next.
pub(super) const ROW: i32 = 18;
/// Bits in one plane of a set.
pub(super) const PLANE: usize = 64 * WORDS;
pub(super) const WORDS: usize = 5;

/// One more than a map may use on every side, since rim places are named from beyond the rim.
const COLUMNS: RangeInclusive<i32> = -8..=9;
const ROWS: RangeInclusive<i32> = -8..=8;

/// Where the hexes of a map may lie, for messages.
pub(super) const EXTENT: &str = "a map's q runs from -7 to 8, and its r from -7 to 7";

pub(super) const fn at(q: i32, r: i32) -> Option<usize> {
    let (column, row) = (q.wrapping_sub(*COLUMNS.start()), r.wrapping_sub(*ROWS.start()));
    if column < 0 || q > *COLUMNS.end() || row < 0 || r > *ROWS.end() {
        return None;
    }
    Some((row * ROW + column) as usize)
}

pub(super) fn coordinates(index: usize) -> (i32, i32) {
    let cell = (index % PLANE) as i32;
    (cell % ROW + COLUMNS.start(), cell / ROW + ROWS.start())
}

/// As [`at`], where all six corners and edges of a hex there have names on the grid.
pub(super) const fn inner(q: i32, r: i32) -> Option<usize> {
    let has_rim =
        at(q.wrapping_sub(1), r.wrapping_sub(1)).is_some() && at(q.wrapping_add(1), r.wrapping_add(1)).is_some();
    if has_rim { at(q, r) } else { None }
}

/// Where to draw the centre of a cell (B8).
pub(super) fn centre(index: usize) -> (f64, f64) {
    let (q, r) = coordinates(index);
    let (q, r) = (f64::from(q), f64::from(r));
    (3f64.sqrt() * (q + r / 2.0), 1.5 * r)
}
