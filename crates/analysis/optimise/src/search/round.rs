//! One round of successive halving.

use super::Search;
use crate::moves::{Move, footprints};
use crate::plan::Plan;
use crate::race::{Racer, heat};
use crate::runner::Runner;
use ridotto_study::Estimate;
use std::collections::BTreeSet;

/// In the first heat. Each later one doubles them.
const FIRST_RUNS: u32 = 3;

pub(super) struct Entrant {
    /// `None` for several moves together.
    step: Option<Move>,
    pub(super) racer: Racer,
    /// Over the best plan, in the last heat that it ran.
    pub(super) lead: Estimate,
    /// The plan that each of its moves gives alone, and what that seemed to gain.
    pub(super) parts: Vec<(Plan, f64)>,
}

impl Entrant {
    pub(super) fn new(step: impl Into<Option<Move>>, racer: Racer) -> Self {
        let (lead, parts) = (Estimate::of([0.0].into_iter()), vec![(racer.plan.clone(), 1.0)]);
        Self { step: step.into(), racer, lead, parts }
    }

    /// A plan with more changes than the best has must be surer of its lead, or luck would add many.
    fn is_ahead_of(&self, best: &Racer) -> bool {
        let adds_changes = self.racer.plan.0.len() > best.plan.0.len();
        self.lead.mean > self.lead.error() * if adds_changes { 1.0 } else { 0.5 }
    }
}

pub(super) struct Round<'a, 'b> {
    search: &'a mut Search<'b>,
    seed: u64,
    running: Vec<Entrant>,
    out: Vec<Entrant>,
}

impl<'a, 'b> Round<'a, 'b> {
    /// Gives the winner, if there is one. `None` if it was stopped.
    pub(super) fn hold(
        search: &'a mut Search<'b>,
        entrants: Vec<Entrant>,
        budget: u32,
        runner: &mut Runner,
    ) -> Option<Option<Entrant>> {
        search.best.iter_mut().chain([&mut search.usual]).for_each(Racer::rest);
        let mut round =
            Self { search, seed: runner.fresh_seed(), running: entrants, out: Vec::new() };
        let (end, mut runs, mut is_last) =
            (runner.runs_made + u64::from(budget), FIRST_RUNS, false);
        round.run_heat(runner, runs)?;
        while !is_last && round.halve() {
            // The heat after the next would make twice as many runs again, of at least four plans.
            let to_come = runs * (round.running.len() as u32 + 2 + 2 * 4);
            let lead = round.running[0].lead;
            let is_clear = runs >= 4 * FIRST_RUNS && lead.mean > 2.0 * lead.error();
            is_last =
                is_clear || runner.runs_made + u64::from(to_come) > end && runs >= 4 * FIRST_RUNS;
            if is_last {
                round.running.extend(round.together());
            }
            runs *= 2;
            round.run_heat(runner, runs)?;
        }
        let Self { search, running, out, .. } = round;
        for Entrant { step, lead, .. } in running.iter().chain(&out) {
            step.iter().for_each(|&step| search.beliefs.learn(step, lead));
        }
        Some(running.into_iter().find(|it| it.is_ahead_of(search.leader())))
    }

    /// Puts out the poorer half, and any that have no hope. False if none is left.
    fn halve(&mut self) -> bool {
        let most = self.running.len().div_ceil(2).max(2);
        self.out.extend(self.running.extract_if(.., |it| it.lead.ci95[1] <= 0.0));
        self.out.extend(self.running.drain(most.min(self.running.len())..));
        !self.running.is_empty()
    }

    /// Leaves those that are running in order, from the greatest lead.
    fn run_heat(&mut self, runner: &mut Runner, runs: u32) -> Option<()> {
        let search = &mut *self.search;
        let racers = self.running.iter_mut().map(|it| &mut it.racer).chain(&mut search.best);
        let mut racers: Vec<_> = racers.collect();
        heat(runner, (&mut search.usual, &mut racers), self.seed, runs)?;
        search.usual_loss[0] += search.usual.loss_per_visit * f64::from(runs);
        search.usual_loss[1] += f64::from(runs);
        for Entrant { racer, lead, .. } in &mut self.running {
            *lead = racer.lead_over(search.leader());
            let penalty = search.penalty(racer) - search.penalty(search.leader());
            (lead.mean, lead.ci95) = (lead.mean - penalty, lead.ci95.map(|end| end - penalty));
        }
        self.running.sort_by(|a, b| b.lead.mean.total_cmp(&a.lead.mean));
        Some(())
    }

    /// The moves that seem to gain as one entrant, if there are several that go together.
    fn together(&self) -> Option<Entrant> {
        let (survey, leader) = (self.search.survey, self.search.leader());
        let gaining = self.running.iter().chain(&self.out).filter(|it| it.is_ahead_of(leader));
        let (mut plan, mut taken, mut parts) = (leader.plan.clone(), BTreeSet::new(), Vec::new());
        for Entrant { step, racer, lead, .. } in gaining {
            let footprints = footprints(survey, [&racer.plan, &leader.plan]);
            if footprints.is_disjoint(&taken) {
                taken.extend(footprints);
                plan = (*step)?.made(survey, &plan);
                parts.push((racer.plan.clone(), lead.mean));
            }
        }
        let racer =
            (parts.len() > 1).then(|| leader.rival(survey, self.search.within_limit(plan)))??;
        Some(Entrant { parts, ..Entrant::new(None, racer) })
    }
}
