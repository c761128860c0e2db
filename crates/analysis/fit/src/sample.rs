//! Simulates a scenario, and measures it the way that records would.

use crate::FitOptions;
use crate::fitted::{FittedScenario, door_rates};
use crate::tally::{Ending, Tally};
use ridotto_compile::{CheckedScenario, GameId, TiVec, UnitId};
use ridotto_games::Kind;
use ridotto_import::calendar::{DAY, Hour, WEEK};
use ridotto_import::{Error, JobControl, Progress};
use ridotto_model::Time;
use ridotto_sim::{CustomerId, Event, Observer, Reason, RunSeed, Simulation, Sitting};
use ridotto_study::{in_order, run_to_end};
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Hours simulated before anything is measured.
pub(crate) const WARM_UP: usize = 8;
/// Hours after arriving over which presence is followed. Anything later counts as the last.
pub(crate) const LAGS: usize = 24;
/// A nearly empty casino is not simulated for longer than this, however few come.
const MOST_WEEKS: usize = 26;

/// Whom a head count counts.
#[derive(Clone, Debug)]
pub(crate) enum Counted {
    Everybody,
    /// For each unit, whether those seated at it.
    Seated(TiVec<UnitId, bool>),
}

/// How much to simulate.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub(crate) visits: f64,
    pub(crate) least_hours: usize,
}

/// Where simulations are made. All use the same seeds, so that a change is not lost in the noise.
pub(crate) struct FitSimulator<'a> {
    pub(crate) options: &'a FitOptions,
    pub(crate) control: JobControl<'a>,
    pub(crate) rounds: Cell<u32>,
}

#[derive(Clone, Default)]
pub(crate) struct Sample {
    pub(crate) runs: Vec<Trace>,
    pub(crate) play: TiVec<GameId, Tally>,
    /// Hours spent being counted, by the clock hours since arriving.
    pub(crate) lags: [f64; LAGS],
    pub(crate) visits: f64,
    /// Of those visits, the ones that were ever counted, and the ones that played each kind.
    pub(crate) counted: f64,
    pub(crate) players: [f64; Kind::ALL.len()],
}

/// One run, hour by hour from the start of its warm-up.
#[derive(Clone)]
pub(crate) struct Trace {
    pub(crate) first: Hour,
    pub(crate) arrivals: Vec<f64>,
    pub(crate) present: Vec<f64>,
}

impl Sample {
    pub(crate) fn play_at(&self, games: &BTreeSet<GameId>) -> Tally {
        Tally::sum(games.iter().map(|&game| &self.play[game]))
    }

    /// The mean number present in each hour that was measured.
    pub(crate) fn head_counts(&self) -> Vec<(Hour, f64)> {
        let hours =
            self.runs.iter().flat_map(|run| (run.first.0..).zip(&run.present).skip(WARM_UP));
        hours.map(|(hour, &present)| (Hour(hour), present)).collect()
    }

    fn merge(&mut self, other: Self) {
        self.runs.extend(other.runs);
        self.play.resize_with(other.play.len(), Tally::default);
        self.play.iter_mut().zip(&other.play).for_each(|(own, more)| own.merge(more));
        let sums = self.lags.iter_mut().chain(&mut self.players);
        sums.zip(other.lags.iter().chain(&other.players)).for_each(|(own, more)| *own += more);
        self.visits += other.visits;
        self.counted += other.counted;
    }
}

impl FitSimulator<'_> {
    pub(crate) fn sample(
        &self,
        model: &FittedScenario,
        counted: &Counted,
        effort: Effort,
    ) -> Result<Sample, Error> {
        self.rounds.set(self.rounds.get() + 1);
        self.control.tell(Progress::Simulating { round: self.rounds.get() })?;
        let as_it_is = model.check()?;
        let rate = door_rates(&as_it_is, as_it_is.doors.keys()).iter().sum::<f64>() / WEEK as f64;
        let wanted = if rate > 0.0 { (effort.visits / rate).ceil() as usize } else { 1 };
        let (hours, runs) = match wanted.max(effort.least_hours) {
            hours @ ..DAY => (hours, 1),
            hours @ ..WEEK => (hours.next_multiple_of(DAY), 1),
            hours => (WEEK, ((hours.min(MOST_WEEKS * WEEK) + WEEK / 2) / WEEK) as u64),
        };
        let scenario = Arc::new(model.check_lasting(hours, WARM_UP)?);
        let clock = |pattern| scenario.period.local(Time::ZERO, pattern).parse().unwrap_or(0);
        let first = Hour((clock("%u") - 1) * DAY as i32 + clock("%H") - WARM_UP as i32);

        let (seed, stop) = (self.options.seed, self.control.stop);
        let run = |run| {
            let mut simulation = Simulation::new(Arc::clone(&scenario), RunSeed { seed, run });
            let mut meter = Meter::new(&scenario, counted, first, WARM_UP + hours);
            run_to_end(&mut simulation, &mut meter, stop, |_| ()).then_some(meter.sample)
        };
        let mut sample = Sample::default();
        in_order(self.options.threads, runs, run, |one| sample.merge(one));
        if sample.runs.len() as u64 == runs { Ok(sample) } else { Err(Error::Stopped) }
    }
}

struct Meter<'a> {
    scenario: &'a CheckedScenario,
    counted: &'a Counted,
    inside: BTreeMap<CustomerId, Visitor>,
    sample: Sample,
}

#[derive(Default)]
struct Visitor {
    arrived: Time,
    /// In the present sitting at a table.
    handle: f64,
    drop: f64,
    was_counted: bool,
    played: [bool; Kind::ALL.len()],
}

fn hours_in(time: Time) -> f64 {
    time.hours() + WARM_UP as f64
}

impl<'a> Meter<'a> {
    fn new(scenario: &'a CheckedScenario, counted: &'a Counted, first: Hour, hours: usize) -> Self {
        let trace = Trace { first, arrivals: vec![0.0; hours], present: vec![0.0; hours] };
        let play = vec![Tally::default(); scenario.games.len()].into();
        let sample = Sample { runs: vec![trace], play, ..Sample::default() };
        Self { scenario, counted, inside: BTreeMap::new(), sample }
    }

    fn count(&mut self, customer: CustomerId, from: Time, to: Time) {
        let Some(visitor) = self.inside.get_mut(&customer) else { return };
        visitor.was_counted = true;
        let (arrived, from, to) =
            (hours_in(visitor.arrived) as usize, hours_in(from), hours_in(to));
        let hours = self.sample.runs[0].present.iter_mut().enumerate();
        for (hour, present) in hours.take(to.ceil() as usize).skip(from as usize) {
            let share = to.min(hour as f64 + 1.0) - from.max(hour as f64);
            *present += share;
            self.sample.lags[(hour - arrived).min(LAGS - 1)] += share;
        }
    }

    fn rate(&mut self, time: Time, sitting: &Sitting) {
        let Some(visitor) = self.inside.get_mut(&sitting.customer) else { return };
        let game = self.scenario.units[sitting.unit].game;
        let kind = self.scenario.games[game].kind;
        visitor.played[kind.index()] = true;
        let (handle, drop) =
            (std::mem::take(&mut visitor.handle), std::mem::take(&mut visitor.drop));
        let is_whole = time >= Time::ZERO && sitting.reason != Reason::StillInside;
        if kind == Kind::Slot || !is_whole || sitting.bets == 0 {
            return;
        }
        let (tally, minutes) = (&mut self.sample.play[game], (time - sitting.sat).hours() * 60.0);
        tally.add_sitting(Some(minutes), Some(handle / sitting.bets as f64), Some(drop));
        let ending = match sitting.reason {
            Reason::Bored => Ending::Boredom,
            Reason::Frustrated => Ending::Frustration,
            Reason::Time => Ending::Stay,
            Reason::Broke | Reason::StopLoss | Reason::TakeProfit => Ending::Money,
            _ => return,
        };
        tally.endings[ending as usize].add(minutes);
    }
}

impl Observer for Meter<'_> {
    fn observe(&mut self, time: Time, event: &Event) {
        match event {
            Event::Arrived { customer, .. } => {
                self.inside.insert(*customer, Visitor { arrived: time, ..Visitor::default() });
                let hour = self.sample.runs[0].arrivals.get_mut(hours_in(time) as usize);
                hour.into_iter().for_each(|arrivals| *arrivals += 1.0);
            }
            Event::Played { customer, unit, sums, .. } => {
                let game = self.scenario.units[*unit].game;
                if self.scenario.games[game].kind == Kind::Slot {
                    self.sample.play[game].stake.add(sums.handle.amount(), sums.bets as f64);
                } else if let Some(visitor) = self.inside.get_mut(customer) {
                    visitor.handle += sums.handle.amount();
                    visitor.drop += sums.drop.amount();
                }
            }
            Event::Stood(sitting) => {
                if matches!(self.counted, Counted::Seated(units) if units[sitting.unit]) {
                    self.count(sitting.customer, sitting.sat, time);
                }
                self.rate(time, sitting);
            }
            Event::Left(visit) => {
                if matches!(self.counted, Counted::Everybody) {
                    self.count(visit.customer, visit.arrived, time);
                }
                let Some(visitor) = self.inside.remove(&visit.customer) else { return };
                self.sample.visits += 1.0;
                self.sample.counted += f64::from(visitor.was_counted);
                let kinds = self.sample.players.iter_mut().zip(visitor.played);
                kinds.for_each(|(players, played)| *players += f64::from(played));
            }
            _ => {}
        }
    }
}
