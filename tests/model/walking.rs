//! Whole scenarios on awkward floors, held to plain geometry.

use crate::support::{Record, Setup, distance};
use ridotto::Reason;
use std::collections::BTreeMap;

type Point = [f64; 2];
/// The top-left corner and the size.
type Rect = (Point, Point);

const THIN: f64 = 0.05;
const BODY_RADIUS: f64 = 0.2;
const SLACK: f64 = 1e-3;
const SLOTS: usize = 12;

/// Two thin walls that overlap like a chicane.
const CHICANE: &[Rect] = &[([8.0, 0.0], [THIN, 9.0]), ([14.0, 3.0], [THIN, 9.0])];

/// One U opens towards the door, and one towards the seats.
const TRAPS: &[Rect] = &[
    ([9.0, 2.0], [THIN, 8.0]),
    ([3.0, 2.0], [6.0, THIN]),
    ([3.0, 9.95], [6.0, THIN]),
    ([13.0, 2.0], [THIN, 8.0]),
    ([13.0, 2.0], [6.0, THIN]),
    ([13.0, 9.95], [6.0, THIN]),
];

/// Five hairpins, with blind alleys off them.
const MAZE: &[Rect] = &[
    ([3.0, 0.0], [THIN, 10.5]),
    ([6.0, 1.5], [THIN, 10.5]),
    ([9.0, 0.0], [THIN, 10.5]),
    ([12.0, 1.5], [THIN, 10.5]),
    ([15.0, 0.0], [THIN, 10.5]),
    ([4.5, 6.0], [1.5, THIN]),
    ([4.5, 6.0], [THIN, 4.0]),
    ([9.0, 5.0], [1.5, THIN]),
    ([10.5, 5.0], [THIN, 4.0]),
    ([6.0, 7.0], [1.8, THIN]),
];

/// A gap of 0.6 m, too narrow for two bodies.
const DOORWAY: &[Rect] = &[([12.0, 0.0], [0.3, 5.7]), ([12.0, 6.3], [0.3, 5.7])];

/// Slots stand along the east side. People come for 45 minutes, and each plays for a few rounds.
fn behind(walls: &[Rect], arrivals: u32) -> Setup {
    let setup = Setup::playing("slot")
        .set("units.slot.at", "[23, 0.1]")
        .set("units.slot.size", "[0.8, 0.8]")
        .set("units.slot.facing", "west")
        .set("units.slot.repeat", format!("{{ count = {SLOTS}, step = [0, 1] }}"))
        .set("movement.body_radius", BODY_RADIUS)
        .set("moods", "{ boredom_playing = 100, boredom_touring = 0, boredom_stand = 80, boredom_leave = 80 }")
        .guest("boredom", 2)
        .arrivals(format!("step(low = 0, high = {arrivals}, from = 18:00, to = 18:45)"));
    walls.iter().fold(setup, |setup, &(at, size)| setup.wall(at, size))
}

fn gap([x, y]: Point, ([left, top], [width, height]): Rect) -> f64 {
    distance([x, y], [x.clamp(left, left + width), y.clamp(top, top + height)])
}

/// The distance to a rectangle is convex along a line, so a ternary search finds its least.
fn least_gap(from: Point, to: Point, rect: Rect) -> f64 {
    let at = |t: f64| gap([0, 1].map(|axis| from[axis] + t * (to[axis] - from[axis])), rect);
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..30 {
        let third = (high - low) / 3.0;
        if at(low + third) < at(high - third) { high -= third } else { low += third }
    }
    at(low)
}

fn assert_nobody_touches(record: &Record, walls: &[Rect]) {
    let slots = (0..SLOTS).map(|place| ([23.0, 0.1 + place as f64], [0.8, 0.8]));
    let obstacles: Vec<Rect> = walls.iter().copied().chain(slots).collect();
    for pair in record.visits.iter().flat_map(|visit| visit.path.windows(2)) {
        let [(_, from), (time, to)] = [pair[0], pair[1]];
        let margins = [to[0], to[1], 24.0 - to[0], 12.0 - to[1]];
        assert!(margins.iter().all(|&it| it > BODY_RADIUS - SLACK), "{to:?} is off the floor");
        let reach = distance(from, to) + BODY_RADIUS;
        for &rect in obstacles.iter().filter(|&&rect| gap(to, rect) < reach) {
            let gap = least_gap(from, to, rect);
            assert!(gap > BODY_RADIUS - SLACK, "{from:?} to {to:?} at {time} s meets {rect:?}");
        }
    }
}

#[test]
fn timed_walkers_keep_to_their_routes_at_about_their_speed() {
    let paces = [(0.5, 1.34), (2.0, 1.34), (2.0, 5.0)];
    for (walls, (step, speed)) in [CHICANE, TRAPS, MAZE, DOORWAY]
        .into_iter()
        .flat_map(|walls| paces.map(|pace| (walls, pace)))
    {
        let setup = behind(walls, 400).set("movement.step", step).set("movement.max_speed", speed);
        let record = setup.set("movement.travel", "timed").record();
        assert_nobody_touches(&record, walls);
        let paths = record.visits.iter().flat_map(|visit| visit.path.windows(2));
        let strides: Vec<f64> = paths.map(|pair| distance(pair[0].1, pair[1].1)).collect();
        let longest = strides.iter().copied().fold(0.0, f64::max);
        assert!(strides.len() > 1_000 && longest < 1.25 * speed * step, "{longest}");
    }
}

/// The walker steps that end with the walker overlapping anybody, walking or seated.
fn overlapping_steps(record: &Record) -> usize {
    let mut moments: BTreeMap<i64, Vec<Point>> = BTreeMap::new();
    let mut seated = Vec::new();
    for visit in &record.visits {
        for &(time, at) in &visit.path {
            moments.entry((time * 1e3).round() as i64).or_default().push(at);
        }
        for sitting in &visit.sittings {
            let (_, at) = visit.path.iter().find(|step| step.0 == sitting.sat).unwrap();
            seated.push((sitting.sat, sitting.stood, *at));
        }
    }
    let overlaps = |(&milliseconds, walkers): (&i64, &Vec<Point>)| {
        let time = milliseconds as f64 / 1e3;
        let still = seated.iter().filter(|&&(sat, stood, _)| sat < time && time < stood);
        let bodies: Vec<Point> = walkers.iter().copied().chain(still.map(|it| it.2)).collect();
        let touched = |at: Point| {
            bodies.iter().filter(|&&other| distance(at, other) < 2.0 * BODY_RADIUS - SLACK).count()
        };
        walkers.iter().filter(|&&at| touched(at) > 1).count()
    };
    moments.iter().map(overlaps).sum()
}

/// Returns how many steps ended in an overlap.
fn assert_everybody_gets_through(setup: &Setup, walls: &[Rect]) -> usize {
    let record = setup.record();
    assert!(record.visits.len() > 50);
    for visit in &record.visits {
        assert_eq!((visit.sittings.len(), visit.reason), (1, Reason::Bored), "{}", visit.arrived);
        let (_, [x, y]) = *visit.path.last().unwrap();
        assert!(x < 1.0 && (4.0..8.0).contains(&y), "left at {x}, {y}, which is not the door");
    }
    assert_nobody_touches(&record, walls);

    let logs = setup.logs(&[]);
    let steps: usize = record.visits.iter().map(|visit| visit.path.len()).sum();
    assert_eq!(steps as f64, logs.number("/work/walker_steps"));
    let (overlaps, squeezes) = (overlapping_steps(&record), logs.number("/work/squeezes"));
    assert!(overlaps as f64 <= squeezes, "{overlaps} overlaps, and {squeezes} squeezes counted");
    overlaps
}

#[test]
fn everybody_gets_round_5_cm_walls() {
    assert_everybody_gets_through(&behind(CHICANE, 200), CHICANE);
}

#[test]
fn everybody_gets_round_5_cm_walls_with_strides_of_10_m() {
    let setup = behind(CHICANE, 200).set("movement.step", 2).set("movement.max_speed", 5);
    assert_everybody_gets_through(&setup, CHICANE);
}

#[test]
fn everybody_gets_out_of_u_shaped_traps() {
    assert_everybody_gets_through(&behind(TRAPS, 200), TRAPS);
}

#[test]
fn everybody_gets_through_a_maze() {
    assert_everybody_gets_through(&behind(MAZE, 200), MAZE);
}

#[test]
fn everybody_gets_through_a_maze_whatever_the_weights() {
    let weights = [("attraction", 0), ("cohesion", 20), ("alignment", 20), ("wander", 20)];
    let setup = weights.iter().fold(behind(MAZE, 100), |setup, (term, weight)| {
        setup.set(&format!("movement.{term}"), weight)
    });
    assert_everybody_gets_through(&setup, MAZE);
}

#[test]
fn everybody_gets_through_one_narrow_doorway_and_every_overlap_is_counted() {
    let overlaps = assert_everybody_gets_through(&behind(DOORWAY, 600), DOORWAY);
    assert!(overlaps > 0, "the doorway should be busy enough to call for a squeeze");
}

#[test]
fn people_leave_by_the_door_that_is_nearest_on_foot() {
    // The lift is the nearer as the crow flies, but it is at the end of a long passage.
    let doors = "[{ id = 'main', at = [0, 6], arrivals = 60 }, { id = 'lift', at = [23, 11], arrivals = 0 }]";
    let record = Setup::playing("slot")
        .set("doors", doors)
        .set("units.slot.at", "[22, 7]")
        .wall([2.0, 10.0], [22.0, THIN])
        .guest("stay", "1m")
        .record();
    let players =
        record.visits.iter().filter(|it| it.reason == Reason::Time && it.took != it.brought);
    let exits: Vec<Point> = players.map(|visit| visit.path.last().unwrap().1).collect();
    assert!(exits.len() > 10 && exits.iter().all(|at| at[0] < 1.0), "{exits:?}");
}
