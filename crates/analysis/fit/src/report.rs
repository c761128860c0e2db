//! A fit as people read it: one screen, and a report that has the detail.

use crate::result::{listed, spelt};
use crate::{Backtest, Change, Check, Fit, Match};
use maud::html;
use ridotto_import::RecordKind::SlotMeters;
use ridotto_report::page::{Page, section, table};
use ridotto_report::words::{percent, several};
use ridotto_report::{Cell, Reportable, Style, Table};
use serde_json::Value;

/// A check that is met with a wider gap than this owes that to the allowance for luck.
const WIDEST_PLAIN_GAP: f64 = 0.1;

impl Fit {
    /// Whether the scenario follows the records, in a sentence.
    pub fn headline(&self) -> String {
        match self.misses.len() {
            0 if self.checks.is_empty() => {
                "The scenario was fitted. These records hold no play to check its money against."
                    .into()
            }
            0 => format!("The scenario reproduces {}.", self.basis),
            count => format!(
                "The fit missed in {}. Do not rely on a forecast until that is mended.",
                several(count, "way")
            ),
        }
    }

    /// The records against the simulation.
    pub fn checks_table(&self) -> Table {
        let row = |check: &Check| {
            [
                Cell::text(&check.measure),
                figure(check.recorded),
                figure(check.simulated),
                Cell::number(Some(check.gap()), Style::Share, |gap| {
                    if gap < 0.0 { "" } else { "+" }.to_owned() + &percent(gap, 1)
                }),
                Cell::text(match check.gap().abs() {
                    _ if !check.is_met() => "missed",
                    gap if gap > WIDEST_PLAIN_GAP => "within luck",
                    _ => "",
                }),
            ]
        };
        Table::new(
            "Checks",
            &["Check", "Records", "Simulation", "Gap", ""],
            1,
            self.checks.iter().map(row),
        )
    }

    /// The errors on records that had not been seen.
    pub fn backtest_table(&self) -> Table {
        let row = |test: &Backtest| {
            let error = |error: Option<f64>| {
                Cell::share(
                    error.map(|error| error / test.recorded.abs()).filter(|it| it.is_finite()),
                    1,
                )
            };
            [
                Cell::text(&test.measure),
                Cell::text(&test.from),
                Cell::integer(test.points),
                figure(test.recorded),
                error(Some(test.fitted)),
                error(test.same_as_last_month.or(test.same_hour_last_week)),
                error(test.unfitted),
            ]
        };
        let headings = [
            "Back-test",
            "From",
            "Points",
            "Recorded",
            "Error: fitted",
            "same as last",
            "unfitted",
        ];
        let columns =
            headings.len() - usize::from(self.backtest.iter().all(|test| test.unfitted.is_none()));
        let rows = self.backtest.iter().map(|test| row(test)[..columns].to_vec());
        let table = Table::new("Back-test", &headings[..columns], 2, rows).note(
            "Each point was forecast from the records before it, so lower is better. \"Same as last\" repeats the month or the week before.",
        );
        match self.misses.is_empty() {
            true => table,
            false => table.note("These are the errors of the figures that the fit aimed at. This scenario misses them, and will do worse."),
        }
    }

    fn changes_table(&self) -> Table {
        let row = |Change { key, from, to, evidence }: &Change| {
            [key, &shown(from), &shown(to), evidence].map(Cell::text)
        };
        Table::new("Changes", &["Key", "From", "To", "Why"], 4, self.changes.iter().map(row))
    }

    /// What each file was taken for, and each name in it.
    pub fn reading(&self) -> Vec<String> {
        let files = self.records.iter().flat_map(|file| {
            let column = |(ours, theirs): (&String, &Value)| {
                format!("{ours} = {}", theirs.as_str().unwrap_or_default())
            };
            let columns = file.columns.iter().map(column).collect::<Vec<_>>().join(", ");
            [columns]
                .into_iter()
                .chain(file.warnings.clone())
                .map(|line| format!("{}: {line}", file.file))
        });
        files.chain(self.matches.iter().map(Match::in_words)).collect()
    }
}

impl Match {
    /// What the names were taken for, and why.
    pub fn in_words(&self) -> String {
        let Self { kind, theirs, ours, by } = self;
        let names = |names: &[String]| listed(names.iter().map(String::as_str));
        let theirs = if theirs.is_empty() { "rows with no name".to_owned() } else { names(theirs) };
        match ours.as_slice() {
            [] if *kind == SlotMeters && *by == "no match" => {
                format!(
                    "{}: {theirs} are not on the floor, and count only in its totals",
                    kind.name()
                )
            }
            [] if *by == "--map" => format!("{}: {theirs} left out (as you tied it)", kind.name()),
            [] => format!("{}: {theirs} left out ({by})", kind.name()),
            [all] if all == "all" => {
                format!("{}: {theirs} taken for everybody inside", kind.name())
            }
            _ if *by == "--map" => {
                format!("{}: {theirs} taken for {} (as you tied it)", kind.name(), names(ours))
            }
            _ => format!("{}: {theirs} taken for {} (by {by})", kind.name(), names(ours)),
        }
    }
}

fn figure(value: f64) -> Cell {
    Cell::number(Some(value), Style::Money, spelt)
}

/// A value, cut short if it is long.
pub fn shown(value: &Value) -> String {
    const LONGEST: usize = 40;
    let text = match value {
        Value::Null => "none".to_owned(),
        Value::String(text) => text.replace("\n  ", ""),
        other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
    };
    text.char_indices().nth(LONGEST).map_or(text.clone(), |(cut, _)| format!("{}…", &text[..cut]))
}

fn sentences(name: &'static str, all: &[String]) -> Table {
    Table::new(name, &[name], 1, all.iter().map(|sentence| [Cell::text(sentence)]))
}

impl Reportable for &Fit {
    fn page(&self) -> Page {
        let body = html! {
            @for rows in self.sheets().into_iter().skip(1) { (section(rows.name, table(rows))) }
        };
        Page {
            kind: "Fit",
            title: self.name.clone(),
            scope: format!("From {}", listed(self.records.iter().map(|file| &*file.file))),
            highlights: Vec::new(),
            verdict: vec![self.headline()],
            warnings: self.misses.clone(),
            body,
            provenance: String::new(),
        }
    }

    fn sheets(&self) -> Vec<Table> {
        let sheets = [
            sentences("Answer", &[&[self.headline()], &self.misses[..]].concat()),
            self.checks_table(),
            self.backtest_table(),
            sentences("What the records could not tell", &self.unknowns),
            sentences("How they were read", &self.reading()),
            self.changes_table(),
        ];
        sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).collect()
    }
}
