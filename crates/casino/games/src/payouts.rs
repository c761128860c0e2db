//! The exact odds and theo of a bet whose returns and their chances can be listed.

use crate::Cents;
use crate::multiple::Multiple;
use std::collections::BTreeMap;

/// A bet's figures for one seat, with unlimited money and no rounding to the cent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The house's mean win per unit of opening stake.
    pub edge: f64,
    /// The most that comes back per unit of opening stake; at blackjack, for a natural.
    pub top_prize: f64,
    /// The standard deviation of one round per unit staked, where it is known exactly.
    pub sd: Option<f64>,
    /// The chance of a prize, where it is known exactly. A push or a refund is not a prize.
    pub hit_rate: Option<f64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Payouts {
    pub(crate) odds: Odds,
    /// The chance of each fraction of a stake that a return can end in.
    fractions: Vec<(Multiple, f64)>,
}

impl Payouts {
    /// From every return and its weight. Returns above `refund` count as prizes.
    pub(crate) fn new(returns: &[(Multiple, f64)], refund: Multiple) -> Self {
        let possible = || returns.iter().filter(|&&(_, weight)| weight > 0.0);
        let total: f64 = possible().map(|(_, weight)| weight).sum();
        let mean_of = |figure: &dyn Fn(f64) -> f64| {
            possible().map(|(back, weight)| figure(back.value()) * weight).sum::<f64>() / total
        };
        let mean = mean_of(&|back| back);
        let odds = Odds {
            edge: mean_of(&|back| 1.0 - back),
            top_prize: possible().map(|(back, _)| back.value()).fold(0.0, f64::max),
            sd: Some(mean_of(&|back| (back - mean) * (back - mean)).sqrt()),
            hit_rate: Some(mean_of(&|back| f64::from(back > refund.value()))),
        };
        let mut fractions = BTreeMap::new();
        for (back, weight) in possible() {
            if let Some(fraction) = back.fraction() {
                *fractions.entry(fraction).or_default() += weight / total;
            }
        }
        Self { odds, fractions: fractions.into_iter().collect() }
    }

    /// The house's mean win in cents, with what it keeps by rounding payouts down.
    #[inline]
    pub(crate) fn theo(&self, stake: Cents) -> f64 {
        let kept =
            self.fractions.iter().map(|(fraction, chance)| chance * fraction.breakage(stake));
        self.odds.edge * stake.0 as f64 + kept.sum::<f64>()
    }
}
