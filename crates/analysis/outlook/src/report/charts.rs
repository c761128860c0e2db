//! A series' history, forecast and back-test as charts.

use crate::FindingKind::{Season, Trend, Weekdays};
use crate::{By, Finding, Prediction, Series};
use jiff::civil::Date;
use maud::{Markup, html};
use ridotto_report::fan::{Fan, Span, Step};

/// How many periods of the history are too old for the first chart, where they would dwarf the fan.
pub fn older(by: By, series: &Series) -> usize {
    series.history.len().saturating_sub(by.pick([91, 104, 48]).max(series.periods.len()))
}

/// The findings that a chart marks and numbers, which come before the patterns.
pub fn events(series: &Series) -> &[Finding] {
    let is_event = |it: &Finding| !matches!(it.kind, Season | Weekdays | Trend);
    &series.findings[..series.findings.partition_point(is_event)]
}

/// The forecast after the recent history, and then after all of it if there is more.
pub(super) fn history(by: By, series: &Series) -> [Markup; 2] {
    let older = older(by, series);
    let chart = |skipped: usize, caption: &str| {
        let past = series.history[skipped..].iter().map(|it| (it.from, Some(it.value), None));
        let future = series.periods.iter().map(|it| (it.from, None, Some(it.prediction)));
        fan(by, past.chain(future).collect(), events(series)).draw(caption)
    };
    let recent = chart(older, &format!("{} by {}", series.label, by.name()));
    [recent, html! { @if older > 0 { (chart(0, "The whole history")) } }]
}

pub(super) fn backtest(by: By, Series { backtest, .. }: &Series) -> Markup {
    let trials = backtest.trials.iter().map(|it| (it.from, Some(it.actual), Some(it.prediction)));
    let caption = format!("Past forecasts, each made one {} ahead", by.name());
    html! { @if backtest.trials.len() > 1 { (fan(by, trials.collect(), &[]).draw(&caption)) } }
}

/// How many periods come between the one that starts at `first` and the one that holds `date`.
fn periods_between(by: By, first: Date, date: Date) -> i32 {
    let month = |date: Date| i32::from(date.year()) * 12 + i32::from(date.month());
    match by {
        By::Day => (date - first).get_days(),
        By::Week => (date - first).get_days().div_euclid(7),
        By::Month => month(date) - month(first),
    }
}

fn fan(by: By, periods: Vec<(Date, Option<f64>, Option<Prediction>)>, events: &[Finding]) -> Fan {
    let (Some(&(first, ..)), Some(&(last, ..))) = (periods.first(), periods.last()) else {
        return Fan { steps: Vec::new(), spans: Vec::new() };
    };
    let place = |date| periods_between(by, first, date);
    let mut steps: Vec<_> = (0..=place(last)).map(|_| Step::default()).collect();
    let mut before = first;
    for (from, recorded, prediction) in periods {
        let is_new = [from.year() != before.year(), from.month() != before.month()];
        let pattern = match (last - first).get_days() {
            1_100.. => is_new[0].then_some("%Y"),
            120.. => is_new[1].then_some("%b %Y"),
            _ => Some(if by == By::Month { "%b %Y" } else { "%-d %b" }),
        };
        steps[place(from) as usize] = Step {
            label: pattern.map(|pattern| from.strftime(pattern).to_string()),
            recorded,
            forecast: prediction.map(|it| [it.p5, it.mean, it.p95]),
        };
        before = from;
    }
    let events = (1..).zip(events).filter(|(_, it)| place(it.to) >= 0);
    let spans = events.map(|(number, event)| Span {
        number,
        steps: [event.from, event.to].map(|date| place(date).clamp(0, place(last)) as usize),
    });
    Fan { spans: spans.collect(), steps }
}
