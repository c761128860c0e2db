//! The back-test scores a fit that has seen none of the held-out records.

use crate::rooms::{assert_says, assert_within, hourly, rates, room, write};
use crate::support::number;

/// Records whose last week of four has another figure than the rest.
fn with_a_jump(header: &str, before: &str, after: &str) -> String {
    hourly(header, 28, |hour| vec![if hour < 21 * 24 { before } else { after }.to_owned()])
}

#[test]
fn the_errors_are_those_worked_out_by_hand() {
    let folder = room();
    write(&folder, "doors.csv", with_a_jump("Time,Arrivals", "10", "30"));
    let fit = folder.json("fit room.toml doors.csv --out new.toml --set doors.main.arrivals=5");
    let test = &fit["backtest"][0];
    assert_eq!((&test["from"], &test["points"]), (&"2027-02-22".into(), &168.into()));
    let errors =
        ["recorded", "fitted", "unfitted", "same_hour_last_week"].map(|key| number(&test[key]));
    assert_eq!(errors, [30.0, 20.0, 25.0, 20.0]);
    assert_eq!(rates(&fit, "main"), [15.0; 168], "the file itself uses every record");
}

#[test]
fn held_out_head_counts_and_meters_never_reach_the_fit_that_is_scored() {
    let folder = room();
    // Each forecast is under both later figures, so its error must grow by just their gap.
    let errors = |present: &str, meters: &str| {
        write(&folder, "heads.csv", with_a_jump("Time,Present", "2", present));
        write(&folder, "meters.csv", with_a_jump("Time,Coin in,Theo", "100,5", meters));
        let fit = folder.json("fit room.toml heads.csv meters.csv --out new.toml --force");
        let [heads, coin_in] = [0, 1].map(|test| &fit["backtest"][test]);
        [number(&heads["fitted"]), number(&coin_in["fitted"]) * number(&coin_in["points"])]
    };
    let (low, high) = (errors("10", "120,6"), errors("30", "150,7.5"));
    assert_within(1e-9, high[0] - low[0], 20.0);
    assert_within(1e-9, high[1] - low[1], 30.0 * 168.0);
    assert_within(0.02, low[0], 8.0);
}

#[test]
fn a_game_that_is_no_longer_counted_is_neither_taken_as_empty_nor_predicted() {
    let folder = room();
    let rows = |hour| {
        [Some("Z1,2"), (hour < 14 * 24).then_some("Z2,3")]
            .into_iter()
            .flatten()
            .map(Into::into)
            .collect()
    };
    write(&folder, "heads.csv", hourly("Time,GameCode,HeadCount", 28, rows));
    let fit = folder.json("fit room.toml heads.csv --out new.toml");
    assert_eq!(fit["matches"][0]["ours"], serde_json::json!(["wheel"]));
    assert_eq!(fit["backtest"][0]["recorded"], 2);
    assert!(number(&fit["backtest"][0]["fitted"]) < 0.2, "{fit:#}");
    let run = folder.json("run new.toml --seed 9");
    assert_within(0.07, number(&run["by_game"]["wheel"]["seat_hours"]) / (28.0 * 24.0), 5.0);
}

#[test]
fn a_few_days_are_fitted_but_not_back_tested() {
    let folder = room();
    write(&folder, "doors.csv", hourly("Time,Arrivals", 2, |_| vec!["7".into()]));
    let fit = folder.json("fit room.toml doors.csv --out new.toml");
    assert_eq!((rates(&fit, "main"), &fit["backtest"]), (vec![7.0; 168], &serde_json::json!([])));
    assert_says(&fit["unknowns"], "not back-tested");
}
