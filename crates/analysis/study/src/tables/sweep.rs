//! The tables of a sweep.

use super::summary::HIT_LIMIT;
use super::{Cell, Table, cells};
use crate::{Lead, Point, Sweep};

/// Every option, best first.
pub fn ranking(sweep: &Sweep) -> Table {
    let row = |point @ Point { settled, settled_against_best: gap, .. }: &Point| {
        let figures = [
            Cell::money(settled.own.theo.mean),
            Cell::money(settled.own.theo_profit.mean),
            Cell::change(gap.mean),
            cells::interval(gap, if point.rank == 1 { 1 } else { sweep.runs }),
            Cell::money(point.theo_profit.mean),
            Cell::rounded(Some(settled.own.arrivals.mean)),
            Cell::money(settled.theo_per_visit),
            Cell::share(settled.share_lost_all, 1),
        ];
        let values = point.values.values().map(cells::value);
        [Cell::integer(point.rank)].into_iter().chain(values).chain(figures).collect::<Vec<_>>()
    };
    let figures = [
        "Win",
        "Profit",
        "Against first",
        "95% interval",
        "At first",
        "Visits",
        "Loss a visit",
        "Hit limit",
    ];
    let headings: Vec<_> = ["Rank"].into_iter().chain(sweep.short_keys()).chain(figures).collect();
    Table::new("Ranking", &headings, 1 + sweep.axes.len(), sweep.ranked().into_iter().map(row))
        .note(
            "All are expected values once customers have settled, but for the profit at first. An option whose \
             interval holds 0 cannot be told from the first.",
        )
        .note(HIT_LIMIT)
}

/// The margins that the fresh runs found, each with whom it is over.
pub(crate) fn margins(sweep: &Sweep) -> impl Iterator<Item = (&'static str, &Lead)> {
    let margins = sweep.confirmation.iter().flat_map(|fresh| {
        [
            ("Over the next", &fresh.over_next),
            ("Over the scenario as it stands", &fresh.over_current),
        ]
    });
    margins.filter_map(|(name, margin)| Some((name, margin.as_ref()?)))
}

/// The first option on fresh runs. It has no rows if there were none.
pub fn confirmation(sweep: &Sweep) -> Table {
    let rows = margins(sweep).map(|(name, Lead { settled, at_first })| {
        let difference = &settled.difference;
        [
            Cell::text(name),
            Cell::change(difference.theo.mean),
            Cell::change(difference.theo_profit.mean),
            cells::interval(&difference.theo_profit, sweep.runs),
            Cell::change(at_first.difference.theo_profit.mean),
        ]
    });
    let headings = ["The first, on fresh runs", "Win", "Profit", "95% interval", "At first"];
    let table = Table::new("Confirmation", &headings, 1, rows);
    match &sweep.confirmation {
        Some(fresh) => table.note(format!(
            "Whatever comes first in a ranking is flattered by chance, so it was run again with \
             seed {}.",
            fresh.seed
        )),
        None => table,
    }
}
