//! What pairing gains, and whether an interval means what it says.

use crate::support::room;
use crate::{plan, subject};
use ridotto_study::{Comparison, Estimate, Plan, Threads, compare};
use std::sync::atomic::AtomicBool;

fn second_zero(scenario: &str) -> impl Fn(Plan) -> Comparison + use<> {
    let (a, b) = (subject(scenario, &[]), subject(scenario, &["games.wheel.zeros=2"]));
    move |plan| compare([&a, &b], plan, &mut Threads(&AtomicBool::new(false)), || {}).unwrap()
}

#[test]
fn pairing_is_twice_as_sharp_as_unpaired_theo_and_five_times_as_sharp_as_unpaired_win() {
    let corner_room = ridotto_catalog::example_text("corner-room").unwrap();
    let Comparison { difference, a, b, .. } = second_zero(corner_room)(plan(1, 100));
    let width = |estimate: Estimate| estimate.ci95[1] - estimate.ci95[0];
    // The variances of independent means add.
    let unpaired = |a, b| (width(a) * width(a) + width(b) * width(b)).sqrt();
    let over_theo = unpaired(a.forecast.theo, b.forecast.theo) / width(difference.theo);
    let over_win = unpaired(a.forecast.win, b.forecast.win) / width(difference.theo);
    println!("narrower than unpaired theo {over_theo:.1} times, and than win {over_win:.1}");
    assert!(over_theo >= 2.0 && over_win >= 5.0, "{over_theo} and {over_win}");
}

#[test]
fn about_nineteen_intervals_in_twenty_cover_the_long_run_difference() {
    const SEEDS: u64 = 300;
    // A VIP would be at this wheel in too few runs for their spread to show. The manual says so.
    let customers = "[profiles.regular]\nlikes = { roulette = 1, slot = 1 }";
    let compare = second_zero(&room(&[("\"1h\"", "\"10m\"")], customers));
    let estimates: Vec<_> =
        (0..SEEDS).map(|seed| compare(plan(seed, 30)).difference.theo).collect();
    let long_run = estimates.iter().map(|estimate| estimate.mean).sum::<f64>() / SEEDS as f64;
    let covers = |estimate: &&Estimate| (estimate.ci95[0]..=estimate.ci95[1]).contains(&long_run);
    let covering = estimates.iter().filter(covers).count();
    println!("{covering} of {SEEDS} intervals cover {long_run:.2}");
    // 285 are expected, give or take 3.8.
    assert!(long_run > 0.0 && (274..=296).contains(&covering), "{covering}");
}
