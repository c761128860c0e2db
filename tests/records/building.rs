//! `new --from`, on records that are made up from figures that it must give back.

use crate::rooms::{ROOM, assert_says, assert_within, room, write};
use crate::support::{Folder, number};
use jiff::ToSpan;
use jiff::civil::date;
use ridotto_chance::Key;
use serde_json::Value;
use std::fmt::Write;
use std::sync::LazyLock;

const MACHINES: usize = 24;
const DAYS: i64 = 90;
const PERIOD: &str = "--set time.start=2027-01-01 --set time.duration=90d";

/// A machine's spins in a day, stake and true hold. The popular ones hold less, as real ones do.
fn machine(number: usize) -> [f64; 3] {
    let spins = 150.0 * libm::pow(1.25, (number / 2) as f64);
    [spins, [0.25, 2.0][number % 2], if number < 12 { 0.09 } else { 0.065 }]
}

fn hour_weight(hour: i64) -> f64 {
    let evening = 1.0 + 0.9 * libm::cos((hour % 24 - 20) as f64 / 24.0 * std::f64::consts::TAU);
    // The year starts on a Friday, and March is a fifth busier.
    evening * if hour / 24 % 7 < 2 { 1.3 } else { 0.88 } * if hour / 24 >= 59 { 1.2 } else { 1.0 }
}

struct Casino {
    folder: Folder,
    fit: Value,
    /// Coin-in and slot win; hours and win at blackjack and at stud.
    recorded: [f64; 6],
}

/// Every par is stated as 5%, which is wrong. `Old 1` leaves in January.
static CASINO: LazyLock<Casino> = LazyLock::new(|| {
    let (folder, luck, mut recorded) = (room(), &mut Key::new(3).stream(), [0.0; 6]);
    let mut meters = "Hour,Machine,Maker,Model,Games,Coin in,Win,Theo\n".to_owned();
    let mut ratings = "Table,Start,Minutes,Avg bet,Buy-in,Win\n".to_owned();
    for hour in 0..24 * DAYS {
        let stamp = date(2027, 1, 1)
            .at(0, 0, 0, 0)
            .saturating_add(hour.hours())
            .strftime("%F %R")
            .to_string();
        for number in (0..=MACHINES).filter(|&number| number < MACHINES || hour < 24 * 20) {
            let [spins, stake, hold] = machine(number % MACHINES);
            let sittings = spins / 24.0 / 300.0 * hour_weight(hour);
            let games = if luck.chance(sittings) { (600.0 * luck.uniform()).round() } else { 0.0 };
            let (handle, name) = (
                games * stake,
                if number < MACHINES { format!("No. {number}") } else { "Old 1".into() },
            );
            let win = (hold * handle + 2.0 * stake * games.sqrt() * luck.normal()).round();
            recorded[0] += handle;
            recorded[1] += win;
            let title = number % MACHINES / 4;
            writeln!(
                meters,
                "{stamp},{name},Maker {},Title {title},{games},{handle},{win},{:.3}",
                title % 2,
                0.05 * handle
            )
            .unwrap();
        }
        for (table, sums, chance, stake, won_an_hour) in [
            ("BJ-1", 2, 0.4, 25.0, 0.9),
            ("BJ-2", 2, 0.1, 25.0, 0.9),
            ("Stud 1", 4, 0.15, 10.0, 2.0),
        ] {
            if luck.chance(chance * hour_weight(hour)) {
                let (minutes, bet) = (
                    luck.log_normal(35.0, 90.0).ceil(),
                    luck.log_normal(stake, 2.0 * stake).ceil(),
                );
                let win = (bet
                    * (won_an_hour * minutes / 60.0 + 0.3 * minutes.sqrt() * luck.normal()))
                .round();
                recorded[sums] += minutes / 60.0;
                recorded[sums + 1] += win;
                writeln!(ratings, "{table},{stamp},{minutes},{bet},{},{win}", 12.0 * bet).unwrap();
            }
        }
    }
    write(&folder, "meters.csv", meters);
    write(&folder, "ratings.csv", ratings);
    let fit = folder.json("new mine.toml --from meters.csv ratings.csv --report fit.html");
    Casino { folder, fit, recorded }
});

fn units(folder: &Folder, file: &str) -> Vec<Value> {
    ridotto_catalog::parse(file, &folder.read(file)).unwrap().outline().filled["units"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn it_reproduces_the_period_that_it_was_built_from() {
    let Casino { folder, fit, recorded: [handle, win, blackjack, blackjack_win, stud, stud_win] } =
        &*CASINO;
    assert_eq!(fit["misses"], serde_json::json!([]));
    let forecast = folder.json(&format!("forecast mine.toml {PERIOD}"));
    let kind = |kind: &str, figure: &str| number(&forecast["average"]["by_kind"][kind][figure]);
    assert_within(0.03, kind("slot", "handle"), *handle);
    assert_within(0.05, kind("slot", "theo"), *win);
    assert_within(0.1, kind("blackjack", "seat_hours"), *blackjack);
    assert_within(0.1, kind("other-table", "seat_hours"), *stud);
    assert_within(
        0.2,
        kind("blackjack", "theo") + kind("other-table", "theo"),
        blackjack_win + stud_win,
    );
    assert_within(0.001, number(&forecast["recorded"]["slot_handle"]), *handle);
    assert!(
        forecast["average"]["lost_demand"]
            .as_array()
            .unwrap()
            .iter()
            .all(|lost| number(&lost["gave_up"]) < 20.0)
    );

    let hours = forecast["average"]["by_hour"].as_array().unwrap();
    let by_clock = |clock: usize| {
        hours[clock..].iter().step_by(24).map(|hour| number(&hour["handle"])).sum::<f64>()
    };
    assert!(
        (19..=21).contains(&(0..24).max_by(|&a, &b| by_clock(a).total_cmp(&by_clock(b))).unwrap())
    );
    assert!(by_clock(8) < 0.15 * by_clock(20));
}

#[test]
fn every_machine_is_itself_and_one_that_left_is_gone() {
    let (Casino { folder, .. }, mut misplaced) = (&*CASINO, 0.0);
    let (units, forecast) = (units(folder, "mine.toml"), folder.json("forecast mine.toml"));
    assert_eq!(
        (units.len(), &forecast["by_month"][0]["from"]),
        (MACHINES + 3, &"2027-04-01".into())
    );
    let whole: f64 = (0..MACHINES).map(machine).map(|[spins, stake, _]| spins * stake).sum();
    for number_of in 0..MACHINES {
        let ([spins, stake, hold], id) = (machine(number_of), format!("No. {number_of}"));
        let (unit, figures) = (
            units.iter().find(|unit| unit["id"] == id).unwrap(),
            &forecast["average"]["by_unit"][&id],
        );
        assert_eq!(
            (&unit["title"], number(&figures["mean_stake"])),
            (&format!("Title {}", number_of / 4).into(), stake)
        );
        assert!((number(&figures["theo_hold"]) - hold).abs() < 0.02, "{unit}");
        misplaced += (number(&figures["handle"])
            / number(&forecast["by_kind"]["slot"]["handle"]["mean"])
            - spins * stake / whole)
            .abs();
    }
    assert!(misplaced < 0.12, "{misplaced}");
    assert_eq!(forecast["by_maker"].as_object().unwrap().len(), 2);
}

#[test]
fn closing_the_best_machines_loses_far_more_than_closing_the_worst() {
    let Casino { folder, .. } = &*CASINO;
    let [worst, best] = [0..6, MACHINES - 6..MACHINES].map(|numbers| {
        let mut command =
            folder.command("compare mine.toml --runs 60 --set time.duration=7d --json");
        command.args(numbers.map(|number| format!("--set-b=units.\"No. {number}\".open=[]")));
        crate::support::Outcome::of(command).json()["difference"]["theo"].clone()
    });
    assert!(number(&best["ci95"][1]) < number(&worst["ci95"][0]).min(0.0), "{best} {worst}");
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn a_forecast_of_it_once_edited_is_the_settled_side_of_a_comparison() {
    let Casino { folder, .. } = &*CASINO;
    assert_eq!(folder.json("forecast mine.toml --runs 1")["visits"], serde_json::json!({}));
    let (week, edit) = ("--runs 150 --set time.duration=7d", "games.slots*.rtp=0.88");
    let comparison = folder.json(&format!("compare mine.toml {week} --set-b {edit}"));
    let forecast = folder.json(&format!("forecast mine.toml {week} --set {edit}"));
    let [edited, settled, at_first] =
        [&forecast, &comparison["settled"], &comparison["b"]].map(|it| number(&it["theo"]["mean"]));
    assert_within(0.02, edited, settled);
    assert!(at_first > 1.2 * edited, "{at_first} {edited}");
}

#[test]
fn an_edit_with_dates_is_weighed_over_the_whole_run() {
    let Casino { folder, .. } = &*CASINO;
    let (period, edit) = ("--runs 4 --set time.duration=91d", "units.No*.open=['2027-04-29..']");
    let comparison = folder.json(&format!("compare mine.toml {period} --set-b {edit}"));
    let forecast = folder.json(&format!("forecast mine.toml {period} --set {edit}"));
    assert_within(
        0.03,
        number(&forecast["theo"]["mean"]),
        number(&comparison["settled"]["theo"]["mean"]),
    );
}

#[test]
fn days_of_the_week_that_have_no_rows_are_closed_and_an_assumed_hold_is_owned_up_to() {
    let folder = room();
    let days = date(2026, 1, 7)
        .series(1.day())
        .take(84)
        .filter(|day| day.weekday().to_monday_zero_offset() > 1);
    let rows: String = days
        .map(|day| format!("{day},A,{}\n{day},B,900\n", 1_000 + i32::from(day.day() % 3)))
        .collect();
    write(&folder, "meters.csv", "Date,Machine,Coin in\n".to_owned() + &rows);
    assert_says(
        &folder.json("new mine.toml --from meters.csv")["unknowns"],
        "an assumed payback of 92%",
    );
    let week = folder
        .json("forecast mine.toml --runs 400 --set time.start=2026-04-06 --set time.duration=7d");
    let handle = |day: usize| number(&week["by_day"][day]["by_kind"]["slot"]["handle"]["mean"]);
    assert_eq!(handle(1), 0.0);
    assert_within(0.1, handle(4), 1_900.0);
    folder.run("new other.toml --report r.html").assert_fails(2, "--from");
}

#[test]
fn a_start_that_is_years_after_the_records_is_brought_to_them() {
    let folder = room();
    let rows: String = (1..=28).map(|day| format!("2019-06-{day:02},penny,900,70\n")).collect();
    write(&folder, "meters.csv", "Date,Game,Coin in,Win\n".to_owned() + &rows);
    let fit = folder.json("fit room.toml meters.csv --out new.toml");
    assert_eq!(crate::rooms::changed(&fit, "time.start"), "2019-07-01 00:00");
}

#[test]
fn money_is_back_tested_and_the_report_has_the_detail() {
    let Casino { folder, fit, .. } = &*CASINO;
    let tests = fit["backtest"].as_array().unwrap();
    for measure in ["coin-in", "slot win", "table win", "machines' shares"] {
        let test = tests
            .iter()
            .find(|test| test["measure"].as_str().unwrap().starts_with(measure))
            .unwrap();
        assert!(test["unfitted"].is_null() && number(&test["same_as_last_month"]) > 0.0, "{test}");
    }
    // Nothing before March shows that it will be a fifth busier.
    assert!(number(&tests[0]["fitted"]) > 0.05 * number(&tests[0]["recorded"]), "{}", tests[0]);
    assert!(folder.read("fit.html").contains("maker = Maker"));
    assert_says(&fit["unknowns"], "plain banks");
    folder.run("new mine.toml --from meters.csv").assert_fails(2, "already exists");
}

#[test]
fn fitting_it_again_keeps_what_was_typed_and_still_meets_the_records() {
    let Casino { folder, .. } = &*CASINO;
    let edited = folder
        .read("mine.toml")
        .replace("[games.blackjack]", "# The pit.\n[games.blackjack]\ntax = 0.2");
    write(folder, "edited.toml", edited);
    let fit = folder.json("fit edited.toml meters.csv ratings.csv --out again.toml");
    assert_eq!(fit["misses"], serde_json::json!([]));
    assert!(folder.read("again.toml").contains("# The pit.\n[games.blackjack]\ntax = 0.2"));
    assert!(
        fit["changes"]
            .as_array()
            .unwrap()
            .iter()
            .all(|change| !change["from"].is_null() || !change["to"].is_object()),
        "{fit:#}"
    );
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn a_monthly_report_alone_gives_a_scenario_whose_year_is_the_outlooks() {
    let folder = room();
    let (luck, mut report) =
        (&mut Key::new(8).stream(), "Month,Coin in,Slot win,Table drop,Table win\n".to_owned());
    for (month, first) in date(2023, 1, 1).series(1.month()).take(48).enumerate() {
        let season = 1.0 + 0.15 * libm::sin(month as f64 / 12.0 * std::f64::consts::TAU);
        let handle = 2e4
            * f64::from(first.days_in_month())
            * season
            * libm::pow(1.005, month as f64)
            * (1.0 + 0.02 * luck.normal());
        let [slot_win, drop, table_win] =
            [0.08, 0.1, 0.02].map(|share| (handle * share * (1.0 + 0.02 * luck.normal())).round());
        writeln!(
            report,
            "{},{},{slot_win},{drop},{table_win}",
            first.strftime("%Y-%m"),
            handle.round()
        )
        .unwrap();
    }
    write(&folder, "report.csv", report);
    assert_eq!(folder.json("new mine.toml --from report.csv")["misses"], serde_json::json!([]));
    let (outlook, year) = (
        folder.json("outlook report.csv"),
        folder.json("forecast mine.toml --set time.duration=365d"),
    );
    let expected =
        |series: &str, month: usize| number(&outlook["series"][series]["periods"][month]["mean"]);
    for (month, own) in year["by_month"].as_array().unwrap().iter().enumerate() {
        assert_within(
            0.03,
            number(&own["by_kind"]["slot"]["theo"]["mean"]),
            expected("slot_win", month),
        );
        assert_eq!(own["recorded"]["from"], format!("2026-{:02}-01", month + 1));
    }
    assert_within(0.03, number(&year["by_month"][0]["theo"]["mean"]), expected("win", 0));
    assert_within(
        0.03,
        number(&year["by_month"][0]["by_kind"]["slot"]["handle"]["mean"]),
        expected("slot_handle", 0),
    );
}

#[test]
fn a_known_floors_appeals_come_back_from_its_own_logs() {
    const COUNT: usize = 120;
    let (mut floor, luck) = (String::new(), &mut Key::new(5).stream());
    let appeals: Vec<f64> = (0..COUNT).map(|_| luck.log_normal(1.0, 2.2)).collect();
    for (place, appeal) in appeals.iter().enumerate() {
        writeln!(
            floor,
            "[[units]]\nid = 'M{place}'\ngame = 'slot'\nat = [{}, {}]\nappeal = {appeal}",
            2 + place % 20,
            2 + place / 20 * 3
        )
        .unwrap();
    }
    let folder = Folder::with(format!(
        "format = 1\ntime = {{ start = '2027-01-04', duration = '28d' }}\nfloor = {{ size = [24, 22] }}\n\
         doors = [{{ id = 'main', at = [0, 11], arrivals = 12 }}]\n\
         games.slot = {{ kind = 'slot', rtp = 0.92, min_bet = 0.5, max_bet = 3, pace = {{ base = 30 }} }}\n\
         profiles.regular = {{ likes = {{ slot = 1 }}, walk_tolerance = 100 }}\n{floor}"
    ));
    let (run, mut meters) =
        (folder.json("run room.toml"), "Month,Machine,Games,Coin in,Win\n".to_owned());
    for (id, unit) in run["by_unit"].as_object().unwrap() {
        writeln!(meters, "2027-02,{id},{},{},{}", unit["bets"], unit["handle"], unit["win"])
            .unwrap();
    }
    write(&folder, "meters.csv", meters);
    let ranks = |values: &[f64]| -> Vec<f64> {
        values.iter().map(|own| values.iter().filter(|other| *other < own).count() as f64).collect()
    };
    // The same floor with its appeals forgotten, and then no floor at all.
    for command in
        ["fit room.toml meters.csv --set units.*.appeal=1 --out", "new --from meters.csv --seed 1"]
    {
        let file = format!("{}.toml", &command[..3]);
        folder.json(&format!("{command} {file}"));
        let units = units(&folder, &file);
        let found = |place| {
            number(&units.iter().find(|unit| unit["id"] == format!("M{place}")).unwrap()["appeal"])
        };
        let squares: f64 = ranks(&(0..COUNT).map(found).collect::<Vec<_>>())
            .iter()
            .zip(ranks(&appeals))
            .map(|(a, b)| (a - b) * (a - b))
            .sum();
        let correlation = 1.0 - 6.0 * squares / (COUNT * (COUNT * COUNT - 1)) as f64;
        assert!(correlation > 0.9, "{command}: {correlation}");
    }
}

#[test]
fn a_fit_that_misses_says_so_first_and_invents_no_lost_demand() {
    // The room's machines take 20 a spin at most, and its wheel 2 at least.
    let folder = Folder::with(ROOM);
    let day = |day| format!("2027-02-{day:02},All,1000,100000,9000\n");
    write(
        &folder,
        "meters.csv",
        "Date,Machine,Games,Coin in,Theo\n".to_owned()
            + &(1..=7).map(day).collect::<String>().replace("All", "A"),
    );
    let sitting = |at| format!("AR-1,2027-02-{:02} 20:{:02},{},0.25\n", 1 + at % 7, at, 20 + at);
    write(
        &folder,
        "ratings.csv",
        "Table,Start,Minutes,Avg bet\n".to_owned() + &(0..56).map(sitting).collect::<String>(),
    );
    let text = folder.run("fit room.toml meters.csv ratings.csv --out new.toml").stdout;
    assert!(text.starts_with("The fit missed") && !text.contains("ridotto forecast"), "{text}");
    assert!(text.contains("look at `max_bet`") && text.contains("look at `min_bet`"), "{text}");
    let run = folder.json("run new.toml");
    let gave_up: f64 =
        run["lost_demand"].as_array().unwrap().iter().map(|lost| number(&lost["gave_up"])).sum();
    assert!(gave_up < 0.02 * number(&run["totals"]["arrivals"]), "{}", run["lost_demand"]);
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn with_door_counts_the_visits_are_as_counted_and_the_play_as_metered() {
    let folder = room();
    let day = |day| format!("2027-02-{day:02},A,2000,3000,270\n");
    write(
        &folder,
        "meters.csv",
        "Date,Machine,Games,Coin in,Theo\n".to_owned() + &(1..=7).map(day).collect::<String>(),
    );
    write(&folder, "doors.csv", crate::rooms::hourly("Time,Arrivals", 7, |_| vec!["10".into()]));
    assert_eq!(
        folder.json("fit room.toml meters.csv doors.csv --out new.toml")["misses"],
        serde_json::json!([])
    );
    let average = &folder
        .json("forecast new.toml --runs 40 --set demand.doubt=0 --set demand.day_doubt=0")["average"];
    assert_within(0.02, number(&average["totals"]["arrivals"]), 28.0 * 240.0);
    assert_within(0.04, number(&average["by_game"]["penny"]["handle"]), 28.0 * 3_000.0);
}

#[test]
fn records_that_tell_no_volume_are_refused() {
    let folder = room();
    write(&folder, "meters.csv", "Machine,Coin in,Theo\nA,1000,70\n");
    write(&folder, "doors.csv", "Date,Arrivals\n2027-03-01,300\n2027-03-02,320\n");
    for file in ["meters.csv", "doors.csv"] {
        folder.run(&format!("new mine.toml --from {file}")).assert_fails(2, "how much is played");
    }
    assert_eq!(folder.list("."), ["doors.csv", "meters.csv", "room.toml"]);
}
