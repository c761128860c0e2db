//! Cells for what only a study has: estimates, a run's moments and a scenario's values.

use crate::words::{self, percent, signed, whole};
use crate::{Estimate, unseen_chance};
use ridotto_compile::Period;
use ridotto_model::Time;
use ridotto_report::{Cell, Style};
use serde_json::Value;

/// With fewer runs than this, the worst one in twenty has hardly been seen.
pub(super) const FEW_RUNS: u32 = 40;

/// The simulation error of a mean, which one run cannot show.
pub(crate) fn error(estimate: &Estimate, runs: u32) -> Cell {
    let mut error = Cell::money((runs > 1).then(|| estimate.error()));
    error.shown.insert_str(0, "± ");
    error
}

/// The same as the two ends of a difference's interval.
pub(crate) fn interval(difference: &Estimate, runs: u32) -> Cell {
    Cell::range((runs > 1).then_some(difference.ci95), Style::Change, signed)
}

/// The range that holds nine runs in ten.
pub(crate) fn likely_range(&Estimate { p5, p95, .. }: &Estimate) -> Cell {
    Cell::range(Some([p5, p95]), Style::Money, whole)
}

/// Seeing no loss does not make one impossible, so this shows the most that the runs allow, at 95%.
/// A few runs allow almost any chance, so of those it gives only the count.
pub(crate) fn chance_of_loss(estimate: &Estimate, runs: u32) -> Cell {
    let unseen = unseen_chance(runs).max(0.0001);
    let shown = |share| percent(share, if (0.0095..0.995).contains(&share) { 0 } else { 2 });
    Cell::number(Some(estimate.chance_of_loss), Style::Share, |share| match share {
        _ if runs < FEW_RUNS => format!(
            "{} of {}",
            whole(share * f64::from(runs)),
            words::several(runs as usize, "run")
        ),
        0.0 => format!("under {}", shown(unseen)),
        1.0 => format!("over {}", shown(1.0 - unseen)),
        share => shown(share),
    })
}

/// A moment of a run, shown as a `strftime` pattern spells it.
pub(crate) fn moment(period: &Period, time: Time, pattern: &str) -> Cell {
    Cell::moment(period.local(time, "%Y-%m-%d %H:%M"), period.local(time, pattern))
}

/// A scenario's value.
pub(crate) fn value(value: &Value) -> Cell {
    match value {
        Value::Number(_) | Value::Null => {
            Cell::number(value.as_f64(), Style::Plain, |_| words::value(value))
        }
        _ => Cell::text(words::value(value)),
    }
}
