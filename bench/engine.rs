//! Times a resort day, and single steps with small and large crowds. Run it with `cargo bench`.

#[allow(dead_code, reason = "the load tool uses the rest")]
mod usage;

use ridotto::{Error, Scenario, ScenarioBuilder};
use std::time::{Duration, Instant};

const DAYS_TIMED: u64 = 5;
/// The crowd comes in over ten minutes, settles for five, and is timed for ten.
const SETTLED_SECONDS: f64 = 900.0;

fn main() -> Result<(), Error> {
    // First, so that the process's peak memory is the resort's.
    resort_day()?;
    println!("\nOne step on the resort's floor, in microseconds");
    println!("{:>9}  {:<11}  {:>7}  {:>7}", "customers", "doing", "mean", "p99");
    for customers in [50, 500, 5_000] {
        for (doing, stretch) in [("playing", 1_000.0), ("all walking", 0.0)] {
            let [mean, p99] = step_times(&crowded_resort(customers, stretch)?, customers);
            println!("{customers:>9}  {doing:<11}  {mean:>7.1}  {p99:>7.1}");
        }
    }
    Ok(())
}

/// Each time covers reading the scenario and analysing its games as well as the run.
fn resort_day() -> Result<(), Error> {
    let mut seconds = Vec::new();
    let mut bets = 0.0;
    for number in 0..DAYS_TIMED {
        let started = Instant::now();
        bets += Scenario::example("resort")?.run(1, number).finish().totals.bets;
        seconds.push(started.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    let (fastest, median, slowest) =
        (seconds[0], seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
    println!(
        "A resort day on one core: {median:.2} s (median of {DAYS_TIMED}, from {fastest:.2} to {slowest:.2})"
    );
    println!("Bets a day: {:.1} million", bets / DAYS_TIMED as f64 / 1e6);
    match usage::peak_megabytes(std::process::id()) {
        Some(megabytes) => println!("Peak memory: {megabytes:.0} MB"),
        None => println!("Peak memory: not known on this system"),
    }
    Ok(())
}

/// The resort with exactly this many customers, none of whom leaves. With no `stretch`, none sits.
fn crowded_resort(customers: usize, stretch: f64) -> Result<Scenario, Error> {
    let mut builder = ScenarioBuilder::example("resort")?
        .set("time", r#"{ start = "2027-01-08 20:00", duration = "25m" }"#)
        .set("profiles", r#"{ stayer = { stay = "1d", bankroll = 1e6, stake = 10, boredom = 0, frustration = 0 } }"#)
        .set("profiles.stayer.stretch", stretch);
    for (door, tenths) in [("main", 4), ("garage", 3), ("hotel", 3)] {
        let per_hour = customers * tenths / 10 * 6;
        builder = builder
            .set(&format!("doors.{door}.arrivals"), format!("step(0, {per_hour}, 20:00, 20:10)"))
            .set(&format!("doors.{door}.spacing"), "even");
    }
    builder.build()
}

/// The mean and the 99th percentile, in microseconds.
fn step_times(scenario: &Scenario, customers: usize) -> [f64; 2] {
    let mut run = scenario.run(1, 0);
    let mut times: Vec<Duration> = Vec::new();
    loop {
        let started = Instant::now();
        if !run.step(|_, _| {}) {
            break;
        }
        if run.seconds() > SETTLED_SECONDS {
            times.push(started.elapsed());
            assert_eq!(run.present(), customers, "the crowd must be the size that is reported");
        }
    }
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    [mean, times[times.len() * 99 / 100]].map(|time| time.as_secs_f64() * 1e6)
}
