//! Several exports, sorted by what they tell of in the scenario.

use crate::Match;
use crate::counts::holdout::HoldoutDates;
use crate::names::Target;
use crate::play::history::History;
use ridotto_compile::{DoorId, UnitId};
use ridotto_games::Kind;
use ridotto_import::{Series, Takings};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Evidence {
    /// Counts, under the doors that they are shared among.
    pub(crate) doors: BTreeMap<BTreeSet<DoorId>, Vec<Series>>,
    pub(crate) heads: Vec<(Target, Series)>,
    pub(crate) cuts: HoldoutDates,
    pub(crate) machines: Vec<Tied>,
    pub(crate) tables: Vec<Tied>,
    /// Coin-in, or the hours played at tables, in each hour of records that go by the hour.
    pub(crate) hourly: BTreeMap<Kind, Series>,
    pub(crate) takings: Takings,
    /// Whether those come from a report on the whole casino.
    pub(crate) has_report: bool,
    pub(crate) matches: Vec<Match>,
    pub(crate) notes: Vec<String>,
}

/// A machine or a table in the records, and what it is on the floor.
pub(crate) struct Tied {
    pub(crate) history: History,
    /// The units that it could be. None, for a machine that has left the floor.
    pub(crate) units: Rc<[UnitId]>,
    /// Whether it is those very units, and is not just pooled with their games.
    pub(crate) is_named: bool,
}

impl Tied {
    /// The one unit that it is.
    pub(crate) fn unit(&self) -> Option<UnitId> {
        if let (&[unit], true) = (&*self.units, self.is_named) { Some(unit) } else { None }
    }
}
