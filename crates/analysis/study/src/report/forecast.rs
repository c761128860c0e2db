//! The report on one scenario.

use super::{about, floor, sections};
use crate::tables::summary::{self, Basis};
use crate::tables::{Table, assumptions, cells, forecast, takings};
use crate::words::{self, whole};
use crate::{Estimate, Findings};
use maud::html;
use ridotto_report::chart;
use ridotto_report::page::{Highlight, Page, section, table};

pub(super) fn page(findings: &Findings) -> Page {
    let Findings { scenario, forecast, .. } = findings;
    let money = |name: &str, expected: &Estimate, actual: &Estimate| {
        let likely = format!("likely {}", cells::likely_range(actual).shown);
        Highlight(name.into(), whole(expected.mean), likely)
    };
    let highlights = [
        money("Expected win", &forecast.theo, &forecast.win),
        money("Expected profit", &forecast.theo_profit, &forecast.profit),
    ];
    let profits: Vec<_> = findings.totals().map(|run| run.profit).collect();
    let hours = sections::hours(findings);
    let by_hour = ["Expected win", "Expected profit"].map(|column| (column, &hours, column));
    let body = html! {
        (section("Win, profit and luck", html! {
            (table(forecast::headline(forecast)))
            (chart::histogram("How many runs made each profit", &profits, forecast.theo_profit.mean))
        }))
        (section("Games", sections::games(findings)))
        @if let Some(periods) = sections::periods(findings) { (periods) }
        (sections::machines(findings))
        (section("The floor", floor::maps(&[("", findings)])))
        (section("Hours", html! {
            (sections::hourly_chart("Win and profit in each hour", &by_hour))
            (table(hours.clone()))
        }))
        (section("Customers", html! {
            (table(summary::profiles(&forecast.average, Basis::Expected)))
            (table(summary::lost_demand(&forecast.average)))
        }))
        (sections::assumptions(scenario, ""))
    };
    Page {
        kind: "Forecast",
        title: scenario.model.name.clone(),
        scope: words::scope(scenario, &words::runs_made(findings, "run")),
        highlights: highlights.into_iter().chain(sections::visit_highlights(findings)).collect(),
        verdict: verdict(findings),
        warnings: Vec::from_iter(words::response(scenario, forecast)),
        body,
        provenance: words::provenance(&[scenario], forecast.seed),
    }
}

pub(super) fn sheets(findings: &Findings) -> Vec<Table> {
    let mut sheets = vec![about(&[("Scenario", findings)], &verdict(findings))];
    sheets.extend(sections::forecast_sheets(findings));
    let forecast = &findings.forecast;
    sheets.extend([
        takings::kinds(&findings.scenario, &findings.forecast),
        takings::days(forecast),
        takings::months(forecast),
    ]);
    sheets.extend(takings::machines(&findings.scenario, &findings.forecast));
    sheets.extend([forecast::runs(findings), assumptions::all(&findings.scenario)]);
    sheets
}

fn verdict(Findings { scenario, forecast, .. }: &Findings) -> Vec<String> {
    let totals = &forecast.average.totals;
    vec![
        format!(
            "Over {} the casino can expect to win {} and to make a profit of {}.",
            words::length(scenario),
            whole(totals.theo),
            whole(totals.theo_profit),
        ),
        format!(
            "That is after tax of {}, costs of {} and comps and free play of {}. With luck left in, {} of \
             {} made a loss.",
            whole(
                totals.theo - totals.costs - totals.comps - totals.free_play - totals.theo_profit
            ),
            whole(totals.costs),
            whole(totals.comps + totals.free_play),
            whole(forecast.profit.chance_of_loss * f64::from(forecast.runs)),
            words::several(forecast.runs as usize, "run"),
        ),
    ]
}
