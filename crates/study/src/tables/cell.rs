//! One figure: how people read it, and what a spreadsheet should hold.

use crate::words::{self, NONE, percent, signed, whole};
use crate::{Estimate, unseen_chance};
use ridotto_casino::{Period, Time};
use ridotto_syntax::wording::printable;
use serde_json::Value;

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
    /// A local time, as `2027-01-08 18:00`.
    Moment(String),
}

/// How a spreadsheet shows a number.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Style {
    Plain,
    Whole,
    Average,
    Money,
    Change,
    Share,
}

impl Cell {
    pub(crate) fn text(text: impl AsRef<str>) -> Self {
        Self { shown: printable(text.as_ref()), content: Content::Text }
    }

    fn number(number: Option<f64>, style: Style, show: impl Fn(f64) -> String) -> Self {
        match number {
            Some(number) => Self { shown: show(number), content: Content::Number(number, style) },
            None => Self { shown: NONE.to_owned(), content: Content::Blank },
        }
    }

    pub(crate) fn money(amount: impl Into<Option<f64>>) -> Self {
        Self::number(amount.into(), Style::Money, whole)
    }

    pub(crate) fn change(amount: impl Into<Option<f64>>) -> Self {
        Self::number(amount.into(), Style::Change, signed)
    }

    pub(crate) fn integer(count: usize) -> Self {
        Self::number(Some(count as f64), Style::Whole, whole)
    }

    /// An average count, to the nearest whole one.
    pub(crate) fn rounded(average: Option<f64>) -> Self {
        Self::number(average, Style::Average, whole)
    }

    /// An average count, with a decimal if it is small and not whole.
    pub(crate) fn count(average: impl Into<Option<f64>>) -> Self {
        Self::number(average.into(), Style::Average, words::count)
    }

    pub(crate) fn share(share: impl Into<Option<f64>>, decimals: usize) -> Self {
        Self::number(share.into(), Style::Share, |share| percent(share, decimals))
    }

    /// The simulation error of a mean, which one run cannot show.
    pub(crate) fn error(estimate: &Estimate, runs: u32) -> Self {
        let error = Self::money((runs > 1).then(|| estimate.error()));
        Self { shown: format!("± {}", error.shown), ..error }
    }

    /// The same as the two ends of a difference's interval.
    pub(crate) fn interval(difference: &Estimate, runs: u32) -> Self {
        let shown = if runs > 1 { words::interval(difference) } else { NONE.to_owned() };
        Self {
            shown,
            content: Content::Range((runs > 1).then_some(difference.ci95), Style::Change),
        }
    }

    /// The range that holds nine runs in ten.
    pub(crate) fn likely_range(&Estimate { p5, p95, .. }: &Estimate) -> Self {
        let shown = format!("{} to {}", whole(p5), whole(p95));
        Self { shown, content: Content::Range(Some([p5, p95]), Style::Money) }
    }

    /// Seeing no loss does not make one impossible, so this shows the most that the runs allow, at 95%.
    pub(crate) fn chance_of_loss(estimate: &Estimate, runs: u32) -> Self {
        let unseen = unseen_chance(runs).max(0.0001);
        let shown = |share| percent(share, if (0.0095..0.995).contains(&share) { 0 } else { 2 });
        Self::number(Some(estimate.chance_of_loss), Style::Share, |share| match share {
            0.0 => format!("under {}", shown(unseen)),
            1.0 => format!("over {}", shown(1.0 - unseen)),
            share => shown(share),
        })
    }

    /// A moment of a run, shown as a `strftime` pattern spells it.
    pub(crate) fn moment(period: &Period, time: Time, pattern: &str) -> Self {
        let content = Content::Moment(period.local(time, "%Y-%m-%d %H:%M"));
        Self { shown: period.local(time, pattern), content }
    }

    /// The number that it holds, if it holds one.
    pub fn as_number(&self) -> Option<f64> {
        if let Content::Number(number, _) = self.content { Some(number) } else { None }
    }

    /// A scenario's value.
    pub(crate) fn value(value: &Value) -> Self {
        match value {
            Value::Number(_) | Value::Null => {
                Self::number(value.as_f64(), Style::Plain, |_| words::value(value))
            }
            _ => Self::text(words::value(value)),
        }
    }
}
