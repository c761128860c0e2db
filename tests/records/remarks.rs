//! What a file says of its figures outside their own cells: in units, footnotes and other columns.

use crate::reading::inspect;
use crate::rooms::{hourly, room, stamp, write};
use rust_xlsxwriter::Workbook;

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let folder = room();
    write(&folder, "export.csv", text);
    folder.run("inspect export.csv").assert_fails(2, cause);
}

#[test]
fn thousands_are_read_wherever_and_however_they_are_said() {
    let rows = "A1;12.5\nA2;7.5\n";
    for unit in ["TEUR", "x 1,000", "in thousands", "miles de euros", "kEUR", "in 1000 EUR"] {
        for head in [format!("Machine;Coin in\n;{unit}"), format!("Machine;Coin in ({unit})")] {
            assert_eq!(
                inspect(format!("{head}\n{rows}"), "")["totals"]["handle"],
                20_000,
                "{head}"
            );
        }
    }
    for text in [
        format!("en milliers d'euros\nMachine;Coin in\n{rows}"),
        format!("Machine;Coin in\n{rows}\nAmounts are in thousands of dollars."),
        "Machine;Coin in;Scale\nA1;12.5;$000\nA2;7.5;$000".to_owned(),
    ] {
        assert_eq!(inspect(&text, "")["totals"]["handle"], 20_000, "{text}");
    }
}

#[test]
fn a_unit_that_is_not_known_stops_the_reading() {
    let text = "Machine,Coin in,Win\n,lakh,lakh\nA1,12,1\nA2,8,1\n";
    assert_refused(text, "`lakh` may be the unit");
    assert_eq!(inspect(text, "--unit money=millions")["totals"]["handle"], 20_000_000);
}

#[test]
fn utc_is_heeded_wherever_it_is_said() {
    for text in [
        "All times are UTC\nTime,In\n2027-01-15 04:00,5\n2027-01-15 05:00,7\n",
        "Time,In\n2027-01-15 04:00,5\n2027-01-15 05:00,7\nTimes are in UTC\n",
        "Time,In,Time zone\n2027-01-15 04:00,5,UTC\n2027-01-15 05:00,7,UTC\n",
        "Date,Hour (UTC),In\n2027-01-15,4,5\n2027-01-15,5,7\n",
    ] {
        assert_refused(text, "--zone");
        assert_eq!(inspect(text, "--zone America/Los_Angeles")["first"], "2027-01-14 20:00");
    }
    let printed = "Printed at 09:00 UTC\nTime,In\n2027-01-15 04:00,5\n2027-01-15 05:00,7\n";
    assert_eq!(inspect(printed, "")["first"], "2027-01-15 04:00");
}

#[test]
fn each_person_who_enters_counts_once() {
    for text in [
        "Time,Main,,Side,,Total,\n,In,Out,In,Out,In,Out\n2027-01-15 18:00,30,1,11,2,41,3\n",
        ",In,,Out,\nTime,North,South,North,South\n2027-01-15 18:00,30,11,1,2\n",
        "Time,Entries,,\n,North,South,West\n2027-01-15 18:00,30,9,2\n",
        "Time,Direction,Visitors\n2027-01-15 18:00,IN,41\n2027-01-15 18:00,OUT,30\n",
        "Entries\nDate,1:00,2:00,3:00,4:00,5:00,6:00\n2027-01-15,9,3,8,4,10,7\n",
        "Time,In\n2027-01-15 18:00,20\n2027-01-15 19:00,65535\n2027-01-15 20:00,21\n",
        "Time,In\n2027-01-15 18:00,20\n2027-01-15 19:00,21\n\nBy day\nDate,Entries\n2027-01-15,41\n",
    ] {
        assert_eq!(inspect(text, "")["totals"]["arrivals"], 41, "{text}");
    }
}

#[test]
fn statistics_and_sums_so_far_are_no_machines() {
    for rest in [
        "Total,340\nAverage,170\nMax,230",
        "Count,2\nMin,110",
        "Carried forward,340\nBrought forward,340",
        "Alle Geräte,340",
    ] {
        let read = inspect(format!("Machine,Coin in\nSummer Sum,110\nA2,230\n{rest}\n"), "");
        assert_eq!(read["totals"]["handle"], 340, "{rest}");
    }
}

#[test]
fn minutes_and_seconds_that_a_spreadsheet_took_for_hours_are_minutes_and_seconds() {
    let read = inspect("Table,Duration (mm:ss),Average bet\nA,45:00:00,25\nB,20:30:00,25\n", "");
    assert_eq!(read["totals"]["minutes"], 65.5);
}

#[test]
fn a_formula_that_was_never_calculated_is_not_taken_as_zero() {
    let save = |result: &str| {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        sheet.write_row(0, 0, ["Machine", "Coin in", "Win"]).unwrap();
        sheet.write(1, 0, "A1").unwrap().write(1, 1, 900).unwrap();
        sheet.write_formula(1, 2, "=B2/10").unwrap().set_formula_result(1, 2, result);
        book.save_to_buffer().unwrap()
    };
    assert_eq!(inspect(save("90"), "")["totals"]["win"], 90);
    let folder = room();
    write(&folder, "export.xlsx", save("0"));
    folder.run("inspect export.xlsx").assert_fails(2, "`Win` has never been calculated");
}

#[test]
fn a_mistyped_year_stops_the_reading() {
    let day = |day: usize| format!("{},{}\n", &stamp(day * 1_440)[..10], 90 + day * 7 % 11);
    let text = format!("Date,Slot win\n{}2072-01-20,95\n", (0..20).map(day).collect::<String>());
    assert_refused(&text, "days from any other");
    assert_eq!(inspect(text, "--assume outliers-real")["rows"], 21);
}

#[test]
fn a_counter_that_sticks_is_left_out() {
    let count = |hour: usize| if (200..260).contains(&hour) { 255 } else { 90 + hour * 7 % 13 };
    let read = inspect(hourly("Time,In", 21, |hour| vec![count(hour).to_string()]), "");
    assert_eq!(read["rows_left_out"], 60);
}
