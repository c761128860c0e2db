//! One walking body: its goal, its route and how it is getting on.

use crate::headway::Headway;
use crate::motion::{Gait, Motion};
use crate::route::Route;
use crate::world::World;
use ridotto_chance::Stream;
use ridotto_floor::Point;
use ridotto_floor::Router;

/// Metres ahead that a walker checks its way to the next stop, besides one stride.
const SIGHT: f64 = 5.0;

/// A walker heads straight for a seat or exit within this many metres, so it cannot circle it.
const APPROACH: f64 = 1.5;

/// A tourer's next spot is at most this many metres off along each axis.
pub const TOUR_RANGE: f64 = 60.0;

/// A tourer has reached its spot within this many metres, or one stride.
const NEAR_ENOUGH: f64 = 1.0;

/// The caller's number for a body. Keep them small and dense; one may be reused after removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub u32);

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
pub(crate) struct Streams {
    pub(crate) routes: Stream,
    pub(crate) whims: Stream,
}

#[derive(Debug)]
pub(crate) struct Walker {
    pub(crate) id: BodyId,
    /// Seldom read, so kept out of the way.
    pub(crate) streams: Box<Streams>,
    goal: Goal,
    route: Route,
    headway: Headway,
    /// A spot in the aisle to back out to, before it goes on along its route.
    retreat: Option<Point>,
    /// Whether to look at the route in the next step, without waiting for the beat.
    must_look: bool,
}

impl Walker {
    /// One that stands still at `position`.
    pub(crate) fn new(
        id: BodyId,
        goal: Goal,
        position: Point,
        mut streams: Box<Streams>,
    ) -> (Self, Motion) {
        let whim = Point::random_unit(&mut streams.whims);
        let side = if streams.routes.chance(0.5) { 1.0 } else { -1.0 };
        let (route, headway) = (Route::default(), Headway::new());
        let walker = Self { id, streams, goal, route, headway, retreat: None, must_look: true };
        (walker, Motion::new(position, whim, side))
    }

    pub(crate) fn set_goal(&mut self, goal: Goal) {
        if goal != self.goal {
            self.goal = goal;
            self.forget_route();
        }
    }

    /// Picks the point to head for in this step, and a new whim if it is time.
    #[inline(always)]
    pub(crate) fn navigate(&mut self, world: &World, router: &mut Router, motion: &mut Motion) {
        let position = motion.position;
        self.must_look |= motion.has_slid & motion.has_aim;
        self.mend_route(world, router, position);
        motion.aim = match (self.retreat, self.goal) {
            (Some(spot), _) => spot,
            (_, Goal::Seat(seat)) if self.is_approaching(position) => {
                world.room_to_sit(position, world.terrain.seats[seat])
            }
            _ => self.route.next().unwrap_or(position),
        };
        motion.has_aim = self.route.next().is_some();
        motion.has_target = self.goal != Goal::Tour;
        if world.is_on_the_beat() {
            motion.whim = Point::random_unit(&mut self.streams.whims);
        }
        let heeds_terms =
            if motion.has_aim { !self.is_direct(position) } else { !self.needs_route(world) };
        motion.gait = match self.headway.gait {
            _ if heeds_terms => Gait::Steering,
            Gait::Steering | Gait::Direct => Gait::Direct,
            Gait::Squeezing => Gait::Squeezing,
        };
    }

    /// Finds a route if there is none, and keeps it the shortest from `position`.
    #[inline(always)]
    fn mend_route(&mut self, world: &World, router: &mut Router, position: Point) {
        let terrain = &*world.terrain;
        let is_due = std::mem::take(&mut self.must_look) || world.is_on_the_beat();
        if self.route.next().is_none() && is_due {
            self.plan(world, router, position);
        }
        if self.route.cut_corners(&terrain.space, position) {
            return;
        }
        let sight = SIGHT + world.movement.stride();
        if (is_due || self.is_direct(position))
            && let Some(next) = self.route.next()
            && !terrain.space.is_clear(position, position + (next - position).capped(sight))
            && let Some(join) = self.route.cut_back()
        {
            match router.route_between(terrain, position, join, &mut self.streams.routes) {
                Some(stops) => self.route.prepend(stops),
                None => self.route.clear(),
            }
        }
    }

    /// Takes stock after a move, and says whether it has reached its seat or exit.
    #[inline(always)]
    pub(crate) fn review(&mut self, world: &World, motion: &Motion) -> bool {
        let World { terrain, movement, .. } = world;
        let Motion { position, overlaps, .. } = *motion;
        if !self.needs_route(world) {
            return false;
        }
        let left = self.route.length_from(position).unwrap_or(f64::MAX);
        self.headway.record(left, overlaps, movement);
        if self.retreat.is_some() | self.headway.is_stalled() {
            self.get_unstuck(world, position, left);
        }
        let is_at = |end: Point, radius: f64| {
            (end - position).squared() <= radius * radius && terrain.space.is_clear(position, end)
        };
        // The first test is implied by the last, but is far cheaper and nearly always fails.
        let is_at_end = |radius: f64| {
            left <= radius && self.route.last_leg().is_some_and(|end| is_at(end, radius))
        };
        match self.goal {
            Goal::Seat(seat) => {
                is_at(terrain.seats[seat], movement.sitting_radius)
                    && (!overlaps || self.headway.is_exhausted())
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

    #[cold]
    fn get_unstuck(&mut self, world: &World, position: Point, left: f64) {
        let width = 2.0 * world.terrain.space.body_radius;
        if self.retreat.take_if(|spot| spot.distance(position) < width).is_some() {
            self.headway.try_again(left);
        } else if self.headway.is_stalled() {
            if self.goal == Goal::Tour && self.headway.may_give_up() {
                self.forget_route();
            } else {
                self.headway.try_harder(left);
                self.retreat = world.out_of_nook(position).filter(|_| self.headway.may_retreat());
            }
        }
    }

    fn forget_route(&mut self) {
        self.route.clear();
        self.retreat = None;
        self.headway.restart();
        self.must_look = true;
    }

    #[inline(never)]
    fn plan(&mut self, world: &World, router: &mut Router, from: Point) {
        let (terrain, stream) = (&*world.terrain, &mut self.streams.routes);
        let stops = match self.goal {
            Goal::Seat(seat) if terrain.seat_is_reachable(seat) => {
                router.route_between(terrain, from, terrain.seats[seat], stream)
            }
            Goal::Exit => router.route_out(terrain, from, stream),
            Goal::Tour if world.movement.tour > 0.0 => {
                router.route_anywhere(terrain, (from, TOUR_RANGE), stream)
            }
            Goal::Seat(_) | Goal::Tour => None,
        };
        self.route.prepend(stops.unwrap_or_default());
    }

    fn needs_route(&self, world: &World) -> bool {
        self.goal != Goal::Tour || world.movement.tour > 0.0
    }

    /// Whether it follows the route alone.
    fn is_direct(&self, position: Point) -> bool {
        self.headway.gait != Gait::Steering
            || (self.goal != Goal::Tour && self.is_approaching(position))
    }

    fn is_approaching(&self, position: Point) -> bool {
        self.route.last_leg().is_some_and(|end| (end - position).squared() <= APPROACH * APPROACH)
    }
}
