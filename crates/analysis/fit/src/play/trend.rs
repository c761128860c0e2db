//! The level of play in the records, and the `[demand]` that carries it forward as the outlook does.

use crate::fitted::rounded;
use crate::mean::Mean;
use jiff::ToSpan;
use jiff::civil::Date;
use ridotto_import::Figure::{self, SlotHandle, SlotWin, TableDrop, TableWin, Win};
use ridotto_import::{Amount, Takings};
use ridotto_model::{Demand, RecordedPeriod, Sum, limits};
use ridotto_outlook::{By, Options, Outlook, Prediction, outlook};
use std::collections::{BTreeMap, HashSet};

/// The width of a 90% range, in standard deviations.
const RANGE: f64 = 3.29;
/// For records too short to show their own: the doubt about a month, and about a day.
const USUAL_DOUBTS: [f64; 2] = [0.1, 0.15];

pub(crate) struct Trend<'a> {
    pub(crate) takings: &'a Takings,
    /// The figure that demand follows.
    pub(crate) anchor: Figure,
    /// Its periods that are whole.
    amounts: Vec<Amount>,
    /// The share of the days of the week on which the casino opens.
    open_share: f64,
    /// The first and last dates of its last year, whose mean day has a factor of 1.
    pub(crate) dates: [Date; 2],
    pub(crate) outlook: Option<Outlook>,
}

pub(crate) fn last_day(amount: &Amount) -> Date {
    amount.from.saturating_add((i64::from(amount.days) - 1).days())
}

fn dates(from: Date, to: Date) -> impl Iterator<Item = Date> {
    from.series(1.day()).take_while(move |&date| date <= to)
}

/// The mean day's worth of some dates, by each day of the week's against the mean.
fn worth(from: Date, to: Date, weekdays: &[f64; 7]) -> f64 {
    dates(from, to).map(|date| weekdays[date.weekday().to_monday_zero_offset() as usize]).sum()
}

/// Takes a day of the week that has no row in three weeks or more as closed, and gives it rows of
/// nothing. Returns the share that are open.
fn fill_closed_days(amounts: &mut Vec<Amount>) -> f64 {
    let Some((&first, &last)) = amounts.first().zip(amounts.last()) else { return 1.0 };
    if amounts.iter().any(|amount| amount.days != 1) || (last.from - first.from).get_days() < 21 {
        return 1.0;
    }
    let open: HashSet<_> = amounts.iter().map(|amount| amount.from.weekday()).collect();
    let closed = dates(first.from, last.from).filter(|date| !open.contains(&date.weekday()));
    amounts.extend(closed.map(|from| Amount { from, value: 0.0, ..first }));
    amounts.sort_by_key(|amount| amount.from);
    open.len() as f64 / 7.0
}

impl<'a> Trend<'a> {
    /// `None` if the records have no dated money. A report is followed by its win, which it states
    /// best, and meters by their coin-in, which has no luck in it.
    pub(crate) fn of(takings: &'a Takings, is_report: bool) -> Option<Self> {
        let by_preference = if is_report {
            [SlotWin, Win, SlotHandle, TableDrop, TableWin]
        } else {
            [SlotHandle, SlotWin, Win, TableDrop, TableWin]
        };
        let anchor =
            by_preference.into_iter().find(|figure| takings.series.contains_key(figure))?;
        let all = &takings.series[&anchor];
        let mut amounts: Vec<_> =
            all.iter().filter(|amount| amount.recorded > 0.95).copied().collect();
        if amounts.is_empty() {
            amounts = all
                .iter()
                .map(|it| Amount { value: it.value / it.recorded.max(0.1), ..*it })
                .collect();
        }
        let open_share = fill_closed_days(&mut amounts);
        let to = last_day(amounts.last()?);
        let from = amounts.iter().find(|amount| amount.from > to.saturating_sub(1.year()))?.from;
        let outlook = outlook(takings, &Options { ahead: 24, by: By::Month }).ok();
        let trend = Self { takings, anchor, amounts, open_share, dates: [from, to], outlook };
        (trend.base() > 0.0).then_some(trend)
    }

    /// The anchor's mean day.
    pub(crate) fn base(&self) -> f64 {
        self.mean_between(self.dates).unwrap_or(0.0)
    }

    fn mean_between(&self, [from, to]: [Date; 2]) -> Option<f64> {
        let own =
            self.amounts.iter().filter(|amount| last_day(amount) >= from && amount.from <= to);
        Mean::of(own.map(|it| (it.value / f64::from(it.days), it.days.into()))).value()
    }

    /// The mean factor on some dates of the records.
    pub(crate) fn factor_between(&self, dates: [Date; 2]) -> f64 {
        self.mean_between(dates).filter(|&mean| mean > 0.0).map_or(1.0, |mean| mean / self.base())
    }

    /// A figure's mean day in the last year of the records.
    pub(crate) fn recorded(&self, figure: Figure) -> Option<f64> {
        let on_its_dates = |amount: &&Amount| {
            (self.dates[0]..=self.dates[1]).contains(&amount.from) && amount.recorded > 0.95
        };
        let own = self.takings.series.get(&figure)?.iter().filter(on_its_dates);
        let mean = Mean::of(own.map(|it| (it.value / f64::from(it.days), it.days.into()))).value();
        if figure == self.anchor { Some(self.base()) } else { Some(mean? * self.open_share) }
    }

    fn ahead(&self, figure: Figure, month: usize) -> Option<Prediction> {
        Some(self.outlook.as_ref()?.series.get(&figure)?.periods.get(month)?.prediction)
    }

    /// What a figure must be on a day whose factor is 1, for next month's to be the outlook's.
    pub(crate) fn level(&self, figure: Figure) -> Option<f64> {
        let months = [figure, self.anchor].map(|figure| self.ahead(figure, 0).map(|it| it.mean));
        match months {
            [Some(own), Some(anchor)] if anchor > 0.0 => Some(own / anchor * self.base()),
            _ => self.recorded(figure),
        }
        .filter(|&level| level > 0.0)
    }

    /// Each day of the week's mean against the whole week's, from Monday, if the records go by the day.
    pub(crate) fn weekdays(&self) -> Option<[f64; 7]> {
        let mut means = [Mean::default(); 7];
        for day in self.amounts.iter().filter(|it| it.days == 1 && it.from >= self.dates[0]) {
            means[day.from.weekday().to_monday_zero_offset() as usize].add(day.value, 1.0);
        }
        let week = means
            .iter()
            .map(|mean| mean.value().filter(|_| mean.weight >= 2.0))
            .sum::<Option<f64>>()?;
        (week > 0.0).then(|| means.map(|mean| 7.0 * mean.value().unwrap_or(0.0).max(0.0) / week))
    }

    /// `own_spread` is how much the simulation's days differ by themselves, as a share.
    pub(crate) fn demand(&self, given: &Demand, weekdays: &[f64; 7], own_spread: f64) -> Demand {
        let (as_of, levels) = (self.dates[1], self.levels(weekdays));
        let factor = |value: f64| rounded(value.clamp(0.0, limits::DEMAND_FACTOR), 4);
        let lately = self.factor_between([as_of.saturating_sub(27.days()), as_of]);
        let mut demand = Demand {
            as_of: Some(as_of.into()),
            events: given.events.clone(),
            ..Demand::steady(factor(lately))
        };
        let key =
            |(month, &level): (&Date, _)| (month.strftime("%Y-%m").to_string(), factor(level));
        demand.levels = levels.iter().rev().take(36).map(key).collect();
        let day_spread = self.day_spread(&levels, weekdays).unwrap_or(USUAL_DOUBTS[1]);
        let day_doubt =
            (day_spread * day_spread - own_spread * own_spread).max(0.0).sqrt().min(1.0);
        (demand.doubt, demand.day_doubt) = (USUAL_DOUBTS[0], Some(rounded(day_doubt, 3)));
        let Some(series) = self.outlook.as_ref().and_then(|it| it.series.get(&self.anchor)) else {
            return demand;
        };

        let years: Vec<f64> = series
            .periods
            .chunks(12)
            .map(|year| year.iter().map(|it| it.prediction.mean).sum())
            .collect();
        let growth = years[1] / years[0] - 1.0;
        demand.growth = if growth.is_finite() {
            (growth.clamp(-0.3, 0.3) * 1e3).round() / 1e3 + 0.0
        } else {
            0.0
        };
        for month in &series.periods[..12] {
            let grown = libm::pow(
                1.0 + demand.growth,
                f64::from((month.from - as_of).get_days() + 15) / 365.25,
            );
            let usual =
                self.base() * grown * worth(month.from, month.from.last_of_month(), weekdays);
            demand.months[month.from.month() as usize - 1] = factor(month.prediction.mean / usual);
        }
        // The win's range holds doubt about the hold too, which a run can only show as demand.
        let doubted = if self.anchor == SlotHandle && self.ahead(SlotWin, 0).is_some() {
            SlotWin
        } else {
            self.anchor
        };
        let variance = |month| {
            let Prediction { mean, p5, p95, luck, .. } =
                self.ahead(doubted, month).filter(|it| it.mean > 0.0)?;
            Some(libm::pow((p95 - p5) / RANGE / mean, 2.0) * (1.0 - luck.unwrap_or(0.0)))
        };
        if let Some((next, twelfth)) = variance(0).zip(variance(11)) {
            // A month's mean has drifted by a third of its length, and its own days nearly cancel.
            let drift = (twelfth - next).max(0.0) * 12.0 / 11.0;
            let level = (next - drift / 36.0 - day_spread * day_spread / 30.0).max(1e-4);
            [demand.doubt, demand.drift] =
                [level, drift].map(|variance| rounded(variance.sqrt().min(1.0), 3));
        }
        demand
    }

    /// Each recorded month's factor.
    fn levels(&self, weekdays: &[f64; 7]) -> BTreeMap<Date, f64> {
        let (mut months, base) = (BTreeMap::<Date, Mean>::new(), self.base());
        for amount in &self.amounts {
            let usual = base * worth(amount.from, last_day(amount), weekdays);
            months.entry(amount.from.first_of_month()).or_default().add(amount.value, usual);
        }
        months.into_iter().filter_map(|(month, level)| Some((month, level.value()?))).collect()
    }

    /// How much a day differs from its month and its day of the week, as a share.
    fn day_spread(&self, levels: &BTreeMap<Date, f64>, weekdays: &[f64; 7]) -> Option<f64> {
        let base = self.base();
        let square = |day: &Amount| {
            let usual = base
                * levels.get(&day.from.first_of_month())?
                * worth(day.from, day.from, weekdays);
            (usual > 0.0).then(|| (libm::pow(day.value / usual - 1.0, 2.0), 1.0))
        };
        let days =
            self.amounts.iter().filter(|amount| amount.days == 1 && amount.from >= self.dates[0]);
        let squares = Mean::of(days.filter_map(square));
        (squares.weight >= 14.0).then(|| (squares.sum / (squares.weight - 7.0)).sqrt())
    }

    /// The last of the takings, to be kept in the scenario: 53 weeks of days, or three years of more.
    pub(crate) fn periods(&self) -> Vec<RecordedPeriod> {
        let kept = if self.amounts.iter().all(|amount| amount.days == 1) { 371 } else { 3 * 366 };
        let amounts = self.amounts.iter().filter(|it| (self.dates[1] - it.from).get_days() < kept);
        let period = |&Amount { from, days, .. }: &Amount| {
            let sum = |figure| {
                let own = self.takings.series.get(&figure)?;
                let is_covered =
                    own.first()?.from <= from && from <= own.last()?.from.saturating_add(7.days());
                // Ratings have no row for a day on which nobody was rated.
                let found = own
                    .iter()
                    .find(|it| it.from == from)
                    .map(|it| (it.days == days).then_some(it.value));
                found
                    .unwrap_or((is_covered && days == 1).then_some(0.0))
                    .map(|value| Sum(value.round() + 0.0))
            };
            let [slot_handle, slot_win, table_drop, table_win] =
                [SlotHandle, SlotWin, TableDrop, TableWin].map(sum);
            RecordedPeriod {
                from: from.into(),
                days,
                slot_handle,
                slot_win: slot_win.or_else(|| sum(Win)),
                table_drop,
                table_win,
            }
        };
        amounts.map(period).collect()
    }
}
