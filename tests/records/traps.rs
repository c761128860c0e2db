//! Exports that are well formed, and yet would give wrong figures if taken at face value.

use crate::reading::inspect;
use crate::rooms::{assert_says, assert_within, hourly, rates, room, stamp, write};
use serde_json::json;

fn table(header: &str, rows: usize, row: impl Fn(usize) -> String) -> String {
    (0..rows).fold(format!("{header}\n"), |text, place| text + &row(place) + "\n")
}

#[test]
fn totals_are_left_out_however_they_are_labelled() {
    for label in [
        "Grand Total",
        "Totals:",
        "Total all machines",
        "Total (2 machines)",
        "Total for day",
        "TOTAL BANK A",
        "Total: North",
        "Sub-total",
        "All doors",
        "Average",
    ] {
        for (header, start, figure) in [
            ("Machine,Coin in", "", "handle"),
            ("Player,Minutes,Avg bet", "", "minutes"),
            ("Time,Door,Entries", "2027-02-01 10:00,", "arrivals"),
        ] {
            let read =
                inspect(format!("{header}\n{start}a,30\n{start}b,40\n{start}{label},70"), "");
            assert_eq!(read["totals"][figure], 70, "{label} under {header}");
            assert_says(&read["warnings"], "(line 4) left out as totals");
        }
    }
}

#[test]
fn names_that_only_resemble_totals_are_records() {
    let read = inspect("Machine,Coin in\nm1,100\nTotal Meltdown,7\nAll Aboard,20\n", "");
    assert_eq!(json!([read["totals"]["handle"], read["warnings"]]), json!([127, []]));
    let read = inspect("Player,Skill,Minutes,Avg bet\nP1,Average,30,5\nP2,Good,10,5\n", "");
    assert_eq!(read["totals"]["minutes"], 40);
    let read = inspect("Machine,Coin in\nm1,100\nm2,50\nTotal North,150\n", "");
    assert_eq!(read["totals"]["handle"], 150, "its sum shows that this one is a total");
}

#[test]
fn totals_are_the_records_of_a_file_that_has_no_others() {
    let read =
        inspect(hourly("Time,Door,In", 1, |_| vec!["All doors,5".into()]) + ",Total,120", "");
    assert_eq!([&read["rows"], &read["totals"]["arrivals"]], [24, 120]);
}

#[test]
fn a_date_written_once_a_day_holds_for_the_rows_under_it() {
    let date = |row: usize| match row % 24 {
        0 => format!("2027-02-0{}", 1 + row / 24),
        _ => String::new(),
    };
    for (header, figure) in [("Date,Hour,In", "arrivals"), ("Date,Machine,Coin in", "handle")] {
        let text = table(header, 48, |row| format!("{},{},10", date(row), row % 24));
        let read = inspect(text + ",,480", "");
        assert_eq!([&read["rows"], &read["totals"][figure]], [48, 480]);
        assert!(read["last"].as_str().unwrap().starts_with("2027-02-02"));
        assert_says(&read["warnings"], "46 rows (lines 3, 4, 5, 6, 7, …) with no date, and given");
    }
    let read = inspect("Date,Hour,In\n2027-02-01,22,1\n2027-02-01,23,1\n,0,1\n", "");
    assert_says(&read["warnings"], "(line 4) left out for having no `Date`");
}

#[test]
fn a_date_or_time_in_several_columns_is_read_as_one() {
    for (header, first, last) in [
        ("Year,Month,Day,Hour", "2027,2,3,0", "2027,2,4,13"),
        ("Day,Month,Year,Hour,Minute", "3,Feb,27,0,5", "4,Feb,27,13,5"),
        ("Date,Time,AM/PM", "2027-02-03,12:00,AM", "2027-02-04,01:00,PM"),
        ("Timestamp,Half", "2027-02-03 12:00,a.m.", "2027-02-04 1:00,p.m."),
        ("Year,Month,Day,Hour,AM/PM", "2027,02,03,12,am", "2027,02,04,1,pm"),
    ] {
        let read = inspect(format!("{header},Entries\n{first},5\n{last},6\n"), "");
        assert_eq!(
            json!([read["first"], read["last"], read["unused_columns"]]),
            json!(["2027-02-03 00:00", "2027-02-04 13:00", []]),
            "{header}"
        );
    }
}

#[test]
fn money_is_in_the_unit_that_its_header_gives() {
    for (unit, handle, win) in [
        ("(cents)", "200000000", "10000000"),
        ("($000)", "2000", "100"),
        ("(£'000s)", "2000", "100"),
        ("(in thousands)", "2000", "100"),
        ("$K", "2000", "100"),
        ("($m)", "2", "0.1"),
    ] {
        let read = inspect(format!("Machine,Coin In {unit},Win {unit}\nm1,{handle},{win}\n"), "");
        assert_eq!(read["totals"], json!({ "handle": 2_000_000, "win": 100_000 }), "{unit}");
        assert_says(&read["warnings"], "was multiplied by");
    }
}

#[test]
fn running_totals_are_differenced() {
    let meter = |row: usize| {
        let (day, machine) = (row * 5 % 7, row / 7);
        format!("{},m{machine},{}", stamp(day * 1_440), 9_000 / (machine + 1) + day * 40)
    };
    let doors = inspect(hourly("Time,Entries", 2, |hour| vec![(hour * 12).to_string()]), "");
    assert_eq!(doors["totals"]["arrivals"], 47 * 12);
    let meters = inspect(table("Date,Machine,Coin in", 21, meter), "");
    assert_eq!(meters["totals"]["handle"], 3 * 6 * 40);
    assert_says(&meters["warnings"], "running totals");
    let one_busy_day = table("Time,In", 14, |hour| format!("{},{hour}", stamp(hour * 60)));
    assert_eq!(inspect(one_busy_day, "")["warnings"], json!([]));
}

#[test]
fn rare_counts_are_warned_of_and_never_fitted() {
    let folder = room();
    for (text, cause) in [
        (table("Week,In", 6, |week| format!("{},2016", stamp(week * 7 * 1_440))), "a week or more"),
        (table("Date,In", 9, |month| format!("2027-0{}-01,8640", month + 1)), "a week or more"),
    ] {
        assert_says(&inspect(&text, "")["warnings"], cause);
        write(&folder, "export.csv", text);
        folder.run("fit room.toml export.csv --out new.toml").assert_fails(2, cause);
    }
}

#[test]
fn coarse_counts_keep_a_shape_that_they_bear_out_and_invent_no_peak() {
    let folder = room();
    let fitted = |span: usize, count: &dyn Fn(usize) -> usize, flags: &str| {
        let rows = |hour: usize| {
            Vec::from_iter(hour.is_multiple_of(span).then(|| count(hour).to_string()))
        };
        write(&folder, "doors.csv", hourly("Time,In", 7, rows));
        rates(&folder.json(&format!("fit {flags} doors.csv --out new.toml --force")), "main")
    };
    for span in [2, 8, 12] {
        for rate in fitted(span, &|_| 12 * span, "--example corner-room") {
            assert_within(0.01, rate, 12.0);
        }
    }
    let twice_the_curve = |hour| if hour % 24 == 0 { 24 } else { 48 };
    let day =
        fitted(12, &twice_the_curve, "room.toml --set doors.main.arrivals=step(1,3,18:00,00:00)");
    assert_eq!(day[..24], [&[2.0; 18][..], &[6.0; 6]].concat());
}

#[test]
fn head_counts_that_their_games_cannot_seat_are_of_everybody_unless_held_out() {
    let folder = room();
    let fit = |crowded_days: std::ops::Range<usize>| {
        let is_crowded = |hour: usize| hour % 24 == 21 && crowded_days.contains(&(hour / 24));
        let rows = |hour| vec![format!("Z1,{}", if is_crowded(hour) { 90 } else { 2 })];
        write(&folder, "heads.csv", hourly("Time,Game,Players", 4, rows));
        folder.json("fit room.toml heads.csv --out new.toml --force")
    };
    let crowded = fit(0..4);
    assert_eq!(crowded["matches"][0]["ours"], json!(["all"]));
    assert_says(&crowded["unknowns"], "peak at 90, but the games that they seem to be of seat 18");
    assert_eq!(fit(3..4)["matches"][0]["ours"], json!(["wheel"]));
}
