use std::ops::RangeInclusive;

/// Cells in a row of the grid, and so the distance in bits from one row to the next.
pub(super) const ROW: u32 = 14;
/// Bits in one plane of a set.
pub(super) const PLANE: usize = 128;

/// One more than a map may use on every side, since rim places are named from beyond the rim.
const COLUMNS: RangeInclusive<i32> = -4..=9;
const ROWS: RangeInclusive<i32> = -4..=4;

pub(super) const fn at(q: i32, r: i32) -> Option<usize> {
    let (column, row) = (q.wrapping_sub(*COLUMNS.start()), r.wrapping_sub(*ROWS.start()));
    if column < 0 || q > *COLUMNS.end() || row < 0 || r > *ROWS.end() {
        return None;
    }
    Some((row * ROW as i32 + column) as usize)
}

pub(super) fn coordinates(index: usize) -> (i32, i32) {
    let cell = (index % PLANE) as i32;
    (cell % ROW as i32 + COLUMNS.start(), cell / ROW as i32 + ROWS.start())
}

/// Whether all six corners and edges of a hex here have names on the grid.
pub(super) fn is_inner(index: usize) -> bool {
    let (q, r) = coordinates(index);
    at(q - 1, r - 1).is_some() && at(q + 1, r + 1).is_some()
}

/// Where to draw the centre of a cell (B8).
pub(super) fn centre(index: usize) -> (f64, f64) {
    let (q, r) = coordinates(index);
    let (q, r) = (f64::from(q), f64::from(r));
    (3f64.sqrt() * (q + r / 2.0), 1.5 * r)
}
