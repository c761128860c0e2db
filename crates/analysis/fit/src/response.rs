//! How arrivals turn into people present, as measured in a simulation, and the way back.

use crate::meter::{LAGS, Presence, WARM_UP};
use ridotto_import::calendar::{DAY, Hour, WEEK, Weekly};
use std::array::from_fn;

/// Hours of presence at which an hour's own gain counts for as much as that of hours like it.
const ENOUGH_PRESENCE: f64 = 300.0;
/// What each step of the inversion gives to either neighbour. Noise grows without it.
const SMOOTHING: f64 = 0.03;
const STEPS: usize = 300;
/// An hour's arrivals are unknown if less than this share of their stay falls in counted hours.
const LEAST_SEEN: f64 = 0.05;

#[derive(Clone)]
pub(crate) struct Response {
    /// Of one arrival, how much is counted in that clock hour and in each one after.
    staying: [f64; LAGS],
    /// What opening hours and full tables make of that, in each hour.
    gain: Weekly,
}

impl Response {
    /// `None` if nobody was counted.
    pub(crate) fn of(sample: &Presence) -> Option<Self> {
        let staying = sample.lags.map(|hours| hours / sample.visits);
        let (mut seen, mut expected) = ([0.0; WEEK], [0.0; WEEK]);
        for run in &sample.runs {
            // Going by those who did arrive, and not by the curve, takes out most of the luck.
            for (hour, present) in run.present.iter().enumerate().skip(WARM_UP) {
                let earlier = run.arrivals[..=hour].iter().rev().zip(staying);
                let of_week = Hour(run.first.0 + hour as i32).of_week();
                seen[of_week] += present;
                expected[of_week] += earlier.map(|(came, share)| came * share).sum::<f64>();
            }
        }
        let refine = |prior: f64, hours: &mut dyn Iterator<Item = usize>| {
            let start = (prior * ENOUGH_PRESENCE, ENOUGH_PRESENCE);
            let (seen, expected) = hours.fold(start, |(s, e), h| (s + seen[h], e + expected[h]));
            seen / expected
        };
        let overall = Some(seen.iter().sum::<f64>() / expected.iter().sum::<f64>());
        let overall = overall.filter(|gain| gain.is_finite() && *gain > 0.0)?;
        let gain = from_fn(|hour| {
            let at_that_time = refine(overall, &mut (hour % DAY..WEEK).step_by(DAY));
            refine(at_that_time, &mut (hour..=hour))
        });
        Some(Self { staying, gain })
    }

    /// The arrivals that would leave these people present, by smoothed Richardson-Lucy steps.
    ///
    /// Each step keeps rates positive and makes the total presence right.
    pub(crate) fn arrivals_for(&self, present: &Weekly<Option<f64>>) -> Weekly<Option<f64>> {
        let over_their_stay = |hour: usize, figure: &dyn Fn(usize) -> f64| -> f64 {
            let later = self.staying.iter().zip(hour..).map(|(share, later)| (share, later % WEEK));
            later.map(|(share, later)| share * self.gain[later] * figure(later)).sum()
        };
        let seen: Weekly =
            from_fn(|hour| over_their_stay(hour, &|h| f64::from(present[h].is_some())));
        let is_known: Weekly<bool> =
            from_fn(|hour| seen[hour] > LEAST_SEEN * over_their_stay(hour, &|_| 1.0));
        let mut rates: Weekly = is_known.map(f64::from);
        for _ in 0..STEPS {
            rates = from_fn(|hour| {
                let beside = [hour + 1, hour + WEEK - 1].map(|other| other % WEEK);
                let pulls = beside.into_iter().filter(|&other| is_known[other] && is_known[hour]);
                rates[hour] + SMOOTHING * pulls.map(|other| rates[other] - rates[hour]).sum::<f64>()
            });
            let shortfall: Weekly = from_fn(|hour| {
                let earlier =
                    (0..LAGS).map(|lag| rates[(hour + WEEK - lag) % WEEK] * self.staying[lag]);
                let made = self.gain[hour] * earlier.sum::<f64>();
                present[hour].filter(|_| made > 1e-12).map_or(0.0, |wanted| wanted / made)
            });
            for hour in (0..WEEK).filter(|&hour| is_known[hour]) {
                rates[hour] *= over_their_stay(hour, &|later| shortfall[later]) / seen[hour];
            }
        }
        from_fn(|hour| is_known[hour].then_some(rates[hour]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::TAU;

    #[test]
    fn a_wave_of_presence_gives_back_the_earlier_and_deeper_wave_of_arrivals() {
        let staying = from_fn(|lag| [0.5, 0.9, 0.6, 0.3, 0.1].get(lag).copied().unwrap_or(0.0));
        let rate = |hour: usize| 50.0 + 40.0 * libm::sin(hour as f64 / 24.0 * TAU);
        let present =
            from_fn(|hour| Some((0..5).map(|lag| rate(hour + WEEK - lag) * staying[lag]).sum()));
        let found = Response { staying, gain: [1.0; WEEK] }.arrivals_for(&present);
        for (hour, found) in found.into_iter().enumerate() {
            assert!((found.unwrap() - rate(hour)).abs() < 0.5, "{hour}: {found:?}");
        }
    }
}
