//! Scenarios to start from, two ways to watch a run, and a little statistics.

mod command;
mod record;
mod sample;
mod setup;

pub(crate) use command::{Logs, Row, json, ridotto};
pub(crate) use record::{Record, Sitting, Visit};
pub(crate) use sample::{BOUND, Sample, assert_share, quantile};
pub(crate) use setup::Setup;

pub(crate) fn cents(amount: f64) -> i64 {
    (amount * 100.0).round() as i64
}

pub(crate) fn distance([ax, ay]: [f64; 2], [bx, by]: [f64; 2]) -> f64 {
    ((ax - bx) * (ax - bx) + (ay - by) * (ay - by)).sqrt()
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, tolerance: f64, what: &str) {
    assert!((found - expected).abs() <= tolerance, "{what}: {found}, not {expected} ± {tolerance}");
}
