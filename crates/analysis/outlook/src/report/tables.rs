//! The tables that a terminal, a page, a workbook and the studio all show.

use super::words::{change, growth, period, rivals};
use crate::{By, FuturePeriod, Outlook, Prediction, Series};
use jiff::civil::Date;
use ridotto_report::words::{percent, whole};
use ridotto_report::{Cell, Style, Table};

const RANGES: &str = "Nine outcomes in ten should fall in the likely range. The total's range is \
                      not the sum of the others, since good and bad periods partly cancel.";

pub(super) fn date(by: By, from: Date) -> Cell {
    Cell::moment(from.to_string(), period(by, from))
}

pub(super) fn range(&Prediction { p5, p95, .. }: &Prediction) -> Cell {
    Cell::range(Some([p5, p95]), Style::Money, whole)
}

/// The heading over a column of periods.
pub(super) fn heading(by: By) -> &'static str {
    by.pick(["Day", "Week from", "Month"])
}

/// Forecasts beside last year. Without any of last year, its columns are left out.
fn beside_last_year(
    first_heading: &str,
    rows: impl Iterator<Item = (Cell, Prediction, Option<f64>)> + Clone,
) -> Table {
    let has_last_year = rows.clone().any(|row| row.2.is_some());
    let mut headings = vec![first_heading, "Expected", "Last year", "Change", "Likely range"];
    let left_out = if has_last_year { 0..0 } else { 2..4 };
    headings.drain(left_out.clone());
    let rows = rows.map(|(name, expected, last_year)| {
        let change = Cell::number(change(&expected, last_year), Style::Share, growth);
        let [mean, last_year] = [Some(expected.mean), last_year].map(Cell::money);
        let mut row = vec![name, mean, last_year, change, range(&expected)];
        row.drain(left_out.clone());
        row
    });
    Table::new("Forecast", &headings, 1, rows)
}

fn with_total(by: By, periods: &[FuturePeriod], total: Prediction, before: Option<f64>) -> Table {
    let rows = periods.iter().map(|it| (date(by, it.from), it.prediction, it.last_year));
    let rows = rows.chain([(Cell::text("Total"), total, before)]);
    beside_last_year(heading(by), rows).with_total().note(RANGES)
}

/// The next twelve months, beside last year.
pub fn budget(series: &Series) -> Table {
    with_total(By::Month, &series.budget, series.budget_total, series.budget_last_year)
}

/// The periods that were asked for, unless they are just the budget's.
pub fn periods(by: By, series: &Series) -> Option<Table> {
    let is_budget = by == By::Month && series.periods.len() == series.budget.len();
    (!is_budget).then(|| with_total(by, &series.periods, series.total, series.total_last_year))
}

/// Each figure's total.
pub fn totals(outlook: &Outlook) -> Table {
    let series: Vec<_> = outlook.shown().map(|(_, series)| series).collect();
    let rows = series.iter().map(|it| (Cell::text(&it.label), it.total, it.total_last_year));
    beside_last_year("Figure", rows)
}

/// The model's error beside its rivals'.
pub fn backtest(by: By, Series { backtest, .. }: &Series) -> Table {
    let tested = |rival: usize| {
        backtest.trials.iter().filter(|it| rivals(by, &it.baselines)[rival].1.is_some()).count()
    };
    let others = rivals(by, &backtest.baselines).into_iter().enumerate();
    let others = others.map(|(rival, (name, error))| (name, error, tested(rival)));
    let all = [("This forecast".to_owned(), backtest.error, backtest.points)].into_iter();
    let rows = all.chain(others).filter(|row| row.1.is_some()).map(|(name, error, tests)| {
        [Cell::text(name), Cell::share(error, 1), Cell::integer(tests)]
    });
    let table = Table::new("Back-test", &["Method", "Average miss", "Tests"], 1, rows);
    let Some(coverage) = backtest.coverage else {
        return table.note("The records are too short to test the forecast on.");
    };
    table.note(format!(
        "Each test forecasts one past {} from only the records before it, so a smaller miss is \
         better. The likely range held {} of the {}, and aims at 90%.",
        by.name(),
        percent(coverage, 0),
        by.counted(backtest.points),
    ))
}
