//! Numbers as people read them, on a terminal or in a report.

use ridotto_syntax::wording::grouped;

/// Stands for a figure that does not exist, such as the hold of a table that nobody played.
pub const NONE: &str = "-";

/// Money or a count, to the nearest whole one.
pub fn whole(number: impl Into<Option<f64>>) -> String {
    number.into().map_or(NONE.to_owned(), |number| grouped(number, 0))
}

/// An amount to three or four figures, for a forecast that is no surer than that: "8.46 million".
pub fn roughly(amount: f64) -> String {
    let in_units =
        |unit: f64| grouped(amount / unit, if amount.abs() < 10.0 * unit { 2 } else { 1 });
    match amount.abs() {
        1e9.. => in_units(1e9) + " billion",
        1e6.. => in_units(1e6) + " million",
        1e4.. => whole((amount / 100.0).round() * 100.0),
        _ => whole(amount),
    }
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_rough_amount_keeps_three_or_four_figures() {
        let amounts = [-412.4, 18_849.0, 8_455_205.0, -111_782_940.0, 1_327_017_638.0];
        let spelt = ["-412", "18,800", "8.46 million", "-111.8 million", "1.33 billion"];
        assert_eq!(amounts.map(super::roughly), spelt);
    }
}
