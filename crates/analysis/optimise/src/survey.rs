//! What the floor's play is like with every table open. The moves are aimed by this.

use crate::USUAL_EFFORT;
use crate::cycle::NEXT_TO_NOBODY;
use crate::floor::Floor;
use crate::plan::{Aspect, Plan, Removal, Setting};
use crate::runner::Runner;
use ridotto_compile::{GameId, TiVec, UnitId};
use ridotto_sim::{Figures, Ledger};
use ridotto_study::Settling;
use std::sync::Arc;

/// What a search does at the usual effort. Work is counted in slot spins, so that it is the same
/// on any machine: a day of the resort is about nine million.
const USUAL_WORK: f64 = 1e10;
/// The least and the most runs that this may come to.
const USUAL_RUNS: [f64; 2] = [300.0, 24_000.0];

pub(crate) struct Survey<'a> {
    pub(crate) floor: Floor<'a>,
    pub(crate) pits: Vec<Pit>,
    /// Each unit in a trial.
    pub(crate) units: TiVec<UnitId, Figures>,
    /// In a trial.
    pub(crate) visits: f64,
    /// The trials that the search may make.
    pub(crate) budget: u32,
    /// Why walking would matter, if it would and the advice will be confirmed without it.
    pub(crate) caution: Option<String>,
}

/// All the tables of one game.
pub(crate) struct Pit {
    pub(crate) game: GameId,
    /// From the first to open to the last.
    pub(crate) tables: Vec<UnitId>,
    /// Those of them that are not locked.
    pub(crate) free: Vec<UnitId>,
    /// What one of them costs for an hour, with its staff.
    pub(crate) cost: f64,
    /// In each hour of the cycle: the mean number playing, and their theo less tax and comps.
    pub(crate) players: Vec<f64>,
    pub(crate) margins: Vec<f64>,
}

/// Theo less tax, comps and free play.
pub(crate) fn margin(figures: &Figures) -> f64 {
    figures.theo_profit + figures.costs
}

impl<'a> Survey<'a> {
    /// `None` if it was stopped.
    pub(crate) fn make(mut floor: Floor<'a>, runner: &mut Runner) -> Option<Self> {
        const FIRST_RUNS: u32 = 4;
        let free = floor.tables.keys().filter(|&&table| floor.is_free(table));
        let always = || Setting::Open(vec![true; floor.cycle.hours]);
        let all_open = Plan(free.map(|&table| (Aspect::Hours(table), always())).collect());
        let mut model = all_open.applied(&floor, &floor.trial.model, Removal::Closed);
        model.staff.dismiss();
        let scenario = floor.scenario.remade(model).unwrap_or_else(|| Arc::clone(&floor.trial));
        let (mut runs, seed) = (Settling::usual(scenario), runner.fresh_seed());
        runner.run(&mut [&mut runs], seed, FIRST_RUNS)?;
        let usual_runs = (USUAL_WORK / work(runs.books()?)).clamp(USUAL_RUNS[0], USUAL_RUNS[1]);
        let budget =
            (usual_runs * f64::from(floor.options.effort) / f64::from(USUAL_EFFORT)) as u32;
        runner.runs_expected = u64::from(budget) * 5 / 4;
        runner.run(&mut [&mut runs], seed, (budget / 40).clamp(FIRST_RUNS, 2_000))?;

        let books = runs.books()?;
        let units: TiVec<_, _> = floor.units.keys().map(|unit| books.unit(unit)).collect();
        let pits = floor.scenario.games.keys().filter_map(|it| Pit::new(it, &floor, books, &units));
        let pits: Vec<_> = pits.collect();
        let playing = |hour: usize| pits.iter().map(|pit| pit.players[hour]).sum::<f64>();
        let most = floor.cycle.counted().map(playing).fold(0.0, f64::max);
        let at_end = floor.cycle.counted().last().map_or(0.0, playing);
        floor.cycle.is_cut_short = at_end > NEXT_TO_NOBODY * most;
        let visits = books.totals().arrivals.unwrap_or_default();
        let caution = books.caution().filter(|_| floor.scenario.is_timed());
        Some(Self { floor, pits, units, visits, budget, caution })
    }
}

/// The time that a run takes, in spins.
fn work(books: &Ledger) -> f64 {
    let scenario = books.scenario();
    let each_bet = scenario.games.iter().map(|it| if it.manners.is_machine { 1.0 } else { 8.0 });
    let bets: f64 = books.games().iter().zip(each_bet).map(|(game, each)| game.bets * each).sum();
    let each_visit = 200.0 + 5.0 * scenario.groups.len() as f64;
    let counted = bets + each_visit * books.totals().arrivals.unwrap_or_default();
    let [warm_up, duration] =
        [scenario.period.warm_up, scenario.period.duration].map(|it| it.hours());
    counted * (1.0 + warm_up / duration) + 100.0 * scenario.units.len() as f64
}

impl Pit {
    /// `None` if the game has no tables.
    fn new(
        game: GameId,
        floor: &Floor,
        books: &Ledger,
        units: &TiVec<UnitId, Figures>,
    ) -> Option<Self> {
        let (scenario, cycle) = (floor.scenario, &floor.cycle);
        let of_game = |table: &UnitId| scenario.units[*table].game == game;
        let mut tables: Vec<_> = floor.tables.keys().copied().filter(of_game).collect();
        // Those that open longest now go on doing so, so that a plan changes no more than it must.
        let merit = |table: &UnitId| {
            let hours = floor.tables[table].is_open.iter().filter(|&&is_open| is_open).count();
            (hours, units[*table].theo_profit)
        };
        tables.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(a.cmp(b)));
        let last = &scenario.units[*tables.last()?];

        let staff = &scenario.model.staff;
        let dealers =
            f64::from(staff.dealers_at(&scenario.games[game].name)) * (1.0 + staff.relief);
        let wage = staff.wage.filter(|_| !scenario.games[game].is_at_terminals);
        let figures = &books.games()[game];
        let kept = if figures.theo == 0.0 { 0.0 } else { margin(figures) / figures.theo };
        let [mut players, mut margins, mut times] = [(); 3].map(|()| vec![0.0; cycle.hours]);
        for (hour, play) in cycle.span(cycle.first, 168).zip(books.pit_hours(game)) {
            times[hour] += 1.0;
            players[hour] += (play.players - players[hour]) / times[hour];
            margins[hour] += (play.theo * kept - margins[hour]) / times[hour];
        }
        Some(Self {
            game,
            free: tables.iter().copied().filter(|&table| floor.is_free(table)).collect(),
            tables,
            cost: last.cost_per_hour + dealers * wage.unwrap_or(0.0),
            players,
            margins,
        })
    }

    /// How many of some of its tables are open in each hour.
    pub(crate) fn open(tables: &[UnitId], floor: &Floor, plan: &Plan) -> Vec<usize> {
        let mut counts = vec![0; floor.cycle.hours];
        for &table in tables {
            let hours = counts.iter_mut().zip(plan.is_open(floor, table));
            hours.for_each(|(count, &is_open)| *count += usize::from(is_open));
        }
        counts
    }
}
