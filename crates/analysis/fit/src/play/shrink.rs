//! Tells merit from luck: a noisy reading is believed only as far as readings like it really differ.

use crate::mean::Mean;
use std::collections::BTreeMap;

/// A figure, with the variance that luck gives it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub(crate) value: f64,
    pub(crate) variance: f64,
}

impl Reading {
    /// Of something that has not been seen.
    pub(crate) const UNKNOWN: Self = Self { value: 0.0, variance: 1e9 };

    /// As much of it as luck cannot explain: none within so many standard errors of zero, and nearly
    /// all at twice that.
    pub(crate) fn beyond(self, errors: f64) -> f64 {
        let doubt =
            errors * errors * self.variance / (self.value * self.value).max(f64::MIN_POSITIVE);
        self.value * (1.0 - doubt * doubt).max(0.0)
    }

    /// Its most likely true value, if those have this variance about zero.
    pub(crate) fn within(self, true_variance: f64) -> f64 {
        self.value * true_variance / (true_variance + self.variance)
    }
}

/// The variance of the true values about zero, after DerSimonian and Laird. It is 0 unless the
/// readings are clearly wider than luck alone would make them.
pub(crate) fn true_variance(readings: &[Reading]) -> f64 {
    let known = || readings.iter().filter(|reading| reading.variance < Reading::UNKNOWN.variance);
    let count = known().count() as f64;
    let excess = known().map(|it| it.value * it.value / it.variance).sum::<f64>() - count;
    let precision: f64 = known().map(|it| 1.0 / it.variance).sum();
    if excess > 3.0 * (2.0 * count).sqrt() { excess / precision } else { 0.0 }
}

/// Each reading, drawn towards those of its classes and towards their common mean.
///
/// `classes` has a list for each way of sorting them, such as by title. An empty name is no class.
pub(crate) fn shrunk(readings: &[Reading], classes: &[Vec<&str>]) -> Vec<f64> {
    const PASSES: usize = 4;
    let mut effects = vec![vec![0.0; readings.len()]; classes.len()];
    let (mut mean, mut own_variance) = (0.0, 0.0);
    let less = |mean: f64, effects: &[Vec<f64>]| -> Vec<Reading> {
        let rest = |(place, it): (usize, &Reading)| Reading {
            value: it.value - mean - effects.iter().map(|of| of[place]).sum::<f64>(),
            ..*it
        };
        readings.iter().enumerate().map(rest).collect()
    };
    for pass in 0..PASSES {
        let weighted = |it: &Reading| (it.value, 1.0 / (it.variance + own_variance));
        mean = Mean::of(less(0.0, &effects).iter().map(weighted)).value().unwrap_or(0.0);
        // The first pass only finds how far the readings differ at all.
        for (way, names) in classes.iter().enumerate().filter(|_| pass > 0) {
            effects[way].fill(0.0);
            let mut sums: BTreeMap<&str, Mean> = BTreeMap::new();
            for (name, rest) in
                names.iter().zip(less(mean, &effects)).filter(|(name, _)| !name.is_empty())
            {
                sums.entry(name).or_default().merge(Mean::of([weighted(&rest)].into_iter()), 1.0);
            }
            let reading =
                |sum: &Mean| Reading { value: sum.sum / sum.weight, variance: 1.0 / sum.weight };
            let between = true_variance(&sums.values().map(reading).collect::<Vec<_>>());
            for (effect, name) in effects[way].iter_mut().zip(names) {
                *effect = sums.get(name).map_or(0.0, |sum| reading(sum).within(between));
            }
        }
        own_variance = true_variance(&less(mean, &effects));
    }
    let rests = less(mean, &effects).into_iter().zip(readings);
    rests.map(|(rest, reading)| reading.value - rest.value + rest.within(own_variance)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;

    /// The mean square error of the readings and of their shrunk values, for 40 titles of 10.
    fn errors([of_titles, of_machines]: [f64; 2]) -> [f64; 2] {
        let stream = &mut Key::new(4).stream();
        let titles: Vec<_> =
            (0..40).map(|title| (title.to_string(), of_titles * stream.normal())).collect();
        let truths: Vec<_> =
            (0..400).map(|at| 3.0 + titles[at / 10].1 + of_machines * stream.normal()).collect();
        let readings: Vec<_> = truths
            .iter()
            .map(|truth| Reading { value: truth + stream.normal(), variance: 1.0 })
            .collect();
        let found = shrunk(&readings, &[(0..400).map(|at| &*titles[at / 10].0).collect()]);
        let error = |values: Vec<f64>| {
            values.iter().zip(&truths).map(|(a, b)| (a - b) * (a - b)).sum::<f64>() / 400.0
        };
        [error(readings.iter().map(|it| it.value).collect()), error(found)]
    }

    #[test]
    fn errors_come_near_the_least_that_bayes_rule_allows() {
        // Those are 1/400, 1/11, and a little over 1/2 and 9/10.
        for (spreads, most) in
            [([0.0, 0.0], 0.02), ([1.0, 0.0], 0.13), ([1.0, 1.0], 0.62), ([0.0, 3.0], 1.0)]
        {
            let [raw, shrunk] = errors(spreads);
            assert!(shrunk < most && shrunk < raw, "{spreads:?}: {shrunk} against {raw}");
        }
    }
}
