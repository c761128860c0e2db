//! Decides where each name's rows go, and tells the user.

use crate::Match;
use crate::evidence::Evidence;
use crate::names::{Directory, Target};
use ridotto_compile::CheckedScenario;
use ridotto_import::Name;
use ridotto_import::RecordKind::{self, DoorCounts, HeadCounts, SlotMeters, TableRatings};
use std::collections::{BTreeMap, BTreeSet};

/// Where a name's rows go: doors for door counts, and games for the rest.
#[derive(Clone)]
pub(crate) struct Tie {
    pub(crate) target: Target,
    /// Their places in the scenario's list.
    members: BTreeSet<usize>,
    /// Whether its name or a rule says so, and not a guess.
    pub(super) is_named: bool,
}

impl Tie {
    pub(super) fn members<Id: From<usize> + Ord>(&self) -> BTreeSet<Id> {
        self.members.iter().map(|&place| place.into()).collect()
    }
}

impl Evidence {
    /// Ties every name in the records of one kind, pooling those that mean nothing to the scenario.
    pub(crate) fn tie(
        &mut self,
        scenario: &CheckedScenario,
        directory: &mut Directory,
        (kind, is_of_games): (RecordKind, bool),
        names: BTreeSet<&Name>,
    ) -> BTreeMap<Name, Tie> {
        let found: Vec<_> = names.iter().map(|name| directory.find(name, kind)).collect();
        let mut members = BTreeMap::<Target, BTreeSet<usize>>::new();
        let mut members_of = |target: &Target| -> BTreeSet<usize> {
            let work_out = || match (target, kind) {
                (Target::Door(door), _) => [usize::from(*door)].into(),
                (Target::All, DoorCounts) => (0..scenario.doors.len()).collect(),
                _ => target.games(scenario, kind).into_iter().map(usize::from).collect(),
            };
            members.entry(target.clone()).or_insert_with(work_out).clone()
        };
        let named: BTreeSet<_> = found.iter().flatten().flat_map(|(t, _)| members_of(t)).collect();
        let rest = match kind {
            // Beside known games, an unknown one is a game that the scenario lacks.
            HeadCounts | TableRatings if !named.is_empty() => Target::Nothing,
            HeadCounts if is_of_games => Target::Tables,
            _ => Target::All,
        };
        let spare: BTreeSet<_> = members_of(&rest).difference(&named).copied().collect();

        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        let mut ties = BTreeMap::new();
        for (name, found) in names.into_iter().zip(found) {
            let (target, by) = found.unwrap_or((rest.clone(), "pooling"));
            let members = match (by, kind) {
                // People who came in somewhere are arrivals, even if every door has its own count.
                ("pooling", DoorCounts) if spare.is_empty() => members_of(&rest),
                ("pooling", _) => spare.clone(),
                _ => members_of(&target),
            };
            let is_everybody = (&target, kind) == (&Target::All, HeadCounts);
            let ours: Vec<_> = match kind {
                DoorCounts => {
                    members.iter().map(|&door| scenario.doors.raw[door].id.clone()).collect()
                }
                _ if is_everybody => vec!["all".to_owned()],
                _ => members.iter().map(|&game| scenario.games.raw[game].name.clone()).collect(),
            };
            // What a machine took counts for the house, even if it has since left the floor.
            let has_left = kind == SlotMeters && by == "pooling" && !named.is_empty();
            if !ours.is_empty() || has_left {
                ties.insert(
                    name.clone(),
                    Tie { target, members, is_named: by == "name" || by == "--map" },
                );
            }
            let by = if ours.is_empty() && by != "--map" { "no match" } else { by };
            groups.entry((ours.is_empty(), ours, by)).or_default().push(name.shown());
        }
        self.matches.extend(groups.into_iter().map(|((_, ours, by), theirs)| {
            let theirs = theirs.into_iter().filter(|name| !name.is_empty()).map(str::to_owned);
            Match { kind, theirs: theirs.collect(), ours, by }
        }));
        ties
    }
}
