//! Charts as inline SVG.

use crate::scale::{Scale, extent, round_step};
use maud::{Markup, html};
use ridotto_syntax::wording::printable;

const WIDTH: f64 = 720.0;
/// The edges of the plot in a chart with two axes.
pub(crate) const LEFT: f64 = 72.0;
pub(crate) const RIGHT: f64 = WIDTH - 36.0;
pub(crate) const TOP: f64 = 22.0;
pub(crate) const BOTTOM: f64 = 180.0;

/// Okabe and Ito's colours, which stay apart with each common kind of colour blindness.
pub const COLOURS: [&str; 7] =
    ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"];

/// One row of [`bars`].
pub struct Bar {
    /// What it stands for.
    pub label: String,
    /// Where it ends.
    pub value: f64,
    /// The value as it is written beside the bar.
    pub shown: String,
    /// The ends of its whisker. There is none if they are the same.
    pub interval: [f64; 2],
}

/// One of [`lines`].
pub struct Series {
    /// What the legend calls it.
    pub name: String,
    /// One for each step.
    pub values: Vec<f64>,
}

pub(crate) fn figure(caption: &str, height: f64, marks: Markup, key: Markup) -> Markup {
    html! {
        figure {
            figcaption { (caption) }
            svg.chart viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label=(caption) { (marks) }
            (key)
        }
    }
}

/// What each colour stands for.
pub fn legend<'a>(entries: impl IntoIterator<Item = (&'a str, &'a str)>) -> Markup {
    html! {
        ul.legend {
            @for (colour, name) in entries {
                li { i style={ "background:" (colour) } {} (printable(name)) }
            }
        }
    }
}

/// Text cut to fit, since SVG does not wrap it.
fn clipped(text: &str, most: usize) -> String {
    let text = printable(text);
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

/// A bar from zero for each value, with a whisker for its interval.
pub fn bars(caption: &str, bars: &[Bar]) -> Markup {
    const ROW: f64 = 24.0;
    const LETTER: f64 = 6.6;
    let labels: Vec<_> = bars.iter().map(|bar| clipped(&bar.label, 46)).collect();
    let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let left = 24.0 + LETTER * longest as f64;
    let reach = bars.iter().flat_map(|bar| bar.interval).chain([0.0]);
    let (x, bottom) = (Scale::new(reach, 5.0, [left, WIDTH - 84.0]), ROW * bars.len() as f64);
    let marks = html! {
        @for (place, label) in x.ticks() {
            line.grid x1=(place) x2=(place) y2=(bottom) {}
            text.middle x=(place) y=(bottom + 16.0) { (label) }
        }
        @for (row, (bar, label)) in bars.iter().zip(&labels).enumerate() {
            @let (zero, end) = (x.place(0.0), x.place(bar.value));
            @let [low, high] = bar.interval.map(|end| x.place(end));
            g transform={ "translate(0 " (ROW * row as f64) ")" } {
                text.name y="16" { (label) }
                rect.bar.below[bar.value < 0.0] x=(zero.min(end)) y="5" width=((end - zero).abs()) height="14" {}
                @if high > low { path.whisker d={ "M" (low) " 8v8m0-4H" (high) "m0-4v8" } {} }
                text.name.end x=(WIDTH) y="16" { (bar.shown) }
            }
        }
        line.axis x1=(x.place(0.0)) x2=(x.place(0.0)) y2=(bottom) {}
    };
    figure(caption, bottom + 22.0, marks, html! {})
}

pub(crate) fn value_axis(y: &Scale) -> Markup {
    html! {
        @for (place, label) in y.ticks() {
            line.grid x1=(LEFT) x2=(RIGHT) y1=(place) y2=(place) {}
            text.end x=(LEFT - 8.0) y=(place + 4.0) { (label) }
        }
    }
}

/// A line for each series, over steps that each have a position and a label.
pub fn lines(caption: &str, steps: &[(f64, String)], series: &[Series], from_zero: bool) -> Markup {
    /// The least room between two labels.
    const APART: f64 = 68.0;
    let values = series.iter().flat_map(|series| series.values.iter().copied());
    let y = Scale::new(values.chain(from_zero.then_some(0.0)), 4.0, [BOTTOM, TOP]);
    let [first, last] = extent(steps.iter().map(|step| step.0));
    let x = |at: f64| (LEFT + 12.0 + (at - first) / (last - first) * (RIGHT - LEFT - 24.0)).round();
    let mut order: Vec<usize> = (0..steps.len()).collect();
    order.sort_by(|&a, &b| steps[a].0.total_cmp(&steps[b].0));
    let mut labelled = order.clone();
    labelled.dedup_by(|step, kept| x(steps[*step].0) - x(steps[*kept].0) < APART);

    let marks = html! {
        (value_axis(&y))
        @for &step in &labelled {
            text.middle x=(x(steps[step].0)) y=(BOTTOM + 18.0) { (clipped(&steps[step].1, 10)) }
        }
        @for (series, colour) in series.iter().zip(COLOURS) {
            @let dots: Vec<_> =
                order.iter().map(|&step| (x(steps[step].0), y.place(series.values[step]))).collect();
            polyline.series stroke=(colour) points={ @for (x, y) in &dots { (x) "," (y) " " } } {}
            @for (x, y) in dots { circle cx=(x) cy=(y) r="2.5" fill=(colour) {} }
        }
    };
    let names = COLOURS.into_iter().zip(series.iter().map(|series| series.name.as_str()));
    figure(caption, BOTTOM + 24.0, marks, html! { @if series.len() > 1 { (legend(names)) } })
}

/// How many runs came to each amount, with the expected amount marked.
pub fn histogram(caption: &str, runs: &[f64], expected: f64) -> Markup {
    let [low, high] = extent(runs.iter().copied());
    let width = round_step((high - low) / ((runs.len() as f64).sqrt() * 2.5).clamp(6.0, 50.0));
    // Bins start at multiples of their width, so that none holds both gains and losses.
    let bin = |amount: f64| ((amount / width).floor() - (low / width).floor()) as usize;
    let edge = |bin: usize| ((low / width).floor() + bin as f64) * width;
    let mut counts = vec![0.0; bin(high) + 1];
    runs.iter().for_each(|&amount| counts[bin(amount)] += 1.0);

    let x = Scale::new([edge(0), edge(counts.len()), expected], 7.0, [LEFT, RIGHT]);
    // Reaching to 4 keeps the ticks whole.
    let y = Scale::new(counts.iter().copied().chain([0.0, 4.0]), 4.0, [BOTTOM, TOP]);
    let marks = html! {
        (value_axis(&y))
        @for (place, label) in x.ticks() { text.middle x=(place) y=(BOTTOM + 18.0) { (label) } }
        @for (bin, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0.0) {
            path.bar.bin.below[edge(bin) < 0.0] d={
                "M" (x.place(edge(bin))) " " (BOTTOM) "V" (y.place(count))
                "H" (x.place(edge(bin + 1))) "V" (BOTTOM) "z"
            } {}
        }
        line.mark x1=(x.place(expected)) x2=(x.place(expected)) y1=(TOP - 6.0) y2=(BOTTOM) {}
        text.name.middle x=(x.place(expected)) y=(TOP - 10.0) { "Expected" }
    };
    figure(caption, BOTTOM + 24.0, marks, html! {})
}
