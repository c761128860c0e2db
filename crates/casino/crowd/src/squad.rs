//! Eight walkers that stand near each other, and so are steered together.
//!
//! The loops over a squad's lanes have no branches, so the compiler makes vector code of them.

use crate::kernel::{Lanes, SQUAD, Sums};
use crate::motion::Motion;
use crate::neighbours::Neighbours;
use crate::world::World;
use crate::{Sense, terms};
use fearless_simd::Simd;
use ridotto_floor::{Point, Rect, greater};

/// Sets the velocity that the terms ask of each walker, heedless of walls and bodies.
#[inline(always)]
pub(crate) fn steer_all<S: Simd>(
    simd: S,
    world: &World,
    neighbours: &Neighbours,
    motions: &mut [Motion],
) {
    let mut squad = Squad::default();
    for members in neighbours.strips().flat_map(|strip| strip.chunks(SQUAD)) {
        squad.muster(members, motions);
        squad.sums = neighbours.sum(simd, squad.area(), squad.places());
        let velocities = squad.steer(world, members.len());
        for (&walker, velocity) in members.iter().zip(velocities) {
            motions[walker as usize].velocity = velocity;
        }
    }
}

#[derive(Default)]
struct Squad {
    position: [Point; SQUAD],
    velocity: [Point; SQUAD],
    aim: [Point; SQUAD],
    whim: [Point; SQUAD],
    has_target: [bool; SQUAD],
    sums: Sums,
}

impl Squad {
    /// In a short squad the last member fills the spare lanes.
    #[inline(always)]
    fn muster(&mut self, members: &[u32], motions: &[Motion]) {
        for lane in 0..SQUAD {
            let motion = &motions[members[lane.min(members.len() - 1)] as usize];
            self.position[lane] = motion.position;
            self.velocity[lane] = motion.velocity;
            self.aim[lane] = motion.aim;
            self.whim[lane] = motion.whim;
            self.has_target[lane] = motion.has_target;
        }
    }

    #[inline(always)]
    fn area(&self) -> Rect {
        Rect::holding(self.position[0], self.position)
    }

    #[inline(always)]
    fn places(&self) -> [Lanes; 2] {
        [self.position.map(|at| at.x as f32), self.position.map(|at| at.y as f32)]
    }

    #[inline(always)]
    fn steer(&self, world: &World, members: usize) -> [Point; SQUAD] {
        let World { movement, extra_terms, .. } = world;
        let mut velocities = [Point::ZERO; SQUAD];
        if extra_terms.is_empty() {
            for (lane, velocity) in velocities.iter_mut().enumerate() {
                *velocity = terms::steer(&self.sense(lane), movement, &[]);
            }
        } else {
            for (lane, velocity) in velocities[..members].iter_mut().enumerate() {
                *velocity = terms::steer(&self.sense(lane), movement, extra_terms);
            }
        }
        velocities
    }

    #[inline(always)]
    fn sense(&self, lane: usize) -> Sense {
        let (position, velocity, sums) = (self.position[lane], self.velocity[lane], &self.sums);
        let sum = |[x, y]: &[Lanes; 2]| Point::new(x[lane].into(), y[lane].into());
        // The walker itself is in the sums, as single precision has it.
        let own_velocity = Point::new((velocity.x as f32).into(), (velocity.y as f32).into());
        let count = f64::from(sums.count[lane]);
        let share = 1.0 / greater(count - 1.0, 1.0);
        Sense {
            position,
            velocity,
            neighbours: sums.count[lane] as u32 - 1,
            mean_position: position + sum(&sums.position) * share,
            mean_velocity: velocity + (sum(&sums.velocity) - own_velocity * count) * share,
            away: sum(&sums.away),
            route: (self.aim[lane] - position).unit(),
            has_target: self.has_target[lane],
            whim: self.whim[lane],
        }
    }
}
