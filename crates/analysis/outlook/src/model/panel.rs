//! Several filters follow a figure, and each counts as far as it has lately forecast well.

use super::calendar::{MONTHS, MOVING, Season, WEEKDAYS};
use super::filter::{Filter, Settings, Step};
use super::moments::Moments;
use crate::periods::{By, DAYS_IN_MONTH, DAYS_IN_YEAR};
use nalgebra::DVector;

/// The share of a filter's score that is left after a month.
const MEMORY: f64 = 0.98;
/// Likelihoods count for less than in full, since no filter is the truth.
const TEMPER: f64 = 0.7;

/// The standard deviation, three months on, of a season that the records are too short to show.
const UNSEEN_SEASON: f64 = 0.08;

/// What a panel follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    /// A day's takings, by their logarithm.
    Steady,
    /// A day's win that may be a loss, as a multiple of some usual amount.
    Erratic(f64),
    /// The win as a share of the coin-in or drop, as a multiple of some usual share.
    Hold(f64),
}

#[derive(Clone)]
struct Member {
    filter: Filter,
    /// The logarithm of its weight before any record, and what its forecasts have added.
    prior: f64,
    score: f64,
}

#[derive(Clone)]
pub(super) struct Panel {
    subject: Subject,
    by: By,
    members: Vec<Member>,
    days_seen: f64,
}

/// The calendar's effects on a figure, as changes in its logarithm.
pub(crate) struct Effects {
    all: DVector<f64>,
    /// The weight of the filters that allow for a season.
    pub(crate) belief_in_season: f64,
}

impl Effects {
    pub(crate) fn months(&self) -> &[f64] {
        &self.all.as_slice()[MONTHS..MONTHS + 12]
    }

    pub(crate) fn weekdays(&self) -> &[f64] {
        &self.all.as_slice()[WEEKDAYS..WEEKDAYS + 7]
    }

    pub(super) fn on(&self, step: &Step) -> f64 {
        step.row.rows_range(MOVING..).dot(&self.all.rows_range(MOVING..))
    }
}

impl Member {
    fn new(prior: f64, settings: Settings) -> Self {
        Self { filter: Filter::new(settings), prior, score: 0.0 }
    }
}

/// Each season with each way for the level to move. Each choice comes with its prior.
fn members_for_takings(by: By, noise: f64) -> Vec<Member> {
    let seasons =
        [(Season::None, 0.0), (Season::Wintry, 0.0), (Season::Smooth, 0.0), (Season::Sharp, 0.0)];
    let (fading, lasting) = ((0.003, 0.9), (0.006, 0.998));
    let [slow, middling, fast] =
        by.pick([[0.001, 0.01, 0.04], [0.005, 0.08, 0.5], [0.02, 0.4, 1.2]]);
    let movements = [
        (fading, slow, by.pick([0.0, 0.0, -2.0])),
        (fading, middling, 0.0),
        (fading, fast, by.pick([-1.0, 0.0, 0.0])),
        (lasting, slow, -1.0),
        (lasting, middling, -4.0),
    ];
    let mut members = Vec::new();
    for (season, season_prior) in seasons {
        for ((slope, damping), drift, prior) in movements {
            let settings = Settings { by, drift, slope, damping, season: Some(season), noise };
            members.push(Member::new(season_prior + prior, settings));
        }
    }
    members
}

/// A hold seldom moves. Its noise runs from that of many slots to that of a few tables.
fn members_for_hold(by: By) -> Vec<Member> {
    let mut members = Vec::new();
    for (drift, prior) in [(0.003, 0.0), (0.03, -0.25), (0.2, -1.6)] {
        for noise in [0.04, 0.2, 1.0] {
            let (drift, noise) =
                (drift * by.pick([0.003, 0.05, 1.0]), noise * by.pick([3.0, 2.0, 1.0]));
            let settings = Settings { by, drift, slope: 0.0, damping: 0.0, season: None, noise };
            members.push(Member::new(prior, settings));
        }
    }
    members
}

impl Panel {
    pub(super) fn new(subject: Subject, by: By) -> Self {
        let members = match subject {
            Subject::Steady => members_for_takings(by, by.pick([0.15, 0.08, 0.05])),
            Subject::Erratic(_) => members_for_takings(by, by.pick([0.8, 0.5, 0.4])),
            Subject::Hold(_) => members_for_hold(by),
        };
        Self { subject, by, members, days_seen: 0.0 }
    }

    pub(super) fn is_started(&self) -> bool {
        self.days_seen > 0.0
    }

    pub(super) fn reopen(&mut self) {
        self.members.iter_mut().for_each(|member| member.filter.reopen());
    }

    /// Moves on by a step, and takes in its value and weight if it has them.
    pub(super) fn advance(&mut self, step: &Step, seen: Option<(f64, f64)>) {
        let seen = seen.and_then(|(value, weight)| match self.subject {
            Subject::Steady => (value > 0.0).then(|| (libm::log(value), weight)),
            Subject::Erratic(usual) | Subject::Hold(usual) => Some((value / usual, weight)),
        });
        let memory = libm::pow(MEMORY, self.by.usual_days() / DAYS_IN_MONTH);
        for Member { filter, score, .. } in &mut self.members {
            filter.advance();
            if let Some((value, weight)) = seen {
                *score = *score * memory + TEMPER * filter.observe(step, value, weight);
            }
        }
        self.days_seen += seen.map_or(0.0, |_| self.by.usual_days());
    }

    /// Until some month has come round again, a season cannot be told from a change of level.
    fn has_seen_a_year(&self) -> bool {
        self.days_seen > DAYS_IN_YEAR + 1.0
    }

    /// The filters that count, with weights that sum to 1.
    fn weighted(&self) -> Vec<(&Filter, f64)> {
        const NEGLIGIBLE: f64 = -9.0;
        let members = self
            .members
            .iter()
            .filter(|member| self.has_seen_a_year() || !has_season(&member.filter));
        let scores = members.map(|member| (&member.filter, member.prior + member.score));
        let best = scores.clone().map(|(_, score)| score).fold(f64::MIN, f64::max);
        let weights = scores
            .filter(|(_, score)| score - best > NEGLIGIBLE)
            .map(|(filter, score)| (filter, libm::exp(score - best)));
        let sum: f64 = weights.clone().map(|(_, weight)| weight).sum();
        weights.map(|(filter, weight)| (filter, weight / sum)).collect()
    }

    /// The sum of some steps to come, each multiplied by its amount: its days, or for a hold its
    /// share of the volume. `skipped` steps come before them.
    pub(super) fn forecast(&self, skipped: usize, steps: &[Step], amounts: &[f64]) -> Moments {
        // Set so that about nine real periods in ten fell in their range.
        let monthly = if self.subject == Subject::Steady { 0.77 } else { 0.85 };
        let calibration = self.by.pick([1.25, 1.1, monthly]);
        let of_filter = |filter: &Filter| {
            let values = filter.expect(skipped, steps);
            let widening = filter.small_sample_factor() * calibration;
            let variances = |weights: &[f64]| {
                let noises = steps.iter().zip(weights);
                let noise: f64 = noises.map(|(step, by)| by * by * filter.noise_in(step)).sum();
                (widening * filter.doubt(skipped, steps, weights), widening * noise)
            };
            match self.subject {
                Subject::Steady => {
                    let parts = values.iter().zip(steps).zip(amounts);
                    let parts: Vec<f64> = parts
                        .map(|((log, step), days)| {
                            days * libm::exp(log + filter.noise_in(step).min(1.0) / 2.0)
                        })
                        .collect();
                    let (doubt, noise) = variances(&parts);
                    Moments {
                        mean: parts.iter().sum(),
                        skewed: doubt + noise,
                        ..Moments::default()
                    }
                }
                Subject::Erratic(usual) | Subject::Hold(usual) => {
                    let weights: Vec<f64> = amounts.iter().map(|amount| amount * usual).collect();
                    let (doubt, noise) = variances(&weights);
                    let mean = values.iter().zip(&weights).map(|(value, by)| value * by).sum();
                    let luck = (self.subject == Subject::Hold(usual)).then_some(noise);
                    Moments { mean, skewed: 0.0, even: doubt + noise, luck }
                }
            }
        };
        let parts = self.weighted().into_iter().map(|(filter, weight)| (of_filter(filter), weight));
        let mut moments = Moments::mix(&parts.collect::<Vec<_>>());
        if !self.has_seen_a_year() && !matches!(self.subject, Subject::Hold(_)) {
            let months = (skipped + steps.len()) as f64 * self.by.usual_days() / DAYS_IN_MONTH;
            let doubt = UNSEEN_SEASON * moments.mean;
            moments.skewed += doubt * doubt * (months / 3.0).min(1.0);
        }
        moments
    }

    pub(super) fn effects(&self) -> Effects {
        let weighted = self.weighted();
        let seasonal = weighted.iter().filter(|(filter, _)| has_season(filter));
        Effects {
            belief_in_season: seasonal.map(|(_, weight)| weight).sum(),
            all: weighted.iter().map(|(filter, weight)| &filter.mean * *weight).sum(),
        }
    }
}

fn has_season(filter: &Filter) -> bool {
    filter.settings.season.is_some_and(|season| season != Season::None)
}
