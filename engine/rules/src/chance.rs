use crate::{Fixed, Purpose};

/// The source of everything random in a game.
pub trait Chance {
    /// A uniform number below `bound`, which is at least 1. This is draw number `draw`, from 0, for
    /// this purpose: the engine counts them, so a source needs no state.
    fn below(&mut self, purpose: Purpose, draw: u32, bound: u32) -> u32;
}

/// The draws to fix for one action. Those of one sort are used in order.
pub type Outcome = Vec<Fixed>;

/// Stands in where nothing is drawn, or where the game's own future must stay unknown.
pub(crate) struct FirstOfEach;

impl Chance for FirstOfEach {
    fn below(&mut self, _: Purpose, _: u32, _: u32) -> u32 {
        0
    }
}

/// The draws that lay out a board, which all happen before the first event.
pub(crate) struct Shuffler<'a> {
    chance: &'a mut dyn Chance,
    draws: u32,
}

impl<'a> Shuffler<'a> {
    pub(crate) fn new(chance: &'a mut dyn Chance) -> Self {
        Self { chance, draws: 0 }
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.draws += 1;
        self.chance.below(Purpose::Board, self.draws - 1, bound as u32) as usize % bound
    }

    /// Fisher and Yates's shuffle, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
