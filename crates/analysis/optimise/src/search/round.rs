//! One round of successive halving.

use super::Search;
use crate::moves::{Move, footprints};
use crate::plan::Plan;
use crate::race::{Racer, heat};
use crate::runner::Runner;
use ridotto_study::Estimate;
use std::collections::BTreeSet;

/// In its first heat.
pub(super) const FEWEST_RUNS: u32 = 3;
/// About what a round makes in all, for each run in its first heat.
pub(super) const RUNS_IN_A_ROUND: u32 = 50;
/// How many go on from each heat but the last.
const SURVIVORS: [usize; 3] = [6, 3, 2];

pub(super) struct Entrant {
    /// `None` for several moves together.
    step: Option<Move>,
    pub(super) hope: f64,
    pub(super) racer: Racer,
    /// Over the best plan, in the last heat that it ran.
    pub(super) lead: Estimate,
    /// The plan that each of its moves gives alone, and what that seemed to gain.
    pub(super) parts: Vec<(Plan, f64)>,
}

impl Entrant {
    pub(super) fn new(step: impl Into<Option<Move>>, hope: f64, racer: Racer) -> Self {
        let (lead, parts) = (Estimate::of([0.0].into_iter()), vec![(racer.plan.clone(), 1.0)]);
        Self { step: step.into(), hope, racer, lead, parts }
    }

    /// Its lead, less one standard error.
    fn sure_lead(&self) -> f64 {
        self.lead.mean - self.lead.error() / 2.0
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
        first_runs: u32,
        runner: &mut Runner,
    ) -> Option<Option<Entrant>> {
        search.best.iter_mut().chain([&mut search.usual]).for_each(Racer::rest);
        let mut round =
            Self { search, seed: runner.fresh_seed(), running: entrants, out: Vec::new() };
        round.run_heat(runner, first_runs)?;
        let mut errors: Vec<_> = round.running.iter().map(|it| it.lead.error() / 2.0).collect();
        errors.sort_by(f64::total_cmp);
        round.search.noise = errors[errors.len() / 2] * f64::from(first_runs).sqrt();
        for (heat, survivors) in (1..).zip(SURVIVORS) {
            let hopeful = round.running.iter().take_while(|it| it.lead.ci95[1] > 0.0).count();
            round.out.extend(round.running.drain(hopeful.min(survivors)..));
            if round.running.is_empty() {
                break;
            }
            if heat == SURVIVORS.len() {
                round.running.extend(round.together());
            }
            round.run_heat(runner, first_runs << heat)?;
        }
        let Self { search, running, out, .. } = round;
        for Entrant { step, lead, .. } in running.iter().chain(&out) {
            step.iter().for_each(|&step| search.beliefs.learn(step, lead));
        }
        Some(running.into_iter().find(|it| it.sure_lead() > 0.0))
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
        let gaining = self.running.iter().filter(|it| it.lead.mean > 0.0);
        let gaining = gaining.chain(self.out.iter().filter(|it| it.sure_lead() > 0.0));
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
        Some(Entrant { parts, ..Entrant::new(None, 0.0, racer) })
    }
}
