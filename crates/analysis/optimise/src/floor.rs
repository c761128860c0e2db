//! The scenario as the search sees it: what may be changed, and what it is now.

use crate::Options;
use crate::cycle::{Cycle, middle_of};
use ridotto_compile::{CheckedScenario, TiVec, UnitId};
use ridotto_games::Cents;
use ridotto_model::{Demand, Luck, Scenario, Time, Travel, Unit, WeekTime, Written};
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Diagnostic, fits_pattern};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) struct Floor<'a> {
    pub(crate) scenario: &'a Arc<CheckedScenario>,
    pub(crate) options: &'a Options,
    pub(crate) cycle: Cycle,
    /// What the search runs: one cycle at most, with timed travel and each player's own luck.
    pub(crate) trial: Arc<CheckedScenario>,
    /// Each unit as an entry of its own.
    pub(crate) units: TiVec<UnitId, Unit>,
    pub(crate) is_locked: TiVec<UnitId, bool>,
    pub(crate) tables: BTreeMap<UnitId, Schedule>,
}

/// A table in each hour of the cycle.
pub(crate) struct Schedule {
    pub(crate) is_open: Vec<bool>,
    pub(crate) minimums: Vec<Cents>,
    /// Whether its hours or minimums hold only on some dates, which a plan cannot say.
    pub(crate) is_dated: bool,
    /// Whether they change within an hour that is not planned, which a plan would round.
    pub(crate) is_off_the_hour: bool,
}

impl<'a> Floor<'a> {
    pub(crate) fn new(
        scenario: &'a Arc<CheckedScenario>,
        options: &'a Options,
    ) -> Result<Self, Diagnostic> {
        let cycle = Cycle::of(scenario);
        let schedule = |(id, unit): (UnitId, &ridotto_compile::Unit)| {
            let (group, hours) = (&scenario.groups[unit.group], (0..cycle.hours).map(middle_of));
            let all_hours = || group.offer.priced_hours().chain([&group.open]);
            let changes_within = |hour: usize| {
                let start = WeekTime(Time::HOUR.times(hour as i64));
                all_hours().any(|hours| hours.unchanged_for(start) < Time::HOUR)
            };
            let schedule = Schedule {
                is_open: hours.clone().map(|time| group.open.contain(time)).collect(),
                minimums: hours.map(|time| group.offer.minimum(time)).collect(),
                is_dated: all_hours().any(|hours| hours.turns().count() > 0),
                is_off_the_hour: (0..cycle.hours)
                    .any(|it| !cycle.is_counted[it] && changes_within(it)),
            };
            (id, schedule)
        };
        let tables = scenario.units.iter_enumerated();
        let tables = tables.filter(|&(id, _)| !scenario.game_at(id).manners.is_machine);
        // A rota is for a week, whether or not its days are alike.
        let hours = if scenario.staffing.is_some() { 168 } else { cycle.hours };
        let mut trial = shortened(scenario, Time::HOUR.times(hours as i64));
        (trial.movement.travel, trial.luck) = (Travel::Timed, Luck::Own);
        trial.recorded = Default::default();
        let unsound = || {
            Diagnostic::new(
                "the scenario",
                "it cannot be run for a shorter time",
                "shorten `time.duration` to a week",
            )
        };
        Ok(Self {
            trial: scenario.remade(trial).ok_or_else(unsound)?,
            units: scenario.model.units.iter().flat_map(Unit::singles).collect(),
            is_locked: locked(scenario, &options.locks)?,
            tables: tables.map(schedule).collect(),
            scenario,
            options,
            cycle,
        })
    }

    /// Whether the search may change a table's hours and minimums.
    pub(crate) fn is_free(&self, table: UnitId) -> bool {
        let Schedule { is_dated, is_off_the_hour, .. } = self.tables[&table];
        !(self.is_locked[table] || is_dated || is_off_the_hour)
    }

    /// Whether any unit's hours or minimums have dates, so that no part of the run stands for all.
    pub(crate) fn is_dated(&self) -> bool {
        let groups = self.scenario.groups.iter();
        let mut hours = groups.flat_map(|it| it.offer.priced_hours().chain([&it.open]));
        hours.any(|hours| hours.turns().count() > 0)
    }

    /// The least hours for which a table is open, or else closed.
    pub(crate) fn shortest(&self, is_open: bool) -> usize {
        let keys = &self.scenario.model.optimise;
        (if is_open { keys.shortest_opening } else { keys.shortest_break }).into()
    }

    /// How many times as long as a trial the scenario is.
    pub(crate) fn trials_in_a_run(&self) -> f64 {
        self.scenario.period.duration.hours() / self.trial.period.duration.hours()
    }

    /// What one outlay adds to a unit's `cost_per_hour`.
    pub(crate) fn by_the_hour(&self, outlay: f64) -> f64 {
        outlay / (self.scenario.model.optimise.years * 365.25 * 24.0)
    }
}

/// A scenario that lasts no longer than this. If it was longer, it has its mean demand.
pub(crate) fn shortened(scenario: &CheckedScenario, most: Time) -> Scenario {
    let mut model = scenario.model.clone();
    if scenario.period.duration > most {
        let days = scenario.period.day_count() as i64;
        let mean =
            (0..days).map(|day| scenario.calendar.day(day).factor).sum::<f64>() / days as f64;
        let Demand { doubt, day_doubt, .. } = model.demand;
        model.demand = Demand { doubt, day_doubt, ..Demand::steady(mean) };
        model.time.duration = Written::minutes(most.minutes() as u32);
        model.time.warm_up = None;
    }
    model
}

fn locked(scenario: &CheckedScenario, locks: &[String]) -> Result<TiVec<UnitId, bool>, Diagnostic> {
    let mut locked: TiVec<_, _> =
        scenario.units.iter().map(|it| scenario.keys_of(it).locked).collect();
    for lock in locks {
        let mut is_known = false;
        for (id, unit) in scenario.units.iter_enumerated() {
            let keys = scenario.keys_of(unit);
            let fits = [&unit.id, &keys.id, &keys.game].iter().any(|name| fits_pattern(lock, name));
            (locked[id], is_known) = (locked[id] || fits, is_known || fits);
        }
        if !is_known {
            let names = scenario.model.units.iter().map(|unit| unit.id.as_str());
            let cause = format!("no unit, bank or game on the floor is named {}", quoted(lock));
            return Err(Diagnostic::new("the locks", cause, suggest(lock, names)));
        }
    }
    Ok(locked)
}
