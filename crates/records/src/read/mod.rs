//! Reads an export as a stream of records. No row is kept, and none is left out without a note.

mod candidate;
mod columns;
mod entry;
mod header;
mod heading;
mod joined;
mod layout;
mod left_out;
mod lexicon;
mod name;
mod notes;
mod number;
mod row;
mod spelling;
mod stamp;
mod text;
mod totals;
mod workbook;

pub use heading::Heading;
pub use lexicon::RecordKind;
pub use number::DecimalMark;
pub use row::Export;
pub use stamp::DateOrder;

pub(crate) use entry::Entry;
pub(crate) use lexicon::Role;
pub(crate) use name::{Name, folded};
pub(crate) use notes::Notes;

use crate::{Error, Progress, Watch};
use entry::{Interpreter, Snag};
use header::Header;
use layout::Layout;
use left_out::{aside, check_quotes, explain};
use number::Number;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{grouped, quoted};
use row::{Form, Row};
use spelling::{Doubt, Spelling};
use totals::RunningSum;

const ROWS_BETWEEN_CHECKS: u64 = 1 << 13;
/// With more unreadable rows than one in this many, the file has been misunderstood.
const ROWS_FOR_EACH_BAD_ONE: u64 = 10;

/// What the user knows about an export that it may not show.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Its kind.
    pub kind: Option<RecordKind>,
    /// Columns, each as `OURS=THEIRS`.
    pub columns: Vec<String>,
    /// Whether `columns` are for several exports, so that this one need not have them all.
    pub is_shared: bool,
    /// The order of its dates.
    pub dates: Option<DateOrder>,
    /// Its decimal mark.
    pub decimal: Option<DecimalMark>,
    /// Its sheet, if it is a workbook.
    pub sheet: Option<String>,
    /// The minute at which its dates turn, if they are gaming days.
    pub day_starts: u32,
}

/// An export whose columns are known, and which can be read any number of times.
pub(crate) struct Reader {
    pub(crate) export: Export,
    pub(crate) spelling: Spelling,
    layout: Layout,
    day_starts: u32,
}

/// What one pass over an export came to.
#[derive(Default)]
pub(crate) struct Pass {
    pub(crate) rows: u64,
    /// Rows that are neither blank, the header nor records.
    pub(crate) left_out: u64,
    pub(crate) warnings: Vec<String>,
}

/// Takes the records of one pass.
pub(crate) trait Sink {
    /// Fails with a cause and a remedy.
    fn take(&mut self, entry: &Entry) -> Result<(), (String, &'static str)>;
}

impl Reader {
    pub(crate) fn open(mut export: Export, hints: &Hints) -> Result<Self, Error> {
        let layout = Layout::find(&mut export, hints)?;
        let spelling = Spelling { dates: hints.dates, decimal: hints.decimal };
        let is_gaming_day = layout.says(Role::Date, &["gaming", "business", "audit"]);
        let mut reader = Self { export, spelling, layout, day_starts: hints.day_starts };
        if is_gaming_day && hints.day_starts == 0 && reader.has(Role::Time) {
            let warning = "the dates seem to be gaming days, but are read as calendar days; if \
                           they turn at 06:00, say, add --day-starts 06:00";
            reader.layout.warnings.push(warning.to_owned());
        }
        let scaled = reader.columns().filter(|(_, role)| role.is_some_and(Role::is_scaled));
        let warn = |(header, _): (&str, _)| {
            let scale = Some(Header::new(header).scale()).filter(|&scale| scale != 1.0)?;
            let by = grouped(scale, if scale < 1.0 { 2 } else { 0 });
            Some(format!("{} was multiplied by {by}, as its header says", quoted(header)))
        };
        let warnings: Vec<_> = scaled.filter_map(warn).collect();
        reader.layout.warnings.extend(warnings);
        Ok(reader)
    }

    pub(crate) fn kind(&self) -> RecordKind {
        self.layout.kind
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.layout.column(role).is_some()
    }

    pub(crate) fn follows(&self, hint: &str) -> bool {
        !self.layout.idle_hints.iter().any(|idle| idle == hint)
    }

    /// Each column's header, and what it was read as.
    pub(crate) fn columns(&self) -> impl Iterator<Item = (&str, Option<Role>)> {
        self.layout.header.texts().enumerate().map(|(column, header)| {
            let mut roles = self.layout.columns.iter();
            (header, roles.find(|(_, columns)| columns.contains(&column)).map(|(&role, _)| role))
        })
    }

    /// Whether any header speaks of table games.
    pub(crate) fn mentions_tables(&self) -> bool {
        let mut headers = self.layout.header.texts().map(str::to_lowercase);
        headers.any(|header| header.contains("table") || header.starts_with("pit"))
    }

    /// Fills a new sink with every record, starting again if a value needs later ones to be read.
    pub(crate) fn read<S: Sink>(
        &mut self,
        new_sink: impl Fn() -> S,
        watch: Watch,
    ) -> Result<(S, Pass), Error> {
        loop {
            let mut sink = new_sink();
            match self.pass(&mut sink, watch)? {
                Ok(pass) => return Ok((sink, pass)),
                Err((row, role, column)) => self.settle(&row, role, column, watch)?,
            }
        }
    }

    /// Reads to the end, or to the first cell that can be read two ways.
    fn pass(
        &mut self,
        sink: &mut impl Sink,
        watch: Watch,
    ) -> Result<Result<Pass, (Row, Role, usize)>, Error> {
        let (layout, origin) = (&self.layout, self.export.name.clone());
        let mut interpreter = Interpreter::new(layout, self.spelling, self.day_starts);
        let (mut pass, mut bad_rows) = (Pass::default(), 0);
        let (mut first_fault, mut unsettled) = (None, None);
        let (mut first_label, mut sum) = (None, RunningSum::default());
        self.export.walk(&layout.form, &mut |row| {
            if (pass.rows + pass.left_out) % ROWS_BETWEEN_CHECKS == 0 {
                watch.tell(Progress::Reading { rows: pass.rows })?;
            }
            if row.line == layout.header.line {
                return Ok(true);
            }
            check_quotes(layout, &origin, row)?;
            let what = match aside(layout, row).map_or_else(|| Ok(interpreter.entry(row)), Err) {
                Err(what) => {
                    if first_label.is_none() && row.line > layout.header.line {
                        first_label = totals::label(layout, row).map(str::to_owned);
                    }
                    what.to_owned()
                }
                Ok(Ok(entry)) => {
                    pass.rows += 1;
                    if sum.is_met_by(&entry, layout.kind) {
                        let what = "kept, though the name and the sum suggest totals of the rows \
                                    above; if so, shorten the name to `Total`";
                        interpreter.notes.add(row.line, what);
                    }
                    let fault =
                        |(cause, remedy)| row.blame(Diagnostic::new(&origin, cause, remedy));
                    return Ok(sink.take(&entry).map(|()| true).map_err(fault)?);
                }
                Ok(Err(Snag::Doubtful(role, column, Doubt::Unsettled))) => {
                    unsettled = Some((row.clone(), role, column));
                    return Ok(false);
                }
                Ok(Err(snag)) => {
                    let (what, fault) = explain(layout, &origin, row, snag)?;
                    bad_rows += u64::from(fault.is_some());
                    first_fault = first_fault.take().or(fault);
                    what
                }
            };
            pass.left_out += 1;
            interpreter.notes.add(row.line, &what);
            Ok(true)
        })?;
        self.spelling = interpreter.spelling;
        if let Some(cell) = unsettled {
            return Ok(Err(cell));
        }
        if pass.rows + bad_rows == 0 && layout.sole_label.is_none() && first_label.is_some() {
            self.layout.sole_label = first_label;
            return self.pass(sink, watch);
        }
        let is_misread =
            pass.rows == 0 || bad_rows > 1 && bad_rows * ROWS_FOR_EACH_BAD_ONE > pass.rows;
        if let Some(mut fault) = first_fault.filter(|_| is_misread) {
            let [bad, all] = [bad_rows, bad_rows + pass.rows].map(|rows| grouped(rows as f64, 0));
            fault.cause += &format!(", and {bad} of {all} rows cannot be read");
            return Err(fault.into());
        }
        pass.warnings =
            layout.warnings.iter().cloned().chain(interpreter.notes.sentences()).collect();
        if pass.rows == 0 {
            let why = pass.warnings.last().map_or(String::new(), |last| format!(": {last}"));
            let cause = format!("there are no records under the header{why}");
            let fault = Diagnostic::new(&origin, cause, "export a period that has some");
            return Err(layout.header.blame(fault).into());
        }
        Ok(Ok(pass))
    }

    /// Decides how to read a cell that can be read two ways, by the rest of the file if it can.
    fn settle(&mut self, row: &Row, role: Role, column: usize, watch: Watch) -> Result<(), Error> {
        let is_settled = |spelling: Spelling| {
            if role.is_figure() { spelling.decimal.is_some() } else { spelling.dates.is_some() }
        };
        let layout = &self.layout;
        let (mut interpreter, mut rows) = (Interpreter::new(layout, self.spelling, 0), 0);
        self.export.walk(&layout.form, &mut |later| {
            rows += 1;
            if rows % ROWS_BETWEEN_CHECKS == 0 {
                watch.tell(Progress::Reading { rows })?;
            }
            if later.line >= row.line {
                interpreter.learn(later);
            }
            Ok(!is_settled(interpreter.spelling))
        })?;
        self.spelling = interpreter.spelling;
        if is_settled(self.spelling) {
            return Ok(());
        }

        let (text, shown) = (row.cell(column), quoted(row.cell(column)));
        let (cause, remedy) = match number::parse(text).filter(|_| role.is_figure()) {
            Some(Number::Either { mark, .. }) => {
                let is_comma_parted = matches!(layout.form, Form::Delimited(b','));
                self.spelling.decimal = match mark {
                    _ if text.contains(['$', '£']) => Some(DecimalMark::Point),
                    DecimalMark::Comma if is_comma_parted => Some(DecimalMark::Point),
                    // Nobody counts people or games to three decimal places.
                    _ if role.is_tally() => Some(mark.other()),
                    _ => is_comma_parted.then_some(DecimalMark::Point),
                };
                let cause = format!("nothing shows whether {shown} has thousands or decimals");
                (cause, "add --decimal point for 1,234.5, or --decimal comma for 1.234,5")
            }
            _ => {
                // Wherever dates are written with dots, the day comes first.
                let is_dotted = text.split(' ').next().is_some_and(|date| date.contains('.'));
                self.spelling.dates = is_dotted.then_some(DateOrder::DayFirst);
                let cause =
                    format!("day and month cannot be told apart in {shown} or any other date");
                (cause, "add --dates day-first, or --dates month-first")
            }
        };
        if !is_settled(self.spelling) {
            return Err(row.blame(Diagnostic::new(&self.export.name, cause, remedy)).into());
        }
        let flag = if role.is_figure() { "--decimal" } else { "--dates" };
        let warning = format!("{cause}, so the usual reading was taken; {flag} overrules it");
        self.layout.warnings.push(warning);
        Ok(())
    }
}
