//! What one cell's text can mean. Its column decides what it does mean.

pub(crate) mod clock;
pub(crate) mod date;
mod month_names;
pub(crate) mod number;

pub use date::DateOrder;
pub use number::DecimalMark;

/// Whether it names a month with no year, in any language.
pub(crate) fn is_month_name(text: &str) -> bool {
    text.len() < 30 && month_names::in_english(text.to_lowercase().trim_end_matches('.')).is_some()
}

/// Whether it is a date, and could not as well be a figure.
pub(crate) fn is_plainly_a_date(text: &str) -> bool {
    number::parse(text).is_none() && date::parse(text).is_some()
}
