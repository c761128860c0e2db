//! People coming in at the doors.

use super::agenda::{Agenda, Task};
use super::customer::Customer;
use super::{Casino, Event, Observer, Reason};
use crate::scenario::Spacing;
use crate::{Door, Period, Scenario, Time};
use ridotto_chance::{Key, Stream};
use ridotto_crowd::BodyId;
use std::collections::VecDeque;

/// Whoever finds this many waiting at a door turns back. It bounds memory when a floor is jammed.
const LONGEST_QUEUE: usize = 1_000;

/// One door's arrivals. They depend on the seed, the run and the door's id, and on nothing inside.
pub(super) struct Entrance {
    key: Key,
    gaps: Stream,
    arrivals: u64,
    /// The time of the last arrival drawn, in minutes from the start.
    drawn_to: f64,
    /// Those for whom the doorway has had no room yet.
    queue: VecDeque<BodyId>,
}

impl Entrance {
    /// Every door's entrance, with its first arrival on the agenda.
    pub(super) fn open_all(scenario: &Scenario, run: Key, agenda: &mut Agenda) -> Vec<Self> {
        let open = |(index, door): (usize, &Door)| {
            let key = run.name("door").name(&door.id);
            let mut entrance = Self {
                key,
                gaps: key.name("gaps").stream(),
                arrivals: 0,
                drawn_to: scenario.period.first().minutes(),
                queue: VecDeque::new(),
            };
            if let Some(time) = entrance.draw_next(door, &scenario.period) {
                agenda.add(time, Task::Arrive { door: index });
            }
            entrance
        };
        scenario.doors.iter().enumerate().map(open).collect()
    }

    /// The next arrival comes when the curve has brought so many more people's worth.
    fn draw_next(&mut self, door: &Door, period: &Period) -> Option<Time> {
        let mut to_come = match door.spacing {
            Spacing::Random => self.gaps.exponential(),
            // Half a gap at first makes the count the nearest whole number to the curve's area.
            Spacing::Even if self.arrivals == 0 => 0.5,
            Spacing::Even => 1.0,
        };
        let start_minute = period.in_week(Time::ZERO).minute();
        while self.drawn_to < period.duration.minutes() {
            let minute = self.drawn_to.floor();
            let per_minute = door.arrivals.rate(start_minute + minute as i64) / 60.0;
            let in_this_minute = per_minute * (minute + 1.0 - self.drawn_to);
            if to_come < in_this_minute {
                self.drawn_to += to_come / per_minute;
                return Some(Time::from_seconds(self.drawn_to * 60.0));
            }
            to_come -= in_this_minute;
            self.drawn_to = minute + 1.0;
        }
        None
    }
}

impl Casino {
    pub(super) fn arrive(&mut self, door: usize, time: Time, events: &mut dyn Observer) {
        let entrance = &mut self.entrances[door];
        entrance.arrivals += 1;
        let key = entrance.key.name("customer").number(entrance.arrivals);
        let customer = Customer::new(self.customers.next_id(), key, time, &self.scenario);
        let (profile, bankroll) = (customer.profile, customer.purse.bankroll());
        events.observe(time, &Event::Arrived { customer: customer.id, profile, door, bankroll });

        if entrance.queue.len() < LONGEST_QUEUE {
            entrance.queue.push_back(self.customers.add(customer));
        } else {
            events.observe(time, &Event::Left(customer.visit(Reason::Frustrated)));
        }
        if let Some(next) = entrance.draw_next(&self.scenario.doors[door], &self.scenario.period) {
            self.agenda.add(next, Task::Arrive { door });
        }
    }

    /// Lets in those at the doors, as far as the doorways have room.
    pub(super) fn admit_arrivals(&mut self, events: &mut dyn Observer) {
        for door in 0..self.entrances.len() {
            while let Some(&body) = self.entrances[door].queue.front()
                && self.crowd.enter(body, door, self.customers[body].key.name("walk"))
            {
                self.entrances[door].queue.pop_front();
                self.look(body, self.now, events);
            }
        }
    }
}
