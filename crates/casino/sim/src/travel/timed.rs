//! Travel by the clock: a walk is one event, as long as its route, and nobody is in anybody's way.
//!
//! A route is traced only if someone asks where its walker is. It comes from a stream of the walk's
//! own, so asking changes nothing.

use super::path::Path;
use super::{Destination, Travel, Work};
use crate::customers::CustomerIndex;
use ridotto_chance::{Key, Stream};
use ridotto_compile::{CheckedScenario, DoorId, SeatId, TiVec};
use ridotto_crowd::{Movement, TOUR_RANGE};
use ridotto_floor::{Point, Router, Terrain, prefetch};
use ridotto_model::Time;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The share of `max_speed` that steered walkers make good along their routes, on an easy floor.
const PACE: f64 = 0.95;

/// A stroller goes at most this many metres along each axis.
const STROLL_RANGE: f64 = 20.0;

/// A walk is timed by its estimate only if it has this many steps, of at most so many metres. Its
/// route could otherwise have more bends than it has steps to draw them with.
const FEWEST_UNTRACED_STEPS: i64 = 8;
const LONGEST_UNTRACED_STRIDE: f64 = 1.0;

/// It bounds memory on a vast floor that is jammed.
const MOST_BODIES: usize = 2_000_000;

pub(super) struct Timed {
    routes: Routes,
    now: Time,
    /// By the customer's index.
    bodies: Vec<Option<Body>>,
    /// Those who are bound for a seat or an exit, by when they get there.
    due: BTreeSet<(Time, CustomerIndex)>,
    /// How long it takes from each seat to a door, once somebody has gone that way.
    ways_out: TiVec<SeatId, Option<Time>>,
    /// How many more bodies the floor could hold, shoulder to shoulder.
    room: usize,
}

struct Body {
    key: Key,
    walks: u64,
    /// Where it stands, or where its walk began.
    at: Point,
    /// The seat that it has reached, until it goes on.
    seat: Option<SeatId>,
    walk: Option<Walk>,
}

/// A walk to a seat or an exit, or the present leg of a tour.
struct Walk {
    to: Destination,
    began: Time,
    ends: Time,
    /// None until it is traced.
    path: Option<Path>,
    chance: Stream,
}

struct Routes {
    terrain: Arc<Terrain>,
    router: Router,
    step: Time,
    max_speed: f64,
    /// Whether those with no seat in mind walk about.
    do_tour: bool,
}

impl Timed {
    pub(super) fn new(scenario: &CheckedScenario) -> Self {
        let (terrain, movement) = (Arc::clone(&scenario.terrain), &scenario.model.movement);
        let ([width, depth], body_width) = (scenario.model.floor.size, 2.0 * movement.body_radius);
        Self {
            routes: Routes {
                router: Router::new(&terrain),
                terrain,
                step: scenario.step(),
                max_speed: movement.max_speed,
                do_tour: movement.tour > 0.0,
            },
            now: scenario.period.first(),
            bodies: Vec::new(),
            due: BTreeSet::new(),
            room: ((width * depth / (body_width * body_width)) as usize).clamp(1, MOST_BODIES),
            ways_out: scenario.terrain.seats.iter().map(|_| None).collect(),
        }
    }

    /// Ends any walk where it has got to.
    fn halt(&mut self, who: CustomerIndex) {
        let Some(body) = &mut self.bodies[who.0 as usize] else { return };
        body.at = self.routes.locate(body, self.now);
        if let Some(walk) = body.walk.take() {
            self.due.remove(&(walk.ends, who));
            body.seat = match walk.to {
                Destination::Seat(seat, _) if walk.ends <= self.now => Some(seat),
                _ => None,
            };
        }
    }
}

impl Travel for Timed {
    fn enter(&mut self, who: CustomerIndex, door: DoorId, key: Key) -> bool {
        let spot = self
            .routes
            .terrain
            .spots_in_door(door.into(), &mut key.stream())
            .next()
            .filter(|_| self.room > 0);
        self.room -= usize::from(spot.is_some());
        self.bodies.resize_with(self.bodies.len().max(who.0 as usize + 1), || None);
        self.bodies[who.0 as usize] =
            spot.map(|at| Body { key, walks: 0, at, seat: None, walk: None });
        spot.is_some()
    }

    fn send(&mut self, who: CustomerIndex, to: Destination) {
        self.halt(who);
        let Some(body) = &mut self.bodies[who.0 as usize] else { return };
        body.walks += 1;
        let chance = body.key.number(body.walks).stream();
        let mut walk = Walk { to, began: self.now, ends: self.now, path: None, chance };
        let way_out =
            body.seat.filter(|_| to == Destination::Exit).map(|seat| &mut self.ways_out[seat]);
        let known = match to {
            Destination::Seat(_, metres) => self.routes.estimate(metres),
            Destination::Exit => way_out.as_deref().copied().flatten(),
            Destination::Tour | Destination::Stroll => return body.walk = Some(walk),
        };
        match known {
            Some(length) => walk.ends += length,
            None => self.routes.begin_leg(body.at, &mut walk),
        }
        way_out.into_iter().for_each(|length| *length = Some(walk.ends - walk.began));
        self.due.insert((walk.ends, who));
        body.walk = Some(walk);
    }

    fn sit(&mut self, who: CustomerIndex) {
        self.halt(who);
    }

    fn remove(&mut self, who: CustomerIndex) {
        self.room += 1;
        if let Some(Body { walk: Some(walk), .. }) = self.bodies[who.0 as usize].take() {
            self.due.remove(&(walk.ends, who));
        }
    }

    fn step(&mut self, now: Time, reached: &mut dyn FnMut(CustomerIndex)) {
        self.now = now;
        while self.next_due().is_some_and(|time| time <= now)
            && let Some((_, who)) = self.due.pop_first()
        {
            reached(who);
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
        for (who, body) in (0..).map(CustomerIndex).zip(&mut self.bodies) {
            if let Some(body @ Body { walk: Some(_), .. }) = body {
                see(who, self.routes.locate(body, self.now));
            }
        }
    }

    fn set_movement(&mut self, movement: Movement) {
        // A tour's earlier legs must not depend on whether anyone had looked at them.
        self.walkers(&mut |_, _| {});
        self.routes.max_speed = movement.max_speed;
        self.ways_out.fill(None);
    }

    fn work(&self) -> Work {
        Work::default()
    }

    fn prefetch(&self, who: CustomerIndex) {
        prefetch(&self.bodies[who.0 as usize]);
    }
}

impl Walk {
    fn share_done(&self, now: Time) -> f64 {
        (now - self.began).0 as f64 / (self.ends - self.began).0 as f64
    }
}

impl Routes {
    fn stride(&self) -> f64 {
        self.max_speed * self.step.seconds()
    }

    /// How long a walk takes, if that can be said without tracing it.
    fn estimate(&self, metres: f64) -> Option<Time> {
        let steps = self.steps_for(metres);
        (steps >= FEWEST_UNTRACED_STEPS && self.stride() <= LONGEST_UNTRACED_STRIDE)
            .then(|| self.step.times(steps))
    }

    /// It is at least one.
    fn steps_for(&self, metres: f64) -> i64 {
        (metres / (PACE * self.stride())) as i64 + 1
    }

    /// With no way to go, the walker stays put.
    fn trace(&mut self, from: Point, Walk { to, chance, .. }: &mut Walk) -> Path {
        let Self { terrain, router, .. } = self;
        let stops = match *to {
            Destination::Seat(seat, _) => {
                router.route_between(terrain, from, terrain.seats[usize::from(seat)], chance)
            }
            Destination::Exit => router.route_out(terrain, from, chance),
            _ if !self.do_tour => None,
            Destination::Tour => router.route_anywhere(terrain, (from, TOUR_RANGE), chance),
            Destination::Stroll => router.route_anywhere(terrain, (from, STROLL_RANGE), chance),
        };
        Path::new(from, stops.unwrap_or_default())
    }

    /// Starts a leg where the last one ended, and gives it the time that its route takes.
    fn begin_leg(&mut self, from: Point, walk: &mut Walk) {
        let path = self.trace(from, walk);
        let steps = self.steps_for(path.metres()).max(path.fewest_steps(self.stride()));
        (walk.began, walk.ends) = (walk.ends, walk.ends + self.step.times(steps));
        walk.path = Some(path.paced(steps));
    }

    fn locate(&mut self, Body { at, walk, .. }: &mut Body, now: Time) -> Point {
        let Some(walk) = walk.as_mut().filter(|walk| now > walk.began) else { return *at };
        match walk.to {
            Destination::Seat(seat, _) if now >= walk.ends => {
                return self.terrain.seats[usize::from(seat)];
            }
            Destination::Tour => {
                while now > walk.ends {
                    self.begin_leg(walk.path.as_ref().map_or(*at, Path::end), walk);
                }
            }
            _ if walk.path.is_some() => {}
            Destination::Stroll => self.begin_leg(*at, walk),
            _ => {
                walk.path =
                    Some(self.trace(*at, walk).paced((walk.ends - walk.began).whole(self.step)))
            }
        }
        // A stroll is up and down one route, since where it ends hardly matters and routes are dear.
        let share = walk.share_done(now) % 2.0;
        walk.path.as_ref().map_or(*at, |path| path.at(share.min(2.0 - share)))
    }
}
