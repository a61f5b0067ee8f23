//! Artisan's tiles.

use hexhall_proto::v1::{RowCompleted, TilesMoved};

use super::words::{Colors, goods, plain};

pub(super) fn moved(moved: &TilesMoved, colors: Colors<'_>) -> String {
    format!("{} went from {} to {}", goods(&moved.tiles), spot(&moved.from, colors), spot(&moved.to, colors))
}

pub(super) fn row_completed(completed: &RowCompleted, colors: Colors<'_>) -> String {
    let (name, row) = (colors.name(completed.seat), completed.row);
    match completed.color.as_str() {
        "" => format!("{name} completed row {row}"),
        color => format!("{name} completed row {row} with {}", plain(color)),
    }
}

fn spot(spot: &str, colors: Colors<'_>) -> String {
    let owner = |seat: &str| colors.name(seat.parse().unwrap_or(-1));
    match spot.split(':').collect::<Vec<_>>()[..] {
        ["center"] => "the centre".to_owned(),
        ["factory", number] => format!("factory {number}"),
        ["hand", seat] => format!("{}'s hand", owner(seat)),
        ["row", seat, number] => format!("{}'s row {number}", owner(seat)),
        _ => format!("the {}", plain(spot)),
    }
}
