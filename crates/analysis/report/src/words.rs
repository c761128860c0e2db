//! Numbers as people read them, on a terminal or in a report.

use ridotto_syntax::wording::grouped;

/// Stands for a figure that does not exist, such as the hold of a table that nobody played.
pub const NONE: &str = "-";

/// Money or a count, to the nearest whole one.
pub fn whole(number: impl Into<Option<f64>>) -> String {
    number.into().map_or(NONE.to_owned(), |number| grouped(number, 0))
}

/// An average count, with a decimal if it is small and not whole.
pub fn count(number: f64) -> String {
    grouped(number, usize::from(number < 10.0 && number.fract() != 0.0))
}

/// A fraction as a percentage.
pub fn percent(share: impl Into<Option<f64>>, decimals: usize) -> String {
    share.into().map_or(NONE.to_owned(), |share| grouped(share * 100.0, decimals) + "%")
}

/// A count with its noun: "1 door", "1,200 seats".
pub fn several(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as f64, 0), if count == 1 { "" } else { "s" })
}

/// A gap in money. A small one keeps its cents, so that it is not taken for none.
pub fn gap(amount: f64) -> String {
    grouped(amount, if amount != 0.0 && amount.abs() < 1.0 { 2 } else { 0 })
}

/// The same with its sign.
pub fn signed(amount: f64) -> String {
    format!("{}{}", if amount > 0.0 { "+" } else { "" }, gap(amount))
}

/// A share to the nearest percent, or finer if it is small.
pub fn share(share: f64) -> String {
    percent(share, usize::from(share.abs() < 0.0995))
}
