use hexhall_rules::{Chance, Purpose};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Fast, seeded chance for simulations and for bots' own coin tosses. It is no good for real games.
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
