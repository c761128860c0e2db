//! Judges the search's plan on seeds that did not choose it.
//!
//! One seed decides whether to advise the plan, and another measures its gain. If one did both, the
//! gains that were reported would be the lucky ones.

use crate::advice::{Advice, Find, Outcome};
use crate::floor::shortened;
use crate::plan::{Plan, Removal};
use crate::race::{Racer, heat};
use crate::runner::Runner;
use crate::survey::Survey;
use ridotto_model::{Time, Travel};

/// A longer scenario is measured on four weeks of its mean demand, unless it has dated hours.
const LONGEST_MEASURED: Time = Time(62 * Time::DAY.0);
/// How many of the search's plans may be tried against the cap on the loss a visit.
const MOST_TRIES: usize = 3;

pub(crate) fn confirm(survey: &Survey, mut finds: Vec<Find>, runner: &mut Runner) -> Advice {
    let (mut outcome, mut last) = (Outcome::NothingFound, None);
    for _ in 0..MOST_TRIES {
        let Some(mut find) = finds.pop().filter(|find| !find.plan.0.is_empty()) else { break };
        outcome = judge(survey, &mut find, runner).unwrap_or(Outcome::Unconfirmed);
        finds.retain(|earlier| earlier.loss_per_visit[1] < find.loss_per_visit[1]);
        last = Some(find);
        if !matches!(outcome, Outcome::OverCap(_)) {
            break;
        }
    }
    let mut advice = Advice::new(survey, last.as_ref(), outcome);
    advice.interrupted = runner.is_stopped();
    advice.simulated_days = runner.days_simulated.round();
    advice
}

/// `None` if it was stopped.
fn judge(survey: &Survey, find: &mut Find, runner: &mut Runner) -> Option<Outcome> {
    let floor = &survey.floor;
    let mut usual = Racer::usual(survey);
    let mut racer = usual.rival(survey, find.plan.clone())?;
    // A first few runs find its visits, so that the many need not be made twice.
    let (runs, seed) = ((survey.budget / 30).max(8), runner.fresh_seed());
    for runs in [runs / 4, runs] {
        heat(runner, (&mut usual, &mut [&mut racer]), seed, runs)?;
    }
    find.gain = racer.lead_over(&usual);
    if find.gain.ci95[0] <= 0.0 {
        return Some(Outcome::Doubtful);
    }
    weigh_changes(survey, find, runner)?;

    let mut model = floor.scenario.model.clone();
    let is_timed = floor.scenario.is_timed();
    if floor.scenario.period.duration > LONGEST_MEASURED && !floor.is_dated() {
        model = shortened(floor.scenario, Time::DAY.times(28));
        model.movement.travel = if is_timed { Travel::Timed } else { Travel::Walking };
    }
    let better = floor.scenario.remade(find.plan.applied(floor, &model, Removal::Gone))?;
    let stands = floor.scenario.remade(model)?;
    let trials = stands.period.duration.hours() / floor.trial.period.duration.hours();
    let runs = f64::from(survey.budget) / 8.0 / trials / if is_timed { 1.0 } else { 4.0 };
    let comparison = runner.compare([&stands, &better], (runs as u32).clamp(12, 2_000))?;
    let loss = comparison.settled.theo_per_visit.unwrap_or_default();
    Some(match floor.options.most_loss {
        Some(cap) if loss > cap => Outcome::OverCap(loss),
        _ if comparison.settled.difference.theo_profit.mean <= 0.0 => Outcome::Doubtful,
        _ => Outcome::Confirmed(Box::new(comparison)),
    })
}

/// Measures each change alone, where the budget allows, and corrects its share by that.
fn weigh_changes(survey: &Survey, find: &mut Find, runner: &mut Runner) -> Option<()> {
    const FEWEST_RUNS: u32 = 16;
    let count = find.plan.0.len();
    let runs = survey.budget / 20 / (count as u32 + 1);
    if count == 1 || runs < FEWEST_RUNS {
        return Some(());
    }
    let mut usual = Racer::usual(survey);
    let alone = find.plan.0.clone().into_iter().map(|change| Plan([change].into()));
    let mut racers: Vec<_> = alone.filter_map(|plan| usual.rival(survey, plan)).collect();
    let seed = runner.fresh_seed();
    heat(runner, (&mut usual, &mut racers.iter_mut().collect::<Vec<_>>()), seed, runs)?;
    let doubt = find.gain.mean / count as f64;
    for racer in racers {
        let lead = racer.lead_over(&usual);
        let trust = doubt * doubt / (doubt * doubt + lead.error() * lead.error() / 4.0);
        for &aspect in racer.plan.0.keys() {
            let share = find.shares.entry(aspect).or_default();
            *share += trust * (lead.mean - *share);
        }
    }
    Some(())
}
