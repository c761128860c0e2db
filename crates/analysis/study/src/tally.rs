//! The runs that a study has made so far.

use ridotto_compile::{GameId, TiVec};
use ridotto_sim::{Figures, Ledger};

/// The runs so far: their books added up, and from each only the few sums that get an estimate.
#[derive(Default)]
pub struct Tally {
    pub(crate) pooled: Option<Ledger>,
    pub(crate) outcomes: Vec<Outcome>,
}

/// What one run came to.
pub(crate) struct Outcome {
    pub(crate) total: Sums,

    pub(crate) games: TiVec<GameId, Sums>,
}

/// One run's money, at one game or at all.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sums {
    pub(crate) win: f64,
    pub(crate) theo: f64,
    pub(crate) handle: f64,
    pub(crate) drop: f64,
    pub(crate) profit: f64,
    pub(crate) theo_profit: f64,
    pub(crate) costs: f64,
}

impl From<&Figures> for Sums {
    fn from(
        &Figures { win, theo, handle, drop, profit, theo_profit, costs, .. }: &Figures,
    ) -> Self {
        Self { win, theo, handle, drop, profit, theo_profit, costs }
    }
}

impl Tally {
    /// Counts the next run.
    pub fn add(&mut self, ledger: Ledger) {
        let games = ledger.games().iter().map(Sums::from).collect();
        self.outcomes.push(Outcome { total: Sums::from(&ledger.totals()), games });
        match &mut self.pooled {
            Some(pooled) => pooled.add(&ledger),
            none => *none = Some(ledger),
        }
    }

    /// How many people came in all of the runs.
    pub(crate) fn visitors(&self) -> f64 {
        let each_run = self.pooled.as_ref().and_then(|pooled| pooled.totals().arrivals);
        (each_run.unwrap_or_default() * self.outcomes.len() as f64).round()
    }
}
