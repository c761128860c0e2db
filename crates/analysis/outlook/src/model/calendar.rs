//! What the calendar says of a period, and what is expected of that before any record is seen.
//!
//! A period's row holds the share of its days that have each trait. An effect is a change in the
//! logarithm of a day's takings.

use crate::periods::{By, DAYS_IN_MONTH, Period, days_between};
use jiff::civil::{Date, Weekday, date};
use nalgebra::{DMatrix, DVector};
use std::f64::consts::TAU;

/// Where each group of traits starts in a row. The first three places are the moving parts.
pub(super) const LEVEL: usize = 0;
pub(super) const SLOPE: usize = 1;
pub(super) const SPELL: usize = 2;
pub(super) const MOVING: usize = 3;
pub(super) const MONTHS: usize = MOVING;
pub(super) const WEEKDAYS: usize = MONTHS + 12;
const DAY_OFF: usize = WEEKDAYS + 7;
const PAY_DAYS: usize = DAY_OFF + 1;
const FEASTS: usize = PAY_DAYS + 1;
const FEAST_COUNT: usize = 10;
pub(super) const WIDTH: usize = FEASTS + FEAST_COUNT;

/// Monday to Sunday, as pooled over the monthly reports of New York's casinos up to 2019.
const USUAL_WEEK: [f64; 7] = [-0.22, -0.26, -0.13, -0.11, 0.2, 0.41, 0.11];
/// January to December there, up to 2019.
const COLD_WINTER: [f64; 12] =
    [-0.13, 0.01, 0.06, 0.06, 0.05, 0.03, 0.05, 0.04, 0.02, -0.03, -0.05, -0.11];
/// The variance of each month's noise there, against the average month's.
const WINTER_NOISE: [f64; 12] = [2.4, 1.9, 1.1, 0.45, 0.45, 0.45, 0.45, 0.45, 0.45, 0.6, 1.1, 2.2];

/// How large a pattern over the year is thought likely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Season {
    None,
    /// Like New York's, where snow makes the winter both poor and uncertain.
    Wintry,
    /// Any gentle wave.
    Smooth,
    /// Any pattern at all, such as a resort's or a racing month's.
    Sharp,
}

impl Season {
    pub(super) fn noise_by_month(self) -> [f64; 12] {
        if self == Self::Wintry { WINTER_NOISE } else { [1.0; 12] }
    }
}

pub(super) fn row(period: Period, by: By) -> DVector<f64> {
    let mut row = DVector::zeros(WIDTH);
    for day in period.dates() {
        // Between the middles of two months, a day takes something from each.
        let month = day.month() as usize - 1;
        let lean = match by {
            By::Month => 0.0,
            _ => (f64::from(day.day()) - 0.5) / f64::from(day.days_in_month()) - 0.5,
        };
        row[MONTHS + month] += 1.0 - lean.abs();
        row[MONTHS + (month + if lean > 0.0 { 1 } else { 11 }) % 12] += lean.abs();
        let weekday = day.weekday().to_monday_zero_offset() as usize;
        row[WEEKDAYS + weekday] += 1.0;
        let is_fixed_holiday = matches!((day.month(), day.day()), (1, 1) | (7, 4) | (12, 31));
        row[DAY_OFF] += f64::from(is_fixed_holiday && weekday < 4);
        row[PAY_DAYS] += f64::from(day.day() <= 5) - 5.0 / DAYS_IN_MONTH;
        if let Some(feast) = feast(day) {
            row[FEASTS + feast] += 1.0;
        }
    }
    row /= period.days();
    row[LEVEL] = 1.0;
    row[SPELL] = 1.0;
    row
}

/// Which of the feasts a day belongs to. None is assumed to matter until the records show it.
fn feast(day: Date) -> Option<usize> {
    let is_long_weekend = |monday: Date| {
        monday.weekday() == Weekday::Monday
            && matches!((monday.month(), monday.day()), (1 | 2, 15..=21) | (5, 25..) | (9, ..=7))
    };
    let is_thanksgiving =
        day.weekday() == Weekday::Thursday && matches!((day.month(), day.day()), (11, 22..=28));
    Some(match (day.month(), day.day()) {
        (1, 1) => 0,
        (7, 4) => 1,
        (12, 24) => 2,
        (12, 25) => 3,
        (12, 26..=30) => 4,
        (12, 31) => 5,
        _ if is_thanksgiving => 6,
        _ if is_long_weekend(day) || day.tomorrow().is_ok_and(is_long_weekend) => 7,
        (3 | 4, _) if (-2.0..=1.0).contains(&days_between(easter(day.year()), day)) => 8,
        (1 | 2, _) if (0.0..7.0).contains(&days_since_lunar_new_year(day)) => 9,
        _ => return None,
    })
}

/// By the anonymous Gregorian algorithm.
fn easter(year: i16) -> Date {
    let (golden, century, rest) = (year % 19, year / 100, year % 100);
    let moon = (19 * golden + century - century / 4 - (8 * century + 13) / 25 + 15) % 30;
    let sunday = (32 + 2 * (century % 4) + 2 * (rest / 4) - moon - rest % 4) % 7;
    let days = moon + sunday - 7 * ((golden + 11 * moon + 22 * sunday) / 451) + 114;
    date(year, (days / 31) as i8, (days % 31 + 1) as i8)
}

/// From the first mean new moon after 21 January, which is right to about a day.
fn days_since_lunar_new_year(day: Date) -> f64 {
    const LUNAR_MONTH: f64 = 29.530_589;
    let since_a_new_moon = |day| days_between(date(2000, 1, 6), day) - 0.93;
    let moons = (since_a_new_moon(date(day.year(), 1, 21)) / LUNAR_MONTH).ceil();
    (since_a_new_moon(day) - moons * LUNAR_MONTH).ceil()
}

/// The covariance of the months' effects.
pub(super) fn season_covariance(season: Season) -> DMatrix<f64> {
    let (winter, smooth, own) = match season {
        Season::None => (0.0, 0.0, 0.0),
        Season::Wintry => (0.3, 0.03, 0.02),
        Season::Smooth => (0.5, 0.11, 0.025),
        Season::Sharp => (1.0, 0.25, 0.18),
    };
    DMatrix::from_fn(12, 12, |one, two| {
        let angle = TAU * (one as f64 - two as f64) / 12.0;
        winter * winter * COLD_WINTER[one] * COLD_WINTER[two]
            + smooth * smooth * (0.7 * libm::cos(angle) + 0.3 * libm::cos(2.0 * angle))
            + own * own * (f64::from(one == two) - 1.0 / 12.0)
    })
}

/// The effects' means and covariance.
pub(super) fn prior(season: Season, by: By) -> (DVector<f64>, DMatrix<f64>) {
    let (mut mean, mut covariance) = (DVector::zeros(WIDTH), DMatrix::zeros(WIDTH, WIDTH));
    covariance.view_mut((MONTHS, MONTHS), (12, 12)).copy_from(&season_covariance(season));
    let (size, shape) = (0.4, by.pick([0.15, 0.1, 0.06]));
    for (one, usual) in USUAL_WEEK.into_iter().enumerate() {
        mean[WEEKDAYS + one] = usual;
        for (two, other) in USUAL_WEEK.into_iter().enumerate() {
            covariance[(WEEKDAYS + one, WEEKDAYS + two)] =
                size * size * usual * other + shape * shape * (f64::from(one == two) - 1.0 / 7.0);
        }
    }
    if season == Season::Wintry {
        mean.rows_mut(MONTHS, 12).copy_from_slice(&COLD_WINTER);
    }
    mean[DAY_OFF] = 0.15;
    covariance[(DAY_OFF, DAY_OFF)] = 0.15 * 0.15;
    covariance[(PAY_DAYS, PAY_DAYS)] = 0.06 * 0.06;
    // A month's total can hardly tell a feast from the weather.
    let doubt = by.pick([0.25, 0.2, 0.05]);
    for feast in FEASTS..WIDTH {
        covariance[(feast, feast)] = doubt * doubt;
    }
    (mean, covariance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moving_feasts_fall_on_their_known_dates() {
        let known = [date(2008, 3, 23), date(2019, 4, 21), date(2024, 3, 31), date(2038, 4, 25)];
        assert_eq!(known.map(|day| easter(day.year())), known);
        for new_year in [date(2019, 2, 5), date(2020, 1, 25), date(2023, 1, 22), date(2026, 2, 17)]
        {
            assert!(days_since_lunar_new_year(new_year).abs() <= 1.0, "{new_year}");
        }
        assert_eq!(feast(date(2025, 11, 27)), Some(6));
        assert_eq!([25, 26, 27].map(|day| feast(date(2025, 5, day))), [Some(7), Some(7), None]);
    }
}
