//! Runs of a scenario that a search is weighing, kept near the visits that it would settle to.

use super::repricing::{edges, repricing};
use super::search::{LogVisits, Search, remade};
use crate::Tally;
use ridotto_compile::{CheckedScenario, Unit};
use ridotto_model::{Experiences, Scenario};
use ridotto_sim::{Ledger, Summary};
use std::sync::Arc;

/// Unlike a comparison, it takes its runs a few at a time, and repeats them only if it must.
pub struct Settling {
    scenario: Arc<CheckedScenario>,
    /// The visits that it has, against the usual ones.
    tried: LogVisits,
    tally: Tally,
}

/// What some runs come to once customers have settled.
pub struct Prospect {
    /// Each run's expected profit.
    pub profits: Vec<f64>,
    /// The mean theo of a visit.
    pub loss_per_visit: f64,
    /// By what share its visits are still off the settled ones. That much is added in proportion.
    pub unsettled: f64,
    aim: LogVisits,
}

impl Settling {
    /// The scenario that customers are used to.
    pub fn usual(scenario: Arc<CheckedScenario>) -> Self {
        let tried = scenario.model.profiles.keys().map(|name| (name.clone(), 0.0)).collect();
        Self { scenario, tried, tally: Tally::default() }
    }

    /// A changed scenario, starting from this one's visits. `None` if it has faults.
    pub fn changed_to(&self, mut model: Scenario) -> Option<Self> {
        model.market.visits.clone_from(&self.scenario.model.market.visits);
        let scenario = remade(&self.scenario, model)?;
        Some(Self { scenario, tried: self.tried.clone(), tally: Tally::default() })
    }

    /// What to run.
    pub fn scenario(&self) -> &Arc<CheckedScenario> {
        &self.scenario
    }

    /// How many runs it has had.
    pub fn runs(&self) -> u32 {
        self.tally.outcomes.len() as u32
    }

    /// Their books, added up.
    pub fn books(&self) -> Option<&Ledger> {
        self.tally.pooled.as_ref()
    }

    /// Counts the next run.
    pub fn add(&mut self, ledger: Ledger) {
        self.tally.add(ledger);
    }

    /// Forgets its runs, so that it can be given another seed's.
    pub fn forget(&mut self) {
        self.tally = Tally::default();
    }

    /// `usual` must have had the same runs. `None` if there have been none.
    pub fn prospect(&self, usual: &Self) -> Option<Prospect> {
        let Summary { totals, by_profile, by_unit, .. } = self.books()?.summary();
        let (was, now) = (usual.experiences(), self.experiences());
        let handle_at = |unit: &Unit| by_unit[&unit.id].handle;
        let repricing = repricing((&was, &edges(&usual.scenario)), &self.scenario, &handle_at);
        let mut search = Search::new(&self.scenario, repricing);
        search.tried.clone_from(&self.tried);
        let aim = search.aim(&was, &now, search.elasticities());
        let gain = |(name, aim): (&String, &f64)| {
            by_profile[name].theo_profit * libm::expm1(aim - self.tried[name])
        };
        let gain: f64 = aim.iter().map(gain).sum();
        Some(Prospect {
            profits: self.tally.outcomes.iter().map(|run| run.total.theo_profit + gain).collect(),
            loss_per_visit: totals.theo_per_visit.unwrap_or_default(),
            unsettled: search.distance(&was, &aim),
            aim,
        })
    }

    /// Takes up the visits that a prospect of its own has found, and forgets its runs.
    pub fn settle(&mut self, Prospect { aim, .. }: &Prospect) {
        let steps = aim.iter().map(|(name, aim)| (name.clone(), aim - self.tried[name])).collect();
        if let Some(scenario) = Search::new(&self.scenario, Default::default()).scenario_at(&steps)
        {
            *self = Self { scenario, tried: aim.clone(), tally: Tally::default() };
        }
    }

    fn experiences(&self) -> Experiences {
        self.books().map(Ledger::experiences).unwrap_or_default()
    }
}
