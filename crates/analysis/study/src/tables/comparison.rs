//! The tables of a comparison.

use super::summary::HIT_LIMIT;
use super::{Cell, Table, cells};
use crate::{Change, Comparison, Estimate, Findings, Forecast, GameDifference, SettledFigures};
use ridotto_compile::CheckedScenario;

/// The values in which the scenarios differ.
pub fn changes(comparison: &Comparison) -> Table {
    listed(&comparison.changes)
}

/// The same, before any run is made.
pub fn changes_between(a: &CheckedScenario, b: &CheckedScenario) -> Table {
    listed(&crate::compare::changes(&a.model, &b.model))
}

fn listed(changes: &[Change]) -> Table {
    let row = |Change { key, a, b }: &Change| [Cell::text(key), cells::value(a), cells::value(b)];
    let rows = changes.iter().map(row);
    let table = Table::new("What differs", &["What differs", "A", "B"], 3, rows);
    if table.rows.is_empty() { table.note("No value differs.") } else { table }
}

/// The change once customers have settled.
pub fn settled(Comparison { settled, runs, .. }: &Comparison) -> Table {
    let row = |name: &str, figure: fn(&SettledFigures) -> Estimate| {
        let (own, change) = (figure(&settled.own).mean, figure(&settled.difference));
        let figures = [Cell::money(own - change.mean), Cell::money(own), Cell::change(change.mean)];
        [&[Cell::text(name)], &figures[..], &[cells::interval(&change, *runs)]].concat()
    };
    let rows = [
        row("Expected win", |it| it.theo),
        row("Expected profit", |it| it.theo_profit),
        row("Visits", |it| it.arrivals),
    ];
    Table::new("Settled", &["Once settled", "A", "B", "B less A", "95% interval"], 1, rows)
}

/// The change in expected win and profit, with the same people coming.
pub fn headline(comparison: &Comparison) -> Table {
    let Comparison { a, b, difference, runs, .. } = comparison;
    let row = |name: &str, figure: fn(&Forecast) -> Estimate, change: &Estimate| {
        [
            Cell::text(name),
            Cell::money(figure(&a.forecast).mean),
            Cell::money(figure(&b.forecast).mean),
            Cell::change(change.mean),
            cells::interval(change, *runs),
        ]
    };
    let rows = [
        row("Expected win", |side| side.theo, &difference.theo),
        row("Expected profit", |side| side.theo_profit, &difference.theo_profit),
    ];
    Table::new("Comparison", &["At first", "A", "B", "B less A", "95% interval"], 1, rows).note(
        "An interval is the simulation's own error, and shrinks with more runs. It does not allow \
         for customers unlike the scenario's.",
    )
}

/// The games, from the one that gains most to the one that loses most.
pub fn games_by_gain(comparison: &Comparison) -> Vec<(&String, &GameDifference)> {
    let mut games: Vec<_> = comparison.by_game.iter().collect();
    games.sort_by(|a, b| b.1.money.theo.mean.total_cmp(&a.1.money.theo.mean));
    games
}

/// The change at each game.
pub fn games(comparison: &Comparison) -> Table {
    let row = |(name, game): (&String, &GameDifference)| {
        let win = |side: &Findings| side.forecast.by_game.get(name).map(|game| game.theo.mean);
        [
            Cell::text(name),
            Cell::money(win(&comparison.a)),
            Cell::money(win(&comparison.b)),
            Cell::change(game.money.theo.mean),
            cells::interval(&game.money.theo, comparison.runs),
            Cell::change(game.handle.mean),
            Cell::change(game.money.theo_profit.mean),
            Cell::change(comparison.settled.by_game.get(name).copied().unwrap_or(0.0)),
        ]
    };
    let headings = [
        "Expected win",
        "A",
        "B",
        "B less A",
        "95% interval",
        "Handle change",
        "Profit change",
        "Settled",
    ];
    Table::new("Games", &headings, 1, games_by_gain(comparison).into_iter().map(row)).note(
        "All are at first, but for the last, which is the change in expected win once settled.",
    )
}

/// What each side means for its customers, and for the house's risk.
pub fn visits(comparison: &Comparison) -> Table {
    let row = |(name, Findings { forecast, .. }): (&str, &Findings)| {
        let totals = &forecast.average.totals;
        [
            Cell::text(name),
            Cell::count(totals.arrivals),
            Cell::money(totals.theo_per_visit),
            Cell::rounded(totals.minutes_per_visit),
            Cell::share(totals.share_lost_all, 1),
            cells::likely_range(&forecast.profit),
            cells::chance_of_loss(&forecast.profit, forecast.runs),
        ]
    };
    let headings = [
        "",
        "Visits",
        "Loss a visit",
        "Minutes a visit",
        "Hit limit",
        "Likely profit",
        "Chance of a loss",
    ];
    let rows = [("A", &comparison.a), ("B at first", &comparison.b)].map(row);
    Table::new("Customers and risk", &headings, 1, rows)
        .note(HIT_LIMIT)
        .note("The house's likely profit is the range that holds nine runs in ten.")
}
