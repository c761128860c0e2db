//! Forecasts by period, kind, maker and title; and long ones composed from days, against whole runs.

use crate::support::{Folder, number, room};
use serde_json::{Value, json};

/// A crowded room, so that its win does not simply follow demand. Slots play slowly, to be quick.
const MONTH: &str = "--set time.start=2027-02-20T18:30 --set time.duration=20d --set doors.main.arrivals=gaussian(9,21:00,3h) \
                     --set games.penny.pace.base=60";
const CALENDAR: &str = r#"
[demand]
months = [1, 0.8, 1.2, 1, 1, 1, 1, 1, 1, 1, 1, 1]
doubt = 0.06
day_doubt = 0.2
events = [
  { from = 2027-02-24, factor = 0 },
  { from = 2027-03-06, factor = 2.5, cost = 900, profiles = { vip = 0 } },
]
"#;

fn room_with_a_calendar() -> Folder {
    let wheel = (
        "game = \"wheel\"",
        "game = \"wheel\"\nopen = ['..2027-03-02', '2027-03-08..']\ncost_per_hour = 3",
    );
    let bank = ("game = \"penny\"", "game = \"penny\"\nmaker = 'Acme'\ntitle = 'Gold'");
    Folder::with(room(&[wheel, bank], CALENDAR))
}

fn keys(value: &Value, path: &str, found: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        found.push(format!("{path}.{key}"));
        keys(inner, &format!("{path}.{key}"), found);
    }
}

#[track_caller]
fn assert_within(share: f64, found: &Value, truth: &Value) {
    assert!(
        (number(found) / number(truth) - 1.0).abs() <= share,
        "{found} is not within {share} of {truth}"
    );
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn a_composed_forecast_agrees_with_whole_runs_and_has_all_their_keys() {
    let folder = room_with_a_calendar();
    let tax = "--set games.*.tax=[{from=0,rate=0.1},{from=200000,rate=0.4}]";
    let [composed, whole] = ["", "--runs 1000"]
        .map(|runs| folder.json(&format!("forecast room.toml {MONTH} {tax} {runs}")));
    assert!(number(&composed["sampled_days"]) >= 600.0 && whole["sampled_days"].is_null());
    let [ours, theirs] = [&composed, &whole].map(|forecast| {
        let mut found = Vec::new();
        keys(forecast, "", &mut found);
        found
    });
    assert_eq!(ours, theirs);

    let width = |estimate: &Value| Value::from(number(&estimate["p95"]) - number(&estimate["p5"]));
    assert_within(0.01, &composed["theo"]["mean"], &whole["theo"]["mean"]);
    assert_within(0.015, &composed["theo_profit"]["mean"], &whole["theo_profit"]["mean"]);
    for figure in ["/win", "/profit", "/theo", "/by_kind/slot/win", "/by_month/1/win"] {
        assert_within(
            0.15,
            &width(composed.pointer(figure).unwrap()),
            &width(whole.pointer(figure).unwrap()),
        );
    }
    for figure in [
        "/by_month/0/theo/mean",
        "/by_title/Gold/handle/mean",
        "/average/by_unit/bank-1/handle",
        "/average/totals/arrivals",
        "/average/totals/occupancy",
    ] {
        assert_within(0.03, composed.pointer(figure).unwrap(), whole.pointer(figure).unwrap());
    }
    assert_eq!(composed["average"]["totals"]["costs"], whole["average"]["totals"]["costs"]);
    assert_eq!(
        composed["by_day"][4]["win"]["p95"], 0.0,
        "the doors are shut on {}",
        composed["by_day"][4]["from"]
    );
    assert_eq!(composed["by_day"][13]["by_kind"]["roulette"]["handle"]["p95"], 0.0);

    for forecast in [&composed, &whole] {
        let sum = |list: &str, figure: &str| {
            let parts: Vec<_> = forecast[list].as_array().map_or_else(
                || forecast[list].as_object().unwrap().values().collect(),
                |all| all.iter().collect(),
            );
            Value::from(parts.iter().map(|part| number(&part[figure]["mean"])).sum::<f64>())
        };
        for (list, figure) in ["by_day", "by_month", "by_kind", "by_game"]
            .into_iter()
            .flat_map(|list| [(list, "win"), (list, "theo")])
        {
            assert_within(1e-4, &sum(list, figure), &forecast[figure]["mean"]);
        }
        assert_within(1e-3, &forecast["average"]["totals"]["theo"], &forecast["theo"]["mean"]);
        assert_eq!(
            [&forecast["by_month"][0]["from"], &forecast["by_month"][1]["from"]],
            ["2027-02-20", "2027-03-01"]
        );
        // Each is rounded to the cent by itself.
        assert_within(
            2e-6,
            &forecast["by_maker"]["Acme"]["theo"]["mean"],
            &forecast["by_kind"]["slot"]["theo"]["mean"],
        );
    }
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn the_threads_change_nothing_and_the_text_says_what_the_runs_and_the_range_are() {
    let folder = Folder::with(room(&[], ""));
    let command = "forecast room.toml --set time.duration=15d --set doors.main.arrivals=1 --set games.penny.pace.base=600";
    let [one, three] =
        [1, 3].map(|threads| folder.run(&format!("{command} --threads {threads}")).stdout);
    assert_eq!(one, three);
    assert!(one.contains("1,000 runs composed from") && one.contains("is luck alone"), "{one}");
    let doubted = folder.run("forecast room.toml --runs 2 --set demand.doubt=0.1").stdout;
    assert!(doubted.contains("doubt about demand as well as luck"), "{doubted}");
}

#[test]
fn a_forecast_stands_beside_the_same_dates_a_year_earlier_or_else_the_latest() {
    let records = "[recorded]\nperiods = [\n{ from = 2026-02-01, days = 28, slot_win = 280, table_win = 20 },\n{ from = 2026-03-01, days = 31, slot_win = 310 },\n]";
    let folder = Folder::with(room(&[], records));
    let forecast = |start: &str, days: u32| {
        folder.json(&format!("forecast room.toml --runs 1 --set doors.main.arrivals=0 --set time.start={start} --set time.duration={days}d"))
    };
    let spring = forecast("2027-02-01", 89);
    let months: Vec<_> = spring["by_month"]
        .as_array()
        .unwrap()
        .iter()
        .map(|month| &month["recorded"]["win"])
        .collect();
    assert_eq!(json!(months), json!([300, 310, null]));
    assert!(spring["recorded"].is_null() && spring["by_day"][0]["recorded"].is_null());
    assert_eq!(forecast("2026-02-01", 59)["recorded"]["slot_win"], 590.0);
    assert_eq!(forecast("2026-04-01", 30)["recorded"]["from"], "2026-03-01");
}
