//! Why a settled effect differs from the first, and how far it can be trusted.

use super::Settled;
use crate::Estimate;
use crate::words::{interval, percent, signed};

/// A smaller change in visits, price or choice is not worth a word.
const SLIGHT: f64 = 0.005;

impl Settled {
    /// `at_first` is the change in expected profit before customers respond.
    pub fn why(&self, at_first: &Estimate) -> Option<String> {
        let visits = self.visits.values().map(|factor| (factor - 1.0).abs()).fold(0.0, f64::max);
        let change = (visits >= SLIGHT).then_some(self.change_in_visits)?;
        let size = |change: f64| percent(change.abs(), usize::from(change.abs() < 0.095));
        let cause = |ratio: f64, least: f64, say: fn(String, &str) -> String| {
            let way = if ratio > 1.0 { "more" } else { "less" };
            ((ratio - 1.0).abs() >= least).then(|| say(size(ratio - 1.0), way))
        };
        let causes = [
            cause(self.price, SLIGHT, |size, way| {
                format!("customers find that play costs {size} {way}")
            }),
            cause(self.choice, 4.0 * SLIGHT, |size, way| {
                format!("they find {size} {way} choice of seats")
            }),
        ];
        let causes = causes.into_iter().flatten().collect::<Vec<_>>().join(", and ");
        let way = if change > 0.0 { "rise" } else { "fall" };
        let visits = format!("visits {way} by {}", size(change));
        let then = match causes.is_empty() {
            _ if change.abs() < SLIGHT => "Visits then hardly change in all".to_owned(),
            true => format!("Then {visits}"),
            false => format!("Over time {causes}, so {visits}"),
        };
        let (mean, interval) = (signed(at_first.mean), interval(at_first));
        Some(format!(
            "At first, before customers respond, the change is {mean} ({interval}). {then}."
        ))
    }

    /// What the doubt about customers' responses does to the change in expected profit.
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        let [low, high] = self.range;
        let is_wide = high - low > 0.1 * self.difference.theo_profit.mean.abs().max(1.0);
        let either_way = if low < 0.0 && high > 0.0 {
            " That spans zero, so it could go either way."
        } else {
            ""
        };
        let range = format!(
            "How strongly customers respond is not well known. Over the plausible range, the change \
             is {} to {}, which more runs would not narrow.{either_way}",
            signed(low),
            signed(high)
        );
        let beyond = "This change is far beyond any that has been measured at a real casino, so its \
                      settled effect is a guess.";
        [is_wide.then_some(range), self.beyond_evidence.then(|| beyond.to_owned())]
            .into_iter()
            .flatten()
    }
}
