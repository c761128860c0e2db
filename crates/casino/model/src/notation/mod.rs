//! Values that a scenario writes as text in a little language of their own.

mod curve;
mod day;
mod hours;
mod share;
mod trigger;
mod week;

pub use curve::{Curve, Moment, weekly_arrivals};
pub use day::{Day, Month};
pub use hours::Hours;
pub use share::Share;
pub use trigger::{Readings, Trigger};

use crate::Time;
use jiff::civil::DateTime;
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{TextFault, parse_duration, parse_time_of_day};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::borrow::Cow;
use std::ops::Deref;

/// A value with a notation.
pub trait Notation: Sized {
    /// Its `format` in the schema.
    const FORMAT: &str;
    /// Some text that it reads.
    const EXAMPLE: &str;

    /// The value, or the place and cause of a fault.
    fn parse(text: &str) -> Result<Self, TextFault>;
}

/// Checks text against the notation that the schema names.
pub fn check_format(format: &str, text: &str) -> Result<(), TextFault> {
    match format {
        Time::FORMAT => Time::parse(text).map(drop),
        Start::FORMAT => Start::parse(text).map(drop),
        Day::FORMAT => Day::parse(text).map(drop),
        Month::FORMAT => Month::parse(text).map(drop),
        Share::FORMAT => Share::parse(text).map(drop),
        Hours::FORMAT => Hours::parse(text).map(drop),
        Curve::FORMAT => Curve::parse(text).map(drop),
        Trigger::FORMAT => Trigger::parse(text).map(drop),
        _ => Ok(()),
    }
}

/// A value with the text that it was read from, which is how it is written again.
#[derive(Clone, Debug)]
pub struct Written<T> {
    text: String,
    value: T,
}

impl<T: Notation> Written<T> {
    /// The value of some text.
    pub fn new(text: impl Into<String>) -> Result<Self, TextFault> {
        let text = text.into();
        Ok(Self { value: T::parse(&text)?, text })
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Written<Time> {
    /// So many whole minutes.
    pub fn minutes(minutes: u32) -> Self {
        Self { text: format!("{minutes}m"), value: Time::MINUTE.times(minutes.into()) }
    }
}

impl<T> Deref for Written<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> PartialEq for Written<T> {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl<T> Serialize for Written<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de, T: Notation> Deserialize<'de> for Written<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(String::deserialize(deserializer)?)
            .map_err(|fault| serde::de::Error::custom(fault.cause))
    }
}

impl<T: Notation> JsonSchema for Written<T> {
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
#[derive(Clone, Copy, Debug)]
pub struct Start(pub DateTime);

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
            Some(Self(Day::parse(date).ok()?.0.to_datetime(time)))
        };
        let remedy =
            format!("write year-month-day and a time to the minute, like \"{}\"", Self::EXAMPLE);
        read().ok_or_else(|| whole_fault(text, "is not a date and time", remedy))
    }
}
