//! The part of a walker that steering and moving work on.
//!
//! It is kept small and apart from the route, so that a whole crowd's fits in the cache.

use crate::fan::Wish;
use crate::world::World;
use ridotto_floor::Point;

/// The longest move, in metres, of a walker that is casting about for a route.
const GROPE: f64 = 0.5;

/// What sets a walker's velocity in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    /// The weighted terms.
    Steering,
    /// Its aim alone, though it steps round others.
    Direct,
    /// Its aim alone, through others.
    Squeezing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub(crate) position: Point,
    pub(crate) velocity: Point,
    /// The point that it heads for; with none, its position.
    pub(crate) aim: Point,
    pub(crate) whim: Point,
    /// The way that it last turned to get round someone: 1 or -1.
    pub(crate) side: f32,
    pub(crate) gait: Gait,
    pub(crate) has_aim: bool,
    /// Whether it is bound for a seat or an exit.
    pub(crate) has_target: bool,
    /// Whether its last move met a wall, and whether it ended overlapping anyone.
    pub(crate) has_slid: bool,
    pub(crate) overlaps: bool,
}

impl Motion {
    /// Standing still.
    pub(crate) fn new(position: Point, whim: Point, side: f32) -> Self {
        let (has_aim, has_target, has_slid, overlaps) = Default::default();
        let (velocity, aim, gait) = (Point::ZERO, position, Gait::Steering);
        Self { position, velocity, aim, whim, side, gait, has_aim, has_target, has_slid, overlaps }
    }

    /// The move that walls allow it. They change its velocity, where a step round a body does not.
    #[inline(always)]
    pub(crate) fn wish(&mut self, world: &World) -> Wish {
        let movement = &world.movement;
        let to_aim = self.aim - self.position;
        if self.gait != Gait::Steering {
            self.velocity = if self.has_aim {
                to_aim.capped(movement.stride()) * (1.0 / movement.step)
            } else {
                // No route starts from the tip of a crevice, so it has to feel its way out.
                self.whim * movement.max_speed.min(GROPE / movement.step)
            };
        }
        let wanted = self.velocity * movement.step;
        let step = world.terrain.space.slide(self.position, wanted);
        self.has_slid = step != wanted;
        if self.has_slid {
            self.velocity = step * (1.0 / movement.step);
        }
        Wish::new(step, if self.has_aim { to_aim.length() } else { f64::INFINITY })
    }
}
