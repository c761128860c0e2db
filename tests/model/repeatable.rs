//! One seed decides everything.

use crate::support::{Logs, assert_near, json, ridotto};

fn forecast(flags: &[&str]) -> String {
    ridotto(&[&["forecast", "--example", "corner-room", "--runs", "6", "--json"], flags].concat())
}

#[test]
fn a_forecast_is_the_same_bytes_on_one_and_two_threads_and_with_either_kernel() {
    let plain = forecast(&["--threads", "1"]);
    assert!(plain == forecast(&["--threads", "2"]), "two threads differ");
    assert!(plain == forecast(&["--threads", "2", "--scalar"]), "the scalar kernel differs");
}

#[test]
fn every_step_of_a_dense_crowd_is_the_same_with_either_kernel() {
    let logs = |flags: &[&str]| {
        let crowded = ["--set", "doors.main.arrivals=1500", "--set", "time.duration=10m"];
        Logs::of(&[&["--example", "textbook", "--log", "bets,paths"], &crowded[..], flags].concat())
    };
    let vector = logs(&[]);
    assert!(vector.number("/work/walker_steps") > 50_000.0);
    assert!(vector == logs(&["--scalar"]), "the logs differ");
}

#[test]
fn run_k_is_run_k_of_the_forecast() {
    let scenario = ["--example", "corner-room", "--seed", "9"];
    let forecast = json(&[&["forecast", "--runs", "3"], &scenario[..]].concat());
    let run = |number: usize| {
        let run = json(&[&["run", "--run", &number.to_string()], &scenario[..]].concat());
        (run["totals"]["profit"].as_f64().unwrap(), number)
    };
    let mut runs = [0, 1, 2].map(run);
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [(worst, worst_run), (middle, _), (best, best_run)] = runs;
    assert!(worst < middle && middle < best);
    assert!(forecast["worst_run"] == worst_run && forecast["best_run"] == best_run);
    for (key, expected) in [
        ("p5", worst + 0.1 * (middle - worst)),
        ("p50", middle),
        ("p95", best - 0.1 * (best - middle)),
        ("mean", (worst + middle + best) / 3.0),
    ] {
        assert_near(forecast["profit"][key].as_f64().unwrap(), expected, 0.005_1, key);
    }
}

#[test]
fn the_library_and_the_command_make_the_same_run() {
    let printed = json(&["run", "--example", "textbook", "--seed", "4", "--run", "2"]);
    let totals = ridotto::Scenario::example("textbook").unwrap().run(4, 2).finish().totals;
    let figures = ["bets", "win", "theo"].map(|key| printed["totals"][key].as_f64().unwrap());
    assert_eq!(figures, [totals.bets, totals.win, totals.theo]);
}

#[test]
fn no_two_seeds_share_a_run() {
    let scenario = ridotto::Scenario::example("textbook").unwrap();
    let runs = [(1, 1), (1, 2), (2, 1), (2, 0), (0, 2)];
    let mut handles = runs.map(|(seed, run)| scenario.run(seed, run).finish().totals.handle);
    handles.sort_by(f64::total_cmp);
    assert!(handles.windows(2).all(|pair| pair[0] < pair[1]), "{handles:?}");
}
