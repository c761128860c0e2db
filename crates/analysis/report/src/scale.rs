//! A chart's axis: round numbers, and where each value falls.

use ridotto_syntax::wording::plain;

pub(crate) struct Scale {
    low: f64,
    high: f64,
    step: f64,
    /// Where `low` and `high` are drawn.
    ends: [f64; 2],
}

impl Scale {
    /// The round range that holds these values, in about so many steps.
    pub(crate) fn new(values: impl IntoIterator<Item = f64>, steps: f64, ends: [f64; 2]) -> Self {
        let [low, high] = extent(values);
        let step = round_step((high - low) / steps);
        Self { low: (low / step).floor() * step, high: (high / step).ceil() * step, step, ends }
    }

    /// To a tenth of a pixel, which keeps the page short.
    pub(crate) fn place(&self, value: f64) -> f64 {
        let share = (value - self.low) / (self.high - self.low);
        ((self.ends[0] + share * (self.ends[1] - self.ends[0])) * 10.0).round() / 10.0
    }

    /// Each round number's place and label.
    pub(crate) fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let count = ((self.high - self.low) / self.step).round() as u32;
        (0..=count).map(|tick| {
            let value = ((self.low / self.step).round() + f64::from(tick)) * self.step;
            let in_millions = self.step >= 500_000.0 && value != 0.0;
            (self.place(value), if in_millions { plain(value / 1e6) + "M" } else { plain(value) })
        })
    }
}

/// The least and the greatest, moved apart if they are all but the same.
pub(crate) fn extent(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let widen = |[low, high]: [f64; 2], [value, _]: [f64; 2]| [low.min(value), high.max(value)];
    let [low, high] = values.into_iter().map(|value| [value; 2]).reduce(widen).unwrap_or_default();
    let least = (low.abs() * 1e-9).max(0.01);
    if high - low < least { [low, low + least.max(1.0)] } else { [low, high] }
}

/// The least of 1, 2 or 5 times a power of ten that is no less than `rough`.
pub fn round_step(rough: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(rough).floor());
    [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= rough).unwrap_or(10.0) * power
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_hold_every_value() {
        let labels = |values: &[f64]| -> Vec<String> {
            Scale::new(values.to_vec(), 4.0, [0.0, 1.0]).ticks().map(|tick| tick.1).collect()
        };
        assert_eq!(labels(&[-130.0, 1_420.0]), ["-500", "0", "500", "1,000", "1,500"]);
        assert_eq!(labels(&[0.31, 0.58]), ["0.3", "0.4", "0.5", "0.6"]);
        assert_eq!(labels(&[0.0, 1_420_000.0]), ["0", "0.5M", "1M", "1.5M"]);
        assert_eq!(labels(&[0.0, 0.0]), ["0", "0.5", "1"]);
    }
}
