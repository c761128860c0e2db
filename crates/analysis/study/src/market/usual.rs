//! What a fitted scenario's customers are used to, and the response to edits made since.

use super::add_experiences;
use super::repricing::{edges, repricing};
use super::search::{Search, remade};
use crate::{Executor, RunPlan};
use ridotto_chance::Key;
use ridotto_compile::CheckedScenario;
use ridotto_model::{Demand, Experiences, Scenario, Time, Travel, Unit, Usual, Written};
use std::collections::HashMap;
use std::sync::Arc;

/// Enough visits to know a profile's price to a few parts in a thousand.
const VISITS: f64 = 20_000.0;
const MOST_WEEKS: f64 = 4.0;
const MOST_STRETCHES: i64 = 18;
const MOST_RUNS: f64 = 10.0;
const MOST_STEPS: usize = 3;
/// Visits that are this near to settled, as a share, need no further try.
const NEAR: f64 = 0.02;

/// A hash of all that customers meet.
fn offer(model: &Scenario) -> String {
    let Scenario { floor, walls, doors, games, jackpots, profiles, moods, .. } = model;
    // Taking a bank apart, or putting units in another order, changes nothing for them.
    let mut units: Vec<_> = model.units.iter().flat_map(Unit::singles).collect();
    units.iter_mut().for_each(|unit| unit.locked = false);
    units.sort_by(|a, b| a.id.cmp(&b.id));
    let room = (floor.size, &floor.outline, walls, doors);
    let values = serde_json::to_string(&(room, games, jackpots, units, profiles, moods));
    format!("{:016x}", Key::new(0).name(&values.unwrap_or_default()).hash())
}

/// Simulates whole weeks of the scenario at its usual demand. The seeds are always the same, so that
/// the same people meet the floor before an edit and after it. `None` if it was stopped.
fn survey(
    scenario: &CheckedScenario,
    threads: usize,
    executor: &mut dyn Executor,
) -> Option<UsualWeeks> {
    let (week, period) = (Time::DAY.times(7), &scenario.period);
    let minutes = || 0..week.whole(Time::MINUTE);
    let a_week: f64 =
        scenario.doors.iter().flat_map(|it| minutes().map(|at| it.rate(at) / 60.0)).sum();
    // With dated hours or minimums, the first weeks cannot stand for the rest.
    let mut hours = scenario.groups.iter().flat_map(|it| it.offer.priced_hours().chain([&it.open]));
    let in_run = (period.duration - Time(1)).whole(week) + 1;
    let (stretches, weeks) = match hours.any(|hours| hours.turns().count() > 0) {
        true => (in_run.min(MOST_STRETCHES), 1.0),
        false => (1, (VISITS / a_week).ceil().min(MOST_WEEKS)),
    };
    let runs = (VISITS / a_week / weeks / stretches as f64).round().clamp(1.0, MOST_RUNS) as u32;
    let mut survey = UsualWeeks::default();
    for stretch in 0..stretches {
        let mut model = Scenario { demand: Demand::steady(1.0), ..scenario.model.clone() };
        let start = period.local(week.times(stretch * in_run / stretches), "%Y-%m-%d %H:%M");
        model.time.start = Written::new(start).ok()?;
        model.time.duration = Written::minutes(weeks as u32 * 7 * 24 * 60);
        model.movement.travel = Travel::Timed;
        model.staff.dismiss();
        let plan = RunPlan { threads, ..RunPlan::new(stretch as u64, Some(runs)) };
        executor.execute(&[&remade(scenario, model)?], plan, &mut |ledger| {
            add_experiences(&mut survey.profiles, &ledger.experiences(), 1.0);
            for (id, unit) in scenario.units.iter_enumerated() {
                *survey.handles.entry(unit.id.clone()).or_default() +=
                    ledger.money_at(&[id]).handle;
            }
        });
    }
    (!executor.is_stopped()).then_some(survey)
}

#[derive(Default)]
struct UsualWeeks {
    profiles: Experiences,
    /// By the unit's id.
    handles: HashMap<String, f64>,
}

/// What to record, for this scenario to stand for the usual. `None` if it was stopped.
pub fn usual(
    scenario: &CheckedScenario,
    threads: usize,
    executor: &mut dyn Executor,
) -> Option<Usual> {
    let mut profiles = survey(scenario, threads, executor)?.profiles;
    let shortened = |figure: &mut f64| *figure = format!("{figure:.5e}").parse().unwrap_or(*figure);
    for profile in profiles.values_mut() {
        profile.kinds.retain(|_, kind| kind.seekers > 0.0 || !kind.games.is_empty());
        for kind in profile.kinds.values_mut() {
            let stakes = kind
                .games
                .values_mut()
                .flat_map(|it| [&mut it.handle, &mut it.leisure, &mut it.theo]);
            stakes.chain([&mut kind.choice]).for_each(shortened);
        }
    }
    Some(Usual { offer: offer(&scenario.model), profiles, edges: edges(scenario) })
}

/// The scenario once its customers have responded to what has been edited since it was fitted.
pub fn after_edits(
    scenario: &Arc<CheckedScenario>,
    threads: usize,
    executor: &mut dyn Executor,
) -> Arc<CheckedScenario> {
    let model = &scenario.model;
    let usual = model.recorded.usual.as_ref();
    let usual = usual.filter(|it| model.market.visits.is_empty() && it.offer != offer(model));
    let settle = |Usual { profiles: usual, edges, .. }: &Usual| {
        let UsualWeeks { profiles: mut now, handles } = survey(scenario, threads, executor)?;
        let handle_at =
            |unit: &ridotto_compile::Unit| handles.get(&unit.id).copied().unwrap_or(0.0);
        let mut search = Search::new(scenario, repricing((usual, edges), scenario, &handle_at));
        let mut aim = search.aim(usual, &now, search.elasticities());
        for _ in 0..MOST_STEPS {
            if search.distance(usual, &aim) < NEAR {
                break;
            }
            let next = survey(&*search.scenario_at(&aim)?, threads, executor)?.profiles;
            search.move_to(aim, usual, [&now, &next]);
            (aim, now) = (search.aim(usual, &next, search.elasticities()), next);
        }
        search
            .scenario_at(&aim)
            .filter(|_| search.distance(usual, &aim) > 1e-4 || search.has_moved())
    };
    usual.and_then(settle).unwrap_or_else(|| Arc::clone(scenario))
}
