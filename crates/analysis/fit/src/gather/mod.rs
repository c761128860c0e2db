//! Sorts the records by what they tell of in the scenario.

mod play;
mod ties;

use crate::Match;
use crate::evidence::Evidence;
use crate::heads::Heads;
use crate::names::{Directory, Target};
use ridotto_compile::CheckedScenario;
use ridotto_import::RecordKind::{self, HeadCounts};
use ridotto_import::{Error, Ledger, Records};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::grouped;
use std::collections::BTreeSet;

/// A quarter of the days is held out, so there must be this many.
const FEWEST_DAYS: usize = 4;

impl Evidence {
    pub(crate) fn gather(
        scenario: &CheckedScenario,
        records: Records,
        rules: &[String],
    ) -> Result<Self, Error> {
        refuse_what_would_mislead(&records)?;
        let mut directory = Directory::new(scenario, rules)?;
        let mut evidence = Self::default();
        let tie = |ledger| evidence.tie(scenario, &mut directory, ledger);
        let ties: Vec<_> = records.ledgers.iter().map(tie).collect();
        let names = records.ledgers.iter().flat_map(Ledger::used_names);
        directory.check_rules(names.flat_map(|name| [&*name.own, &*name.game]))?;

        for (ledger, ties) in records.ledgers.into_iter().zip(ties) {
            let (kind, mut days) = (ledger.kind, BTreeSet::new());
            days.extend(ledger.records.iter().filter_map(|record| Some(record.hour()?.midnight())));
            if days.len() >= FEWEST_DAYS {
                evidence.cuts.0[kind as usize] = days.iter().nth_back(days.len() / 4 - 1).copied();
            } else {
                let why = format!("that takes records dated on {FEWEST_DAYS} days or more");
                evidence.notes.push(format!("the {} were not back-tested: {why}", kind.name()));
            }
            if !kind.counts_people() {
                evidence.take_play(scenario, &ledger, &ties);
            }
            for (name, series) in ledger.series {
                match ties.get(&name).cloned() {
                    Some(tie) if kind == HeadCounts => evidence.heads.push((tie.target, series)),
                    Some(tie) => evidence.doors.entry(tie.members()).or_default().push(series),
                    None => {}
                }
            }
        }
        evidence.widen_heads(scenario);
        Ok(evidence)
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
        let of_takings = (ledger.kind == RecordKind::Takings).then_some([
            "these are takings, which tell nothing of machines or sittings",
            "`ridotto outlook` forecasts from them; `--as slot-meters` fits the slots' hold to them",
        ]);
        let file = records.inspections.iter().find(|file| file.kind == ledger.kind);
        if let Some(([cause, remedy], file)) = of_takings.or(ledger.obstacle()).zip(file) {
            return Err(Diagnostic::new(&file.file, cause, remedy).into());
        }
    }
    Ok(())
}
