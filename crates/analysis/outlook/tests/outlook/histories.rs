//! Makes histories up, and reads outlooks of them.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use ridotto_chance::{Key, Stream};
use ridotto_import::{Amount, Figure, Takings};
use ridotto_outlook::{By, Finding, FindingKind, Options, Series, outlook};

/// A day's takings in each month against the average: a summer resort, unlike the model's prior.
pub(crate) const SEASON: [f64; 12] =
    [0.95, 0.85, 0.9, 0.95, 1.0, 1.1, 1.25, 1.2, 1.0, 0.9, 0.85, 1.05];

pub(crate) fn chance(seed: u64) -> Stream {
    Key::new(seed).stream()
}

/// The first day of a month, counted from January 2010.
pub(crate) fn month(number: usize) -> Date {
    date(2010, 1, 1) + (number as i32).months()
}

/// A day, counted from Monday 4 January 2021.
pub(crate) fn day(number: usize) -> Date {
    date(2021, 1, 4) + (number as i32).days()
}

pub(crate) fn months(count: usize, mut value: impl FnMut(usize) -> f64) -> Vec<Amount> {
    let amount = |number| {
        let from = month(number);
        Amount { from, days: from.days_in_month() as u16, value: value(number), recorded: 1.0 }
    };
    (0..count).map(amount).collect()
}

pub(crate) fn days(count: usize, mut value: impl FnMut(usize) -> f64) -> Vec<Amount> {
    (0..count)
        .map(|number| Amount { from: day(number), days: 1, value: value(number), recorded: 1.0 })
        .collect()
}

/// A month of 100,000 a day, with the season and a yearly growth.
pub(crate) fn seasonal(number: usize, growth: f64) -> f64 {
    let days = f64::from(month(number).days_in_month());
    100_000.0 * days * SEASON[number % 12] * libm::pow(1.0 + growth, number as f64 / 12.0)
}

/// Months that miss the truth by 2%.
pub(crate) fn noisy_months(count: usize, seed: u64, truth: impl Fn(usize) -> f64) -> Vec<Amount> {
    let mut chance = chance(seed);
    months(count, |number| truth(number) * (1.0 + 0.02 * chance.normal()))
}

pub(crate) fn takings<const N: usize>(series: [(Figure, Vec<Amount>); N]) -> Takings {
    Takings { property: None, series: series.into() }
}

pub(crate) fn forecast(wins: Vec<Amount>, ahead: usize, by: By) -> Series {
    let outlook = outlook(&takings([(Figure::Win, wins)]), &Options { ahead, by });
    outlook.unwrap().series.remove(&Figure::Win).unwrap()
}

pub(crate) fn kinds(series: &Series) -> Vec<FindingKind> {
    series.findings.iter().map(|finding| finding.kind).collect()
}

#[track_caller]
pub(crate) fn found(series: &Series, kind: FindingKind) -> &Finding {
    let finding = series.findings.iter().find(|finding| finding.kind == kind);
    finding.unwrap_or_else(|| panic!("no {kind:?} in {:#?}", series.findings))
}

#[track_caller]
pub(crate) fn assert_within(share: f64, found: f64, truth: f64) {
    assert!((found / truth - 1.0).abs() <= share, "{found} is not within {share} of {truth}");
}

/// Holds each period, and their total, against the truth. `first` is the first one's number.
#[track_caller]
pub(crate) fn assert_follows(series: &Series, first: usize, truth: impl Fn(usize) -> f64) {
    for (number, period) in (first..).zip(&series.periods) {
        assert_within(0.07, period.prediction.mean, truth(number));
    }
    assert_within(0.04, series.total.mean, (first..first + series.periods.len()).map(truth).sum());
}
