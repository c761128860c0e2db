//! What many runs say about one sum of money.

use crate::student::t95;
use serde::Serialize;

/// One figure over many runs, with luck and simulation error kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the runs.
    pub mean: f64,
    /// Simulation error: the mean's 95% interval, which more runs shrink. One run cannot show any,
    /// and then both ends are the mean.
    pub ci95: [f64; 2],
    /// Luck: one run in twenty came out below this.
    pub p5: f64,
    /// The median run.
    pub p50: f64,
    /// Luck: one run in twenty came out above this.
    pub p95: f64,
    /// The share of runs that came out below zero.
    pub chance_of_loss: f64,
}

impl Estimate {
    /// The estimate from at least one run, rounded to the cent.
    pub(crate) fn of(runs: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = runs.collect();
        sorted.sort_by(f64::total_cmp);
        let (count, last) = (sorted.len() as f64, sorted.len() - 1);
        let mean = sorted.iter().sum::<f64>() / count;
        let squares: f64 = sorted.iter().map(|value| (value - mean) * (value - mean)).sum();
        let error =
            if last == 0 { 0.0 } else { t95(last) * (squares / (count - 1.0) / count).sqrt() };
        // Between the two nearest runs, as a spreadsheet's PERCENTILE has it.
        let percentile = |share: f64| {
            let place = share * last as f64;
            let (below, above) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
            below + (above - below) * place.fract()
        };
        let to_the_cent = |amount: f64| (amount * 100.0).round() / 100.0 + 0.0;
        Self {
            mean: to_the_cent(mean),
            ci95: [mean - error, mean + error].map(to_the_cent),
            p5: to_the_cent(percentile(0.05)),
            p50: to_the_cent(percentile(0.5)),
            p95: to_the_cent(percentile(0.95)),
            chance_of_loss: sorted.partition_point(|&value| value < 0.0) as f64 / count,
        }
    }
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
