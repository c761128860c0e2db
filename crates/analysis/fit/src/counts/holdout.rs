//! Where the records are split, so that a fit to the earlier ones can be scored on the rest.

use ridotto_import::RecordKind;
use ridotto_import::calendar::Hour;

/// The first held-out hour of each kind of records that has enough days.
#[derive(Clone, Copy, Default)]
pub(crate) struct HoldoutDates(pub(crate) [Option<Hour>; RecordKind::ALL.len()]);

impl HoldoutDates {
    pub(crate) fn of(self, kind: RecordKind) -> Hour {
        self.0[kind as usize].unwrap_or(Hour::NEVER)
    }
}
