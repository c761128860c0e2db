//! Lets the records check each other. Each check mends what is sure, notes it, and stops at what
//! is in doubt.

mod cadence;
mod column;
mod counters;
mod jitter;
mod outliers;
mod periods;
mod properties;
mod repeats;
mod restated;
mod strays;
mod sums;
mod totals;

pub(crate) use cadence::Beat;
pub(crate) use properties::meant_by;

use crate::ledger::{Doubt, Ledger};

/// The checks that all of a file must pass, whichever of its properties is wanted.
pub(crate) fn whole_files(ledger: &mut Ledger) -> Result<(), Doubt> {
    totals::leave_out(ledger)?;
    periods::mark(ledger)?;
    restated::leave_out(ledger);
    ledger.sort();
    jitter::remove(ledger);
    properties::name_parts(ledger);
    sums::leave_out_sum_of_names(ledger)
}

/// The checks on each name's figures over time. Returns the beat of each name that counts people.
pub(crate) fn histories(ledger: &mut Ledger, for_outlook: bool) -> Result<Vec<Beat>, Doubt> {
    strays::refuse(ledger)?;
    let mut beats = cadence::beats(ledger);
    repeats::settle(ledger, &beats)?;
    cadence::mark_spans(ledger, &beats);
    counters::take_differences(ledger, &beats, for_outlook)?;
    cadence::settle_gaps(ledger, &mut beats)?;
    outliers::leave_out(ledger, for_outlook)?;
    cadence::move_to_starts(ledger);
    Ok(beats)
}
