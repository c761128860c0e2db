//! The report on many options.

use super::sections::{self, MOST_BARS};
use super::{about, floor};
use crate::tables::summary::{self, Basis};
use crate::tables::{Cell, Table, assumptions, cells, forecast, sweep as tables};
use crate::words::{self, signed, whole};
use crate::{Point, Sweep};
use maud::{Markup, html};
use ridotto_report::chart::{self, Bar, COLOURS, Series};
use ridotto_report::page::{Highlight, Page, section, table};

pub(super) fn page(sweep: &Sweep) -> Page {
    let leader = &sweep.leader;
    let (scenario, confirmation) = (&leader.scenario, tables::confirmation(sweep));
    let body = html! {
        (section("Ranking", html! {
            (ranking_chart(sweep))
            (table(tables::ranking(sweep)))
            (trend_chart(sweep))
        }))
        @if !confirmation.rows.is_empty() { (section("Confirmation", table(confirmation))) }
        (section("The first option, at first", html! {
            (table(forecast::headline(&leader.forecast)))
            (sections::games(leader))
            (table(summary::profiles(&leader.forecast.average, Basis::Expected)))
        }))
        (section("Its floor", floor::maps(&[("", leader)])))
        (sections::assumptions(&leader.scenario, "These are the first option's."))
    };
    Page {
        kind: "Sweep",
        title: scenario.model.name.clone(),
        scope: format!("{}. {}", words::scope(scenario, &sweep.size()), sweep.varied()),
        highlights: highlights(sweep),
        verdict: sweep.verdict.clone(),
        warnings: Vec::new(),
        body,
        provenance: sweep.provenance(),
    }
}

fn highlights(sweep: &Sweep) -> Vec<Highlight> {
    let settled =
        sweep.confirmation.as_ref().map_or(&sweep.points[sweep.best].settled, |it| &it.settled);
    let profit = whole(settled.own.theo_profit.mean);
    let basis = if sweep.confirmation.is_some() { "on fresh runs" } else { "not confirmed" };
    let mut highlights =
        vec![Highlight("First option's settled profit".into(), profit, basis.to_owned())];
    highlights.extend(tables::margins(sweep).next().map(|(name, margin)| {
        let lead = &margin.settled.difference.theo_profit;
        let interval = format!("95%: {}", cells::interval(lead, sweep.runs).shown);
        Highlight(name.into(), signed(lead.mean), interval)
    }));
    highlights.extend(sections::visit_highlights(&sweep.leader));
    highlights
}

fn ranking_chart(sweep: &Sweep) -> Markup {
    let bar = |point: &Point| Bar {
        label: format!("{}. {}", point.rank, sweep.label(point, None)),
        value: point.settled_against_best.mean,
        shown: signed(point.settled_against_best.mean),
        interval: point.settled_against_best.ci95,
    };
    let bars: Vec<_> = sweep.ranked().into_iter().take(MOST_BARS).map(bar).collect();
    chart::bars("Settled profit against the first, with its 95% interval", &bars)
}

/// Profit along the numeric key with the most values, with a line for each setting of the others.
fn trend_chart(sweep: &Sweep) -> Markup {
    let axes = sweep.axes.iter().enumerate();
    let numeric = axes.filter(|(_, axis)| axis.steps.iter().all(|step| step.value().is_number()));
    let Some((along, axis)) = numeric.max_by_key(|(_, axis)| axis.steps.len()) else {
        return html! {};
    };
    let mut series: Vec<Series> = Vec::new();
    for point in &sweep.points {
        let (name, profit) = (sweep.label(point, Some(along)), point.settled.own.theo_profit.mean);
        match series.iter_mut().find(|series| series.name == name) {
            Some(series) => series.values.push(profit),
            None => series.push(Series { name, values: vec![profit] }),
        }
    }
    let steps = axis.steps.iter().map(|step| step.value());
    let steps: Vec<_> = steps.filter_map(|at| Some((at.as_f64()?, words::value(at)))).collect();
    let is_whole = series.iter().all(|series| series.values.len() == steps.len());
    html! {
        @if is_whole && steps.len() > 2 && series.len() <= COLOURS.len() {
            @let caption = format!("Settled profit by {}", Cell::text(&axis.key).shown);
            (chart::lines(&caption, &steps, &series, false))
        }
    }
}

pub(super) fn sheets(sweep: &Sweep) -> Vec<Table> {
    let answer = [&sweep.verdict[..], &[sweep.varied(), sweep.provenance()]].concat();
    let mut sheets = vec![about(&[("The first option", &sweep.leader)], &answer)];
    sheets.extend([tables::ranking(sweep), tables::confirmation(sweep)]);
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let of_first = sections::forecast_sheets(&sweep.leader).into_iter();
    let of_first = of_first.chain([assumptions::all(&sweep.leader.scenario)]);
    sheets.extend(of_first.map(|sheet| sheet.note("This sheet is of the first option, at first.")));
    sheets
}
