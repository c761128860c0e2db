//! What one run came to: the few sums that get an estimate.

use super::{Figures, Ledger, Money};
use ridotto_compile::{CheckedScenario, GameId, TiVec};

/// A run's money in all, and by game, machine and day.
#[derive(Clone, Default)]
pub struct Outcome {
    /// Of the whole casino.
    pub total: Sums,
    /// Of each game.
    pub games: TiVec<GameId, Sums>,
    /// Each maker's, and then each title's.
    pub machines: Vec<Money>,
    /// Day after day, each kind of game that is on the floor.
    pub days: Vec<Money>,
}

/// One run's money, at one game or at all.
#[derive(Clone, Copy, Default)]
#[expect(missing_docs, reason = "the fields mean what they do in `Figures`")]
pub struct Sums {
    pub win: f64,
    pub theo: f64,
    pub handle: f64,
    pub drop: f64,
    pub profit: f64,
    pub theo_profit: f64,
    pub costs: f64,
    pub arrivals: f64,
}

impl From<&Figures> for Sums {
    fn from(
        &Figures { win, theo, handle, drop, profit, theo_profit, costs, arrivals, .. }: &Figures,
    ) -> Self {
        Self {
            win,
            theo,
            handle,
            drop,
            profit,
            theo_profit,
            costs,
            arrivals: arrivals.unwrap_or(0.0),
        }
    }
}

impl Sums {
    /// The part that is also kept by machine and by day.
    pub fn money(&self) -> Money {
        Money { handle: self.handle, drop: self.drop, win: self.win, theo: self.theo }
    }

    /// Adds a multiple of another.
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.arrivals += weight * other.arrivals;
        self.win += weight * other.win;
        self.theo += weight * other.theo;
        self.handle += weight * other.handle;
        self.drop += weight * other.drop;
        self.profit += weight * other.profit;
        self.theo_profit += weight * other.theo_profit;
        self.costs += weight * other.costs;
    }
}

impl Outcome {
    /// Of a ledger that holds one run.
    pub fn of(ledger: &Ledger) -> Self {
        let CheckedScenario { lineup, .. } = ledger.scenario();
        let machines = lineup.makers.values().chain(lineup.titles.values());
        let days = ledger.days().iter();
        Self {
            total: Sums::from(&ledger.totals()),
            games: ledger.games().iter().map(Sums::from).collect(),
            machines: machines.map(|units| ledger.money_at(units)).collect(),
            days: days.flat_map(|day| lineup.kinds.keys().map(|kind| day[kind.index()])).collect(),
        }
    }

    /// Adds a multiple of another, but for its days.
    pub fn add_totals(&mut self, other: &Self, weight: f64) {
        self.total.add(&other.total, weight);
        self.games.resize(other.games.len(), Sums::default());
        self.games.iter_mut().zip(&other.games).for_each(|(ours, theirs)| ours.add(theirs, weight));
        self.machines.resize(other.machines.len(), Money::default());
        add_money(&mut self.machines, &other.machines, weight);
    }

    /// Adds a multiple of another of the same length.
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.add_totals(other, weight);
        self.days.resize(other.days.len(), Money::default());
        add_money(&mut self.days, &other.days, weight);
    }

    /// Of some that have the same length.
    pub fn mean<'a>(outcomes: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let (mut mean, count) = (Self::default(), outcomes.clone().count() as f64);
        outcomes.for_each(|outcome| mean.add(outcome, 1.0 / count));
        mean
    }

    /// Each game's, and then the total.
    pub fn sums_mut(&mut self) -> impl Iterator<Item = &mut Sums> {
        self.games.iter_mut().chain([&mut self.total])
    }
}

/// Adds a multiple of each to the one in its place.
pub fn add_money(ours: &mut [Money], theirs: &[Money], weight: f64) {
    ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| ours.add(theirs, weight));
}
