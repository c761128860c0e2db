//! Flocking on krABMaga's `Field2D` and `Schedule`, with about 29 neighbours to a boid.
//!
//! Usage: flock BOIDS STEPS

use krabmaga::engine::fields::field::Field;
use krabmaga::engine::fields::field_2d::{Field2D, Location2D};
use krabmaga::engine::{agent::Agent, location::Real2D, schedule::Schedule, state::State};
use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::time::Instant;

const VISION: f32 = 15.0;
const SEPARATION: f32 = 1.0;
/// The weight of the offset to a neighbour: cohesion, less separation when too close.
const FAR: f32 = 0.03;
const NEAR: f32 = 0.03 - 0.015;
const ALIGNMENT: f32 = 0.05;

#[derive(Clone, Copy)]
struct Boid {
    id: usize,
    at: [f32; 2],
    velocity: [f32; 2],
}

struct Flock {
    field: Field2D<Boid>,
    neighbours: u64,
}

fn wrap(x: f32, side: f32) -> f32 {
    let x = if x < 0.0 { x + side } else { x };
    if x >= side {
        x - side
    } else {
        x
    }
}

/// The shortest signed offset on the torus.
fn offset(distance: f32, side: f32) -> f32 {
    if distance > side / 2.0 {
        distance - side
    } else if distance < -side / 2.0 {
        distance + side
    } else {
        distance
    }
}

impl Agent for Boid {
    fn step(&mut self, state: &mut dyn State) {
        let flock = state.as_any_mut().downcast_mut::<Flock>().expect("the state is a flock");
        let (here, side) = (self.get_location(), flock.field.width);
        let found = flock.field.get_neighbors_within_relax_distance(here, VISION);
        let (mut steer, mut count) = ([0.0; 2], 0u32);
        for other in found.iter().filter(|other| other.id != self.id) {
            let (dx, dy) = (offset(other.at[0] - here.x, side), offset(other.at[1] - here.y, side));
            let squared = dx * dx + dy * dy;
            if squared <= VISION * VISION {
                let weight = if squared < SEPARATION * SEPARATION { NEAR } else { FAR };
                steer[0] += weight * dx + ALIGNMENT * other.velocity[0];
                steer[1] += weight * dy + ALIGNMENT * other.velocity[1];
                count += 1;
            }
        }
        flock.neighbours += u64::from(count);
        let share = 1.0 / count.max(1) as f32;
        let [vx, vy] = [0, 1].map(|axis| self.velocity[axis] + steer[axis] * share);
        let scale = 1.0 / (vx * vx + vy * vy).sqrt();
        self.velocity = [vx * scale, vy * scale];
        self.at = [0, 1].map(|axis| wrap(self.at[axis] + self.velocity[axis], side));
        flock.field.set_object_location(*self, self.get_location());
    }
}

impl Location2D<Real2D> for Boid {
    fn get_location(self) -> Real2D {
        Real2D { x: self.at[0], y: self.at[1] }
    }

    fn set_location(&mut self, point: Real2D) {
        self.at = [point.x, point.y];
    }
}

impl Hash for Boid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl PartialEq for Boid {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Boid {}

impl fmt::Display for Boid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.id.fmt(out)
    }
}

impl State for Flock {
    fn init(&mut self, _: &mut Schedule) {}

    fn reset(&mut self) {}

    fn update(&mut self, _: u64) {
        self.field.lazy_update();
    }

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn as_state(&self) -> &dyn State {
        self
    }

    fn as_state_mut(&mut self) -> &mut dyn State {
        self
    }
}

fn main() {
    let [boids, steps]: [usize; 2] = [1, 2].map(|place| {
        let number = std::env::args().nth(place).and_then(|text| text.parse().ok());
        number.expect("usage: flock BOIDS STEPS")
    });
    // The density of 400 boids on 150 × 150.
    let side = 150.0 * (boids as f32 / 400.0).sqrt();
    // In 0.6.2 a toroidal field does not search across its edges, and a plain one does.
    let field = Field2D::new(side, side, VISION, false);
    let (mut flock, mut schedule) = (Flock { field, neighbours: 0 }, Schedule::new());
    let mut seed = 1u64;
    let mut uniform = || {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 40) as f32 / (1 << 24) as f32
    };
    for id in 0..boids {
        let at = [(); 2].map(|()| wrap(uniform() * side, side));
        let boid = Boid { id, at, velocity: [(); 2].map(|()| uniform() * 2.0 - 1.0) };
        flock.field.set_object_location(boid, boid.get_location());
        schedule.schedule_repeating(Box::new(boid), 0.0, 0);
    }

    let started = Instant::now();
    (0..steps).for_each(|_| schedule.step(&mut flock));
    let work = (boids * steps) as f64;
    println!(
        r#"{{"steps_per_second": {:.0}, "mean_neighbours": {:.3}}}"#,
        work / started.elapsed().as_secs_f64(),
        flock.neighbours as f64 / work
    );
}
