//! Lengths of time such as `2h30m`, and times of day such as `21:30`.

use crate::TextFault;
use crate::wording::quoted;
use winnow::ascii::{digit0, digit1, space0};
use winnow::combinator::{alt, opt, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::take_while;

pub(crate) type Scan<T> = Result<T, EmptyError>;

/// The seconds in a duration: `45s`, `90m`, `8h`, `7d`, `2h30m`, or spelled out as `90 minutes`.
pub fn parse_duration(text: &str) -> Result<f64, TextFault> {
    let part = terminated((decimal, space0, unit), space0).map(|(count, _, unit)| count * unit);
    let mut total = repeat(1.., part).fold(|| 0.0, |sum, seconds| sum + seconds);
    total.parse(text.trim()).map_err(|_| {
        let cause = format!("{} is not a duration", quoted(text));
        TextFault::new(0..text.len(), cause, r#"write it like "45s", "90m", "2h30m" or "7d""#)
    })
}

/// The minutes after midnight of a time from `00:00` to `24:00`.
pub fn parse_time_of_day(text: &str) -> Option<u32> {
    let (hours, minutes) = text.split_once(':')?;
    let are_digits = text.bytes().filter(|byte| !byte.is_ascii_digit()).count() == 1;
    if !are_digits || hours.len() > 2 || minutes.len() != 2 {
        return None;
    }
    let (hours, minutes) = (hours.parse::<u32>().ok()?, minutes.parse::<u32>().ok()?);
    Some(hours * 60 + minutes).filter(|&time| minutes < 60 && time <= 24 * 60)
}

/// A number with no sign or exponent.
pub(crate) fn decimal(input: &mut &str) -> Scan<f64> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    digits.take().parse_to().parse_next(input)
}

/// The seconds in a unit of time.
fn unit(input: &mut &str) -> Scan<f64> {
    let seconds = |name: &str| match name.to_ascii_lowercase().as_str() {
        "s" | "sec" | "secs" | "second" | "seconds" => Some(1.0),
        "m" | "min" | "mins" | "minute" | "minutes" => Some(60.0),
        "h" | "hr" | "hrs" | "hour" | "hours" => Some(3_600.0),
        "d" | "day" | "days" => Some(86_400.0),
        _ => None,
    };
    take_while(1.., char::is_alphabetic).verify_map(seconds).parse_next(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_add_up_their_parts() {
        let cases = [("45s", 45.0), ("2h30m", 9e3), (" 2 H 30 min ", 9e3), ("1.5d", 129_600.0)];
        for (text, seconds) in cases {
            assert_eq!(parse_duration(text), Ok(seconds));
        }
        for text in ["", "8", "h", "-1h", "2h30", "1 month", "1e3s"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn times_of_day_stop_at_midnight() {
        assert_eq!(["9:05", "24:00"].map(parse_time_of_day), [Some(545), Some(1440)]);
        for text in ["24:01", "12:60", "12:5", "+1:00", ":30", "12"] {
            assert_eq!(parse_time_of_day(text), None, "{text}");
        }
    }
}
