//! A file that cannot be read for certain is refused, with its cause and what settles it.

use crate::rooms::{room, write};

#[test]
fn what_is_in_doubt_names_its_line_and_the_flag_that_settles_it() {
    let folder = room();
    for (text, line, cause, flag) in [
        (
            "Date,Hour,In\n01/01/2027,9,5\n01/02/2027,9,5\n",
            3,
            "cannot be told apart",
            "--dates day-first",
        ),
        ("Gaming date,Hour,In\n2027-02-03,2,5\n", 2, "gaming days", "--day-starts 06:00"),
        ("Slot;Coin in\nA;1.234\n", 2, "thousands or decimals", "--decimal comma"),
        ("Time,Count\n2027-02-01 10:00,5\n", 1, "came in or were present", "--as head-counts"),
        (
            "Time,Bodies\n2027-02-01 10:00,5\n",
            1,
            "no column is recognised",
            "--column arrivals=Bodies",
        ),
        (
            "Slot,Spins,Theo,Action\nA,5,1,10\n",
            1,
            "need a `handle` column",
            "--column handle=Action",
        ),
    ] {
        write(&folder, "export.csv", text);
        let outcome = folder.run("inspect export.csv --json");
        outcome.assert_fails(2, cause);
        outcome.assert_fails(2, flag.split('=').next().unwrap());
        assert_eq!(outcome.json()["faults"][0]["line"], line);
        assert!(folder.json(&format!("inspect export.csv {flag}"))["rows"].as_u64() > Some(0));
    }
}

#[test]
fn a_file_that_would_be_misread_is_refused() {
    let folder = room();
    let endless = format!("Time,In\n2027-02-01 10:00,\"{}", "5".repeat(1_100_000));
    for (text, cause) in [
        ("", "the file is empty"),
        ("Time,In\n", "no records"),
        ("Hour,In\n9,5\n", "--column date="),
        ("Date,Present\n2027-02-01,5\n", "--column time="),
        ("Date,In\n13/01/2027,5\n01/14/2027,5\n", "the other order"),
        ("Date,In\n2027-01-01,x\n2027-01-02,-4\n2027-01-03,5\n", "2 of 3 rows cannot be read"),
        ("Date,In\n2027-01-01,1,234\n", "more cells than the header"),
        ("Date,In,Note\n2027-01-01,5,\"wet\n2027-01-02,6,dry\n", "quotation mark"),
        ("PK\u{3}\u{4}half a workbook", "cannot be read"),
        ("%PDF-1.7", "neither text nor"),
        ("\0T\0i\0m\0e\0,\0I\0n", "UTF-16 with no byte-order mark"),
        (&endless, "past the limit"),
    ] {
        write(&folder, "export.csv", text);
        folder.run("inspect export.csv").assert_fails(2, cause);
    }
    folder.run("inspect absent.csv").assert_fails(2, "cannot be read");
}

#[test]
fn a_column_that_no_file_has_is_refused() {
    let folder = room();
    write(&folder, "doors.csv", "Time,Footfall\n2027-02-01 10:00,5\n");
    write(&folder, "meters.csv", "Slot,Action,Theo,Spins\nA,10,1,\n");
    folder.run("inspect doors.csv --column arrivals=Footfal").assert_fails(2, "`Footfall`");
    let fit = "fit room.toml doors.csv meters.csv --out new.toml --column handle=Action";
    folder.run(&format!("{fit} --column win=Kept")).assert_fails(2, "no file has such a column");
    assert_eq!(folder.json(fit)["records"][1]["totals"]["handle"], 10);
}
