//! Timed travel, against walking and against the clock.

use crate::support::{Sample, Setup, assert_near, json, ridotto};
use ridotto::{Event, Scenario, ScenarioBuilder};

fn corner_room(travel: &str) -> ScenarioBuilder {
    ScenarioBuilder::example("corner-room").unwrap().set("movement.travel", travel)
}

#[test]
fn people_walk_for_two_days_and_are_timed_for_longer_unless_told_otherwise() {
    let travel = |builder: ScenarioBuilder, duration| {
        builder.set("time.duration", duration).build().unwrap().run(1, 0).finish().travel
    };
    let quiet = || Setup::room().arrivals(0).builder();
    assert_eq!([travel(quiet(), "2d"), travel(quiet(), "48h1s")], ["walking", "timed"]);
    assert_eq!(travel(quiet().set("movement.travel", "walking"), "9d"), "walking");
    assert_eq!(travel(quiet().set("movement.travel", "timed"), "1h"), "timed");
    assert_eq!(travel(quiet().steering(1.0, |_| [1.0, 0.0]), "9d"), "walking");
}

#[test]
fn a_walk_takes_the_time_of_its_route_round_a_wall() {
    // From the door to the wall's end at [10, 10], and on to the seat at [20.4, 3.25].
    let metres = f64::sqrt(9.8 * 9.8 + 4.2 * 4.2) + 0.6 + f64::sqrt(10.0 * 10.0 + 6.95 * 6.95);
    for speed in [0.5, 1.34, 3.0] {
        let seconds = |travel| {
            let setup = Setup::playing("slot")
                .set("units.slot.at", "[20, 2]")
                .wall([10.0, 0.0], [0.2, 10.0]);
            let setup = setup.set("doors.main.width", 0.41).set("movement.max_speed", speed);
            let visit = &setup.set("movement.travel", travel).admit(1).record().visits[0];
            visit.sittings[0].sat - visit.arrived
        };
        assert_near(seconds("timed"), metres / speed, 0.06 * metres / speed + 1.0, "a timed walk");
        assert_near(
            seconds("timed"),
            seconds("walking"),
            0.1 * metres / speed + 1.0,
            "either walk",
        );
    }
}

#[test]
fn the_corner_room_earns_the_same_timed_and_walked() {
    let runs = |travel| {
        let scenario = corner_room(travel).build().unwrap();
        (0..400).map(|run| scenario.run(1, run).finish()).collect::<Vec<_>>()
    };
    let (timed, walked) = (runs("timed"), runs("walking"));
    let theo = walked.iter().map(|run| run.totals.theo).collect::<Sample>().mean();
    let gaps: Sample =
        timed.iter().zip(&walked).map(|(a, b)| a.totals.theo - b.totals.theo).collect();
    assert_near(gaps.mean(), 0.0, 0.01 * theo, "theo");
    let seat_hours =
        timed.iter().zip(&walked).map(|(a, b)| a.totals.seat_hours / b.totals.seat_hours);
    assert_near(seat_hours.collect::<Sample>().mean(), 1.0, 0.005, "time in seats");
    assert!(timed.iter().chain(&walked).all(|run| run.caution.is_none()));
}

#[test]
fn watching_a_timed_run_shows_every_bet_and_changes_nothing() {
    let resort = ScenarioBuilder::example("resort").unwrap().set("movement.travel", "timed");
    let resort =
        resort.set("time", "{ start = '2027-01-07 18:00', duration = '1h', warm_up = '1h' }");
    let crowded = corner_room("timed")
        .set("doors.main.arrivals", 150)
        .set("profiles.casual.search_radius", 4);
    for scenario in [resort, crowded].map(|builder| builder.build().unwrap()) {
        let (mut run, mut bets, mut latest) = (Scenario::run(&scenario, 1, 0), 0.0, f64::MIN);
        while run.step(|time, event| {
            assert!(time >= std::mem::replace(&mut latest, time), "events must come in order");
            bets += f64::from(time >= 0.0 && matches!(event, Event::Bet { .. }));
        }) {}
        let watched = run.finish();
        assert_eq!(watched.totals.bets, bets);
        assert!(watched == scenario.run(1, 0).finish());
    }
}

#[test]
fn a_timed_floor_holds_no_more_than_fit_on_it_and_at_its_door() {
    let jammed = Setup::room().set("movement.travel", "timed").arrivals(100_000).lasting("3m");
    // 24 m by 12 at 0.4 m a body, to the nearest whole one, and the longest queue.
    assert_near(jammed.summary().by_hour[0].present.unwrap(), 1_800.0 + 1_000.0, 1.0, "present");
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn a_timed_run_says_when_walking_would_matter() {
    let caution = |builder: ScenarioBuilder| builder.build().unwrap().run(1, 0).finish().caution;
    let says = |builder, words| assert!(caution(builder).unwrap().contains(words), "{words}");
    says(corner_room("timed").set("doors.main.arrivals", 200), "aisles are crowded");
    says(corner_room("timed").set("movement.attraction", 0.1), "steering");
    let rush = "step(low = 5, high = 6000, from = 18:00, to = 18:01)";
    says(
        corner_room("timed").set("floor.size", "[300, 200]").set("doors.main.arrivals", rush),
        "door",
    );
    assert_eq!(caution(corner_room("timed").set("movement.max_speed", 1)), None);
    assert_eq!(caution(corner_room("walking").set("doors.main.arrivals", 200)), None);

    let crowded =
        ["--example=corner-room", "--set=movement.travel=timed", "--set=doors.main.arrivals=200"];
    for command in [
        &["run"][..],
        &["forecast", "--runs=2"],
        &["compare", "--runs=2", "--set-b=games.wheel.zeros=2"],
        &["sweep", "--runs=2", "--vary=games.wheel.zeros=1,2"],
        &["optimise", "--effort=1", "--most-changes=1", "--set=time.duration=1h"],
    ] {
        let arguments = [command, &crowded].concat();
        assert!(ridotto(&arguments).contains("Walking would matter"), "{command:?}");
        assert!(ridotto(&arguments).contains("Walks were timed"), "{command:?}");
        assert!(json(&arguments).to_string().contains("Walking would matter"), "{command:?}");
    }
}
