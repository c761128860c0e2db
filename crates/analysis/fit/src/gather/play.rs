//! Goals from slot meters and table ratings.

use super::ties::Tie;
use crate::evidence::Evidence;
use crate::goal::{Days, Goal};
use crate::holdout::HoldoutDates;
use crate::tally::Measure;
use ridotto_compile::{CheckedScenario, GameId};
use ridotto_games::Kind;
use ridotto_import::RecordKind::SlotMeters;
use ridotto_import::calendar::Hour;
use ridotto_import::{Ledger, Name, Role};
use std::collections::{BTreeMap, BTreeSet};

/// Stands for the day of records that have no dates. It is before every cut.
const UNDATED: Hour = Hour(i32::MIN / 2);

impl Evidence {
    /// Makes a goal of each figure that meters or ratings tell.
    pub(super) fn take_play(
        &mut self,
        scenario: &CheckedScenario,
        ledger: &Ledger,
        ties: &BTreeMap<Name, Tie>,
    ) {
        let (kind, mut pools) = (ledger.kind, BTreeMap::<BTreeSet<GameId>, Days>::new());
        for records in ledger.records.chunk_by(|a, b| a.name() == b.name()) {
            let Some(tie) = ties.get(&ledger.names[records[0].name()]) else { continue };
            let days = pools.entry(tie.members()).or_default();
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
        let mut add = |measure, pools: &mut dyn Iterator<Item = (&BTreeSet<GameId>, &Days)>| {
            let mut goal =
                Goal { records: kind, measure, games: BTreeSet::new(), days: Days::new() };
            for (games, days) in pools {
                goal.games.extend(games);
                merge(&mut goal.days, days);
            }
            let recorded = goal.recorded(HoldoutDates::default()).measure(measure).value();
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
        let only_kind = |games: &BTreeSet<GameId>| {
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
