//! The runs that a study has made so far.

use crate::Estimate;
use crate::market::add_experiences;
use ridotto_model::Experiences;
use ridotto_sim::{Ledger, Outcome};

pub(crate) const BATCHES: usize = 100;

/// The runs so far: their books added up, and from each only the few sums that get an estimate.
#[derive(Default)]
pub struct Tally {
    pub(crate) pooled: Option<Ledger>,
    pub(crate) outcomes: Vec<Outcome>,
    /// What customers met. Run K is in batch K, and after [`BATCHES`] they go round again.
    pub(crate) batches: Vec<Experiences>,
    /// What the runs were composed from, unless they were played whole.
    pub(crate) sample: Option<DaySample>,
}

pub(crate) struct DaySample {
    pub(crate) days: u32,
    /// The mean run, as each of several equal parts of the sample has it. Runs that are composed
    /// from one sample share its error, so only these can show that.
    pub(crate) means: Vec<Outcome>,
}

impl Tally {
    /// Counts the next run.
    pub fn add(&mut self, ledger: Ledger) {
        match self.batches.get_mut(self.outcomes.len() % BATCHES) {
            Some(batch) => add_experiences(batch, &ledger.experiences(), 1.0),
            None => self.batches.push(ledger.experiences()),
        }
        self.outcomes.push(Outcome::of(&ledger));
        match &mut self.pooled {
            Some(pooled) => pooled.add(&ledger),
            none => *none = Some(ledger),
        }
    }

    pub(crate) fn estimate(&self, figure: &dyn Fn(&Outcome) -> f64) -> Estimate {
        let estimate = Estimate::of(self.outcomes.iter().map(figure));
        let means = self.sample.as_ref().map(|sample| sample.means.iter().map(figure));
        means.map_or(estimate, |means| estimate.with_error_of(&Estimate::of(means)))
    }

    /// How many people came in all of the runs.
    pub(crate) fn visitors(&self) -> f64 {
        let each_run = self.pooled.as_ref().and_then(|pooled| pooled.totals().arrivals);
        (each_run.unwrap_or_default() * self.outcomes.len() as f64).round()
    }
}
