//! Monthly records.

use crate::histories::*;
use ridotto_import::Figure::{SlotHandle, SlotWin, TableDrop, TableWin, Win};
use ridotto_outlook::FindingKind::{Closure, Glitch, Ramp, Season, Step, Trend, Unfinished};
use ridotto_outlook::{By, Options, Prediction, outlook};

fn width(prediction: Prediction) -> f64 {
    (prediction.p95 - prediction.p5) / prediction.mean
}

#[test]
fn a_season_and_a_trend_are_recovered_and_nothing_else_is_seen() {
    for seed in 0..8 {
        let truth = |number| seasonal(number, 0.06);
        let series = forecast(noisy_months(96, seed, truth), 12, By::Month);
        assert_follows(&series, 96, truth);
        assert_eq!(kinds(&series), [Season, Trend]);
        assert_within(0.15, found(&series, Season).size.unwrap(), 1.25 / 0.85 - 1.0);
        assert!(found(&series, Season).text.contains("a day in July"));
        assert_within(0.3, found(&series, Trend).size.unwrap(), 0.06);
    }
}

#[test]
fn a_closure_a_glitch_a_step_and_an_unfinished_month_are_each_seen_and_not_learned() {
    let truth = |number| seasonal(number, 0.03) * if number >= 84 { 0.75 } else { 1.0 };
    let recorded = |number| match number {
        30 => 10.0 * truth(number),
        50..=53 => 0.0,
        102 => 0.4 * truth(number),
        _ => truth(number),
    };
    for seed in 0..8 {
        let series = forecast(noisy_months(103, seed, recorded), 12, By::Month);
        assert_follows(&series, 103, truth);
        assert_eq!(kinds(&series), [Glitch, Closure, Step, Unfinished, Season, Trend]);
        let starts = [Glitch, Closure, Step, Unfinished].map(|kind| found(&series, kind).from);
        assert_eq!(starts, [30, 50, 84, 102].map(month));
        assert_eq!(found(&series, Closure).to, month(53).last_of_month());
        assert_within(0.2, found(&series, Step).size.unwrap(), -0.25);
        assert_eq!(series.periods[0].from, month(103));
        assert_eq!((series.history.len(), series.history[50].value), (103, 0.0));
        assert_eq!(series.backtest.trials.last().unwrap().from, month(101));
    }
}

#[test]
fn a_step_is_followed_once_a_second_month_confirms_it() {
    for factor in [0.7, 1.4] {
        let truth = |number| seasonal(number, 0.0) * if number >= 60 { factor } else { 1.0 };
        let series = forecast(noisy_months(62, 1, truth), 3, By::Month);
        assert_follows(&series, 62, truth);
        assert_eq!(kinds(&series), [Step, Season]);
    }
}

#[test]
fn a_poor_month_does_not_make_an_unfinished_one_a_step() {
    let share = |number| [1.0, 0.85, 0.3][usize::saturating_sub(number, 57)];
    let wins = noisy_months(60, 2, |number| seasonal(number, 0.0) * share(number));
    assert_follows(&forecast(wins, 6, By::Month), 60, |number| seasonal(number, 0.0));
}

#[test]
fn an_opening_ramp_is_not_taken_for_a_season_or_a_trend() {
    let truth = |number| seasonal(number, 0.0) * (0.4 + 0.075 * number as f64).min(1.0);
    let series = forecast(noisy_months(48, 3, truth), 12, By::Month);
    assert_follows(&series, 48, truth);
    assert_eq!(kinds(&series), [Ramp, Season]);
}

#[test]
fn months_that_are_closed_every_year_are_forecast_as_closed() {
    let truth = |number| if number % 12 < 2 { 0.0 } else { seasonal(number, 0.0) };
    let series = forecast(noisy_months(60, 4, truth), 12, By::Month);
    assert_eq!(series.periods[1].prediction, Prediction::default());
    assert_within(0.04, series.total.mean, (60..72).map(truth).sum());
}

#[test]
fn two_lockdowns_with_stray_adjustments_are_closures_and_no_habit() {
    let is_closed = |number| matches!(number, 38..=41 | 50..=51);
    let recorded = |number| if is_closed(number) { -500.0 } else { seasonal(number, 0.0) };
    let series = forecast(noisy_months(60, 4, recorded), 12, By::Month);
    assert_follows(&series, 60, |number| seasonal(number, 0.0));
    assert_eq!((kinds(&series), series.backtest.points), (vec![Closure, Closure, Season], 18));
    assert!(series.history[38].value < 0.0);
}

#[test]
fn three_months_give_a_wide_range_and_no_season() {
    let series = forecast(noisy_months(3, 5, |number| seasonal(number, 0.0)), 12, By::Month);
    assert_eq!(kinds(&series), []);
    for period in &series.periods {
        let daily = period.prediction.mean / f64::from(period.from.days_in_month());
        assert_within(0.04, daily, series.total.mean / 365.0);
        assert!(width(period.prediction) > 0.25, "{period:?}");
    }
    assert_eq!((series.backtest.points, series.backtest.error), (0, None));
}

#[test]
fn ranges_hold_nine_in_ten_for_a_month_and_a_year() {
    let (mut months_held, mut years_held) = (0.0, 0);
    for seed in 0..40 {
        let (mut chance, mut level) = (chance(seed), 1.0);
        let mut wins = months(84, |number| {
            level *= 1.0 + 0.015 * chance.normal();
            seasonal(number, 0.0) * level * (1.0 + 0.03 * chance.normal())
        });
        let year: f64 = wins.drain(72..).map(|amount| amount.value).sum();
        let series = forecast(wins, 12, By::Month);
        months_held += series.backtest.coverage.unwrap() / 40.0;
        years_held += usize::from((series.total.p5..series.total.p95).contains(&year));
    }
    assert!((0.85..0.95).contains(&months_held), "{months_held}");
    assert!((32..40).contains(&years_held), "{years_held}");
}

#[test]
fn a_back_test_forecasts_what_the_earlier_records_alone_would() {
    let series = |count| {
        let truth = |number| seasonal(number, 0.02) * if number >= 45 { 0.7 } else { 1.0 };
        let wins = noisy_months(count, 7, |number| truth(number) / 10.0);
        let takings = takings([(SlotHandle, noisy_months(count, 6, truth)), (SlotWin, wins)]);
        outlook(&takings, &Options::default()).unwrap().series.remove(&SlotWin).unwrap()
    };
    let backtest = series(60).backtest;
    assert_eq!(backtest.points, 24);
    for (count, trial) in (36..).zip(&backtest.trials) {
        let earlier = series(count);
        assert_eq!(trial.prediction, earlier.periods[0].prediction);
        assert_eq!(trial.baselines.last_period, Some(earlier.history[count - 1].value));
        assert_eq!(trial.baselines.last_year, earlier.periods[0].last_year);
    }
    assert!(backtest.error < backtest.baselines.ets, "{:?}", backtest.baselines);
}

#[test]
fn the_errors_of_simple_rules_match_their_closed_forms() {
    let wins = months(48, |number| if number % 2 == 0 { 100.0 } else { 300.0 });
    let baselines = forecast(wins, 1, By::Month).backtest.baselines;
    assert_eq!((baselines.last_period, baselines.last_year), (Some(1.0), Some(0.0)));
}

#[test]
fn luck_is_told_from_demand_and_the_wins_add_up() {
    let mut chance = chance(8);
    let volume = noisy_months(96, 9, |number| seasonal(number, 0.0));
    let mut won = |hold: f64, luck: f64| {
        months(96, |number| volume[number].value * hold * (1.0 + luck * chance.normal()))
    };
    let (slots, tables) = (won(0.08, 0.003), won(0.02, 0.7));
    assert!(tables.iter().any(|month| month.value < 0.0));
    let takings = takings([
        (SlotHandle, volume.clone()),
        (TableDrop, volume),
        (SlotWin, slots),
        (TableWin, tables),
    ]);
    let series = outlook(&takings, &Options::default()).unwrap().series;
    let next = |figure| series[&figure].periods[0].prediction;
    assert!(next(SlotWin).luck.unwrap() < 0.1 && next(TableWin).luck.unwrap() > 0.8);
    assert!(next(TableWin).p5 < 0.2 * next(TableWin).mean && next(SlotWin).p5 > 0.0);
    assert_within(0.25, series[&TableWin].total.mean, 0.02 * series[&TableDrop].total.mean);
    assert_within(1e-12, next(Win).mean, next(SlotWin).mean + next(TableWin).mean);
    assert!(width(series[&TableWin].total) < width(next(TableWin)) / 2.0);
}
