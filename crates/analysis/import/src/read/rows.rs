//! Turns one table's rows into records.

use super::balance::{Balance, Figures};
use super::figures::Unreadable;
use super::stamps::{Snag, Stamps};
use super::style::TableStyle;
use crate::calendar::SECONDS_A_DAY;
use crate::cell::{clock, date, number};
use crate::file::Row;
use crate::layout::summary::{self, Place, Summary};
use crate::layout::{Area, Columns, Header, Lane, Layout, Role, Table};
use crate::ledger::{Doubt, Ledger, Mark, Record, SLOTS, UNDATED};
use crate::name::fold_into;
use crate::{DateOrder, Name, RecordKind, limits};
use ridotto_syntax::wording::{grouped, quoted};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Where records go.
pub(super) struct Target<'a> {
    pub(super) ledger: &'a mut Ledger,
    /// Each name's place in the ledger.
    pub(super) places: &'a mut HashMap<Name, u32>,
}

pub(super) struct RowReader<'a> {
    /// The table's place in the ledger.
    pub(super) id: usize,
    pub(super) style: &'a TableStyle,
    pub(super) order: DateOrder,
    pub(super) delimiter: Option<u8>,
    pub(super) nets_free_play: bool,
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
    /// The last row's time, and its name, game and property as written.
    above: (i64, [String; 3]),
    /// Whether each of those has been written on two rows running, and so is never merged.
    repeats: [bool; 3],
    name: Name,
}

/// One row, and all that is known about its table.
struct Line<'a> {
    row: &'a Row,
    table: &'a Table,
    columns: &'a Columns,
    kind: RecordKind,
}

/// Why a row, or one of its lanes, gives no record.
enum Loss {
    /// Nothing is lost, since this column is empty.
    Empty(usize),
    Unreadable(Role, usize),
    TooWide,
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
        let line = Line { row, table: &layout.tables[at], columns, kind: layout.kind };
        self.check_quotes(&line)?;
        let stamp = self.state.stamps.read(layout, columns, part, row);
        if row.lone_cell().is_some()
            && (columns.key(Role::Date).is_none() || stamp.is_err())
            && line.lacks_figures()
        {
            self.note(target, &line, "left out as a remark, or for having no figures");
            return Ok(());
        } else if self.delimiter.is_some()
            && row.filled().any(|(at, _)| at >= line.table.labels.len())
        {
            self.lose(target, &line, Loss::TooWide);
            return Ok(());
        }
        let placed =
            stamp.map(|stamp| Some((stamp?, self.style.timekeeping.place(&stamp?, self.order)?)));
        let mark = match (self.mark(&line), placed) {
            (mark @ (Mark::Total | Mark::Unchecked), _) | (mark, Ok(_)) => mark,
            _ if row.texts().any(summary::is_mentioned) => Mark::Total,
            (_, Err(Snag::NoYear)) if !self.state.is_after_totals => {
                let cause =
                    format!("nothing shows the year of {}", quoted(&columns.text(row, Role::Date)));
                return Err(self.doubt(
                    row,
                    cause,
                    "write the dates in full, as 2027-01 or 2027-01-15",
                ));
            }
            (_, Err(Snag::Unreadable(role)))
                if !self.state.is_after_totals && has_digit(&columns.text(row, role)) =>
            {
                self.lose(target, &line, Loss::Unreadable(role, columns.key(role).unwrap_or(0)));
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
            mark: self.carry_names(&line, mark, second),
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
            let figures = match self.figures(line, lane, &blank, target) {
                Ok(figures) => figures,
                Err(Loss::Empty(column)) => {
                    empty = empty.or(Some(column));
                    continue;
                }
                Err(loss) => {
                    self.lose(target, line, loss);
                    continue;
                }
            };
            let name = self.name(line, lane, titled, target)?;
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
                self.note(target, line, "left out as totals")
            }
            Some(column) if line.kind.essential().is_some() => {
                self.lose(target, line, Loss::Empty(column))
            }
            Some(_) => self.note(target, line, "left out as a remark, or for having no figures"),
            None if self.state.stamps.was_carried
                && blank.mark == Mark::Plain
                && blank.second != UNDATED =>
            {
                self.note(target, line, "with no date, and given the last one above");
            }
            None => {}
        }
        Ok(())
    }

    fn mark(&self, line: &Line) -> Mark {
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

    /// Merged cells write a name once, for the rows under it. Returns the row's mark.
    fn carry_names(&mut self, line: &Line, mark: Mark, second: i64) -> Mark {
        let keys = [Role::Name, Role::Game, Role::Property].map(|role| line.columns.key(role));
        let written = keys.map(|column| column.map_or("", |column| line.row.cell(column)));
        let State { above: (before, names), repeats, .. } = &mut self.state;
        let is_nameless = keys.iter().any(Option::is_some) && written == [""; 3];
        // A total of several names has their time, where a merged name's next row has another.
        let is_total =
            is_nameless && mark == Mark::Plain && (second == *before || second == UNDATED);
        *before = second;
        for ((name, text), repeats) in names.iter_mut().zip(written).zip(repeats) {
            *repeats |= !text.is_empty() && name == text && mark == Mark::Plain;
            if !text.is_empty() || *repeats {
                text.clone_into(name);
            }
        }
        if is_total { Mark::Unnamed } else { mark }
    }

    fn name(
        &mut self,
        line: &Line,
        lane: &Lane,
        titled: Area,
        target: &mut Target,
    ) -> Result<u32, Doubt> {
        let State { name, above: (_, [own, game, property]), .. } = &mut self.state;
        let is_takings = line.kind == RecordKind::Takings;
        let property = if is_takings && !lane.name.is_empty() { &lane.name } else { &*property };
        fold_into(&mut name.property, property);
        fold_into(&mut name.game, game);
        match lane.name.as_str() {
            lane if lane.is_empty() || is_takings => fold_into(&mut name.own, own),
            lane => fold_into(&mut name.own, format!("{own} {lane}").trim()),
        }
        name.area = match lane.area {
            Area::House if is_takings => Area::of(&Header::new(game)).unwrap_or(titled),
            area => area,
        };
        if let Some(&place) = target.places.get(name) {
            return Ok(place);
        }
        let most = if line.kind.counts_people() { limits::COUNTED_NAMES } else { limits::NAMES };
        if target.ledger.names.len() == most {
            let cause = format!("the file is past the limit of {} names", grouped(most as f64, 0));
            return Err(self.doubt(
                line.row,
                cause,
                "export less, or read it without names by adding `--column name=`",
            ));
        }
        target.ledger.spellings.entry(name.property.clone()).or_insert_with(|| property.clone());
        target.places.insert(name.clone(), target.ledger.names.len() as u32);
        target.ledger.names.push(name.clone());
        Ok(target.ledger.names.len() as u32 - 1)
    }

    fn figures(
        &mut self,
        line: &Line,
        lane: &Lane,
        record: &Record,
        target: &mut Target,
    ) -> Result<[f64; SLOTS], Loss> {
        let is_record = matches!(record.mark, Mark::Plain | Mark::Perhaps);
        let style = |column: usize| self.style.figures[column].as_ref();
        let (mut figures, mut blanks) = (Figures::default(), Vec::new());
        for (&role, columns) in &lane.figures {
            for &column in columns {
                match style(column).map_or(Ok(None), |style| style.read(line.row, column, role)) {
                    Ok(Some(value)) => {
                        figures.set(role, Some(figures.get(role).unwrap_or(0.0) + value))
                    }
                    Err(Unreadable) if is_record => return Err(Loss::Unreadable(role, column)),
                    _ if line.kind.essential() == Some(role) && is_record => {
                        return Err(Loss::Empty(column));
                    }
                    _ => {}
                }
            }
            blanks.extend(
                (figures.get(role).is_none() && role.slot().is_some_and(|slot| slot < 4))
                    .then_some(columns[0]),
            );
        }
        // A formula that was never calculated is stored as 0.
        let win = lane.figures.get(&Role::Win).and_then(|columns| style(columns[0]));
        let worked_out = figures.worked_out_win();
        if worked_out.is_some()
            && (figures.get(Role::Win).is_none() || win.is_some_and(|win| win.is_all_zeros))
        {
            let free_play = figures.get(Role::FreePlay).filter(|_| self.nets_free_play);
            if figures.get(Role::Win).is_some() && is_record {
                self.note(
                    target,
                    line,
                    "with a win of 0 like every other, which was worked out instead",
                );
            }
            figures.set(Role::Win, worked_out.map(|win| win - free_play.unwrap_or(0.0)));
            figures.set(Role::FreePlay, None);
        } else if is_record {
            self.state.balance.add(&figures, win.map_or(1.0, |win| win.scale), line.row.line);
        }
        let by_hold = figures.get(Role::Handle).zip(figures.get(Role::Hold)).map(|(a, b)| a * b);
        figures.set(Role::Theo, figures.get(Role::Theo).or(by_hold));
        if figures.get(Role::Minutes).is_none() && is_record {
            figures.set(Role::Minutes, self.minutes_to_end(line, record)?);
        }
        let mut slots = [f64::NAN; SLOTS];
        for &role in line.kind.figures() {
            role.slot()
                .zip(figures.get(role))
                .into_iter()
                .for_each(|(slot, value)| slots[slot] = value);
        }
        if slots[..4].iter().all(|value| value.is_nan()) {
            return Err(Loss::Empty(blanks.first().copied().unwrap_or_default()));
        }
        for column in blanks.into_iter().filter(|_| is_record) {
            let header = quoted(&line.table.labels[column].shown);
            self.note(target, line, &format!("with no {header}, which is not taken as zero"));
        }
        Ok(slots)
    }

    fn minutes_to_end(&self, line: &Line, record: &Record) -> Result<Option<f64>, Loss> {
        let text = line.columns.text(line.row, Role::End);
        let Some(column) = line
            .columns
            .key(Role::End)
            .filter(|_| record.second != UNDATED && !number::is_missing(&text))
        else {
            return Ok(None);
        };
        let seconds = match date::parse(&text) {
            Some(stamp) => (self.style.timekeeping.place(&stamp, self.order))
                .map(|(second, offset)| second - i64::from(offset) - record.instant()),
            None => {
                clock::parse(&text).map(|clock| (clock - record.second).rem_euclid(SECONDS_A_DAY))
            }
        };
        let minutes = seconds.filter(|&seconds| seconds >= 0).map(|seconds| seconds as f64 / 60.0);
        minutes.map(Some).ok_or(Loss::Unreadable(Role::End, column))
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

    /// A quotation mark that is never closed swallows the rows after it into one cell.
    fn check_quotes(&self, line: &Line) -> Result<(), Doubt> {
        let Some(delimiter) = self.delimiter.map(char::from) else { return Ok(()) };
        let is_a_row = |text: &str| text.split(delimiter).count() >= line.table.labels.len();
        let cells = &line.row.cells;
        if cells.as_slice().contains('\n')
            && cells.iter().any(|cell| cell.lines().skip(1).any(is_a_row))
        {
            let cause = "a quotation mark here is not closed, so one cell holds the rows after it";
            return Err(self.doubt(line.row, cause.into(), "close it, or remove it"));
        }
        Ok(())
    }

    fn lose(&self, target: &mut Target, line: &Line, loss: Loss) {
        let header = |column: usize| quoted(&line.table.labels[column].shown);
        let (why, doubt, has_figure) = match loss {
            Loss::Empty(column) => {
                let why = format!(
                    "left out for having no {}, which is not taken as zero",
                    header(column)
                );
                return self.note(target, line, &why);
            }
            Loss::TooWide => {
                let remedy = "put quotation marks round any cell that holds the delimiter";
                let doubt =
                    self.doubt(line.row, "this row has more cells than the header".into(), remedy);
                ("for having more cells than the header".to_owned(), doubt, true)
            }
            Loss::Unreadable(role, column) => {
                let wanted = match role {
                    Role::Date => "a date in a known style",
                    Role::Time => "a time of day",
                    Role::End => "a time after the start",
                    _ if role.is_tally() || role == Role::Minutes => "a number, zero or more",
                    _ => "a number",
                };
                let text = if role.is_figure() {
                    line.row.cell(column).into()
                } else {
                    line.columns.text(line.row, role)
                };
                let cause = format!("{} under {} is not {wanted}", quoted(&text), header(column));
                let remedy =
                    format!("correct it, or pick a column with `--column {}=HEADER`", role.name());
                let doubt = self.doubt(line.row, cause, &remedy);
                (format!("because {} is not {wanted}", header(column)), doubt, has_digit(&text))
            }
        };
        self.note(target, line, &format!("left out {why}"));
        let file = &mut target.ledger.files[target.ledger.tables[self.id].file];
        file.lost[usize::from(!has_figure)] += 1;
        file.first_lost.get_or_insert(doubt);
    }

    fn note(&self, target: &mut Target, line: &Line, what: &str) {
        let file = target.ledger.tables[self.id].file;
        target.ledger.files[file].notes.add(line.table.sheet, line.row.line, what);
    }

    fn doubt(&self, row: &Row, cause: String, remedy: &str) -> Doubt {
        Doubt { table: self.id, line: row.line as u32, cause, remedy: remedy.to_owned() }
    }
}

impl Line<'_> {
    fn lacks_figures(&self) -> bool {
        self.row.filled().all(|(_, text)| number::parse(text).is_none())
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.starts_with('#')
}
