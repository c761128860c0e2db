//! The tables of one scenario's forecast.

use super::cells::FEW_RUNS;
use super::summary::{games_on_the_floor, notes_on_games};
use super::{Cell, Table, cells};
use crate::{Estimate, Findings, Forecast, words};
use ridotto_compile::Unit;
use ridotto_sim::Figures;

/// Win and profit, with their error and their range.
pub fn headline(forecast: &Forecast) -> Table {
    let row = |name: &str, expected: &Estimate, actual: &Estimate| {
        [
            Cell::text(name),
            Cell::money(expected.mean),
            cells::error(expected, forecast.runs),
            cells::likely_range(actual),
            cells::chance_of_loss(actual, forecast.runs),
        ]
    };
    let rows = [
        row("Win", &forecast.theo, &forecast.win),
        row("Profit", &forecast.theo_profit, &forecast.profit),
    ];
    let headings = ["", "Expected", "Error", "Likely range", "Chance of a loss"];
    let table = Table::new("Forecast", &headings, 1, rows).note(words::what_ranges_hold(forecast));
    if forecast.runs >= FEW_RUNS {
        return table;
    }
    table.note(format!(
        "With under {FEW_RUNS} runs the likely range comes out too narrow. Use more before relying \
         on it."
    ))
}

/// The games on the floor, biggest earner first.
pub fn games(Findings { scenario, forecast, .. }: &Findings) -> Table {
    let row = |(name, units, game): (&str, usize, &Figures)| {
        [
            Cell::text(name),
            Cell::integer(units),
            Cell::money(game.theo),
            cells::likely_range(&forecast.by_game[name].win),
            Cell::money(game.theo_per_unit_day),
            Cell::share(game.theo_hold, 1),
            Cell::share(game.occupancy, 0),
            Cell::money(game.theo_profit),
        ]
    };
    let headings = [
        "Game",
        "Units",
        "Expected win",
        "Likely range",
        "A unit a day",
        "Hold",
        "Seats used",
        "Profit",
    ];
    let (scenario, average) = (&scenario, &forecast.average);
    let rows = games_on_the_floor(scenario, average).into_iter().map(row);
    Table { notes: notes_on_games(scenario, average), ..Table::new("Games", &headings, 1, rows) }
}

/// Every table and machine, in the scenario's order.
pub(crate) fn units(Findings { scenario, forecast, .. }: &Findings) -> Table {
    let row = |unit: &Unit| {
        let (figures, keys) = (&forecast.average.by_unit[&unit.id], scenario.keys_of(unit));
        [
            Cell::text(&unit.id),
            Cell::text(&scenario.games[unit.game].name),
            Cell::integer(unit.seat_count()),
            Cell::money(figures.handle),
            Cell::money(figures.drop),
            Cell::money(figures.theo),
            Cell::share(figures.occupancy, 0),
            Cell::money(figures.theo_profit),
            Cell::text(keys.maker.as_deref().unwrap_or_default()),
            Cell::text(keys.title.as_deref().unwrap_or_default()),
        ]
    };
    let headings = [
        "Unit",
        "Game",
        "Seats",
        "Handle",
        "Drop",
        "Expected win",
        "Seats used",
        "Expected profit",
        "Maker",
        "Title",
    ];
    Table::new("Units", &headings, 2, scenario.units.iter().map(row))
}

/// What each run came to.
pub(crate) fn runs(findings: &Findings) -> Table {
    let rows = findings.totals().enumerate().map(|(number, run)| {
        let money = [run.win, run.theo, run.profit, run.theo_profit].map(Cell::money);
        [Cell::integer(number)].into_iter().chain(money).collect::<Vec<_>>()
    });
    Table::new("Runs", &["Run", "Win", "Theo", "Profit", "Profit on theo"], 0, rows)
}
