//! Moves the walkers one after another, each avoiding the others where they are by its turn.

use crate::fan::{Fan, SPARE, Turns, Wish};
use crate::motion::{Gait, Motion};
use crate::neighbours::{Neighbours, Vicinity};
use crate::world::World;
use fearless_simd::Simd;
use ridotto_floor::Point;

pub(crate) struct Traffic {
    turns: Turns,
    /// The distance between the centres of two bodies that touch.
    width: f64,
    /// By walker: all that does not depend on the others' moves, and so is worked out first.
    plans: Vec<(Wish, Vicinity)>,
    /// The walkers that have squeezed or met an overlap in this step.
    jostled: Vec<usize>,
}

impl Traffic {
    pub(crate) fn new(body_radius: f64) -> Self {
        let (plans, jostled) = Default::default();
        Self { turns: Turns::new(), width: 2.0 * body_radius, plans, jostled }
    }

    /// Finds the move that walls allow each walker, and who is near it.
    #[inline(always)]
    pub(crate) fn plan(&mut self, world: &World, neighbours: &Neighbours, motions: &mut [Motion]) {
        self.plans.resize(motions.len(), Default::default());
        for (motion, plan) in motions.iter_mut().zip(&mut self.plans) {
            *plan = (motion.wish(world), neighbours.vicinity(motion.position));
        }
    }

    /// Since they take turns, no two moves can end in one place.
    #[inline(always)]
    pub(crate) fn move_in_turn<S: Simd>(
        &mut self,
        simd: S,
        world: &World,
        neighbours: &mut Neighbours,
        motions: &mut [Motion],
    ) {
        for (walker, &(wish, vicinity)) in self.plans.iter().enumerate() {
            let motion = &mut motions[walker];
            let (from, is_squeezing) = (motion.position, motion.gait == Gait::Squeezing);
            let mut fan = Fan::new(simd, &self.turns, (from, wish), self.width);
            neighbours.show(simd, walker, vicinity, &mut fan);
            fan.meet_seated(world.seated.near(from));
            motion.position += if is_squeezing || fan.is_clear_ahead() {
                wish.step()
            } else {
                fan.best_step(simd, &world.terrain.space, &mut motion.side)
            };
            neighbours.moved(walker, motion.position);
            let may_overlap = is_squeezing || fan.has_met_within(self.width + 0.5 * SPARE);
            motions[walker].overlaps = may_overlap && {
                let others = neighbours.members(vicinity).filter(|&other| other != walker);
                let seated = world.seated.near(from).iter().copied();
                let bodies = others.map(|other| motions[other].position).chain(seated);
                self.touches_any(motions[walker].position, bodies)
            };
            if is_squeezing || motions[walker].overlaps {
                self.jostled.push(walker);
            }
        }
    }

    /// Counts each walker that squeezed, and each that it or another has left in an overlap.
    pub(crate) fn count_squeezes(
        &mut self,
        neighbours: &Neighbours,
        motions: &mut [Motion],
    ) -> u64 {
        let movers = self.jostled.len();
        for entry in 0..movers {
            let walker = self.jostled[entry];
            let at = motions[walker].position;
            let touched = neighbours.members(self.plans[walker].1).filter(|&other| {
                other != walker
                    && (motions[other].position - at).squared() < self.width * self.width
            });
            self.jostled.extend(touched);
        }
        self.jostled[movers..].iter().for_each(|&walker| motions[walker].overlaps = true);
        self.jostled.sort_unstable();
        self.jostled.dedup();
        self.jostled.drain(..).len() as u64
    }

    /// To come within rounding of an overlap counts as one.
    #[cold]
    fn touches_any(&self, at: Point, mut bodies: impl Iterator<Item = Point>) -> bool {
        let near = self.width + 0.1 * SPARE;
        bodies.any(|body| (body - at).squared() < near * near)
    }
}
