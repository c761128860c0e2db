//! How far one scenario is ahead of another, and how much it could lose and stay so.

use crate::estimate::mean_and_error;
use crate::{Estimate, Findings};
use ridotto_sim::Sums;
use serde::Serialize;

/// One scenario's figures less another's, run by run. Its `chance_of_loss` is of coming out behind.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Difference {
    /// In what customers lost.
    pub win: Estimate,
    /// The same with the luck taken out: the expected change in win.
    pub theo: Estimate,
    /// In win less tax, costs, comps and free play.
    pub profit: Estimate,
    /// The same with the luck taken out: the expected change in profit.
    pub theo_profit: Estimate,
}

impl Difference {
    /// The first of each pair less the second.
    pub(super) fn of(pairs: &[(Sums, Sums)]) -> Self {
        let of = |figure: fn(&Sums) -> f64| {
            Estimate::of(pairs.iter().map(|(ours, theirs)| figure(ours) - figure(theirs)))
        };
        Self {
            win: of(|run| run.win),
            theo: of(|run| run.theo),
            profit: of(|run| run.profit),
            theo_profit: of(|run| run.theo_profit),
        }
    }
}

/// One scenario set against another.
#[derive(Clone, Debug, Serialize)]
pub struct Margin {
    /// Its figures less the other's.
    pub difference: Difference,
    /// Given only if its expected profit is shown to be the greater, and its play earns something.
    pub leeway: Option<Leeway>,
}

/// The share of its play that a scenario could lose before its expected profit fell to another's.
///
/// Theo, tax and comps are taken to fall in proportion, and the units' costs to stay. A share of 1
/// or more means that it would stay ahead with none of that play.
#[derive(Clone, Debug, Serialize)]
pub struct Leeway {
    /// Of the play on the whole floor.
    pub all_play: Share,
    /// The games on its floor whose own keys differ, since those are what customers would shun.
    pub changed_games: Vec<String>,
    /// Of the play at those games alone, if they earn anything.
    pub changed_play: Option<Share>,
}

/// A ratio of two means.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Share {
    /// The ratio.
    pub share: f64,
    /// Its simulation error.
    pub ci95: [f64; 2],
}

impl Margin {
    /// `ours` against `theirs`, which must have had the same runs.
    pub(crate) fn of(ours: &Findings, theirs: &Findings) -> Self {
        let pairs: Vec<_> = ours.totals().zip(theirs.totals()).collect();
        let difference = Difference::of(&pairs);
        let is_ahead = difference.theo_profit.sign(ours.forecast.runs).is_gt();
        Self { difference, leeway: is_ahead.then(|| Leeway::of(ours, theirs)).flatten() }
    }
}

impl Leeway {
    fn of(ours: &Findings, theirs: &Findings) -> Option<Self> {
        let pairs = ours.totals().zip(theirs.totals());
        let leads: Vec<_> = pairs.map(|(we, they)| we.theo_profit - they.theo_profit).collect();
        let before_costs = |run: Sums| run.theo_profit + run.costs;
        let all_play = Share::of(&leads, &ours.totals().map(before_costs).collect::<Vec<_>>())?;

        let [our_games, their_games] = [ours, theirs].map(|side| &side.scenario.model.games);
        let games = ours.forecast.average.by_game.iter();
        let changed_games: Vec<String> = games
            .filter(|(name, game)| {
                game.bets > 0.0 && our_games.get(*name) != their_games.get(*name)
            })
            .map(|(name, _)| name.clone())
            .collect();
        let mut earned = vec![0.0; leads.len()];
        for name in &changed_games {
            earned.iter_mut().zip(ours.game(name)).for_each(|(sum, run)| *sum += before_costs(run));
        }
        Some(Self { all_play, changed_play: Share::of(&leads, &earned), changed_games })
    }
}

impl Share {
    /// The interval is the delta method's, which allows for the two moving together.
    fn of(above: &[f64], below: &[f64]) -> Option<Self> {
        let (mean_below, _) = mean_and_error(below);
        if mean_below <= 0.0 {
            return None;
        }
        let share = mean_and_error(above).0 / mean_below;
        let residuals = above.iter().zip(below).map(|(above, below)| above - share * below);
        let error = mean_and_error(&residuals.collect::<Vec<_>>()).1 / mean_below;
        Some(Self { share, ci95: [(share - error).max(0.0), share + error] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ridotto_chance::Key;

    #[test]
    fn nineteen_intervals_in_twenty_cover_the_true_ratio() {
        let mut stream = Key::new(3).stream();
        let mut covers = || {
            let below: Vec<_> = (0..40).map(|_| 1_000.0 + 200.0 * stream.normal()).collect();
            let above: Vec<_> =
                below.iter().map(|each| 0.4 * each - 100.0 + 30.0 * stream.normal()).collect();
            let [low, high] = Share::of(&above, &below).unwrap().ci95;
            (low..=high).contains(&0.3)
        };
        assert!((3_750..3_850).contains(&(0..4_000).filter(|_| covers()).count()));
    }
}
