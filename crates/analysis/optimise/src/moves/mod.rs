//! The steps that a search can take from a plan.
//!
//! Each comes with its promise: roughly the most that it might gain in a trial, going by the
//! survey. That decides only which are tried first. Runs decide which are taken.

mod layout;
mod minimums;
mod slots;
mod spread;
mod window;

use crate::Lever;
use crate::plan::{Aspect, Plan};
use crate::survey::Survey;
use layout::Swap;
use minimums::Repricing;
use slots::Refit;
use spread::Respread;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Move {
    Tables(Respread),
    Minimums(Repricing),
    Slots(Refit),
    Layout(Swap),
    Undo(Aspect),
}

/// Where a change acts. Two moves that share one would get in each other's way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Footprint {
    PitHour { lever: Lever, game: usize, hour: usize },
    Machines,
    Bank(usize),
}

impl Move {
    /// All that the options allow, each with its promise.
    pub(crate) fn all(survey: &Survey, plan: &Plan) -> Vec<(Self, f64)> {
        let mut all = Vec::new();
        for lever in BTreeSet::from_iter(&survey.floor.options.levers) {
            match lever {
                Lever::Tables => spread::propose(survey, plan, &mut |it, promise| {
                    all.push((Self::Tables(it), promise))
                }),
                Lever::Minimums => minimums::propose(survey, plan, &mut |it, promise| {
                    all.push((Self::Minimums(it), promise))
                }),
                Lever::Slots => slots::propose(survey, plan, &mut |it, promise| {
                    all.push((Self::Slots(it), promise))
                }),
                Lever::Layout => layout::propose(survey, plan, &mut |it, promise| {
                    all.push((Self::Layout(it), promise))
                }),
            }
        }
        let undo = |&aspect: &Aspect| {
            (Self::Undo(aspect), 0.2 * size(survey, aspect, [plan, &Plan::default()]))
        };
        all.extend(plan.0.keys().map(undo));
        all
    }

    pub(crate) fn made(self, survey: &Survey, plan: &Plan) -> Plan {
        let mut plan = plan.clone();
        match self {
            Self::Tables(respread) => respread.make(survey, &mut plan),
            Self::Minimums(repricing) => repricing.make(survey, &mut plan),
            Self::Slots(refit) => refit.make(survey, &mut plan),
            Self::Layout(swap) => swap.make(&mut plan),
            Self::Undo(aspect) => drop(plan.0.remove(&aspect)),
        }
        plan
    }
}

/// The counted hours in which two plans differ for a table.
fn differing_hours(survey: &Survey, aspect: Aspect, [one, other]: [&Plan; 2]) -> Vec<usize> {
    let floor = &survey.floor;
    let Some(table) = aspect.unit().filter(|it| floor.tables.contains_key(it)) else {
        return Vec::new();
    };
    let [is_open, minimums] =
        [Aspect::Hours(table), Aspect::Minimums(table)].map(|it| it == aspect);
    let [open_a, open_b] = [one, other].map(|plan| plan.is_open(floor, table));
    let [price_a, price_b] = [one, other].map(|plan| plan.minimums(floor, table));
    let differs = |&hour: &usize| {
        is_open && open_a[hour] != open_b[hour]
            || minimums && open_a[hour] && price_a[hour] != price_b[hour]
    };
    floor.cycle.counted().filter(differs).collect()
}

/// Roughly the money that is at stake in one aspect's being as in the first plan, and not the second.
pub(crate) fn size(survey: &Survey, aspect: Aspect, plans: [&Plan; 2]) -> f64 {
    let pit = |table| survey.pits.iter().find(|pit| pit.tables.contains(&table));
    let hours = || differing_hours(survey, aspect, plans).into_iter();
    let size = match aspect {
        Aspect::Hours(table) => pit(table).map(|pit| hours().count() as f64 * pit.cost.max(1.0)),
        Aspect::Minimums(table) => pit(table)
            .map(|pit| hours().map(|hour| 0.1 * pit.margins[hour] / pit.tables.len() as f64).sum()),
        Aspect::Machine(machine) => Some(slots::stake(survey, machine, plans[0].0.get(&aspect))),
        Aspect::Place(entry) => Some(layout::stake(survey, entry)),
    };
    size.unwrap_or(0.0).abs().max(0.01)
}

pub(crate) fn footprints(survey: &Survey, plans: [&Plan; 2]) -> BTreeSet<Footprint> {
    let mut all = BTreeSet::new();
    for aspect in plans[0].differences(plans[1]) {
        match aspect {
            Aspect::Place(entry) => all.extend([Footprint::Bank(entry)]),
            Aspect::Machine(_) => all.extend([Footprint::Machines]),
            Aspect::Hours(table) | Aspect::Minimums(table) => {
                let (lever, game) =
                    (aspect.lever(), survey.floor.scenario.units[table].game.into());
                let hours = differing_hours(survey, aspect, plans).into_iter();
                all.extend(hours.map(|hour| Footprint::PitHour { lever, game, hour }));
            }
        }
    }
    all
}
