//! Files as people save them give the same result as clean ones.

use crate::rooms::{assert_says, room, write};
use serde_json::{Value, json};

const METERS: &str = "\
Date,Hour,Machine,Games,Coin In,Win,Theo
2027-02-03,00:00,Café 1,1200,1234.56,-12.00,98.76
2027-02-13,12:00,Café 1,300,200.00,45.50,16.00
2027-03-01,18:00,Total Eclipse,0,0.00,0.00,0.00
";

pub(crate) fn inspect(bytes: impl AsRef<[u8]>, flags: &str) -> Value {
    let folder = room();
    write(&folder, "export.csv", bytes);
    folder.json(&format!("inspect export.csv {flags}"))
}

fn gist(read: &Value) -> [&Value; 6] {
    ["kind", "rows", "totals", "first", "last", "names"].map(|key| &read[key])
}

#[test]
fn clean_meters_are_read_without_a_warning() {
    let read = inspect(METERS, "");
    let totals = json!({ "games": 1500, "handle": 1434.56, "win": 33.5, "theo": 114.76 });
    let expected = json!(["slot-meters", 3, totals, "2027-02-03 00:00", "2027-03-01 18:00", 2]);
    assert_eq!(json!(gist(&read)), expected);
    assert_eq!((&read["columns"]["handle"], &read["warnings"]), (&json!("Coin In"), &json!([])));
}

#[test]
fn every_way_of_saving_them_gives_the_same_result() {
    let swap = |pairs: &[(&str, &str)]| {
        pairs.iter().fold(METERS.to_owned(), |text, (a, b)| text.replace(a, b))
    };
    let dates = |new: [&str; 3]| {
        swap(&[("2027-02-03", new[0]), ("2027-02-13", new[1]), ("2027-03-01", new[2])])
    };
    let texts = [
        swap(&[(",", ";"), (".", ","), ("1234,56", "1.234,56 €"), ("1200", "1.200")]),
        swap(&[(",", "\t")]),
        swap(&[(",", " | ")]),
        swap(&[
            ("1234.56", "\"$1,234.56\""),
            ("-12.00", "(12.00)"),
            ("1200", "\"1,200\""),
            (",0.00", ", $ - "),
        ]),
        swap(&[("\n", "\r\n")]),
        swap(&[("\n", "\r")]),
        swap(&[("\n", ",,\n\n,,,,\n")]),
        swap(&[("00:00", "12:00 AM"), ("12:00,", "12 pm,"), ("18:00", "6:00:00 p.m.")]),
        swap(&[("Date,Hour", "Timestamp"), (",00:", "T00:"), (",12:", "T12:"), (",18:", "T18:")]),
        swap(&[("Hour", "Hour ending"), ("00:00", "1"), ("12:00", "13"), ("18:00", "19")]),
        dates(["03/02/2027", "13/02/2027", "01/03/2027"]),
        dates(["2/3/27", "2/13/27", "3/1/27"]),
        dates(["03.02.2027", "13.02.2027", "2027-03-01"]),
        dates(["3-Feb-27", "\"February 13, 2027\"", "Mon 1 Mar 2027"]),
        dates(["46421", "20270213", "2027/3/1"]),
        format!(
            "sep=,\nSlot win by machine, February\nDate:,2027-03-02\n\n{METERS}Total,,,1500,1434.56,33.50,114.76\nPage 1 of 1"
        ),
        format!("{METERS},,Grand Total:,1500,1434.56,33.50,114.76\n,,,1500,1434.56,33.50,114.76\n"),
        format!("\u{feff}{}", METERS.trim_end()),
        METERS.replacen("Café 1", "Cafe\u{301}\u{a0}１", 1),
        METERS.to_uppercase(),
        METERS.to_lowercase(),
    ];
    let wide = || METERS.encode_utf16();
    let encoded = [
        [0xfeff].into_iter().chain(wide()).flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        [0xfeff].into_iter().chain(wide()).flat_map(u16::to_be_bytes).collect(),
        // `é` has the same number in Windows-1252 as in Unicode.
        METERS.chars().map(|letter| letter as u8).collect(),
    ];
    let clean = inspect(METERS, "");
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(gist(&inspect(&bytes, "")), gist(&clean), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_row_that_is_left_out_is_named_by_its_line() {
    let read = inspect(
        "Footfall\r\n\r\nTime,In\r\n2027-02-01 10:00,5\r\n\r\n2027-02-01 11:00,\r\nTime,In\r\n\
         2027-02-01 12:00,lots\r\n2027-02-01 13:00,7\r\nTotal,12",
        "",
    );
    assert_eq!([&read["rows"], &read["rows_left_out"], &read["totals"]["arrivals"]], [2, 5, 12]);
    for words in [
        "(line 1) left out as a title",
        "(line 6) left out for having no `In`",
        "(line 7) left out as a repeat",
        "(line 8) left out because `In` is not a number",
        "(line 10) left out as totals",
        "missing between the first and the last: 2",
    ] {
        assert_says(&read["warnings"], words);
    }
}

#[test]
fn look_alike_columns_are_passed_over() {
    let doors = inspect(
        "Day,Month_yr,Weekday,Hour_yr,OutCount,InCount,Date,Hour\n\
         2,Feb-2027,Tuesday,\"00, 02-Feb-2027\",9,4,02/02/2027,7\n",
        "",
    );
    assert_eq!(doors["columns"], json!({ "arrivals": "InCount", "date": "Date", "time": "Hour" }));

    let ratings = inspect(
        "Player Name,Table Name,Play End,Play Start,Cash Buy In,Chips Buy In,Player Lost,\
         Player Average Bet,Bets Per Hour,Hold Percentage\n\
         P1,BJ-1,2027-02-02 00:20:00,2/1/2027 11:50:00 PM,100,50,30,0,50,0.02\n\
         P2,BJ-1,2027-02-13 10:10:00,2/13/2027 10:00:00 AM,20,0,-5,10,50,0.02\n",
        "",
    );
    assert_eq!(
        ratings["totals"],
        json!({ "minutes": 40, "buy_in": 170, "average_bet": 10, "win": 25 })
    );
    assert_eq!(ratings["unused_columns"], json!(["Player Name", "Hold Percentage"]));
    assert_says(&ratings["warnings"], "average bet of 0");
}

#[test]
fn a_payback_column_may_hold_either_payback_or_hold() {
    for figure in ["0.92", "92", "92%", "0.08", "8%"] {
        let read = inspect(format!("Slot,Coin in,Payback\nA,100,{figure}\n"), "");
        assert_eq!(read["totals"]["theo"], 8, "{figure}");
    }
}

#[test]
fn flags_overrule_what_is_recognised() {
    let text = "Gaming date,Hour,North,South,Visitors\n03/02/2027,2,1,20,300\n";
    let read = inspect(
        text,
        "--dates month-first --day-starts 06:00 --column arrivals=north --column South=arrivals",
    );
    assert_eq!(
        (&read["totals"]["arrivals"], &read["first"]),
        (&json!(21), &json!("2027-03-03 02:00"))
    );
    let flags = "--dates day-first --day-starts 00:00 --as head-counts --column present=Visitors";
    let read = inspect(text, flags);
    assert_eq!(
        (&read["totals"], &read["first"]),
        (&json!({ "present": 300 }), &json!("2027-02-03 02:00"))
    );
}

#[test]
fn a_header_cannot_drive_the_terminal() {
    let folder = room();
    write(&folder, "export.csv", "Time,In,Door,\u{1b}[2J\n2027-02-01 10:00,5,\u{1b}[31m,x\n");
    for command in ["inspect export.csv", "fit room.toml export.csv --out new.toml"] {
        let outcome = folder.run(command);
        assert!(outcome.status == Some(0) && !outcome.stdout.contains('\u{1b}'), "{outcome:?}");
    }
}
