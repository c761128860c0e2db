//! Plans run side by side on one seed, each at the visits that it would settle to.

use crate::plan::{Plan, Removal};
use crate::runner::Runner;
use crate::survey::Survey;
use ridotto_study::{Estimate, Prospect, Settling};
use std::sync::Arc;

/// A plan with its runs.
pub(crate) struct Racer {
    pub(crate) plan: Plan,
    runs: Settling,
    /// Each run's settled expected profit.
    profits: Vec<f64>,
    pub(crate) loss_per_visit: f64,
}

impl Racer {
    /// The floor as it stands.
    pub(crate) fn usual(survey: &Survey) -> Self {
        Self::new(Plan::default(), Settling::usual(Arc::clone(&survey.floor.trial)))
    }

    fn new(plan: Plan, runs: Settling) -> Self {
        Self { plan, runs, profits: Vec::new(), loss_per_visit: 0.0 }
    }

    /// Another plan, which starts at this one's visits. `None` if it has a fault, such as too few staff.
    pub(crate) fn rival(&self, survey: &Survey, plan: Plan) -> Option<Self> {
        let floor = &survey.floor;
        if floor.scenario.staffing.is_some() && floor.is_dated() {
            floor.scenario.remade(plan.applied(floor, &floor.scenario.model, Removal::Closed))?;
        }
        let model = plan.applied(floor, &floor.trial.model, Removal::Closed);
        Some(Self::new(plan, self.runs.changed_to(model)?))
    }

    /// Forgets its runs.
    pub(crate) fn rest(&mut self) {
        self.runs.forget();
    }

    /// Its settled expected profit less another's, run by run.
    pub(crate) fn lead_over(&self, other: &Self) -> Estimate {
        Estimate::of(self.profits.iter().zip(&other.profits).map(|(ours, theirs)| ours - theirs))
    }

    fn take(&mut self, Prospect { profits, loss_per_visit, .. }: Prospect) {
        (self.profits, self.loss_per_visit) = (profits, loss_per_visit);
    }
}

/// Brings the usual floor and some others up to so many of a seed's runs. `None` if it was stopped.
pub(crate) fn heat(
    runner: &mut Runner,
    (usual, others): (&mut Racer, &mut [&mut Racer]),
    seed: u64,
    runs: u32,
) -> Option<()> {
    const MOST_RESETTLINGS: usize = 2;
    // Few runs know the response only roughly, so a gap in visits must be wide to be worth them again.
    let tolerance = (0.12 / f64::from(runs).sqrt()).max(0.01);
    for pass in 0..=MOST_RESETTLINGS {
        let all = others.iter_mut().map(|it| &mut it.runs).chain([&mut usual.runs]);
        runner.run(&mut all.collect::<Vec<_>>(), seed, runs)?;
        let mut is_settled = true;
        for other in others.iter_mut() {
            let prospect = other.runs.prospect(&usual.runs)?;
            if prospect.unsettled > tolerance && pass < MOST_RESETTLINGS {
                other.runs.settle(&prospect);
                is_settled = false;
            }
            other.take(prospect);
        }
        if is_settled {
            break;
        }
    }
    usual.take(usual.runs.prospect(&usual.runs)?);
    Some(())
}
