//! The records of one kind from every file, and where each came from.

use crate::calendar::{Hour, SECONDS_A_DAY, SECONDS_AN_HOUR};
use crate::notes::Notes;
use crate::{Assumption, Details, Name, RecordKind, Role, Series};
use std::collections::{BTreeMap, BTreeSet};

/// The figures of a record that are kept.
pub(crate) const SLOTS: usize = 5;
/// The second of a record that has no date.
pub(crate) const UNDATED: i64 = i64::MIN / 2;

/// One name's figures at one time. Millions are held at once, so it is kept small.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// By [`Role::slot`]. One that is missing is NaN.
    pub(crate) figures: [f64; SLOTS],
    /// On the casino's clock, from the epoch.
    pub(crate) second: i64,
    /// The seconds that it covers, or 0 until that is known.
    pub(crate) span: u32,
    pub(crate) name: u32,
    pub(crate) origin: u32,
    pub(crate) line: u32,
    /// A hash of the cells of its row that it does not keep, which may tell it from a repeat.
    pub(crate) rest: u32,
    /// Quarter-hours ahead of UTC, or 0 if that is not known.
    pub(crate) offset: i8,
    pub(crate) lane: u8,
    /// Whether it is the first record from its row.
    pub(crate) leads: bool,
    pub(crate) mark: Mark,
}

/// What a record is, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Plain,
    /// Labelled as the sum of others.
    Total,
    /// Labelled as an average, or as a sum of more than the file holds.
    Unchecked,
    /// Its name could be a label for totals.
    Perhaps,
    /// It lacks what others have, as an unlabelled total would.
    Undated,
    Untimed,
    Unnamed,
    /// Left out, or added to another.
    Gone,
}

/// All the records of one kind.
pub struct Ledger {
    /// Their kind.
    pub kind: RecordKind,
    /// In order of name and then of time.
    pub records: Vec<Record>,
    /// Their names, which some of the records may have lost.
    pub names: Vec<Name>,
    /// What the rows say of each machine or table, under its own name.
    pub details: BTreeMap<String, Details>,
    /// Each name's counts, if it counts people.
    pub series: BTreeMap<Name, Series>,
    /// Whether a header names a game, or speaks of tables.
    pub is_of_games: bool,
    pub(crate) origins: Vec<Origin>,
    pub(crate) tables: Vec<TableFacts>,
    pub(crate) files: Vec<FileFacts>,
    /// Each property's name as it was first written, under its folded one.
    pub(crate) spellings: BTreeMap<String, String>,
    pub(crate) assumptions: Vec<Assumption>,
}

/// The part of a table that a record is from.
pub(crate) struct Origin {
    pub(crate) table: usize,
    /// The title or sheet's name that would tell it from the other parts.
    pub(crate) label: String,
}

pub(crate) struct TableFacts {
    pub(crate) file: usize,
    pub(crate) sheet: usize,
    /// The header of each role's first column.
    pub(crate) headers: BTreeMap<Role, String>,
    /// Whether its times differ within a day.
    pub(crate) has_clocks: bool,
    /// Whether a date or a time marks the end of what its row counts.
    pub(crate) marks_end: bool,
    /// Whether most rows' wins are what went in less what came out.
    pub(crate) is_balanced: bool,
}

#[derive(Default)]
pub(crate) struct FileFacts {
    pub(crate) name: String,
    /// The casino that its first title names.
    pub(crate) title: Option<String>,
    pub(crate) notes: Notes,
    /// How many rows it has besides blank ones and headers, and how many of them are records.
    pub(crate) rows_seen: u64,
    pub(crate) rows: u64,
    /// The rows that held a figure but gave no record, and those with words in place of one.
    pub(crate) lost: [u64; 2],
    /// Whether it has rows that are the totals of other names, which may be in other files.
    pub(crate) is_sum_of_others: bool,
    pub(crate) first_lost: Option<Doubt>,
}

/// Why the reading stops, at one line of a file.
pub(crate) struct Doubt {
    pub(crate) table: usize,
    pub(crate) line: u32,
    pub(crate) cause: String,
    pub(crate) remedy: String,
}

impl Role {
    /// Its place among a record's figures. No kind of records has two roles with one place.
    pub(crate) fn slot(self) -> Option<usize> {
        match self {
            Self::Arrivals | Self::Present | Self::Handle | Self::Minutes => Some(0),
            Self::Games | Self::BuyIn => Some(1),
            Self::Theo | Self::AverageBet => Some(2),
            Self::Win => Some(3),
            Self::FreePlay | Self::Pace => Some(4),
            _ => None,
        }
    }
}

impl Record {
    /// One of its kind's figures, unless it is missing.
    pub fn figure(&self, role: Role) -> Option<f64> {
        Some(self.figures[role.slot()?]).filter(|value| !value.is_nan())
    }

    /// The hour in which it starts, if it has a date.
    pub fn hour(&self) -> Option<Hour> {
        (self.second != UNDATED).then(|| Hour::holding(self.second))
    }

    /// The same with its minutes, as a part of an hour.
    pub fn hours(&self) -> Option<f64> {
        (self.second != UNDATED).then(|| self.second as f64 / SECONDS_AN_HOUR as f64)
    }

    /// How many days it covers: 1, unless its rows go by the week or more.
    pub fn days(&self) -> u16 {
        (i64::from(self.span) / SECONDS_A_DAY).max(1) as u16
    }

    /// Its place in [`Ledger::names`].
    pub fn name(&self) -> usize {
        self.name as usize
    }

    /// Orders even the two passes through the hour that clocks repeat.
    pub(crate) fn instant(&self) -> i64 {
        self.second - i64::from(self.offset) * 900
    }

    /// Its figure that best tells how much play it holds.
    pub(crate) fn size(&self) -> f64 {
        [0, 1, 3].map(|slot| self.figures[slot]).into_iter().find(|v| !v.is_nan()).unwrap_or(0.0)
    }
}

impl Ledger {
    pub(crate) fn new(kind: RecordKind) -> Self {
        let (records, names, details, series, origins, tables, files, spellings, assumptions) =
            Default::default();
        let is_of_games = false;
        Self {
            kind,
            records,
            names,
            details,
            series,
            is_of_games,
            origins,
            tables,
            files,
            spellings,
            assumptions,
        }
    }

    /// The names that have records.
    pub fn used_names(&self) -> impl Iterator<Item = &Name> {
        self.by_name().map(|records| &self.names[records[0].name()])
    }

    /// Whether its rows are sittings with their times, or are mostly an hour apart or less.
    pub fn goes_by_the_hour(&self) -> bool {
        let hours: BTreeSet<_> = self.records.iter().filter_map(Record::hour).collect();
        let are_followed = hours.iter().filter(|hour| hours.contains(&Hour(hour.0 + 1))).count();
        self.records.iter().all(|record| self.table_of(record).has_clocks)
            && (self.kind == RecordKind::TableRatings || 2 * are_followed > hours.len())
    }

    /// Each name's records.
    pub fn by_name(&self) -> impl Iterator<Item = &[Record]> + Clone {
        self.records.chunk_by(|a, b| a.name == b.name)
    }

    /// The slots whose figures add up.
    pub(crate) fn additive(&self) -> &'static [usize] {
        if self.kind == RecordKind::TableRatings { &[0, 1, 3] } else { &[0, 1, 2, 3] }
    }

    pub(crate) fn assumes(&self, assumption: Assumption) -> bool {
        self.assumptions.contains(&assumption)
    }

    pub(crate) fn table_of(&self, record: &Record) -> &TableFacts {
        &self.tables[self.origins[record.origin as usize].table]
    }

    pub(crate) fn doubt(&self, record: &Record, cause: impl Into<String>, remedy: &str) -> Doubt {
        let (table, line) = (self.origins[record.origin as usize].table, record.line);
        Doubt { table, line, cause: cause.into(), remedy: remedy.to_owned() }
    }

    /// Tells of the record at a place. `what` finishes a sentence that starts with its row.
    pub(crate) fn note(&mut self, place: usize, what: &str) {
        let record = self.records[place];
        let &TableFacts { file, sheet, .. } = self.table_of(&record);
        self.files[file].notes.add(sheet, record.line as usize, what);
    }

    /// Tells every file's reader of something.
    pub(crate) fn say(&mut self, sentence: &str) {
        self.files.iter_mut().for_each(|file| file.notes.say(sentence));
    }

    /// Marks a record to go at the next [`Self::sweep`], with a note if there is a reason to tell.
    pub(crate) fn leave_out(&mut self, place: usize, why: Option<&str>) {
        why.into_iter().for_each(|why| self.note(place, &format!("left out {why}")));
        let record = self.records[place];
        let file = self.table_of(&record).file;
        self.files[file].rows -= u64::from(record.leads);
        self.records[place] = Record { mark: Mark::Gone, leads: false, ..record };
    }

    pub(crate) fn sweep(&mut self) {
        self.records.retain(|record| record.mark != Mark::Gone);
    }

    /// Brings each name's records together in order of time, with identical ones side by side.
    pub(crate) fn sort(&mut self) {
        let rest = |r: &Record| (r.rest, r.figures.map(f64::to_bits), r.origin, r.line);
        self.records.sort_unstable_by(|a, b| {
            (a.name, a.instant()).cmp(&(b.name, b.instant())).then_with(|| rest(a).cmp(&rest(b)))
        });
    }
}

/// The stretches of `records` in which neighbours are alike, as ranges of places.
pub(crate) fn runs(
    records: &[Record],
    are_alike: impl Fn(&Record, &Record) -> bool,
) -> impl Iterator<Item = std::ops::Range<usize>> {
    records.chunk_by(are_alike).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    })
}
