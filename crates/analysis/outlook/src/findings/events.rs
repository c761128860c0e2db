//! Ramps, glitches and lasting steps.

use super::{Point, median, percent, spread, when};
use crate::periods::{By, Period, days_between};
use crate::{Finding, FindingKind};
use std::f64::consts::SQRT_2;

/// Above this noise, as in one small casino's daily win, luck alone would pass for events.
const MOST_NOISE: f64 = 0.35;

/// Adds the events to `findings`, and removes from `points` those that are not ordinary trade.
pub(super) fn find(by: By, points: &mut Vec<Point>, findings: &mut Vec<Finding>) {
    let changes = points.windows(2).map(|pair| pair[1].level - pair[0].level);
    // A handful of changes cannot show that a history is quiet.
    let least_noise = by.pick([0.3, 0.2, 0.2]) / points.len() as f64;
    let noise = (spread(changes).unwrap_or(0.0) / SQRT_2).max(least_noise).max(0.005);
    if noise > MOST_NOISE {
        return;
    }
    let search = Search { by, noise, reach: by.pick([28, 8, 6]) };
    let is_unbroken =
        |one: &Point, two: &Point| days_between(one.period.until, two.period.from) < 28.0;
    let stretches: Vec<Vec<Point>> = points.chunk_by(is_unbroken).map(<[_]>::to_vec).collect();
    points.clear();
    for (place, stretch) in stretches.iter().enumerate() {
        let before_closure = level(&points[points.len().saturating_sub(search.reach)..]);
        let ramp = search.ramp(stretch, before_closure, findings);
        let is_latest = place + 1 == stretches.len();
        for (run, gap) in search.runs(&stretch[ramp..]) {
            let is_start = run[0].period == stretch[0].period;
            let is_end = run[0].period == stretch[stretch.len() - 1].period;
            let finding = match gap.map(libm::expm1) {
                None => {
                    points.extend(run);
                    continue;
                }
                Some(size) if size < 0.0 && is_end && is_latest => search.unfinished(run, size),
                Some(size) => search.glitch(run, size, run.len() == 1 && (is_start || is_end)),
            };
            let is_unfinished = |finding: &Finding| finding.kind == FindingKind::Unfinished;
            if !(is_unfinished(&finding) && findings.iter().any(is_unfinished)) {
                findings.push(finding);
            }
        }
    }
    search.steps(points, findings);
}

struct Search {
    by: By,
    /// The standard deviation of an ordinary point about the level.
    noise: f64,
    /// How many points on each side show a level.
    reach: usize,
}

fn level(points: &[Point]) -> Option<f64> {
    median(points.iter().map(|point| point.level))
}

fn extent(points: &[Point]) -> Period {
    Period { from: points[0].period.from, until: points[points.len() - 1].period.until }
}

impl Search {
    /// How many points at the start are climbing towards the level that follows.
    fn ramp(
        &self,
        points: &[Point],
        before_closure: Option<f64>,
        findings: &mut Vec<Finding>,
    ) -> usize {
        let later = points.get(self.reach..points.len().min(3 * self.reach)).unwrap_or_default();
        let Some(settled) = level(later).filter(|_| later.len() >= 3) else { return 0 };
        let is_low = |point: &&Point| point.level < settled - self.noise.max(0.05);
        let climb = &points[..points.iter().take_while(is_low).count()];
        let (early, late) = climb.split_at(climb.len() / 2);
        let (Some(early), Some(late)) = (level(early), level(late)) else { return 0 };
        let is_deep = |level: f64| level - early > (3.0 * self.noise).max(0.2);
        // An opening that is low but level ends in a step, and a gentle rise is a trend.
        let is_rising = late - early > (settled - early) / 4.0;
        let is_climb = is_deep(settled) && before_closure.map_or(is_rising, is_deep);
        if !is_climb {
            return 0;
        }
        let size = libm::expm1(climb[0].level - settled);
        let text = format!(
            "A ramp after {} {}, starting {} below the level that it reached. \
             It is not taken for a season.",
            if before_closure.is_some() { "reopening," } else { "opening," },
            when(self.by, climb[0].period, climb[climb.len() - 1].period),
            percent(size),
        );
        findings.push(Finding::new(FindingKind::Ramp, extent(climb), Some(size), text));
        climb.len()
    }

    /// The points in runs, each with its gap if it lies far from its neighbours on both sides.
    fn runs<'a>(&self, points: &'a [Point]) -> Vec<(&'a [Point], Option<f64>)> {
        let near = self.by.pick([7, 3, 3]);
        let gap = |place: usize| {
            let before = &points[place.saturating_sub(near)..place];
            // The last point is held against the one before too, since both may follow a step.
            let (after, least) = match &points[place + 1..points.len().min(place + 1 + near)] {
                [] => (&points[place.saturating_sub(1)..place], (4.0 * self.noise).max(0.15)),
                after => (after, (5.0 * self.noise).max(0.18)),
            };
            let gaps = [before, after]
                .into_iter()
                .filter_map(level)
                .map(|side| points[place].level - side);
            let gap = gaps.reduce(|one, two| one.clamp(two.min(0.0), two.max(0.0)));
            gap.filter(|gap| gap.abs() > least && points.len() > 2)
        };
        let gaps: Vec<_> = (0..points.len()).map(gap).collect();
        let sign = |gap: &Option<f64>| gap.map(f64::is_sign_positive);
        let mut rest = points;
        let take = |gaps: &[Option<f64>]| {
            let run;
            (run, rest) = rest.split_at(gaps.len());
            (run, median(gaps.iter().flatten().copied()))
        };
        gaps.chunk_by(|one, two| sign(one) == sign(two)).map(take).collect()
    }

    /// `is_at_edge` is for one point at the records' start, or next to a closure.
    fn glitch(&self, points: &[Point], size: f64, is_at_edge: bool) -> Finding {
        let text = format!(
            "Takings were {} {} the usual {}. This is taken for {}.",
            percent(size),
            if size < 0.0 { "below" } else { "above" },
            when(self.by, points[0].period, points[points.len() - 1].period),
            if is_at_edge && size < 0.0 {
                format!("a {} that was open only in part", self.by.name())
            } else {
                "a glitch or a one-off".to_owned()
            },
        );
        Finding::new(FindingKind::Glitch, extent(points), Some(size), text)
    }

    fn unfinished(&self, points: &[Point], size: f64) -> Finding {
        let text = format!(
            "The last {}, {}, looks unfinished: it is {} below the usual. The forecast does not \
             follow it down.",
            self.by.name(),
            self.by.spell(points[0].period.from),
            percent(size),
        );
        Finding::new(FindingKind::Unfinished, extent(points), Some(size), text)
    }

    /// Places where the level after differs sharply from the level before.
    fn steps(&self, points: &[Point], findings: &mut Vec<Finding>) {
        let few = self.reach / 2;
        let sides = |place: usize, reach: usize| {
            (
                &points[place.saturating_sub(reach)..place],
                &points[place..points.len().min(place + reach)],
            )
        };
        let shift = |place, reach| {
            let (before, after) = sides(place, reach);
            level(after).zip(level(before)).map_or(0.0, |(after, before)| after - before)
        };
        let places = few..(points.len() + 1).saturating_sub(self.by.pick([7, 3, 2]));
        let shifts = places.clone().map(|place| shift(place, self.reach));
        // With enough history, the shifts themselves show the trend and how far a level wanders.
        let (usual, wander) = match points.len() >= 6 * self.reach {
            true => (median(shifts.clone()).unwrap_or(0.0), spread(shifts).unwrap_or(0.0)),
            false => (0.0, 0.0),
        };
        let candidate = |place: usize| {
            let (before, after) = sides(place, self.reach);
            let size = shift(place, self.reach) - usual;
            let chance = self.noise * (1.0 / before.len() as f64 + 1.0 / after.len() as f64).sqrt();
            let is_step = size.abs() > (5.0 * chance).max(3.5 * wander).max(0.08)
                && shift(place, self.reach / 3) / size > 0.6
                && shift(place, self.reach / 6) / size > 0.55;
            let mean = |side: &[Point]| {
                side.iter().map(|point| point.level).sum::<f64>() / side.len() as f64
            };
            is_step.then(|| (place, size, (mean(after) - mean(before)).abs() / chance))
        };
        let mut candidates: Vec<_> = places.filter_map(candidate).collect();
        while let Some(&(place, size, _)) =
            candidates.iter().max_by(|one, two| one.2.total_cmp(&two.2))
        {
            candidates
                .retain(|other| other.0.abs_diff(place) >= self.reach || other.1 * size < 0.0);
            let (period, size) = (points[place].period, libm::expm1(size));
            let text = format!(
                "A lasting step {} of {} from {}. The forecast follows the new level.",
                if size < 0.0 { "down" } else { "up" },
                percent(size),
                self.by.spell(period.from),
            );
            findings.push(Finding::new(FindingKind::Step, period, Some(size), text));
        }
    }
}
