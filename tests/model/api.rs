//! The promises of the Rust API.

use crate::support::{Record, Sample, Setup, assert_near};
use ridotto::{Comparison, Event, Forecast, ForecastOptions, Monitor, Scenario, ScenarioBuilder};

#[test]
fn a_scenario_built_in_code_runs_as_the_same_one_written_in_toml() {
    let built = ScenarioBuilder::new([20.0, 12.0], "3h")
        .wall([8.0, 0.0], [0.2, 7.0])
        .door("main", [0.0, 6.0], "30")
        .game("wheel", "roulette", [5.0, 200.0])
        .set("games.wheel.zeros", 2)
        .unit("table", "wheel", [12.0, 3.0]);
    let written = r#"
        format = 1
        time = { duration = "3h" }
        floor = { size = [20, 12] }
        walls = [{ at = [8, 0], size = [0.2, 7] }]
        doors = [{ id = "main", at = [0, 6], arrivals = 30 }]
        games.wheel = { kind = "roulette", min_bet = 5, max_bet = 200, zeros = 2 }
        units = [{ id = "table", game = "wheel", at = [12, 3] }]
    "#;
    let summary = built.build().unwrap().run(1, 0).finish();
    assert!(summary.totals.bets > 0.0);
    assert_eq!(summary, Scenario::parse(written).unwrap().run(1, 0).finish());
}

#[test]
fn the_builder_reports_every_fault_at_once() {
    let builder = ScenarioBuilder::new([20.0, 12.0], "3h")
        .door("main", [0.0, 6.0], "30")
        .game("wheel", "roulette", [5.0, 200.0])
        .set("games.wheel.zeros", 9)
        .unit("table", "weel", [12.0, 3.0])
        .arrivals("side", |_| 1.0)
        .steering(-1.0, |_| [1.0, 0.0]);
    let faults = builder.build().unwrap_err().faults();
    assert_eq!(faults.len(), 4, "{faults:#?}");
    assert!(faults.iter().any(|fault| fault.key == "games.wheel.zeros"), "{faults:#?}");
}

#[test]
fn numbers_that_are_not_finite_are_faults() {
    let room = || Setup::playing("slot").builder();
    for builder in [
        room().arrivals("main", |_| f64::NAN),
        room().arrivals("main", |_| f64::INFINITY),
        room().steering(f64::NAN, |_| [1.0, 0.0]),
        room().wall([f64::NAN, 1.0], [1.0, 1.0]),
        room().game("wheel", "roulette", [1.0, f64::INFINITY]),
    ] {
        assert!(builder.build().is_err());
    }
}

#[test]
fn a_forecast_of_no_runs_is_an_error() {
    let scenario = Setup::room().build();
    assert!(scenario.forecast(ForecastOptions::default().runs(0)).is_err());
}

#[test]
fn observing_changes_nothing() {
    let scenario = Scenario::example("textbook").unwrap();
    let unobserved = scenario.run(1, 3).finish();
    assert_eq!(Record::of(&scenario, 3).summary, unobserved);
    let mut half_observed = scenario.run(1, 3);
    while half_observed.seconds() < 10_000.0 {
        half_observed.step(|_, _| {});
    }
    assert_eq!(half_observed.finish(), unobserved);
}

#[test]
fn a_run_knows_its_time_and_who_is_inside_and_stays_over() {
    let mut run = Setup::playing("slot").guest("stay", "5m").build().run(1, 0);
    let mut inside = 0;
    while run.step(|_, event| match event {
        Event::Arrived { .. } => inside += 1,
        Event::Left { .. } => inside -= 1,
        _ => {}
    }) {
        assert_eq!(run.present(), inside);
    }
    assert!(!run.step(|_, event| panic!("{event:?} after the end")));
    assert_eq!(run.seconds(), 3600.0);
}

#[test]
fn a_forecast_is_the_mean_of_its_runs() {
    let setup = Setup::playing("roulette");
    let forecast = setup.build().forecast(ForecastOptions::default().runs(20)).unwrap();
    let runs = setup.summaries(20);
    let wins: Sample = runs.iter().map(|run| run.totals.win).collect();
    assert_near(forecast.win.mean, wins.mean(), 0.005_1, "the mean");
    // Student's t for 19 degrees of freedom is 2.093.
    let half_width = 2.093 * (wins.variance() / 20.0).sqrt();
    assert_near(forecast.win.ci95[1] - forecast.win.mean, half_width, 0.02, "the interval");
    let losses = runs.iter().filter(|run| run.totals.win < 0.0).count();
    assert_eq!(forecast.win.chance_of_loss, losses as f64 / 20.0);
}

fn tourers() -> ScenarioBuilder {
    Setup::room().admit(10).lasting("15m").builder()
}

fn places(builder: ScenarioBuilder) -> Vec<[f64; 2]> {
    let visits = Record::of(&builder.build().unwrap(), 0).visits;
    visits.iter().flat_map(|visit| &visit.path).map(|&(_, at)| at).collect()
}

#[test]
fn a_steering_term_pulls_walkers_its_way() {
    let mean_y = |towards: f64| {
        let term = move |walker: &ridotto::Walker| [0.0, (towards - walker.position[1]).signum()];
        places(tourers().steering(1.5, term)).iter().map(|at| at[1]).collect::<Sample>().mean()
    };
    let (north, south) = (mean_y(1.0), mean_y(11.0));
    assert!(north < 5.0 && south > 7.0, "{north} and {south}, in a room 12 m deep");
}

#[test]
fn a_steering_term_of_no_weight_or_no_finite_direction_changes_nothing() {
    let plain = places(tourers());
    assert!(places(tourers().steering(0.0, |_| [1.0, 0.0])) == plain);
    assert!(places(tourers().steering(1.0, |_| [f64::NAN, f64::INFINITY])) == plain);
}

#[test]
fn a_scenario_built_in_code_is_saved_changed_and_compared() {
    let built = ScenarioBuilder::new([20.0, 12.0], "3h")
        .door("main", [0.0, 6.0], "30")
        .game("wheel", "roulette", [5.0, 200.0])
        .set("games.wheel.zeros", 1)
        .unit("table", "wheel", [12.0, 3.0]);
    let one_zero = built.build().unwrap();
    let again = Scenario::parse(&one_zero.to_toml().unwrap()).unwrap();
    assert_eq!(again.run(1, 0).finish(), one_zero.run(1, 0).finish());

    let options = ForecastOptions::default().runs(4);
    let two_zeros = one_zero.set("games.wheel.zeros", 2).unwrap();
    let Comparison { a, b, .. } = ridotto::compare(&one_zero, &two_zeros, &options).unwrap();
    let edge = |side: &Forecast| side.average.totals.theo / side.average.totals.handle;
    assert_near(edge(&a), 1.0 / 37.0, 1e-4, "one zero");
    assert_near(edge(&b), 2.0 / 38.0, 1e-4, "two zeros");
    assert_eq!(b, two_zeros.forecast(options).unwrap());
}

#[test]
fn a_closure_is_never_dropped_in_silence() {
    let scenario = Setup::playing("slot").builder().arrivals("main", |_| 5.0).build().unwrap();
    let swept = ridotto::sweep(&scenario, &["name=a,b"], &ForecastOptions::default().runs(1));
    for error in [scenario.set("name", "x").unwrap_err(), swept.unwrap_err()] {
        assert!(error.to_string().contains("closure"), "{error}");
    }
}

#[test]
fn work_that_is_stopped_gives_no_part_of_its_result() {
    let (scenario, monitor) = (Setup::room().build(), Monitor::default());
    let options = ForecastOptions::default().runs(1_000_000).monitor(monitor.clone());
    let work = std::thread::spawn(move || scenario.forecast(options));
    while monitor.progress().is_none() {
        std::thread::yield_now();
    }
    monitor.stop();
    assert!(work.join().unwrap().unwrap_err().is_stopped());
}
