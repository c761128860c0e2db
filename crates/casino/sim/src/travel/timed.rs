//! Travel by the clock: a walk is one event, as long as its route, and nobody is in anybody's way.
//!
//! A route is traced only if someone asks where its walker is. It comes from a stream of the walk's
//! own, so asking changes nothing.

use super::{Destination, Travel, Work};
use crate::customers::CustomerIndex;
use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, DoorId};
use ridotto_crowd::Movement;
use ridotto_floor::{Point, Router, Terrain};
use ridotto_model::Time;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The share of `max_speed` that steered walkers make good along their routes, on an easy floor.
const PACE: f64 = 0.95;

pub(super) struct Timed {
    routes: Routes,
    now: Time,
    /// By the customer's index.
    bodies: Vec<Option<Body>>,
    walkers: BTreeSet<CustomerIndex>,
    /// Those who are bound for a seat or an exit, by when they get there.
    due: BTreeSet<(Time, CustomerIndex)>,
}

struct Body {
    key: Key,
    walks: u64,
    /// Where it stands, or where its walk began.
    at: Point,
    walk: Option<Walk>,
}

/// A walk to a seat or an exit, or the present leg of a tour.
struct Walk {
    to: Destination,
    began: Time,
    ends: Time,
    /// The bends and the end, last first. Empty until it is traced.
    route: Vec<Point>,
    chance: Stream,
}

struct Routes {
    terrain: Arc<Terrain>,
    router: Router,
    movement: Movement,
}

impl Timed {
    pub(super) fn new(scenario: &CheckedScenario) -> Self {
        let (terrain, movement) =
            (Arc::clone(&scenario.terrain), scenario.model.movement.steering());
        Self {
            routes: Routes { router: Router::new(&terrain), terrain, movement },
            now: scenario.period.first(),
            bodies: Vec::new(),
            walkers: BTreeSet::new(),
            due: BTreeSet::new(),
        }
    }

    /// Ends any walk where it has got to.
    fn halt(&mut self, who: CustomerIndex) {
        let Some(body) = &mut self.bodies[who.0 as usize] else { return };
        body.at = self.routes.locate(body, self.now);
        if let Some(walk) = body.walk.take() {
            self.walkers.remove(&who);
            self.due.remove(&(walk.ends, who));
        }
    }
}

impl Travel for Timed {
    fn enter(&mut self, who: CustomerIndex, door: DoorId, key: Key) -> bool {
        let spot = self.routes.terrain.spots_in_door(door.into(), &mut key.stream()).next();
        self.bodies.resize_with(self.bodies.len().max(who.0 as usize + 1), || None);
        self.bodies[who.0 as usize] = spot.map(|at| Body { key, walks: 0, at, walk: None });
        spot.is_some()
    }

    fn send(&mut self, who: CustomerIndex, to: Destination) {
        self.halt(who);
        let Some(body) = &mut self.bodies[who.0 as usize] else { return };
        body.walks += 1;
        let chance = body.key.number(body.walks).stream();
        let mut walk = Walk { to, began: self.now, ends: self.now, route: Vec::new(), chance };
        let metres = match to {
            Destination::Seat(_, metres) => Some(metres),
            Destination::Exit => Some(self.routes.trace(body.at, &mut walk)),
            Destination::Tour => None,
        };
        if let Some(metres) = metres {
            walk.ends += self.routes.time_for(metres);
            self.due.insert((walk.ends, who));
        }
        self.walkers.insert(who);
        body.walk = Some(walk);
    }

    fn sit(&mut self, who: CustomerIndex) {
        self.halt(who);
    }

    fn remove(&mut self, who: CustomerIndex) {
        self.halt(who);
        self.bodies[who.0 as usize] = None;
    }

    fn step(&mut self, now: Time, reached: &mut Vec<CustomerIndex>) {
        self.now = now;
        while self.next_due().is_some_and(|time| time <= now) {
            reached.extend(self.due.pop_first().map(|(_, who)| who));
        }
    }

    fn next_due(&self) -> Option<Time> {
        self.due.first().map(|&(time, _)| time)
    }

    fn wait_until(&mut self, now: Time) {
        self.now = now;
    }

    fn position(&mut self, who: CustomerIndex) -> Option<Point> {
        Some(self.routes.locate(self.bodies.get_mut(who.0 as usize)?.as_mut()?, self.now))
    }

    fn walkers(&mut self, see: &mut dyn FnMut(CustomerIndex, Point)) {
        for &who in &self.walkers {
            if let Some(body) = &mut self.bodies[who.0 as usize] {
                see(who, self.routes.locate(body, self.now));
            }
        }
    }

    fn set_movement(&mut self, movement: Movement) {
        // A tour's earlier legs must not depend on whether anyone had looked at them.
        self.walkers(&mut |_, _| {});
        self.routes.movement = movement;
    }

    fn work(&self) -> Work {
        Work::default()
    }
}

impl Routes {
    /// In whole steps, and at least one.
    fn time_for(&self, metres: f64) -> Time {
        let Movement { step, max_speed, .. } = self.movement;
        let steps = (metres / (PACE * max_speed * step)) as i64 + 1;
        Time::from_seconds(step).times(steps)
    }

    /// Finds a walk's route, and returns its length. With no way to go, the walker stays put.
    fn trace(&mut self, from: Point, walk: &mut Walk) -> f64 {
        let Self { terrain, router, movement } = self;
        let stops = match walk.to {
            Destination::Seat(seat, _) => router.route_between(
                terrain,
                from,
                terrain.seats[usize::from(seat)],
                &mut walk.chance,
            ),
            Destination::Exit => router.route_out(terrain, from, &mut walk.chance),
            Destination::Tour if movement.tour > 0.0 => {
                router.route_anywhere(terrain, from, &mut walk.chance)
            }
            Destination::Tour => None,
        };
        walk.route.clear();
        walk.route.extend(stops.unwrap_or(&[from]));
        legs(from, &walk.route).map(|(start, end)| start.distance(end)).sum()
    }

    fn locate(&mut self, Body { at, walk, .. }: &mut Body, now: Time) -> Point {
        let Some(walk) = walk else { return *at };
        match walk.to {
            Destination::Seat(seat, _) if now >= walk.ends => {
                return self.terrain.seats[usize::from(seat)];
            }
            Destination::Seat(..) if walk.route.is_empty() => drop(self.trace(*at, walk)),
            Destination::Tour => {
                while now > walk.ends {
                    *at = walk.route.first().copied().unwrap_or(*at);
                    let metres = self.trace(*at, walk);
                    (walk.began, walk.ends) = (walk.ends, walk.ends + self.time_for(metres));
                }
            }
            _ => {}
        }
        along(*at, &walk.route, (now - walk.began).0 as f64 / (walk.ends - walk.began).0 as f64)
    }
}

fn legs(from: Point, route: &[Point]) -> impl Iterator<Item = (Point, Point)> + Clone {
    route.iter().rev().scan(from, |start, &end| Some((std::mem::replace(start, end), end)))
}

/// The point that lies a share of the way along a route.
fn along(from: Point, route: &[Point], share: f64) -> Point {
    let legs = legs(from, route).map(|(start, end)| (start, end, start.distance(end)));
    let mut left = share * legs.clone().map(|(.., length)| length).sum::<f64>();
    for (start, end, length) in legs {
        if left < length {
            return start + (end - start) * (left / length);
        }
        left -= length;
    }
    route.first().copied().unwrap_or(from)
}
