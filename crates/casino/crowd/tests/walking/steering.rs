//! What walkers sense, and how the terms move them.

use crate::floors::{self, door, point, room};
use crate::watched::{Watched, to_every_seat};
use ridotto_chance::Key;
use ridotto_crowd::{BodyId, Crowd, Goal, Kernel, Movement, Sense, Term};
use ridotto_floor::{FloorGeometry, Point, Terrain};
use std::sync::{Arc, Mutex};

/// A term that pushes one way and keeps all that it is shown.
#[derive(Default)]
struct Probe {
    push: Point,
    senses: Mutex<Vec<Sense>>,
}

impl Term for Probe {
    fn direction(&self, sense: &Sense) -> Point {
        self.senses.lock().unwrap().push(*sense);
        self.push
    }
}

fn probed(
    plan: &FloorGeometry,
    movement: Movement,
    push: Point,
    kernel: Kernel,
) -> (Crowd, Arc<Probe>) {
    let probe = Arc::new(Probe { push, ..Probe::default() });
    let terms = vec![(0.5, probe.clone() as Arc<dyn Term>)];
    (Crowd::new(Arc::new(Terrain::new(plan)), movement, terms, kernel), probe)
}

/// Lets a tourer in at each door that has room, at each step.
fn pour_in(crowd: &mut Crowd, doors: usize, steps: u32) {
    for _ in 0..steps {
        for door in 0..doors {
            let id = crowd.walkers().count() as u32;
            crowd.enter(BodyId(id), door, Key::new(id.into()));
        }
        crowd.step(&mut Vec::new());
    }
}

#[test]
fn rimea_test_1_a_corridor_of_40_m_takes_26_to_34_seconds() {
    let mut plan = room(41.0, 2.0, &[door(0.0, 1.0, 2.0)]);
    plan.seats = vec![point(40.2, 1.0)];
    for seed in 0..20 {
        let mut floor = Watched::new(&plan, Movement { max_speed: 1.33, ..Movement::default() });
        floor.seed = seed;
        let seconds = floor.finish(to_every_seat(&plan), 60.0);
        assert!((26.0..=34.0).contains(&seconds), "{seconds}");
    }
}

#[test]
fn the_grid_senses_what_comparing_every_pair_does() {
    for (perception_radius, avoid_radius) in [(3.2, 1.0), (0.7, 4.0), (20.0, 20.0), (0.0, 0.0)] {
        let movement = Movement {
            perception_radius,
            avoid_radius,
            tour: 0.0,
            wander: 3.0,
            ..Movement::default()
        };
        let (mut crowd, probe) = probed(&floors::hall(), movement, Point::ZERO, Kernel::Vector);
        pour_in(&mut crowd, 10, 100);
        probe.senses.lock().unwrap().clear();
        crowd.step(&mut Vec::new());
        let senses = probe.senses.lock().unwrap();
        assert!(senses.len() > 400 && senses.len() == crowd.walkers().count());
        for own in senses.iter() {
            let apart = |other: &Sense| other.position.distance(own.position);
            let is_on_a_rim =
                |d: f64| [perception_radius, avoid_radius].iter().any(|r| (d - r).abs() < 2e-5);
            let others = || senses.iter().filter(|other| other.position != own.position);
            if others().any(|other| is_on_a_rim(apart(other))) {
                continue;
            }
            let seen: Vec<_> = others().filter(|other| apart(other) <= perception_radius).collect();
            assert_eq!(own.neighbours as usize, seen.len());
            let mean = |of: fn(&Sense) -> Point| match seen.len() {
                0 => of(own),
                count => seen.iter().fold(Point::ZERO, |sum, s| sum + of(s)) * (1.0 / count as f64),
            };
            assert!(own.mean_position.distance(mean(|s| s.position)) < 1e-4);
            assert!(own.mean_velocity.distance(mean(|s| s.velocity)) < 1e-4);
            let too_near = others().filter(|other| apart(other) < avoid_radius);
            let away =
                too_near.fold(Point::ZERO, |sum, s| sum + (own.position - s.position).unit());
            assert!(own.away.distance(away) < 1e-3);
        }
    }
}

#[test]
fn vector_and_scalar_kernels_agree_to_the_bit() {
    let walk = |kernel| {
        let movement = Movement { perception_radius: 6.0, ..Movement::default() };
        let (mut crowd, probe) = probed(&floors::hall(), movement, Point::ZERO, kernel);
        pour_in(&mut crowd, 10, 150);
        let senses = probe.senses.lock().unwrap();
        assert!(senses.iter().any(|sense| sense.neighbours > 64));
        let points =
            senses.iter().flat_map(|s| [s.position, s.mean_position, s.mean_velocity, s.away]);
        points.map(|point| [point.x.to_bits(), point.y.to_bits()]).collect::<Vec<_>>()
    };
    assert!(walk(Kernel::Vector) == walk(Kernel::Scalar));
}

fn weightless(step: f64) -> Movement {
    let (separation, alignment, cohesion, tour, wander) = (0.0, 0.0, 0.0, 0.0, 0.0);
    Movement { step, separation, alignment, cohesion, tour, wander, ..Movement::default() }
}

#[test]
fn a_users_term_is_an_acceleration_and_nonsense_from_it_is_ignored() {
    let plan = room(100.0, 100.0, &[door(50.0, 50.0, 0.4)]);
    let end = |push: Point| {
        let (mut crowd, _) = probed(&plan, weightless(0.1), push, Kernel::Vector);
        crowd.enter(BodyId(0), 0, Key::new(0));
        (0..20).for_each(|_| crowd.step(&mut Vec::new()));
        crowd.position(BodyId(0)).unwrap()
    };
    // a t (t + step) / 2, since each step moves at the velocity that it ends with.
    assert!(end(point(1.0, 0.0)).distance(point(50.0 + 0.5 * 2.0 * 2.1 / 2.0, 50.0)) < 1e-9);
    for nonsense in [f64::NAN, f64::INFINITY, f64::MAX] {
        assert_eq!(end(point(nonsense, 1.0)), point(50.0, 50.0));
    }
}

#[test]
fn the_seated_are_not_neighbours() {
    let plan = room(10.0, 10.0, &[door(5.0, 5.0, 0.4), door(6.0, 5.0, 0.4)]);
    let (mut crowd, probe) = probed(&plan, weightless(0.5), Point::ZERO, Kernel::Vector);
    pour_in(&mut crowd, 2, 1);
    crowd.sit(BodyId(0));
    crowd.step(&mut Vec::new());
    let counts: Vec<_> =
        probe.senses.lock().unwrap().iter().map(|sense| sense.neighbours).collect();
    assert_eq!(counts, [1, 1, 0]);
    assert_eq!(crowd.walker_steps(), 3);
}

#[test]
fn halving_the_step_does_not_change_how_far_people_wander() {
    let plan = room(200.0, 200.0, &[door(100.0, 100.0, 0.4)]);
    let terrain = Arc::new(Terrain::new(&plan));
    let mean_drift = |step: f64| {
        let movement = Movement { wander: 0.3, ..weightless(step) };
        let mut crowd = Crowd::new(terrain.clone(), movement, Vec::new(), Kernel::Vector);
        let drift = |seed| {
            crowd.enter(BodyId(0), 0, Key::new(seed));
            (0..(20.0 / step) as u32).for_each(|_| crowd.step(&mut Vec::new()));
            crowd.position(BodyId(0)).unwrap().distance(point(100.0, 100.0))
        };
        (0..500).map(drift).sum::<f64>() / 500.0
    };
    let drifts = [0.5, 0.25, 0.125].map(mean_drift);
    assert!(
        drifts[0] > 5.0 && drifts.iter().all(|drift| (drift / drifts[0] - 1.0).abs() < 0.03),
        "{drifts:?}"
    );
}

#[test]
fn halving_the_step_does_not_change_how_long_trips_take() {
    let mut plan = room(40.0, 24.0, &[door(0.0, 12.0, 3.0)]);
    floors::add_bank(&mut plan, 14.0, 5.0);
    floors::add_bank(&mut plan, 28.0, 14.0);
    let seconds_walked = |step: f64| {
        let walk = |seed| {
            let mut floor = Watched::new(&plan, Movement { step, ..Movement::default() });
            floor.seed = seed;
            for party in to_every_seat(&plan).chunks(5) {
                floor.finish(party.to_vec(), 100.0);
            }
            floor.crowd.walker_steps() as f64 * step
        };
        (0..5).map(walk).sum::<f64>()
    };
    let seconds = [0.5, 0.25, 0.125].map(seconds_walked);
    assert!(seconds.iter().all(|time| (time / seconds[0] - 1.0).abs() < 0.03), "{seconds:?}");
}

#[test]
fn without_touring_or_any_other_term_nobody_moves() {
    let mut floor = Watched::new(&room(10.0, 10.0, &[door(5.0, 5.0, 0.4)]), weightless(0.5));
    floor.enter(0, 0, Goal::Tour);
    (0..100).for_each(|_| _ = floor.step());
    assert_eq!((floor.position(0), floor.crowd.squeezes()), (point(5.0, 5.0), 0));
}
