//! The figures of play that meters and ratings set for a scenario, day by day.

use crate::holdout::HoldoutDates;
use crate::listed;
use crate::tally::{Measure, Tally};
use ridotto_compile::{CheckedScenario, GameId};
use ridotto_games::Kind;
use ridotto_import::RecordKind;
use ridotto_import::calendar::Hour;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) type Days = BTreeMap<Hour, Tally>;

/// One figure of play that the scenario should come to show.
pub(crate) struct Goal {
    pub(crate) records: RecordKind,
    pub(crate) measure: Measure,
    pub(crate) games: BTreeSet<GameId>,
    pub(crate) days: Days,
}

impl Goal {
    pub(crate) fn recorded(&self, cuts: HoldoutDates) -> Tally {
        Tally::sum(self.days.range(..cuts.of(self.records)).map(|(_, tally)| tally))
    }

    /// Such as "mean stake at `wheel`".
    pub(crate) fn title(&self, scenario: &CheckedScenario) -> String {
        let games = self.games.iter().map(|&game| &*scenario.games[game].name);
        format!("{} at {}", self.measure.name(), listed(games))
    }

    pub(crate) fn kinds(&self, scenario: &CheckedScenario) -> BTreeSet<Kind> {
        self.games.iter().map(|&game| scenario.games[game].kind).collect()
    }
}
