//! Customers on their feet: looking for a seat, reaching it, and going home.

use super::agenda::Task;
use super::customer::Activity;
use super::decision::{Decision, Situation, TableNow};
use super::{Casino, Cause, Event, Observer, Reason, Search};
use crate::Time;
use ridotto_crowd::{BodyId, Goal};

impl Casino {
    pub(super) fn move_walkers(&mut self, events: &mut dyn Observer) {
        self.reached.clear();
        self.crowd.step(&mut self.reached);
        if events.follows_walkers() {
            for (body, to) in self.crowd.walkers() {
                events.observe(self.now, &Event::Moved { customer: self.customers[body].id, to });
            }
        }
    }

    /// Deals with the walkers whom this step brought to a seat or an exit.
    pub(super) fn seat_and_see_out(&mut self, events: &mut dyn Observer) {
        // Noted first: one who loses a seat to another in this step has not reached their next choice.
        let goal = |&body: &BodyId| (body, self.customers[body].activity.goal());
        for (body, goal) in self.reached.iter().map(goal).collect::<Vec<_>>() {
            let customer = &self.customers[body];
            match customer.activity {
                _ if customer.activity.goal() != goal => {}
                Activity::Approaching { seat } if self.still_suits(body, seat, self.now) => {
                    self.sit_down(body, seat, events);
                    self.redirect_rivals(seat, events);
                }
                Activity::Leaving(reason) => {
                    events.observe(self.now, &Event::Left(customer.visit(reason)));
                    self.crowd.remove(body);
                    self.customers.remove(body);
                }
                _ => self.look(body, self.now, events),
            }
        }
    }

    /// Seats are not reserved, so whoever else was walking to this one chooses again.
    fn redirect_rivals(&mut self, seat: usize, events: &mut dyn Observer) {
        for body in self.seating.approaching(seat).clone() {
            if self.customers[body].activity.goal() == Some(Goal::Seat(seat)) {
                self.look(body, self.now, events);
            }
        }
    }

    /// A look stays on the agenda even if its customer has since looked, sat down or left.
    pub(super) fn look_if_due(&mut self, body: BodyId, time: Time, events: &mut dyn Observer) {
        let is_due = self.customers.get(body).is_some_and(|customer| {
            customer.next_look == time
                && matches!(
                    customer.activity,
                    Activity::Touring { .. } | Activity::Approaching { .. }
                )
        });
        if is_due {
            self.look(body, time, events);
        }
    }

    /// A walker takes stock: they leave, keep to the seat that they chose, or choose one.
    pub(super) fn look(&mut self, body: BodyId, time: Time, events: &mut dyn Observer) {
        let customer = &mut self.customers[body];
        if let (Activity::Touring { since }, Some(search)) =
            (&mut customer.activity, &mut customer.search)
        {
            let fruitless = time - std::mem::replace(since, time);
            search.fruitless += fruitless;
            customer.feelings.tour(&self.scenario.moods, fruitless);
        }
        if let Decision::Leave(reason) = self.decide(body, time, None) {
            self.customers[body].decided = Some((time, Decision::Leave(reason)));
            return self.leave(body, reason, time, events);
        }
        if !matches!(self.customers[body].activity, Activity::Approaching { seat } if self.still_suits(body, seat, time))
        {
            let activity = match self.find_seat(body, time, events) {
                Some(seat) => Activity::Approaching { seat },
                None => Activity::Touring { since: time },
            };
            self.take_up(body, activity);
        }
        let next_look = time + self.scenario.look_interval;
        self.customers[body].next_look = next_look;
        self.agenda.add(next_look, Task::Look(body));
    }

    pub(super) fn leave(
        &mut self,
        body: BodyId,
        reason: Reason,
        time: Time,
        events: &mut dyn Observer,
    ) {
        self.customers[body].end_search(true, time, events);
        self.take_up(body, Activity::Leaving(reason));
    }

    #[inline(always)]
    pub(super) fn decide(&self, body: BodyId, now: Time, table: Option<TableNow>) -> Decision {
        let customer = &self.customers[body];
        let (profile, moods) = (&self.scenario.profiles[customer.profile], &self.scenario.moods);
        Situation { customer, profile, moods, now, lowest_minimum: self.lowest_minimum, table }
            .decide()
    }

    /// Changes what a customer is doing, and tells the crowd and the seats.
    pub(super) fn take_up(&mut self, body: BodyId, activity: Activity) {
        let (old_goal, new_goal) = (self.customers[body].activity.goal(), activity.goal());
        self.customers[body].activity = activity;
        if old_goal == new_goal {
            return;
        }
        if let Some(Goal::Seat(seat)) = old_goal {
            self.seating.approaching(seat).retain(|&other| other != body);
        }
        if let Some(Goal::Seat(seat)) = new_goal {
            self.seating.approaching(seat).push(body);
        }
        match new_goal {
            Some(goal) => self.crowd.set_goal(body, goal),
            None => self.crowd.sit(body),
        }
    }

    fn still_suits(&self, body: BodyId, seat: usize, time: Time) -> bool {
        self.seating.suits(
            seat,
            &self.customers[body],
            &self.scenario,
            self.scenario.period.in_week(time),
        )
    }

    /// Looks for their favourite kind, and for another once their patience is spent.
    fn find_seat(&mut self, body: BodyId, time: Time, events: &mut dyn Observer) -> Option<usize> {
        if let Ok(seat) = self.look_for_favourite(body, time) {
            return Some(seat);
        }
        let customer = &mut self.customers[body];
        let patience = self.scenario.profiles[customer.profile].keys.patience.0;
        if customer.search?.fruitless < patience || !customer.change_favourite(&self.scenario) {
            return None;
        }
        customer.end_search(true, time, events);
        self.look_for_favourite(body, time).ok()
    }

    fn look_for_favourite(&mut self, body: BodyId, time: Time) -> Result<usize, Cause> {
        let customer = &mut self.customers[body];
        let time = self.scenario.period.in_week(time);
        self.seating.choose((body, customer), &mut self.crowd, &self.scenario, time).inspect_err(
            |&cause| {
                let fruitless = customer.search.map_or(Time::ZERO, |search| search.fruitless);
                customer.search =
                    Some(Search { kind: customer.favourite, cause, fruitless, gave_up: false });
            },
        )
    }
}

impl Activity {
    /// Where it has the customer walking to.
    fn goal(&self) -> Option<Goal> {
        match *self {
            Self::Touring { .. } => Some(Goal::Tour),
            Self::Approaching { seat } => Some(Goal::Seat(seat)),
            Self::Leaving(_) => Some(Goal::Exit),
            Self::Pausing | Self::Seated(_) => None,
        }
    }
}
