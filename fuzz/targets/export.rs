//! A casino's export, read as it stands and then, if that fails, with a user's hints.
#![no_main]

use ridotto_fuzz::show;
use ridotto_import::{DateOrder, DecimalMark, Error, Export, Hints, JobControl, read};
use std::io::Cursor;
use std::sync::atomic::AtomicBool;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let settled = Hints {
        dates: Some(DateOrder::DayFirst),
        decimal: Some(DecimalMark::Comma),
        day_starts: Some(6 * 60),
        zone: Some("America/New_York".to_owned()),
        ..Hints::default()
    };
    let control = JobControl { stop: &AtomicBool::new(false), progress: &|_| {} };
    for hints in [Hints::default(), settled] {
        match read(vec![(Export::new("export.csv", Cursor::new(bytes.to_vec())), hints)], control) {
            Ok(records) => {
                assert!(records.inspections[0].rows > 0);
                // A sum that is not finite would be null.
                return assert!(records.inspections[0].totals.values().all(|sum| sum.is_number()));
            }
            Err(Error::BadInput(report) | Error::SeveralProperties { report, .. }) => show(report),
            Err(Error::Stopped) => panic!("nobody stopped it"),
        }
    }
});
