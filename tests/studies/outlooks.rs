//! `outlook --report`, as a page and as a workbook.

use crate::pages::{assert_is_inert, page};
use crate::support::{Folder, ROOM, number};
use crate::workbooks::{Book, float};
use calamine::{Data, Reader};
use ridotto_outlook::EXAMPLE_CSV;
use ridotto_syntax::wording::grouped;
use serde_json::Value;

const OUTLOOK: &str = "outlook takings.csv";

fn folder_with(records: &str) -> Folder {
    let folder = Folder::with(ROOM);
    std::fs::write(folder.path("takings.csv"), records).unwrap();
    folder
}

/// Monthly slot win from January 2022. A month that is `None` has no row.
fn months(name: &str, wins: impl IntoIterator<Item = Option<usize>>) -> String {
    let row = |(at, win): (usize, Option<usize>)| {
        let name = name.replace('"', "\"\"");
        Some(format!("\"{name}\",{}-{:02},{}\n", 2022 + at / 12, 1 + at % 12, win?))
    };
    let rows: String = wins.into_iter().enumerate().filter_map(row).collect();
    format!("Property,Month,Slot win\n{rows}")
}

fn steady(month: usize) -> Option<usize> {
    Some(900_000 + month * 7_919 % 13 * 2_000)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn a_page_has_each_figures_budget_and_back_test_and_says_how_the_file_was_read() {
    let folder = folder_with(EXAMPLE_CSV);
    let (page, result) = (page(&folder, OUTLOOK), folder.json(OUTLOOK));
    let money = |amount: &Value| format!("\">{}</td>", grouped(number(amount), 0));
    for (key, label) in [("win", "Win"), ("slot_win", "Slot win"), ("table_drop", "Table drop")] {
        let series = &result["series"][key];
        let section = page.split_once(&format!("<h2>{label}</h2>")).unwrap().1;
        let section = section.split_once("</section>").unwrap().0;
        let history = list(&series["history"]);
        for (month, before) in list(&series["periods"]).iter().zip(&history[history.len() - 12..]) {
            let side_by_side =
                money(&month["mean"]) + "<td class=\"number" + &money(&before["value"]);
            assert!(section.contains(&side_by_side), "{key}: {side_by_side}");
        }
        let backtest = &series["backtest"];
        let baselines = ["last_period", "last_year", "ets"].map(|it| &backtest["baselines"][it]);
        for error in baselines.into_iter().chain([&backtest["error"]]) {
            let shown = format!(">{}%</td>", grouped(number(error) * 100.0, 1));
            assert!(section.contains(&shown), "{key}: {shown}");
        }
    }
    let rows = EXAMPLE_CSV.lines().count() - 1;
    assert!(
        page.split_once("How the files were read").unwrap().1.contains(&format!("{rows} rows"))
    );
}

#[test]
fn a_closure_is_a_numbered_gap_in_the_chart() {
    let wins = (0..36).map(|month| steady(month).filter(|_| !(14..17).contains(&month)));
    let page = page(&folder_with(&months("Pier", wins)), OUTLOOK);
    let chart = page.split_once("<svg").unwrap().1.split_once("</svg>").unwrap().0;
    let lengths = chart.split("<polyline").skip(1).map(|line| line.matches(',').count());
    // The forecast, and then the months before the closure and after it.
    assert_eq!(Vec::from_iter(lengths), [12, 14, 19]);
    assert!(chart.contains(">1</text>") && chart.matches("<rect").count() == 1);
    let first = page.split_once("<ol").unwrap().1.split_once("</li>").unwrap().0;
    assert!(first.contains("March 2023 to May 2023"), "{first}");
}

#[test]
fn a_workbook_holds_the_json_as_numbers_and_dates() {
    let (mut book, result) = Book::of(&folder_with(EXAMPLE_CSV), &format!("{OUTLOOK} --ahead 3"));
    let slots = &result["series"]["slot_win"];
    let floats =
        |part: &str, key: &str| Vec::from_iter(list(&slots[part]).iter().map(|it| float(&it[key])));
    assert_eq!(book.column("History", "Slot win"), floats("history", "value"));

    let budget = book.column("Budget, slot win", "Expected");
    assert_eq!((budget.len(), &budget[..3]), (13, &floats("periods", "mean")[..]));
    let before = floats("history", "value");
    assert_eq!(book.column("Budget, slot win", "Last year")[..12], before[before.len() - 12..]);
    let Data::DateTime(first) = book.column("Budget, slot win", "Month")[0] else { panic!() };
    let (year, month, day, ..) = first.to_ymd_hms_milli();
    assert_eq!(slots["periods"][0]["from"], format!("{year}-{month:02}-{day:02}"));

    assert!(book.column("Forecast", "Likely range, to").contains(&float(&slots["total"]["p95"])));
    let misses = book.column("Back-test", "Average miss");
    assert!(misses.contains(&float(&slots["backtest"]["baselines"]["ets"])));
}

#[test]
fn a_propertys_name_stays_text() {
    let folder = folder_with(&months(crate::HOSTILE, (0..30).map(steady)));
    assert_is_inert(&page(&folder, OUTLOOK), OUTLOOK);
    let (mut book, _) = Book::of(&folder, OUTLOOK);
    let about = book.0.worksheet_range("About").unwrap();
    assert!(about.cells().any(|(.., cell)| cell.to_string().starts_with("=1+1</td>")));
    assert!(book.0.worksheet_formula("About").unwrap().is_empty());
}

#[test]
fn three_months_make_both_reports_without_a_last_year() {
    let folder = folder_with(&months("Pier", (0..3).map(steady)));
    let page = page(&folder, &format!("{OUTLOOK} --ahead 1 --report book.xlsx"));
    assert!(page.contains("Forecast by month") && !page.contains("Against last year"));
    assert!(!page.contains("NaN") && !page.contains("inf\""));
}

#[test]
fn a_report_that_cannot_be_written_leaves_the_forecast_and_the_other_report() {
    let folder = folder_with(EXAMPLE_CSV);
    let outcome =
        folder.run(&format!("{OUTLOOK} --report room.toml/a.xlsx --report b.html --json"));
    outcome.assert_fails(1, "cannot write room.toml/a.xlsx");
    assert_eq!(outcome.json(), folder.json(OUTLOOK));
    assert!(folder.read("b.html").contains("Budget by month"));
    folder.run(&format!("{OUTLOOK} --report a.pdf")).assert_fails(1, "end it in .html or .xlsx");
}
