//! One run: people arrive, walk, sit, bet and leave.

mod agenda;
mod arrivals;
mod betting;
mod customer;
mod decision;
mod event;
mod inspect;
mod mood;
mod purse;
mod rounds;
mod seating;
mod walkers;

pub use event::{Cause, CustomerId, Event, Observer, PlacedBet, Reason, Search, Sitting, Visit};
pub use inspect::{Person, Portrait, UnitNow};

use crate::{Scenario, Time};
use agenda::{Agenda, Task};
use arrivals::Entrance;
use customer::Customers;
use ridotto_chance::Key;
use ridotto_crowd::{BodyId, Crowd, Kernel};
use ridotto_games::{Cents, Wager};
use rounds::Dealer;
use seating::Seating;
use serde::Serialize;
use std::sync::Arc;

/// Names one run among all that a scenario can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunSeed {
    /// The forecast's seed.
    pub seed: u64,
    /// The run's number in that forecast, from 0.
    pub run: u64,
}

/// How much walking a run has simulated, warm-up included.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Work {
    /// One for each walker moved on each step.
    pub walker_steps: u64,
    /// Those in which a walker squeezed past others.
    pub squeezes: u64,
}

/// A casino in the middle of a run.
pub struct Casino {
    scenario: Arc<Scenario>,
    now: Time,
    step_length: Time,
    agenda: Agenda,
    entrances: Vec<Entrance>,
    customers: Customers,
    crowd: Crowd,
    seating: Seating,
    dealers: Vec<Dealer>,
    /// Whoever has less is broke. Zero on a floor without games.
    lowest_minimum: Cents,
    // Kept between steps only to save allocating them.
    reached: Vec<BodyId>,
    wagers: Vec<Wager>,
}

impl Casino {
    /// An empty casino at the start of its warm-up. Both kernels give the same results.
    pub fn new(scenario: Arc<Scenario>, RunSeed { seed, run }: RunSeed, kernel: Kernel) -> Self {
        let key = Key::new(seed).number(run);
        let period = scenario.period;
        let mut agenda = Agenda::new(period.first(), period.duration);
        agenda.add(period.hour(0).1, Task::EndHour);
        let minimums =
            scenario.offers.iter().map(|offer| scenario.games[offer.game].lowest_minimum());
        Self {
            now: period.first(),
            step_length: scenario.step(),
            entrances: Entrance::open_all(&scenario, key, &mut agenda),
            agenda,
            customers: Customers::default(),
            crowd: Crowd::new(
                Arc::clone(&scenario.terrain),
                scenario.movement,
                scenario.extra_terms.clone(),
                kernel,
            ),
            seating: Seating::new(&scenario),
            dealers: scenario.units.iter().map(|unit| Dealer::new(&scenario, unit, key)).collect(),
            lowest_minimum: minimums.min().unwrap_or(Cents::ZERO),
            reached: Vec::new(),
            wagers: Vec::new(),
            scenario,
        }
    }

    /// Advances the casino by one walking step. Once the run is over, does nothing.
    pub fn step(&mut self, events: &mut dyn Observer) {
        if self.is_over() {
            return;
        }
        self.now = (self.now + self.step_length).min(self.scenario.period.duration);
        self.work_through_agenda(events);
        if self.is_over() {
            return self.account_for_those_inside(events);
        }
        self.admit_arrivals(events);
        self.move_walkers(events);
        self.seat_and_see_out(events);
    }

    /// The time of the last step.
    pub fn now(&self) -> Time {
        self.now
    }

    /// Whether the scenario's duration has passed.
    pub fn is_over(&self) -> bool {
        self.now == self.scenario.period.duration
    }

    /// How many customers have arrived and not yet left.
    pub fn present(&self) -> usize {
        self.customers.count()
    }

    /// The walking done so far.
    pub fn work(&self) -> Work {
        Work { walker_steps: self.crowd.walker_steps(), squeezes: self.crowd.squeezes() }
    }

    /// Does what fell due since the last step, each thing at its own time.
    fn work_through_agenda(&mut self, events: &mut dyn Observer) {
        while let Some((time, task)) = self.agenda.take_due(self.now) {
            self.fetch_next_rounds(events);
            match task {
                Task::EndHour => self.end_hour(time, events),
                Task::Round { unit } => self.turn_round(unit, time, events),
                Task::Look(body) => self.look_if_due(body, time, events),
                Task::Arrive { door } => self.arrive(door, time, events),
            }
        }
    }

    fn end_hour(&mut self, time: Time, events: &mut dyn Observer) {
        let hour = (time - Time(1)).whole(Time::HOUR) as usize;
        let bankrolls = self
            .customers
            .iter()
            .map(|(_, customer)| i128::from(customer.purse.bankroll().0))
            .sum();
        events.observe(time, &Event::HourEnded { hour, present: self.present(), bankrolls });
        if time < self.scenario.period.duration {
            self.agenda.add(self.scenario.period.hour(hour + 1).1, Task::EndHour);
        }
    }

    fn account_for_those_inside(&mut self, events: &mut dyn Observer) {
        let mut inside: Vec<_> =
            self.customers.iter().map(|(body, customer)| (customer.id, body)).collect();
        inside.sort_unstable_by_key(|&(id, _)| id);
        for (_, body) in inside {
            let customer = &mut self.customers[body];
            customer.end_search(false, self.now, events);
            if let Some(sitting) = customer.sitting(Reason::StillInside) {
                events.observe(self.now, &Event::Stood(sitting));
            }
            events.observe(self.now, &Event::Left(customer.visit(Reason::StillInside)));
        }
    }
}
