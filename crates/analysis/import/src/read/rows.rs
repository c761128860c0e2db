//! Turns one table's rows into records.

use super::balance::Balance;
use super::line::{Line, Loss, has_digit};
use super::names::{Names, Target};
use super::stamps::{Snag, Stamps};
use super::style::TableStyle;
use crate::calendar::SECONDS_A_DAY;
use crate::file::Row;
use crate::layout::summary::{self, Place, Summary};
use crate::layout::{Area, Layout, Role};
use crate::ledger::{Doubt, Mark, Record, SLOTS, UNDATED};
use crate::{DateOrder, RecordKind, notes};
use ridotto_syntax::wording::quoted;
use std::hash::{DefaultHasher, Hash, Hasher};

pub(super) struct RowReader<'a> {
    /// The table's place in the ledger.
    pub(super) id: usize,
    pub(super) style: &'a TableStyle,
    pub(super) order: DateOrder,
    pub(super) delimiter: Option<u8>,
    pub(super) nets_free_play: bool,
    /// Whether the user gave the unit of money.
    pub(super) knows_unit: bool,
    pub(super) state: State,
}

/// What the rows so far have shown.
#[derive(Default)]
pub(super) struct State {
    pub(super) stamps: Stamps,
    pub(super) balance: Balance,
    pub(super) has_totals: bool,
    /// The role of each column that is read.
    pub(super) roles: Vec<Option<Role>>,
    /// Whether the last row was totals, so that what follows with no date is a footnote.
    is_after_totals: bool,
    has_begun: bool,
    names: Names,
}

impl RowReader<'_> {
    /// `origin` is the place in the ledger of the row's `part`.
    pub(super) fn take(
        &mut self,
        layout: &Layout,
        (part, origin): (usize, u32),
        row: &Row,
        target: &mut Target,
    ) -> Result<(), Doubt> {
        let at = layout.parts[part].table;
        let Some(columns) = &layout.columns[at] else { return Ok(()) };
        let line = Line { id: self.id, row, table: &layout.tables[at], columns, kind: layout.kind };
        line.check_quotes(self.delimiter)?;
        if !std::mem::replace(&mut self.state.has_begun, true) && !self.knows_unit {
            line.refuse_unit()?;
        }
        let stamp = self.state.stamps.read(layout, columns, part, row);
        if row.lone_cell().is_some()
            && (columns.key(Role::Date).is_none() || stamp.is_err())
            && line.lacks_figures()
        {
            line.note(target.ledger, notes::REMARK);
            return Ok(());
        } else if self.delimiter.is_some()
            && row.filled().any(|(at, _)| at >= line.table.labels.len())
        {
            line.lose(target.ledger, Loss::TooWide);
            return Ok(());
        } else if self.is_of_people_leaving(&line) {
            line.note(target.ledger, "left out as people leaving");
            return Ok(());
        }
        let placed =
            stamp.map(|stamp| Some((stamp?, self.style.timekeeping.place(&stamp?, self.order)?)));
        let mark = match (self.mark(&line), placed) {
            (mark @ (Mark::Total | Mark::Unchecked), _) | (mark, Ok(_)) => mark,
            _ if row.texts().any(summary::is_mentioned)
                || summary::is_long_period(&columns.text(row, Role::Date)) =>
            {
                Mark::Total
            }
            (_, Err(Snag::NoYear)) if !self.state.is_after_totals => {
                let cause =
                    format!("nothing shows the year of {}", quoted(&columns.text(row, Role::Date)));
                return Err(line.doubt(cause, "write the dates in full, as 2027-01 or 2027-01-15"));
            }
            (_, Err(Snag::Unreadable(role)))
                if !self.state.is_after_totals && has_digit(&columns.text(row, role)) =>
            {
                line.lose(target.ledger, Loss::Unreadable(role, columns.key(role).unwrap_or(0)));
                return Ok(());
            }
            (_, Err(Snag::Missing(Role::Time) | Snag::Unreadable(Role::Time))) => Mark::Untimed,
            (_, Err(_)) => Mark::Undated,
        };
        let (stamp, (second, offset)) =
            placed.ok().flatten().unwrap_or((Default::default(), (UNDATED, 0)));
        let month = stamp.days[0].filter(|_| stamp.is_month && stamp.clock.is_none());
        let record = Record {
            figures: [f64::NAN; SLOTS],
            second,
            span: month.map_or(0, |month| month.days_in_month() as u32 * SECONDS_A_DAY as u32),
            name: 0,
            origin,
            line: row.line as u32,
            rest: self.hash_of_unused(row),
            offset: (offset / 900) as i8,
            lane: 0,
            leads: true,
            mark: self.state.names.carry(&line, mark, second),
        };
        self.state.has_totals |= mark == Mark::Total;
        self.state.is_after_totals =
            mark == Mark::Total || self.state.is_after_totals && second == UNDATED;
        self.add_lanes(&line, layout.parts[part].area, record, target)
    }

    fn add_lanes(
        &mut self,
        line: &Line,
        titled: Area,
        blank: Record,
        target: &mut Target,
    ) -> Result<(), Doubt> {
        let (mut leads, mut empty) = (true, None);
        for (place, lane) in line.columns.lanes.iter().enumerate() {
            let figures = match self.figures(line, lane, &blank, target.ledger) {
                Ok(figures) => figures,
                Err(Loss::Empty(column)) => {
                    empty = empty.or(Some(column));
                    continue;
                }
                Err(Loss::Uncalculated(column)) => {
                    let header = quoted(&line.table.labels[column].shown);
                    let cause = format!("the formula under {header} has never been calculated");
                    return Err(
                        line.doubt(cause, "open the workbook in a spreadsheet, and save it")
                    );
                }
                Err(loss) => {
                    line.lose(target.ledger, loss);
                    continue;
                }
            };
            let name = self.state.names.place(line, lane, titled, target)?;
            if matches!(line.kind, RecordKind::SlotMeters | RecordKind::TableRatings) {
                self.state.names.describe(line, target.ledger);
            }
            target.ledger.records.push(Record {
                figures,
                name,
                lane: place.min(255) as u8,
                leads,
                ..blank
            });
            let file = target.ledger.tables[self.id].file;
            target.ledger.files[file].rows += u64::from(std::mem::take(&mut leads));
        }
        match empty.filter(|_| leads) {
            Some(_) if matches!(blank.mark, Mark::Total | Mark::Unchecked) => {
                line.note(target.ledger, notes::TOTALS)
            }
            Some(column) if line.kind.essential().is_some() => {
                line.lose(target.ledger, Loss::Empty(column))
            }
            Some(_) => line.note(target.ledger, notes::REMARK),
            None if self.state.stamps.was_carried
                && blank.mark == Mark::Plain
                && blank.second != UNDATED =>
            {
                line.note(target.ledger, "with no date, and given the last one above");
            }
            None => {}
        }
        Ok(())
    }

    /// Some counters give a row for each direction.
    fn is_of_people_leaving(&self, line: &Line) -> bool {
        const WORDS: [&str; 9] =
            ["out", "exit", "outbound", "outgoing", "aus", "raus", "sortie", "salida", "uscita"];
        let is_unused = |column| self.state.roles.get(column) == Some(&None);
        line.kind == RecordKind::DoorCounts
            && line.row.filled().any(|(column, text)| {
                is_unused(column) && WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
            })
    }

    fn mark(&self, line: &Line) -> Mark {
        let is_list = line.kind == RecordKind::SlotMeters && line.columns.key(Role::Date).is_none();
        if (self.state.is_after_totals || is_list)
            && line.row.filled().next().is_some_and(|(_, text)| summary::is_statistic(text))
        {
            return Mark::Unchecked;
        }
        let summary = line.row.filled().filter_map(|(column, text)| {
            let place = match self.state.roles.get(column).copied().flatten() {
                Some(role) if !role.is_figure() => Place::Key,
                _ if column == 0 => Place::First,
                _ => Place::Elsewhere,
            };
            Summary::of(text, place, line.kind == RecordKind::HeadCounts)
        });
        match summary.min_by_key(|&summary| summary == Summary::Perhaps) {
            Some(Summary::Total) => Mark::Total,
            Some(Summary::Unchecked) => Mark::Unchecked,
            Some(Summary::Perhaps) => Mark::Perhaps,
            None => Mark::Plain,
        }
    }

    fn hash_of_unused(&self, row: &Row) -> u32 {
        let mut hasher = DefaultHasher::new();
        let is_kept = |role: Role| !role.is_figure() || role.slot().is_some();
        let unused =
            self.state.roles.iter().enumerate().filter(|(_, role)| !role.is_some_and(is_kept));
        unused
            .map(|(column, _)| row.cell(column))
            .filter(|text| !text.is_empty())
            .for_each(|text| text.hash(&mut hasher));
        hasher.finish() as u32
    }
}
