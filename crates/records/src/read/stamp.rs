//! Dates and times of day as people write them.

use crate::calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR, day_number};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Which comes first in a date such as 03/04/2027.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    /// 3 April.
    DayFirst,
    /// 4 March.
    MonthFirst,
}

/// What a date's text can mean, in days from the epoch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Day {
    Plain(i64),
    /// It makes sense in only this order.
    Shows(DateOrder, i64),
    Either {
        day_first: i64,
        month_first: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stamp {
    pub(super) day: Day,
    /// Seconds from midnight.
    pub(super) clock: Option<i64>,
    pub(super) is_utc: bool,
}

/// How the months' names start in English, German, French and Spanish.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "mrz"],
    &["apr", "avr", "abr"],
    &["may", "mai"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "aoû", "aou", "ago"],
    &["sep"],
    &["oct", "okt"],
    &["nov"],
    &["dec", "dez", "déc", "dic"],
];
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const FILLERS: [&str; 11] = ["t", "st", "nd", "rd", "th", "at", "of", "de", "h", "uhr", "m"];
/// A spreadsheet's number for the epoch's day.
const SERIAL_OF_EPOCH: f64 = 2.0;
/// Days from the epoch to 1970.
const UNIX_DAY: i64 = 25_567;

#[derive(Clone, Copy, Default)]
struct Figure {
    value: u64,
    digits: usize,
}

/// The figures and words in a date or a time, in the order written.
#[derive(Default)]
struct Parts {
    /// Those that are not joined by a colon.
    figures: Vec<Figure>,
    clock: Vec<u64>,
    month: Option<u64>,
    is_afternoon: Option<bool>,
    is_utc: bool,
}

impl Parts {
    fn of(text: &str) -> Option<Self> {
        let mut parts = Self::default();
        let mut rest = text;
        while let Some(start) = rest.find(char::is_alphanumeric) {
            let (gap, token) = rest.split_at(start);
            let is_figure = token.starts_with(|c: char| c.is_ascii_digit());
            let belongs = |c: char| if is_figure { c.is_ascii_digit() } else { c.is_alphabetic() };
            let (token, after) = token.split_at(token.find(|c| !belongs(c)).unwrap_or(token.len()));
            rest = after;
            if !is_figure {
                parts.take_word(&token.to_lowercase())?;
            } else if parts.clock.len() >= 2 && gap.ends_with(['+', '-', '–']) {
                // An offset from UTC, or the end of a span of time.
                break;
            } else if gap == ":" && !parts.clock.is_empty() || after.starts_with(':') {
                parts.clock.push(token.parse().ok()?);
            } else if !(parts.clock.len() == 3 && matches!(gap, "." | ",")) {
                parts.figures.push(Figure { value: token.parse().ok()?, digits: token.len() });
            }
        }
        Some(parts)
    }

    fn take_word(&mut self, word: &str) -> Option<()> {
        let starts = |names: &[&str]| names.iter().any(|name| word.starts_with(name));
        match word {
            "" => return None,
            "a" | "am" | "p" | "pm" => self.is_afternoon = Some(word.starts_with('p')),
            "noon" | "midnight" => {
                self.is_afternoon = Some(word == "noon");
                self.clock = vec![12];
            }
            "z" | "utc" | "gmt" => self.is_utc = true,
            _ if FILLERS.contains(&word) || starts(&WEEKDAYS) => {}
            _ => match MONTHS.iter().position(|names| starts(names)) {
                Some(month) => self.month = Some(month as u64 + 1),
                // A time zone such as EST or CEST.
                None if !self.clock.is_empty() && word.len() <= 4 && word.ends_with('t') => {}
                None => return None,
            },
        }
        Some(())
    }

    /// The date, and how many figures it took.
    fn day(&self) -> Option<(Day, usize)> {
        let year = |figure: Figure| match (figure.digits, figure.value) {
            (4, year) => Some(year),
            (2, year) => Some(year + if year < 70 { 2_000 } else { 1_900 }),
            _ => None,
        };
        let plain =
            |year, month, day, used| Some((Day::Plain(day_number(year, month, day)?), used));
        match (self.month, self.figures.as_slice()) {
            (Some(month), &[a, b, ..]) if a.digits == 4 => plain(a.value, month, b.value, 2),
            (Some(month), &[a, b, ..]) => plain(year(b)?, month, a.value, 2),
            (None, &[Figure { value, digits: 8 }, ..]) => {
                plain(value / 10_000, value / 100 % 100, value % 100, 1)
            }
            (None, &[a, b, c, ..]) if a.digits == 4 => plain(a.value, b.value, c.value, 3),
            (None, &[a, b, c, ..]) => {
                let read =
                    |month: Figure, day: Figure| day_number(year(c)?, month.value, day.value);
                let day = match (read(b, a), read(a, b)) {
                    (Some(day), Some(same)) if day == same => Day::Plain(day),
                    (Some(day_first), Some(month_first)) => Day::Either { day_first, month_first },
                    (Some(day), None) => Day::Shows(DateOrder::DayFirst, day),
                    (None, day) => Day::Shows(DateOrder::MonthFirst, day?),
                };
                Some((day, 3))
            }
            _ => None,
        }
    }

    /// The time of day, from the figures with colons or else from the `spare` ones.
    fn seconds(&self, spare: &[Figure]) -> Option<i64> {
        let (hour, minute, second) = match (self.clock.as_slice(), spare) {
            (&[hour], _) => (hour, 0, 0),
            (&[hour, minute], []) => (hour, minute, 0),
            (&[hour, minute, second], []) => (hour, minute, second),
            ([], &[Figure { value, digits: 1..=2 }]) => (value, 0, 0),
            ([], &[Figure { value, digits: 3..=4 }]) => (value / 100, value % 100, 0),
            ([], &[Figure { value, digits: 6 }]) => {
                (value / 10_000, value / 100 % 100, value % 100)
            }
            ([], &[hour, minute]) if minute.digits == 2 || minute.value == 0 => {
                (hour.value, minute.value, 0)
            }
            ([], &[hour, minute, second]) => (hour.value, minute.value, second.value),
            _ => return None,
        };
        let hour = match (self.is_afternoon, hour) {
            (Some(is_afternoon), 0..=12) => hour % 12 + if is_afternoon { 12 } else { 0 },
            (None, 0..=24) | (Some(true), 13..=23) => hour,
            _ => return None,
        };
        (minute < 60 && second <= 60).then(|| (hour * 3_600 + minute * 60 + second) as i64)
    }
}

/// A date, with or without a time of day.
pub(super) fn parse(text: &str) -> Option<Stamp> {
    if let Some(second) = counted_seconds(text) {
        let (day, clock) = (second / SECONDS_A_DAY, second % SECONDS_A_DAY);
        let is_utc = text.len() >= 10 && !text.contains(['.', ',']);
        return Some(Stamp { day: Day::Plain(day), clock: Some(clock), is_utc });
    }
    let parts = Parts::of(text)?;
    let (day, used) = parts.day()?;
    let spare = &parts.figures[used..];
    let has_clock = !(spare.is_empty() && parts.clock.is_empty());
    let clock = if has_clock { Some(parts.seconds(spare)?) } else { None };
    Some(Stamp { day, clock, is_utc: parts.is_utc })
}

/// A spreadsheet's count of days, or Unix time in seconds or milliseconds, from 1982 to 2064.
fn counted_seconds(text: &str) -> Option<i64> {
    if !text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',')) {
        return None;
    }
    let count: f64 = text.replace(',', ".").parse().ok()?;
    match count {
        // Saved as text it has about five decimals, which is good only to the second or so.
        30_000.0..60_000.0 => Some(((count - SERIAL_OF_EPOCH) * 14_400.0).round() as i64 * 6),
        4e8..2e9 => Some(count as i64 + UNIX_DAY * SECONDS_A_DAY),
        4e11..2e12 => Some(count as i64 / 1_000 + UNIX_DAY * SECONDS_A_DAY),
        _ => None,
    }
}

/// A time of day in seconds from midnight. Of a span such as `6-7 PM`, its start.
pub(super) fn parse_clock(text: &str) -> Option<i64> {
    if let Some((start, end)) = text.split_once(['-', '–']).or_else(|| text.split_once(" to ")) {
        let first = clock_alone(start)?;
        let has_half = |text| Parts::of(text).is_some_and(|parts| parts.is_afternoon.is_some());
        if has_half(end) && !has_half(start) {
            let (last, half_day) = (clock_alone(end)?, 12 * SECONDS_AN_HOUR);
            return Some((last - (last - first).rem_euclid(half_day)).rem_euclid(SECONDS_A_DAY));
        }
        return Some(first);
    }
    clock_alone(text)
}

fn clock_alone(text: &str) -> Option<i64> {
    if text.contains("E+") || text.contains("e+") {
        let hour: f64 = text.parse().ok().filter(|hour| (0.0..=24.0).contains(hour))?;
        return Some((hour * 60.0).round() as i64 * 60);
    } else if text.starts_with("0.") || text.starts_with("0,") {
        // A spreadsheet's share of a day.
        let share: f64 = text.replace(',', ".").parse().ok().filter(|share| *share < 1.0)?;
        return Some((share * 1_440.0).round() as i64 * 60);
    }
    let parts = Parts::of(text).filter(|parts| parts.month.is_none())?;
    parts.seconds(&parts.figures)
}

/// A length of time written `1:30` or `1:30:00`, in minutes.
pub(super) fn parse_length(text: &str) -> Option<f64> {
    let mut parts = text.split(':').map(|part| part.parse::<u32>().ok().map(f64::from));
    let (hours, minutes) = (parts.next()??, parts.next()??);
    let seconds = parts.next().unwrap_or(Some(0.0))?;
    (parts.next().is_none() && minutes < 60.0).then_some(hours * 60.0 + minutes + seconds / 60.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn second(text: &str) -> Option<i64> {
        let Stamp { day: Day::Plain(day) | Day::Shows(_, day), clock, .. } = parse(text)? else {
            return None;
        };
        Some(day * SECONDS_A_DAY + clock.unwrap_or(0))
    }

    #[test]
    fn one_moment_is_read_alike_in_every_spelling() {
        // 2027-01-15 18:00 is Unix time 1,800,036,000 and a spreadsheet's day 46,402.75.
        let expected = Some(UNIX_DAY * SECONDS_A_DAY + 1_800_036_000);
        for text in [
            "2027-01-15 18:00",
            "2027-01-15T18:00:00.000Z",
            "2027-01-15T18:00:00-05:00",
            "2027/1/15 18",
            "20270115T180000",
            "15/01/2027 18:00",
            "15.01.27 18.00 Uhr",
            "1/15/2027 6:00:00 PM",
            "1/15/27 6pm",
            "15-Jan-27 18:00",
            "Friday, January 15th, 2027 at 6 p.m.",
            "Fri Jan 15 18:00:00 EST 2027",
            "15 janv. 2027 18h00",
            "46402.75",
            "1800036000",
        ] {
            assert_eq!(second(text), expected, "{text}");
        }
    }

    #[test]
    fn clocks_know_noon_from_midnight() {
        for (text, hour) in [
            ("12:00 AM", 0),
            ("12 PM", 12),
            ("noon", 12),
            ("11-12 PM", 11),
            ("11-12 AM", 23),
            ("6-7pm", 18),
            ("18:00 - 18:59", 18),
            ("0700", 7),
            ("7.0", 7),
            ("0.75", 18),
            ("24:00", 24),
        ] {
            assert_eq!(parse_clock(text), Some(hour * SECONDS_AN_HOUR), "{text}");
        }
        assert_eq!(["25", "13 AM", "7:60", "-1", "Monday"].map(parse_clock), [None; 5]);
    }

    #[test]
    fn what_is_no_whole_date_is_refused() {
        for text in ["2027-02-30", "31/31/2027", "Jan-2027", "2027", "15", "Friday", "Total"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn dates_agree_with_a_calendar_library(days in 26_000..60_000i64, minute in 0..1_440i64) {
            let seconds = days * SECONDS_A_DAY + minute * 60;
            let moment = jiff::civil::date(1900, 1, 1).at(0, 0, 0, 0)
                + jiff::SignedDuration::from_secs(seconds);
            for pattern in ["%Y-%m-%d %H:%M", "%a %e %b %Y %I:%M %p", "%B %d, %y %H:%M:%S"] {
                prop_assert_eq!(second(&moment.strftime(pattern).to_string()), Some(seconds));
            }
        }

        #[test]
        fn no_text_makes_a_parser_panic(text in "[0-9:./, apmT+()$é²–-]{0,24}") {
            let _ = (parse(&text), parse_clock(&text), parse_length(&text));
            let _ = crate::read::number::parse(&text);
        }
    }
}
