//! A scenario run many times.

use crate::{Estimate, Takings, Tally};
use ridotto_compile::{CheckedScenario, GameId, UnitId};
use ridotto_sim::{Money, Outcome, Summary};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::Range;

/// What many runs of one scenario say.
///
/// Theo has the mean of win and far less noise. So take the expected win from `theo.mean` and the
/// expected profit from `theo_profit.mean`, and take ranges from `win` and `profit`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    /// The seed of the runs.
    pub seed: u64,
    /// How many runs it rests on.
    pub runs: u32,
    /// How many single days those runs were composed from. `None` if they were played whole.
    pub sampled_days: Option<u32>,
    /// Whether its ranges hold doubt about demand. If not, they are of luck alone.
    pub holds_demand: bool,
    /// The factors on profiles' visits: those of `market.visits`, or else their response to what has
    /// been edited since the scenario was fitted.
    pub visits: BTreeMap<String, f64>,
    /// What customers lost.
    pub win: Estimate,
    /// The win with the luck taken out.
    pub theo: Estimate,
    /// Win less tax, costs, comps and free play.
    pub profit: Estimate,
    /// The profit if the win had equalled theo.
    pub theo_profit: Estimate,
    /// The number of the run with the least profit.
    pub worst_run: u64,
    /// The number of the run with the most.
    pub best_run: u64,
    /// By the game's name.
    pub by_game: BTreeMap<String, GameForecast>,
    /// By the kind of game, such as `slot`, for those on the floor.
    pub by_kind: BTreeMap<String, GameForecast>,
    /// Every kind but slots together, since ranges cannot be added up.
    pub tables: GameForecast,
    /// By the `maker` of the units that have one.
    pub by_maker: BTreeMap<String, GameForecast>,
    /// By their `title`.
    pub by_title: BTreeMap<String, GameForecast>,
    /// Each date that it covers. The first and the last may be covered only in part.
    pub by_day: Vec<PeriodForecast>,
    /// Each month likewise.
    pub by_month: Vec<PeriodForecast>,
    /// What the scenario's records have for the same dates, for a year earlier, or else most lately.
    pub recorded: Option<Takings>,
    /// Every figure of the average run.
    pub average: Summary,
}

/// The part of a [`Forecast`] that is one game's, kind's, maker's or title's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameForecast {
    /// What customers lost at it.
    pub win: Estimate,
    /// The win with the luck taken out.
    pub theo: Estimate,
    /// The sum of opening stakes.
    pub handle: Estimate,
    /// Cash bought in.
    pub drop: Estimate,
}

/// One day or month of a [`Forecast`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PeriodForecast {
    /// Its first date in the forecast, as `2027-01-08`.
    pub from: String,
    /// How many dates it covers.
    pub days: usize,
    /// What customers lost.
    pub win: Estimate,
    /// The win with the luck taken out.
    pub theo: Estimate,
    /// By the kind of game.
    pub by_kind: BTreeMap<String, GameForecast>,
    /// What the scenario's records have for the same dates, or else for a year earlier.
    pub recorded: Option<Takings>,
}

fn at_tables(scenario: &CheckedScenario, run: &Outcome) -> Money {
    let mut sum = Money::default();
    let tables = run.games.iter().zip(&scenario.games).filter(|(_, game)| !game.manners.is_machine);
    tables.for_each(|(sums, _)| sum.add(&sums.money(), 1.0));
    sum
}

impl Tally {
    /// What the runs so far say, if there are any.
    pub fn forecast(&self, scenario: &CheckedScenario, seed: u64) -> Option<Forecast> {
        let (average, lineup) = (self.pooled.as_ref()?.summary(), &scenario.lineup);
        let visits = &self.pooled.as_ref()?.scenario().model.market.visits;
        let game =
            |id: GameId| (scenario.games[id].name.clone(), self.part(&|run| run.games[id].money()));
        let machines = |sorted: &BTreeMap<String, Vec<UnitId>>, first: usize| {
            let named = (first..).zip(sorted.keys());
            named
                .map(|(place, name)| (name.clone(), self.part(&|run| run.machines[place])))
                .collect()
        };
        let days = 0..scenario.period.day_count();
        let month = |day: usize| scenario.period.date(day as i64).first_of_month();
        let all_days = Vec::from_iter(days.clone());
        let months = all_days.chunk_by(|&a, &b| month(a) == month(b));
        let profits = || (0..).zip(self.outcomes.iter().map(|run| run.total.profit));
        Some(Forecast {
            seed,
            runs: self.outcomes.len() as u32,
            sampled_days: self.sample.as_ref().map(|sample| sample.days),
            holds_demand: scenario.model.demand.is_in_doubt(),
            visits: visits.iter().map(|(name, factor)| (name.clone(), factor.0)).collect(),
            win: self.estimate(&|run| run.total.win),
            theo: self.estimate(&|run| run.total.theo),
            profit: self.estimate(&|run| run.total.profit),
            theo_profit: self.estimate(&|run| run.total.theo_profit),
            worst_run: profits().min_by(|a, b| a.1.total_cmp(&b.1))?.0,
            best_run: profits().max_by(|a, b| a.1.total_cmp(&b.1))?.0,
            by_game: scenario.games.keys().map(game).collect(),
            by_kind: self.kinds(scenario, days.clone()),
            tables: self.part(&|run| at_tables(scenario, run)),
            by_maker: machines(&lineup.makers, 0),
            by_title: machines(&lineup.titles, lineup.makers.len()),
            by_day: days.clone().map(|day| self.period(scenario, day..day + 1)).collect(),
            by_month: months
                .map(|days| self.period(scenario, days[0]..days[0] + days.len()))
                .collect(),
            recorded: Takings::beside(scenario, days.clone())
                .or_else(|| Takings::latest(scenario, days)),
            average,
        })
    }

    fn part(&self, money: &dyn Fn(&Outcome) -> Money) -> GameForecast {
        GameForecast {
            win: self.estimate(&|run| money(run).win),
            theo: self.estimate(&|run| money(run).theo),
            // The luck that a composed run borrows could take a rare game's volume below nothing.
            handle: self.estimate(&|run| money(run).handle.max(0.0)),
            drop: self.estimate(&|run| money(run).drop.max(0.0)),
        }
    }

    fn kinds(
        &self,
        scenario: &CheckedScenario,
        days: Range<usize>,
    ) -> BTreeMap<String, GameForecast> {
        let kinds = &scenario.lineup.kinds;
        let money = |run: &Outcome, place: usize| {
            let mut sum = Money::default();
            days.clone().for_each(|day| sum.add(&run.days[day * kinds.len() + place], 1.0));
            sum
        };
        let kinds = kinds.keys().enumerate();
        kinds
            .map(|(place, kind)| (kind.name().to_owned(), self.part(&|run| money(run, place))))
            .collect()
    }

    fn period(&self, scenario: &CheckedScenario, days: Range<usize>) -> PeriodForecast {
        let kinds = scenario.lineup.kinds.len();
        let sum = |figure: fn(&Money) -> f64| {
            self.estimate(&|run| {
                run.days[days.start * kinds..days.end * kinds].iter().map(figure).sum()
            })
        };
        PeriodForecast {
            from: scenario.period.date(days.start as i64).to_string(),
            days: days.len(),
            win: sum(|money| money.win),
            theo: sum(|money| money.theo),
            by_kind: self.kinds(scenario, days.clone()),
            recorded: Takings::beside(scenario, days),
        }
    }
}
