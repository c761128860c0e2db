//! One row under its header, and what is said when it gives no record.

use crate::cell::number;
use crate::file::Row;
use crate::layout::{Columns, Role, Table};
use crate::ledger::{Doubt, Ledger};
use crate::{Details, RecordKind};
use ridotto_syntax::wording::quoted;

/// One row, and all that is known about its table.
pub(super) struct Line<'a> {
    /// The table's place in the ledger.
    pub(super) id: usize,
    pub(super) row: &'a Row,
    pub(super) table: &'a Table,
    pub(super) columns: &'a Columns,
    pub(super) kind: RecordKind,
}

/// Why a row, or one of its lanes, gives no record.
pub(super) enum Loss {
    /// Nothing is lost, since this column is empty.
    Empty(usize),
    Unreadable(Role, usize),
    /// This column has a formula with no result.
    Uncalculated(usize),
    TooWide,
}

impl Line<'_> {
    /// A quotation mark that is never closed swallows the rows after it into one cell.
    pub(super) fn check_quotes(&self, delimiter: Option<u8>) -> Result<(), Doubt> {
        let Some(delimiter) = delimiter.map(char::from) else { return Ok(()) };
        let is_a_row = |text: &str| text.split(delimiter).count() >= self.table.labels.len();
        let cells = &self.row.cells;
        if cells.as_slice().contains('\n')
            && cells.iter().any(|cell| cell.lines().skip(1).any(is_a_row))
        {
            let cause = "a quotation mark here is not closed, so one cell holds the rows after it";
            return Err(self.doubt(cause.into(), "close it, or remove it"));
        }
        Ok(())
    }

    /// Under the header, a row that has only words and only under figures may give their unit.
    pub(super) fn refuse_unit(&self) -> Result<(), Doubt> {
        let has_key = self.columns.keys.values().flatten().any(|&at| !self.row.cell(at).is_empty());
        let money = self.columns.all().filter(|(_, role, _)| role.is_money());
        let mut texts = money.map(|(column, ..)| self.row.cell(column));
        let is_unknown = |text: &&str| {
            !number::is_missing(text) && number::parse(&format!("1 {text}")).is_none()
        };
        match texts.find(is_unknown).filter(|_| !has_key && self.lacks_figures()) {
            Some(text) => Err(self.doubt(
                format!(
                    "{} may be the unit of the figures under it, and is not known",
                    quoted(text)
                ),
                "add `--unit money=ones`, `--unit money=thousands` or `--unit money=millions`",
            )),
            None => Ok(()),
        }
    }

    pub(super) fn lose(&self, ledger: &mut Ledger, loss: Loss) {
        let header = |column: usize| quoted(&self.table.labels[column].shown);
        let (why, doubt, has_figure) = match loss {
            Loss::Empty(column) | Loss::Uncalculated(column) => {
                let why = format!(
                    "left out for having no {}, which is not taken as zero",
                    header(column)
                );
                return self.note(ledger, &why);
            }
            Loss::TooWide => {
                let remedy = "put quotation marks round any cell that holds the delimiter";
                let doubt = self.doubt("this row has more cells than the header".into(), remedy);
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
                    self.row.cell(column).into()
                } else {
                    self.columns.text(self.row, role)
                };
                let cause = format!("{} under {} is not {wanted}", quoted(&text), header(column));
                let remedy =
                    format!("correct it, or pick a column with `--column {}=HEADER`", role.name());
                let doubt = self.doubt(cause, &remedy);
                // An idle machine's hold divides by 0, where other errors hide a figure.
                let is_broken = text.starts_with('#') && !text.starts_with("#DIV");
                let has_figure = is_broken
                    || if role.is_figure() { is_garbled(&text) } else { has_digit(&text) };
                (format!("because {} is not {wanted}", header(column)), doubt, has_figure)
            }
        };
        self.note(ledger, &format!("left out {why}"));
        let file = &mut ledger.files[ledger.tables[self.id].file];
        file.lost[usize::from(!has_figure)] += 1;
        file.first_lost.get_or_insert(doubt);
    }

    /// What its cells say in words of a machine or a table.
    pub(super) fn details(&self, name: &str) -> Details {
        let text = |role| self.columns.key(role).map_or("", |column| self.row.cell(column));
        let title = [Role::Game, Role::Title].map(text).into_iter().find(|text| !text.is_empty());
        let [name, title, maker, zone] =
            [name, title.unwrap_or_default(), text(Role::Maker), text(Role::Zone)]
                .map(str::to_owned);
        Details { name, title, maker, zone, ..Details::default() }
    }

    pub(super) fn note(&self, ledger: &mut Ledger, what: &str) {
        let file = ledger.tables[self.id].file;
        ledger.files[file].notes.add(self.table.sheet, self.row.line, what);
    }

    pub(super) fn doubt(&self, cause: String, remedy: &str) -> Doubt {
        Doubt { table: self.id, line: self.row.line as u32, cause, remedy: remedy.to_owned() }
    }

    pub(super) fn lacks_figures(&self) -> bool {
        self.row.filled().all(|(_, text)| number::parse(text).is_none())
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.starts_with('#')
}

/// Whether a cell that is no number may hide one, as "Closed due to COVID-19" does not.
pub(super) fn is_garbled(text: &str) -> bool {
    has_digit(text) && text.split(' ').count() <= 3
}
