//! The deck that balanced dice come from.

/// It is shuffled again when 12 of its 36 pairs remain.
const ROLLS_A_DECK: u32 = 24;

/// The pairs that have come up since the last shuffle, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DiceDeck(u64);

impl DiceDeck {
    #[inline]
    pub(super) fn take(&mut self, [red, yellow]: [u8; 2]) {
        self.0 |= 1 << ((u32::from(red) * 6 + u32::from(yellow)).wrapping_sub(7) % 36);
        if self.0.count_ones() >= ROLLS_A_DECK {
            self.0 = 0;
        }
    }

    /// The pairs that are left, by the red die and then the yellow.
    pub(crate) fn left(self) -> impl Iterator<Item = [u8; 2]> + Clone {
        (0..36).filter(move |index| self.0 & 1 << index == 0).map(|index| [index / 6 + 1, index % 6 + 1])
    }
}
