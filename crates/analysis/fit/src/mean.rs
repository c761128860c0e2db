//! A weighted mean, built up a part at a time.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    pub(crate) sum: f64,
    pub(crate) weight: f64,
}

impl Mean {
    /// Of values, each with its weight.
    pub(crate) fn of(values: impl Iterator<Item = (f64, f64)>) -> Self {
        let mut mean = Self::default();
        values.for_each(|(value, weight)| mean.add(value * weight, weight));
        mean
    }

    pub(crate) fn add(&mut self, sum: f64, weight: f64) {
        self.sum += sum;
        self.weight += weight;
    }

    /// Takes in another, weighted by a factor.
    pub(crate) fn merge(&mut self, other: Self, factor: f64) {
        self.add(other.sum * factor, other.weight * factor);
    }

    pub(crate) fn value(self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.sum / self.weight)
    }
}

/// The value that a share of the weight is at or below. `None` if there is no weight.
pub(crate) fn quantile(values: impl Iterator<Item = (f64, f64)>, share: f64) -> Option<f64> {
    let mut values: Vec<_> = values.filter(|&(_, weight)| weight > 0.0).collect();
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut to_pass = share * values.iter().map(|&(_, weight)| weight).sum::<f64>();
    let reached = values.iter().find(|&&(_, weight)| {
        to_pass -= weight;
        to_pass <= 0.0
    });
    reached.or(values.last()).map(|&(value, _)| value)
}
