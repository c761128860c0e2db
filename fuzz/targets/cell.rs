//! One cell of an export. Finding a whole file's header takes far longer than reading a cell, so
//! this target compiles the private parsers into itself.
#![no_main]
#![allow(dead_code, unused_imports, reason = "the rest of their crate uses the rest")]

#[path = "../../crates/analysis/import/src/calendar.rs"]
mod calendar;
#[path = "../../crates/analysis/import/src/cell/mod.rs"]
mod cell;

use calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR};
use cell::clock::{self, Length};
use cell::{date, number};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A day's last hour may be written as the 24th.
    let is_clock = |second: i64| (0..=SECONDS_A_DAY + SECONDS_AN_HOUR).contains(&second);
    if let Some(stamp) = date::parse(text) {
        assert!(stamp.clock.is_none_or(is_clock));
        assert!(stamp.days.iter().flatten().all(|day| (1_900..2_200).contains(&day.year())));
    }
    assert!(clock::parse(text).is_none_or(is_clock));
    if let Some(Length::Sure(length) | Length::TwoParts(length)) = clock::parse_length(text) {
        assert!(length >= 0.0);
    }
    assert!(!number::parse(text).and_then(|number| number.value(None)).is_some_and(f64::is_nan));
});
