//! The records' figures, set on one run of equal steps.

use crate::periods::{By, Grid, Period};
use jiff::ToSpan;
use jiff::civil::Weekday;
use ridotto_import::{Amount, Figure, Takings};
use ridotto_syntax::Diagnostic;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Five weeks, the longest "month" of a retail calendar.
const MOST_DAYS_IN_STEP: u16 = 35;
const YEARS: RangeInclusive<i16> = 1900..=2200;
/// Anything smaller is what rounding left of a sum.
const LEAST_MONEY: f64 = 1e-6;
const MOST_MONEY: f64 = 1e18;

/// The days, weeks or months that the records go by, with none left out.
pub(crate) struct Timeline {
    pub(crate) grid: Grid,
    /// The records' own, and then those to come.
    pub(crate) steps: Vec<Period>,
    /// How many are the records' own.
    pub(crate) past: usize,
}

/// The steps that make up a period.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub(crate) first: usize,
    /// The share of each step that lies within the period.
    pub(crate) shares: Vec<f64>,
}

impl Window {
    pub(crate) fn steps(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.first..).zip(self.shares.iter().copied())
    }
}

impl Timeline {
    pub(crate) fn window(&self, period: Period) -> Window {
        let first = self.steps.partition_point(|step| step.until <= period.from);
        let steps = self.steps[first..].iter().take_while(|step| step.from < period.until);
        Window { first, shares: steps.map(|step| step.shared_days(period) / step.days()).collect() }
    }

    /// Adds steps to come, as far as the end of a period.
    pub(crate) fn extend_over(&mut self, period: Period) {
        let next = self.steps[self.steps.len() - 1].until;
        self.steps.extend(self.grid.periods_from(next).take_while(|step| step.from < period.until));
    }
}

/// What the records hold of one step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) value: f64,
    /// How many days' play it stands for: 0 if the step has no rows.
    pub(crate) days: f64,
    /// False if it has no takings, or only a trifle such as a late adjustment.
    pub(crate) is_open: bool,
}

/// One figure, with an entry for each of the timeline's past steps.
#[derive(Clone, Debug)]
pub(crate) struct History {
    pub(crate) entries: Vec<Entry>,
    /// The days from its first row to its last.
    pub(crate) extent: Period,
}

impl History {
    /// The takings of a day in a step, unless it was closed or less than half of it is recorded.
    pub(crate) fn rate(&self, timeline: &Timeline, step: usize) -> Option<f64> {
        let Entry { value, days, is_open } = self.entries[step];
        (is_open && days >= timeline.steps[step].days() / 2.0).then(|| value / days)
    }

    pub(crate) fn rates(&self, timeline: &Timeline) -> Vec<Option<f64>> {
        (0..timeline.past).map(|step| self.rate(timeline, step)).collect()
    }

    /// What was taken in a period, if it has any rows.
    pub(crate) fn sum(&self, timeline: &Timeline, period: Period) -> Option<f64> {
        let window = timeline.window(period);
        let parts = window.steps().filter_map(|(step, share)| {
            let entry = self.entries.get(step).filter(|entry| entry.days > 0.0)?;
            Some(entry.value * share)
        });
        parts.reduce(|sum, part| sum + part)
    }

    /// The same, if the records neither start nor stop within the period.
    pub(crate) fn whole_sum(&self, timeline: &Timeline, period: Period) -> Option<f64> {
        let is_whole = self.extent.from <= period.from && period.until <= self.extent.until;
        is_whole.then(|| self.sum(timeline, period)).flatten()
    }

    pub(crate) fn is_open(&self, timeline: &Timeline, period: Period) -> bool {
        let is_open = |step: usize| self.entries.get(step).is_some_and(|entry| entry.is_open);
        timeline.window(period).steps().any(|(step, _)| is_open(step))
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        let add = |(one, two): (&Entry, &Entry)| Entry {
            value: one.value + two.value,
            days: one.days.max(two.days),
            is_open: one.is_open || two.is_open,
        };
        Self {
            entries: self.entries.iter().zip(&other.entries).map(add).collect(),
            extent: Period {
                from: self.extent.from.min(other.extent.from),
                until: self.extent.until.max(other.extent.until),
            },
        }
    }
}

fn period_of(amount: &Amount) -> Period {
    Period { from: amount.from, until: amount.from.saturating_add(i32::from(amount.days).days()) }
}

/// Sets every figure on the longest steps that any of them goes by.
pub(crate) fn arrange(
    takings: &Takings,
    origin: &str,
) -> Result<(Timeline, BTreeMap<Figure, History>), Diagnostic> {
    let series = takings.series.iter().filter(|(figure, amounts)| {
        **figure != Figure::SlotTheo && amounts.iter().any(|amount| amount.value != 0.0)
    });
    let amounts = || series.clone().flat_map(|(_, amounts)| amounts);
    amounts().try_for_each(|amount| check(amount, origin))?;
    let (Some(longest), Some(first), Some(until)) = (
        amounts().max_by_key(|amount| amount.days),
        amounts().map(|amount| amount.from).min(),
        amounts().map(|amount| period_of(amount).until).max(),
    ) else {
        let remedy = "give records with dates and a win, a coin-in or a drop";
        return Err(Diagnostic::new(origin, "there are no takings to forecast from", remedy));
    };
    let grid = match longest.days {
        1 => Grid { by: By::Day, week_starts: Weekday::Monday },
        2..=7 => Grid { by: By::Week, week_starts: longest.from.weekday() },
        _ => Grid { by: By::Month, week_starts: Weekday::Monday },
    };
    let steps: Vec<_> = grid.periods_from(first).take_while(|step| step.from < until).collect();
    let timeline = Timeline { grid, past: steps.len(), steps };
    let histories = series.map(|(&figure, amounts)| (figure, spread(amounts, &timeline))).collect();
    Ok((timeline, histories))
}

fn check(amount: &Amount, origin: &str) -> Result<(), Diagnostic> {
    let Amount { from, days, value, recorded } = *amount;
    let (cause, remedy) = if !YEARS.contains(&from.year()) {
        let (first, last) = YEARS.into_inner();
        (format!("{from} is not between {first} and {last}"), "check the dates")
    } else if !(1..=MOST_DAYS_IN_STEP).contains(&days) {
        let cause = format!("the figure for {from} covers {days} days");
        (cause, "give records by the hour, day, week or month")
    } else if !(value.abs() < MOST_MONEY && (0.0..=1.0).contains(&recorded)) {
        (format!("the figure for {from} is not an amount of money"), "correct it, or remove it")
    } else {
        return Ok(());
    };
    Err(Diagnostic::new(origin, cause, remedy))
}

/// Shares each amount among the steps that it touches, by their days.
fn spread(amounts: &[Amount], timeline: &Timeline) -> History {
    let mut entries = vec![Entry::default(); timeline.past];
    let mut extent = period_of(&amounts[0]);
    for (place, amount) in amounts.iter().enumerate() {
        let mut period = period_of(amount);
        for (step, _) in timeline.window(period).steps() {
            let days = timeline.steps[step].shared_days(period);
            entries[step].value += amount.value * (days / period.days());
            entries[step].days += days * amount.recorded.max(f64::EPSILON);
        }
        // A day that lacks a few quiet hours still counts as whole.
        match (amount.recorded < 0.9, place) {
            (true, 0) => extent.from = period.until,
            (true, _) => period.until = period.from,
            _ => {}
        }
        extent.until = extent.until.max(period.until);
    }
    mark_open(&mut entries);
    History { entries, extent }
}

/// A trifle is under 2% of the least of the last few steps, if those were steady.
fn mark_open(entries: &mut [Entry]) {
    let last = entries.len() - 1;
    let mut rates: Vec<f64> = Vec::new();
    for (step, entry) in entries.iter_mut().enumerate() {
        let recent = &rates[rates.len().saturating_sub(12)..];
        let least = recent.iter().copied().fold(f64::MAX, f64::min);
        let is_steady = recent.len() >= 3 && recent.iter().all(|&rate| rate < 10.0 * least);
        let rate = entry.value / entry.days;
        // The last step may only just have begun.
        let is_trifle = is_steady && rate.abs() < 0.02 * least && step < last;
        entry.is_open = entry.value.abs() > LEAST_MONEY && !is_trifle;
        rates.extend(entry.is_open.then_some(rate));
    }
}
