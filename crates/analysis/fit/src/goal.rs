//! The figures of play that meters and ratings set for a scenario, day by day.

use crate::evidence::{Cuts, Evidence};
use crate::listed;
use crate::tally::{Measure, Tally};
use crate::ties::Tie;
use ridotto_casino::Scenario;
use ridotto_games::Kind;
use ridotto_import::RecordKind::{self, SlotMeters};
use ridotto_import::calendar::Hour;
use ridotto_import::{Ledger, Name, Role};
use std::collections::{BTreeMap, BTreeSet};

/// Stands for the day of records that have no dates. It is before every cut.
const UNDATED: Hour = Hour(i32::MIN / 2);

type Days = BTreeMap<Hour, Tally>;

/// One figure of play that the scenario should come to show.
pub(crate) struct Goal {
    pub(crate) records: RecordKind,
    pub(crate) measure: Measure,
    pub(crate) games: BTreeSet<usize>,
    pub(crate) days: Days,
}

impl Goal {
    pub(crate) fn recorded(&self, cuts: Cuts) -> Tally {
        Tally::sum(self.days.range(..cuts.of(self.records)).map(|(_, tally)| tally))
    }

    /// Such as "mean stake at `wheel`".
    pub(crate) fn title(&self, scenario: &Scenario) -> String {
        let games = self.games.iter().map(|&game| &*scenario.games[game].name);
        format!("{} at {}", self.measure.name(), listed(games))
    }

    pub(crate) fn kinds(&self, scenario: &Scenario) -> BTreeSet<Kind> {
        self.games.iter().map(|&game| scenario.games[game].kind).collect()
    }
}

impl Evidence {
    /// Makes a goal of each figure that meters or ratings tell.
    pub(crate) fn take_play(
        &mut self,
        scenario: &Scenario,
        ledger: &Ledger,
        ties: &BTreeMap<Name, Tie>,
    ) {
        let (kind, mut pools) = (ledger.kind, BTreeMap::<&BTreeSet<usize>, Days>::new());
        for records in ledger.records.chunk_by(|a, b| a.name() == b.name()) {
            let Some(tie) = ties.get(&ledger.names[records[0].name()]) else { continue };
            let days = pools.entry(&tie.members).or_default();
            for record in records {
                let tally = days.entry(record.hour().map_or(UNDATED, Hour::midnight)).or_default();
                if kind == SlotMeters {
                    tally.add_meters(record);
                } else {
                    let [minutes, bet, buy_in] = [Role::Minutes, Role::AverageBet, Role::BuyIn]
                        .map(|role| record.figure(role));
                    tally.add_sitting(minutes, bet, buy_in);
                }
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
    }
}

fn merge(days: &mut Days, more: &Days) {
    more.iter().for_each(|(&day, tally)| days.entry(day).or_default().merge(tally));
}
