//! Means and their errors.

use super::assert_near;

/// Standard errors. A normal figure strays further once in 16,000 times.
pub(crate) const BOUND: f64 = 4.0;

/// Independent draws of one figure.
pub(crate) struct Sample(Vec<f64>);

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl Sample {
    pub(crate) fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub(crate) fn variance(&self) -> f64 {
        let mean = self.mean();
        let squares: f64 = self.0.iter().map(|value| (value - mean) * (value - mean)).sum();
        squares / (self.0.len() as f64 - 1.0)
    }

    /// How far the mean may be from the truth.
    pub(crate) fn margin(&self) -> f64 {
        BOUND * (self.variance() / self.0.len() as f64).sqrt()
    }

    /// Also fails if the sample is too noisy to notice a bias of `resolution`.
    #[track_caller]
    pub(crate) fn assert_mean(&self, expected: f64, resolution: f64, what: &str) {
        let margin = self.margin();
        assert!(margin < resolution, "{what}: a margin of {margin} cannot resolve {resolution}");
        assert_near(self.mean(), expected, margin, what);
    }
}

/// Holds a count of independent trials to its chance.
#[track_caller]
pub(crate) fn assert_share(hits: usize, trials: usize, chance: f64, what: &str) {
    let margin = BOUND * (chance * (1.0 - chance) / trials as f64).sqrt();
    assert_near(hits as f64 / trials as f64, chance, margin, what);
}

pub(crate) fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut sorted: Vec<f64> = values.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}
