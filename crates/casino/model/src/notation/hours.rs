//! Hours of the week, written `fri-sat 20:00-02:00`, on all dates or some: `2027-03-01..2027-03-14`.

use super::week::{WEEK, Week};
use super::{Day, Notation, whole_fault};
use crate::time::{MINUTES_A_DAY, Time, WEEKDAYS, WeekTime};
use jiff::civil::Date;
use ridotto_syntax::{TextFault, parse_time_of_day};

const DAY: i64 = MINUTES_A_DAY as i64;
/// Before and after every date.
const EVER: [Time; 2] = [Time(i64::MIN / 4), Time(i64::MAX / 4)];

/// A set of minutes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hours {
    /// Each week that it repeats, with the time from which it does so. The first has always held.
    eras: Vec<(Time, Week)>,
}

impl Hours {
    /// The minutes that are in any of `sets`.
    pub fn union<'a>(sets: impl IntoIterator<Item = &'a Self, IntoIter: Clone>) -> Self {
        let sets = sets.into_iter();
        let starts = sets.clone().flat_map(|set| set.eras.iter().map(|era| era.0));
        let mut starts: Vec<_> = starts.chain([EVER[0]]).collect();
        starts.sort_unstable();
        let era =
            |start| (start, Week::union(sets.clone().map(|set| &set.eras[set.era_at(start)].1)));
        let mut eras: Vec<_> = starts.into_iter().map(era).collect();
        eras.dedup_by(|next, kept| next.1 == kept.1);
        Self { eras }
    }

    #[inline]
    fn era_at(&self, time: Time) -> usize {
        self.eras[1..].partition_point(|&(start, _)| start <= time)
    }

    fn end_of(&self, era: usize) -> Time {
        self.eras.get(era + 1).map_or(EVER[1], |next| next.0)
    }

    /// Whether a moment is in the set.
    #[inline]
    pub fn contain(&self, time: WeekTime) -> bool {
        self.eras[self.era_at(time.0)].1.contain(time)
    }

    /// How long after `time` the set may next begin or end. It is a week at most.
    pub fn unchanged_for(&self, time: WeekTime) -> Time {
        let era = self.era_at(time.0);
        self.eras[era].1.unchanged_for(time).min(self.end_of(era) - time.0)
    }

    /// How much of the time between two moments is in the set.
    pub fn between(&self, WeekTime(from): WeekTime, WeekTime(to): WeekTime) -> Time {
        (self.era_at(from)..=self.era_at(to)).fold(Time::ZERO, |sum, era| {
            let (start, week) = &self.eras[era];
            let [from, to] = [from.max(*start), to.min(self.end_of(era))].map(WeekTime);
            sum + week.before(to) - week.before(from)
        })
    }

    /// The moments at which its dates begin or end.
    pub fn turns(&self) -> impl Iterator<Item = WeekTime> {
        self.eras[1..].iter().map(|era| WeekTime(era.0))
    }
}

impl Notation for Hours {
    const FORMAT: &str = "hours-of-the-week";
    const EXAMPLE: &str = "fri-sat 20:00-02:00";

    fn parse(text: &str) -> Result<Self, TextFault> {
        let tidy = text.trim().to_lowercase().replace(['–', '—'], "-");
        let (dates, rest) = tidy.split_once(' ').unwrap_or((&tidy, ""));
        let is_dated =
            dates.contains("..") || dates.get(..4).is_some_and(|year| year.parse::<u16>().is_ok());
        let Some([first, last]) = (if is_dated { parse_dates(dates) } else { Some([None; 2]) })
        else {
            let remedy = r#"write "2027-03-01", "2027-03-01..2027-03-14" or "2027-03-01..", before any days and times"#;
            return Err(whole_fault(text, "does not give dates in order", remedy));
        };
        let rest = if is_dated { rest } else { &tidy };
        let (days, times) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
        let Some(days) = parse_days(days.trim()).filter(|_| !tidy.is_empty()) else {
            let remedy = r#"name days like "sat", "fri-sun" or "mon,wed", before the times"#;
            return Err(whole_fault(text, "does not name days of the week", remedy));
        };
        let Some((start, length)) = parse_times(times) else {
            let remedy = r#"write them on the 24-hour clock, like "18:00-02:00""#;
            return Err(whole_fault(text, "does not give two times of day", remedy));
        };
        // Hours that run past midnight belong to the day on which they start.
        let spans = days.into_iter().flat_map(|day| {
            let (start, end) = (day * DAY + start, day * DAY + start + length);
            [(start, end.min(WEEK)), (0, end - WEEK)]
        });
        let week = Week::merged(spans.filter(|(start, end)| start < end).collect());
        let opening = |date: Date| WeekTime::at(date.into()).0 + Time::MINUTE.times(start);
        let never = |from| (from, Week::merged(Vec::new()));
        let eras = [
            first.map(|_| never(EVER[0])),
            Some((first.map_or(EVER[0], opening), week)),
            last.map(|last| never(opening(last) + Time::DAY)),
        ];
        Ok(Self { eras: eras.into_iter().flatten().collect() })
    }
}

/// The first and last dates. Either may be left open.
fn parse_dates(text: &str) -> Option<[Option<Date>; 2]> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let read = |text: &str| match text {
        "" => Some(None),
        date => Day::parse(date).ok().map(|Day(date)| Some(date)),
    };
    let (first, last) = (read(first)?, read(last)?);
    first.zip(last).is_none_or(|(first, last)| first <= last).then_some([first, last])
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
    fn dates_bound_the_days_on_which_hours_start() {
        let sets = ["..2027-02-28 20:00-02:00", "2027-03-15.. fri 20:00-02:00", "2027-03-03"];
        let hours = Hours::union(&sets.map(|text| Hours::parse(text).unwrap()));
        let on = |day, hour| WeekTime::at(jiff::civil::date(2027, 3, day).at(hour, 0, 0, 0));
        assert!([on(1, 1), on(3, 0), on(3, 23), on(20, 1)].iter().all(|&time| hours.contain(time)));
        assert!(
            ![on(1, 21), on(4, 0), on(12, 21), on(16, 21)].iter().any(|&time| hours.contain(time))
        );
        // The end of February's last night, the 3rd, and the 19th and 26th.
        assert_eq!(hours.between(on(1, 0), on(31, 0)), Time::HOUR.times(2 + 24 + 6 + 6));
        assert_eq!(hours.unchanged_for(on(2, 22)), Time::HOUR.times(2));
    }

    #[test]
    fn equal_times_mean_all_day() {
        assert_eq!(Hours::parse("06:00-06:00"), Hours::parse("00:00-24:00"));
    }

    #[test]
    fn what_is_not_hours_is_refused() {
        for text in [
            "",
            "18:00",
            "18-02",
            "fr 18:00-20:00",
            "6pm-2am",
            "18:00-25:00",
            "18:00-20:00 fri",
            "2027-02-30",
            "2027-03-02..2027-03-01",
        ] {
            assert!(Hours::parse(text).is_err(), "{text}");
        }
    }
}
