//! A prize table made to measure, for a machine known only by its return, volatility and hit rate.

use super::PrizeTable;
use crate::RuleFault;
use crate::multiple::Multiple;

/// In stakes.
const PRIZES: [f64; 9] = [0.5, 1.0, 2.0, 5.0, 10.0, 25.0, 100.0, 500.0, 2500.0];
const LEAST: f64 = PRIZES[0];
const MOST: f64 = PRIZES[PRIZES.len() - 1];

/// Weights prize x by exp(a·ln x + b·ln² x), with a and b solved to meet the figures.
pub(super) fn prize_table(rtp: f64, sd: f64, hit_rate: f64) -> Result<PrizeTable, Vec<RuleFault>> {
    check_feasible(rtp, sd, hit_rate).map_err(|fault| vec![fault])?;
    // The mean and mean square of the prize, given that there is one.
    let (mean, mean_square) = (rtp / hit_rate, (sd * sd + rtp * rtp) / hit_rate);
    // The mean rises with a. With the mean held, the mean square rises with b. At the ends of
    // these ranges, all but two prizes have a chance too small for a float to notice.
    let with_the_mean = |b| shape(solve(5000.0, |a| moment(shape(a, b), |x| x) < mean), b);
    let b = solve(200.0, |b| moment(with_the_mean(b), |x| x * x) < mean_square);
    let prizes = PRIZES.into_iter().zip(with_the_mean(b));
    let prizes = prizes.map(|(prize, share)| (Multiple::decimal(prize), share * hit_rate));
    Ok([(Multiple::NOTHING, 1.0 - hit_rate)].into_iter().chain(prizes).collect())
}

fn check_feasible(rtp: f64, sd: f64, hit_rate: f64) -> Result<(), RuleFault> {
    let mean = rtp / hit_rate;
    let Some(rungs) = PRIZES.windows(2).find(|rungs| rungs[0] < mean && mean <= rungs[1]) else {
        let cause = format!(
            "an rtp of {rtp} at a hit_rate of {hit_rate} needs a mean prize of {mean:.3} stakes, \
             but prizes run from {LEAST} to {MOST}"
        );
        let remedy = format!("give a hit_rate below {}", rtp / LEAST);
        return Err(RuleFault::new(&["hit_rate"], cause, remedy));
    };
    // The calmest machine pays only the prizes next to the mean, the wildest only the extremes.
    let sd_between = |low: f64, high: f64| {
        (hit_rate * (mean * (low + high) - low * high) - rtp * rtp).max(0.0).sqrt()
    };
    let (calmest, wildest) = (sd_between(rungs[0], rungs[1]), sd_between(LEAST, MOST));
    if (calmest..=wildest).contains(&sd) {
        return Ok(());
    }
    let cause = format!(
        "no table of prizes from {LEAST} to {MOST} stakes has an sd of {sd} \
         with an rtp of {rtp} and a hit_rate of {hit_rate}"
    );
    let (low, high) = ((calmest * 100.0).ceil() / 100.0, (wildest * 100.0).floor() / 100.0);
    let remedy = format!("give an sd from {low} to {high}, or change the hit_rate");
    Err(RuleFault::new(&["sd"], cause, remedy))
}

/// Each prize's share of the hits.
fn shape(a: f64, b: f64) -> [f64; 9] {
    let exponents = PRIZES.map(libm::log).map(|ln| a * ln + b * ln * ln);
    let largest = exponents.into_iter().fold(f64::MIN, f64::max);
    let weights = exponents.map(|exponent| libm::exp(exponent - largest));
    let total: f64 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn moment(shares: [f64; 9], power: impl Fn(f64) -> f64) -> f64 {
    shares.into_iter().zip(PRIZES).map(|(share, prize)| share * power(prize)).sum()
}

/// The point within `±reach` at which `too_low` turns false, by bisection.
fn solve(reach: f64, too_low: impl Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (-reach, reach);
    for _ in 0..64 {
        let middle = (low + high) / 2.0;
        *(if too_low(middle) { &mut low } else { &mut high }) = middle;
    }
    high
}
