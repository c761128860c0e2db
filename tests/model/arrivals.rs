//! Who comes, and when.

use crate::support::{BOUND, Record, Sample, Setup, assert_near, assert_share};
use std::f64::consts::PI;

const CURVE: &str = "gaussian(peak = 90, mean = 21:00, sd = 1h) + 10";

/// The area under `CURVE` between two hours from the start, by the error function.
fn area(from: f64, to: f64) -> f64 {
    let bell = |hour: f64| 90.0 * (PI / 2.0).sqrt() * libm::erf((hour - 3.0) / 2f64.sqrt());
    bell(to) - bell(from) + 10.0 * (to - from)
}

/// People look in and go straight home.
fn passers_by() -> Setup {
    Setup::room().guest("stay", "1s").set("movement.step", 2).arrivals(CURVE).lasting("6h")
}

#[test]
fn random_arrivals_are_poisson_with_the_curves_area_in_each_hour() {
    const RUNS: f64 = 400.0;
    let runs = passers_by().summaries(RUNS as u64);
    for hour in 0..6 {
        let counts: Sample = runs.iter().map(|run| run.by_hour[hour].arrivals.unwrap()).collect();
        let mean = area(hour as f64, hour as f64 + 1.0);
        assert_near(counts.mean(), mean, BOUND * (mean / RUNS).sqrt(), "the mean count");
        let error_of_variance = ((mean + 2.0 * mean * mean) / RUNS).sqrt();
        assert_near(counts.variance(), mean, BOUND * error_of_variance, "its variance");
    }
}

#[test]
fn even_arrivals_never_stray_a_person_from_the_curves_area() {
    let visits = passers_by().set("doors.main.spacing", "even").record().visits;
    assert_eq!(visits.len() as f64, area(0.0, 6.0).round());
    for (before, visit) in visits.iter().enumerate() {
        assert_near(area(0.0, visit.arrived / 3600.0), before as f64 + 0.5, 0.5, "the area so far");
    }
}

#[test]
fn a_closure_can_be_the_curve_and_a_negative_rate_brings_nobody() {
    let setup =
        passers_by().set("doors.main.spacing", "even").set("time.start", "2027-01-10 21:00");
    let rate = |moment: ridotto::Moment| match (moment.weekday, moment.hour as u8) {
        (6, 22) => -50.0,
        (6, _) => 30.0,
        _ => 4.0 * moment.hours_since_start,
    };
    let summary = setup.builder().arrivals("main", rate).build().unwrap().run(1, 0).finish();
    let counts: Vec<f64> = summary.by_hour.iter().map(|hour| hour.arrivals.unwrap()).collect();
    assert_eq!(counts, [30.0, 0.0, 30.0, 14.0, 18.0, 22.0]);
}

#[test]
fn a_closure_and_the_same_expression_bring_the_same_people() {
    let setup = passers_by().arrivals("step(low = 5, high = 80, from = 20:00, to = 22:30)");
    let rate = |now: ridotto::Moment| if (20.0..22.5).contains(&now.hour) { 80.0 } else { 5.0 };
    let closure = passers_by().builder().arrivals("main", rate).build().unwrap();
    let times =
        |record: Record| record.visits.iter().map(|visit| visit.arrived).collect::<Vec<_>>();
    assert_eq!(times(Record::of(&closure, 0)), times(setup.record()));
}

#[test]
fn profiles_and_bankrolls_are_drawn_as_they_are_written() {
    let visits = passers_by()
        .with("[profiles.other]\nshare = 3\nstay = '1s'\nbankroll = { min = 100, max = 500 }")
        .guest("bankroll", "{ median = 400, p90 = 900 }")
        .arrivals(2000)
        .record()
        .visits;
    let (guests, others): (Vec<_>, Vec<_>) = visits.iter().partition(|it| it.profile == "guest");
    assert_share(guests.len(), visits.len(), 0.25, "guests");
    for (group, amount, share) in
        [(&guests, 400, 0.5), (&guests, 900, 0.9), (&others, 200, 0.25), (&others, 500, 1.0)]
    {
        let below = group.iter().filter(|visit| visit.brought <= amount * 100).count();
        assert_share(below, group.len(), share, &format!("bankrolls up to {amount}"));
    }
}
