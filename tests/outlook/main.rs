//! `outlook`, run as users run it. The model's own tests are in its crate.

#[path = "../cli/support.rs"]
#[expect(dead_code, reason = "the tests of the other commands use the rest")]
mod support;

use std::fs;
use support::{Folder, number};

/// A folder whose `takings.csv` has these rows under this header.
fn folder(header: &str, rows: impl Iterator<Item = String>) -> Folder {
    let folder = Folder::with("");
    let text: String = [header.to_owned()].into_iter().chain(rows).map(|row| row + "\n").collect();
    fs::write(folder.path("takings.csv"), text).unwrap();
    folder
}

/// Two casinos from January 2021. The wins of `North` double in every July.
fn months(count: usize) -> Folder {
    let row = |(name, month): (&str, usize)| {
        let win = if name == "North" && month % 12 == 6 { 2_000 } else { 1_000 } + month % 5;
        format!("{name},{}-{:02},{win}", 2021 + month / 12, month % 12 + 1)
    };
    let rows = ["North", "South"].map(|name| (0..count).map(move |month| (name, month)));
    folder("Property,Month,Slot win", rows.into_iter().flatten().map(row))
}

#[test]
fn the_example_is_labelled_and_shows_what_was_put_into_it() {
    let folder = Folder::with("");
    let text = folder.run("outlook --example").stdout;
    for words in [
        "Harbour Lights (made up): Dec 2026 to Nov 2027",
        "Closed, or not recorded, from October 2021 to November 2021",
        "from September 2023. The forecast follows the new level",
        "A season:",
        "Growing by about",
        "Exponential smoothing",
    ] {
        assert!(text.contains(words), "{words}\n{text}");
    }
    let series = &folder.json("outlook --example")["series"];
    let total = |figure: &str| number(&series[figure]["total"]["mean"]);
    assert!((total("win") - total("slot_win") - total("table_win")).abs() < 0.01);
    assert!((total("slot_win") / total("slot_handle") - 0.082).abs() < 0.002);
    assert!((total("table_win") / total("table_drop") - 0.2).abs() < 0.015);
}

#[test]
fn the_json_has_the_history_the_periods_and_the_back_test() {
    let document = months(54).json("outlook takings.csv --property North --ahead 2");
    let slots = &document["series"]["slot_win"];
    assert_eq!((&document["format"], &document["property"]), (&1.into(), &"North".into()));
    assert_eq!(slots["history"][6], serde_json::json!({ "from": "2021-07-01", "value": 2001 }));
    let periods = slots["periods"].as_array().unwrap();
    assert_eq!(periods.len(), 2);
    for (period, (from, truth)) in periods.iter().zip([("2025-07-01", 2e3), ("2025-08-01", 1e3)]) {
        let [mean, p5, p50, p95] = ["mean", "p5", "p50", "p95"].map(|key| number(&period[key]));
        assert!(period["from"] == from && (mean / truth - 1.0).abs() < 0.05, "{period}");
        assert!(p5 < p50 && p50 < p95, "{period}");
    }
    let backtest = &slots["backtest"];
    assert!(backtest["points"] == 24 && number(&backtest["coverage"]) > 0.8, "{backtest}");
    let rival = |rule: &str| number(&backtest["baselines"][rule]);
    assert!(number(&backtest["error"]) < rival("last_period") / 3.0, "{backtest}");
    assert!(rival("last_year") < 0.01 && rival("ets") < 0.05, "{backtest}");
}

#[test]
fn hourly_meters_are_forecast_by_the_day_week_and_month() {
    let row = |hour: usize| {
        format!("2024-01-{:02} {:02}:00,Slot 1,100,100.00,10.00", 1 + hour / 24, hour % 24)
    };
    let folder = folder("Time,Machine,Games,Coin in,Win", (0..31 * 24).map(row));
    for (by, from, days) in
        [("day", "2024-02-01", 1.0), ("week", "2024-02-05", 7.0), ("month", "2024-02-01", 29.0)]
    {
        let document = folder.json(&format!("outlook takings.csv --by {by} --ahead 1"));
        let period = &document["series"]["slot_win"]["periods"][0];
        assert_eq!(period["from"], from);
        assert!((number(&period["mean"]) / (240.0 * days) - 1.0).abs() < 0.03, "{period}");
    }
}

#[test]
fn a_refusal_says_what_is_needed() {
    let south = "outlook takings.csv --property South";
    months(2).run(south).assert_fails(2, "needs at least 3 months");
    let folder = months(12);
    folder.run(&format!("{south} --by day")).assert_fails(2, "use --by month");
    folder.run(&format!("{south} --ahead 61")).assert_fails(2, "ask for 1 to 60");
    folder.run("outlook takings.csv").assert_fails(2, "--property");
    folder.run("outlook absent.csv").assert_fails(2, "absent.csv");
    folder.run("outlook takings.csv --example").assert_fails(2, "cannot be used with");
}
