//! Daily and weekly records.

use crate::histories::*;
use jiff::civil::{Weekday, date};
use ridotto_import::Amount;
use ridotto_outlook::By;
use ridotto_outlook::FindingKind::{Step, Unfinished, Weekdays};

/// Monday to Sunday, unlike the model's prior.
const WEEK: [f64; 7] = [900.0, 700.0, 1300.0, 900.0, 1000.0, 1400.0, 800.0];

fn noisy_days(count: usize, truth: impl Fn(usize) -> f64) -> Vec<Amount> {
    let mut chance = chance(1);
    days(count, |number| truth(number) * (1.0 + 0.05 * chance.normal()))
}

#[test]
fn the_week_and_a_step_are_recovered() {
    let truth = |number| WEEK[number % 7] * if number >= 150 { 1.3 } else { 1.0 };
    let series = forecast(noisy_days(210, truth), 14, By::Day);
    assert_follows(&series, 210, truth);
    assert_eq!(kinds(&series), [Step, Weekdays]);
    assert_eq!(found(&series, Step).from, day(150));
    assert!(found(&series, Weekdays).text.contains("a Saturday takes"));
    assert_within(0.1, found(&series, Weekdays).size.unwrap(), 1.0);
}

#[test]
fn days_weeks_and_months_agree_and_start_after_an_unfinished_period() {
    // The records end on Wednesday 14 July.
    let wins = noisy_days(192, |number| WEEK[number % 7]);
    let [by_day, by_week, by_month] = [(48, By::Day), (1, By::Week), (1, By::Month)]
        .map(|(ahead, by)| forecast(wins.clone(), ahead, by));
    let sum = |days: &[_]| {
        days.iter().map(|day: &ridotto_outlook::FuturePeriod| day.prediction.mean).sum()
    };
    assert_eq!(by_week.periods[0].from, date(2021, 7, 19));
    assert_within(1e-9, by_week.total.mean, sum(&by_day.periods[4..11]));
    assert_within(1e-9, by_month.total.mean, sum(&by_day.periods[17..]));
    assert_eq!(found(&by_month, Unfinished).from, date(2021, 7, 1));
    assert_eq!((&by_day.budget, by_day.budget[0]), (&by_week.budget, by_month.periods[0]));
    // January lacks three days, so it is no period to compare with.
    assert_eq!(by_month.backtest.trials[0].from, date(2021, 3, 1));
    assert_eq!(by_month.budget[5].last_year, None);
    assert_eq!(by_month.budget[6].last_year, Some(by_month.history[1].value));
}

#[test]
fn a_weekday_that_is_always_closed_stays_closed() {
    let mut wins = noisy_days(140, |number| WEEK[number % 7]);
    wins.retain(|amount| amount.from.weekday() != Weekday::Tuesday);
    let series = forecast(wins, 7, By::Day);
    assert_eq!(series.periods[1].prediction.p95, 0.0);
    assert_within(0.04, series.total.mean, 6_300.0);
}

#[test]
fn a_casino_that_opens_only_at_weekends_is_not_forecast_low() {
    let mut wins = noisy_days(91, |number| WEEK[number % 7]);
    wins.retain(|amount| amount.from.weekday().to_monday_one_offset() > 4);
    assert_within(0.04, forecast(wins, 7, By::Day).total.mean, WEEK[4..].iter().sum());
}

#[test]
fn a_last_day_that_is_cut_short_does_not_lower_the_forecast() {
    let mut wins = noisy_days(70, |number| WEEK[number % 7]);
    wins[69] = Amount { value: 0.6 * WEEK[6], recorded: 0.6, ..wins[69] };
    let series = forecast(wins, 7, By::Day);
    assert_follows(&series, 70, |number| WEEK[number % 7]);
    assert_eq!((found(&series, Unfinished).from, series.history[69].value), (day(69), 480.0));
}

#[test]
fn a_holiday_is_learned() {
    let is_christmas = |number| (day(number).month(), day(number).day()) == (12, 25);
    let truth = |number| WEEK[number % 7] * if is_christmas(number) { 0.5 } else { 1.0 };
    let series = forecast(noisy_days(1445, truth), 10, By::Day);
    assert!((1445..1455).any(is_christmas));
    assert_follows(&series, 1445, truth);
}

#[test]
fn a_win_that_is_often_a_loss_keeps_its_mean_and_its_ranges_cover() {
    let mut chance = chance(2);
    let series =
        forecast(days(350, |number| WEEK[number % 7] + 1500.0 * chance.normal()), 28, By::Day);
    assert_within(0.35, series.total.mean, 28_000.0);
    assert!(series.periods[0].prediction.p5 < 0.0 && series.total.p5 > 0.0);
    assert!((0.83..0.97).contains(&series.backtest.coverage.unwrap()));
    assert!(series.backtest.error < series.backtest.baselines.last_period);
}

#[test]
fn weekly_records_keep_their_own_weeks_and_are_shared_among_months() {
    let week = |number: usize| Amount {
        from: day(6 + 7 * number),
        days: 7,
        value: 7_000.0,
        recorded: 1.0,
    };
    let series = forecast((0..30).map(week).collect(), 4, By::Week);
    assert_eq!(series.periods[0].from, day(216));
    assert_within(0.01, series.total.mean, 28_000.0);
    assert_eq!(series.budget[0].from, date(2021, 9, 1));
    assert_within(0.01, series.budget[0].prediction.mean, 30_000.0);
}
