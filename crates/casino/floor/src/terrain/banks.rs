//! Seats in runs that stand together, so that a choice weighs a row of machines at a time.

use crate::geometry::Point;
use std::ops::Range;

/// The most seats in one bank.
pub const BANK_SEATS: usize = 16;

/// A seat further than this many metres from the one before it starts another bank.
const WIDEST_GAP: f64 = 1.5;

/// No seat is further than this many metres from the first in its bank.
pub(super) const LONGEST: f64 = WIDEST_GAP * BANK_SEATS as f64;

/// Every seat is in exactly one.
pub(super) fn banks(seats: &[Point]) -> Vec<Range<usize>> {
    let rows = seats.chunk_by(|a, b| a.distance(*b) <= WIDEST_GAP);
    let lengths = rows.flat_map(|row| row.chunks(BANK_SEATS)).map(<[_]>::len);
    lengths
        .scan(0, |start, length| Some(std::mem::replace(start, *start + length)..*start))
        .collect()
}
