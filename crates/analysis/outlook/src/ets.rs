//! Exponential smoothing (ETS), the usual automatic forecast, as a rival for the back-test.

use crate::periods::By;
use augurs_core::{Fit, Predict};
use augurs_ets::AutoETS;

/// The value after `past`, in which a period with no takings is `None`.
///
/// The library has no seasons, so they are taken out first, by a classical decomposition.
pub(crate) fn next(past: &[Option<f64>], by: By) -> Option<f64> {
    let (cycle, most) = by.pick([(7, 56), (52, 156), (12, 60)]);
    let recent = &past[past.len().saturating_sub(most)..];
    let season = season(recent, cycle);
    let adjust = |(place, value): (usize, &Option<f64>)| Some((*value)? - season[place % cycle]);
    let mut adjusted: Vec<f64> = recent.iter().enumerate().filter_map(adjust).collect();
    // Smoothing forgets older values, and the fit's time grows with their number.
    adjusted.drain(..adjusted.len().saturating_sub(60));
    let size = adjusted.iter().fold(0.0, |size, value| value.abs().max(size));
    if size == 0.0 {
        return None;
    }
    adjusted.iter_mut().for_each(|value| *value /= size);
    let fit = AutoETS::non_seasonal().fit(&adjusted).ok()?;
    let next = *fit.predict(1, None).ok()?.point.first()?;
    // The library's last digits differ from one system to the next.
    let next = (next * 1e5).round() / 1e5 * size + season[recent.len() % cycle];
    next.is_finite().then_some(next)
}

/// How far each place in the cycle lies above the moving average around it. It is 0 throughout
/// until every place has been seen so.
fn season(values: &[Option<f64>], cycle: usize) -> Vec<f64> {
    let half = cycle / 2;
    let mut sums = vec![(0.0, 0.0); cycle];
    for (first, around) in values.windows(2 * half + 1).enumerate() {
        let Some(around) = around.iter().copied().collect::<Option<Vec<f64>>>() else { continue };
        let twice_counted =
            if around.len() > cycle { f64::midpoint(around[0], around[cycle]) } else { 0.0 };
        let average = (around.iter().sum::<f64>() - twice_counted) / cycle as f64;
        let (sum, count) = &mut sums[(first + half) % cycle];
        (*sum, *count) = (*sum + around[half] - average, *count + 1.0);
    }
    let is_seen = sums.iter().all(|&(_, count)| count > 0.0);
    sums.iter().map(|(sum, count)| if is_seen { sum / count } else { 0.0 }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_with_a_season_is_carried_on() {
        let value = |month: usize| {
            let wobble = (month * 7 % 5) as f64 / 10.0;
            1000.0 + 5.0 * month as f64 + if month % 12 == 2 { 300.0 } else { wobble }
        };
        let past: Vec<_> = (0..50).map(|month| Some(value(month))).collect();
        let next = next(&past, By::Month).unwrap();
        assert!((next - value(50)).abs() < 2.0, "{next}");
    }
}
