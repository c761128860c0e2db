//! What a fitted scenario's customers are used to, and the response to edits made since.

use super::search::{Search, remade};
use crate::{Executor, RunPlan, Tally};
use ridotto_chance::Key;
use ridotto_compile::CheckedScenario;
use ridotto_model::{Demand, Experiences, Scenario, Time, Travel, Unit, Usual, Written};
use std::sync::Arc;

/// Enough visits to know a profile's price to a few parts in a thousand.
const VISITS: f64 = 20_000.0;
const MOST_WEEKS: f64 = 4.0;
const MOST_RUNS: f64 = 10.0;
const MOST_STEPS: usize = 3;
/// Visits that are this near to settled, as a share, need no further try.
const NEAR: f64 = 0.02;

/// A hash of all that customers meet.
fn offer(model: &Scenario) -> String {
    let Scenario { floor, walls, doors, games, profiles, moods, .. } = model;
    // Taking a bank apart, or putting units in another order, changes nothing for them.
    let mut units: Vec<_> = model.units.iter().flat_map(Unit::singles).collect();
    units.sort_by(|a, b| a.id.cmp(&b.id));
    let values = serde_json::to_string(&(floor.size, walls, doors, games, units, profiles, moods));
    format!("{:016x}", Key::new(0).name(&values.unwrap_or_default()).hash())
}

/// Simulates the scenario's first weeks at its usual demand. The seed is always the same, so that
/// the same people meet the floor before an edit and after it. `None` if it was stopped.
fn survey(
    scenario: &CheckedScenario,
    threads: usize,
    executor: &mut dyn Executor,
) -> Option<Experiences> {
    let minutes = || 0..Time::DAY.times(7).whole(Time::MINUTE);
    let a_week: f64 =
        scenario.doors.iter().flat_map(|it| minutes().map(|at| it.rate(at) / 60.0)).sum();
    let weeks = (VISITS / a_week).ceil().min(MOST_WEEKS);
    let runs = (VISITS / a_week / weeks).round().clamp(1.0, MOST_RUNS) as u32;
    let mut model = Scenario { demand: Demand::steady(1.0), ..scenario.model.clone() };
    model.time.duration = Written::minutes(weeks as u32 * 7 * 24 * 60);
    model.movement.travel = Travel::Timed;
    let (plan, mut tally) = (RunPlan { threads, ..RunPlan::new(0, Some(runs)) }, Tally::default());
    executor.execute(&[&remade(scenario, model)?], plan, &mut |ledger| tally.add(ledger));
    tally.pooled.filter(|_| !executor.is_stopped()).map(|pooled| pooled.experiences())
}

/// What to record, for this scenario to stand for the usual. `None` if it was stopped.
pub fn usual(
    scenario: &CheckedScenario,
    threads: usize,
    executor: &mut dyn Executor,
) -> Option<Usual> {
    let mut profiles = survey(scenario, threads, executor)?;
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
    Some(Usual { offer: offer(&scenario.model), profiles })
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
    let settle = |Usual { profiles: usual, .. }: &Usual| {
        let (mut search, mut now) = (Search::new(scenario), survey(scenario, threads, executor)?);
        let mut aim = search.aim(usual, &now, search.elasticities());
        for _ in 0..MOST_STEPS {
            if search.distance(usual, &aim) < NEAR {
                break;
            }
            let next = survey(&*search.scenario_at(&aim)?, threads, executor)?;
            search.move_to(aim, usual, [&now, &next]);
            (aim, now) = (search.aim(usual, &next, search.elasticities()), next);
        }
        search
            .scenario_at(&aim)
            .filter(|_| search.distance(usual, &aim) > 1e-4 || search.has_moved())
    };
    usual.and_then(settle).unwrap_or_else(|| Arc::clone(scenario))
}
