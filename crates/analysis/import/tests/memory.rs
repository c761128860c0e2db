//! This has a process to itself, so that the peak of memory is its own.
#![cfg(target_os = "linux")]

use ridotto_import::{Export, Hints, Watch, read};

fn peak_megabytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() / 1_024
}

#[test]
fn one_long_cell_does_not_multiply_memory() {
    let row = |hour: usize| {
        let remark = "x".repeat(if hour == 0 { 1_000_000 } else { 1 });
        format!("2027-01-{:02} {:02}:00,{},{remark}\n", 1 + hour / 24, hour % 24, 3 + hour * 7 % 5)
    };
    let text = "Date,Arrivals,Remark\n".to_owned() + &(0..672).map(row).collect::<String>();
    let before = peak_megabytes();
    let export = Export::new("long.csv", std::io::Cursor::new(text));
    let watch = Watch { stop: &false.into(), progress: &|_| () };
    assert_eq!(read(vec![(export, Hints::default())], watch).unwrap().inspections[0].rows, 672);
    assert!(peak_megabytes() - before <= 15, "from {before} MB to {} MB", peak_megabytes());
}
