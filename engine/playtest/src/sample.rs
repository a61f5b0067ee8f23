//! Means and rates with 95% confidence intervals.

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.959_964;

/// Observations, summed as whole numbers so that their order cannot change a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) count: u64,
    /// In sixtieths, which split a win exactly among up to six.
    sum: i128,
    squares: i128,
}

/// A figure and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
    /// How many observations it rests on.
    pub(crate) count: u64,
}

impl Sample {
    const UNIT: i128 = 60;

    /// Observes `amount / among`.
    pub(crate) fn add(&mut self, amount: i64, among: usize) {
        let parts = i128::from(amount) * Self::UNIT / among.max(1) as i128;
        self.merge(Self { count: 1, sum: parts, squares: parts * parts });
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    fn average(&self) -> f64 {
        self.sum as f64 / Self::UNIT as f64 / self.count as f64
    }

    /// The mean, with a normal interval.
    pub(crate) fn mean(&self) -> Estimate {
        let (value, count) = (self.average(), self.count as f64);
        let spread = self.squares as f64 / Self::UNIT.pow(2) as f64 - count * value * value;
        let margin = Z * (spread.max(0.0) / (count - 1.0).max(1.0) / count).sqrt();
        Estimate { value, low: value - margin, high: value + margin, count: self.count }
    }

    /// The mean of observations from 0 to 1 in percent, with Wilson's interval, which stays sound
    /// near either end.
    pub(crate) fn rate(&self) -> Estimate {
        let (rate, count) = (self.average(), self.count as f64);
        let shrink = 1.0 + Z * Z / count;
        let centre = (rate + Z * Z / (2.0 * count)) / shrink;
        let margin = Z * (rate * (1.0 - rate) / count + Z * Z / (4.0 * count * count)).sqrt() / shrink;
        let (low, high) = ((centre - margin).clamp(0.0, rate), (centre + margin).clamp(rate, 1.0));
        Estimate { value: 100.0 * rate, low: 100.0 * low, high: 100.0 * high, count: self.count }
    }
}

impl Estimate {
    /// The plain mean of independent estimates. Their margins add in quadrature, each side apart.
    pub(crate) fn mean_of(parts: &[Self]) -> Self {
        let count = parts.len() as f64;
        let value = parts.iter().map(|part| part.value).sum::<f64>() / count;
        let margin = |end: fn(&Self) -> f64| {
            parts.iter().map(|part| (end(part) - part.value).powi(2)).sum::<f64>().sqrt() / count
        };
        let (low, high) = (value - margin(|part| part.low), value + margin(|part| part.high));
        Self { value, low, high, count: parts.iter().map(|part| part.count).sum() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(observations: impl IntoIterator<Item = (i64, usize)>) -> Sample {
        let mut sample = Sample::default();
        observations.into_iter().for_each(|(amount, among)| sample.add(amount, among));
        sample
    }

    fn shown(Estimate { value, low, high, .. }: Estimate) -> String {
        format!("{value:.2} {low:.2} {high:.2}")
    }

    #[test]
    fn a_rate_has_wilsons_interval() {
        assert_eq!(shown(sample((0..100).map(|game| (game % 2, 1))).rate()), "50.00 40.38 59.62");
        assert_eq!(shown(sample([(0, 1); 10]).rate()), "0.00 0.00 27.75");
    }

    #[test]
    fn a_shared_win_is_split() {
        assert_eq!(sample([(1, 2), (1, 3), (1, 6), (0, 1)]).rate().value, 25.0);
    }

    #[test]
    fn a_mean_has_a_normal_interval() {
        assert_eq!(shown(sample([(2, 1), (4, 1), (6, 1)]).mean()), "4.00 1.74 6.26");
    }

    #[test]
    fn the_mean_of_two_estimates_is_surer_than_either() {
        let estimate = |value: f64| Estimate { value, low: value - 3.0, high: value + 4.0, count: 9 };
        assert_eq!(shown(Estimate::mean_of(&[estimate(20.0), estimate(40.0)])), "30.00 27.88 32.83");
    }
}
