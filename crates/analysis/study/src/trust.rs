//! Whether there have been enough runs for a 95% interval to cover 95% of the time.

use crate::Tally;
use ridotto_sim::Sums;

/// With fewer, a rare high roller may not have come at all, and no spread can show that.
const FEWEST_VISITORS: f64 = 10_000.0;

/// Judges the expected win and profit of each tally, and the first one's lead over each other.
pub(crate) fn can_be_trusted(tallies: &[Tally]) -> bool {
    let figures: [fn(Sums) -> f64; 2] = [|run| run.theo, |run| run.theo_profit];
    let is_settled = |tally: &Tally, figure: fn(Sums) -> f64| {
        let runs = |tally: &Tally| tally.outcomes.iter().map(|run| figure(run.total)).collect();
        let (own, first): (Vec<f64>, Vec<f64>) = (runs(tally), runs(&tallies[0]));
        let leads: Vec<f64> = first.iter().zip(&own).map(|(first, own)| first - own).collect();
        has_normal_mean(&own) && has_normal_mean(&leads)
    };
    tallies.iter().all(|tally| {
        let visitors = tally.visitors();
        (visitors == 0.0 || visitors >= FEWEST_VISITORS)
            && figures.iter().all(|&figure| is_settled(tally, figure))
    })
}

/// A form of Cochran's rule: more than 28 + 25 × skewness² values.
fn has_normal_mean(amounts: &[f64]) -> bool {
    /// Amounts that differ by less differ only in their rounding.
    const CENT: f64 = 0.01;
    let count = amounts.len() as f64;
    let mean = amounts.iter().sum::<f64>() / count;
    let gaps = || amounts.iter().map(|amount| amount - mean);
    let variance = gaps().map(|gap| gap * gap).sum::<f64>() / count;
    let third = gaps().map(|gap| gap * gap * gap).sum::<f64>() / count;
    variance < CENT * CENT || count > 28.0 + 25.0 * third * third / (variance * variance * variance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rarer_a_large_amount_the_more_runs_it_takes() {
        let one_in = |every: u32, runs: u32| {
            let amounts = (0..runs).map(|run| if run % every == 0 { 500.0 } else { 1.0 });
            has_normal_mean(&amounts.collect::<Vec<_>>())
        };
        // One in 50 has a skewness of 48/7, which calls for 1,204 runs.
        assert!(one_in(1, 100) && one_in(2, 100) && !one_in(50, 1_200) && one_in(50, 1_250));
    }
}
