//! The report on some advice.

use crate::{Advice, provenance, tables, verdict};
use maud::{Markup, html};
use ridotto_report::chart::{self, Series};
use ridotto_report::page::{Highlight, Page, section, table};
use ridotto_report::{Cell, Reportable, Table};
use ridotto_study::words::{self, interval, signed, whole};
use ridotto_syntax::wording::grouped;

impl Reportable for &Advice {
    fn page(&self) -> Page {
        let gain = Highlight(
            "Settled gain".into(),
            signed(self.gain.mean),
            format!("95%: {}", interval(&self.gain)),
        );
        let changes =
            Highlight("Changes".into(), whole(self.changes.len() as f64), "ranked below".into());
        let loss = self.loss_per_visit.map(|it| {
            Highlight(
                "Loss per visit".into(),
                grouped(it.to, 2),
                format!("against {} now", grouped(it.from, 2)),
            )
        });
        let body = html! {
            @if !self.changes.is_empty() { (section("Changes", table(tables::changes(self)))) }
            @if !self.spread.is_empty() {
                (section("Open tables", html! { (table(tables::pits(self))) (charts(self)) }))
                (section("The spread", table(tables::spread(self))))
            }
            @if let Some(rota) = tables::rota(self) { (section("The rota", table(rota))) }
        };
        Page {
            kind: "Advice",
            title: self.scenario.model.name.clone(),
            scope: words::scope(&self.scenario, "optimised"),
            highlights: [gain, changes].into_iter().chain(loss).collect(),
            verdict: verdict(self),
            warnings: self.warnings.clone(),
            body,
            provenance: provenance(self),
        }
    }

    fn sheets(&self) -> Vec<Table> {
        let rows = [
            [Cell::text("Scenario"), Cell::text(&self.scenario.model.name)],
            [Cell::text("Settled gain"), Cell::change(self.gain.mean)],
            [Cell::text("Loss per visit now"), Cell::money(self.loss_per_visit.map(|it| it.from))],
            [
                Cell::text("Loss per visit as advised"),
                Cell::money(self.loss_per_visit.map(|it| it.to)),
            ],
        ];
        let notes = [verdict(self), self.warnings.clone(), vec![provenance(self)]].concat();
        let about = notes.iter().fold(Table::new("About", &["", "Advice"], 2, rows), Table::note);
        let sheets = [about, tables::changes(self), tables::spread(self)].into_iter();
        sheets.chain(tables::rota(self)).chain([tables::hours(self)]).collect()
    }
}

fn charts(advice: &Advice) -> Markup {
    let steps: Vec<_> = (0..).map(f64::from).zip(advice.hours.clone()).collect();
    html! {
        @for pit in advice.spread.iter().filter(|_| steps.len() > 1) {
            @let names = ["Tables now", "Tables advised", "Players"].map(str::to_owned);
            @let values = tables::open_tables(pit).into_iter().chain([pit.players.clone()]);
            @let series: Vec<_> = names.into_iter().zip(values).map(|(name, values)| Series { name, values }).collect();
            (chart::lines(&pit.game, &steps, &series, true))
        }
    }
}
