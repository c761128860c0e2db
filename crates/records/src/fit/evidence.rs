//! Several exports sorted by what they tell of in the scenario, with a date at which to split each.

use super::heads::Heads;
use super::names::{Directory, Target};
use super::tally::{Measure, Tally};
use super::{Match, listed};
use crate::RecordKind::{self, DoorCounts, HeadCounts, SlotMeters, TableRatings};
use crate::calendar::Hour;
use crate::counts::Series;
use crate::inspect::Name;
use crate::read::{Entry, Role, Sink};
use crate::{Error, Records, Watch};
use ridotto_casino::Scenario;
use ridotto_house_games::Kind;
use ridotto_syntax::wording::grouped;
use std::collections::{BTreeMap, BTreeSet};

/// A quarter of the days is held out, so there must be this many.
const FEWEST_DAYS: usize = 4;
/// Stands for the day of records that have no dates. It is before every cut.
const UNDATED: Hour = Hour(i32::MIN / 2);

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

/// Where a name's rows go: doors for door counts, and games for the rest.
#[derive(Clone)]
struct Tie {
    target: Target,
    members: BTreeSet<usize>,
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

    /// Ties every name in the records of one kind, pooling those that mean nothing to the scenario.
    fn tie(
        &mut self,
        scenario: &Scenario,
        directory: &mut Directory,
        records: &[Records],
        kind: RecordKind,
    ) -> BTreeMap<Name, Tie> {
        let files = records.iter().filter(|file| file.inspection.kind == kind);
        let names: BTreeSet<_> = files.clone().flat_map(|file| file.names.keys()).collect();
        let found: Vec<_> = names.iter().map(|name| directory.find(name, kind)).collect();
        let mut members = BTreeMap::new();
        let mut members_of = |target: &Target| -> BTreeSet<usize> {
            let work_out = || match (target, kind) {
                (Target::Door(door), _) => [*door].into(),
                (Target::All, DoorCounts) => (0..scenario.doors.len()).collect(),
                _ => target.games(scenario, kind),
            };
            members.entry(target.clone()).or_insert_with(work_out).clone()
        };
        let named: BTreeSet<_> = found.iter().flatten().flat_map(|(t, _)| members_of(t)).collect();
        let is_of_games =
            files.clone().any(|f| f.reader.has(Role::Game) || f.reader.mentions_tables());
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
                DoorCounts => members.iter().map(|&door| scenario.doors[door].id.clone()).collect(),
                _ if is_everybody => vec!["all".to_owned()],
                _ => members.iter().map(|&game| scenario.games[game].name.clone()).collect(),
            };
            if !ours.is_empty() {
                ties.insert(name.clone(), Tie { target, members });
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

    fn take_play(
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
