//! A run's clock, and the order in which its parts act.

mod inspect;

pub use inspect::{Person, Portrait, UnitNow};

use crate::agenda::{Agenda, Task};
use crate::behaviour::{Customer, Habits, Terms};
use crate::customers::CustomerIndex;
use crate::demand::Arrivals;
use crate::people::{People, Scene};
use crate::play::{Jackpots, UnitState, play_ahead};
use crate::{Event, Observer, Work};
use ridotto_chance::Key;
use ridotto_compile::{CheckedScenario, DoorId, TiVec, UnitId};
use ridotto_floor::prefetch;
use ridotto_games::Cents;
use ridotto_model::{Movement, Time};
use std::sync::Arc;

/// Names one run among all that a scenario can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunSeed {
    /// The forecast's seed.
    pub seed: u64,
    /// The run's number in that forecast, from 0.
    pub run: u64,
}

impl RunSeed {
    /// The root of all of the run's streams.
    pub fn key(self) -> Key {
        Key::new(self.seed).number(self.run)
    }
}

/// A casino in the middle of a run. However it is advanced, the run is the same.
pub struct Simulation {
    scenario: Arc<CheckedScenario>,
    now: Time,
    step_length: Time,
    agenda: Agenda,
    /// The scenario's, unless a watcher has changed it.
    movement: Movement,
    house: House,
}

/// The parts that tasks act on.
struct House {
    /// This run's factor on each day's arrivals.
    demand: Vec<f64>,
    doors: TiVec<DoorId, Arrivals>,
    people: People,
    units: TiVec<UnitId, UnitState>,
    jackpots: Jackpots,
    /// Kept between rounds only to save allocating it.
    players: Vec<CustomerIndex>,
}

impl Simulation {
    /// An empty casino at the start of its warm-up.
    pub fn new(scenario: Arc<CheckedScenario>, seed: RunSeed) -> Self {
        let (key, period) = (seed.key(), scenario.period);
        let demand = scenario.calendar.draw(key);
        let mut agenda = Agenda::new(period.first(), period.duration);
        agenda.add(period.end_of_hour(period.first()), Task::EndHour);
        let mut doors = TiVec::new();
        for (id, door) in scenario.doors.iter_enumerated() {
            let arrivals = Arrivals::new((&scenario, door, &demand), key);
            if let Some(first) = arrivals.next_due() {
                agenda.add(first, Task::Arrive(id));
            }
            doors.push(arrivals);
        }
        let units =
            scenario.units.iter().map(|unit| UnitState::new(unit, &scenario.games[unit.game], key));
        Self {
            now: period.first(),
            step_length: scenario.step(),
            agenda,
            movement: scenario.model.movement.clone(),
            house: House {
                demand,
                doors,
                people: People::new(&scenario),
                units: units.collect(),
                jackpots: Jackpots::new(&scenario, key),
                players: Vec::new(),
            },
            scenario,
        }
    }

    /// Advances by one walking step, playing every round in its turn. Once the run is over, does nothing.
    pub fn step(&mut self, events: &mut dyn Observer) {
        if !self.is_over() {
            self.take_step(None, events);
        }
    }

    /// Advances to the first step that ends at `until` or after, as quickly as the observer allows.
    ///
    /// Now and then it tells `goes_on` the time. If that says no, it returns false, and the run may
    /// be ahead of its clock until it has been advanced to `until` after all.
    pub fn advance_to(
        &mut self,
        until: Time,
        events: &mut dyn Observer,
        mut goes_on: impl FnMut(Time) -> bool,
    ) -> bool {
        const STEPS_BETWEEN_CHECKS: usize = 64;
        let until = until.min(self.scenario.period.duration);
        let wants_every_step = events.follows_bets() || events.follows_walkers();
        while self.now < until {
            if !goes_on(self.now) {
                return false;
            }
            for _ in 0..STEPS_BETWEEN_CHECKS {
                match self.now < until {
                    true if wants_every_step => self.take_step(None, events),
                    true => self.leap_towards(until, events),
                    false => break,
                }
            }
        }
        true
    }

    /// The same, to the end of the run.
    pub fn finish(&mut self, events: &mut dyn Observer, goes_on: impl FnMut(Time) -> bool) -> bool {
        self.advance_to(self.scenario.period.duration, events, goes_on)
    }

    /// Takes the next step in which anything happens, and plays lone players' sittings ahead as far
    /// as `until`. An observer hears of only some moves, and of bets in each customer's order alone.
    pub fn leap_towards(&mut self, until: Time, events: &mut dyn Observer) {
        let until = until.min(self.scenario.period.duration);
        if self.now < until {
            let people = &self.house.people;
            let waiting = people.are_queueing().then_some(self.now);
            let dues = [self.agenda.next_due(), people.travel.next_due(), waiting];
            let idle = dues.into_iter().flatten().fold(until, Time::min) - self.now;
            if idle > self.step_length {
                self.now += self.step_length.times((idle - Time(1)).whole(self.step_length));
                self.house.people.travel.wait_until(self.now);
            }
            self.take_step(Some(until), events);
        }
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
        self.house.people.customers.count()
    }

    /// The steering done so far.
    pub fn work(&self) -> Work {
        self.house.people.travel.work()
    }

    /// Nobody will look at the run before `horizon`, if there is one.
    fn take_step(&mut self, horizon: Option<Time>, events: &mut dyn Observer) {
        let Self { scenario, agenda, house, .. } = self;
        let end = scenario.period.duration;
        self.now = (self.now + self.step_length).min(end);
        let scene = &mut Scene { scenario, time: self.now, agenda, events };

        // What fell due since the last step is done first, each thing at its own time.
        while let Some((time, task)) = scene.agenda.take_due(self.now) {
            scene.time = time;
            if let Some(Task::Round(unit)) = scene.agenda.next_task() {
                house.prefetch(unit, scene);
            }
            match task {
                Task::EndHour => house.end_hour(scene),
                Task::Round(unit) => house.turn_round(unit, horizon, scene),
                Task::Look(who) => house.people.look_if_due(who, scene),
                Task::Arrive(door) => house.arrive(door, scene),
            }
        }
        scene.time = self.now;
        if self.now == end {
            return house.people.account_for_all(scene);
        }
        house.people.admit(scene);
        house.people.walk(scene, |unit, scene| {
            if !std::mem::replace(&mut house.units[unit].is_busy, true) {
                scene.agenda.add(scene.time, Task::Round(unit));
            }
        });
    }
}

impl House {
    /// Starts to fetch what a unit's next round will read, to have it there after the present task.
    fn prefetch(&self, unit: UnitId, scene: &Scene) {
        prefetch(&self.units[unit]);
        scene.events.prefetch(unit);
        for who in self.people.seating.players(&scene.scenario.units[unit]) {
            self.people.customers.prefetch(who);
            self.people.travel.prefetch(who);
        }
    }

    fn arrive(&mut self, door: DoorId, scene: &mut Scene) {
        let setting = (scene.scenario, &scene.scenario.doors[door], &self.demand[..]);
        if let Some(arrival) = self.doors[door].take(setting) {
            self.people.arrive(door, arrival, scene);
        }
        if let Some(next) = self.doors[door].next_due() {
            scene.agenda.add(next, Task::Arrive(door));
        }
    }

    /// Ends a unit's round, if one is under way, and starts the next for those who stay.
    fn turn_round(&mut self, id: UnitId, horizon: Option<Time>, scene: &mut Scene) {
        let (scenario, time) = (scene.scenario, scene.time);
        let (unit, state) = (&scenario.units[id], &mut self.units[id]);
        let terms = Terms::at(scenario, unit.group, time);
        unit.seat_ids().for_each(|seat| self.people.review(seat, &terms, scene));

        let People { customers, seating, .. } = &mut self.people;
        let players = &mut self.players;
        players.clear();
        players.extend(seating.players(unit));
        state.is_busy = !players.is_empty();
        let lone = players.first().filter(|_| unit.seat_count() == 1);
        let lone_machine = lone.and_then(|&who| unit.rules.machine(customers[who].seated()?.bet));
        let safe_spins =
            unit.jackpot.and_then(|_| self.jackpots.safe_spins(id, terms.offer.max_bet));
        let lone_machine = lone_machine.filter(|_| safe_spins != Some(0));
        // Terminals keep to one beat, whoever plays.
        let beat = terms.game.is_at_terminals.then(|| {
            let (since, length) = (time - scenario.period.first(), terms.offer.round_length(1));
            state.catch_up(since.whole(length) as u64);
            (since.0 % length.0 == 0, time + length - Time(since.0 % length.0))
        });
        let ends = if !state.is_busy {
            return;
        } else if let Some((false, next)) = beat {
            next
        } else if players.len() < terms.game.quorum {
            for &who in &*players {
                customers[who].gambler.feelings.wait(&scenario.model.moods, scenario.look_interval);
            }
            time + scenario.look_interval
        } else if let Some((machine, horizon)) = lone_machine.zip(horizon) {
            let customer = &mut customers[players[0]];
            let habits = Habits::of(scenario, customer.profile);
            let end = Terms::next_change(scenario, unit.group, time)
                .min(scenario.period.end_of_hour(time))
                .min(horizon);
            let length = terms.offer.round_length(1);
            let end =
                safe_spins.map_or(end, |spins| end.min(time + length.times(spins.min(1 << 20))));
            let handle = |it: &Customer| it.seated().map_or(Cents::ZERO, |it| it.unbooked.handle);
            let (before, level) = (handle(customer), scenario.kernel.level());
            let ends = play_ahead(
                (customer, state, machine),
                (&habits, &terms),
                level,
                time..end,
                scene.events,
            );
            if safe_spins.is_some() {
                self.jackpots.take(id, handle(customer) - before);
            }
            ends
        } else {
            let (place, jackpot) = ((scenario, unit), |stake| self.jackpots.take(id, stake));
            let length = state.play_round(
                place,
                (customers, players),
                (&terms, time),
                jackpot,
                scene.events,
            );
            beat.map_or(time + length, |(_, next)| next)
        };
        scene.agenda.add(ends, Task::Round(id));
    }

    fn end_hour(&mut self, Scene { scenario, time, agenda, events }: &mut Scene) {
        let customers = &mut self.people.customers;
        let mut bankrolls = 0;
        for customer in customers.iter_mut() {
            customer.book_play(*time, *events);
            bankrolls += i128::from(customer.gambler.purse.bankroll().0);
        }
        if let Ok(hour) = (*time - Time(1)).whole(Time::HOUR).try_into() {
            events
                .observe(*time, &Event::HourEnded { hour, present: customers.count(), bankrolls });
        }
        if !self.jackpots.is_empty() {
            events.observe(*time, &Event::Owed(self.jackpots.end_hour()));
            self.people.note_jackpots(scenario, &self.jackpots.pulls());
        }
        if *time < scenario.period.duration {
            agenda.add(scenario.period.end_of_hour(*time), Task::EndHour);
        }
    }
}
