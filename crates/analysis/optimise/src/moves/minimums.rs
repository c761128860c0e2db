//! Moves that raise and lower tables' minimums.

use super::window::Window;
use crate::floor::Floor;
use crate::plan::Plan;
use crate::survey::{Pit, Survey};
use ridotto_compile::UnitId;
use ridotto_games::Cents;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Repricing {
    /// By its place in the survey.
    pit: usize,
    window: Window,
    /// How many of the tables that are open in the window, and from which end.
    tables: usize,
    are_dearest: bool,
    /// Up the list of minimums, or down it.
    steps: i8,
}

pub(super) fn propose(survey: &Survey, plan: &Plan, offer: &mut dyn FnMut(Repricing, f64)) {
    /// The share of the play that it touches, which one step might gain.
    const HOPE: f64 = 0.06;
    let floor = &survey.floor;
    for (index, pit) in survey.pits.iter().enumerate() {
        let open = Pit::open(&pit.free, floor, plan);
        let all = pit.free.len();
        let mut choices = vec![(all, false, 1), (all, false, 2)];
        for count in [all / 2, 1].into_iter().filter(|count| (1..all).contains(count)) {
            choices.extend([(count, false, 1), (count, true, 1)]);
        }
        for (window, hours) in Window::all(floor, pit) {
            for &(tables, are_dearest, size) in &choices {
                let touched = |&hour: &usize| {
                    pit.margins[hour] * tables.min(open[hour]) as f64 / open[hour].max(1) as f64
                };
                let promise = HOPE * hours.iter().map(touched).sum::<f64>() / f64::from(size);
                for steps in [size, -size] {
                    offer(Repricing { pit: index, window, tables, are_dearest, steps }, promise);
                }
            }
        }
    }
}

impl Repricing {
    pub(super) fn make(self, survey: &Survey, plan: &mut Plan) {
        let (floor, pit) = (&survey.floor, &survey.pits[self.pit]);
        let hours = self.window.hours(floor, pit);
        let price = |&table: &UnitId| {
            let is_open = plan.is_open(floor, table);
            let in_force = hours.iter().filter(|&&hour| is_open[hour]);
            Some((in_force.map(|&hour| plan.minimums(floor, table)[hour]).min()?, table))
        };
        // The tables that open last are the first to be dearer, so that a cheap one is always open.
        let mut tables: Vec<_> = pit.free.iter().filter_map(price).collect();
        if self.steps > 0 {
            tables.reverse();
        }
        tables.sort_by_key(|(price, _)| if self.are_dearest { -price.0 } else { price.0 });
        for (_, table) in tables.into_iter().take(self.tables) {
            let (allowed, mut minimums) =
                (allowed(floor, table), plan.minimums(floor, table).to_vec());
            for &hour in &hours {
                let (now, skipped) = (minimums[hour], usize::from(self.steps.unsigned_abs()) - 1);
                let next = match self.steps > 0 {
                    true => allowed.iter().filter(|&&it| it > now).nth(skipped),
                    false => allowed.iter().rev().filter(|&&it| it < now).nth(skipped),
                };
                minimums[hour] = next.copied().unwrap_or(now);
            }
            plan.set_minimums(floor, table, minimums);
        }
    }
}

/// The minimums that a table may have, from the lowest.
fn allowed(floor: &Floor, table: UnitId) -> Vec<Cents> {
    let scenario = floor.scenario;
    let usual = || {
        let large = [1e2, 1e3, 1e4, 1e5, 1e6]
            .into_iter()
            .flat_map(|it| [1.0, 2.0, 3.0, 5.0].map(|by| by * it));
        [1.0, 2.0, 3.0, 5.0, 10.0, 15.0, 25.0, 50.0].into_iter().chain(large).collect()
    };
    let steps: Vec<f64> = scenario.model.optimise.minimums.clone().unwrap_or_else(usual);
    let (chip, most) =
        (scenario.game_at(table).chip, scenario.groups[scenario.units[table].group].offer.max_bet);
    let mut steps: Vec<_> = steps.into_iter().map(Cents::from_amount).collect();
    steps.retain(|&step| step <= most && step.0 % chip.0 == 0);
    steps.extend(&floor.tables[&table].minimums);
    steps.sort_unstable();
    steps.dedup();
    steps
}
