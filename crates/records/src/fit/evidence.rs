//! Several exports sorted by what they tell of in the scenario, with a date at which to split each.

use super::Match;
use super::goal::Goal;
use super::heads::Heads;
use super::names::{Directory, Target};
use super::ties::Tie;
use crate::RecordKind::{self, HeadCounts};
use crate::calendar::Hour;
use crate::counts::Series;
use crate::read::Name;
use crate::{Error, Records, Watch};
use ridotto_casino::Scenario;
use ridotto_syntax::wording::grouped;
use std::collections::{BTreeMap, BTreeSet};

/// A quarter of the days is held out, so there must be this many.
const FEWEST_DAYS: usize = 4;

#[derive(Default)]
pub(super) struct Evidence {
    /// Counts, under the doors that they are shared among.
    pub(super) doors: BTreeMap<BTreeSet<usize>, Vec<Series>>,
    pub(super) heads: Vec<(Target, Series)>,
    pub(super) goals: Vec<Goal>,
    /// The first held-out hour of each kind of records that has enough days.
    pub(super) cuts: Cuts,
    pub(super) matches: Vec<Match>,
    pub(super) notes: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cuts([Option<Hour>; 4]);

impl Cuts {
    pub(super) fn of(self, kind: RecordKind) -> Hour {
        self.0[kind as usize].unwrap_or(Hour::NEVER)
    }

    pub(super) fn any(self) -> bool {
        self.0.iter().any(Option::is_some)
    }
}

impl Evidence {
    pub(super) fn gather(
        scenario: &Scenario,
        mut records: Vec<Records>,
        rules: &[String],
        watch: Watch,
    ) -> Result<Self, Error> {
        if let Some(fault) = records.iter_mut().find_map(|file| file.obstacle.take()) {
            return Err(fault.into());
        }
        let mut directory = Directory::new(scenario, rules)?;
        let mut evidence = Self::default();
        let ties =
            RecordKind::ALL.map(|kind| evidence.tie(scenario, &mut directory, &records, kind));
        let names = records.iter().flat_map(|file| file.names.keys());
        directory.check_rules(names.flat_map(|name| [&*name.own, &*name.game]))?;

        for (kind, ties) in RecordKind::ALL.into_iter().zip(ties) {
            let mut files: Vec<_> =
                records.iter_mut().filter(|f| f.inspection.kind == kind).collect();
            let days: BTreeSet<_> = files.iter().flat_map(|file| &file.days).copied().collect();
            if days.len() >= FEWEST_DAYS {
                evidence.cuts.0[kind as usize] = days.iter().nth_back(days.len() / 4 - 1).copied();
            } else if !files.is_empty() {
                let kind = kind.name();
                let why = format!("that takes records dated on {FEWEST_DAYS} days or more");
                evidence.notes.push(format!("the {kind} were not back-tested: {why}"));
            }
            if kind.counts_people() {
                evidence.take_counts(kind, &mut files, &ties);
            } else {
                evidence.take_play(scenario, kind, &mut files, &ties, watch)?;
            }
        }
        evidence.widen_heads(scenario);
        Ok(evidence)
    }

    /// Takes head counts as of everybody inside, if the games that they were tied to unasked
    /// cannot seat them. The held-out counts have no say.
    fn widen_heads(&mut self, scenario: &Scenario) {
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

    fn take_counts(
        &mut self,
        kind: RecordKind,
        files: &mut [&mut Records],
        ties: &BTreeMap<Name, Tie>,
    ) {
        let mut all: BTreeMap<(Name, usize), Series> = BTreeMap::new();
        let mut overlap = 0;
        for (name, series) in files.iter_mut().flat_map(|file| std::mem::take(&mut file.names)) {
            let Some(series) = series else { continue };
            match all.get_mut(&(name.clone(), series.span)) {
                Some(earlier) => overlap += earlier.merge(series),
                None => drop(all.insert((name, series.span), series)),
            }
        }
        if overlap > 0 {
            self.notes.push(format!(
                "{overlap} counts in the {} are for a name and hour that an earlier file has, and \
                 were left out; different doors or places need a column that names them",
                kind.name()
            ));
        }
        for ((name, _), series) in all {
            match ties.get(&name).cloned() {
                Some(tie) if kind == HeadCounts => self.heads.push((tie.target, series)),
                Some(tie) => self.doors.entry(tie.members).or_default().push(series),
                None => {}
            }
        }
    }
}
