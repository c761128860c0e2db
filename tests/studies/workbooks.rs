//! `--report F.xlsx`, read back with another library.

use crate::support::{Folder, ROOM, number};
use crate::{HOSTILE, STUDIES, hostile_room};
use calamine::{Data, Reader, Xlsx, open_workbook};
use serde_json::Value;

pub(crate) struct Book(pub(crate) Xlsx<std::io::BufReader<std::fs::File>>);

impl Book {
    pub(crate) fn of(folder: &Folder, command: &str) -> (Self, Value) {
        let result = folder.json(&format!("{command} --report book.xlsx"));
        (Self(open_workbook(folder.path("book.xlsx")).unwrap()), result)
    }

    /// The cells under a heading, as far as the blank row before the notes.
    #[track_caller]
    pub(crate) fn column(&mut self, sheet: &str, heading: &str) -> Vec<Data> {
        let cells = self.0.worksheet_range(sheet).unwrap();
        let place = cells.headers().unwrap().iter().position(|known| known == heading).unwrap();
        let rows =
            cells.rows().skip(1).take_while(|row| row.iter().any(|cell| *cell != Data::Empty));
        rows.map(|row| row[place].clone()).collect()
    }
}

pub(crate) fn float(value: &Value) -> Data {
    Data::Float(number(value))
}

#[test]
fn a_forecasts_workbook_holds_its_json_as_numbers_and_dates() {
    let command = format!("{} --set time.duration=50h --set doors.main.arrivals=4", STUDIES[0]);
    let (mut book, result) = Book::of(&Folder::with(ROOM), &command);
    let sheets =
        "About,Forecast,Games,Hours,Customers,Lost demand,Units,Kinds,Days,Months,Runs,Assumptions";
    assert_eq!(book.0.sheet_names().join(","), sheets);
    assert_eq!(book.column("Forecast", "Expected")[0], float(&result["theo"]["mean"]));
    assert_eq!(book.column("Forecast", "Likely range, to")[1], float(&result["profit"]["p95"]));
    let average = &result["average"];
    assert_eq!(
        book.column("Units", "Expected win")[0],
        float(&average["by_unit"]["wheel"]["theo"])
    );
    for (heading, key) in [("Loss a visit", "theo_per_visit"), ("Hit limit", "share_lost_all")] {
        assert_eq!(book.column("Customers", heading).pop(), Some(float(&average["totals"][key])));
    }

    let hours = average["by_hour"].as_array().unwrap().iter();
    assert_eq!(
        book.column("Hours", "Handle"),
        Vec::from_iter(hours.map(|hour| float(&hour["handle"])))
    );
    let Data::DateTime(last) = book.column("Hours", "Hour")[49] else { panic!("not a date") };
    assert_eq!(last.to_ymd_hms_milli(), (2027, 1, 10, 19, 0, 0, 0));

    let keys = book.column("Assumptions", "Key");
    let zeros = keys.iter().position(|key| key == "games.wheel.zeros").unwrap();
    assert_eq!(book.column("Assumptions", "Value")[zeros], Data::Float(1.0));
}

#[test]
fn a_comparisons_interval_can_be_worked_out_again_from_its_runs() {
    /// Student's t for 4 degrees of freedom, from the tables.
    const T: f64 = 2.776_445;
    let (mut book, result) = Book::of(&Folder::with(ROOM), STUDIES[1]);
    let [a, b] = ["Runs A", "Runs B"].map(|sheet| book.column(sheet, "Theo"));
    let gaps = a.iter().zip(&b).map(|pair| match pair {
        (Data::Float(a), Data::Float(b)) => b - a,
        other => panic!("{other:?}"),
    });
    let mean = gaps.clone().sum::<f64>() / 5.0;
    let error = T * (gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f64>() / 4.0 / 5.0).sqrt();
    let high = &result["difference"]["theo"]["ci95"][1];
    assert!(error > 1.0 && (number(high) - mean - error).abs() < 0.01);
    assert_eq!(book.column("Comparison", "95% interval, to")[0], float(high));
    assert!(book.column("What differs", "B").contains(&Data::Float(3.0)));
}

#[test]
fn a_sweeps_workbook_ranks_its_points() {
    let (mut book, result) = Book::of(&Folder::with(ROOM), STUDIES[2]);
    let mut points = result["points"].as_array().unwrap().clone();
    points.sort_by_key(|point| point["rank"].as_u64());
    for (heading, pointer) in [
        ("zeros", "/values/games.wheel.zeros"),
        ("Profit", "/settled/theo_profit/mean"),
        ("At first", "/theo_profit/mean"),
    ] {
        let expected = points.iter().map(|point| float(point.pointer(pointer).unwrap()));
        assert_eq!(book.column("Ranking", heading), Vec::from_iter(expected));
    }
    assert_eq!(book.column("Ranking", "name")[..2], ["<b>&</b>", "<r>x</r>"].map(Data::from));
}

#[test]
fn users_text_stays_text_in_a_workbook() {
    let folder = Folder::with(hostile_room());
    let name = Data::String(HOSTILE.replace('\u{1b}', "\\u{1b}"));
    for (command, heading) in STUDIES.into_iter().zip(["Game", "Expected win", "Game"]) {
        let (mut book, _) = Book::of(&folder, command);
        assert!(book.column("Games", heading).contains(&name), "{command}");
        for sheet in book.0.sheet_names() {
            assert!(book.0.worksheet_formula(&sheet).unwrap().is_empty(), "{command}: {sheet}");
        }
    }
}

#[test]
fn a_seed_too_long_for_a_spreadsheet_and_a_date_too_early_are_kept_as_text() {
    let folder = Folder::with(ROOM.replace("[time]", "[time]\nstart = \"1638-02-01 20:00\""));
    let (mut book, _) =
        Book::of(&folder, &format!("forecast room.toml --runs 2 --seed {}", u64::MAX));
    let about = book.column("About", "Scenario");
    assert!(about.contains(&Data::String(u64::MAX.to_string())));
    assert!(about.contains(&Data::from("1638-02-01 20:00")));
}
