//! The frame of a report's page. The template escapes all text, so users' names stay text.

use crate::cell::Content;
use crate::{Table, VERSION};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use ridotto_syntax::wording::printable;

/// The page may fetch nothing and run nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const STYLES: &str = include_str!("page.css");
/// The class is repeated to outweigh a notebook's own rules, which are undone for all but the charts.
const EMBEDDING: &str = ".ridotto.ridotto.ridotto { max-height: 44rem; overflow: auto; \
    :where(:not(svg, svg *)) { all: revert; }";
/// More than this is no longer read, and the workbook has them all.
const MOST_ROWS: usize = 60;

/// A report as one page.
#[derive(Clone)]
pub struct Page {
    /// What it is, such as a forecast.
    pub kind: &'static str,
    /// What it is about.
    pub title: String,
    /// A line under the title.
    pub scope: String,
    /// The figures at its head.
    pub highlights: Vec<Highlight>,
    /// The answer. Its first paragraph stands out.
    pub verdict: Vec<String>,
    /// Shown before the answer.
    pub warnings: Vec<String>,
    /// Its sections.
    pub body: Markup,
    /// What it was made from, for its foot.
    pub provenance: String,
}

/// A figure to take away, with a few words above it and a few below.
#[derive(Clone)]
pub struct Highlight(pub String, pub String, pub String);

impl Page {
    pub(crate) fn render(&self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.kind) ": " (printable(&self.title)) }
                    style { (PreEscaped(STYLES)) }
                }
                body { (self.content()) }
            }
        };
        page.into_string()
    }

    /// The same, to go inside another page. It scrolls, and its styles reach nothing outside it.
    pub fn embedded(&self) -> String {
        let nest = |styles: String, root| styles.replacen(root, "& {", 1);
        let styles = [":root {", "html {", "body {"].into_iter().fold(STYLES.to_owned(), nest);
        // A notebook would take the words between two dollar signs for mathematics.
        let part = html! {
            div."ridotto"."tex2jax_ignore"."mathjax_ignore" {
                style { (PreEscaped(EMBEDDING)) (PreEscaped(styles)) "}" }
                (self.content())
            }
        };
        part.into_string()
    }

    fn content(&self) -> Markup {
        html! {
            header {
                p.kind { (self.kind) }
                h1 { (printable(&self.title)) }
                p.scope { (printable(&self.scope)) }
            }
            main {
                dl.highlights {
                    @for Highlight(name, figure, remark) in &self.highlights {
                        div { dt { (name) } dd.figure { (figure) } dd { (remark) } }
                    }
                }
                @for warning in &self.warnings { p.warning { (printable(warning)) } }
                div.verdict { @for part in &self.verdict { p { (printable(part)) } } }
                (self.body)
            }
            footer { (self.provenance) " Made by Ridotto " (VERSION) "." }
        }
    }
}

/// A part of the body, under a heading.
pub fn section(heading: &str, content: Markup) -> Markup {
    html! { section { h2 { (heading) } (content) } }
}

/// A table with its notes.
pub fn table(table: Table) -> Markup {
    /// A short table is kept on one sheet of paper.
    const SHORT: usize = 26;
    let Table { headings, names, rows, notes, has_total, .. } =
        table.first(MOST_ROWS, "the xlsx report");
    html! {
        div.table.short[rows.len() <= SHORT] {
            @if !rows.is_empty() {
                table.totalled[has_total] {
                    thead { tr {
                        @for (place, heading) in headings.iter().enumerate() {
                            th.number[place >= names] scope="col" { (heading) }
                        }
                    } }
                    tbody { @for row in &rows { tr {
                        @for (place, cell) in row.iter().enumerate() {
                            @let is_long = matches!(cell.content, Content::Text) && cell.shown.len() > 16;
                            td.number[place >= names].long[is_long] { (cell.shown) }
                        }
                    } } }
                }
            }
            @for note in &notes { p.note { (note) } }
        }
    }
}
