//! Dates, written `2027-03-01`, and months, written `2027-03`.

use super::{Notation, Written, whole_fault};
use jiff::civil::Date;
use ridotto_syntax::TextFault;

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(pub Date);

impl Notation for Day {
    const FORMAT: &str = "local-date";
    const EXAMPLE: &str = "2027-03-01";

    fn parse(text: &str) -> Result<Self, TextFault> {
        // With a short year, "08-01-27" could be read three ways.
        let date = Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|date| date.year() >= 1_000);
        let remedy = format!("write year-month-day, like \"{}\"", Self::EXAMPLE);
        date.map(Self).ok_or_else(|| whole_fault(text, "is not a date", remedy))
    }
}

impl From<Date> for Written<Day> {
    fn from(date: Date) -> Self {
        Self { text: date.to_string(), value: Day(date) }
    }
}

/// A month of one year, by its first day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Month(pub Date);

impl Notation for Month {
    const FORMAT: &str = "year-and-month";
    const EXAMPLE: &str = "2027-03";

    fn parse(text: &str) -> Result<Self, TextFault> {
        let remedy = format!("write year-month, like \"{}\"", Self::EXAMPLE);
        let first = Day::parse(&format!("{}-01", text.trim()));
        first.map(|Day(date)| Self(date)).map_err(|_| whole_fault(text, "is not a month", remedy))
    }
}
