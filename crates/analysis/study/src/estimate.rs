//! What many runs say about one sum of money.

use ridotto_chance::t95;
use serde::Serialize;
use std::cmp::Ordering;

/// One figure over many runs, with its range and its simulation error kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the runs.
    pub mean: f64,
    /// Simulation error: the mean's 95% interval, which more runs shrink. One run cannot show any,
    /// and then both ends are the mean.
    pub ci95: [f64; 2],
    /// The range, of luck and any doubt about demand: one run in twenty came out below this.
    pub p5: f64,
    /// The median run.
    pub p50: f64,
    /// One run in twenty came out above this.
    pub p95: f64,
    /// The share of runs that came out below zero.
    pub chance_of_loss: f64,
}

impl Estimate {
    /// The estimate from at least one run, rounded to the cent.
    pub fn of(runs: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = runs.collect();
        sorted.sort_by(f64::total_cmp);
        let count = sorted.len() as f64;
        let (mean, error) = mean_and_error(&sorted);

        Self {
            mean: to_the_cent(mean),
            ci95: [mean - error, mean + error].map(to_the_cent),
            p5: to_the_cent(percentile(&sorted, 0.05)),
            p50: to_the_cent(percentile(&sorted, 0.5)),
            p95: to_the_cent(percentile(&sorted, 0.95)),
            chance_of_loss: sorted.partition_point(|&value| value < 0.0) as f64 / count,
        }
    }

    /// The same, with the simulation error of another.
    pub(crate) fn with_error_of(self, other: &Self) -> Self {
        Self {
            ci95: [self.mean - other.error(), self.mean + other.error()].map(to_the_cent),
            ..self
        }
    }

    /// How far the mean's interval reaches on either side.
    pub fn error(&self) -> f64 {
        (self.ci95[1] - self.ci95[0]) / 2.0
    }

    /// Which side of zero the whole of that interval is on. `Equal` if it holds zero, or if it
    /// rests on one run and so shows nothing.
    pub(crate) fn sign(&self, runs: u32) -> Ordering {
        match self.ci95 {
            [low, _] if runs > 1 && low > 0.0 => Ordering::Greater,
            [_, high] if runs > 1 && high < 0.0 => Ordering::Less,
            _ => Ordering::Equal,
        }
    }
}

fn to_the_cent(amount: f64) -> f64 {
    (amount * 100.0).round() / 100.0 + 0.0
}

/// The value that `share` of some sorted ones are below: between the two nearest, as a spreadsheet's
/// PERCENTILE has it. There must be at least one.
pub fn percentile(sorted: &[f64], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    below + (above - below) * place.fract()
}

/// The highest chance, at 95%, of something that none of so many runs showed.
pub fn unseen_chance(runs: u32) -> f64 {
    1.0 - libm::pow(0.05, 1.0 / f64::from(runs))
}

/// The mean of at least one value, and the reach of its 95% interval.
pub(crate) fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let (count, freedom) = (values.len() as f64, values.len() - 1);
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    let error =
        if freedom == 0 { 0.0 } else { t95(freedom) * (squares / (count - 1.0) / count).sqrt() };
    (mean, error)
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;

    #[test]
    fn a_small_sample_gives_its_worked_figures() {
        // The mean is 20, the standard error √(4,000 / 4 / 5), and t with 4 degrees of freedom 2.776.
        let estimate = Estimate::of([40.0, -20.0, 0.0, 60.0, 20.0].into_iter());
        let worked = Estimate {
            mean: 20.0,
            ci95: [-19.26, 59.26],
            p5: -16.0,
            p50: 20.0,
            p95: 56.0,
            chance_of_loss: 0.2,
        };
        assert_eq!(estimate, worked);
    }

    #[test]
    fn nineteen_intervals_in_twenty_cover_the_true_mean() {
        let mut stream = Key::new(5).stream();
        let mut interval = || Estimate::of((0..6).map(|_| 500.0 + 100.0 * stream.normal())).ci95;
        let covering =
            (0..10_000).map(|_| interval()).filter(|&[low, high]| low <= 500.0 && 500.0 <= high);
        assert!((9_430..9_570).contains(&covering.count()));
    }
}
