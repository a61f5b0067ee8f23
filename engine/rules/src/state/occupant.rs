use crate::{Piece, Seat};

/// A piece and its owner, or nothing, in one byte: there is one for every corner of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Occupant(u8);

/// What each byte stands for. It does not compile once the kinds outgrow a byte.
static MEANINGS: [Option<(Piece, Seat)>; 256] = {
    let (mut meanings, mut index) = ([None; 256], 0);
    while index < Piece::ALL.len() * Seat::MOST {
        if let Some(seat) = Seat::new(index % Seat::MOST) {
            meanings[index + 1] = Some((Piece::ALL[index / Seat::MOST], seat));
        }
        index += 1;
    }
    meanings
};

impl Occupant {
    pub(super) const fn new(piece: Piece, seat: Seat) -> Self {
        Self((piece as usize * Seat::MOST + seat.index() + 1) as u8)
    }

    #[inline]
    pub(super) fn get(self) -> Option<(Piece, Seat)> {
        MEANINGS[usize::from(self.0)]
    }
}
