//! The pirate (S14 to S17, KS10).

use crate::modules::base::robber::Theft;
use crate::modules::knights::marching;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corner, Hex, Hexes, Piece, Seat, Seats, Terrain};

fn sea(at: At<'_>) -> Hexes {
    at.board.all(Terrain::Sea) | at.board.frame()
}

pub(crate) fn sites(at: At<'_>) -> Hexes {
    sea(at) - at.pieces.marker(Piece::Pirate).into_iter().collect()
}

/// The opponents with a ship on a side of the hex.
pub(crate) fn exposed(at: At<'_>, hex: Hex) -> Seats {
    let sides = hex.edges();
    at.opponents(at.seat).filter(|seat| at.pieces.routes(seat, Piece::Ship).meets(sides))
}

/// Moves the pirate and steals a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovePirate {
    /// The pirate's new hex.
    pub hex: Hex,
    /// Whom to rob.
    pub victim: Option<Seat>,
}

impl Rule for MovePirate {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let theft = Theft::new(at);
        sites(at)
            .into_iter()
            .flat_map(move |hex| theft.victims(exposed(at, hex)).map(move |victim| Self { hex, victim }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        let hex = self.hex;
        if !sea(at).contains(hex) {
            at.on_board(hex)?;
        }
        ensure!(sea(at).contains(hex), WrongTerrain, "the pirate stays at sea, and {} is not", hex);
        ensure!(sites(at).contains(hex), MustMove, "the pirate must move to another hex");
        Theft::new(at).check(exposed(at, hex), self.victim)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        -i32::from(self.hex.edges().meets(at.pieces.edges_of(at.seat)))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.move_marker(Piece::Pirate, self.hex, None);
        if let Some(victim) = self.victim {
            play.steal(cue.seat, victim);
        }
    }
}

/// Has a knight chase the pirate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChasePirate {
    /// Where the knight stands.
    pub corner: Corner,
}

impl Rule for ChasePirate {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        marching::able(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        marching::check_chase(at, self.corner, Piece::Pirate, Ask::ChasePirate)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        marching::chase(play, cue, self.corner, Ask::ChasePirate);
    }
}
