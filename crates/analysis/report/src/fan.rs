//! A history with a forecast's range, as inline SVG.

use crate::chart::{BOTTOM, COLOURS, LEFT, RIGHT, TOP, figure, legend, value_axis};
use crate::scale::Scale;
use maud::{Markup, html};

const RECORDED: &str = "#1c2124";
const EXPECTED: &str = COLOURS[0];
const RANGE: &str = "#b8d8e9";
const MARKED: &str = "#f8e2b3";

/// Figures over evenly spaced steps, such as months.
pub struct Fan {
    /// One for each step, in order.
    pub steps: Vec<Step>,
    /// Stretches to point out.
    pub spans: Vec<Span>,
}

/// One step of a [`Fan`]. What it lacks leaves a gap.
#[derive(Default)]
pub struct Step {
    /// Written under it, if there is room.
    pub label: Option<String>,
    /// What happened.
    pub recorded: Option<f64>,
    /// The low end of the forecast's range, what it expects, and the high end.
    pub forecast: Option<[f64; 3]>,
}

/// A shaded stretch of steps, with a number above it.
pub struct Span {
    /// What the text beside the chart calls it.
    pub number: usize,
    /// The places of its first and last steps.
    pub steps: [usize; 2],
}

impl Fan {
    /// The chart, from zero, under its caption.
    pub fn draw(&self, caption: &str) -> Markup {
        /// The least room between two labels, and between two spans' numbers.
        const APART: [f64; 2] = [58.0, 13.0];
        let steps = &self.steps;
        let values =
            steps.iter().flat_map(|it| it.forecast.into_iter().flatten().chain(it.recorded));
        let y = Scale::new(values.chain([0.0]), 7.0, [BOTTOM, TOP]);
        let width = (RIGHT - LEFT) / steps.len() as f64;
        let tenths = |place: f64| (place * 10.0).round() / 10.0;
        let x = |step: usize| tenths(LEFT + (step as f64 + 0.5) * width);
        let points = |value: &dyn Fn(&Step) -> Option<f64>| -> Vec<_> {
            steps.iter().enumerate().map(|(at, it)| Some((x(at), y.place(value(it)?)))).collect()
        };
        let [low, expected, high] = [0, 1, 2].map(|end| points(&|it| Some(it.forecast?[end])));
        let ranges: Vec<_> = low.into_iter().zip(high).map(|(low, high)| low.zip(high)).collect();

        let labels = steps.iter().enumerate().filter_map(|(at, it)| Some((at, it.label.as_ref()?)));
        let mut labels: Vec<_> = labels.collect();
        labels.dedup_by(|label, kept| x(label.0) - x(kept.0) < APART[0]);
        let mut last_number = f64::MIN;
        let mut number_at = |middle: f64| {
            last_number = middle.max(last_number + APART[1]);
            last_number
        };
        let marks = html! {
            @for &Span { number, steps: [first, last] } in &self.spans {
                @let across = tenths((width * (last + 1 - first) as f64 - 1.0).max(2.0));
                @let middle = (x(first) + x(last)) / 2.0;
                rect x=(tenths(middle - across / 2.0)) y=(TOP) width=(across) height=(BOTTOM - TOP) fill=(MARKED) {}
                text.name.middle x=(tenths(number_at(middle))) y=(TOP - 5.0) { (number) }
            }
            (value_axis(&y))
            @for (at, label) in labels { text.middle x=(x(at)) y=(BOTTOM + 18.0) { (label) } }
            @for run in unbroken(&ranges) {
                // Its outline gives a width to the range of a lone step.
                polygon fill=(RANGE) stroke=(RANGE) stroke-width=(if run.len() > 1 { 0 } else { 6 }) points={
                    @for ((x, y), _) in &run { (x) "," (y) " " }
                    @for (_, (x, y)) in run.iter().rev() { (x) "," (y) " " }
                } {}
            }
            (line(&expected, EXPECTED))
            (line(&points(&|it| it.recorded), RECORDED))
        };
        let key = [
            (RECORDED, "Recorded", true),
            (EXPECTED, "Forecast", true),
            (RANGE, "Likely range, nine times in ten", true),
            (MARKED, "Recognised", !self.spans.is_empty()),
        ];
        let key = key.into_iter().filter(|entry| entry.2).map(|(colour, name, _)| (colour, name));
        figure(caption, BOTTOM + 24.0, marks, legend(key))
    }
}

/// The runs between the gaps.
fn unbroken<T: Copy>(items: &[Option<T>]) -> Vec<Vec<T>> {
    let runs = items.split(Option::is_none).filter(|run| !run.is_empty());
    runs.map(|run| run.iter().flatten().copied().collect()).collect()
}

fn line(points: &[Option<(f64, f64)>], colour: &str) -> Markup {
    html! {
        @for run in unbroken(points) {
            @if let [(x, y)] = run[..] {
                circle cx=(x) cy=(y) r="2" fill=(colour) {}
            } @else {
                polyline.series.fine stroke=(colour) points={ @for (x, y) in run { (x) "," (y) " " } } {}
            }
        }
    }
}
