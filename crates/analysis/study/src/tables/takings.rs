//! A forecast by kind of game, maker, title and period, beside the records.

use super::{Cell, Table, cells};
use crate::words::{several, whole};
use crate::{Forecast, GameForecast, PeriodForecast, Takings};
use jiff::civil::Date;
use ridotto_compile::{CheckedScenario, UnitId};
use ridotto_games::Kind;
use std::collections::BTreeMap;

/// Slots against each kind of table, with what the records have beside them.
pub fn kinds(scenario: &CheckedScenario, forecast: &Forecast) -> Table {
    let recorded = forecast.recorded.as_ref();
    let row = |name: &str, units: usize, own: &GameForecast, is_machine: bool| {
        vec![
            Cell::text(name),
            Cell::integer(units),
            Cell::money(if is_machine { own.handle.mean } else { own.drop.mean }),
            Cell::money(own.theo.mean),
            cells::likely_range(&own.win),
        ]
    };
    let of_kind = |(kind, units): (&Kind, &Vec<UnitId>)| {
        row(kind.name(), units.len(), &forecast.by_kind[kind.name()], kind.manners().is_machine)
    };
    let (slots, tables): (Vec<_>, Vec<_>) =
        scenario.lineup.kinds.iter().partition(|(kind, _)| kind.manners().is_machine);
    let count = tables.iter().map(|(_, units)| units.len()).sum();
    let all_tables = (tables.len() > 1).then(|| row("all tables", count, &forecast.tables, false));
    let rows =
        slots.into_iter().map(of_kind).chain(all_tables).chain(tables.into_iter().map(of_kind));
    let headings = ["Kind", "Units", "Coin-in or drop", "Expected win", "Likely range"];
    let table = Table::new("Kinds", &headings, 1, rows);
    recorded.map(in_words).into_iter().fold(table, Table::note)
}

/// "The records have, for the 31 days from 1 Jul 2026: coin-in 5,100, slot win 410."
pub fn in_words(takings: &Takings) -> String {
    let figures = [
        ("coin-in", takings.slot_handle),
        ("slot win", takings.slot_win),
        ("table drop", takings.table_drop),
        ("table win", takings.table_win),
    ];
    let known =
        figures.into_iter().filter_map(|(name, sum)| Some(format!("{name} {}", whole(sum?))));
    format!(
        "The records have, for the {} from {}: {}.",
        several(takings.days, "day"),
        spelt(&takings.from, "%-d %b %Y"),
        known.collect::<Vec<_>>().join(", ")
    )
}

fn spelt(date: &str, pattern: &str) -> String {
    date.parse::<Date>().map_or_else(|_| date.to_owned(), |date| date.strftime(pattern).to_string())
}

/// Months for a long forecast, days for one of up to two months, and nothing for one of a day or two.
pub fn periods(forecast: &Forecast) -> Option<Table> {
    match forecast.by_day.len() {
        ..=2 => None,
        3..=62 => Some(days(forecast)),
        _ => Some(months(forecast)),
    }
}

pub(crate) fn days(forecast: &Forecast) -> Table {
    by_period(["Days", "Day", "%a %-d %b"], &forecast.by_day)
}

pub(crate) fn months(forecast: &Forecast) -> Table {
    by_period(["Months", "Month", "%b %Y"], &forecast.by_month)
}

fn by_period([name, heading, pattern]: [&'static str; 3], periods: &[PeriodForecast]) -> Table {
    let has_records = periods.iter().any(|period| period.recorded.is_some());
    let headings = [
        heading,
        "Days",
        "Slots",
        "Tables",
        "Expected win",
        "Likely range",
        "Recorded win",
        "From",
    ];
    let columns = if has_records { headings.len() } else { headings.len() - 2 };
    let row = |period: &PeriodForecast| {
        let machines = Kind::ALL.into_iter().filter(|kind| kind.manners().is_machine);
        let machines = machines.filter_map(|kind| period.by_kind.get(kind.name()));
        let slots = machines.fold(0.0, |sum, own| sum + own.theo.mean);
        let recorded = period.recorded.as_ref();
        let from = |it: &Takings| Cell::moment(it.from.clone(), spelt(&it.from, "%-d %b %Y"));
        let cells = [
            Cell::moment(period.from.clone(), spelt(&period.from, pattern)),
            Cell::integer(period.days),
            Cell::money(slots),
            Cell::money(period.theo.mean - slots),
            Cell::money(period.theo.mean),
            cells::likely_range(&period.win),
            Cell::money(recorded.and_then(|it| it.win)),
            recorded.map_or_else(|| Cell::money(None), from),
        ];
        cells[..columns].to_vec()
    };
    Table::new(name, &headings[..columns], 1, periods.iter().map(row))
}

/// The machines by maker and by title, biggest earner first, as far as any have one.
pub fn machines(scenario: &CheckedScenario, forecast: &Forecast) -> Vec<Table> {
    let tables = [
        by_name(["Makers", "Maker"], scenario, (&scenario.lineup.makers, &forecast.by_maker)),
        by_name(["Titles", "Title"], scenario, (&scenario.lineup.titles, &forecast.by_title)),
    ];
    tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
}

fn by_name(
    [name, heading]: [&'static str; 2],
    scenario: &CheckedScenario,
    (units, parts): (&BTreeMap<String, Vec<UnitId>>, &BTreeMap<String, GameForecast>),
) -> Table {
    let mut ranked: Vec<_> = parts.iter().zip(units.values()).collect();
    ranked.sort_by(|(a, _), (b, _)| b.1.theo.mean.total_cmp(&a.1.theo.mean));
    let row = |((name, part), units): ((&String, &GameForecast), &Vec<UnitId>)| {
        let (count, days) = (units.len() as f64, scenario.period.duration.hours() / 24.0);
        let recorded =
            |&unit: &UnitId| Some(scenario.keys_of(&scenario.units[unit]).recorded?.win?.0);
        [
            Cell::text(name),
            Cell::integer(units.len()),
            Cell::money(part.handle.mean),
            Cell::money(part.theo.mean),
            cells::likely_range(&part.win),
            Cell::money(part.theo.mean / count / days),
            Cell::money(units.iter().map(recorded).sum::<Option<f64>>().map(|win| win / count)),
        ]
    };
    let headings =
        [heading, "Units", "Coin-in", "Expected win", "Likely range", "A unit a day", "Recorded"];
    Table::new(name, &headings, 1, ranked.into_iter().map(row))
}
