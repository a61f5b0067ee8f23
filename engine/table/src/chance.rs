//! Chance that anyone can recompute once the seed is revealed.

use hexhall_rules::{Chance, Purpose};

use crate::seed::hmac;

/// Every draw of one game. The n-th draw for a purpose is fixed at the start, whatever is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Draws {
    pub(crate) key: [u8; 32],
}

impl Draws {
    /// Draws the turn order by Fisher and Yates's shuffle, from the last seat down.
    pub(crate) fn shuffle_seats<T>(&mut self, seats: &mut [T]) {
        for (draw, last) in (0..).zip((1..seats.len()).rev()) {
            seats.swap(last, self.below(Purpose::Seats, draw, last as u32 + 1) as usize);
        }
    }
}

impl Chance for Draws {
    fn below(&mut self, purpose: Purpose, draw: u32, bound: u32) -> u32 {
        let bound = bound.max(1);
        // Numbers from the last whole multiple of the bound on would favour small results.
        let fair = (1_u64 << 32) / u64::from(bound) * u64::from(bound);
        let mut attempt = 0_u32;
        loop {
            let label = purpose.name().as_bytes();
            let [a, b, c, d, ..] = hmac(&self.key, &[label, &[0], &draw.to_be_bytes(), &attempt.to_be_bytes()]);
            let number = u32::from_be_bytes([a, b, c, d]);
            if u64::from(number) < fair {
                return number % bound;
            }
            attempt += 1;
        }
    }
}

/// The vectors were computed with Python's `hmac` and `hashlib`. Stored games depend on them.
#[cfg(test)]
mod tests {
    use uuid::uuid;

    use super::*;
    use crate::Seed;

    fn seed() -> Seed {
        Seed::new(std::array::from_fn(|index| index as u8))
    }

    fn draws(entropies: [&str; 3]) -> Draws {
        let game = uuid!("00112233-4455-6677-8899-aabbccddeeff");
        Draws { key: seed().chance_key(game, entropies.into_iter()) }
    }

    #[test]
    fn the_commitment_and_the_chain_match_their_vectors() {
        assert_eq!(
            hex::encode(seed().commitment()),
            "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
        );
        assert_eq!(
            hex::encode(seed().link(&[0; 32], b"record")),
            "33b1061a616a338e5794596730cdbc127b60f0e7965d3f596350afee021ff6e9"
        );
    }

    #[test]
    fn draws_match_their_vectors() {
        let mut draws = draws(["ab", "", "é"]);
        assert_eq!(hex::encode(draws.key), "c762de39c45de702a7d1298087e40f1dd567cfb0a08d07a2d61b4f63516a815a");
        assert_eq!([0, 1, 2, 3, 4, 5].map(|n| draws.below(Purpose::Dice, n, 36)), [28, 32, 26, 27, 6, 15]);
        let mut seats = [0, 1, 2, 3];
        draws.shuffle_seats(&mut seats);
        assert_eq!(seats, [0, 2, 1, 3]);
    }

    #[test]
    fn a_number_past_the_last_whole_multiple_is_drawn_again() {
        // This bound rejects every second number.
        let drawn = [0, 1, 2, 3].map(|n| draws(["ab", "", "é"]).below(Purpose::Theft, n, (1 << 31) + 1));
        assert_eq!(drawn, [568479903, 1811591664, 610230910, 962238510]);
    }

    #[test]
    fn entropy_cannot_be_shifted_between_seats() {
        assert!(draws(["ab", "", ""]) != draws(["a", "b", ""]));
    }
}
