//! One figure: how people read it, and what a spreadsheet should hold.

use crate::words::{self, NONE, percent, signed, whole};
use ridotto_syntax::wording::printable;

/// One cell of a [`Table`](super::Table).
#[derive(Clone, Debug)]
pub struct Cell {
    /// As people read it, with any control characters spelled out.
    pub shown: String,
    pub(crate) content: Content,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Text,
    Blank,
    Number(f64, Style),
    /// Two numbers, which a spreadsheet keeps in two columns.
    Range(Option<[f64; 2]>, Style),
    /// A local date or time, as `2027-01-08` or `2027-01-08 18:00`.
    Moment(String),
}

/// How a spreadsheet shows a number.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// As it is.
    Plain,
    /// With no decimals.
    Whole,
    /// With one.
    Average,
    /// With two.
    Money,
    /// With two, and its sign.
    Change,
    /// As a percentage.
    Share,
}

impl Cell {
    /// Words, which a spreadsheet never takes for a formula.
    pub fn text(text: impl AsRef<str>) -> Self {
        Self { shown: printable(text.as_ref()), content: Content::Text }
    }

    /// A number that people read as `show` spells it, or a blank.
    pub fn number(number: Option<f64>, style: Style, show: impl Fn(f64) -> String) -> Self {
        match number {
            Some(number) => Self { shown: show(number), content: Content::Number(number, style) },
            None => Self { shown: NONE.to_owned(), content: Content::Blank },
        }
    }

    /// An amount, to the nearest whole one.
    pub fn money(amount: impl Into<Option<f64>>) -> Self {
        Self::number(amount.into(), Style::Money, whole)
    }

    /// A difference in money, with its sign.
    pub fn change(amount: impl Into<Option<f64>>) -> Self {
        Self::number(amount.into(), Style::Change, signed)
    }

    /// A count.
    pub fn integer(count: usize) -> Self {
        Self::number(Some(count as f64), Style::Whole, whole)
    }

    /// An average count, to the nearest whole one.
    pub fn rounded(average: Option<f64>) -> Self {
        Self::number(average, Style::Average, whole)
    }

    /// An average count, with a decimal if it is small and not whole.
    pub fn count(average: impl Into<Option<f64>>) -> Self {
        Self::number(average.into(), Style::Average, words::count)
    }

    /// A fraction as a percentage.
    pub fn share(share: impl Into<Option<f64>>, decimals: usize) -> Self {
        Self::number(share.into(), Style::Share, |share| percent(share, decimals))
    }

    /// The two ends of a range, each as `show` spells it, or a blank.
    pub fn range(ends: Option<[f64; 2]>, style: Style, show: impl Fn(f64) -> String) -> Self {
        let shown = ends.map_or(NONE.to_owned(), |ends| ends.map(show).join(" to "));
        Self { shown, content: Content::Range(ends, style) }
    }

    /// A local date or time, spelt `2027-01-08` or `2027-01-08 18:00`, that people read as `shown`.
    pub fn moment(moment: String, shown: String) -> Self {
        Self { shown, content: Content::Moment(moment) }
    }

    /// The number that it holds, if it holds one.
    pub fn as_number(&self) -> Option<f64> {
        if let Content::Number(number, _) = self.content { Some(number) } else { None }
    }
}
