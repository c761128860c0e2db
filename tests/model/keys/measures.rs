//! Figures that a key may move. Times are seconds.

use crate::support::{Record, Sample, distance};
use std::collections::BTreeMap;

pub(super) fn mean(values: impl Iterator<Item = f64>) -> f64 {
    values.collect::<Sample>().mean()
}

pub(super) fn visit_length(record: &Record) -> f64 {
    mean(record.visits.iter().map(|visit| visit.left - visit.arrived))
}

/// The length of each visit's sitting with this index.
pub(super) fn sitting_length<const INDEX: usize>(record: &Record) -> f64 {
    let sittings = record.visits.iter().filter_map(|visit| visit.sittings.get(INDEX));
    mean(sittings.map(|sitting| sitting.stood - sitting.sat))
}

pub(super) fn time_to_a_seat(record: &Record) -> f64 {
    mean(record.visits.iter().filter_map(|visit| Some(visit.sittings.first()?.sat - visit.arrived)))
}

/// The share of sittings that were at the bank `other`.
pub(super) fn share_at_other(record: &Record) -> f64 {
    mean(record.sittings().map(|sitting| f64::from(sitting.unit.starts_with("other"))))
}

pub(super) fn mean_stake(record: &Record) -> f64 {
    record.summary.totals.mean_stake.unwrap()
}

pub(super) fn edge(record: &Record) -> f64 {
    record.bets().map(|bet| bet.theo).sum::<f64>() / (100.0 * record.summary.totals.handle)
}

pub(super) fn places(record: &Record) -> impl Iterator<Item = [f64; 2]> {
    record.visits.iter().flat_map(|visit| &visit.path).map(|&(_, at)| at)
}

pub(super) fn stride(record: &Record) -> f64 {
    let steps = record.visits.iter().flat_map(|visit| visit.path.windows(2));
    mean(steps.map(|pair| distance(pair[0].1, pair[1].1)))
}

#[derive(Clone, Copy)]
struct Walker {
    at: [f64; 2],
    heading: [f64; 2],
}

/// Each moving walker and the nearest other, every ten seconds.
fn neighbours(record: &Record) -> Vec<[Walker; 2]> {
    let mut moments: BTreeMap<u64, Vec<Walker>> = BTreeMap::new();
    for pair in record.visits.iter().flat_map(|visit| visit.path.windows(2)) {
        let [(_, from), (time, at)] = [pair[0], pair[1]];
        if time % 10.0 == 0.0 && from != at {
            let heading = [0, 1].map(|axis| (at[axis] - from[axis]) / distance(from, at));
            moments.entry(time as u64).or_default().push(Walker { at, heading });
        }
    }
    let with_nearest = |one: Walker, all: &[Walker]| {
        let gap = |other: &&Walker| distance(one.at, other.at);
        let others = all.iter().filter(|other| other.at != one.at);
        Some([one, *others.min_by(|a, b| gap(a).total_cmp(&gap(b)))?])
    };
    moments.values().flat_map(|all| all.iter().filter_map(|&one| with_nearest(one, all))).collect()
}

pub(super) fn elbow_room(record: &Record) -> f64 {
    mean(neighbours(record).iter().map(|[one, other]| distance(one.at, other.at)))
}

/// The mean cosine between neighbours' headings.
pub(super) fn walking_in_step(record: &Record) -> f64 {
    let cosine = |[a, b]: [[f64; 2]; 2]| a[0] * b[0] + a[1] * b[1];
    mean(neighbours(record).iter().map(|pair| cosine(pair.map(|walker| walker.heading))))
}
