//! A study that is stopped keeps what it had finished, and says so.

use crate::support::ROOM;
use crate::{draft, plan, subject};
use ridotto_report::{Format, Reportable};
use ridotto_study::{Axis, Reported, Sweep, Threads, compare, sweep};
use serde_json::json;
use std::sync::atomic::{AtomicBool, Ordering};

#[test]
fn a_stopped_comparison_is_that_of_its_first_pairs() {
    let (a, b) = (subject(ROOM, &[]), subject(ROOM, &["games.wheel.zeros=2"]));
    let (stop, mut done) = (AtomicBool::new(false), 0);
    let stop_after_seven = |_, _| {
        done += 1;
        stop.store(done >= 7, Ordering::Relaxed);
    };
    let stopped = compare([&a, &b], plan(1, 1_000), &mut Threads(&stop), stop_after_seven).unwrap();
    assert!(!stopped.a.is_complete() && (3..10).contains(&stopped.runs));
    assert!(compare([&a, &b], plan(1, 5), &mut Threads(&stop), |_, _| {}).is_none());

    let whole =
        compare([&a, &b], plan(1, stopped.runs), &mut Threads(&AtomicBool::new(false)), |_, _| {});
    for key in ["runs", "difference", "by_game", "a", "b"] {
        assert_eq!(json!(stopped)[key], json!(whole)[key]);
    }
    // With no runs at the settled visits, it goes by proportion.
    assert!(!stopped.is_complete && stopped.settled.difference.arrivals.mean < 0.0);
}

#[test]
fn a_stopped_sweep_ranks_only_its_finished_points_and_confirms_nothing() {
    // Customers do not notice costs, so each point takes just its ten runs.
    let axes = [Axis::parse("", "games.wheel.cost_per_hour=0,10,15").unwrap()];
    let stopped_after = |runs: u64| -> Option<Sweep> {
        let stop = AtomicBool::new(false);
        let watch = |done, _| stop.store(done >= runs, Ordering::Relaxed);
        sweep(&draft(ROOM, &[]), &axes, plan(1, 10), &mut Threads(&stop), watch).unwrap()
    };
    assert!(stopped_after(2).is_none());
    for (runs, points) in [(12, 1), (22, 2), (32, 3)] {
        let sweep = stopped_after(runs).unwrap();
        assert!(sweep.interrupted && sweep.confirmation.is_none() && sweep.points.len() == points);
        assert!(sweep.verdict[0].starts_with(&format!("Stopped after {points} of 3 options")));
        let page = String::from_utf8(Reported::Sweep(&sweep).render(Format::Html).unwrap());
        assert!(page.unwrap().contains("not confirmed"));
    }
}
