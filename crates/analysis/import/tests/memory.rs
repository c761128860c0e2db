//! This has a process to itself, so that the peak of memory is its own.
#![cfg(target_os = "linux")]

use ridotto_import::{Export, Hints, JobControl, read};
use std::sync::Mutex;

fn peak_megabytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() / 1_024
}

/// How far reading a text raises the peak.
fn megabytes_to_read(text: impl FnOnce() -> String, rows: u64) -> usize {
    static ALONE: Mutex<()> = Mutex::new(());
    let _alone = ALONE.lock();
    let export = Export::new("counts.csv", std::io::Cursor::new(text()));
    // This brings the peak down to what is now in use: see proc(5).
    std::fs::write("/proc/self/clear_refs", "5").unwrap();
    let before = peak_megabytes();
    let control = JobControl { stop: &false.into(), progress: &|_| () };
    assert_eq!(read(vec![(export, Hints::default())], control).unwrap().inspections[0].rows, rows);
    peak_megabytes().saturating_sub(before)
}

#[test]
fn one_long_cell_does_not_multiply_memory() {
    let row = |hour: usize| {
        let remark = "x".repeat(if hour == 0 { 1_000_000 } else { 1 });
        format!("2027-01-{:02} {:02}:00,{},{remark}\n", 1 + hour / 24, hour % 24, 3 + hour * 7 % 5)
    };
    let text = || "Date,Arrivals,Remark\n".to_owned() + &(0..672).map(row).collect::<String>();
    let megabytes = megabytes_to_read(text, 672);
    assert!(megabytes <= 15, "{megabytes} MB");
}

#[test]
fn a_door_count_takes_under_a_hundred_bytes() {
    let row = |row: usize| {
        let (hour, door) = (row / 750, row % 750);
        let people = (hour * hour + door * 7) % 13;
        format!("2027-01-{:02} {:02}:00,Door {door},{people}\n", 1 + hour / 24, hour % 24)
    };
    let text = || "Date,Door,Arrivals\n".to_owned() + &(0..500_000).map(row).collect::<String>();
    let megabytes = megabytes_to_read(text, 500_000);
    assert!(megabytes << 20 <= 100 * 500_000, "{megabytes} MB");
}
