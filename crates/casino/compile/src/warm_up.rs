//! The warm-up of a scenario that states none.

use crate::{Door, Period, Profile};
use ridotto_model::Time;

/// Long enough for those who come at its start to have left.
///
/// It has only a few lengths, since scenarios get the same visitors only if their warm-ups are equal.
pub(crate) fn length(profiles: &[Profile]) -> Time {
    /// A longer stay than this is a way to say that people leave for other reasons.
    const MOST_DAYS: i64 = 16;
    let coming = profiles.iter().filter(|profile| profile.keys.share.0 > 0.0);
    let stay = coming.map(|profile| profile.keys.stay.high_end()).fold(0.0, f64::max);
    let lengths = [8, 24, 48, 96, 192].map(|hours| Time::HOUR.times(hours));
    lengths
        .into_iter()
        .find(|length| length.seconds() >= stay)
        .unwrap_or(Time::DAY.times(MOST_DAYS))
}

/// Whether enough people come in the period's warm-up to matter. A bell curve never falls to zero.
pub(crate) fn is_needed(period: &Period, doors: &[Door]) -> bool {
    /// As a share of those who come after the start.
    const NEGLIGIBLE: f64 = 0.005;
    let arrivals = |from: Time, to: Time| -> f64 {
        let minutes = period.in_week(from).minute()..period.in_week(to).minute();
        minutes.flat_map(|minute| doors.iter().map(move |door| door.rate(minute))).sum()
    };
    let after = arrivals(Time::ZERO, period.duration.min(period.warm_up));
    arrivals(period.first(), Time::ZERO) > NEGLIGIBLE * after
}
