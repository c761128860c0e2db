//! A forecast as a mean and variances, which can be mixed, added and multiplied.

use crate::Prediction;

/// The normal distribution's 95th percentile.
const Z95: f64 = 1.644_853_626_951_472;

/// How closely the errors in demand for slots and for tables go together.
const SHARED_DEMAND: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moments {
    pub(crate) mean: f64,
    /// The variance that acts as a factor, and so cannot turn a win into a loss.
    pub(super) skewed: f64,
    /// The variance that is as likely to add as to take away.
    pub(super) even: f64,
    /// How much of the two is luck, where that is known.
    pub(super) luck: Option<f64>,
}

impl Moments {
    pub(super) fn variance(self) -> f64 {
        self.skewed + self.even
    }

    /// For coin-in and drop, which are demand itself.
    pub(crate) fn mark_as_demand(&mut self) {
        self.luck = Some(0.0);
    }

    /// Rival forecasts, with weights that sum to 1. Their disagreement widens the range.
    pub(super) fn mix(parts: &[(Self, f64)]) -> Self {
        let average = |of: &dyn Fn(&Self) -> f64| -> f64 {
            parts.iter().map(|(part, weight)| of(part) * weight).sum()
        };
        let mean = average(&|part| part.mean);
        let disagreement = average(&|part| (part.mean - mean) * (part.mean - mean));
        let (skewed, even) = (average(&|part| part.skewed), average(&|part| part.even));
        let luck = parts.iter().filter_map(|(part, weight)| Some((part.luck? * weight, *weight)));
        let luck = luck.reduce(|sum, next| (sum.0 + next.0, sum.1 + next.1));
        Self {
            mean,
            skewed: skewed + if skewed > 0.0 { disagreement } else { 0.0 },
            even: even + if skewed > 0.0 { 0.0 } else { disagreement },
            luck: luck.map(|(luck, weight)| luck / weight),
        }
    }

    /// The win from this volume at a hold.
    pub(super) fn held_at(self, hold: Self) -> Self {
        let volume_squared = self.mean * self.mean;
        Self {
            mean: self.mean * hold.mean,
            skewed: self.variance() * hold.mean * hold.mean,
            even: hold.variance() * volume_squared,
            luck: hold.luck.map(|luck| luck * volume_squared),
        }
    }

    /// The slots' and the tables' wins together. They share their customers, but not their luck.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            mean: self.mean + other.mean,
            skewed: self.skewed
                + other.skewed
                + 2.0 * SHARED_DEMAND * (self.skewed * other.skewed).sqrt(),
            even: self.even + other.even,
            luck: self.luck.zip(other.luck).map(|(one, two)| one + two),
        }
    }

    /// The skewed part is log-normal and the even part normal, and their spreads add as squares.
    pub(crate) fn prediction(self) -> Prediction {
        let Self { mean, skewed, even, luck } = self;
        let log_variance = if mean == 0.0 { 0.0 } else { libm::log1p(skewed / (mean * mean)) };
        let p50 = mean * libm::exp(-log_variance / 2.0);
        let reach = |side: f64| {
            let by_factor = p50 * libm::expm1(side * mean.signum() * Z95 * log_variance.sqrt());
            (by_factor * by_factor + Z95 * Z95 * even).sqrt()
        };
        let share = |luck: f64| if luck > 0.0 { (luck / self.variance()).min(1.0) } else { 0.0 };
        Prediction {
            mean,
            p5: p50 - reach(-1.0),
            p50,
            p95: p50 + reach(1.0),
            luck: luck.map(share),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_match_the_normal_and_the_log_normal() {
        let normal =
            Moments { mean: 10.0, even: 100.0, luck: Some(25.0), skewed: 0.0 }.prediction();
        assert!((normal.p5 + 6.448_536).abs() < 1e-6 && (normal.p95 - 26.448_536).abs() < 1e-6);
        assert_eq!((normal.p50, normal.luck), (10.0, Some(0.25)));

        // The logarithm has a mean of 0 and a standard deviation of 0.5.
        let mean = libm::exp(0.125);
        let skewed = mean * mean * libm::expm1(0.25);
        let Prediction { p5, p50, p95, .. } =
            Moments { mean, skewed, ..Moments::default() }.prediction();
        for (found, known) in [(p5, 0.439_364), (p50, 1.0), (p95, 2.276_017)] {
            assert!((found - known).abs() < 1e-6, "{found} is not {known}");
        }
    }
}
