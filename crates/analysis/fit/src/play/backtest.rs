//! Scores in money what a fit would have forecast for each of the last months, from the records before it.
//!
//! It scores the figures that such a fit would have aimed at. How near a simulation comes to its
//! aims is what the checks show.

use super::history::History;
use super::merit;
use super::trend::{Trend, last_day};
use crate::backtest::{Backtest, Point};
use crate::evidence::Evidence;
use crate::meter::Play;
use jiff::ToSpan;
use jiff::civil::Date;
use ridotto_import::Figure::{self, SlotHandle, SlotWin, TableWin, Win};
use ridotto_import::RecordKind::{self, SlotMeters, TableRatings, Takings};
use ridotto_import::calendar::{DAY, Hour};
use ridotto_outlook::{By, Options, Trial, outlook};

const MOST_PERIODS: usize = 12;

/// A day of the scenario as it was given: at its slots, and at its tables.
pub(super) type Unfitted = Option<[Play; 2]>;

struct Scorer<'a> {
    trend: &'a Trend<'a>,
    by: By,
    /// The anchor's forecasts.
    trials: &'a [Trial],
}

fn day_number(date: Date) -> i32 {
    Hour::starting(date).0 / DAY as i32
}

/// By the month, or by the week if the records are too short for that.
pub(super) fn score(evidence: &Evidence, trend: &Trend, unfitted: Unfitted) -> Vec<Backtest> {
    let has_trials = |found: &&ridotto_outlook::Outlook| {
        found.series.get(&trend.anchor).is_some_and(|it| !it.backtest.trials.is_empty())
    };
    let monthly = trend.outlook.as_ref().filter(has_trials);
    let weekly = monthly
        .is_none()
        .then(|| outlook(trend.takings, &Options { ahead: 1, by: By::Week }).ok())
        .flatten();
    let Some(found) = monthly.or(weekly.as_ref().filter(has_trials)) else { return Vec::new() };
    let trials = &found.series[&trend.anchor].backtest.trials;
    let scorer = Scorer {
        trend,
        by: found.by,
        trials: &trials[trials.len().saturating_sub(MOST_PERIODS)..],
    };

    let by_outlook = |figure: Figure, trial: &Trial| {
        let own =
            found.series.get(&figure)?.backtest.trials.iter().find(|own| own.from == trial.from)?;
        Some(own.prediction.mean)
    };
    let machines: Vec<_> = evidence.machines.iter().map(|machine| &machine.history).collect();
    let forecast = |figure: Figure, trial: &Trial| match figure {
        _ if evidence.has_report || figure == trend.anchor => by_outlook(figure, trial),
        SlotWin => {
            let until = day_number(trial.from);
            Some(
                trial.prediction.mean
                    * merit::holds(&machines, &merit::shares(&machines, until), until)?.floor.value,
            )
        }
        // Tables go on in the proportion to the anchor that they have had over a year.
        _ => {
            let [own, anchor] = [figure, trend.anchor]
                .map(|it| scorer.sum(it, trial.from.saturating_sub(1.year()), trial.from));
            Some(trial.prediction.mean * own? / anchor?)
        }
    };
    let kind = |of_play| if evidence.has_report { Takings } else { of_play };
    let figures = [
        (SlotHandle, kind(SlotMeters), "coin-in", unfitted.map(|[slots, _]| slots.handle)),
        (SlotWin, kind(SlotMeters), "slot win", unfitted.map(|[slots, _]| slots.theo)),
        (TableWin, kind(TableRatings), "table win", unfitted.map(|[_, tables]| tables.theo)),
        (Win, Takings, "win", unfitted.map(|[slots, tables]| slots.theo + tables.theo)),
    ];
    let scores = figures.map(|(figure, kind, measure, a_day)| {
        scorer.of_figure((figure, kind, measure), a_day, &|trial| forecast(figure, trial))
    });
    scores.into_iter().flatten().chain(scorer.of_shares(&machines)).collect()
}

impl Scorer<'_> {
    /// The start of the period so many on from one.
    fn moved(&self, from: Date, periods: i32) -> Date {
        from.saturating_add(if self.by == By::Month { periods.months() } else { periods.weeks() })
    }

    fn sum(&self, figure: Figure, from: Date, until: Date) -> Option<f64> {
        let own = self
            .trend
            .takings
            .series
            .get(&figure)?
            .iter()
            .filter(|it| it.from >= from && last_day(it) < until);
        own.map(|amount| amount.value).reduce(|sum, value| sum + value)
    }

    fn finish(&self, kind: RecordKind, measure: &str, points: Vec<Point>) -> Option<Backtest> {
        let measure =
            format!("{measure} in a {}", if self.by == By::Month { "month" } else { "week" });
        let mut test =
            Backtest::of(kind, measure, Hour::starting(self.trials.first()?.from), points)?;
        if self.by == By::Month {
            test.same_as_last_month = test.same_hour_last_week.take();
        }
        Some(test)
    }

    fn of_figure(
        &self,
        (figure, kind, measure): (Figure, RecordKind, &str),
        unfitted: Option<f64>,
        forecast: &dyn Fn(&Trial) -> Option<f64>,
    ) -> Option<Backtest> {
        let point = |trial: &Trial| {
            let [before, from, until] = [-1, 0, 1].map(|periods| self.moved(trial.from, periods));
            let [days_before, days] =
                [from - before, until - from].map(|span| f64::from(span.get_days()));
            Some(Point {
                actual: self.sum(figure, from, until)?,
                fitted: forecast(trial)?,
                unfitted: unfitted.map(|a_day| a_day * days),
                last: self.sum(figure, before, from).map(|sum| sum * days / days_before),
            })
        };
        self.finish(kind, measure, self.trials.iter().filter_map(point).collect())
    }

    /// The coin-in that was put at the wrong machines, were the floor's total known.
    fn of_shares(&self, machines: &[&History]) -> Option<Backtest> {
        let volumes = |[from, until]: [i32; 2]| -> Vec<f64> {
            machines
                .iter()
                .map(|it| {
                    it.before(until).iter().filter(|it| it.day >= from).map(|it| it.volume).sum()
                })
                .collect()
        };
        let point = |trial: &Trial| {
            let [before, from, until] =
                [-1, 0, 1].map(|periods| day_number(self.moved(trial.from, periods)));
            let actual = volumes([from, until]);
            let whole = Some(actual.iter().sum::<f64>()).filter(|&whole| whole > 0.0)?;
            let with_misses = |guesses: Vec<f64>| {
                let scale = whole / Some(guesses.iter().sum::<f64>()).filter(|&sum| sum > 0.0)?;
                Some(
                    whole
                        + guesses
                            .iter()
                            .zip(&actual)
                            .map(|(guess, own)| (guess * scale - own).abs())
                            .sum::<f64>(),
                )
            };
            let fitted = with_misses(
                merit::shares(machines, from).iter().map(|share| share.value).collect(),
            )?;
            Some(Point {
                actual: whole,
                fitted,
                unfitted: None,
                last: with_misses(volumes([before, from])),
            })
        };
        let points = self.trials.iter().filter(|_| machines.len() > 1).filter_map(point).collect();
        self.finish(SlotMeters, "machines' shares of coin-in", points)
    }
}
