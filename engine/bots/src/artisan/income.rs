//! What hexes pay under the options in play.

use hexhall_rules::{Good, Hex, Piece, Seat, Value, View};

pub(super) const ROBBER_ROW: u8 = 7;

pub(super) struct Income<'a> {
    view: View<'a>,
    by_dots: bool,
    by_number: bool,
    grants_immunity: bool,
}

/// An option that is a number.
pub(super) fn number(view: &View<'_>, key: &str) -> f32 {
    if let Some(&Value::Number(number)) = option(view, key) { number as f32 } else { 0.0 }
}

/// Whether an option has the value of that name.
pub(super) fn is(view: &View<'_>, key: &str, name: &str) -> bool {
    matches!(option(view, key), Some(Value::Text(text)) if text == name)
}

fn option<'a>(view: &View<'a>, key: &str) -> Option<&'a Value> {
    view.rules().options().find(|&(known, _)| known == key).map(|(_, value)| value)
}

impl<'a> Income<'a> {
    pub(super) fn new(view: View<'a>) -> Self {
        Self {
            view,
            by_dots: option(&view, "yieldByDots") == Some(&Value::Flag(true)),
            by_number: is(&view, "productionMatch", "number"),
            grants_immunity: !is(&view, "row7", "control_only"),
        }
    }

    pub(super) fn robber(&self) -> Option<Hex> {
        self.view.pieces().marker(Piece::Robber)
    }

    /// By how much a hex's yield is multiplied.
    pub(super) fn multiple(&self, hex: Hex) -> u16 {
        if self.by_dots { self.view.board().dots(hex).into() } else { 1 }
    }

    pub(super) fn is_active(&self, seat: Seat, hex: Hex) -> bool {
        let colors = self.view.workshop().activated(seat, self.view.board().number(hex));
        colors.into_iter().any(|color| self.matches(hex, color))
    }

    /// What the robber at a hex would keep from a seat each round.
    pub(super) fn blockable(&self, seat: Seat, hex: Hex) -> u16 {
        let is_immune = self.grants_immunity && self.view.workshop().is_completed(seat, ROBBER_ROW);
        if self.is_active(seat, hex) && !is_immune { self.potential(seat, hex) } else { 0 }
    }

    /// What completing a row in a colour would add each round, with present buildings: *y*.
    pub(super) fn gain(&self, seat: Seat, row: u8, color: Good) -> u16 {
        if row == ROBBER_ROW {
            return self.robber().map_or(0, |hex| self.blockable(seat, hex));
        }
        let hexes = self.view.board().numbered(row).into_iter();
        let new = hexes.filter(|&hex| self.matches(hex, color) && !self.is_active(seat, hex));
        new.map(|hex| self.potential(seat, hex)).sum()
    }

    /// Whether the hex's row in this colour would make it pay.
    fn matches(&self, hex: Hex, color: Good) -> bool {
        self.by_number || self.view.board().resource(hex) == Some(color)
    }

    /// What a hex pays a seat once it is active.
    fn potential(&self, seat: Seat, hex: Hex) -> u16 {
        let Some(terrain) = self.view.board().terrain(hex) else { return 0 };
        let of = |piece| {
            let buildings = self.view.pieces().own(seat, piece) & hex.corners();
            buildings.len() as u16 * self.view.rules().yield_of(piece, terrain).total()
        };
        (of(Piece::Settlement) + of(Piece::City)) * self.multiple(hex)
    }
}
