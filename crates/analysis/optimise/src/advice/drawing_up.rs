//! Draws up the advice from a survey and what a search found.

use super::{Advice, Confirmation, Find, FromTo, Outcome, PitSpread, RotaShift, TableSpread};
use crate::Lever;
use crate::changes::{Change, minimums, opening_hours};
use crate::floor::Floor;
use crate::plan::{Aspect, Plan, Removal};
use crate::survey::{Pit, Survey};
use ridotto_compile::{CheckedScenario, StaffShift, UnitId};
use ridotto_file::Edit;
use ridotto_model::Unit;
use ridotto_study::{Comparison, Estimate};
use std::sync::Arc;

impl Advice {
    /// The best so far, while the search goes on.
    pub(crate) fn so_far(survey: &Survey, find: &Find) -> Self {
        Self::new(survey, Some(find), Outcome::Unconfirmed)
    }

    pub(crate) fn new(survey: &Survey, find: Option<&Find>, outcome: Outcome) -> Self {
        let (floor, none) = (&survey.floor, Estimate::of([0.0].into_iter()));
        let scenario = floor.scenario;
        let found = find.map_or(none, |find| scaled(find.gain, floor.trials_in_a_run()));
        let loss = find.map(|find| find.loss_per_visit[1]);
        let outcome = match (outcome, loss.zip(floor.options.most_loss)) {
            (Outcome::Unconfirmed, Some((loss, cap))) if loss > cap => Outcome::OverCap(loss),
            (outcome, _) => outcome,
        };
        let advised =
            find.filter(|_| matches!(outcome, Outcome::Unconfirmed | Outcome::Confirmed(_)));
        let (mut gain, mut confirmation) = (advised.map_or(none, |_| found), None);
        let mut loss = advised.map(|find| find.loss_per_visit);
        if let Outcome::Confirmed(comparison) = &outcome {
            let Comparison { seed, runs, ref settled, ref a, .. } = **comparison;
            let hours = a.scenario.period.duration.hours();
            gain = scaled(settled.difference.theo_profit, scenario.period.duration.hours() / hours);
            loss = a
                .forecast
                .average
                .totals
                .theo_per_visit
                .zip(settled.theo_per_visit)
                .map(Into::into);
            confirmation = Some(Confirmation { seed, runs, hours, settled: settled.clone() });
        }
        let plan = advised.map(|find| find.plan.clone()).unwrap_or_default();
        let better = scenario.remade(plan.applied(floor, &scenario.model, Removal::Gone));
        let better = better.unwrap_or_else(|| Arc::clone(scenario));
        let wages = |it: &CheckedScenario| {
            Some(it.staffing.as_ref()?.wages_by_hour(&it.period).iter().sum())
        };
        let shift = |StaffShift { start, hours, skill, count, .. }: StaffShift| RotaShift {
            start: scenario.period.local(start, "%Y-%m-%d %H:%M"),
            hours,
            skill: skill.to_owned(),
            count,
        };
        Self {
            seed: floor.options.seed,
            interrupted: false,
            warnings: warnings(survey, &better),
            gain,
            changes: advised.map(|find| ranked(floor, find, gain.mean)).unwrap_or_default(),
            loss_per_visit: loss.map(FromTo::new),
            confirmation,
            hours: floor.cycle.counted().map(|hour| floor.cycle.label(hour)).collect(),
            spread: survey.pits.iter().map(|pit| PitSpread::new(floor, pit, &plan)).collect(),
            rota: better.staffing.as_ref().map(|staffing| staffing.shifts().map(shift).collect()),
            wages: wages(scenario).zip(wages(&better)).map(|pair| FromTo::new(pair.into())),
            simulated_days: 0.0,
            scenario: Arc::clone(scenario),
            better,
            outcome,
            forgone: found,
        }
    }

    /// What makes a scenario's text say the same as [`better`](Self::better).
    pub fn edit(&self) -> Edit {
        Edit::Units { changes: self.changes.iter().map(|change| change.units.clone()).collect() }
    }
}

impl FromTo {
    fn new(pair: [f64; 2]) -> Self {
        let [from, to] = pair.map(|amount| (amount * 100.0).round() / 100.0);
        Self { from, to }
    }
}

impl PitSpread {
    fn new(floor: &Floor, pit: &Pit, plan: &Plan) -> Self {
        let table = |&table: &UnitId| {
            let in_force = |plan: &Plan| {
                let (is_open, minimums) = (plan.is_open(floor, table), plan.minimums(floor, table));
                floor
                    .cycle
                    .counted()
                    .map(|it| if is_open[it] { minimums[it].amount() } else { 0.0 })
                    .collect()
            };
            let mut settings = [Aspect::Hours(table), Aspect::Minimums(table)]
                .into_iter()
                .filter_map(|it| plan.0.get(&it));
            let usual = &floor.units[table];
            let keys = settings
                .try_fold(usual.clone(), |keys, it| it.changed(floor, keys, Removal::Closed));
            let keys: &Unit = keys.as_ref().unwrap_or(usual);
            TableSpread {
                id: usual.id.clone(),
                from: in_force(&Plan::default()),
                to: in_force(plan),
                open: opening_hours(keys),
                minimums: minimums(floor, keys),
            }
        };
        Self {
            game: floor.scenario.games[pit.game].name.clone(),
            players: floor
                .cycle
                .counted()
                .map(|hour| (pit.players[hour] * 10.0).round() / 10.0)
                .collect(),
            tables: floor.tables.keys().filter(|it| pit.tables.contains(it)).map(table).collect(),
        }
    }
}

fn scaled(mut estimate: Estimate, factor: f64) -> Estimate {
    let Estimate { mean, ci95: [low, high], p5, p50, p95, .. } = &mut estimate;
    for amount in [mean, low, high, p5, p50, p95] {
        *amount = (*amount * factor * 100.0).round() / 100.0;
    }
    estimate
}

/// The changes from the greatest share of the gain to the least.
fn ranked(floor: &Floor, Find { plan, shares, .. }: &Find, gain: f64) -> Vec<Change> {
    let share = |aspect: &Aspect| shares.get(aspect).copied().unwrap_or(0.0).max(1e-6);
    let scale = gain / plan.0.keys().map(share).sum::<f64>();
    let change = |(aspect, setting): (&Aspect, _)| {
        Change::new(floor, *aspect, setting, share(aspect) * scale)
    };
    let mut changes: Vec<_> = plan.0.iter().map(change).collect();
    changes.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    changes
}

fn warnings(Survey { floor, pits, caution, .. }: &Survey, better: &CheckedScenario) -> Vec<String> {
    let (cycle, mut warnings) = (&floor.cycle, Vec::new());
    if cycle.is_counted.contains(&false)
        && (cycle.is_cut_short || !cycle.is_rest_deserted)
        && !floor.tables.is_empty()
    {
        warnings.push("The scenario covers only some of the hours in which people play, so the rest are left as they are. To plan them all, set `time.duration` to 7d.");
    }
    let is_free = |pit: &Pit| pit.cost == 0.0 && !floor.scenario.games[pit.game].is_at_terminals;
    if floor.options.levers.contains(&Lever::Tables) && pits.iter().any(is_free) {
        warnings.push("Some tables cost nothing to keep open, so closing them saves nothing. Give their games a `cost_per_hour`, or set `staff.wage`.");
    }
    if floor.options.levers.contains(&Lever::Layout) && better.model.recorded.usual.is_some() {
        warnings.push("Swaps need the real plan of the floor. If it was built from records that gave no positions, its layout is made up.");
    }
    if floor.tables.values().any(|table| table.is_dated) {
        warnings.push("Tables whose hours or minimums have dates are left as they are.");
    }
    if floor.tables.values().any(|table| table.is_off_the_hour) {
        warnings.push("Tables whose hours or minimums change off the hour, outside the scenario's time, are left as they are.");
    }
    if better.staffing.as_ref().is_some_and(|it| !it.is_cheapest()) {
        warnings.push("The rota is the cheapest that the solver found, but it could not show that none is cheaper.");
    }
    warnings.into_iter().map(str::to_owned).chain(caution.clone()).collect()
}
