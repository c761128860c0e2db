//! One column of figures, as the checks of totals and sums go down it.

use crate::ledger::{Ledger, Mark, Record};
use std::ops::Range;

/// The records of one lane of a table, in the order of their rows.
#[derive(Clone)]
pub(super) struct Column {
    pub(super) places: Range<usize>,
    pub(super) lane: u8,
}

impl Column {
    pub(super) fn of<'a>(
        &self,
        ledger: &'a Ledger,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Record)> + use<'a> {
        let (lane, records) = (self.lane, &ledger.records[self.places.clone()]);
        self.places
            .clone()
            .zip(records)
            .filter(move |(_, r)| r.lane == lane && r.mark != Mark::Gone)
    }
}
