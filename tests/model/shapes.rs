//! Units at an angle, bent banks, and floors that are not rectangles.

use crate::support::{Sample, Setup, assert_near};
use ridotto::Event;

/// An L-shaped room about the origin.
const CORNERS: [[f64; 2]; 6] =
    [[-10.0, -8.0], [10.0, -8.0], [10.0, 0.0], [0.0, 0.0], [0.0, 8.0], [-10.0, 8.0]];
const MIDDLE: f64 = 14.0;

fn turned([x, y]: [f64; 2], degrees: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    [x * cos - y * sin, x * sin + y * cos]
}

/// The room, with a row of slots, a ring of them and a wheel, all turned about its middle.
fn room(degrees: f64) -> Setup {
    let place = |point| turned(point, degrees).map(|it| it + MIDDLE);
    let unit = |setup: Setup, id, game, centre, size: [f64; 2], more| {
        let [x, y] = place(centre);
        let keys = format!("size = {size:?}\nangle = {degrees}\n{more}");
        setup.unit(id, game, [x - size[0] / 2.0, y - size[1] / 2.0]).with(&keys)
    };
    let setup = Setup::public_room()
        .set("floor.size", "[28, 28]")
        .set("floor.outline", format!("{:?}", CORNERS.map(place)))
        .set("doors.main.at", format!("{:?}", place([10.0, -4.0])))
        .game("slot", "slot")
        .game("wheel", "roulette")
        .arrivals(25)
        .lasting("2h");
    let row = "repeat = { count = 8, step = [0.8, 0] }";
    let ring = "facing = 'north'\nrepeat = { count = 6, step = [1.3, 0], turn = 60 }";
    let setup = unit(setup, "row", "slot", [-3.0, -7.0], [0.8, 0.8], row);
    let setup = unit(setup, "ring", "slot", [-5.0, 2.5], [0.8, 0.8], ring);
    unit(setup, "wheel", "wheel", [-5.0, -3.5], [3.0, 1.5], "")
}

#[test]
fn a_floor_earns_the_same_through_any_angle() {
    let upright = room(0.0).summaries(40);
    for degrees in [17.0, 135.0, -64.5] {
        let runs = room(degrees).summaries(40);
        let mean = upright.iter().map(|run| run.totals.theo).collect::<Sample>().mean();
        let gaps = upright.iter().zip(&runs).map(|(a, b)| (b.totals.theo - a.totals.theo) / mean);
        gaps.collect::<Sample>().assert_mean(0.0, 0.1, "theo");
        assert!(runs.iter().any(|run| run.by_unit.values().all(|unit| unit.bets > 0.0)));
    }
}

#[test]
fn nobody_passes_through_a_slanted_wall_or_a_turned_unit() {
    for degrees in [17.0, 135.0] {
        let (mut run, mut steps) = (room(degrees).arrivals(120).build().run(1, 0), 0);
        while run.step(|_, event| {
            let Event::Moved { to: at, .. } = event else { return };
            let [x, y] = turned(at.map(|it| it - MIDDLE), -degrees);
            // A body's radius is 0.2, less a little for its rounding of corners.
            let is_in = |[left, top, right, bottom]: [f64; 4]| {
                (left - 0.14..right + 0.14).contains(&x) && (top - 0.14..bottom + 0.14).contains(&y)
            };
            assert!(x.abs() < 9.81 && y.abs() < 7.81 && !is_in([0.0, 0.0, 10.0, 8.0]), "{x}, {y}");
            assert!(
                !is_in([-3.4, -7.4, 3.0, -6.6]) && !is_in([-6.5, -4.25, -3.5, -2.75]),
                "{x}, {y}"
            );
            steps += 1;
        }) {}
        assert!(steps > 10_000, "{steps}");
    }
}

#[test]
fn a_ring_that_is_taken_apart_stays_where_it_was() {
    let whole = room(17.0).set("movement.travel", "timed");
    let apart = whole.clone().set("units.ring-3.appeal", 1);
    let seat_hours =
        |setup: &Setup| setup.summaries(20).iter().map(|it| it.totals.seat_hours).sum::<f64>();
    assert_near(seat_hours(&apart) / seat_hours(&whole), 1.0, 0.03, "seat-hours");
}

#[test]
fn what_lies_beyond_the_outline_or_crosses_it_is_a_fault() {
    for (key, value, cause) in [
        ("units.wheel.at", "[18, 17]", "`wheel` is outside the floor's outline"),
        ("units.wheel.at", "[12.5, 17]", "overlaps the floor's outline"),
        ("units.ring.repeat.step", "[0.8, 0]", "overlaps unit `ring-1`"),
        ("doors.main.at", "[20, 20]", "`main` is outside the floor's outline"),
        ("floor.outline", "[[0, 0], [28, 28], [28, 0], [0, 20]]", "crosses another"),
        ("floor.outline", "[[0, 0], [30, 0], [0, 20]]", "the outline is off the floor"),
    ] {
        let faults = room(0.0).set(key, value).builder().build().err().unwrap().to_string();
        assert!(faults.contains(cause), "{faults}");
    }
}
