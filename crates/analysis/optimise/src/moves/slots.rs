//! Moves that remove the poorest machines, or replace them with titles that do well.

use crate::plan::{Aspect, Plan, Setting};
use crate::survey::{Survey, margin};
use ridotto_compile::UnitId;
use std::collections::BTreeMap;

/// Roughly the share of a machine's play that is new, and not taken from the others.
const NEW_PLAY: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Refit {
    replaces: bool,
    /// How many of the most promising machines.
    count: usize,
}

pub(super) fn propose(survey: &Survey, plan: &Plan, offer: &mut dyn FnMut(Refit, f64)) {
    for replaces in [false, true] {
        let hopes: Vec<_> = candidates(survey, plan, replaces).into_iter().map(|it| it.2).collect();
        let doubling = (0..).map(|power| 1 << power).take_while(|&count| count <= hopes.len());
        // Where some machines are far poorer than the rest, those are tried by themselves.
        let gap = |&count: &usize| hopes[count - 1] - hopes[count];
        let widest = (1..hopes.len()).max_by(|a, b| gap(a).total_cmp(&gap(b)));
        let hopeful = hopes.iter().filter(|&&hope| hope > 0.0).count();
        for count in doubling.chain(widest).chain([hopeful]) {
            let promise =
                hopes[..count].iter().sum::<f64>().max(0.1 * hopes.first().unwrap_or(&0.0).abs());
            offer(Refit { replaces, count }, 2.0 * promise);
        }
    }
}

impl Refit {
    pub(super) fn make(self, survey: &Survey, plan: &mut Plan) {
        let chosen = candidates(survey, plan, self.replaces).into_iter().take(self.count);
        plan.0.extend(chosen.map(|(machine, setting, _)| (Aspect::Machine(machine), setting)));
    }
}

/// What giving a machine a setting might gain, if its play is no more than average for its hours.
pub(super) fn stake(survey: &Survey, machine: UnitId, setting: Option<&Setting>) -> f64 {
    let (floor, own) = (&survey.floor, &survey.units[machine]);
    let Some(&Setting::Replaced(model)) = setting else {
        return own.costs - NEW_PLAY * margin(own);
    };
    let (new, keys) = (&survey.units[model], &floor.scenario.model.optimise);
    let outlay = floor.by_the_hour(keys.replace_cost) * floor.trial.period.duration.hours();
    NEW_PLAY * (margin(new) - margin(own)) + own.costs - new.costs - outlay
}

/// Machines with what could be done to each and what that might gain, from the most promising.
fn candidates(survey: &Survey, plan: &Plan, replaces: bool) -> Vec<(UnitId, Setting, f64)> {
    let floor = &survey.floor;
    let machines: Vec<_> = floor.units.keys().filter(|it| !floor.tables.contains_key(it)).collect();
    let sum =
        |figure: fn(&_) -> f64| machines.iter().map(|&it| figure(&survey.units[it])).sum::<f64>();
    let usual_rate = sum(margin) / sum(|it| it.seat_hours).max(1e-9);
    // Those who are turned from a machine that keeps little of each hour's play go to better ones.
    let hope = |machine: UnitId, setting: &Setting| {
        let own = &survey.units[machine];
        stake(survey, machine, Some(setting))
            + NEW_PLAY * (usual_rate * own.seat_hours - margin(own))
    };
    let is_open_to_change = |&&machine: &&UnitId| {
        let is_removed = |setting: &Setting| replaces && *setting == Setting::Removed;
        !floor.is_locked[machine] && plan.0.get(&Aspect::Machine(machine)).is_none_or(is_removed)
    };
    let removal = |&machine: &UnitId| (machine, Setting::Removed, hope(machine, &Setting::Removed));
    let mut found: Vec<_> = machines.iter().filter(is_open_to_change).map(removal).collect();
    found.sort_by(|a, b| b.2.total_cmp(&a.2));
    if !replaces {
        return found;
    }
    let mut models = models(survey, plan, &machines);
    let replacement = |(machine, ..): (UnitId, Setting, f64)| {
        let seats = |unit: UnitId| floor.scenario.units[unit].seat_count();
        let suits = |(model, room): &&mut (UnitId, usize)| {
            *room > 0
                && seats(*model) == seats(machine)
                && title(survey, *model) != title(survey, machine)
        };
        let (model, room) = models.iter_mut().find(suits)?;
        *room -= 1;
        let setting = Setting::Replaced(*model);
        Some((machine, setting.clone(), hope(machine, &setting)))
    };
    found.into_iter().filter_map(replacement).collect()
}

/// Without titles, machines of one game and appeal are taken for one title.
fn title<'a>(survey: &'a Survey, machine: UnitId) -> (&'a str, Option<u64>) {
    let unit = &survey.floor.units[machine];
    match unit.title.as_deref().filter(|title| !title.is_empty()) {
        Some(title) => (title, None),
        None => (&unit.game, Some(unit.appeal.to_bits())),
    }
}

/// From the best title down, its middle machine and how many more of it there may be. The best
/// machine would owe something to its place, and the records cannot speak for over twice as many.
fn models(survey: &Survey, plan: &Plan, machines: &[UnitId]) -> Vec<(UnitId, usize)> {
    let worth =
        |machine: UnitId| NEW_PLAY * margin(&survey.units[machine]) - survey.units[machine].costs;
    let mut titles = BTreeMap::<_, Vec<UnitId>>::new();
    machines.iter().for_each(|&it| titles.entry(title(survey, it)).or_default().push(it));
    let middle = |mut alike: Vec<UnitId>| {
        alike.sort_by(|&a, &b| worth(a).total_cmp(&worth(b)));
        let model = alike[(alike.len() - 1) / 2];
        let copies = plan.0.values().filter(|&it| *it == Setting::Replaced(model)).count();
        (model, alike.len().saturating_sub(copies))
    };
    let mut models: Vec<_> = titles.into_values().map(middle).collect();
    models.sort_by(|a, b| worth(b.0).total_cmp(&worth(a.0)));
    models
}
