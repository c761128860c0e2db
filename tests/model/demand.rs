//! `[demand]` and dated hours, against counts that can be worked out by hand.

use crate::support::{Sample, Setup, assert_near, assert_share};

/// 2,400 people a day, evenly spaced, who leave at once.
fn evenly(start: &str, duration: &str) -> Setup {
    Setup::room()
        .guest("stay", "1s")
        .arrivals(100)
        .set("doors.main.spacing", "even")
        .set("movement.travel", "timed")
        .set("time.start", start)
        .lasting(duration)
}

fn each_day(summary: &ridotto::Summary) -> Vec<f64> {
    let day = |hours: &[ridotto::Figures]| hours.iter().filter_map(|hour| hour.arrivals).sum();
    summary.by_hour.chunks(24).map(day).collect()
}

#[track_caller]
fn assert_days(setup: &Setup, factors: &[f64]) {
    let days = each_day(&setup.summary());
    assert_eq!(days.len(), factors.len());
    for (found, factor) in days.into_iter().zip(factors) {
        assert_near(found, 2_400.0 * factor, 1.5, "a day's arrivals");
    }
}

#[test]
fn months_growth_levels_and_events_multiply_arrivals_from_midnight() {
    let turn = evenly("2027-01-30 00:00", "4d")
        .set("demand.months", "[0.5, 1.5, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]");
    assert_days(&turn, &[0.5, 0.5, 1.5, 1.5]);
    assert_days(&turn.clone().set("demand.levels", "{ 2027-01 = 0.25 }"), &[0.25, 0.25, 1.5, 1.5]);
    let events =
        "[{ from = 2027-01-31, to = 2027-02-01, factor = 2 }, { from = '2027-02-01', factor = 0 }]";
    assert_days(&turn.set("demand.events", events), &[0.5, 1.0, 0.0, 1.5]);
    // Four years of 365.25 days.
    let grown =
        evenly("2027-03-01 00:00", "1d").set("demand", "{ growth = 0.1, as_of = 2023-03-01 }");
    assert_days(&grown, &[1.4641]);
}

#[test]
fn each_run_draws_its_own_level_and_its_own_days_about_the_calendar() {
    let setup = evenly("2027-03-01 00:00", "2d")
        .arrivals(25)
        .set("demand", "{ doubt = 0.1, day_doubt = 0.2 }");
    let runs: Vec<_> = setup.summaries(1_500).iter().map(each_day).collect();
    let logs = |day: usize| runs.iter().map(move |run| libm::log(run[day] / 600.0));
    runs.iter().map(|run| run[0] / 600.0).collect::<Sample>().assert_mean(1.0, 0.03, "the factor");
    // Two days share the level and nothing else.
    let [sums, gaps]: [Sample; 2] =
        [1.0, -1.0].map(|sign| logs(0).zip(logs(1)).map(|(a, b)| a + sign * b).collect());
    assert_near(gaps.variance(), 2.0 * 0.04, 0.012, "the variance between days");
    assert_near(sums.variance(), 4.0 * 0.01 + 2.0 * 0.04, 0.018, "the variance of both");
}

#[test]
fn the_level_drifts_as_the_root_of_the_time_since_it_was_known() {
    for (as_of, variance) in [("2026-03-01", 0.04), ("2023-03-01", 0.16), ("2028-01-01", 0.0)] {
        let setup = evenly("2027-03-01 00:00", "6h")
            .set("demand", format!("{{ drift = 0.2, as_of = {as_of} }}"));
        let logs: Sample =
            setup.summaries(600).iter().map(|run| libm::log(each_day(run)[0])).collect();
        assert_near(logs.variance(), variance, 0.23 * variance + 1e-9, as_of);
    }
}

#[test]
fn an_event_brings_its_own_mix_and_its_cost_is_spread_over_its_days() {
    let setup =
        evenly("2027-03-01 00:00", "36h").with("[profiles.fan]\nshare = 0\nstay = '1s'").set(
            "demand.events",
            "[{ from = 2027-03-02, to = 2027-03-03, cost = 800, profiles = { fan = 3 } }]",
        );
    let summary = setup.summary();
    assert_share(
        summary.by_profile["fan"].arrivals.unwrap() as usize,
        1_200,
        0.75,
        "fans on the second day",
    );
    // Half of one of its two days is in the run.
    assert_eq!((summary.totals.costs, summary.totals.profit), (200.0, -200.0));
    assert_eq!([summary.by_hour[23].costs, summary.by_hour[24].costs], [0.0, 16.67]);
}

#[test]
fn a_share_can_follow_the_hour() {
    let owls = "[profiles.owl]\nshare = 1\nstay = '1s'\nshare_by_hour = 'step(0, 3, 18:00, 00:00)'";
    let summary = evenly("2027-03-01 00:00", "4d").with(owls).summary();
    assert_share(
        summary.by_profile["owl"].arrivals.unwrap() as usize,
        2_400,
        0.75,
        "owls in the evenings",
    );
}

#[test]
fn a_unit_with_dated_hours_is_played_and_paid_for_only_on_those_dates() {
    let setup = Setup::playing("slot")
        .set("time.start", "2027-03-01 00:00")
        .lasting("5d")
        .arrivals(4)
        .guest("stay", "20m")
        .set("games.slot.cost_per_hour", 1)
        .set("units.slot.open", "['..2027-03-01', '2027-03-04.. 12:00-18:00']");
    let summary = setup.summary();
    let is_played = |day: &[ridotto::Figures]| day[1..].iter().any(|hour| hour.bets > 0.0);
    assert_eq!(
        summary.by_hour.chunks(24).map(is_played).collect::<Vec<_>>(),
        [true, false, false, true, true]
    );
    assert_eq!(summary.totals.costs, 24.0 + 6.0 + 6.0);
}

#[test]
fn faults_in_demand_name_their_cause() {
    for (key, value, words) in [
        ("demand.events", "[{ from = 2027-03-02, to = 2027-03-01 }]", "before it starts"),
        ("demand.events", "[{ from = '2/3/27' }]", "is not a date"),
        ("demand.events", "[{ from = 2027-03-02, profiles = { gest = 1 } }]", "`guest`"),
        (
            "demand.events",
            "[{ from = 2027-03-02, profiles = { guest = 0 } }]",
            "no profile to come",
        ),
        ("demand.levels", "{ march = 1 }", "is not a month"),
        ("demand.months", "[1, 2]", "exactly 12"),
        ("demand", "{ growth = 1, as_of = 1990-01-01 }", "past the limit"),
    ] {
        let fault = Setup::room().set(key, value).builder().build().unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }
}
