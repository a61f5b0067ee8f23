use hexhall_rules::{Chance, Purpose};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

/// Fast, seeded chance for simulations and for bots' own coin tosses. It is no good for real games.
///
/// ```
/// use hexhall_bots::Luck;
///
/// let (mut luck, mut twin) = (Luck::new(7), Luck::new(7));
/// assert_eq!(luck.below(36), twin.below(36));
/// assert_eq!(luck.pick(&["ore", "wool"]), twin.pick(&["ore", "wool"]));
/// ```
#[derive(Clone, Debug)]
pub struct Luck(Xoshiro256PlusPlus);

impl Luck {
    /// The same seed gives the same luck on every machine.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A uniform number below `bound`, or 0 if that is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound.max(1))
    }

    /// A seed for other luck.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `items`, each as likely as any other.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }
}

impl Chance for Luck {
    #[inline]
    fn below(&mut self, _: Purpose, _: u32, bound: u32) -> u32 {
        self.below(bound)
    }
}

/// Chance whose n-th draw for each purpose is fixed by its seed, so that moves can be compared
/// under the same dice.
#[derive(Clone, Copy)]
pub(crate) struct Fate(pub(crate) u64);

impl Chance for Fate {
    fn below(&mut self, purpose: Purpose, draw: u32, bound: u32) -> u32 {
        let purpose = purpose.name().bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        Luck::new(self.0 ^ (u64::from(purpose) << 32 | u64::from(draw))).below(bound)
    }
}
