//! Everyone on the floor in one run.

use crate::motion::Motion;
use crate::neighbours::Neighbours;
use crate::traffic::Traffic;
use crate::walker::{Streams, Walker};
use crate::world::World;
use crate::{BodyId, Goal, Kernel, Movement, Term, squad};
use fearless_simd::{Level, Simd, dispatch};
use ridotto_chance::Key;
use ridotto_floor::Point;
use ridotto_floor::{Router, Terrain};
use std::sync::Arc;

#[derive(Clone)]
enum Body {
    Absent,
    /// Its index among the walkers.
    Walking(usize),
    Seated(Point, Box<Streams>),
}

/// The bodies on a floor, walking or seated.
pub struct Crowd {
    world: World,
    bodies: Vec<Body>,
    /// Walkers move in this order, which owes nothing to where they are.
    walkers: Vec<Walker>,
    motions: Vec<Motion>,
    level: Level,
    router: Router,
    neighbours: Neighbours,
    traffic: Traffic,
    walker_steps: u64,
    squeezes: u64,
}

impl Crowd {
    /// An empty floor. Each of `extra_terms` is a weight in m/s² and a term to add to the six.
    pub fn new(
        terrain: Arc<Terrain>,
        movement: Movement,
        extra_terms: Vec<(f64, Arc<dyn Term>)>,
        kernel: Kernel,
    ) -> Self {
        let radius = terrain.space.body_radius;
        Self {
            bodies: Vec::new(),
            walkers: Vec::new(),
            motions: Vec::new(),
            level: kernel.level(),
            router: Router::new(&terrain),
            neighbours: Neighbours::new(&movement, radius, kernel),
            traffic: Traffic::new(radius),
            walker_steps: 0,
            squeezes: 0,
            world: World::new(terrain, movement, extra_terms),
        }
    }

    /// Puts a new tourer at a free spot across `door`, or returns false if there is no room now.
    ///
    /// `key` names the body's own streams. A body that already has this `id` is removed.
    pub fn enter(&mut self, id: BodyId, door: usize, key: Key) -> bool {
        self.remove(id);
        let mut routes = key.name("routes").stream();
        let mut spots = self.world.terrain.spots_in_door(door, &mut routes);
        let free = spots.find(|&spot| !self.is_taken(spot));
        drop(spots);
        let Some(spot) = free else { return false };
        let streams = Box::new(Streams { routes, whims: key.name("whims").stream() });
        self.add_walker(Walker::new(id, Goal::Tour, spot, streams));
        true
    }

    /// Sends a body somewhere. A seated one stands up where it sat.
    pub fn set_goal(&mut self, id: BodyId, goal: Goal) {
        match self.body(id) {
            Body::Absent => {}
            &Body::Walking(index) => self.walkers[index].set_goal(goal),
            Body::Seated(at, streams) => {
                let (at, walker) = (*at, Walker::new(id, goal, *at, streams.clone()));
                self.world.seated.remove(at);
                self.add_walker(walker);
            }
        }
    }

    /// Moves every walker once, and appends to `reached` those now at their seat or exit.
    ///
    /// They are appended again at each step until the caller seats, removes or redirects them.
    pub fn step(&mut self, reached: &mut Vec<BodyId>) {
        if self.walkers.is_empty() {
            return;
        }
        dispatch!(self.level, _ => self.navigate());
        dispatch!(self.level, simd => self.steer(simd));
        dispatch!(self.level, simd => self.move_in_turn(simd));
        dispatch!(self.level, _ => self.review(reached));
        self.world.tick();
        self.walker_steps += self.walkers.len() as u64;
    }

    /// Stops a walker where it is. It is nobody's neighbour now, but others still walk round it.
    pub fn sit(&mut self, id: BodyId) {
        if let Body::Walking(index) = *self.body(id) {
            let (walker, at) = self.take_walker(index);
            self.world.seated.insert(at);
            self.bodies[id.0 as usize] = Body::Seated(at, walker.streams);
        }
    }

    /// Takes a body off the floor, whether it is walking or seated.
    pub fn remove(&mut self, id: BodyId) {
        match *self.body(id) {
            Body::Absent => return,
            Body::Walking(index) => drop(self.take_walker(index)),
            Body::Seated(at, _) => self.world.seated.remove(at),
        }
        self.bodies[id.0 as usize] = Body::Absent;
    }

    /// Where a body is, if it is on the floor.
    pub fn position(&self, id: BodyId) -> Option<Point> {
        match *self.body(id) {
            Body::Absent => None,
            Body::Walking(index) => Some(self.motions[index].position),
            Body::Seated(at, _) => Some(at),
        }
    }

    /// How people walk at present.
    pub fn movement(&self) -> Movement {
        self.world.movement
    }

    /// Changes how people walk, from the next step on.
    pub fn set_movement(&mut self, movement: Movement) {
        let seated = self.bodies.iter().filter_map(|body| match body {
            Body::Seated(at, _) => Some(*at),
            _ => None,
        });
        self.world.set_movement(movement, seated);
        let radius = self.world.terrain.space.body_radius;
        self.neighbours = Neighbours::new(&movement, radius, self.neighbours.kernel);
    }

    /// Every walker and its position, in the order that they move.
    pub fn walkers(&self) -> impl Iterator<Item = (BodyId, Point)> {
        self.walkers.iter().map(|walker| walker.id).zip(self.positions())
    }

    /// How many moves all walkers have made.
    pub fn walker_steps(&self) -> u64 {
        self.walker_steps
    }

    /// How many of those were spent squeezing or ended in an overlap.
    pub fn squeezes(&self) -> u64 {
        self.squeezes
    }

    #[inline(always)]
    fn navigate(&mut self) {
        for (walker, motion) in self.walkers.iter_mut().zip(&mut self.motions) {
            walker.navigate(&self.world, &mut self.router, motion);
        }
    }

    /// Everyone steers by how things stood at the start of the step.
    #[inline(always)]
    fn steer<S: Simd>(&mut self, simd: S) {
        self.neighbours.observe(&self.motions);
        squad::steer_all(simd, &self.world, &self.neighbours, &mut self.motions);
    }

    #[inline(always)]
    fn move_in_turn<S: Simd>(&mut self, simd: S) {
        let Self { world, neighbours, traffic, motions, .. } = self;
        traffic.plan(world, neighbours, motions);
        traffic.move_in_turn(simd, world, neighbours, motions);
        self.squeezes += traffic.count_squeezes(neighbours, motions);
    }

    #[inline(always)]
    fn review(&mut self, reached: &mut Vec<BodyId>) {
        for (walker, motion) in self.walkers.iter_mut().zip(&self.motions) {
            if walker.review(&self.world, motion) {
                reached.push(walker.id);
            }
        }
    }

    fn is_taken(&self, spot: Point) -> bool {
        let width = 2.01 * self.world.terrain.space.body_radius;
        let mut bodies = self.positions().chain(self.world.seated.near(spot).iter().copied());
        bodies.any(|at| (at - spot).squared() < width * width)
    }

    fn positions(&self) -> impl Iterator<Item = Point> {
        self.motions.iter().map(|motion| motion.position)
    }

    fn body(&self, id: BodyId) -> &Body {
        self.bodies.get(id.0 as usize).unwrap_or(&Body::Absent)
    }

    fn add_walker(&mut self, (walker, motion): (Walker, Motion)) {
        let id = walker.id.0 as usize;
        self.bodies.resize(self.bodies.len().max(id + 1), Body::Absent);
        self.bodies[id] = Body::Walking(self.walkers.len());
        self.walkers.push(walker);
        self.motions.push(motion);
    }

    fn take_walker(&mut self, index: usize) -> (Walker, Point) {
        let taken = (self.walkers.swap_remove(index), self.motions.swap_remove(index).position);
        if let Some(moved) = self.walkers.get(index) {
            self.bodies[moved.id.0 as usize] = Body::Walking(index);
        }
        taken
    }
}
