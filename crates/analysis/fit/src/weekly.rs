//! The usual week behind some hourly counts.
//!
//! A month gives each hour of the week four counts, whose mean is mostly noise. So the week is one
//! daily shape times a level for each day, and departs from that only as far as the counts insist.

use ridotto_import::calendar::{DAY, Hour, WEEK, Weekly};
use std::array::from_fn;

/// The expected count in each hour of the week, or `None` at a time of day that was never counted.
pub(crate) fn usual_week(counts: &[(Hour, f64)]) -> Weekly<Option<f64>> {
    let cells = Cells::of(counts);
    let (noise, persistence) = cells.noise(counts);
    let flat = cells.shape(&[1.0; WEEK]);

    // The small hours go with the evening before, so days turn at the quietest time.
    let around = |hour: usize| (0..3).map(|step| flat[(hour + DAY - 1 + step) % DAY]).sum::<f64>();
    let turn = (0..DAY).min_by(|&a, &b| around(a).total_cmp(&around(b))).unwrap_or(0);
    let day_of = |hour: usize| (hour + WEEK - turn) % WEEK / DAY;
    let mut levels = [1.0; 7];
    let (mut seen, mut expected) = ([0.0; 7], [0.0; 7]);
    for _ in 0..10 {
        let shape = cells.shape(&from_fn(|hour| levels[day_of(hour)]));
        (seen, expected) = ([0.0; 7], [0.0; 7]);
        for hour in 0..WEEK {
            seen[day_of(hour)] += cells.sums[hour];
            expected[day_of(hour)] += cells.rows[hour] * shape[hour % DAY];
        }
        // One imagined person keeps a day with few counts, or none, near the others.
        levels = from_fn(|day| (seen[day] + 1.0) / (expected[day] + 1.0));
    }
    let trust = trust_in(seen.into_iter().zip(expected), 1, noise * persistence);
    let levels: Weekly = from_fn(|hour| 1.0 + trust * (levels[day_of(hour)] - 1.0));
    let shape = cells.shape(&levels);
    let simple: Weekly = from_fn(|hour| shape[hour % DAY] * levels[hour]);

    let terms = shape.iter().chain(&expected).filter(|&&value| value > 0.0).count();
    let pairs = (0..WEEK).map(|hour| (cells.sums[hour], cells.rows[hour] * simple[hour]));
    let trust = trust_in(pairs, terms.saturating_sub(1), noise);
    from_fn(|hour| {
        let is_counted = (hour % DAY..WEEK).step_by(DAY).any(|same| cells.rows[same] > 0.0);
        let departure = cells.mean(hour).map_or(0.0, |mean| mean - simple[hour]);
        is_counted.then_some(simple[hour] + trust * departure)
    })
}

/// The share of the gaps between seen and expected sums that is not noise, after James and Stein.
fn trust_in(pairs: impl Iterator<Item = (f64, f64)>, fitted_terms: usize, noise: f64) -> f64 {
    let (mut misfit, mut count) = (0.0, 0_usize);
    for (seen, expected) in pairs.filter(|&(_, expected)| expected > 0.0) {
        misfit += (seen - expected) * (seen - expected) / expected;
        count += 1;
    }
    let by_chance = noise * count.saturating_sub(fitted_terms) as f64;
    if misfit > by_chance { 1.0 - by_chance / misfit } else { 0.0 }
}

struct Cells {
    rows: Weekly,
    sums: Weekly,
}

impl Cells {
    fn of(counts: &[(Hour, f64)]) -> Self {
        let mut cells = Self { rows: [0.0; WEEK], sums: [0.0; WEEK] };
        for &(hour, count) in counts {
            cells.rows[hour.of_week()] += 1.0;
            cells.sums[hour.of_week()] += count;
        }
        cells
    }

    fn mean(&self, hour: usize) -> Option<f64> {
        (self.rows[hour] > 0.0).then(|| self.sums[hour] / self.rows[hour])
    }

    /// The day's shape that goes best with these levels.
    fn shape(&self, levels: &Weekly) -> [f64; DAY] {
        from_fn(|clock| {
            let hours = (clock..WEEK).step_by(DAY);
            let exposure: f64 = hours.clone().map(|hour| self.rows[hour] * levels[hour]).sum();
            if exposure > 0.0 {
                hours.map(|hour| self.sums[hour]).sum::<f64>() / exposure
            } else {
                0.0
            }
        })
    }

    /// A count's variance over its mean, and how much more a day's total varies because busy hours
    /// come together. A single week cannot show either, and is taken to be Poisson.
    fn noise(&self, counts: &[(Hour, f64)]) -> (f64, f64) {
        let surprise =
            |&(hour, count): &(Hour, f64)| count - self.mean(hour.of_week()).unwrap_or(0.0);
        let repeats = |hour| Some((self.rows[hour] - 1.0) * self.mean(hour)?);
        let exposure: f64 = (0..WEEK).filter_map(repeats).sum();
        let squares: f64 = counts.iter().map(|count| surprise(count) * surprise(count)).sum();
        if exposure == 0.0 || squares == 0.0 {
            return (f64::from(exposure == 0.0), 1.0);
        }
        let products: f64 =
            counts.windows(2).map(|pair| surprise(&pair[0]) * surprise(&pair[1])).sum();
        let correlation = (products / squares).clamp(0.0, 0.8);
        (squares / exposure, (1.0 + correlation) / (1.0 - correlation))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weeks(count: i32, rate: impl Fn(usize) -> f64) -> Vec<(Hour, f64)> {
        (0..count * WEEK as i32).map(|hour| (Hour(hour), rate(Hour(hour).of_week()))).collect()
    }

    #[test]
    fn a_week_that_repeats_exactly_comes_back_exactly() {
        let rate = |hour: usize| (hour * 37 % 101) as f64;
        for (hour, usual) in usual_week(&weeks(3, rate)).into_iter().enumerate() {
            assert!((usual.unwrap() - rate(hour)).abs() < 1e-9, "{hour}");
        }
    }

    #[test]
    fn a_missing_day_is_like_the_others_and_a_missing_time_of_day_is_unknown() {
        let mut counts = weeks(2, |hour| 10.0 + (hour % DAY) as f64);
        counts.retain(|(hour, _)| hour.of_week() / DAY != 2 && hour.of_week() % DAY != 5);
        let usual = usual_week(&counts);
        assert!((usual[2 * DAY + 20].unwrap() - 30.0).abs() < 1e-9);
        assert_eq!(usual.iter().filter(|hour| hour.is_none()).count(), 7);
        assert_eq!(usual[5], None);
    }
}
