//! Arrival curves from door counts.

use crate::backtest::{Backtest, Point};
use crate::counts::pool::Pool;
use crate::evidence::Evidence;
use crate::fitted::{FittedScenario, door_rates, rounded};
use crate::result::Notes;
use ridotto_compile::{CheckedScenario, DoorId};
use ridotto_import::RecordKind;
use ridotto_import::calendar::{DAY, Hour, WEEK, Weekly};
use ridotto_model::{Arrivals, Written};
use ridotto_study::words::several;
use ridotto_syntax::wording::{grouped, quoted};

use std::array::from_fn;
use std::collections::{BTreeMap, BTreeSet};

/// Arrivals an hour for each seat, past which only visits of under half an hour could all be seated.
const MOST_ARRIVALS_A_SEAT: f64 = 2.0;

/// People an hour at each door. Where it is `None`, the door keeps its own rate.
#[derive(Default)]
pub(crate) struct Curves(BTreeMap<DoorId, Weekly<Option<f64>>>);

impl Curves {
    /// Shares a week's arrivals among doors, as the scenario shares its own.
    pub(crate) fn add(
        &mut self,
        start: &CheckedScenario,
        doors: &BTreeSet<DoorId>,
        week: &Weekly<Option<f64>>,
    ) {
        let all: f64 = door_rates(start, doors.iter().copied()).iter().sum();
        for &door in doors {
            let own: f64 = door_rates(start, [door]).iter().sum();
            let share = if all > 0.0 { own / all } else { 1.0 / doors.len() as f64 };
            let curve = self.0.entry(door).or_insert([None; WEEK]);
            for (rate, more) in curve.iter_mut().zip(week) {
                *rate = more.map(|more| rate.unwrap_or(0.0) + share * more).or(*rate);
            }
        }
    }

    /// Says so if the counts seem to be of a larger casino than the scenario's.
    fn crowding(&self, start: &CheckedScenario) -> Option<String> {
        let arrivals = |hour: usize| self.0.values().filter_map(|curve| curve[hour]).sum::<f64>();
        let peak = (0..WEEK).map(arrivals).fold(0.0, f64::max);
        let seats: usize = start.units.iter().map(|unit| unit.seat_count()).sum();
        (peak > MOST_ARRIVALS_A_SEAT * seats as f64).then(|| {
            format!(
                "the scenario has {} for up to {} arrivals an hour, so many will find none: give \
                 it your own floor before you rely on a forecast",
                several(seats, "seat"),
                grouped(peak, 0)
            )
        })
    }

    pub(crate) fn write(&self, start: &CheckedScenario, model: &mut FittedScenario, basis: &str) {
        for (&door, curve) in self.0.iter().filter(|(_, curve)| curve.iter().any(Option::is_some)) {
            let own = door_rates(start, [door]);
            let rates: Weekly = from_fn(|hour| rounded(curve[hour].unwrap_or(own[hour]), 2));
            let evidence =
                format!("{basis}: {}, where it had {}", describe(&rates), describe(&own));
            // Only a rate that is not finite can fail, and counts give none.
            if let Ok(curve) = Written::new(expression(&rates)) {
                model.scenario.doors[usize::from(door)].arrivals = Arrivals::Curve(curve);
                model.explain(&["doors", &start.doors[door].id], evidence);
            }
        }
    }
}

fn describe(rates: &Weekly) -> String {
    let peak = (0..WEEK).rev().max_by(|&a, &b| rates[a].total_cmp(&rates[b])).unwrap_or(0);
    let when = Hour(peak as i32).spell(if is_daily(rates) { "%H:%M" } else { "%a %H:%M" });
    let daily = grouped(rates.iter().sum::<f64>() / 7.0, 0);
    format!("{daily} arrivals a day, peaking at {} an hour at {when}", grouped(rates[peak], 0))
}

pub(crate) fn is_daily<T: PartialEq>(week: &Weekly<T>) -> bool {
    week[DAY..] == week[..WEEK - DAY]
}

/// `hourly(…)`, with a line for each day.
pub(crate) fn expression(rates: &Weekly) -> String {
    let line = |day: &[f64]| day.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
    if is_daily(rates) {
        return format!("hourly({})", line(&rates[..DAY]));
    }
    format!("hourly(\n  {})", rates.chunks(DAY).map(line).collect::<Vec<_>>().join(",\n  "))
}

fn pools<'a>(
    start: &'a CheckedScenario,
    evidence: &'a Evidence,
    cut: Hour,
) -> impl Iterator<Item = (&'a BTreeSet<DoorId>, Pool<'a>)> {
    evidence.doors.iter().map(move |(doors, series)| {
        (doors, Pool::new(series.iter(), cut, &door_rates(start, doors.iter().copied())))
    })
}

/// Fits to the counts before `cut`.
pub(crate) fn fit(
    start: &CheckedScenario,
    evidence: &Evidence,
    cut: Hour,
    model: &mut FittedScenario,
    notes: &mut Notes,
) {
    let (mut curves, mut counts) = (Curves::default(), 0);
    for (doors, pool) in pools(start, evidence, cut) {
        curves.add(start, doors, &pool.week());
        counts += pool.counts();
        notes.extend(pool.gaps("the door counts"));
        if doors.len() > 1 {
            notes.extend([
                "the counts do not tell which door people used, so each keeps its share".into(),
            ]);
        }
    }
    curves.write(start, model, &format!("from {}", several(counts, "door count")));
    curves.crowding(start).into_iter().for_each(|note| notes.miss(note));
    let uncounted = start.doors.keys().filter(|door| !curves.0.contains_key(door));
    notes.extend(uncounted.map(|door| {
        format!(
            "no count is for the door {}, which keeps its arrivals",
            quoted(&start.doors[door].id)
        )
    }));
}

pub(crate) fn score(
    start: &CheckedScenario,
    fitted: &CheckedScenario,
    evidence: &Evidence,
) -> Option<Backtest> {
    let cut = evidence.cuts.of(RecordKind::DoorCounts);
    let pools: Vec<_> = pools(start, evidence, cut).collect();
    let is_shared =
        |doors: &BTreeSet<DoorId>| pools.iter().filter(|(d, _)| !d.is_disjoint(doors)).count() > 1;
    let mut points = BTreeMap::<Hour, Point>::new();
    if pools.iter().any(|(doors, _)| is_shared(doors)) {
        // A door's rate is then the sum of several pools, so only the whole can be compared.
        let doors: BTreeSet<_> = evidence.doors.keys().flatten().copied().collect();
        let [fitted, unfitted] = [fitted, start].map(|s| door_rates(s, doors.iter().copied()));
        let whole = Pool::new(evidence.doors.values().flatten(), cut, &unfitted);
        whole.score(&fitted, &unfitted, &mut points);
    } else {
        for (doors, pool) in &pools {
            let [fitted, unfitted] = [fitted, start].map(|s| door_rates(s, doors.iter().copied()));
            pool.score(&fitted, &unfitted, &mut points);
        }
    }
    Backtest::of(RecordKind::DoorCounts, "arrivals".into(), cut, points.into_values().collect())
}
