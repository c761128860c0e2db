//! Records of a room with known settings, fitted from a wrong start, give those settings back.

use crate::rooms::{DAILY_ARRIVALS, assert_within, changed, export, rates, room};
use crate::support::{Folder, cell, number};
use serde_json::Value;
use std::sync::LazyLock;

static EXPORTED: LazyLock<Folder> = LazyLock::new(|| {
    let folder = room();
    export(&folder);
    folder
});

const WRONG_DOOR: &str = "--set doors.main.arrivals=gaussian(9,13:00,3h)+7";

#[track_caller]
fn assert_recovers_arrivals(fit: &Value) {
    let rates = rates(fit, "main");
    assert_within(0.05, rates.iter().sum::<f64>() / 7.0, DAILY_ARRIVALS);
    for day in rates.chunks(24) {
        let peak = (0..24).max_by(|&a, &b| day[a].total_cmp(&day[b])).unwrap();
        assert!((20..=22).contains(&peak), "{day:?}");
    }
    let test = &fit["backtest"][0];
    assert!(number(&test["fitted"]) < number(&test["same_hour_last_week"]), "{test}");
    assert!(number(&test["fitted"]) < number(&test["unfitted"]) / 2.0, "{test}");
}

#[test]
fn door_counts_give_back_the_arrivals_and_their_peak() {
    assert_recovers_arrivals(
        &EXPORTED.json(&format!("fit room.toml doors.csv --out a.toml {WRONG_DOOR}")),
    );
}

#[test]
fn head_counts_alone_give_back_the_arrivals_and_their_peak() {
    assert_recovers_arrivals(
        &EXPORTED.json(&format!("fit room.toml heads.csv --out b.toml {WRONG_DOOR}")),
    );
}

/// The mean stakes at slots and at the wheel, and the median sitting at the wheel, on a fresh seed.
fn habits(scenario: &str) -> [f64; 3] {
    let run = EXPORTED.json(&format!("run {scenario} --seed 5 --out {scenario}-logs"));
    let sittings = EXPORTED.rows(&format!("{scenario}-logs/sittings.csv"));
    let whole = sittings.iter().filter(|row| row["game"] == "wheel" && !row["stood_s"].is_empty());
    let mut lengths: Vec<_> = whole.map(|row| cell(row, "stood_s") - cell(row, "sat_s")).collect();
    lengths.sort_by(f64::total_cmp);
    let stake = |game: &str| number(&run["by_game"][game]["mean_stake"]);
    [stake("penny"), stake("wheel"), lengths[lengths.len() / 2]]
}

#[test]
fn meters_and_ratings_give_back_hold_stakes_and_sittings_from_either_side() {
    let truth = habits("room.toml");
    for (name, rtp, stake, boredom) in [
        ("low.toml", 0.85, r#"{slot=0.5,roulette="1%"}"#, 0.6),
        ("high.toml", 0.97, r#""6%""#, 6.0),
    ] {
        let fit = EXPORTED.json(&format!(
            "fit room.toml meters.csv ratings.csv --out {name} --set games.penny.rtp={rtp} \
             --set profiles.regular.stake={stake} --set profiles.regular.boredom={boredom}"
        ));
        assert!((number(changed(&fit, "games.penny.rtp")) - 0.91).abs() <= 0.001, "{fit:#}");

        for ((found, truth), share) in habits(name).into_iter().zip(truth).zip([0.1, 0.1, 0.15]) {
            assert_within(share, found, truth);
        }
        // The scenario as given has no forecast of machines' shares.
        let tests = fit["backtest"].as_array().unwrap().iter();
        for test in tests.filter(|test| !test["measure"].as_str().unwrap().contains("shares")) {
            assert!(number(&test["fitted"]) < number(&test["unfitted"]), "{test}");
        }
    }
}
