//! A game that one draw settles: a custom game, or a slot, which has a single bet.

use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::{Bet, HouseGame, Odds, Table, Wager};
use ridotto_chance::{Stream, Weighted};
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct OneDraw {
    bets: Vec<String>,
    payouts: Vec<Payouts>,
    wheel: Arc<Wheel>,
}

impl OneDraw {
    /// From the outcomes' weights, and each bet's return on each. `None` if no outcome can happen.
    pub(crate) fn new(
        weights: &[f64],
        bets: impl IntoIterator<Item = (String, Vec<Multiple>)>,
    ) -> Option<Self> {
        let outcomes = Weighted::new(weights.iter().copied())?;
        let (bets, returns): (Vec<_>, Vec<_>) = bets.into_iter().unzip();
        let payouts = returns.iter().map(|returns| {
            let weighted: Vec<_> = returns.iter().copied().zip(weights.iter().copied()).collect();
            Payouts::new(&weighted, Multiple::NOTHING)
        });
        let payouts = payouts.collect();
        Some(Self { bets, payouts, wheel: Arc::new(Wheel { outcomes, returns }) })
    }
}

impl HouseGame for OneDraw {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, bet: Bet) -> Odds {
        self.payouts[bet.index()].odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.payouts[wager.bet.index()].theo(wager.stake)
    }

    fn open_table(&self) -> Box<dyn Table> {
        Box::new(self.wheel.clone())
    }
}

/// It has no state, so a thousand machines share one, and it stays in the processor's cache.
#[derive(Debug)]
struct Wheel {
    outcomes: Weighted,
    /// By bet, then by outcome.
    returns: Vec<Vec<Multiple>>,
}

impl Table for Arc<Wheel> {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        let outcome = self.outcomes.draw(stream);
        for wager in wagers {
            wager.net = self.returns[wager.bet.index()][outcome].of(wager.stake) - wager.stake;
        }
    }
}
