//! Hours of the week, written `fri-sat 20:00-02:00`.

use super::{Notation, whole_fault};
use crate::time::{MINUTES_A_DAY, MINUTES_A_WEEK, Time, WEEKDAYS, WeekTime};
use ridotto_syntax::{TextFault, parse_time_of_day};

const DAY: i64 = MINUTES_A_DAY as i64;
const WEEK: i64 = MINUTES_A_WEEK as i64;

/// A set of minutes that repeats every week.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hours {
    /// Starts and exclusive ends, in minutes from Monday 00:00: sorted, and never touching.
    spans: Vec<(i64, i64)>,
}

impl Hours {
    /// The minutes that are in any of `sets`.
    pub fn union<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::merged(sets.into_iter().flat_map(|set| set.spans.iter().copied()).collect())
    }

    fn merged(mut spans: Vec<(i64, i64)>) -> Self {
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1;
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Self { spans }
    }

    /// Whether a moment is in the set.
    #[inline]
    pub fn contain(&self, time: WeekTime) -> bool {
        let minute = time.minute().rem_euclid(WEEK);
        self.spans.iter().any(|&(start, end)| (start..end).contains(&minute))
    }

    /// How long after `time` the set may next begin or end. It is a week at most.
    pub fn unchanged_for(&self, time: WeekTime) -> Time {
        let minute = time.minute().rem_euclid(WEEK);
        let span = self.spans.iter().find(|&&(_, end)| end > minute);
        let next = span.map_or(WEEK, |&(start, end)| if start > minute { start } else { end });
        Time::MINUTE.times(time.minute() + next - minute) - time.0
    }

    /// How much of the time between two moments is in the set.
    pub fn between(&self, from: WeekTime, to: WeekTime) -> Time {
        self.before(to) - self.before(from)
    }

    fn before(&self, WeekTime(time): WeekTime) -> Time {
        let weeks = time.whole(Time::MINUTE.times(WEEK));
        let into_week = time - Time::MINUTE.times(weeks * WEEK);
        self.spans.iter().fold(Time::ZERO, |sum, &(start, end)| {
            let length = Time::MINUTE.times(end - start);
            sum + length.times(weeks)
                + (into_week - Time::MINUTE.times(start)).clamp(Time::ZERO, length)
        })
    }
}

impl Notation for Hours {
    const FORMAT: &str = "hours-of-the-week";
    const EXAMPLE: &str = "fri-sat 20:00-02:00";

    fn parse(text: &str) -> Result<Self, TextFault> {
        let tidy = text.to_lowercase().replace(['–', '—'], "-");
        let (days, times) = tidy.split_at(tidy.find(char::is_numeric).unwrap_or(tidy.len()));
        let Some(days) = parse_days(days.trim()).filter(|_| !tidy.trim().is_empty()) else {
            let remedy = r#"name days like "sat", "fri-sun" or "mon,wed", before the times"#;
            return Err(whole_fault(text, "does not name days of the week", remedy));
        };
        let Some((start, length)) = parse_times(times) else {
            let remedy = r#"write them on the 24-hour clock, like "18:00-02:00""#;
            return Err(whole_fault(text, "does not give two times of day", remedy));
        };
        let spans = days.into_iter().flat_map(|day| {
            // Hours that run past midnight belong to the day on which they start.
            let (start, end) = (day * DAY + start, day * DAY + start + length);
            [(start, end.min(WEEK)), (0, end - WEEK)]
        });
        Ok(Self::merged(spans.filter(|(start, end)| start < end).collect()))
    }
}

/// Days from Monday as 0. No days at all means every day.
fn parse_days(text: &str) -> Option<Vec<i64>> {
    if text.is_empty() {
        return Some((0..7).collect());
    }
    let day = |name: &str| {
        let name = name.trim();
        WEEKDAYS
            .iter()
            .position(|day| name.len() >= 3 && day.starts_with(name))
            .map(|day| day as i64)
    };
    let mut days = Vec::new();
    for range in text.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) = (day(first)?, day(last)?);
        days.extend((0..=(last - first).rem_euclid(7)).map(|offset| (first + offset) % 7));
    }
    Some(days)
}

/// The start and the length, in minutes. No times, or equal ones, mean 24 hours.
fn parse_times(text: &str) -> Option<(i64, i64)> {
    if text.is_empty() {
        return Some((0, DAY));
    }
    let (start, end) = text.split_once('-')?;
    let [start, end] = [start, end].map(|time| parse_time_of_day(time.trim()).map(i64::from));
    Some((start?, (end? - start? - 1).rem_euclid(DAY) + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(day: i64, hour: i64) -> WeekTime {
        WeekTime(Time::HOUR.times(day * 24 + hour))
    }

    #[test]
    fn hours_past_midnight_belong_to_the_day_on_which_they_start() {
        let hours = Hours::parse("Sat–Sunday 20:00 - 02:00").unwrap();
        let open = [at(5, 20), at(6, 1), at(0, 1), at(7, 1), at(-1, 23)];
        let shut = [at(5, 1), at(5, 19), at(6, 2), at(0, 2), at(0, 20)];
        assert!(open.iter().all(|&time| hours.contain(time)));
        assert!(!shut.iter().any(|&time| hours.contain(time)));
    }

    #[test]
    fn open_time_is_the_count_of_open_minutes() {
        let sets = ["sun-tue 22:15-03:00", "mon,thu", "12:00-12:30"]
            .map(|text| Hours::parse(text).unwrap());
        let hours = Hours::union(&sets);
        let minute = |minute| WeekTime(Time::MINUTE.times(minute));
        let counted = (-900..25_000).filter(|&m| hours.contain(minute(m))).count();
        assert_eq!(hours.between(minute(-900), minute(25_000)), Time::MINUTE.times(counted as i64));
    }

    #[test]
    fn equal_times_mean_all_day() {
        assert_eq!(Hours::parse("06:00-06:00"), Hours::parse("00:00-24:00"));
    }

    #[test]
    fn what_is_not_hours_is_refused() {
        for text in
            ["", "18:00", "18-02", "fr 18:00-20:00", "6pm-2am", "18:00-25:00", "18:00-20:00 fri"]
        {
            assert!(Hours::parse(text).is_err(), "{text}");
        }
    }
}
