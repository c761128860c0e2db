//! One cell of an export. Finding a whole file's header takes far longer than reading a cell, so
//! this target compiles the private parsers into itself.
#![no_main]
#![allow(dead_code, reason = "the rest of their crate uses the rest")]

#[path = "../../crates/records/src/calendar.rs"]
mod calendar;
#[path = "../../crates/records/src/read/number.rs"]
mod number;
#[path = "../../crates/records/src/read/stamp.rs"]
mod stamp;

use calendar::{SECONDS_A_DAY, SECONDS_AN_HOUR, day_number};
use number::Number;
use stamp::{Day, Stamp};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A day's last hour may be written as the 24th.
    let is_clock = |second: i64| (0..=SECONDS_A_DAY + SECONDS_AN_HOUR).contains(&second);
    let is_day = |day: i64| (0..=day_number(9_999, 12, 31).unwrap()).contains(&day);
    if let Some(Stamp { day, clock, .. }) = stamp::parse(text) {
        assert!(clock.is_none_or(is_clock));
        assert!(match day {
            Day::Plain(day) | Day::Shows(_, day) => is_day(day),
            Day::Either { day_first, month_first } => is_day(day_first) && is_day(month_first),
        });
    }
    assert!(stamp::parse_clock(text).is_none_or(is_clock));
    assert!(stamp::parse_length(text).is_none_or(|minutes| minutes.is_finite() && minutes >= 0.0));
    if let Some(Number::Plain(value) | Number::Shows(_, value)) = number::parse(text) {
        assert!(!value.is_nan());
    }
});
