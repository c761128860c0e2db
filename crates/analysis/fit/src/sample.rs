//! Simulates a scenario, and measures it the way that records would.

use crate::fitted::FittedScenario;
use crate::meter::{Counted, Meter, Sample, WARM_UP};
use ridotto_import::calendar::{DAY, Hour, WEEK};
use ridotto_import::{Error, JobControl, Progress};
use ridotto_model::{Arrivals, Door, Time, Travel};
use ridotto_sim::{RunSeed, Simulation};
use ridotto_study::{in_order, run_to_end};
use std::cell::Cell;
use std::sync::Arc;

/// A nearly empty casino is not simulated for longer than this, however few come.
const MOST_WEEKS: usize = 260;

/// How to fit.
#[derive(Clone, Debug)]
pub struct FitOptions {
    /// Ties the records' names to the scenario's, each as `THEIRS=OURS`.
    pub map: Vec<String>,
    /// Decides the simulations.
    pub seed: u64,
    /// Changes nothing but the speed.
    pub threads: usize,
}

/// How much to simulate, and how.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub(crate) visits: f64,
    pub(crate) least_hours: usize,
    /// Whether walks are timed even in a scenario whose own are not.
    pub(crate) is_timed: bool,
}

/// Where simulations are made. Each has fresh luck, so that no fit learns one seed's.
pub(crate) struct FitSimulator<'a> {
    pub(crate) options: &'a FitOptions,
    pub(crate) control: JobControl<'a>,
    pub(crate) rounds: Cell<u32>,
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
        let rate: f64 = model.scenario.doors.iter().map(mean_rate).sum();
        let wanted = if rate > 0.0 { (effort.visits / rate).ceil() as usize } else { 1 };
        let (hours, runs) = match wanted.max(effort.least_hours) {
            hours @ ..DAY => (hours, 1),
            hours @ ..WEEK => (hours.next_multiple_of(DAY), 1),
            hours => (WEEK, ((hours.min(MOST_WEEKS * WEEK) + WEEK / 2) / WEEK) as u64),
        };
        let travel = if effort.is_timed || model.start.scenario().is_timed() {
            Travel::Timed
        } else {
            Travel::Walking
        };
        let scenario = Arc::new(model.check_lasting(hours, WARM_UP, travel)?);
        let first =
            Hour(scenario.period.in_week(Time::ZERO).0.whole(Time::HOUR) as i32 - WARM_UP as i32);

        let (seed, stop) = (self.options.seed, self.control.stop);
        let first_run = u64::from(self.rounds.get()) * MOST_WEEKS as u64;
        let run = |run| {
            let mut simulation =
                Simulation::new(Arc::clone(&scenario), RunSeed { seed, run: first_run + run });
            let mut meter = Meter::new(&scenario, counted, first);
            run_to_end(&mut simulation, &mut meter, stop, |_| ()).then_some(meter.sample)
        };
        let (mut sample, mut made) = (Sample::default(), 0);
        in_order(self.options.threads, runs, run, |one| {
            sample.merge(one);
            made += 1;
        });
        if made == runs { Ok(sample) } else { Err(Error::Stopped) }
    }
}

fn mean_rate(door: &Door) -> f64 {
    match &door.arrivals {
        Arrivals::Rate(rate) => *rate,
        Arrivals::Curve(curve) => {
            curve.rates().iter().map(|rate| rate.max(0.0)).sum::<f64>() / curve.rates().len() as f64
        }
    }
}
