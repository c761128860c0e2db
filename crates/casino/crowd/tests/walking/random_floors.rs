//! The promises hold on floors and settings that nobody chose.

use crate::floors::{block, door, point, room};
use crate::oracle;
use crate::watched::Watched;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ridotto_chance::{Key, Stream};
use ridotto_crowd::{Goal, Movement};
use ridotto_floor::{FloorGeometry, Obstacle, Terrain};

fn between(stream: &mut Stream, low: f64, high: f64) -> f64 {
    low + (high - low) * stream.uniform()
}

/// Blocks and slanting walls strewn over a room, but for a porch that keeps the door in one piece.
fn random_plan(stream: &mut Stream, side: f64, obstacles: u32) -> FloorGeometry {
    let (width, height) = (between(stream, side / 2.0, side), between(stream, side / 2.0, side));
    let mut plan = room(width, height, &[door(0.0, height / 2.0, 2.0)]);
    plan.body_radius = [0.05, 0.2, 0.2, 0.35, 0.5][stream.below(5) as usize];
    let place = |stream: &mut Stream| point(width * stream.uniform(), height * stream.uniform());
    let porch = (point(0.6, height / 2.0 - 1.0), point(0.6, height / 2.0 + 1.0));
    for _ in 0..stream.below(obstacles) {
        let at = place(stream);
        plan.obstacles.push(if stream.chance(0.5) {
            block(at.x, at.y, between(stream, 0.05, 2.5), between(stream, 0.05, 2.5))
        } else {
            let to = at + point(between(stream, -6.0, 6.0), between(stream, -6.0, 6.0));
            let thickness = [0.01, 0.05, 0.2, 1.0][stream.below(4) as usize];
            Obstacle::Line { from: at, to, thickness }
        });
        if oracle::clearance(&plan, porch) < 0.59 {
            plan.obstacles.pop();
        }
    }
    plan.seats = (0..16).map(|_| place(stream)).collect();
    plan
}

fn random_movement(stream: &mut Stream) -> Movement {
    let mut pick = |choices: [f64; 4]| choices[stream.below(4) as usize];
    let weights = [0.0, 0.3, 3.0, 100.0];
    Movement {
        step: pick([0.05, 0.25, 0.5, 2.0]),
        max_speed: pick([0.1, 1.0, 1.34, 5.0]),
        perception_radius: pick([0.0, 1.0, 3.0, 20.0]),
        avoid_radius: pick([0.0, 0.5, 1.5, 20.0]),
        sitting_radius: pick([0.05, 0.2, 1.0, 3.0]),
        separation: pick(weights),
        alignment: pick(weights),
        cohesion: pick(weights),
        attraction: pick(weights),
        tour: pick(weights),
        wander: pick(weights),
    }
}

/// Everyone tours for a while, goes to a seat, and then leaves.
fn visit(plan: &FloorGeometry, movement: Movement) {
    let mut floor = Watched::new(plan, movement);
    let limit = 600.0 + 40.0 * (plan.size.x + plan.size.y) / movement.max_speed;
    let is_usable = |&seat: &usize| {
        floor.terrain.seat_is_reachable(seat) && plan.seats[seat].distance(plan.doors[0].at) > 3.0
    };
    let seats: Vec<usize> = (0..plan.seats.len()).filter(is_usable).collect();
    let mut inside = 0;
    for _ in 0..100 {
        inside += usize::from(inside < seats.len() && floor.enter(inside as u32, 0, Goal::Tour));
        floor.step();
    }
    (0..inside).for_each(|id| floor.send(id as u32, Goal::Seat(seats[id])));
    floor.finish(Vec::new(), limit);
    floor.clear(limit);
}

fn config(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    // A smaller seed is no simpler a floor.
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn everyone_reaches_a_seat_and_the_exit_without_crossing_anything(seed: u64) {
        let stream = &mut Key::new(seed).stream();
        visit(&random_plan(stream, 20.0, 40), random_movement(stream));
    }
}

proptest! {
    #![proptest_config(config(25))]

    #[test]
    fn so_they_do_on_floors_busy_enough_to_need_relays(seed: u64) {
        let stream = &mut Key::new(seed).stream();
        let movement = Movement { step: 0.5, max_speed: 1.34, ..random_movement(stream) };
        visit(&random_plan(stream, 100.0, 400), movement);
    }

    #[test]
    fn a_seat_is_reachable_if_a_wider_body_gets_there_and_not_if_a_slimmer_one_cannot(seed: u64) {
        let plan = random_plan(&mut Key::new(seed).stream(), 14.0, 40);
        let plan = FloorGeometry { doors: vec![door(0.6, plan.size.y / 2.0, 0.7)], body_radius: 0.3, ..plan };
        let terrain = Terrain::new(&plan);
        let wider = oracle::flood(&plan, plan.doors[0].at, 0.31);
        let slimmer = oracle::flood(&plan, plan.doors[0].at, 0.2);
        for seat in 0..plan.seats.len() {
            let is_reachable = terrain.seat_is_reachable(seat);
            prop_assert!(wider[seat] <= is_reachable && is_reachable <= slimmer[seat]);
        }
    }
}
