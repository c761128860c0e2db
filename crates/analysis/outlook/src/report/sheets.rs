//! The report as a workbook.

use super::tables::{self, date, heading, range};
use super::{Report, files, words};
use crate::{By, Outlook, Series};
use ridotto_import::Figure;
use ridotto_report::{Cell, Table, VERSION};
use std::collections::BTreeSet;

pub(super) fn sheets(report: Report) -> Vec<Table> {
    let Report { outlook, files } = report;
    let by = outlook.by;
    let each = |name, table: &dyn Fn(&Series) -> Option<Table>| {
        let parts = outlook.shown().filter_map(|(_, it)| Some((it.label.as_str(), table(it)?)));
        stacked(name, "Figure", parts)
    };
    let readings = files.iter().map(|file| (files::name(file), files::reading(file)));
    let others = [
        each("Forecast", &|series| tables::periods(by, series)),
        Some(history(outlook)),
        each("Back-test", &|series| Some(tables::backtest(by, series))),
        each("Tests", &|series| Some(trials(by, series))),
        each("Recognised", &|series| Some(findings(series))),
        stacked("Files", "File", readings),
    ];
    let budgets = outlook.shown().map(|(figure, it)| tables::budget(it).named(budget_name(figure)));
    [about(report)].into_iter().chain(budgets).chain(others.into_iter().flatten()).collect()
}

fn budget_name(figure: Figure) -> &'static str {
    match figure {
        Figure::SlotHandle => "Budget, coin-in",
        Figure::SlotWin => "Budget, slot win",
        Figure::SlotTheo => "Budget, slot theo",
        Figure::TableDrop => "Budget, table drop",
        Figure::TableWin => "Budget, table win",
        Figure::Win => "Budget, win",
    }
}

fn about(report: Report) -> Table {
    let outlook = report.outlook;
    let verdict = outlook.shown().take(1).flat_map(|(_, it)| words::verdict(outlook.by, it));
    let notes = [format!("{}: {}", report.title(), words::scope(outlook))].into_iter();
    let made = format!("From {}. Made by Ridotto {VERSION}.", report.file_names());
    let notes = notes.chain(verdict).chain(outlook.notes.iter().cloned()).chain([made]);
    notes.fold(tables::totals(outlook).named("About"), Table::note)
}

/// Tables of one kind, one under another, with a first column that says whose each row is.
fn stacked<'a>(
    name: &'static str,
    whose: &str,
    parts: impl Iterator<Item = (&'a str, Table)>,
) -> Option<Table> {
    let parts: Vec<_> = parts.collect();
    let widest = parts.iter().map(|part| &part.1).max_by_key(|table| table.headings.len())?;
    let headings = widest.headings.iter().map(String::as_str);
    let headings: Vec<_> = [whose].into_iter().chain(headings).collect();
    let rows = parts.iter().flat_map(|(owner, table)| {
        table.rows.iter().map(|row| {
            let mut row = [&[Cell::text(*owner)], &row[..]].concat();
            row.resize(headings.len(), Cell::money(None));
            row
        })
    });
    let notes = parts
        .iter()
        .flat_map(|(owner, table)| table.notes.iter().map(move |note| format!("{owner}: {note}")));
    Some(notes.fold(Table::new(name, &headings, widest.names + 1, rows), Table::note))
}

/// The figures as they were read, side by side.
fn history(outlook: &Outlook) -> Table {
    let all: Vec<_> = outlook.shown().map(|(_, series)| series).collect();
    let dates: BTreeSet<_> = all.iter().flat_map(|it| &it.history).map(|it| it.from).collect();
    let rows = dates.into_iter().map(|from| {
        let values = all.iter().map(|Series { history, .. }| {
            let place = history.binary_search_by_key(&from, |period| period.from).ok();
            Cell::money(place.map(|place| history[place].value))
        });
        [date(outlook.by, from)].into_iter().chain(values).collect::<Vec<_>>()
    });
    let labels = all.iter().map(|series| series.label.as_str());
    let headings: Vec<_> = [heading(outlook.by)].into_iter().chain(labels).collect();
    Table::new("History", &headings, 1, rows)
}

/// Each period of the back-test, with what every method forecast.
fn trials(by: By, Series { backtest, .. }: &Series) -> Table {
    let rows = backtest.trials.iter().map(|trial| {
        let [actual, expected] = [trial.actual, trial.prediction.mean].map(Cell::money);
        let rivals = words::rivals(by, &trial.baselines).map(|rival| Cell::money(rival.1));
        [&[date(by, trial.from), actual, expected, range(&trial.prediction)], &rivals[..]].concat()
    });
    let rivals = words::rivals(by, &backtest.baselines);
    let own = [heading(by), "Recorded", "This forecast", "Likely range"].into_iter();
    let headings: Vec<_> = own.chain(rivals.iter().map(|rival| rival.0.as_str())).collect();
    Table::new("Tests", &headings, 1, rows)
}

fn findings(series: &Series) -> Table {
    let rows = series
        .findings
        .iter()
        .map(|it| [date(By::Day, it.from), date(By::Day, it.to), Cell::text(&it.text)]);
    Table::new("Recognised", &["From", "To", "What"], 3, rows)
}
