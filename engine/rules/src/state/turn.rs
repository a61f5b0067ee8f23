use crate::{Seats, Turn};

impl Turn {
    #[inline]
    pub(crate) fn show(&mut self, dice: [u8; 2]) {
        (self.dice, self.event_card, self.paid) = (Some(dice), None, Seats::EMPTY);
    }

    /// The sum of the dice, or 0 before the roll.
    #[inline]
    pub(crate) fn rolled(&self) -> u8 {
        self.dice.map_or(0, |[red, yellow]| red.saturating_add(yellow))
    }
}
