//! A casino's export, read as it stands and then, if that fails, with a user's hints.
#![no_main]

use ridotto_fuzz::show;
use ridotto_records::{DateOrder, DecimalMark, Error, Export, Hints, Watch, inspect};
use std::io::Cursor;
use std::sync::atomic::AtomicBool;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let settled = Hints {
        dates: Some(DateOrder::DayFirst),
        decimal: Some(DecimalMark::Comma),
        day_starts: 6 * 60,
        ..Hints::default()
    };
    let watch = Watch { stop: &AtomicBool::new(false), progress: &|_| {} };
    for hints in [Hints::default(), settled] {
        match inspect(Export::new("export.csv", Cursor::new(bytes.to_vec())), &hints, watch) {
            Ok(records) => {
                assert!(records.inspection.rows > 0);
                // A sum that is not finite would be null.
                return assert!(records.inspection.totals.values().all(|sum| sum.is_number()));
            }
            Err(Error::BadInput(report)) => show(report),
            Err(Error::Stopped) => panic!("nobody stopped it"),
        }
    }
});
