//! Routes are the shortest, through any gap that fits, and favour no direction.

use crate::floors::{self, block, door, point, room, thin_wall};
use crate::watched::{Watched, to_every_seat};
use ridotto_crowd::{Goal, Movement};
use ridotto_floor::{FloorGeometry, Obstacle, Point, Terrain};

/// What a body that has just come in by the first door finds, and where it stands.
fn survey(plan: &FloorGeometry, radius: f64) -> (Point, Vec<(usize, f64)>) {
    let mut floor = Watched::new(plan, Movement::default());
    assert!(floor.enter(0, 0, Goal::Tour));
    let found = floors::seats_within(&floor.terrain, floor.position(0), radius);
    (floor.position(0), found)
}

/// Two tangents and the arc between them, for a way that goes the long way round a post.
fn round_a_post(from: Point, post: Point, to: Point, radius: f64) -> f64 {
    let (a, b, c) = (from.distance(post), to.distance(post), from.distance(to));
    let angle = std::f64::consts::TAU - libm::acos((a * a + b * b - c * c) / (2.0 * a * b));
    let arc = angle - libm::acos(radius / a) - libm::acos(radius / b);
    (a * a - radius * radius).sqrt() + (b * b - radius * radius).sqrt() + radius * arc
}

#[test]
fn open_floor_is_crossed_in_a_straight_line_at_any_angle() {
    let mut plan = room(400.0, 400.0, &[door(200.0, 200.0, 0.5)]);
    let on_a_circle = |angle: f64| point(libm::cos(angle) + 1.0, libm::sin(angle) + 1.0) * 150.0;
    plan.seats =
        (0..60).map(|turn| on_a_circle(f64::from(turn) / 9.0) + point(50.0, 50.0)).collect();
    let (_, found) = survey(&plan, f64::INFINITY);
    assert_eq!(found.len(), 60);
    assert!(found.iter().all(|&(_, metres)| (metres - 150.0).abs() < 1e-4));
}

#[test]
fn the_way_round_the_end_of_a_wall_is_two_tangents_and_an_arc() {
    for tip in [point(10.0, 8.0), point(14.0, 15.0), point(7.0, 18.0)] {
        let mut plan = room(20.0, 20.0, &[door(0.0, 2.0, 0.4)]);
        plan.obstacles = thin_wall(&[(10.0, 0.0), (tip.x, tip.y)]);
        plan.seats = vec![point(17.0, 1.0)];
        let (from, found) = survey(&plan, 100.0);
        let exact = round_a_post(from, tip, plan.seats[0], 0.225);
        // Each quarter circle is walked as a square corner, which adds up to 0.43 radii.
        assert!((exact..exact + 0.2).contains(&found[0].1), "{found:?} for {exact}");

        let mut floor = Watched::new(&plan, Movement::default());
        let seconds = floor.finish(to_every_seat(&plan), 60.0);
        assert!((seconds - exact / 1.34).abs() < 2.0, "{seconds} s for {exact} m");
    }
}

#[test]
fn a_seat_behind_a_wall_is_as_far_as_the_walk_to_it() {
    let mut plan = room(20.0, 20.0, &[door(0.0, 1.0, 0.4)]);
    plan.obstacles = thin_wall(&[(1.0, 0.0), (1.0, 18.0)]);
    plan.seats = vec![point(1.5, 1.0), point(0.5, 9.0)];
    let seats = |radius| survey(&plan, radius).1.iter().map(|found| found.0).collect::<Vec<_>>();
    assert_eq!((seats(5.0), seats(30.0), seats(36.0)), (vec![], vec![1], vec![0, 1]));
}

#[test]
fn distances_on_a_busy_floor_are_close_to_those_measured_one_seat_at_a_time() {
    let mut plan = room(36.0, 24.0, &[]);
    for (x, y) in [(3.0, 4.0), (14.0, 4.0), (25.0, 4.0), (3.0, 12.0), (14.0, 12.0), (25.0, 18.0)] {
        floors::add_bank(&mut plan, x, y);
    }
    let mut errors = Vec::new();
    for &start in plan.seats.iter().step_by(7) {
        let plan = FloorGeometry { doors: vec![door(start.x, start.y, 0.4)], ..plan.clone() };
        let (_, estimates) = survey(&plan, 1e9);
        assert_eq!(estimates.len(), plan.seats.len());
        for (seat, estimate) in estimates {
            let (_, exact) =
                survey(&FloorGeometry { seats: vec![plan.seats[seat]], ..plan.clone() }, 1e9);
            errors.push((estimate - exact[0].1).abs());
        }
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    assert!(mean < 0.2, "{mean}");
    // Twice the furthest that a body may be from its survey point.
    assert!(errors.iter().all(|&error| error < 4.8));
}

#[test]
fn relays_lengthen_a_long_way_over_open_floor_by_under_two_per_cent() {
    let mut plan = room(400.0, 300.0, &[door(0.0, 20.0, 0.4)]);
    plan.obstacles =
        (0..60).map(|post| block(2.0 + 2.0 * f64::from(post), 2.0, 0.5, 0.5)).collect();
    plan.seats = (1..15).map(|row| point(390.0, 20.0 * f64::from(row))).collect();
    let (from, found) = survey(&plan, 1e9);
    assert_eq!(found.len(), 14);
    for (seat, metres) in found {
        assert!((0.9999..1.02).contains(&(metres / from.distance(plan.seats[seat]))), "{metres}");
    }
}

#[test]
fn a_gap_with_two_centimetres_to_spare_is_walked_and_one_too_narrow_is_not() {
    for radius in [0.05, 0.2, 0.5] {
        for (spare, is_open) in [(0.02, true), (-0.002, false)] {
            let gap = 2.0 * radius + spare;
            let slant = gap / std::f64::consts::SQRT_2;
            let barriers = [
                vec![block(4.0, 0.0, 2.0, 3.0), block(4.0, 3.0 + gap, 2.0, 9.0)],
                vec![block(3.0, 0.0, 2.0, 5.0), block(5.0 + slant, 5.0 + slant, 2.0, 9.0)],
                vec![block(4.0, gap, 1.0, 12.0)],
                [
                    thin_wall(&[(3.0, 0.0), (5.0, 4.0)]),
                    thin_wall(&[(5.0, 4.05 + gap), (4.0, 10.0)]),
                ]
                .concat(),
            ];
            for obstacles in barriers {
                let plan = room(10.0, 10.0, &[door(0.0, 8.0, 1.2)]);
                let plan = FloorGeometry {
                    obstacles,
                    seats: vec![point(9.0, 2.0)],
                    body_radius: radius,
                    ..plan
                };
                let mut floor = Watched::new(&plan, Movement::default());
                assert_eq!(floor.terrain.seat_is_reachable(0), is_open, "{plan:?}");
                if is_open {
                    floor.finish(to_every_seat(&plan), 40.0);
                    floor.clear(40.0);
                }
            }
        }
    }
}

#[test]
fn people_leave_by_the_door_that_is_nearest_on_foot() {
    let mut plan = room(20.0, 20.0, &[door(12.0, 0.0, 1.0), door(0.0, 1.0, 1.0)]);
    plan.obstacles = thin_wall(&[(1.0, 0.0), (1.0, 18.0)]);
    plan.seats = vec![point(1.5, 1.0)];
    let mut floor = Watched::new(&plan, Movement::default());
    floor.finish(to_every_seat(&plan), 20.0);
    assert!(floor.clear(60.0) < 10.0);
}

#[test]
fn each_region_keeps_its_own_seats_and_tourers() {
    let mut plan = room(200.0, 100.0, &[door(0.0, 2.0, 1.0), door(100.0, 50.0, 2.0)]);
    plan.obstacles = thin_wall(&[(0.0, 5.0), (5.0, 5.0), (5.0, 0.0)]);
    plan.seats = vec![point(4.0, 4.0), point(6.0, 4.0)];
    assert!(Terrain::new(&plan).seat_is_reachable(1));
    assert_eq!(survey(&plan, 1e9).1.iter().map(|found| found.0).collect::<Vec<_>>(), [0]);
    let mut floor = Watched::new(&plan, Movement { wander: 0.0, ..Movement::default() });
    floor.enter(0, 0, Goal::Tour);
    let mut quarters = std::collections::BTreeSet::new();
    for _ in 0..400 {
        floor.step();
        quarters.insert((floor.position(0).x < 2.5, floor.position(0).y < 2.5));
    }
    assert_eq!(quarters.len(), 4);
}

#[test]
fn equal_ways_round_an_island_are_taken_equally() {
    let mut plan = room(20.0, 20.0, &[door(10.0, 0.0, 0.4)]);
    (plan.obstacles, plan.seats) = (vec![block(7.0, 6.0, 6.0, 8.0)], vec![point(10.0, 19.0)]);
    let goes_left = |&seed: &u64| {
        let mut floor = Watched::new(&plan, Movement::default());
        floor.seed = seed;
        floor.enter(0, 0, Goal::Seat(0));
        (0..16).for_each(|_| _ = floor.step());
        floor.position(0).x < 10.0
    };
    // Three standard deviations of a fair coin.
    let left = (0..1000).filter(goes_left).count();
    assert!((453..=547).contains(&left), "{left}");
}

#[test]
fn a_mirrored_floor_fills_just_as_fast() {
    let mut plan = room(24.0, 16.0, &[door(0.0, 13.0, 2.0)]);
    plan.obstacles = thin_wall(&[(4.0, 16.0), (7.0, 9.0)]);
    floors::add_bank(&mut plan, 3.0, 3.0);
    floors::add_table(&mut plan, 16.0, 8.0);
    let mean_and_variance = |plan: &FloorGeometry| {
        let walk = |seed| {
            let mut floor = Watched::new(plan, Movement::default());
            floor.seed = seed;
            floor.finish(to_every_seat(plan), 200.0);
            floor.crowd.walker_steps() as f64
        };
        let steps: Vec<f64> = (0..80).map(walk).collect();
        let mean = steps.iter().sum::<f64>() / 80.0;
        (mean, steps.iter().map(|x| (x - mean) * (x - mean)).sum::<f64>() / (79.0 * 80.0))
    };
    let (mean, variance) = mean_and_variance(&plan);
    for flip in [|p: Point| point(24.0 - p.x, p.y), |p: Point| point(p.x, 16.0 - p.y)] {
        let (other, other_variance) = mean_and_variance(&mirrored(&plan, flip));
        let error = (variance + other_variance).sqrt();
        assert!(
            error < 0.01 * mean && (mean - other).abs() < 3.0 * error,
            "{mean} {other} {error}"
        );
    }
}

fn mirrored(plan: &FloorGeometry, flip: fn(Point) -> Point) -> FloorGeometry {
    let mut plan = plan.clone();
    plan.seats.iter_mut().for_each(|seat| *seat = flip(*seat));
    plan.doors.iter_mut().for_each(|door| door.at = flip(door.at));
    for obstacle in &mut plan.obstacles {
        match obstacle {
            Obstacle::Line { from, to, .. } => (*from, *to) = (flip(*from), flip(*to)),
            Obstacle::Turned { .. } => unreachable!("the plan has none"),
            Obstacle::Rect(rect) => {
                let (centre, half) =
                    (flip((rect.min + rect.max) * 0.5), (rect.max - rect.min) * 0.5);
                (rect.min, rect.max) = (centre - half, centre + half);
            }
        }
    }
    plan
}
