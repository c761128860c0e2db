//! Travel as boids: everyone is steered at every step, round walls and round each other.

use super::{Destination, Travel, Work};
use crate::customers::CustomerIndex;
use ridotto_chance::Key;
use ridotto_compile::{CheckedScenario, DoorId};
use ridotto_crowd::{BodyId, Crowd, Goal, Movement};
use ridotto_floor::Point;
use ridotto_model::Time;
use std::sync::Arc;

pub(super) struct Walking {
    crowd: Crowd,
    now: Time,
}

impl Walking {
    pub(super) fn new(scenario: &CheckedScenario) -> Self {
        let (terrain, movement) =
            (Arc::clone(&scenario.terrain), scenario.model.movement.steering());
        let crowd = Crowd::new(terrain, movement, scenario.extra_terms.clone(), scenario.kernel);
        Self { crowd, now: scenario.period.first() }
    }
}

impl Travel for Walking {
    fn enter(&mut self, who: CustomerIndex, door: DoorId, key: Key) -> bool {
        self.crowd.enter(BodyId(who.0), door.into(), key)
    }

    fn send(&mut self, who: CustomerIndex, to: Destination) {
        let goal = match to {
            Destination::Seat(seat, _) => Goal::Seat(seat.into()),
            Destination::Exit => Goal::Exit,
            Destination::Tour | Destination::Stroll => Goal::Tour,
        };
        self.crowd.set_goal(BodyId(who.0), goal);
    }

    fn sit(&mut self, who: CustomerIndex) {
        self.crowd.sit(BodyId(who.0));
    }

    fn remove(&mut self, who: CustomerIndex) {
        self.crowd.remove(BodyId(who.0));
    }

    fn step(&mut self, now: Time, reached: &mut dyn FnMut(CustomerIndex)) {
        let mut bodies = Vec::new();
        self.crowd.step(&mut bodies);
        bodies.into_iter().for_each(|body| reached(CustomerIndex(body.0)));
        self.now = now;
    }

    fn next_due(&self) -> Option<Time> {
        self.crowd.walkers().next().map(|_| self.now)
    }

    fn wait_until(&mut self, now: Time) {
        self.now = now;
    }

    fn position(&mut self, who: CustomerIndex) -> Option<Point> {
        self.crowd.position(BodyId(who.0))
    }

    fn walkers(&mut self, see: &mut dyn FnMut(CustomerIndex, Point)) {
        self.crowd.walkers().for_each(|(body, at)| see(CustomerIndex(body.0), at));
    }

    fn set_movement(&mut self, movement: Movement) {
        self.crowd.set_movement(movement);
    }

    fn work(&self) -> Work {
        Work { walker_steps: self.crowd.walker_steps(), squeezes: self.crowd.squeezes() }
    }
}
