//! The move that is made for a player whose time has run out.

use super::View;
use crate::action::{
    BuildCity, BuildSettlement, DraftTiles, GiveUpKnight, LoseCity, MovePirate, MoveRobber, MoveVillain,
};
use crate::referee::Flow;
use crate::{Action, Corner, Hex, Piece, Seat};

impl View<'_> {
    /// The least harmful legal move, if the viewer is awaited. It spends nothing that it need not,
    /// takes what is free, and favours no opponent.
    pub fn fallback(&self) -> Option<Action> {
        let seat = self.seat()?;
        let is_phase = self.decision(seat)?.ask.is_phase();
        let merit = |action: &Action| match *action {
            Action::Roll(_) | Action::EndTurn(_) | Action::Pass(_) if is_phase => 2,
            _ if is_phase => i32::from(action.verb().flow() == Flow::Clears),
            Action::Pass(_) => i32::MIN,
            Action::BuildSettlement(BuildSettlement { corner }) | Action::BuildCity(BuildCity { corner }) => {
                self.dots(corner)
            }
            Action::LoseCity(LoseCity { corner }) => -self.dots(corner),
            Action::GiveUpKnight(GiveUpKnight { corner }) => {
                -i32::from(self.pieces().occupant(corner).map_or(0, Piece::strength))
            }
            Action::MovePirate(MovePirate { hex, .. }) => -i32::from(hex.edges().meets(self.pieces().edges_of(seat))),
            Action::MoveVillain(MoveVillain { hex, take, .. }) => i32::from(take.is_some()) - self.harm(seat, hex),
            Action::DraftTiles(DraftTiles { row, .. }) => i32::from(row.is_none()),
            Action::MoveRobber(MoveRobber { hex, .. }) => -self.harm(seat, hex),
            _ => 0,
        };
        self.legal_actions().into_iter().rev().max_by_key(merit)
    }

    fn dots(&self, corner: Corner) -> i32 {
        corner.hexes().into_iter().map(|hex| i32::from(self.board().dots(hex))).sum()
    }

    /// What the robber would block at a hex, counting the seat's own loss far above anyone else's.
    fn harm(&self, seat: Seat, hex: Hex) -> i32 {
        let buildings = hex.corners() & self.pieces().buildings();
        let own = buildings & self.pieces().corners_of(seat);
        (100 * own.len() + buildings.len()) as i32 * (i32::from(self.board().dots(hex)) + 1)
    }
}
