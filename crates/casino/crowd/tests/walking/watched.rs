//! A crowd whose every step is checked against the promises that always hold.

use crate::oracle;
use ridotto_chance::Key;
use ridotto_crowd::{BodyId, Crowd, Goal, Kernel, Movement};
use ridotto_floor::{FloorGeometry, Point, Terrain};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) struct Watched {
    pub(crate) crowd: Crowd,
    pub(crate) terrain: Arc<Terrain>,
    pub(crate) seed: u64,
    pub(crate) seconds: f64,
    plan: FloorGeometry,
    movement: Movement,
    goals: BTreeMap<BodyId, Goal>,
}

impl Watched {
    pub(crate) fn new(plan: &FloorGeometry, movement: Movement) -> Self {
        let terrain = Arc::new(Terrain::new(plan));
        let crowd = Crowd::new(terrain.clone(), movement, Vec::new(), Kernel::Vector);
        let (plan, goals) = (plan.clone(), BTreeMap::new());
        Self { crowd, terrain, seed: 0, seconds: 0.0, plan, movement, goals }
    }

    pub(crate) fn enter(&mut self, id: u32, door: usize, goal: Goal) -> bool {
        let entered = self.crowd.enter(BodyId(id), door, Key::new(self.seed).number(id.into()));
        if entered {
            self.send(id, goal);
        }
        entered
    }

    pub(crate) fn send(&mut self, id: u32, goal: Goal) {
        self.crowd.set_goal(BodyId(id), goal);
        self.goals.insert(BodyId(id), goal);
    }

    pub(crate) fn position(&self, id: u32) -> Point {
        self.crowd.position(BodyId(id)).unwrap()
    }

    /// One checked step. Those who reach a seat sit, and those who reach a door go.
    pub(crate) fn step(&mut self) -> Vec<BodyId> {
        let before: Vec<_> = self.crowd.walkers().collect();
        let squeezes = self.crowd.squeezes();
        let mut reached = Vec::new();
        self.crowd.step(&mut reached);
        self.seconds += self.movement.step;
        let bodies: Vec<_> =
            self.goals.keys().map(|&id| (id, self.crowd.position(id).unwrap())).collect();
        let radius = self.plan.body_radius;
        let mut overlapping = 0;
        for (id, from) in before {
            let to = self.crowd.position(id).unwrap();
            assert!(from.distance(to) <= self.movement.max_speed * self.movement.step + 1e-9);
            let clearance = oracle::clearance(&self.plan, (from, to));
            assert!(clearance >= radius, "{from:?} to {to:?} clears only {clearance}");
            let touches =
                |&(other, at): &(BodyId, Point)| other != id && at.distance(to) < 2.0 * radius;
            overlapping += u64::from(bodies.iter().any(touches));
        }
        assert!(self.crowd.squeezes() - squeezes >= overlapping, "an overlap went uncounted");
        reached.iter().for_each(|&id| self.arrive(id));
        reached
    }

    /// Lets in everyone queued as (id, door, goal) and steps until nobody walks. Returns the seconds.
    pub(crate) fn finish(&mut self, mut queue: Vec<(u32, usize, Goal)>, limit: f64) -> f64 {
        let start = self.seconds;
        loop {
            queue.retain(|&(id, door, goal)| !self.enter(id, door, goal));
            let walkers: Vec<_> = self.crowd.walkers().collect();
            if walkers.is_empty() {
                return self.seconds - start;
            }
            assert!(self.seconds - start < limit, "still walking: {walkers:?} {:?}", self.goals);
            self.step();
        }
    }

    /// Sends everyone out, and returns the seconds that they take.
    pub(crate) fn clear(&mut self, limit: f64) -> f64 {
        let ids: Vec<_> = self.goals.keys().copied().collect();
        ids.into_iter().for_each(|id| self.send(id.0, Goal::Exit));
        self.finish(Vec::new(), limit)
    }

    pub(crate) fn squeeze_share(&self) -> f64 {
        self.crowd.squeezes() as f64 / self.crowd.walker_steps() as f64
    }

    fn arrive(&mut self, id: BodyId) {
        let at = self.crowd.position(id).unwrap();
        if let Goal::Seat(seat) = self.goals[&id] {
            let seat = self.plan.seats[seat];
            assert!(at.distance(seat) <= self.movement.sitting_radius + 1e-9);
            assert!(oracle::clearance(&self.plan, (at, seat)) > 0.0, "sat through a wall");
            self.crowd.sit(id);
        } else {
            assert_eq!(self.goals.remove(&id), Some(Goal::Exit));
            let slack = 2.0 * self.plan.body_radius + 0.01;
            assert!(
                self.plan.doors.iter().any(|door| at.distance(door.at) <= door.width / 2.0 + slack)
            );
            self.crowd.remove(id);
        }
    }
}

/// One body for each seat, all by the first door.
pub(crate) fn to_every_seat(plan: &FloorGeometry) -> Vec<(u32, usize, Goal)> {
    (0..plan.seats.len()).map(|seat| (seat as u32, 0, Goal::Seat(seat))).collect()
}
