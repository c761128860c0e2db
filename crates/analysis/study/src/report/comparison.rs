//! The report on two scenarios.

use super::sections::{self, MOST_BARS};
use super::{about, floor};
use crate::tables::{Table, assumptions, cells, comparison as tables, forecast};
use crate::words::{self, percent, signed, whole};
use crate::{Comparison, Estimate, Findings};
use maud::{Markup, html};
use ridotto_report::chart::{self, Bar};
use ridotto_report::page::{Highlight, Page, section, table};

pub(super) fn page(comparison: &Comparison) -> Page {
    let Comparison { a, b, .. } = comparison;
    let scenarios = [&*a.scenario, &*b.scenario];
    let [hours_a, hours_b] = [a, b].map(sections::hours);
    let by_hour = [("A", &hours_a, "Expected profit"), ("B", &hours_b, "Expected profit")];
    let body = html! {
        (section("The change", table(tables::changes(comparison))))
        (section("Win and profit", html! {
            (table(tables::settled(comparison)))
            (table(tables::headline(comparison)))
            (sections::hourly_chart("Expected profit in each hour, at first", &by_hour))
        }))
        (section("Games", html! { (games_chart(comparison)) (table(tables::games(comparison))) }))
        (section("Customers and risk", table(tables::visits(comparison))))
        (section("The floor", floor::maps(&[("A", a), ("B", b)])))
        (sections::assumptions(&a.scenario, "These are A's. B's are the same but for what differs."))
    };
    Page {
        kind: "Comparison",
        title: match scenarios.map(|scenario| &scenario.model.name) {
            [a, b] if a == b => format!("{a}: A against B"),
            [a, b] => format!("{a} (A) against {b} (B)"),
        },
        scope: words::scope(scenarios[0], &words::runs_made(a, "paired run")),
        highlights: highlights(comparison),
        verdict: comparison.verdict.clone(),
        warnings: comparison.warnings.clone(),
        body,
        provenance: words::provenance(&scenarios, comparison.seed),
    }
}

fn highlights(Comparison { a, b, difference, settled, runs, .. }: &Comparison) -> Vec<Highlight> {
    let change = |name: &str, change: &Estimate| {
        let interval = format!("95%: {}", cells::interval(change, *runs).shown);
        Highlight(name.into(), signed(change.mean), interval)
    };
    let [in_a, in_b] = [a, b].map(|side| &side.forecast.average.totals);
    let of_b = |name: &str, [a, b]: [String; 2]| {
        Highlight(name.into(), b, format!("in B, against {a} in A"))
    };
    vec![
        change("Settled profit, B less A", &settled.difference.theo_profit),
        change("The same at first", &difference.theo_profit),
        of_b("Loss per visit", [in_a, in_b].map(|side| whole(side.theo_per_visit))),
        of_b(
            "Visitors who hit their loss limit",
            [in_a, in_b].map(|side| percent(side.share_lost_all, 1)),
        ),
    ]
}

fn games_chart(comparison: &Comparison) -> Markup {
    let bar = |label: &str, change: &Estimate| Bar {
        label: label.to_owned(),
        value: change.mean,
        shown: signed(change.mean),
        interval: change.ci95,
    };
    let mut games = tables::games_by_gain(comparison);
    if games.len() > MOST_BARS {
        // Those in the middle changed least.
        games.drain(MOST_BARS / 2..games.len() - MOST_BARS / 2);
    }
    let bars = games.into_iter().map(|(name, game)| bar(name, &game.money.theo));
    let bars: Vec<_> = bars.chain([bar("All games", &comparison.difference.theo)]).collect();
    chart::bars("Change in expected win at first, with its 95% interval", &bars)
}

pub(super) fn sheets(comparison: &Comparison) -> Vec<Table> {
    let Comparison { a, b, verdict, warnings, .. } = comparison;
    let mut sheets = vec![
        about(&[("A", a), ("B", b)], &[&warnings[..], verdict].concat()),
        tables::settled(comparison),
        tables::headline(comparison),
        tables::changes(comparison),
        tables::games(comparison),
        tables::visits(comparison),
    ];
    let side = |findings: &Findings, names: [&'static str; 5]| {
        let [_, _, hours, customers, _, units] = sections::forecast_sheets(findings);
        let values = assumptions::all(&findings.scenario);
        let sheets = [hours, customers, units, forecast::runs(findings), values];
        sheets.into_iter().zip(names).map(|(sheet, name)| sheet.named(name))
    };
    let of_a = side(a, ["Hours A", "Customers A", "Units A", "Runs A", "Assumptions A"]);
    let of_b = side(b, ["Hours B", "Customers B", "Units B", "Runs B", "Assumptions B"]);
    sheets.extend(of_a.zip(of_b).flat_map(<[Table; 2]>::from));
    sheets
}
