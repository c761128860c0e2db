//! Customers on the floor: coming in, looking for a seat, reaching it, standing up and going home.

use crate::agenda::{Agenda, Task};
use crate::behaviour::{Activity, Customer, Decision, Habits, Terms};
use crate::choice::{SeatChooser, suits};
use crate::customers::{CustomerIndex, Customers};
use crate::seating::Seating;
use crate::travel::{self, Destination, Travel};
use crate::{Cause, CustomerId, Event, Observer, Reason};
use ridotto_chance::Key;
use ridotto_compile::{CheckedScenario, DoorId, JackpotId, ProfileId, SeatId, TiVec, UnitId};
use ridotto_floor::prefetch;
use ridotto_model::Time;
use std::collections::{BTreeMap, VecDeque};

/// Whoever finds this many waiting at a door turns back. It bounds memory when a floor is jammed.
const LONGEST_QUEUE: usize = 1_000;

/// What acting at one moment takes.
pub(crate) struct Scene<'a> {
    pub(crate) scenario: &'a CheckedScenario,
    pub(crate) time: Time,
    pub(crate) agenda: &'a mut Agenda,
    pub(crate) events: &'a mut dyn Observer,
}

/// It keeps customers, their seats and their bodies in step with each other.
pub(crate) struct People {
    pub(crate) customers: Customers,
    pub(crate) seating: Seating,
    pub(crate) travel: Box<dyn Travel>,
    chooser: SeatChooser,
    /// Those for whom a doorway has had no room yet. No queue here is empty.
    queues: BTreeMap<DoorId, VecDeque<CustomerIndex>>,
    arrivals: u64,
    /// Kept between steps only to save allocating it.
    reached: Vec<(CustomerIndex, Option<Destination>)>,
}

impl People {
    pub(crate) fn new(scenario: &CheckedScenario) -> Self {
        let seating = Seating::new(scenario);
        Self {
            customers: Customers::default(),
            chooser: SeatChooser::new(scenario, &seating),
            seating,
            travel: travel::for_scenario(scenario),
            queues: BTreeMap::new(),
            arrivals: 0,
            reached: Vec::new(),
        }
    }

    /// Brings a new customer to a door.
    pub(crate) fn arrive(&mut self, door: DoorId, who: (ProfileId, Key), scene: &mut Scene) {
        self.arrivals += 1;
        let customer = Customer::new(CustomerId(self.arrivals), who, scene.time, scene.scenario);
        let (profile, bankroll) = (customer.profile, customer.gambler.purse.bankroll());
        let choice = self.chooser.breadth((scene.scenario, &self.seating), &customer, scene.time);
        scene.events.observe(
            scene.time,
            &Event::Arrived {
                customer: customer.id,
                profile,
                door,
                bankroll,
                favourite: customer.favourite,
                choice,
            },
        );
        let queue = self.queues.entry(door).or_default();
        if queue.len() < LONGEST_QUEUE {
            queue.push_back(self.customers.add(customer));
        } else {
            scene.events.observe(scene.time, &Event::Left(customer.visit(Reason::Frustrated)));
        }
    }

    /// Lets people see what each meter now does to its machines' appeal.
    pub(crate) fn note_jackpots(
        &mut self,
        scenario: &CheckedScenario,
        pulls: &TiVec<JackpotId, f64>,
    ) {
        self.chooser.weigh_afresh(scenario, &self.seating, pulls);
    }

    pub(crate) fn are_queueing(&self) -> bool {
        !self.queues.is_empty()
    }

    /// Lets in those at the doors, as far as the doorways have room.
    pub(crate) fn admit(&mut self, scene: &mut Scene) {
        if !self.are_queueing() {
            return;
        }
        let mut queues = std::mem::take(&mut self.queues);
        queues.retain(|&door, queue| {
            while let Some(&who) = queue.front()
                && self.travel.enter(who, door, self.customers[who].key.name("walk"))
            {
                queue.pop_front();
                self.look(who, scene);
            }
            !queue.is_empty()
        });
        self.queues = queues;
    }

    /// Moves the walkers by a step, and seats or sees out those who get there.
    /// Tells `seated` of each unit at which somebody sits down.
    pub(crate) fn walk(&mut self, scene: &mut Scene, mut seated: impl FnMut(UnitId, &mut Scene)) {
        // Noted first: one who loses a seat to another in this step has not reached their next choice.
        let mut reached = std::mem::take(&mut self.reached);
        self.travel.step(scene.time, &mut |who| {
            reached.push((who, self.customers[who].activity.destination()));
        });
        if scene.events.follows_walkers() {
            self.travel.walkers(&mut |who, to| {
                scene
                    .events
                    .observe(scene.time, &Event::Moved { customer: self.customers[who].id, to });
            });
        }
        for (who, destination) in reached.drain(..) {
            match self.customers[who].activity {
                ref activity if activity.destination() != destination => {}
                Activity::Approaching { seat, .. } if self.still_suits(who, seat, scene) => {
                    self.sit_down(who, seat, scene);
                    seated(self.seating.seats[seat].unit, scene);
                    self.redirect_rivals(seat, scene);
                }
                Activity::Leaving(reason) => {
                    scene.events.observe(
                        scene.time,
                        &Event::Left(self.customers.remove(who).visit(reason)),
                    );
                    self.travel.remove(who);
                }
                _ => self.look(who, scene),
            }
        }
        self.reached = reached;
    }

    /// A look stays on the agenda even if its customer has since looked, sat down or left.
    pub(crate) fn look_if_due(&mut self, who: CustomerIndex, scene: &mut Scene) {
        let is_due = self.customers.get(who).is_some_and(|customer| {
            customer.next_look == scene.time
                && matches!(
                    customer.activity,
                    Activity::Touring { .. } | Activity::Approaching { .. }
                )
        });
        if is_due {
            self.look(who, scene);
        }
    }

    /// Before a round, the player in a seat decides whether to stay and how to bet.
    pub(crate) fn review(&mut self, seat: SeatId, terms: &Terms, scene: &mut Scene) {
        let Some(who) = self.seating.seats[seat].occupant else { return };
        let customer = &mut self.customers[who];
        let habits = Habits::of(scene.scenario, customer.profile);
        match customer.take_stock(&habits, scene.time, Some(terms)) {
            decision if terms.game.has_spots && customer.must_finish(decision, terms) => {}
            Decision::CarryOn => {}
            Decision::Switch(rule) => {
                if let Some((seated, gambler)) = customer.at_play() {
                    seated.follow(&habits.profile.rules[rule], gambler, &habits, terms);
                }
            }
            Decision::Stand(reason) => {
                self.stand_up(who, seat, reason, scene);
                self.look(who, scene);
            }
            Decision::Leave(reason) => {
                self.stand_up(who, seat, reason, scene);
                self.leave(who, reason, scene);
            }
        }
    }

    /// Tells of the searches, sittings and visits that the end of the run cuts short.
    pub(crate) fn account_for_all(&mut self, scene: &mut Scene) {
        let mut inside: Vec<_> = self.customers.iter_mut().collect();
        inside.sort_unstable_by_key(|customer| customer.id);
        for customer in inside {
            customer.end_search(false, scene.time, scene.events);
            customer.end_sitting(Reason::StillInside, scene.time, scene.events);
            scene.events.observe(scene.time, &Event::Left(customer.visit(Reason::StillInside)));
        }
    }

    /// A walker takes stock: they leave, keep to the seat that they chose, or choose one.
    fn look(&mut self, who: CustomerIndex, scene: &mut Scene) {
        let customer = &mut self.customers[who];
        let habits = Habits::of(scene.scenario, customer.profile);
        if let Decision::Leave(reason) = customer.take_stock(&habits, scene.time, None) {
            return self.leave(who, reason, scene);
        }
        match self.customers[who].activity {
            Activity::Approaching { seat, .. } if self.still_suits(who, seat, scene) => {}
            _ => match self.find_seat(who, scene) {
                Ok((seat, metres)) => {
                    // They will sit down there in a few steps.
                    prefetch(&scene.scenario.units[self.seating.seats[seat].unit]);
                    self.take_up(who, Activity::Approaching { seat, metres });
                }
                Err(cause) => self.take_up(who, Activity::Touring { since: scene.time, cause }),
            },
        }
        let next_look = self.next_look_that_matters(who, scene);
        self.customers[who].next_look = next_look;
        scene.agenda.add(next_look, Task::Look(who));
    }

    /// Walkers look at even intervals. One who is bound for a seat is told if it is taken, so their
    /// looks change nothing until they run out of time or its terms change.
    fn next_look_that_matters(
        &self,
        who: CustomerIndex,
        &Scene { scenario, time, .. }: &Scene,
    ) -> Time {
        /// A look that is no longer wanted stays on the agenda, so none is put off for long.
        const MOST_INTERVALS: i64 = 16;
        let (customer, interval) = (&self.customers[who], scenario.look_interval);
        let Activity::Approaching { seat, .. } = customer.activity else { return time + interval };
        let change = Terms::next_change(scenario, self.seating.seats[seat].group, time);
        let quiet = change.min(customer.gambler.out_of_time) - time;
        time + interval.times(((quiet - Time(1)).whole(interval) + 1).clamp(1, MOST_INTERVALS))
    }

    /// Looks for their favourite kind, and for another once their patience is spent.
    fn find_seat(&mut self, who: CustomerIndex, scene: &mut Scene) -> Result<(SeatId, f64), Cause> {
        let Self { customers, seating, travel, chooser, .. } = self;
        let (customer, &mut Scene { scenario, time, .. }) = (&mut customers[who], &mut *scene);
        let mut look_for_favourite = |customer: &mut Customer| {
            let found =
                chooser.choose((scenario, seating), customer, || travel.position(who), time);
            found.inspect_err(|&cause| customer.miss(cause))
        };
        look_for_favourite(customer).or_else(|cause| {
            if !customer.gives_up_favourite(&scenario.profiles[customer.profile]) {
                return Err(cause);
            }
            customer.end_search(true, time, scene.events);
            look_for_favourite(customer)
        })
    }

    fn still_suits(&self, who: CustomerIndex, seat: SeatId, scene: &Scene) -> bool {
        suits(scene.scenario, &self.seating, (&self.customers[who], seat), scene.time)
    }

    fn sit_down(&mut self, who: CustomerIndex, seat: SeatId, scene: &mut Scene) {
        let (customer, unit) = (&mut self.customers[who], self.seating.seats[seat].unit);
        customer.end_search(false, scene.time, scene.events);
        let seated = customer.sit_down(scene.scenario, (unit, seat), scene.time);
        scene.events.observe(scene.time, &Event::Sat { customer: customer.id, unit, seat });
        self.take_up(who, Activity::Seated(seated));
        self.seating.set_occupant(seat, Some(who));
        self.chooser.note_change(&self.seating.seats[seat]);
    }

    /// Seats are not reserved, so whoever else was walking to this one chooses again.
    fn redirect_rivals(&mut self, seat: SeatId, scene: &mut Scene) {
        for who in self.seating.approaching(seat).clone() {
            if matches!(self.customers[who].activity, Activity::Approaching { seat: theirs, .. } if theirs == seat)
            {
                self.look(who, scene);
            }
        }
    }

    fn stand_up(&mut self, who: CustomerIndex, seat: SeatId, reason: Reason, scene: &mut Scene) {
        self.customers[who].end_sitting(reason, scene.time, scene.events);
        self.customers[who].stand_up(scene.scenario, scene.time);
        self.seating.set_occupant(seat, None);
        self.chooser.note_change(&self.seating.seats[seat]);
    }

    fn leave(&mut self, who: CustomerIndex, reason: Reason, scene: &mut Scene) {
        self.customers[who].end_search(true, scene.time, scene.events);
        self.take_up(who, Activity::Leaving(reason));
    }

    /// Changes what a customer is doing, and with it where their body is going, if anywhere.
    fn take_up(&mut self, who: CustomerIndex, activity: Activity) {
        let (old, new) = (self.customers[who].activity.destination(), activity.destination());
        self.customers[who].activity = activity;
        if old == new {
            return;
        }
        if let Some(Destination::Seat(seat, _)) = old {
            self.seating.approaching(seat).retain(|&other| other != who);
        }
        if let Some(Destination::Seat(seat, _)) = new {
            self.seating.approaching(seat).push(who);
        }
        match new {
            Some(destination) => self.travel.send(who, destination),
            None => self.travel.sit(who),
        }
    }
}

impl Activity {
    fn destination(&self) -> Option<Destination> {
        match *self {
            Self::Touring { cause: Cause::NotFound, .. } => Some(Destination::Tour),
            Self::Touring { .. } => Some(Destination::Stroll),
            Self::Approaching { seat, metres } => Some(Destination::Seat(seat, metres)),
            Self::Leaving(_) => Some(Destination::Exit),
            Self::Pausing | Self::Seated(_) => None,
        }
    }
}
