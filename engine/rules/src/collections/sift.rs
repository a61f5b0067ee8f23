/// The items to `keep`, found without a branch for each, which could not be predicted.
#[inline(always)]
pub(crate) fn sift<T: Copy, const N: usize>(items: [T; N], keep: impl Fn(T) -> bool) -> Sifted<T, N> {
    let mut kept = 0;
    for (index, &item) in items.iter().enumerate() {
        kept |= u32::from(keep(item)) << index;
    }
    Sifted { items, kept }
}

pub(crate) struct Sifted<T, const N: usize> {
    items: [T; N],
    /// A bit for each item that is still to come.
    kept: u32,
}

impl<T: Copy, const N: usize> Iterator for Sifted<T, N> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let item = *self.items.get(self.kept.trailing_zeros() as usize)?;
        self.kept &= self.kept - 1;
        Some(item)
    }
}
