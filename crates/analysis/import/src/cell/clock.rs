//! Times of day and lengths of time, as people write them.

use super::number::narrowed;
use crate::calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR};
use jiff::civil::Time;
use ridotto_syntax::parse_duration;

/// Words between the parts of a date or a time.
const FILLERS: &str =
    "t st nd rd th er at of de del den h m uhr kl feira г 年 月 日 時 时 分 秒 년 월 일";

/// The numbers and words of a lower-case date or time. Numbers with colons between them are one.
pub(super) fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens: Vec<&str> = Vec::with_capacity(6);
    while let Some(start) = text.find(char::is_alphanumeric) {
        let (gap, rest) = text.split_at(start);
        let is_number = rest.starts_with(|letter: char| letter.is_ascii_digit());
        let belongs = |letter: char| match is_number {
            true => letter.is_ascii_digit() || letter == ':',
            false => letter.is_alphanumeric() && !letter.is_ascii_digit(),
        };
        let token;
        (token, text) = rest.split_at(rest.find(|letter| !belongs(letter)).unwrap_or(rest.len()));
        let follows_clock = tokens.last().is_some_and(|last| last.contains(':'));
        let is_fraction = follows_clock && is_number && matches!(gap, "." | ",");
        if !is_fraction && (is_number || !FILLERS.split(' ').any(|filler| filler == token)) {
            tokens.push(match token {
                "上午" | "午前" | "오전" => "am",
                "下午" | "午後" | "오후" => "pm",
                token => token,
            });
        }
    }
    tokens
}

pub(super) fn is_half_of_day(token: &str) -> bool {
    matches!(token, "a" | "am" | "p" | "pm" | "noon" | "midnight")
}

/// A lower-case stamp without its offset from UTC or the end of its span, and that offset.
pub(super) fn without_offset(text: &str) -> (&str, Option<i32>) {
    fn before_utc(text: &str) -> Option<&str> {
        let text = text.trim_end_matches([' ', ')']);
        let after_digit = |rest: &&str| !rest.ends_with(char::is_alphabetic);
        let rest = text.strip_suffix("utc").or(text.strip_suffix("gmt"));
        rest.or(text.strip_suffix('z').filter(after_digit))
    }
    let sign = text.find(':').and_then(|colon| Some(colon + text[colon..].find(['+', '-', '–'])?));
    let Some((start, end)) = sign.map(|sign| text.split_at(sign)) else {
        return before_utc(text).map_or((text, None), |rest| (rest, Some(0)));
    };
    let is_iso = |pair: &[u8]| pair[0] == b't' && pair[1].is_ascii_digit();
    let is_exact = start.matches(':').count() == 2 || start.as_bytes().windows(2).any(is_iso);
    let is_offset = end.starts_with('+') || is_exact || before_utc(start).is_some();
    let length = tokens(end).first().filter(|length| length.matches(':').count() < 2).copied();
    let seconds = length.and_then(|length| of_tokens(&[length])).filter(|_| is_offset);
    let offset = seconds.map(|seconds| if end.starts_with('+') { seconds } else { -seconds });
    (before_utc(start).unwrap_or(start), offset.map(|seconds| seconds as i32))
}

/// Seconds from midnight. The day's end may be written 24:00.
pub(super) fn of_tokens(tokens: &[&str]) -> Option<i64> {
    let (half, numbers) = match tokens {
        ["noon"] | ["12" | "12:00", "noon"] => return Some(12 * SECONDS_AN_HOUR),
        ["midnight"] | ["12" | "12:00", "midnight"] => return Some(0),
        [numbers @ .., "a" | "am"] => ("AM", numbers),
        [numbers @ .., "p" | "pm"] => ("PM", numbers),
        numbers => ("", numbers),
    };
    let parts: Vec<_> = match *numbers {
        [clock] if clock.contains(':') => clock.split(':').take(3).collect(),
        [run] if run.is_ascii() && matches!(run.len(), 3 | 4 | 6) => {
            let (hour, rest) = run.split_at(if run.len() == 3 { 1 } else { 2 });
            [hour, &rest[..2], &rest[2..]].into_iter().filter(|part| !part.is_empty()).collect()
        }
        // `7.5` is no time of day.
        [_, minute] if minute.len() == 1 && minute != "0" => return None,
        [_] | [_, _] | [_, _, _] | [_, _, _, _] => numbers.to_vec(),
        _ => return None,
    };
    let part = |place: usize| parts.get(place).copied().unwrap_or("0");
    let is_days_end = part(0) == "24" && half.is_empty();
    let text = [if is_days_end { "0" } else { part(0) }, part(1), part(2)].join(":");
    let by_day = || Time::strptime("%H:%M:%S", &text).ok();
    let time = match half {
        "" => by_day()?,
        _ => (Time::strptime("%I:%M:%S%p", text.clone() + half).ok())
            .or_else(|| by_day().filter(|time| (time.hour() >= 12) == (half == "PM")))?,
    };
    Some(time.duration_since(Time::midnight()).as_secs() + i64::from(is_days_end) * SECONDS_A_DAY)
}

/// A time of day in seconds from midnight. Of a span such as `6-7 PM`, its start.
pub(crate) fn parse(text: &str) -> Option<i64> {
    let text = narrowed(text).to_lowercase();
    let Some((start, end)) = text.split_once(['-', '–']).or_else(|| text.split_once(" to "))
    else {
        return alone(&text);
    };
    let first = alone(start)?;
    let has_half = |text| tokens(text).into_iter().any(is_half_of_day);
    if has_half(end) && !has_half(start) {
        let (last, half_day) = (alone(end)?, 12 * SECONDS_AN_HOUR);
        return Some((last - (last - first).rem_euclid(half_day)).rem_euclid(SECONDS_A_DAY));
    }
    Some(first)
}

fn alone(text: &str) -> Option<i64> {
    if text.contains("e+") {
        let hour: f64 = text.parse().ok().filter(|hour| (0.0..=24.0).contains(hour))?;
        Some((hour * 60.0).round() as i64 * 60)
    } else if text.starts_with("0.") || text.starts_with("0,") {
        // A spreadsheet's share of a day.
        let share: f64 = text.replace(',', ".").parse().ok().filter(|share| *share < 1.0)?;
        Some((share * 1_440.0).round() as i64 * 60)
    } else {
        of_tokens(&tokens(text))
    }
}

/// A length of time that is not a bare number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Length {
    /// In minutes, from `1h 30m` or `1:30:00`.
    Sure(f64),
    /// From `1:30`, in the unit of its first part, which may be hours or minutes.
    TwoParts(f64),
}

pub(crate) fn parse_length(text: &str) -> Option<Length> {
    let text = narrowed(text);
    if !text.contains(':') {
        // French leaves out the last unit: `1h30`.
        let in_minutes = || parse_duration(&format!("{text}m")).ok().filter(|_| text.contains('h'));
        return Some(Length::Sure(parse_duration(&text).ok().or_else(in_minutes)? / 60.0));
    }
    let parts: Option<Vec<u32>> = text.split(':').map(|part| part.parse().ok()).collect();
    let with_sixtieths = |whole: u32, rest: u32| f64::from(whole) + f64::from(rest) / 60.0;
    match *parts? {
        [first, second @ 0..60] => Some(Length::TwoParts(with_sixtieths(first, second))),
        [hours, minutes @ 0..60, seconds @ 0..60] => {
            Some(Length::Sure(f64::from(hours) * 60.0 + with_sixtieths(minutes, seconds)))
        }
        _ => None,
    }
}
