//! Finds the visits at which customers and the crowding that they cause agree.

use super::repricing::Repricing;
use super::response::{Elasticities, Response, weighted};
use ridotto_compile::CheckedScenario;
use ridotto_model::{Experiences, Scenario, VisitFactor, limits};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The logarithm of a factor on each profile's visits.
pub(super) type LogVisits = BTreeMap<String, f64>;

pub(super) struct Search<'a> {
    scenario: &'a CheckedScenario,
    repricing: Repricing,
    /// What was last simulated.
    pub(super) tried: LogVisits,
    /// How the visits that customers want move with those that come. More of them crowd each other.
    slope: f64,
}

/// The mean of a figure over the profiles, each weighted by its usual theo.
pub(super) fn by_theo(usual: &Experiences, figure: impl Fn(&String) -> Option<f64>) -> f64 {
    weighted(usual.iter().filter_map(|(name, own)| {
        let theo: f64 = own.kinds.values().flat_map(|it| it.games.values()).map(|it| it.theo).sum();
        Some((figure(name)?, theo.abs() + 1e-9))
    }))
}

impl<'a> Search<'a> {
    pub(super) fn new(scenario: &'a CheckedScenario, repricing: Repricing) -> Self {
        let tried = scenario.model.profiles.keys().map(|name| (name.clone(), 0.0)).collect();
        Self { scenario, repricing, tried, slope: 0.0 }
    }

    /// That of each profile that both have.
    pub(super) fn responses(
        &self,
        usual: &Experiences,
        now: &Experiences,
    ) -> BTreeMap<String, Response> {
        let of = |(name, now): (&String, _)| {
            Some((name.clone(), Response::of(usual.get(name)?, now, &self.repricing)))
        };
        now.iter().filter_map(of).collect()
    }

    pub(super) fn elasticities(&self) -> Elasticities {
        let market = &self.scenario.model.market;
        [market.price_response, market.choice_response]
    }

    /// The settled visits, as far as `now`, which is of the last that were tried, can show them.
    pub(super) fn aim(
        &self,
        usual: &Experiences,
        now: &Experiences,
        by: Elasticities,
    ) -> LogVisits {
        let mut aim = self.tried.clone();
        for (name, response) in self.responses(usual, now) {
            let step = (response.log_visits(by) - self.tried[&name]) / (1.0 - self.slope);
            aim.insert(
                name.clone(),
                (self.tried[&name] + step).min(libm::log(limits::VISIT_FACTOR)),
            );
        }
        aim
    }

    /// How far some visits are from the last that were tried, as a share.
    pub(super) fn distance(&self, usual: &Experiences, to: &LogVisits) -> f64 {
        by_theo(usual, |name| Some(1.0 + (to.get(name)? - self.tried[name]).abs())) - 1.0
    }

    pub(super) fn has_moved(&self) -> bool {
        self.tried.values().any(|&log| log != 0.0)
    }

    /// The scenario with those visits. `None` for one that a program has added to, which cannot be made again.
    pub(super) fn scenario_at(&self, visits: &LogVisits) -> Option<Arc<CheckedScenario>> {
        let mut model = self.scenario.model.clone();
        for (name, &log) in visits {
            let factor = (model.market.visits_of(name) * libm::exp(log) * 1e4).round() / 1e4;
            model.market.visits.insert(name.clone(), VisitFactor(factor.min(limits::VISIT_FACTOR)));
        }
        remade(self.scenario, model)
    }

    /// Learns from the experiences of the last visits tried, and of the next.
    pub(super) fn move_to(&mut self, next: LogVisits, usual: &Experiences, met: [&Experiences; 2]) {
        let [before, after] = met.map(|now| -> LogVisits {
            let wanted =
                |(name, it): (String, Response)| (name, it.log_visits(self.elasticities()));
            self.responses(usual, now).into_iter().map(wanted).collect()
        });
        let step = |name: &String| Some(next.get(name)? - self.tried[name]);
        let moved =
            by_theo(usual, |name| Some(step(name)? * (after.get(name)? - before.get(name)?)));
        // A small step shows mostly noise, so the slope is drawn towards none.
        let squares = by_theo(usual, |name| Some(step(name)? * step(name)?)) + 0.02 * 0.02;
        (self.slope, self.tried) = ((moved / squares).clamp(-1.0, 0.0), next);
    }
}

pub(super) fn remade(scenario: &CheckedScenario, model: Scenario) -> Option<Arc<CheckedScenario>> {
    scenario.remade(model).filter(|_| !scenario.has_extras)
}
