//! Sorts the records by what they tell of in the scenario.

mod play;
mod ties;

use crate::Match;
use crate::counts::heads::Heads;
use crate::evidence::Evidence;
use crate::names::{Directory, Target};
use ridotto_compile::CheckedScenario;
use ridotto_import::RecordKind::{HeadCounts, SlotMeters, TableRatings, Takings};
use ridotto_import::{Error, Ledger, Name, Records};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::grouped;
use std::collections::{BTreeMap, BTreeSet};
use ties::Tie;

/// A quarter of the days is held out, so there must be this many.
const FEWEST_DAYS: usize = 4;

impl Evidence {
    pub(crate) fn gather(
        scenario: &CheckedScenario,
        mut records: Records,
        rules: &[String],
    ) -> Result<Self, Error> {
        refuse_what_would_mislead(&records)?;
        let (mut directory, mut evidence) = (Directory::new(scenario, rules)?, Self::default());
        let mut ties = Vec::new();
        for ledger in records.ledgers.iter().filter(|ledger| ledger.kind != Takings) {
            let names = ledger.used_names().collect();
            ties.push((
                ledger.kind,
                evidence.tie(scenario, &mut directory, (ledger.kind, ledger.is_of_games), names),
            ));
        }
        let names = records.ledgers.iter().flat_map(Ledger::used_names);
        let names = names.flat_map(|name| [&*name.own, &*name.game]);
        directory.check_rules(names.chain(records.assets.keys().map(String::as_str)))?;

        for (kind, ties) in &ties {
            let Some(ledger) = records.ledgers.iter_mut().find(|ledger| ledger.kind == *kind)
            else {
                continue;
            };
            if kind.counts_people() {
                evidence.take_counts(ledger, ties);
            } else {
                let is_kept: Vec<_> =
                    ledger.names.iter().map(|name| ties.contains_key(name)).collect();
                ledger.records.retain(|record| is_kept[record.name()]);
            }
        }
        let ties_of = |kind| ties.iter().find(|ties| ties.0 == kind).map(|ties| &ties.1);
        evidence.take_play(
            scenario,
            &mut directory,
            &records,
            [SlotMeters, TableRatings].map(ties_of),
        );
        (evidence.takings, evidence.has_report) =
            (records.takings()?, records.of(Takings).is_some());
        evidence.widen_heads(scenario);
        Ok(evidence)
    }

    fn take_counts(&mut self, ledger: &mut Ledger, ties: &BTreeMap<Name, Tie>) {
        let (kind, mut days) = (ledger.kind, BTreeSet::new());
        days.extend(ledger.records.iter().filter_map(|record| Some(record.hour()?.midnight())));
        if days.len() >= FEWEST_DAYS {
            self.cuts.0[kind as usize] = days.iter().nth_back(days.len() / 4 - 1).copied();
        } else {
            let why = format!("that takes records dated on {FEWEST_DAYS} days or more");
            self.notes.push(format!("the {} were not back-tested: {why}", kind.name()));
        }
        for (name, series) in std::mem::take(&mut ledger.series) {
            match ties.get(&name).cloned() {
                Some(tie) if kind == HeadCounts => self.heads.push((tie.target, series)),
                Some(tie) => self.doors.entry(tie.members()).or_default().push(series),
                None => {}
            }
        }
    }

    /// Takes head counts as of everybody inside, if the games that they were tied to unasked
    /// cannot seat them. The held-out counts have no say.
    fn widen_heads(&mut self, scenario: &CheckedScenario) {
        let is_tied = |found: &Match| found.kind == HeadCounts && !found.ours.is_empty();
        let is_mapped = self.matches.iter().any(|found| is_tied(found) && found.by == "--map");
        // Beside door counts they set nothing, so they are tested as what they say they are.
        if is_mapped || !self.doors.is_empty() {
            return;
        }
        let heads = Heads::new(scenario, self, self.cuts.of(HeadCounts));
        let Some((peak, seats)) = heads.and_then(|heads| heads.overflow()) else { return };
        self.heads.iter_mut().for_each(|(target, _)| *target = Target::All);
        for found in self.matches.iter_mut().filter(|found| is_tied(found)) {
            (found.ours, found.by) = (vec!["all".to_owned()], "seats");
        }
        self.notes.push(format!(
            "the head counts usually peak at {}, but the games that they seem to be of seat {}, so \
             they were taken as everybody inside; if they are of those games alone, add units, or \
             say so with --map, as in --map '*=tables'",
            grouped(peak, 0),
            grouped(seats, 0)
        ));
    }
}

fn refuse_what_would_mislead(records: &Records) -> Result<(), Error> {
    records.require_one_property()?;
    for ledger in &records.ledgers {
        let file = records.inspections.iter().find(|file| file.kind == ledger.kind);
        if let Some(([cause, remedy], file)) = ledger.obstacle().zip(file) {
            return Err(Diagnostic::new(&file.file, cause, remedy).into());
        }
    }
    Ok(())
}
