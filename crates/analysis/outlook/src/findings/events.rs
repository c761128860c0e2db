//! Ramps, glitches and lasting steps.

use super::{Point, median, percent, spread, when};
use crate::periods::{By, Period, days_between};
use crate::{Finding, FindingKind};
use std::f64::consts::SQRT_2;

/// Adds the events to `findings`, and removes from `points` those that are not ordinary trade.
pub(super) fn find(by: By, points: &mut Vec<Point>, findings: &mut Vec<Finding>) {
    let changes = points.windows(2).map(|pair| pair[1].level - pair[0].level);
    // A handful of changes cannot show that a history is quiet.
    let least_noise = by.pick([0.3, 0.2, 0.2]) / points.len() as f64;
    let noise = (spread(changes).unwrap_or(0.0) / SQRT_2).max(least_noise).max(0.005);
    let search = Search { by, noise, reach: by.pick([28, 8, 6]) };
    let is_unbroken =
        |one: &Point, two: &Point| days_between(one.period.until, two.period.from) < 28.0;
    let stretches: Vec<Vec<Point>> = points.chunk_by(is_unbroken).map(<[_]>::to_vec).collect();
    points.clear();
    for (place, stretch) in stretches.iter().enumerate() {
        let ramp = search.ramp(stretch, place > 0, findings);
        points.extend(search.glitches(&stretch[ramp..], place + 1 == stretches.len(), findings));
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
    fn ramp(&self, points: &[Point], follows_closure: bool, findings: &mut Vec<Finding>) -> usize {
        let later = points.get(self.reach..points.len().min(3 * self.reach)).unwrap_or_default();
        let Some(settled) = level(later).filter(|_| later.len() >= 3) else { return 0 };
        let is_low = |point: &&Point| point.level < settled - self.noise.max(0.05);
        let climb = &points[..points.iter().take_while(is_low).count()];
        let (early, late) = climb.split_at(climb.len() / 2);
        let (Some(early), Some(late)) = (level(early), level(late)) else { return 0 };
        // A stretch that is low but level ends in a step, and a steady rise is a trend.
        let is_climb = late - early > (settled - early) / 4.0
            && settled - early > (4.0 * self.noise).max(0.25);
        if !is_climb {
            return 0;
        }
        let size = libm::expm1(climb[0].level - settled);
        let text = format!(
            "A ramp after {} {}, starting {} below the level that it reached. It is not taken for a season.",
            if follows_closure { "reopening," } else { "opening," },
            when(self.by, climb[0].period, climb[climb.len() - 1].period),
            percent(size),
        );
        findings.push(Finding::new(FindingKind::Ramp, extent(climb), Some(size), text));
        climb.len()
    }

    /// Gives the points that are not far from their neighbours on both sides.
    fn glitches(
        &self,
        points: &[Point],
        is_latest: bool,
        findings: &mut Vec<Finding>,
    ) -> Vec<Point> {
        let near = self.by.pick([7, 3, 3]);
        let least = (5.0 * self.noise).max(0.18);
        let oddness = |place: usize| {
            let before = level(&points[place.saturating_sub(near)..place]);
            let after = level(&points[place + 1..points.len().min(place + 1 + near)]);
            let gaps = [before, after].into_iter().flatten().map(|side| points[place].level - side);
            let gap = gaps.reduce(|one, two| match (one * two > 0.0, one.abs() < two.abs()) {
                (false, _) => 0.0,
                (true, true) => one,
                (true, false) => two,
            });
            gap.filter(|gap| gap.abs() > least && points.len() > 2)
        };
        let marked: Vec<_> = (0..points.len()).map(|place| (place, oddness(place))).collect();
        let sign = |gap: Option<f64>| gap.map(f64::is_sign_positive);
        let mut ordinary = Vec::new();
        for run in marked.chunk_by(|one, two| sign(one.1) == sign(two.1)) {
            let (first, last) = (run[0].0, run[run.len() - 1].0);
            match median(run.iter().filter_map(|&(_, gap)| gap)) {
                None => ordinary.extend(&points[first..=last]),
                Some(gap) => {
                    let is_last = is_latest && first + 1 == points.len();
                    let finding = self.glitch(&points[first..=last], libm::expm1(gap), is_last);
                    let is_known = |known: &Finding| known.kind == FindingKind::Unfinished;
                    if !(is_known(&finding) && findings.iter().any(is_known)) {
                        findings.push(finding);
                    }
                }
            }
        }
        ordinary
    }

    fn glitch(&self, points: &[Point], size: f64, is_last: bool) -> Finding {
        let when = when(self.by, points[0].period, points[points.len() - 1].period);
        let side = if size < 0.0 { "below" } else { "above" };
        let start = format!("{} {side} the usual {when}", percent(size));
        let (kind, text) = if is_last && size < 0.0 {
            let name = self.by.name();
            let rest = "It is taken to be unfinished, and the forecast does not follow it down";
            (FindingKind::Unfinished, format!("{start}, the last {name}. {rest}."))
        } else {
            (FindingKind::Glitch, format!("{start}. It is taken for a glitch or a one-off."))
        };
        Finding::new(kind, extent(points), Some(size), text)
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
        let places = few..(points.len() + 1).saturating_sub(few);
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
                && shift(place, self.reach / 3) / size > 0.6;
            let mean = |side: &[Point]| {
                side.iter().map(|point| point.level).sum::<f64>() / side.len() as f64
            };
            is_step.then(|| (place, size, (mean(after) - mean(before)).abs() / chance))
        };
        let mut candidates: Vec<_> = places.filter_map(candidate).collect();
        while let Some(&(place, size, _)) =
            candidates.iter().max_by(|one, two| one.2.total_cmp(&two.2))
        {
            candidates.retain(|other| other.0.abs_diff(place) >= self.reach);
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
