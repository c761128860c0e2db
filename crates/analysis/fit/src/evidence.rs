//! Several exports sorted by what they tell of in the scenario, with a date at which to split each.

use crate::Match;
use crate::goal::Goal;
use crate::holdout::HoldoutDates;
use crate::names::Target;
use ridotto_compile::DoorId;
use ridotto_import::Series;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(crate) struct Evidence {
    /// Counts, under the doors that they are shared among.
    pub(crate) doors: BTreeMap<BTreeSet<DoorId>, Vec<Series>>,
    pub(crate) heads: Vec<(Target, Series)>,
    pub(crate) goals: Vec<Goal>,

    pub(crate) cuts: HoldoutDates,
    pub(crate) matches: Vec<Match>,
    pub(crate) notes: Vec<String>,
}
