//! The parts that more than one kind of report has.

use crate::tables::summary::{self, Basis};
use crate::tables::{Cell, Table, assumptions, forecast, takings};
use crate::words::{pairs, percent, whole};
use crate::{Findings, PeriodForecast};
use maud::{Markup, html};
use ridotto_compile::CheckedScenario;
use ridotto_file::values;
use ridotto_report::chart::{self, Bar, Series};
use ridotto_report::fan::{Fan, Step};
use ridotto_report::page::{Highlight, section, table};
use serde_json::Value;

/// More bars than this would not fit on a sheet of paper.
pub(super) const MOST_BARS: usize = 25;

/// What a visit costs the customer.
pub(super) fn visit_highlights(findings: &Findings) -> [Highlight; 2] {
    let totals = &findings.forecast.average.totals;
    let visits = format!("over {} finished visits", whole(totals.departures.values().sum::<f64>()));
    [
        Highlight("Loss per visit".into(), whole(totals.theo_per_visit), visits),
        Highlight(
            "Visitors who hit their loss limit".into(),
            percent(totals.share_lost_all, 1),
            "their stop-loss, or too little left to bet".to_owned(),
        ),
    ]
}

pub(super) fn games(findings: &Findings) -> Markup {
    let games = summary::games_on_the_floor(&findings.scenario, &findings.forecast.average);
    let bar = |name: &str| {
        let win = findings.forecast.by_game[name].theo;
        Bar { label: name.to_owned(), value: win.mean, shown: whole(win.mean), interval: win.ci95 }
    };
    let bars: Vec<_> = games.iter().take(MOST_BARS).map(|game| bar(game.0)).collect();
    html! {
        @if !bars.is_empty() { (chart::bars("Expected win, with its 95% interval", &bars)) }
        (table(takings::kinds(&findings.scenario, &findings.forecast)))
        (table(forecast::games(findings)))
    }
}

/// Each day or month with its range, beside the records.
pub(super) fn periods(Findings { forecast, .. }: &Findings) -> Option<Markup> {
    let rows = takings::periods(forecast)?;
    let periods = if rows.rows.len() == forecast.by_day.len() {
        &forecast.by_day
    } else {
        &forecast.by_month
    };
    let step = |(period, row): (&PeriodForecast, &Vec<Cell>)| Step {
        label: Some(row[0].shown.clone()),
        recorded: period.recorded.as_ref().and_then(|it| it.win),
        forecast: Some([period.win.p5, period.theo.mean, period.win.p95]),
    };
    let fan = Fan { steps: periods.iter().zip(&rows.rows).map(step).collect(), spans: Vec::new() };
    Some(section(rows.name, html! { (fan.draw("Win in each period")) (table(rows)) }))
}

pub(super) fn machines(findings: &Findings) -> Markup {
    html! {
        @for rows in takings::machines(&findings.scenario, &findings.forecast) {
            (section(rows.name, table(rows.first(MOST_BARS, "the xlsx report"))))
        }
    }
}

pub(super) fn hours(Findings { scenario, forecast, .. }: &Findings) -> Table {
    summary::hours(scenario, &forecast.average, Basis::Expected)
}

/// A line for each named column of a table of hours. Nothing if the tables' hours are not the same.
pub(super) fn hourly_chart(caption: &str, columns: &[(&str, &Table, &str)]) -> Markup {
    let labels = |table: &Table| table.rows.iter().map(|row| row[0].shown.clone()).collect();
    let hours: Vec<String> = labels(columns[0].1);
    let series = |&(name, table, heading): &(&str, &Table, &str)| {
        let place = table.headings.iter().position(|known| known == heading)?;
        let values = table.rows.iter().map(|row| Cell::as_number(&row[place]));
        let values = values.collect::<Option<_>>().filter(|_| labels(table) == hours)?;
        Some(Series { name: name.to_owned(), values })
    };
    let series = columns.iter().map(series).collect::<Option<Vec<_>>>();
    let steps: Vec<_> = (0..).map(f64::from).zip(hours.clone()).collect();
    html! {
        @if let Some(series) = series.filter(|_| steps.len() > 1) {
            (chart::lines(caption, &steps, &series, true))
        }
    }
}

/// `whose` says which scenario's they are, where there are several.
pub(super) fn assumptions(scenario: &CheckedScenario, whose: &str) -> Markup {
    let keys = |table: Value| pairs(table.as_object().into_iter().flatten());
    let content = html! {
        p {
            "The games' odds follow from their rules. Everything about customers is an input: how \
             many come, what they bring, and how they choose and tire. Unless it was fitted to \
             this casino's records it is an assumption. The ranges allow for its being wrong only \
             as far as the doubt in [demand] does. " (whose)
        }
        (table(assumptions::games(scenario)))
        (table(assumptions::doors(scenario)))
        (table(assumptions::profiles(scenario)))
        p.note { "Time: " (keys(values(&scenario.model.time))) ". Demand: " (keys(values(&scenario.model.demand))) ". Moods: " (keys(values(&scenario.model.moods))) "." }
        p.note { "The xlsx report lists every value, defaults included." }
    };
    section("Assumptions", content)
}

/// The sheets on one scenario's forecast.
pub(super) fn forecast_sheets(findings: &Findings) -> [Table; 6] {
    let (scenario, average) = (&findings.scenario, &findings.forecast.average);
    [
        forecast::headline(&findings.forecast),
        forecast::games(findings),
        summary::every_hour(scenario, average, Basis::Expected),
        summary::profiles(average, Basis::Expected),
        summary::lost_demand(average),
        forecast::units(findings),
    ]
}
