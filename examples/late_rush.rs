//! Builds a small casino in code, follows one night's play, and forecasts it.
//!
//! Run it with `cargo run --release --example late_rush`.

use ridotto::{Error, Event, ForecastOptions, ScenarioBuilder};

fn main() -> Result<(), Error> {
    let scenario = ScenarioBuilder::new([20.0, 12.0], "6h")
        .door("main", [0.0, 6.0], "0")
        // A show next door lets out at half past ten.
        .arrivals("main", |moment| if (22.5..23.0).contains(&moment.hour) { 60.0 } else { 8.0 })
        .game("penny", "slot", [0.25, 5.0])
        .set("games.penny.rtp", 0.91)
        .unit("bank", "penny", [4.0, 1.0])
        .set("units.bank.repeat", "{ count = 16, step = [0.8, 0] }")
        .game("wheel", "roulette", [5.0, 200.0])
        .set("games.wheel.cost_per_hour", 30)
        .unit("wheel", "wheel", [10.0, 7.0])
        .build()?;

    let mut run = scenario.run(1, 0);
    while run.step(|seconds, event| {
        if let Event::Bet { customer, unit, net, .. } = event
            && net >= 100.0
        {
            println!("{:5.1} h: customer {customer} wins {net:.2} at {unit}", seconds / 3600.0);
        }
    }) {}
    println!("That night the house won {:.2}.", run.finish().totals.win);

    let forecast = scenario.forecast(ForecastOptions::default().runs(200))?;
    println!(
        "Expect {:.0} a night; nine nights in ten fall between {:.0} and {:.0}.",
        forecast.theo.mean, forecast.win.p5, forecast.win.p95
    );
    Ok(())
}
