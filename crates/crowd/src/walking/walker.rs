//! One walking body: its goal, its route and its next move.

use super::bystanders::{FORESIGHT, Wish};
use super::headway::{Headway, Manner, Progress};
use super::route::Route;
use super::seated::Seated;
use super::{BodyId, Movement, Sense, Term, terms};
use crate::geometry::Point;
use crate::terrain::{Router, Terrain};
use ridotto_chance::Stream;
use std::f64::consts::TAU;
use std::sync::Arc;

/// Seconds that a whim lasts. A new one each step would cancel out faster at a shorter step.
const WHIM_LASTS: f64 = 2.0;

/// Seconds between checks that the next stop is still in sight, unless a wall is touched.
const LOOK_EVERY: f64 = 2.0;

/// A walker heads straight for a seat or exit within this many metres, so it cannot circle it.
const APPROACH: f64 = 1.5;

/// A tourer has reached its spot within this many metres, or one stride.
const NEAR_ENOUGH: f64 = 1.0;

/// A tourer that stalls tries this many other spots before it insists on one.
const MOST_SETBACKS: u32 = 3;

/// Where a walker is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The plan's seat with this index.
    Seat(usize),
    /// The nearest door on foot.
    Exit,
    /// One random spot after another.
    Tour,
}

/// What all the walkers of a run share.
pub(super) struct World {
    pub(super) terrain: Arc<Terrain>,
    pub(super) movement: Movement,
    pub(super) extra_terms: Vec<(f64, Arc<dyn Term>)>,
    pub(super) seated: Seated,
}

/// A body's own chance. Whims have a stream apart, so that routes do not disturb them.
#[derive(Clone, Debug)]
pub(super) struct Streams {
    pub(super) routes: Stream,
    pub(super) whims: Stream,
}

#[derive(Debug)]
pub(super) struct Walker {
    pub(super) id: BodyId,
    pub(super) velocity: Point,
    pub(super) streams: Streams,
    /// Whether the last step left it overlapping anyone.
    pub(super) overlaps: bool,
    goal: Goal,
    route: Route,
    headway: Headway,
    whim: Point,
    /// Seconds until the next whim, and until the next look at the route.
    whim_in: f64,
    look_in: f64,
    /// The way that it last turned to get round someone.
    pub(super) side: f32,
    /// How many spots in a row it has given up as a tourer without getting anywhere.
    setbacks: u32,
}

impl Walker {
    pub(super) fn new(id: BodyId, goal: Goal, mut streams: Streams) -> Self {
        let side = if streams.routes.chance(0.5) { 1.0 } else { -1.0 };
        Self {
            id,
            velocity: Point::ZERO,
            streams,
            overlaps: false,
            goal,
            route: Route::default(),
            headway: Headway::new(),
            whim: Point::ZERO,
            whim_in: 0.0,
            look_in: 0.0,
            side,
            setbacks: 0,
        }
    }

    pub(super) fn set_goal(&mut self, goal: Goal) {
        if goal != self.goal {
            self.goal = goal;
            self.forget_route();
        }
    }

    pub(super) fn is_squeezing(&self) -> bool {
        self.headway.manner == Manner::Squeezing
    }

    /// Finds a route if there is none, and keeps it the shortest from `position`.
    pub(super) fn navigate(&mut self, world: &World, router: &mut Router, position: Point) {
        let terrain = &*world.terrain;
        self.look_in -= world.movement.step;
        let is_due = self.look_in <= 0.0;
        if is_due {
            self.look_in = LOOK_EVERY;
        }
        match self.route.next() {
            None if is_due => self.plan(world, router, position),
            None => return,
            Some(_) => {}
        }
        if self.route.cut_corners(&terrain.space, position) {
            return;
        }
        if (is_due || self.is_direct(position))
            && self.route.next().is_some_and(|next| !terrain.space.is_clear(position, next))
            && let Some(join) = self.route.cut_back()
        {
            match router.route_between(terrain, position, join, &mut self.streams.routes) {
                Some(stops) => self.route.prepend(stops),
                None => self.forget_route(),
            }
        }
    }

    /// The move that it would make if nobody were in the way.
    #[inline]
    pub(super) fn wish(&mut self, world: &World, sense: Sense) -> Wish {
        let (space, from) = (&world.terrain.space, sense.position);
        let whim = self.next_whim(&world.movement);
        let aim = self.aim(world, from);
        let wanted = match aim {
            Some(aim) if self.is_direct(from) => (aim - from).capped(world.movement.stride()),
            _ => {
                let route = aim.map_or(Point::ZERO, |aim| (aim - from).unit());
                let sense = Sense { route, whim, has_target: self.goal != Goal::Tour, ..sense };
                terms::steer(&sense, &world.movement, &world.extra_terms) * world.movement.step
            }
        };
        let step = space.slide(from, wanted);
        if step != wanted && aim.is_some() {
            self.look_in = 0.0;
        }
        self.velocity = step * (1.0 / world.movement.step);
        let length = step.length();
        if length < 1e-9 {
            return Wish::default();
        }
        let to_aim = aim.map_or(FORESIGHT, |aim| from.distance(aim));
        Wish { ahead: step * (1.0 / length), length, foresight: to_aim.min(FORESIGHT).max(length) }
    }

    /// Takes stock at `position` after a move, and says whether it has reached its seat or exit.
    pub(super) fn review(&mut self, world: &World, position: Point) -> bool {
        let World { terrain, movement, .. } = world;
        if self.route.next().is_none() {
            return false;
        }
        let left = self.route.length_from(position);
        match self.headway.record(left, self.overlaps, movement) {
            Progress::Gained => self.setbacks = 0,
            Progress::Waiting => {}
            Progress::Stalled if self.goal == Goal::Tour && self.setbacks < MOST_SETBACKS => {
                self.setbacks += 1;
                self.forget_route();
            }
            Progress::Stalled => self.headway.try_harder(left),
        }
        let is_at = |end: Point, radius: f64| {
            (end - position).squared() <= radius * radius && terrain.space.is_clear(position, end)
        };
        let is_at_end = |radius: f64| self.route.last_leg().is_some_and(|end| is_at(end, radius));
        match self.goal {
            Goal::Seat(seat) => {
                is_at(terrain.seats[seat], movement.sitting_radius)
                    && (!self.overlaps || self.headway.is_exhausted())
            }
            Goal::Exit => is_at_end(terrain.space.body_radius),
            Goal::Tour => {
                if is_at_end(NEAR_ENOUGH.max(movement.stride())) {
                    self.forget_route();
                }
                false
            }
        }
    }

    fn forget_route(&mut self) {
        self.route.clear();
        self.headway = Headway::new();
        self.look_in = 0.0;
    }

    fn plan(&mut self, world: &World, router: &mut Router, from: Point) {
        let (terrain, stream) = (&*world.terrain, &mut self.streams.routes);
        let stops = match self.goal {
            Goal::Seat(seat) if terrain.seat_is_reachable(seat) => {
                router.route_between(terrain, from, terrain.seats[seat], stream)
            }
            Goal::Exit => router.route_out(terrain, from, stream),
            Goal::Tour if world.movement.tour > 0.0 => router.route_anywhere(terrain, from, stream),
            Goal::Seat(_) | Goal::Tour => None,
        };
        self.route.prepend(stops.unwrap_or_default());
    }

    /// Whether it follows the route alone.
    fn is_direct(&self, position: Point) -> bool {
        self.headway.manner != Manner::Steering
            || (self.goal != Goal::Tour && self.is_approaching(position))
    }

    fn is_approaching(&self, position: Point) -> bool {
        self.route.last_leg().is_some_and(|end| (end - position).squared() <= APPROACH * APPROACH)
    }

    /// The point that it is heading for.
    fn aim(&self, world: &World, position: Point) -> Option<Point> {
        match self.goal {
            Goal::Seat(seat) if self.is_approaching(position) => {
                Some(room_to_sit(world, position, world.terrain.seats[seat]))
            }
            _ => self.route.next(),
        }
    }

    fn next_whim(&mut self, movement: &Movement) -> Point {
        if self.whim_in < movement.step / 2.0 {
            self.whim_in += WHIM_LASTS;
            self.whim = Point::random_unit(&mut self.streams.whims);
        }
        self.whim_in -= movement.step;
        self.whim
    }
}

/// The seat, or if someone sits too near it, the nearest free place within the sitting radius.
fn room_to_sit(world: &World, from: Point, seat: Point) -> Point {
    let space = &world.terrain.space;
    let width = 2.05 * space.body_radius;
    let is_vacant =
        |at: Point| world.seated.near(at).iter().all(|&body| (body - at).squared() > width * width);
    if is_vacant(seat) {
        return seat;
    }
    let radius = world.movement.sitting_radius.min(APPROACH);
    let place = |index: u32| {
        let share = if index < 16 { 0.5 } else { 0.98 };
        seat + Point::at_angle(f64::from(index) * TAU / 16.0) * (share * radius)
    };
    (0..32)
        .map(place)
        .filter(|&at| is_vacant(at) && space.inner.contains(at))
        .filter(|&at| space.is_clear(seat, at) && space.is_clear(from, at))
        .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
        .unwrap_or(seat)
}
