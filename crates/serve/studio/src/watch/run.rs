//! A run being watched. Nothing here but `adjust` bears on its result.

use super::diary::Diary;
use super::pace::Pace;
use super::{cards, frame};
use crate::wire::LOCAL_TIME;
use crate::wire::watch::{Cast, Heat, HeatKind, Sample, Selection, Status};
use ridotto_compile::{CheckedScenario, UnitId};
use ridotto_model::Time;
use ridotto_sim::{CustomerId, Ledger, Portrait, RunSeed, Simulation};
use ridotto_study::words::hash;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

/// The longest that the engine works before it looks for commands.
const SLICE: Duration = Duration::from_millis(3);
const BETWEEN_HEAT_MAPS: Duration = Duration::from_millis(500);
/// The stretches into which the charts cut a run.
const STRETCHES: i64 = 600;

pub(super) struct WatchedRun {
    pub(super) pace: Pace,
    scenario: Arc<CheckedScenario>,
    simulation: Simulation,
    ledger: Ledger,
    diary: Diary,
    /// The time to hurry to, whatever the pace.
    seek: Time,
    is_altered: bool,
    /// How many have been taken, and those not yet sent.
    sampled: i64,
    samples: Vec<Sample>,
    unit: Option<UnitId>,
    /// The followed customer, as last seen.
    portrait: Option<Portrait>,
    /// The map that is wanted, and when to send it next.
    heat: Option<(HeatKind, Instant)>,
}

impl WatchedRun {
    pub(super) fn new(scenario: Arc<CheckedScenario>, seed: RunSeed, seek: f64) -> Self {
        let mut watched = Self {
            pace: Pace::new(),
            simulation: Simulation::new(Arc::clone(&scenario), seed),
            ledger: Ledger::new(Arc::clone(&scenario)),
            diary: Diary::new(scenario.sketch.size),
            seek: Time::from_seconds(seek).clamp(Time::ZERO, scenario.period.duration),
            is_altered: false,
            sampled: 0,
            samples: Vec::new(),
            unit: None,
            portrait: None,
            heat: None,
            scenario,
        };
        watched.sample_if_due();
        watched
    }

    pub(super) fn cast(&self) -> Cast {
        let scenario = &*self.scenario;
        Cast {
            hash: hash(scenario),
            currency: scenario.model.currency.clone(),
            start: scenario.period.local(Time::ZERO, LOCAL_TIME),
            duration: scenario.period.duration.seconds(),
            warm_up: scenario.period.warm_up.seconds(),
            step: scenario.step().seconds(),
            body_radius: scenario.model.movement.body_radius,
            profiles: scenario.profiles.iter().map(|profile| profile.name.clone()).collect(),
            games: scenario.games.iter().map(|game| game.name.clone()).collect(),
            movement: self.simulation.adjustable().into_iter().collect(),
            sketch: scenario.sketch.clone(),
        }
    }

    /// Takes the steps that are due, for a slice of time. Gives how long it can then rest, or
    /// `None` if it has nothing to do until it is told.
    pub(super) fn advance(&mut self) -> Option<Duration> {
        let began = Instant::now();
        while began.elapsed() < SLICE {
            if self.simulation.now() >= self.seek {
                if self.simulation.is_over() || !self.pace.is_playing {
                    return None;
                }
                let wait = self.pace.wait(self.simulation.now());
                if !wait.is_zero() {
                    return Some(wait);
                }
            }
            self.step();
        }
        Some(Duration::ZERO)
    }

    pub(super) fn step(&mut self) {
        self.simulation.step(&mut (&mut self.ledger, &mut self.diary));
        self.sample_if_due();
        if let Some(id) = self.diary.followed.filter(|_| self.diary.ending.is_none()) {
            self.portrait = self.simulation.portrait(id);
        }
    }

    pub(super) fn adjust(&mut self, key: &str, value: f64) {
        self.is_altered |= !self.simulation.is_over() && self.simulation.adjust(key, value);
    }

    pub(super) fn select(&mut self, selection: Option<Selection>) {
        let (customer, unit) = match selection {
            Some(Selection::Customer { number }) => (Some(CustomerId(number)), None),
            Some(Selection::Unit { index }) => (None, Some(index)),
            None => (None, None),
        };
        self.unit = unit.filter(|&index| index < self.scenario.units.len()).map(UnitId::from);
        if customer != self.diary.followed {
            self.diary.follow(customer);
            self.portrait = customer.and_then(|id| self.simulation.portrait(id));
        }
    }

    pub(super) fn choose_heat(&mut self, kind: Option<HeatKind>) {
        self.heat = kind.map(|kind| (kind, Instant::now()));
    }

    pub(super) fn frame(&mut self) -> Vec<u8> {
        frame::of(&mut self.simulation, self.scenario.sketch.size)
    }

    pub(super) fn status(&mut self) -> Status {
        let books = self.simulation.books_so_far(&self.ledger);
        let totals = books.totals();
        let state = match self.simulation.now() {
            _ if self.simulation.is_over() => "over",
            now if now < self.seek => "seeking",
            _ if self.pace.is_playing => "playing",
            _ => "paused",
        };
        let heat = self.heat_if_due(&books);
        let unit = |index| cards::unit(index, &self.scenario, &self.simulation, &books);
        let customer = |portrait| cards::customer(portrait, &self.scenario, &self.diary);
        Status {
            seconds: self.simulation.now().seconds(),
            state,
            altered: self.is_altered,
            present: self.simulation.present(),
            arrivals: totals.arrivals.unwrap_or_default(),
            totals: cards::takings(&totals),
            customer: self.portrait.clone().map(customer),
            unit: self.unit.map(unit),
            samples: std::mem::take(&mut self.samples),
            heat,
        }
    }

    fn sample_if_due(&mut self) {
        let (now, duration) = (self.simulation.now(), self.scenario.period.duration);
        if now.0 * STRETCHES < self.sampled * duration.0 {
            return;
        }
        self.sampled = now.0 * STRETCHES / duration.0 + 1;
        let mut bankrolls = vec![0.0; self.scenario.profiles.len()];
        self.simulation
            .people()
            .for_each(|it| bankrolls[usize::from(it.profile)] += it.bankroll.amount());
        let books = self.simulation.books_so_far(&self.ledger);
        let totals = books.totals();
        self.samples.push(Sample {
            seconds: now.seconds(),
            present: self.simulation.present(),
            win: totals.win,
            theo: totals.theo,
            games: books.games().iter().map(|game| game.win).collect(),
            bankrolls,
        });
    }

    fn heat_if_due(&mut self, books: &Ledger) -> Option<Heat> {
        let (kind, due) = self.heat.as_mut().filter(|(_, due)| *due <= Instant::now())?;
        *due = Instant::now() + BETWEEN_HEAT_MAPS;
        let (units, diary) = (self.scenario.units.keys(), &self.diary);
        Some(match kind {
            HeatKind::Footfall => {
                let step = self.scenario.step().seconds();
                let seconds =
                    diary.footfall.iter().map(|&steps| (steps as f64 * step).ceil() as u32);
                Heat::Footfall {
                    cell: diary.cell,
                    columns: diary.columns,
                    values: seconds.collect(),
                }
            }
            HeatKind::Occupancy => {
                let of = |unit| cards::occupancy(&self.simulation.unit(unit), &books.unit(unit));
                Heat::Occupancy {
                    values: units.map(|unit| of(unit).unwrap_or(0.0) as f32).collect(),
                }
            }
            HeatKind::Win => Heat::Win { values: units.map(|unit| books.unit(unit).win).collect() },
        })
    }
}
