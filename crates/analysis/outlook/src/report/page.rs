//! The report as a page.

use super::{Report, charts, files, tables, words};
use crate::{By, Series};
use maud::{Markup, html};
use ridotto_report::page::{Page, section, table};
use ridotto_syntax::wording::printable;

pub(super) fn page(report: Report) -> Page {
    let Report { outlook, files } = report;
    let (by, leading) = (outlook.by, outlook.shown().next().map(|(_, series)| series));
    let body = html! {
        @if outlook.shown().count() > 1 { (table(tables::totals(outlook))) }
        @for (_, series) in outlook.shown() { (section(&series.label, figure(by, series))) }
        (section("How the files were read", html! {
            @for file in files {
                h3 { (printable(files::name(file))) }
                (table(files::reading(file)))
            }
        }))
    };
    Page {
        kind: "Outlook",
        title: report.title(),
        scope: words::scope(outlook),
        highlights: leading.map(|series| words::highlights(by, series)).unwrap_or_default(),
        verdict: leading.map(|series| words::verdict(by, series)).unwrap_or_default(),
        warnings: outlook.notes.clone(),
        body,
        provenance: printable(&format!("From {}.", report.file_names())),
    }
}

fn figure(by: By, series: &Series) -> Markup {
    let [recent, whole] = charts::history(by, series);
    let (events, patterns) = series.findings.split_at(charts::events(series).len());
    html! {
        (recent)
        @if let Some(periods) = tables::periods(by, series) {
            h3 { "Forecast by " (by.name()) }
            (table(periods))
        }
        h3 { "Budget by month" }
        (table(tables::budget(series)))
        h3 { "What was recognised" }
        (whole)
        ol.findings { @for event in events { li { (printable(&event.text)) } } }
        ul.findings { @for pattern in patterns { li { (printable(&pattern.text)) } } }
        @if series.findings.is_empty() { p { "No closure, break, glitch or pattern was found." } }
        h3 { "Back-test" }
        (table(tables::backtest(by, series)))
        (charts::backtest(by, series))
    }
}
