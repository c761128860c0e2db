//! The figures of play that meters and ratings set for a scenario, day by day.

use super::evidence::{Cuts, Evidence};
use super::listed;
use super::tally::{Measure, Tally};
use super::ties::Tie;
use crate::RecordKind::{self, SlotMeters};
use crate::calendar::Hour;
use crate::read::{Entry, Name, Role, Sink};
use crate::{Error, Records, Watch};
use ridotto_casino::Scenario;
use ridotto_house_games::Kind;
use std::collections::{BTreeMap, BTreeSet};

/// Stands for the day of records that have no dates. It is before every cut.
const UNDATED: Hour = Hour(i32::MIN / 2);

type Days = BTreeMap<Hour, Tally>;

/// One figure of play that the scenario should come to show.
pub(super) struct Goal {
    pub(super) records: RecordKind,
    pub(super) measure: Measure,
    pub(super) games: BTreeSet<usize>,
    pub(super) days: Days,
}

impl Goal {
    pub(super) fn recorded(&self, cuts: Cuts) -> Tally {
        Tally::sum(self.days.range(..cuts.of(self.records)).map(|(_, tally)| tally))
    }

    /// Such as "mean stake at `wheel`".
    pub(super) fn title(&self, scenario: &Scenario) -> String {
        let games = self.games.iter().map(|&game| &*scenario.games[game].name);
        format!("{} at {}", self.measure.name(), listed(games))
    }

    pub(super) fn kinds(&self, scenario: &Scenario) -> BTreeSet<Kind> {
        self.games.iter().map(|&game| scenario.games[game].kind).collect()
    }
}

impl Evidence {
    /// Reads the meters or ratings again, and makes a goal of each figure that they tell.
    pub(super) fn take_play(
        &mut self,
        scenario: &Scenario,
        kind: RecordKind,
        files: &mut [&mut Records],
        ties: &BTreeMap<Name, Tie>,
        watch: Watch,
    ) -> Result<(), Error> {
        let mut pools: BTreeMap<&BTreeSet<usize>, Days> = BTreeMap::new();
        for file in files {
            let new = || Sorter { kind, ties, name: Name::default(), pools: BTreeMap::new() };
            for (games, days) in file.reader.read(new, watch)?.0.pools {
                merge(pools.entry(games).or_default(), &days);
            }
        }
        let mut add = |measure, pools: &mut dyn Iterator<Item = (&&BTreeSet<usize>, &Days)>| {
            let mut goal =
                Goal { records: kind, measure, games: BTreeSet::new(), days: Days::new() };
            for (games, days) in pools {
                goal.games.extend(*games);
                merge(&mut goal.days, days);
            }
            let recorded = goal.recorded(Cuts::default()).measure(measure).value();
            if recorded.is_some_and(|value| value > 0.0 || measure == Measure::Hold) {
                self.goals.push(goal);
            } else if !goal.games.is_empty() {
                self.notes.push(format!(
                    "the {} do not tell the {}",
                    kind.name(),
                    goal.title(scenario)
                ));
            }
        };
        // A profile has one stake for each kind of game, so games of a kind are fitted together.
        let only_kind = |games: &BTreeSet<usize>| {
            let mut kinds = games.iter().map(|&game| scenario.games[game].kind);
            kinds.next().filter(|&first| kinds.all(|other| other == first))
        };
        for wanted in Kind::ALL.map(Some).into_iter().chain([None]) {
            add(Measure::Stake, &mut pools.iter().filter(|(games, _)| only_kind(games) == wanted));
        }
        if kind == SlotMeters {
            pools.iter().for_each(|pool| add(Measure::Hold, &mut [pool].into_iter()));
        } else {
            add(Measure::Sitting, &mut pools.iter());
            add(Measure::BuyIn, &mut pools.iter());
        }
        Ok(())
    }
}

fn merge(days: &mut Days, more: &Days) {
    more.iter().for_each(|(&day, tally)| days.entry(day).or_default().merge(tally));
}

/// Adds each row to its games' tally for its day.
struct Sorter<'a> {
    kind: RecordKind,
    ties: &'a BTreeMap<Name, Tie>,
    name: Name,
    pools: BTreeMap<&'a BTreeSet<usize>, Days>,
}

impl Sink for Sorter<'_> {
    fn take(&mut self, entry: &Entry) -> Result<(), (String, &'static str)> {
        self.name.set(entry);
        let Some(tie) = self.ties.get(&self.name) else { return Ok(()) };
        let day = entry.second.map_or(UNDATED, |second| Hour::holding(second).midnight());
        let tally = self.pools.entry(&tie.members).or_default().entry(day).or_default();
        if self.kind == SlotMeters {
            tally.add_meters(entry);
        } else {
            let [minutes, bet, buy_in] =
                [Role::Minutes, Role::AverageBet, Role::BuyIn].map(|role| entry.figure(role));
            tally.add_sitting(minutes, bet, buy_in);
        }
        Ok(())
    }
}
