//! From the floor as it stands to better ones, a round at a time.
//!
//! A round takes the most hopeful moves, and halves them as it doubles their runs. The moves that
//! seem to gain, and keep out of each other's way, also run together as one. The winner replaces
//! the best plan if it is clearly ahead. Each round has its own seed, so no plan lives on luck.

mod beliefs;
mod round;

use crate::advice::{Advice, Find};
use crate::moves::{Move, size};
use crate::plan::{Aspect, Plan};
use crate::race::Racer;
use crate::runner::Runner;
use crate::survey::Survey;
use beliefs::Beliefs;
use round::{Entrant, Round};
use std::collections::{BTreeMap, BTreeSet};

/// A round has one entrant for each so many of its runs, within these bounds.
const RUNS_TO_AN_ENTRANT: u32 = 20;
const ENTRANTS: [u32; 2] = [12, 48];
/// The budget is enough for at least this many rounds.
const FEWEST_ROUNDS: u32 = 6;

struct Search<'a> {
    survey: &'a Survey<'a>,
    usual: Racer,
    /// `None` until something has beaten the usual floor.
    best: Option<Racer>,
    /// What each of its changes was found to gain.
    shares: BTreeMap<Aspect, f64>,
    beliefs: Beliefs,
    /// Moves that change nothing in the best plan, or that make it unsound.
    futile: BTreeSet<Move>,
    /// The usual floor's loss a visit times its runs, and those runs, over all rounds.
    usual_loss: [f64; 2],
}

/// Each plan that was the best in its turn.
pub(crate) fn search(survey: &Survey, runner: &mut Runner) -> Vec<Find> {
    let (best, shares, beliefs, futile, usual_loss) = Default::default();
    let usual = Racer::usual(survey);
    let mut search = Search { survey, usual, best, shares, beliefs, futile, usual_loss };
    let (mut finds, end) = (Vec::<Find>::new(), runner.runs_made + u64::from(survey.budget));
    let mut moves = Move::all(survey, &Plan::default());
    for _ in 0..FEWEST_ROUNDS + 8 * survey.floor.options.effort {
        let left = end.saturating_sub(runner.runs_made) as u32;
        let runs = (survey.budget / FEWEST_ROUNDS).min(left);
        // Nobody would care for a further thousandth of the gain.
        let least_hope = finds.last().map_or(0.0, |find| find.gain.mean / 1e3).max(0.01);
        let count = (runs / RUNS_TO_AN_ENTRANT).clamp(ENTRANTS[0], ENTRANTS[1]) as usize;
        let entrants = search.entrants(&moves, least_hope, count);
        if entrants.is_empty() || left < survey.budget / FEWEST_ROUNDS / 2 {
            break;
        }
        let Some(winner) = Round::hold(&mut search, entrants, runs, runner) else { break };
        if let Some(winner) = winner {
            finds.push(search.adopt(winner));
            runner.best = finds.last().map(|find| Advice::so_far(survey, find));
            moves = Move::all(survey, &search.leader().plan);
            search.beliefs.age(&moves);
        }
    }
    finds
}

impl Search<'_> {
    fn leader(&self) -> &Racer {
        self.best.as_ref().unwrap_or(&self.usual)
    }

    /// The most hopeful moves that lead to different plans.
    fn entrants(&mut self, moves: &[(Move, f64)], least_hope: f64, count: usize) -> Vec<Entrant> {
        let hopes = moves.iter().map(|&(step, promise)| (step, self.beliefs.hope(step, promise)));
        let mut hopes: Vec<_> = hopes
            .filter(|(step, hope)| *hope > least_hope && !self.futile.contains(step))
            .collect();
        hopes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut entrants = Vec::<Entrant>::new();
        for (step, _) in hopes {
            let plan = self.within_limit(step.made(self.survey, &self.leader().plan));
            let is_new =
                plan != self.leader().plan && entrants.iter().all(|it| it.racer.plan != plan);
            match is_new.then(|| self.leader().rival(self.survey, plan)).flatten() {
                Some(racer) => entrants.push(Entrant::new(step, racer)),
                None => drop(self.futile.insert(step)),
            }
            if entrants.len() == count {
                break;
            }
        }
        entrants
    }

    /// A workable plan with no more changes than are allowed. New ones replace the poorest old.
    fn within_limit(&self, mut plan: Plan) -> Plan {
        let most = self.survey.floor.options.most_changes.unwrap_or(usize::MAX);
        plan.fit_minimums_to_hours(&self.survey.floor);
        if plan.0.len() > most {
            let leader = &self.leader().plan;
            let merit = |&aspect: &Aspect| match leader.0.get(&aspect) == plan.0.get(&aspect) {
                true => (false, self.shares.get(&aspect).copied().unwrap_or(0.0), aspect),
                false => (true, size(self.survey, aspect, [&plan, &Plan::default()]), aspect),
            };
            let mut merits: Vec<_> = plan.0.keys().map(merit).collect();
            merits.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
            merits[most..].iter().for_each(|(.., aspect)| drop(plan.0.remove(aspect)));
            plan.fit_minimums_to_hours(&self.survey.floor);
        }
        plan
    }

    /// A racer's loss a visit, with the luck of its round taken out.
    fn loss_of(&self, racer: &Racer) -> f64 {
        racer.loss_per_visit - self.usual.loss_per_visit + self.usual_loss[0] / self.usual_loss[1]
    }

    /// What a plan is charged for going over the cap on that. It is far more than it could gain by it.
    fn penalty(&self, racer: &Racer) -> f64 {
        /// It aims a little under the cap, so that the last runs are not over it by chance.
        const MARGIN: f64 = 0.99;
        let Some(cap) = self.survey.floor.options.most_loss else { return 0.0 };
        let aim = (MARGIN * cap).max(self.loss_of(&self.usual).min(cap));
        10.0 * self.survey.visits * (self.loss_of(racer) - aim).max(0.0)
    }

    fn adopt(&mut self, Entrant { racer, parts, lead, .. }: Entrant) -> Find {
        let (old, mut shares) = (self.leader().plan.clone(), std::mem::take(&mut self.shares));
        let in_all: f64 = parts.iter().map(|(_, gain)| gain).sum();
        for (plan, gain) in &parts {
            let sizes = plan.differences(&old).map(|it| (it, size(self.survey, it, [plan, &old])));
            let sizes: Vec<_> = sizes.collect();
            let scale = lead.mean * gain / in_all / sizes.iter().map(|it| it.1).sum::<f64>();
            sizes
                .into_iter()
                .for_each(|(aspect, size)| *shares.entry(aspect).or_default() += size * scale);
        }
        shares.retain(|aspect, _| racer.plan.0.contains_key(aspect));
        let find = Find {
            plan: racer.plan.tidied(&self.survey.floor),
            shares: shares.clone(),
            gain: racer.lead_over(&self.usual),
            loss_per_visit: [&self.usual, &racer].map(|it| self.loss_of(it)),
        };
        (self.best, self.shares, self.futile) = (Some(racer), shares, BTreeSet::new());
        find
    }
}
