//! The politics deck (K61 to K70), by what its cards act on.

mod board;
mod hands;
mod knights;

pub use board::{PlayBishop, PlayDiplomat};
pub use hands::{PlaySaboteur, PlaySpy, PlayWedding, TakeProgressCard};
pub use knights::{GiveUpKnight, PlayDeserter, PlayIntrigue, PlayWarlord};
