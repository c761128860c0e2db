//! The warm-up of a scenario that states none.

use super::{Door, Period, Profile};
use crate::Time;

/// Long enough for those who come at its start to have left.
///
/// It has only two lengths, since scenarios get the same visitors only if their warm-ups are equal.
pub(super) fn length(profiles: &[Profile]) -> Time {
    let usual = Time::HOUR.times(8);
    let stays_longer = |Profile { keys, .. }: &Profile| {
        keys.share.0 > 0.0 && keys.stay.high_end() > usual.seconds()
    };
    if profiles.iter().any(stays_longer) { Time::DAY } else { usual }
}

/// Whether enough people come in the period's warm-up to matter. A bell curve never falls to zero.
pub(super) fn is_needed(period: &Period, doors: &[Door]) -> bool {
    /// As a share of those who come after the start.
    const NEGLIGIBLE: f64 = 0.005;
    let arrivals = |from: Time, to: Time| -> f64 {
        let minutes = period.in_week(from).minute()..period.in_week(to).minute();
        minutes.flat_map(|minute| doors.iter().map(move |door| door.rate(minute))).sum()
    };
    let after = arrivals(Time::ZERO, period.duration.min(period.warm_up));
    arrivals(period.first(), Time::ZERO) > NEGLIGIBLE * after
}
