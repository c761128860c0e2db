//! One walking body: its goal, its route and its next move.

use super::bystanders::{FORESIGHT, Wish};
use super::headway::{Headway, Manner, Progress};
use super::route::Route;
use super::world::World;
use super::{BodyId, Sense, terms};
use crate::geometry::Point;
use crate::terrain::Router;
use ridotto_chance::Stream;

/// Metres ahead that a walker checks its way to the next stop, besides one stride.
const SIGHT: f64 = 5.0;

/// The longest move, in metres, of a walker that is casting about for a route.
const GROPE: f64 = 0.5;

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
    aim: Option<Point>,
    headway: Headway,
    whim: Point,
    /// Whether to look at the route in the next step, without waiting for the beat.
    must_look: bool,
    /// The way that it last turned to get round someone.
    pub(super) side: f32,
    /// How many spots in a row it has given up as a tourer without getting anywhere.
    setbacks: u32,
}

impl Walker {
    pub(super) fn new(id: BodyId, goal: Goal, mut streams: Streams) -> Self {
        let whim = Point::random_unit(&mut streams.whims);
        let side = if streams.routes.chance(0.5) { 1.0 } else { -1.0 };
        Self {
            id,
            velocity: Point::ZERO,
            streams,
            overlaps: false,
            goal,
            route: Route::default(),
            aim: None,
            headway: Headway::new(),
            whim,
            must_look: true,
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

    /// Picks the point to head for in this step.
    pub(super) fn navigate(&mut self, world: &World, router: &mut Router, position: Point) {
        self.mend_route(world, router, position);
        self.aim = match self.goal {
            Goal::Seat(seat) if self.is_approaching(position) => {
                Some(world.room_to_sit(position, world.terrain.seats[seat]))
            }
            _ => self.route.next(),
        };
    }

    /// Finds a route if there is none, and keeps it the shortest from `position`.
    fn mend_route(&mut self, world: &World, router: &mut Router, position: Point) {
        let terrain = &*world.terrain;
        let is_due = std::mem::take(&mut self.must_look) || world.is_on_the_beat();
        if self.route.next().is_none() && is_due {
            self.plan(world, router, position);
        }
        if self.route.cut_corners(&terrain.space, position) {
            return;
        }
        let in_sight =
            |next: Point| position + (next - position).capped(SIGHT + world.movement.stride());
        if (is_due || self.is_direct(position))
            && self
                .route
                .next()
                .is_some_and(|next| !terrain.space.is_clear(position, in_sight(next)))
            && let Some(join) = self.route.cut_back()
        {
            match router.route_between(terrain, position, join, &mut self.streams.routes) {
                Some(stops) => self.route.prepend(stops),
                None => self.route.clear(),
            }
        }
    }

    /// Sets the velocity that it wants, heedless of walls and bodies.
    #[inline]
    pub(super) fn steer(&mut self, world: &World, sense: Sense) {
        let (movement, from) = (&world.movement, sense.position);
        if world.is_on_the_beat() {
            self.whim = Point::random_unit(&mut self.streams.whims);
        }
        self.velocity = match self.aim {
            Some(aim) if self.is_direct(from) => {
                (aim - from).capped(movement.stride()) * (1.0 / movement.step)
            }
            // No route starts from the tip of a crevice, so it has to feel its way out.
            None if self.needs_route(world) => {
                self.whim * movement.max_speed.min(GROPE / movement.step)
            }
            aim => {
                let route = aim.map_or(Point::ZERO, |aim| (aim - from).unit());
                let sense =
                    Sense { route, whim: self.whim, has_target: self.goal != Goal::Tour, ..sense };
                terms::steer(&sense, movement, &world.extra_terms)
            }
        };
    }

    /// The move that walls allow it. They change its velocity, where a step round a body does not.
    #[inline]
    pub(super) fn wish(&mut self, world: &World, from: Point) -> Wish {
        let wanted = self.velocity * world.movement.step;
        let step = world.terrain.space.slide(from, wanted);
        if step != wanted {
            self.velocity = step * (1.0 / world.movement.step);
            self.must_look = self.aim.is_some();
        }
        let length = step.length();
        if length < 1e-9 {
            return Wish::default();
        }
        let to_aim = self.aim.map_or(FORESIGHT, |aim| from.distance(aim));
        Wish { ahead: step * (1.0 / length), length, foresight: to_aim.min(FORESIGHT).max(length) }
    }

    /// Takes stock at `position` after a move, and says whether it has reached its seat or exit.
    pub(super) fn review(&mut self, world: &World, position: Point) -> bool {
        let World { terrain, movement, .. } = world;
        if !self.needs_route(world) {
            return false;
        }
        let left = self.route.next().map_or(f64::MAX, |_| self.route.length_from(position));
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
        self.must_look = true;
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

    fn needs_route(&self, world: &World) -> bool {
        self.goal != Goal::Tour || world.movement.tour > 0.0
    }

    /// Whether it follows the route alone.
    fn is_direct(&self, position: Point) -> bool {
        self.headway.manner != Manner::Steering
            || (self.goal != Goal::Tour && self.is_approaching(position))
    }

    fn is_approaching(&self, position: Point) -> bool {
        self.route.last_leg().is_some_and(|end| (end - position).squared() <= APPROACH * APPROACH)
    }
}
