//! A Kalman filter that follows one figure: a level, a damped slope, a passing spell and the
//! calendar's effects. It learns its own noise, and is slow to believe a surprise.

use super::calendar::{self, LEVEL, MONTHS, MOVING, SLOPE, SPELL, Season, WIDTH};
use crate::periods::{By, DAYS_IN_MONTH};
use nalgebra::{DMatrix, DVector, Matrix3, Vector3};

/// How many standard deviations below and above make an error a surprise. Storms and unfinished
/// periods only lower takings.
const SURPRISE: (f64, f64) = (2.1, 2.5);
/// The standard deviation of the level's change over a long closure, and in the month after it.
const REOPENING: (f64, f64) = (0.2, 0.15);
/// The share of the unrest that is left after a month.
const CALMING: f64 = 0.8;
/// The share of a season's prior variance that it gains in a month.
const SEASON_DRIFT: f64 = 0.001;
/// How many errors the first guesses count for: at the noise, and at each month's share of it.
const FIRST_EVIDENCE: (f64, f64) = (2.0, 15.0);

/// One guess at how a figure behaves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) by: By,
    /// The variance that the level gains in a step, as a share of the noise's.
    pub(super) drift: f64,
    /// The standard deviation of the slope, a month.
    pub(super) slope: f64,
    /// The share of the slope that is left after a month.
    pub(super) damping: f64,
    /// `None` for a figure that ignores the calendar.
    pub(super) season: Option<Season>,
    /// The standard deviation of the noise, until the records show it.
    pub(super) noise: f64,
}

/// A step's place in the calendar.
pub(super) struct Step {
    pub(super) row: DVector<f64>,
    /// From 0, for January.
    pub(super) month: usize,
}

#[derive(Clone)]
pub(super) struct Filter {
    pub(super) settings: Settings,
    pub(super) mean: DVector<f64>,
    pub(super) covariance: DMatrix<f64>,
    transition: Matrix3<f64>,
    season_drift: Option<DMatrix<f64>>,
    /// The variance of a step's noise, and how many errors it rests on.
    noise: f64,
    noise_evidence: f64,
    /// The same for each month against the others, since snow makes winters less certain.
    month_noise: [(f64, f64); 12],
    /// Variance that the level gains in each step after an upheaval. It fades.
    unrest: f64,
    /// The latest error if it was a surprise, and how many in a row fell on that side.
    surprise: Option<(f64, usize)>,
    /// Steps seen since the start, or since a reopening.
    seen: usize,
    is_started: bool,
}

fn square(number: f64) -> f64 {
    number * number
}

impl Filter {
    pub(super) fn new(settings: Settings) -> Self {
        let months = settings.by.usual_days() / DAYS_IN_MONTH;
        let (mean, mut covariance) = match settings.season {
            Some(season) => calendar::prior(season, settings.by),
            None => (DVector::zeros(MOVING), DMatrix::zeros(MOVING, MOVING)),
        };
        covariance[(SLOPE, SLOPE)] = square(settings.slope * months);
        let damping = libm::pow(settings.damping, months);
        let lingering = settings.by.pick([0.8, 0.5, 0.5]);
        Self {
            settings,
            mean,
            covariance,
            transition: Matrix3::new(1.0, damping, 0.0, 0.0, damping, 0.0, 0.0, 0.0, lingering),
            season_drift: settings
                .season
                .filter(|&season| season != Season::None)
                .map(|_| calendar::season_covariance(Season::Wintry) * (SEASON_DRIFT * months)),
            noise: square(settings.noise),
            noise_evidence: FIRST_EVIDENCE.0,
            month_noise: settings
                .season
                .unwrap_or(Season::None)
                .noise_by_month()
                .map(|factor| (factor, FIRST_EVIDENCE.1)),
            unrest: 0.0,
            surprise: None,
            seen: 0,
            is_started: false,
        }
    }

    fn months_in_step(&self) -> f64 {
        self.settings.by.usual_days() / DAYS_IN_MONTH
    }

    /// The variance that the level, the slope and the spell gain in a step.
    fn shocks(&self, unrest: f64) -> Vector3<f64> {
        let slope = square(self.settings.slope * self.months_in_step());
        let spell = if self.settings.season.is_some() {
            self.settings.by.pick([0.15, 0.2, 0.1])
        } else {
            0.0
        };
        // Noise beyond this is luck, which does not move the level.
        let demand = self.noise.min(square(self.settings.by.pick([0.3, 0.2, 0.12])));
        Vector3::new(
            demand * self.settings.drift + unrest,
            slope * (1.0 - square(self.transition[(SLOPE, SLOPE)])),
            demand * spell,
        )
    }

    fn calming(&self) -> f64 {
        libm::pow(CALMING, self.months_in_step())
    }

    pub(super) fn noise_in(&self, step: &Step) -> f64 {
        self.noise * self.month_noise[step.month].0
    }

    /// Moves on by a step.
    pub(super) fn advance(&mut self) {
        if !self.is_started {
            return;
        }
        let moving = self.transition * self.mean.fixed_rows::<MOVING>(0);
        self.mean.fixed_rows_mut::<MOVING>(0).copy_from(&moving);
        let rows = self.transition * self.covariance.fixed_rows::<MOVING>(0);
        self.covariance.fixed_rows_mut::<MOVING>(0).copy_from(&rows);
        let columns = self.covariance.fixed_columns::<MOVING>(0) * self.transition.transpose();
        self.covariance.fixed_columns_mut::<MOVING>(0).copy_from(&columns);
        let shocks = self.shocks(self.unrest);
        for part in [LEVEL, SLOPE, SPELL] {
            self.covariance[(part, part)] += shocks[part];
        }
        if let Some(drift) = &self.season_drift {
            let mut months = self.covariance.view_mut((MONTHS, MONTHS), (12, 12));
            months += drift;
        }
        self.unrest *= self.calming();
    }

    /// After a long closure the level is in doubt for a year or so, and teaches little of seasons.
    pub(super) fn reopen(&mut self) {
        self.covariance[(LEVEL, LEVEL)] += square(REOPENING.0);
        self.unrest = square(REOPENING.1) * self.months_in_step();
        (self.surprise, self.seen) = (None, 0);
    }

    /// Takes in a step's value, whose noise has `1 / weight` of the usual variance.
    /// Gives the logarithm of the likelihood that the filter gave it.
    pub(super) fn observe(&mut self, step: &Step, value: f64, weight: f64) -> f64 {
        let row = step.row.rows(0, self.mean.len());
        let error = value - row.dot(&self.mean);
        if !self.is_started {
            self.mean[LEVEL] = error;
            self.covariance[(LEVEL, LEVEL)] = 100.0 * self.noise.max(1.0);
            self.is_started = true;
            self.observe(step, value, weight);
            return 0.0;
        }
        let noise = self.noise_in(step) / weight;
        let mut spread = &self.covariance * row;
        let variance = row.dot(&spread) + noise;
        // In standard deviations, squared.
        let distance = square(error) / variance;
        self.learn_noise(step, distance, noise / variance);

        let limit =
            square(if error < 0.0 { SURPRISE.0 } else { SURPRISE.1 }) * self.small_sample_factor();
        let mut believed_variance = variance;
        if distance <= limit {
            self.surprise = None;
        } else if self.confirms_a_step(error) {
            self.covariance[(LEVEL, LEVEL)] += square(error);
            spread[LEVEL] += square(error);
            believed_variance += square(error);
            // A large rise is often the start of a ramp.
            let unrest = square((0.15 * error).clamp(0.0, REOPENING.1));
            self.unrest = self.unrest.max(unrest * self.months_in_step());
        } else {
            believed_variance *= square(distance / limit);
        }
        self.mean.axpy(error / believed_variance, &spread, 1.0);
        self.covariance.ger(-1.0 / believed_variance, &spread, &spread, 1.0);
        self.seen += 1;
        // Student's t with five degrees of freedom, and a chance of a glitch that is the same for
        // every filter, so that a glitch does not favour the vaguest.
        let ordinary = libm::pow(1.0 + distance / 5.0, -3.0) / variance.sqrt();
        libm::log(ordinary + 0.03 / (1.0 + square(error)))
    }

    /// Whether enough surprises have fallen on one side to show that the level has moved.
    fn confirms_a_step(&mut self, error: f64) -> bool {
        // A poor month and then an unfinished one are not two signs of the same level.
        let earlier = self.surprise.filter(|(last, _)| (0.0..2.2).contains(&(error / last)));
        let run = 1 + earlier.map_or(0, |(_, run)| run);
        // The first period after an opening is often only part of one.
        let is_step = run >= self.settings.by.pick([4, 2, 2]) || (self.seen == 1 && error > 0.0);
        self.surprise = (!is_step).then_some((error, run));
        is_step
    }

    /// `share` is the part of the error's variance that is noise, and so how much it can teach.
    fn learn_noise(&mut self, step: &Step, distance: f64, share: f64) {
        const LEAST_NOISE: f64 = 1e-3 * 1e-3;
        let lesson = (2.5 * share).min(1.0);
        // No error counts for more than two standard deviations.
        let excess = distance.min(4.0) - 1.0;
        let memory = self.settings.by.pick([90.0, 52.0, 18.0]);
        self.noise_evidence = (self.noise_evidence + lesson).min(memory);
        self.noise = (self.noise * (1.0 + excess * lesson / self.noise_evidence)).max(LEAST_NOISE);
        if self.settings.season.is_none() {
            return;
        }
        let lesson = lesson * self.months_in_step();
        for (offset, nearness) in [(11, 0.5), (0, 1.0), (1, 0.5)] {
            let (factor, evidence) = &mut self.month_noise[(step.month + offset) % 12];
            *evidence += lesson * nearness;
            *factor *= 1.0 + excess * lesson * nearness / *evidence;
        }
        let average = self.month_noise.iter().map(|(factor, _)| factor).sum::<f64>() / 12.0;
        self.month_noise.iter_mut().for_each(|(factor, _)| *factor /= average);
    }

    /// How much a variance must grow because the noise is only estimated: Student's 95th
    /// percentile over the normal's, squared, by the first terms of its series.
    pub(super) fn small_sample_factor(&self) -> f64 {
        square(1.0 + 0.93 / self.noise_evidence + 0.87 / square(self.noise_evidence))
    }

    /// The expected values of the steps that come after the first `skipped` of those to come.
    pub(super) fn expect(&self, skipped: usize, steps: &[Step]) -> Vec<f64> {
        let mut moving: Vector3<f64> = self.mean.fixed_rows::<MOVING>(0).into();
        (0..skipped).for_each(|_| moving = self.transition * moving);
        let effects = self.mean.rows_range(MOVING..);
        let value = |step: &Step| {
            moving = self.transition * moving;
            moving[LEVEL] + moving[SPELL] + step.row.rows(MOVING, effects.len()).dot(&effects)
        };
        steps.iter().map(value).collect()
    }

    /// The variance of a weighted sum of those steps, without their noise.
    pub(super) fn doubt(&self, skipped: usize, steps: &[Step], weights: &[f64]) -> f64 {
        // How much the sum depends on each part of the state, carried back from the last step.
        let mut reliance = DVector::zeros(WIDTH);
        let (mut moving, mut variance) = (Vector3::zeros(), 0.0);
        let calming = self.calming();
        let mut unrest = self.unrest * libm::pow(calming, (skipped + steps.len()) as f64);
        for ahead in (0..skipped + steps.len()).rev() {
            if let Some(place) = ahead.checked_sub(skipped) {
                reliance.axpy(weights[place], &steps[place].row, 1.0);
                moving += Vector3::new(weights[place], 0.0, weights[place]);
            }
            unrest /= calming;
            variance += moving.component_mul(&moving).dot(&self.shocks(unrest));
            moving = self.transition.tr_mul(&moving);
        }
        reliance.fixed_rows_mut::<MOVING>(0).copy_from(&moving);
        let reliance = reliance.rows(0, self.mean.len());
        // A surprise that nothing has yet followed may prove to be a step.
        let pending = self.surprise.map_or(0.0, |(error, _)| square(error).min(square(0.15)));
        let chance = self.settings.by.pick([0.03, 0.1, 0.15]);
        variance
            + reliance.dot(&(&self.covariance * reliance))
            + chance * pending * square(moving[LEVEL])
    }
}
