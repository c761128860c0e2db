//! Dates as people write them, with or without a time of day.

use super::number::narrowed;
use super::{clock, month_names};
use crate::calendar::{moment_at, second_of};
use jiff::civil::{Date, DateTime, date};
use serde::{Deserialize, Serialize};

/// Which comes first in a date such as 03/04/05.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    /// 3 April 2005.
    DayFirst,
    /// 4 March 2005.
    MonthFirst,
    /// 5 April 2003.
    YearFirst,
}

/// What a date's text can mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stamp {
    /// Its day in each [`DateOrder`] in which it has one.
    pub(crate) days: [Option<Date>; 3],
    /// Whether it names a whole month.
    pub(crate) is_month: bool,
    /// Whether it is such as `Jan 27`, which may be a day with no year.
    pub(crate) may_lack_year: bool,
    /// Whether it is a spreadsheet's day number.
    pub(crate) is_serial: bool,
    /// Seconds from midnight.
    pub(crate) clock: Option<i64>,
    /// Seconds ahead of UTC.
    pub(crate) offset: Option<i32>,
}

/// The `strptime` format for each shape of date: one, or else one for each [`DateOrder`].
/// In a shape `n` is one or two digits, `b` a month's name, and any other number so many digits.
const FORMATS: [(&str, &[&str]); 15] = [
    ("4nn", &["%Y %m %d"]),
    ("nn4", &["%d %m %Y", "%m %d %Y"]),
    ("nnn", &["%d %m %y", "%m %d %y", "%y %m %d"]),
    ("8", &["%Y%m%d"]),
    ("nb4", &["%d %b %Y"]),
    ("bn4", &["%b %d %Y"]),
    ("4bn", &["%Y %b %d"]),
    ("nbn", &["%d %b %y"]),
    ("bnn", &["%b %d %y"]),
    ("4n", &["%Y %m"]),
    ("n4", &["%m %Y"]),
    ("6", &["%Y%m"]),
    ("b4", &["%b %Y"]),
    ("4b", &["%Y %b"]),
    ("bn", &["%b %y"]),
];
const YEARS: std::ops::Range<i16> = 1_900..2_200;

impl DateOrder {
    /// Every order, with its name in flags.
    pub const NAMED: [(&str, Self); 3] = [
        ("day-first", Self::DayFirst),
        ("month-first", Self::MonthFirst),
        ("year-first", Self::YearFirst),
    ];
}

impl Stamp {
    fn at(moment: DateTime) -> Self {
        let clock = Some(second_of(moment) - second_of(moment.date()));
        Self { days: [Some(moment.date()); 3], clock, ..Self::default() }
    }
}

pub(crate) fn parse(text: &str) -> Option<Stamp> {
    // Most exports write ISO dates, which need none of the rest.
    if matches!(text.len(), 10 | 16 | 19)
        && text.get(4..5) == Some("-")
        && text.get(10..).is_some_and(|clock| !clock.contains(['-', '+']))
        && let Ok(moment) = text.parse::<DateTime>()
    {
        let stamp = Stamp::at(moment);
        let clock = stamp.clock.filter(|_| text.len() > 10);
        return YEARS.contains(&moment.year()).then_some(Stamp { clock, ..stamp });
    } else if text.len() > 80 {
        return None;
    }
    let text = narrowed(text).to_lowercase();
    if let Some(stamp) = counted(&text) {
        return Some(stamp);
    }
    let is_footnote = |mark: &str| matches!(mark.as_bytes(), [b'1'..=b'9' | b'a'..=b'z', b')']);
    let text = text
        .rsplit_once('(')
        .filter(|(_, mark)| is_footnote(mark))
        .map_or(&*text, |(date, _)| date);
    let (text, offset) = clock::without_offset(text);
    let tokens = clock::tokens(text);
    let (first, rest) = tokens.split_first()?;
    // `mar` is March, or Tuesday if a whole date follows it.
    let after_weekday = month_names::is_weekday(first).then(|| of_tokens(rest)).flatten();
    let stamp = after_weekday.filter(|stamp| !stamp.is_month).or_else(|| of_tokens(&tokens))?;
    Some(Stamp { offset, ..stamp })
}

fn of_tokens(tokens: &[&str]) -> Option<Stamp> {
    let (mut day, mut shape, mut time) = (String::new(), String::new(), Vec::new());
    for &token in tokens {
        let is_number = token.starts_with(|letter: char| letter.is_ascii_digit());
        let is_whole = shape.len() == 3 || shape == "8";
        if let Some((year, clock)) =
            token.split_once(':').filter(|(year, _)| year.len() == 4 && shape.len() == 2)
        {
            shape.push('4');
            day.push_str(year);
            time.push(clock);
        } else if token.contains(':') || clock::is_half_of_day(token) || is_number && is_whole {
            time.push(token);
        } else if is_number && shape == "b4" && token.len() == 1 {
            // A footnote's number.
        } else if is_number {
            let (figure, clock) = token.split_at(if token.len() >= 12 { 8 } else { token.len() });
            time.extend(Some(clock).filter(|clock| !clock.is_empty()));
            shape.push(if figure.len() <= 2 { 'n' } else { char::from(b'0' + figure.len() as u8) });
            day.extend([figure, " "]);
        } else if let Some(month) = month_names::in_english(token).filter(|_| !is_whole) {
            shape.push('b');
            day.extend([month, " "]);
        } else if !(is_whole && month_names::is_weekday(token) || is_zone(token, &time)) {
            return None;
        }
    }
    time.sort_by_key(|token| clock::is_half_of_day(token));
    let formats = FORMATS.iter().find(|(known, _)| *known == shape)?.1;
    let is_month = !formats[0].contains("%d");
    let read = |format: &&str| {
        let mut parts = jiff::fmt::strtime::parse(format, day.trim_end()).ok()?;
        parts.set_day(parts.day().or(Some(1))).ok()?;
        parts.to_date().ok().filter(|day| YEARS.contains(&day.year()))
    };
    let days = match formats {
        [only] => [read(only); 3],
        several => std::array::from_fn(|order| several.get(order).and_then(read)),
    };
    let clock = if time.is_empty() { None } else { Some(clock::of_tokens(&time)?) };
    let stamp = Stamp { days, is_month, may_lack_year: shape == "bn", clock, ..Stamp::default() };
    (days != [None; 3] && !(is_month && clock.is_some())).then_some(stamp)
}

/// Such as EST or CEST, after a time of day.
fn is_zone(word: &str, time: &[&str]) -> bool {
    !time.is_empty() && word.len() <= 4 && word.ends_with(['t', 'z'])
}

/// A spreadsheet's count of days, or Unix time in seconds or milliseconds, from 1982 to 2064.
fn counted(text: &str) -> Option<Stamp> {
    if !text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',')) {
        return None;
    }
    let after = |epoch: Date, seconds: f64| Stamp::at(moment_at(second_of(epoch) + seconds as i64));
    let unix = |seconds| Stamp { offset: Some(0), ..after(date(1970, 1, 1), seconds) };
    match text.replace(',', ".").parse().ok()? {
        days @ 30_000.0..60_000.0_f64 => {
            // Saved as text it has about five decimals, which is good only to the second or so.
            let seconds = (days * 14_400.0).round() * 6.0;
            Some(Stamp { is_serial: true, ..after(date(1899, 12, 30), seconds) })
        }
        seconds @ 4e8..2e9 => Some(unix(seconds)),
        milliseconds @ 4e11..2e12 if !text.starts_with("20") => Some(unix(milliseconds / 1e3)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::clock::{parse as parse_clock, parse_length};
    use super::*;
    use crate::calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn second(text: &str) -> Option<i64> {
        let stamp = parse(text)?;
        Some(second_of(stamp.days.into_iter().flatten().next()?) + stamp.clock.unwrap_or(0))
    }

    #[test]
    fn one_moment_is_read_alike_in_every_spelling() {
        // 2027-01-15 18:00 is Unix time 1,800,036,000 and a spreadsheet's day 46,402.75.
        let expected = Some(second_of(jiff::civil::date(1970, 1, 1)) + 1_800_036_000);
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
            "Jan 15 2027  6:00:00:000PM",
            "Freitag, 15. Januar 2027 18:00",
            "ven. 15/01/2027 18:00",
            "15 gen 2027 18:00",
            "15 stycznia 2027 18:00",
            "２０２７年１月１５日 １８：００",
            "15-JAN-27 06.00.00.000000 PM",
            "2027-01-15-18.00.00.000000",
            "15JAN2027:18:00:00",
            "2027/1/15 下午 06:00:00",
            "2027年1月15日(金) 18:00",
            "15. tammikuuta 2027 18:00",
            "fredag den 15 januari 2027 18:00",
            "46402.75",
            "1800036000",
        ] {
            assert_eq!(second(text), expected, "{text}");
        }
    }

    #[test]
    fn a_month_alone_is_its_first_day() {
        for text in [
            "2005-05",
            "May 2005",
            "05/2005",
            "mai-05",
            "200505",
            "2005 Mag",
            "2005M05",
            "May 2005 (1)",
            "May-05²",
            "May 2005 8",
        ] {
            let stamp = parse(text).unwrap();
            assert_eq!((stamp.days[0], stamp.is_month), (Some(date(2005, 5, 1)), true), "{text}");
        }
    }

    #[test]
    fn an_offset_is_told_from_the_end_of_a_span() {
        let offset = |clock| parse(&format!("2027-01-15{clock}")).unwrap().offset;
        assert_eq!(["T10:00-11:00", " 10:00:00 -1100"].map(offset), [Some(-39_600); 2]);
        assert_eq!([" 10:00 UTC", "T10:00:00+00", " 10:00:00Z"].map(offset), [Some(0); 3]);
        assert_eq!([" 10:00-11:00", " 10:00 EST", ""].map(offset), [None; 3]);
        assert_eq!(offset(" 10:00 GMT+5:30"), Some(19_800));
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
        for text in ["2027-02-30", "31/31/2027", "Smarch 2027", "2027", "15", "Friday", "Total"] {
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
            let _ = super::super::number::parse(&text);
        }
    }
}
