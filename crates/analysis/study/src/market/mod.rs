//! Customers who respond: a change has one effect at first, and another once visits have settled.

mod repricing;
mod response;
mod search;
mod settle;
mod settling;
mod usual;
mod words;

pub use settling::{Prospect, Settling};
pub use usual::{after_edits, usual};

pub(crate) use response::add_experiences;
pub(crate) use settle::SettledRuns;

use crate::Estimate;
use ridotto_sim::Sums;
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The prices and the choice, against the usual, that real casinos have been seen to try.
const KNOWN_PRICES: RangeInclusive<f64> = 0.7..=1.4;
const KNOWN_CHOICES: RangeInclusive<f64> = 0.4..=2.5;

/// A scenario once customers have settled, against the usual one.
#[derive(Clone, Debug, Serialize)]
pub struct Settled {
    /// Its own figures.
    #[serde(flatten)]
    pub own: SettledFigures,
    /// Those less the usual ones, run by run.
    pub difference: SettledFigures,
    /// The least and the most that the difference in expected profit comes to, over the ranges of
    /// the responses. More runs do not narrow it.
    pub range: [f64; 2],
    /// The factor on each profile's visits.
    pub visits: BTreeMap<String, f64>,
    /// What a dollar staked costs customers at first, over the usual.
    pub price: f64,
    /// The weight of the free seats that they find at first, over the usual.
    pub choice: f64,
    /// By what share its visits change, from at first to settled.
    pub change_in_visits: f64,
    /// Whether `price` or `choice` is further from the usual than any evidence goes.
    pub beyond_evidence: bool,
    /// The change in each game's expected win.
    pub by_game: BTreeMap<String, f64>,
    /// The mean theo of the visits that ended.
    pub theo_per_visit: Option<f64>,
    /// The share of visits that ended broke or at the stop-loss.
    pub share_lost_all: Option<f64>,
}

/// Their intervals include the error in the response itself.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SettledFigures {
    /// People who came in.
    pub arrivals: Estimate,
    /// What customers lost.
    pub win: Estimate,
    /// The win with the luck taken out.
    pub theo: Estimate,
    /// Win less tax, costs, comps and free play.
    pub profit: Estimate,
    /// The profit if the win had equalled theo.
    pub theo_profit: Estimate,
}

impl SettledFigures {
    fn of(runs: &[Sums], swings: &[Sums]) -> Self {
        let of = |figure: fn(&Sums) -> f64| {
            let of_batch = |(batch, swing): (usize, &Sums)| {
                let own = runs.iter().skip(batch).step_by(swings.len());
                own.clone().map(figure).sum::<f64>() / own.count() as f64 + figure(swing)
            };
            let batches = Estimate::of(swings.iter().enumerate().map(of_batch));
            Estimate::of(runs.iter().map(figure)).with_error_of(&batches)
        };
        Self {
            arrivals: of(|run| run.arrivals),
            win: of(|run| run.win),
            theo: of(|run| run.theo),
            profit: of(|run| run.profit),
            theo_profit: of(|run| run.theo_profit),
        }
    }
}

impl SettledRuns {
    /// Against another scenario, whose `price`, `choice` and `visits` are not taken into account.
    pub(crate) fn against(&self, other: &Self) -> Settled {
        let less = |ours: &[Sums], theirs: &[Sums]| -> Vec<Sums> {
            let mut gaps = ours[..ours.len().min(theirs.len())].to_vec();
            gaps.iter_mut().zip(theirs).for_each(|(ours, theirs)| ours.add(theirs, -1.0));
            gaps
        };
        let difference =
            SettledFigures::of(&less(&self.runs, &other.runs), &less(&self.swings, &other.swings));
        let to_the_cent = |amount: f64| (amount * 100.0).round() / 100.0 + 0.0;
        let ends = self.ends.iter().zip(other.ends).map(|(ours, theirs)| ours - theirs);
        let range = [f64::min, f64::max].map(|pick| ends.clone().fold(0.0, pick));
        let of_game = |name: &String| {
            let [ours, theirs] = [self, other].map(|it| it.games.get(name).copied().unwrap_or(0.0));
            (name.clone(), to_the_cent(ours - theirs))
        };
        let [price, choice] = [self.price, self.choice].map(|it| (it * 1e4).round() / 1e4);
        let (own, responds) = (
            SettledFigures::of(&self.runs, &self.swings),
            self.visits.values().any(|&it| it != 1.0),
        );
        let change = Some(own.arrivals.mean / self.arrivals_at_first - 1.0)
            .filter(|it| responds && it.is_finite());
        Settled {
            own,
            change_in_visits: (change.unwrap_or(0.0) * 1e4).round() / 1e4 + 0.0,
            difference,
            range: range.map(|end| to_the_cent(difference.theo_profit.mean + end)),
            visits: self.visits.clone(),
            price,
            choice,
            beyond_evidence: responds
                && !(KNOWN_PRICES.contains(&price) && KNOWN_CHOICES.contains(&choice)),
            by_game: self.games.keys().chain(other.games.keys()).map(of_game).collect(),
            theo_per_visit: self.theo_per_visit,
            share_lost_all: self.share_lost_all,
        }
    }
}
