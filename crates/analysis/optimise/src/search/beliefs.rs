//! What the runs so far say of each move, and so which to try next.

use crate::moves::Move;
use ridotto_study::Estimate;
use std::collections::BTreeMap;

/// What a move gains, as far as it has been measured.
#[derive(Clone, Copy)]
struct Measured {
    mean: f64,
    variance: f64,
}

#[derive(Default)]
pub(super) struct Beliefs(BTreeMap<Move, Measured>);

impl Measured {
    fn pooled(self, other: Self) -> Self {
        let weight = other.variance / (self.variance + other.variance);
        Self {
            mean: weight * self.mean + (1.0 - weight) * other.mean,
            variance: weight * self.variance,
        }
    }
}

impl Beliefs {
    /// The top of what a move may yet gain. If it is untried, that is its promise.
    pub(super) fn hope(&self, step: Move, promise: f64) -> f64 {
        let prior = Measured { mean: 0.0, variance: promise * promise / 4.0 };
        let Measured { mean, variance } = self.0.get(&step).map_or(prior, |it| prior.pooled(*it));
        mean + 2.0 * variance.sqrt()
    }

    pub(super) fn learn(&mut self, step: Move, lead: &Estimate) {
        let error = lead.error().max(0.01) / 2.0;
        let new = Measured { mean: lead.mean, variance: error * error };
        self.0.entry(step).and_modify(|old| *old = old.pooled(new)).or_insert(new);
    }

    /// Once the plan has changed, a move is not quite what was measured. One that lost is likely to
    /// lose again, but one that gained may have had its gain taken.
    pub(super) fn age(&mut self, promises: &[(Move, f64)]) {
        for (step, promise) in promises {
            if let Some(Measured { mean, variance }) = self.0.get_mut(step) {
                *variance += promise * promise / 50.0 + mean.max(0.0) * mean.max(0.0);
                *mean = mean.min(0.0);
            }
        }
    }
}
