//! The files in `exports/`, each of a kind that has misled other tools, and its right result.

use crate::rooms::{assert_says, assert_within, rates};
use crate::support::{Folder, Outcome, number};
use serde_json::{Value, json};
use std::path::Path;

/// A folder with `room.toml` and the files among these words.
fn folder_for(words: &str) -> Folder {
    let exports = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records/exports");
    let folder = Folder::with(include_str!("exports/room.toml"));
    for name in words.split(' ').filter(|word| exports.join(word).is_file()) {
        std::fs::copy(exports.join(name), folder.path(name)).unwrap();
    }
    folder
}

fn inspect(words: &str) -> Value {
    folder_for(words).json(&format!("inspect {words}"))
}

fn refusal(words: &str) -> Outcome {
    folder_for(words).run(&format!("inspect {words}"))
}

/// The fitted arrivals in each hour of the week, from Monday 00:00.
fn week(words: &str) -> Vec<f64> {
    rates(&folder_for(words).json(&format!("fit room.toml {words} --out new.toml")), "main")
}

#[test]
fn each_gives_the_right_arrivals_a_day() {
    for (words, each_day) in [
        ("clock-jitter.csv", 480.0),
        ("outlier.csv", 480.0),
        ("daily-then-hourly.csv", 480.0),
        ("repeated-dst-hour.csv", 480.0),
        ("daily-reset.csv", 285.0),
        ("pasted-twice.csv", 285.0),
        ("door-north.csv door-north.csv", 285.0),
        ("door-north.csv door-south.csv", 855.0),
        ("entry-log.csv", 63.0),
    ] {
        let found = week(words).iter().sum::<f64>() / 7.0;
        assert!((found - each_day).abs() < 0.5, "{words} gives {found}");
    }
    assert_says(&inspect("outlier.csv")["warnings"], "(line 30) left out as a faulty reading");
}

#[test]
fn each_gives_the_right_total() {
    for (words, figure, total) in [
        ("duplicate-rows.csv", "handle", 300.0),
        ("door-north.csv door-south.csv", "arrivals", 855.0 * 28.0),
        ("entry-log.csv", "arrivals", 1_761.0),
        ("repeated-dst-hour.csv", "arrivals", 336.0 * 20.0),
        ("par-under-one.csv", "theo", 460.0 + 800.0 + 8_500.0),
        ("unit-row.csv", "handle", 20_000.0),
        ("dotted-thousands.csv --decimal comma", "handle", 1_770_000.0),
        ("minutes-seconds.csv", "minutes", 65.5),
        ("pivot-subtotals.csv", "handle", 800.0),
        ("foreign-total.csv", "handle", 300.0),
        ("formula-zero.xlsx", "win", 230.0),
        ("hidden-sheet.xlsx", "arrivals", 60.0),
        ("two-row-header.xlsx", "arrivals", 41.0),
        ("same-header-twice.csv", "arrivals", 41.0),
        ("weekday-names.csv", "arrivals", 60.0),
        ("month-names.csv", "arrivals", 60.0),
        ("database-stamps.csv", "arrivals", 60.0),
        ("xls.xls", "arrivals", 60.0),
        ("ods.ods", "arrivals", 60.0),
    ] {
        assert_eq!(number(&inspect(words)["totals"][figure]), total, "{words}");
    }
}

#[test]
fn each_starts_at_the_right_time() {
    for (file, first) in [
        ("bare-1904.xlsx", "2027-01-15 18:00"),
        ("tuesday-as-march.csv", "2027-01-12 00:00"),
        ("weekday-names.csv", "2027-01-15 00:00"),
        ("month-names.csv", "2027-05-30 00:00"),
        ("database-stamps.csv", "2027-01-15 18:00"),
        ("xls.xls", "2027-01-15 18:00"),
        ("ods.ods", "2027-01-15 18:00"),
    ] {
        assert_eq!(inspect(file)["first"], first, "{file}");
    }
}

#[test]
fn what_is_in_doubt_or_in_another_format_is_refused_by_its_cause() {
    refusal("dotted-thousands.csv").assert_fails(2, "--decimal comma");
    refusal("html-as-xls.xls").assert_fails(2, "HTML");
    refusal("utc-offset.csv --zone Vegas").assert_fails(2, "no time zone `Vegas`");
}

#[test]
fn utc_needs_a_zone_and_then_peaks_in_the_casinos_evening() {
    for file in ["utc-offset.csv", "utc-header.csv"] {
        refusal(file).assert_fails(2, "--zone America/Los_Angeles");
        let monday = &week(&format!("{file} --zone America/Los_Angeles"))[..24];
        assert_eq!(Vec::from_iter((0..24).filter(|&hour| monday[hour] > 30.0)), [20, 21, 22]);
    }
}

#[test]
fn saturdays_rush_runs_into_sunday_whatever_the_header() {
    let folder = folder_for("");
    let text = include_str!("exports/gaming-day.csv");
    for header in ["Gaming date", "Date"] {
        crate::rooms::write(&folder, "doors.csv", text.replace("Gaming date", header));
        let week = rates(&folder.json("fit room.toml doors.csv --out new.toml --force"), "main");
        let rush = Vec::from_iter((0..168).filter(|&hour| week[hour] > 40.0));
        assert_eq!(rush, Vec::from_iter(5 * 24 + 20..6 * 24 + 4), "{header}");
    }
}

#[test]
fn people_who_are_counted_twice_a_minute_are_there_once() {
    let folder = folder_for("twice-a-minute.csv");
    folder.json("fit room.toml twice-a-minute.csv --out new.toml");
    folder.json("run new.toml --set time.duration=7d --out logs");
    let hours = folder.rows("logs/hours.csv");
    let present: f64 = hours.iter().map(|hour| crate::support::cell(hour, "present")).sum();
    assert_within(0.15, present / hours.len() as f64, 15.0);
}

#[test]
fn a_merged_name_holds_for_the_rows_under_it() {
    let folder = folder_for("merged-names.xlsx");
    let side = "[[doors]]\nid = 'side'\nat = [20, 6]\narrivals = 1\n";
    let room = include_str!("exports/room.toml").replace("doors = [", "# [");
    let main = "[[doors]]\nid = 'main'\nat = [0, 6]\narrivals = 1\n";
    crate::rooms::write(&folder, "two.toml", room + main + side);
    let fit = folder.json("fit two.toml merged-names.xlsx --out new.toml");
    assert_eq!(fit["records"][0]["names"], json!(2));
    for (door, people) in [("main", 19_950.0), ("side", 1_995.0)] {
        assert_within(0.002, rates(&fit, door).iter().sum(), people);
    }
}
