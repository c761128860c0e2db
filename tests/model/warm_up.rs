//! The warm-up of a scenario that states none.

use crate::support::{Setup, assert_near};

/// Four people an hour, each of whom brings 60 of theo an hour while they stay.
fn always_open(stay: &str) -> Setup {
    Setup::playing_alone("slot", 20)
        .set("time", "{ start = '2027-01-08 18:00', duration = '3h' }")
        .set("doors.main.spacing", "even")
        .arrivals(4)
        .guest("stay", stay)
}

#[test]
fn a_floor_that_is_always_open_is_full_from_the_first_hour() {
    for (stay, arrivals, present) in [("2h", 4, 8.0), ("16h", 1, 16.0)] {
        for hour in always_open(stay).arrivals(arrivals).summary().by_hour {
            assert_near(hour.theo, present * 60.0, 3.0, stay);
        }
    }
}

#[test]
fn guests_who_stay_for_days_are_there_from_the_start_too() {
    for (stay, present) in [("3d", 6.0), ("9d", 18.0)] {
        let room = always_open(stay).arrivals(1.0 / 12.0);
        assert_near(room.summary().by_hour[0].theo, present * 60.0, 3.0, stay);
    }
}

#[test]
fn a_floor_opens_empty_if_told_to_or_if_nobody_comes_earlier() {
    let told = always_open("2h").set("time.warm_up", "0s");
    let evenings = always_open("2h").arrivals("step(low = 0, high = 4, from = 18:00, to = 02:00)");
    for room in [told, evenings] {
        // The first hour has two people, on average.
        assert_near(room.summary().by_hour[0].theo, 120.0, 1.0, "theo");
    }
}

#[test]
fn a_programs_own_arrivals_warm_the_floor_up_too() {
    let scenario =
        always_open("2h").arrivals(0).builder().arrivals("main", |_| 4.0).build().unwrap();
    assert_near(scenario.run(1, 0).finish().by_hour[0].theo, 480.0, 3.0, "theo");
}
