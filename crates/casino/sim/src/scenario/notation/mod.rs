//! Values that a scenario writes as text in a little language of their own.

mod curve;
mod hours;
mod trigger;

pub(crate) use curve::Curve;
pub use curve::{Moment, weekly_arrivals};
pub(crate) use hours::Hours;
pub(crate) use trigger::{Readings, Trigger};

use crate::Time;
use jiff::civil::{Date, DateTime};
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{TextFault, parse_duration, parse_time_of_day};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};
use std::borrow::Cow;

/// A value with a notation.
pub(crate) trait Notation: Sized {
    /// Its `format` in the schema.
    const FORMAT: &str;
    const EXAMPLE: &str;

    fn parse(text: &str) -> Result<Self, TextFault>;
}

/// Checks text against the notation that the schema names.
pub(super) fn check_format(format: &str, text: &str) -> Result<(), TextFault> {
    match format {
        Time::FORMAT => Time::parse(text).map(drop),
        Start::FORMAT => Start::parse(text).map(drop),
        Share::FORMAT => Share::parse(text).map(drop),
        Hours::FORMAT => Hours::parse(text).map(drop),
        Curve::FORMAT => Curve::parse(text).map(drop),
        Trigger::FORMAT => Trigger::parse(text).map(drop),
        _ => Ok(()),
    }
}

/// A key whose text is read as a `T`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Text<T>(pub(crate) T);

impl<'de, T: Notation> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parsed = T::parse(&String::deserialize(deserializer)?);
        parsed.map(Self).map_err(|fault| serde::de::Error::custom(fault.cause))
    }
}

impl<T: Notation> JsonSchema for Text<T> {
    fn schema_name() -> Cow<'static, str> {
        T::FORMAT.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": T::FORMAT, "examples": [T::EXAMPLE] })
    }
}

fn whole_fault(text: &str, what: &str, remedy: impl Into<String>) -> TextFault {
    TextFault::new(0..text.len(), format!("{} {what}", quoted(text)), remedy)
}

impl Notation for Time {
    const FORMAT: &str = "length-of-time";
    const EXAMPLE: &str = "2h30m";

    fn parse(text: &str) -> Result<Self, TextFault> {
        const THOUSAND_YEARS: f64 = 1_000.0 * 365.25 * 86_400.0;
        match parse_duration(text)? {
            seconds @ ..=THOUSAND_YEARS => Ok(Self::from_seconds(seconds)),
            _ => Err(whole_fault(text, "is past the limit for a length of time", "shorten it")),
        }
    }
}

/// A local date and time, to the minute.
pub(super) struct Start(pub(super) DateTime);

impl Notation for Start {
    const FORMAT: &str = "local-date-and-time";
    const EXAMPLE: &str = "2027-01-08 18:00";

    fn parse(text: &str) -> Result<Self, TextFault> {
        let read = || {
            let (date, time) = text.trim().split_once([' ', 'T']).unwrap_or((text.trim(), "00:00"));
            let time = time.trim();
            let minutes =
                parse_time_of_day(time).or_else(|| parse_time_of_day(time.strip_suffix(":00")?))?;
            let time =
                jiff::civil::Time::new((minutes / 60) as i8, (minutes % 60) as i8, 0, 0).ok()?;
            // With a short year, "08-01-27" could be read three ways.
            let date = Date::strptime("%Y-%m-%d", date).ok().filter(|date| date.year() >= 1_000)?;
            Some(Self(date.to_datetime(time)))
        };
        let remedy =
            format!("write year-month-day and a time to the minute, like \"{}\"", Self::EXAMPLE);
        read().ok_or_else(|| whole_fault(text, "is not a date and time", remedy))
    }
}

/// A share of a bankroll, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share(pub(crate) f64);

impl Notation for Share {
    const FORMAT: &str = "share";
    const EXAMPLE: &str = "2%";

    fn parse(text: &str) -> Result<Self, TextFault> {
        let percent =
            text.trim().strip_suffix('%').and_then(|number| number.trim().parse::<f64>().ok());
        let remedy =
            r#"write a share up to "100%", like "2.5%", or an amount without quotes, like 10"#;
        match percent {
            Some(percent) if percent > 0.0 && percent <= 100.0 => Ok(Self(percent / 100.0)),
            _ => Err(whole_fault(text, "is not a share of the bankroll", remedy)),
        }
    }
}
