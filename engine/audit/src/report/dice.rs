//! The production dice against two fair dice.

use hexhall_proto::v1::{DiceReport, SumCount};

/// How often each sum came up.
#[derive(Default)]
pub(super) struct Dice([i32; 13]);

impl Dice {
    pub(super) fn add(&mut self, sum: u8) {
        if let Some(count) = self.0.get_mut(usize::from(sum)) {
            *count += 1;
        }
    }

    pub(super) fn report(&self) -> DiceReport {
        let rolls = self.0.iter().sum();
        let sums: Vec<_> = (2..=12)
            .map(|sum: u8| SumCount {
                sum: sum.into(),
                count: self.0[usize::from(sum)],
                expected: f64::from(rolls) * f64::from(ways(sum)) / 36.0,
            })
            .collect();
        let misfit = |sum: &SumCount| (f64::from(sum.count) - sum.expected).powi(2) / sum.expected;
        let chi_square = if rolls == 0 { 0.0 } else { sums.iter().map(misfit).sum() };
        DiceReport { rolls, sums, chi_square, p_value: upper_tail(chi_square) }
    }
}

/// How many of the 36 rolls have this sum.
pub(super) fn ways(sum: u8) -> u8 {
    6_u8.saturating_sub(sum.abs_diff(7))
}

/// The upper tail of the chi-square distribution with 10 degrees of freedom, which has a closed form.
fn upper_tail(chi_square: f64) -> f64 {
    let half = chi_square / 2.0;
    let series = 1.0 + half + half.powi(2) / 2.0 + half.powi(3) / 6.0 + half.powi(4) / 24.0;
    (series * (-half).exp()).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tail_matches_the_tabled_critical_values() {
        for (chi_square, tail) in [(3.940, 0.95), (18.307, 0.05), (23.209, 0.01)] {
            assert!((upper_tail(chi_square) - tail).abs() < 1e-4);
        }
    }

    #[test]
    fn each_of_the_36_rolls_once_fits_exactly() {
        let mut dice = Dice::default();
        (0..36).for_each(|roll| dice.add(roll / 6 + roll % 6 + 2));
        let report = dice.report();
        assert_eq!((report.rolls, report.chi_square, report.p_value), (36, 0.0, 1.0));
    }
}
