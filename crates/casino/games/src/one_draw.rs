//! A game that one draw settles: a custom game, or a slot, which has a single bet.

use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::{Bet, Cents, HouseGame, Odds, Table, Wager};
use ridotto_chance::{Stream, Weighted};
use std::sync::Arc;

/// What becomes of a prize's part of a cent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rounding {
    /// The house keeps it, as a dealer does.
    Down,
    /// It is the chance of one more cent, so that every stake has the same return.
    Fair,
}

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
        rounding: Rounding,
    ) -> Option<Self> {
        let outcomes = Weighted::new(weights.iter().copied())?;
        let (bets, returns): (Vec<_>, Vec<_>) = bets.into_iter().unzip();
        let payouts = returns.iter().map(|returns| {
            let weighted: Vec<_> = returns.iter().copied().zip(weights.iter().copied()).collect();
            Payouts::new(&weighted, Multiple::NOTHING)
        });
        let payouts = payouts.collect();
        Some(Self { bets, payouts, wheel: Arc::new(Wheel { outcomes, returns, rounding }) })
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
        let payouts = &self.payouts[wager.bet.index()];
        match self.wheel.rounding {
            Rounding::Down => payouts.theo(wager.stake),
            Rounding::Fair => payouts.odds.edge * wager.stake.0 as f64,
        }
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
    rounding: Rounding,
}

impl Table for Arc<Wheel> {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        // A second draw for the odd cent would put paired runs out of step.
        let (outcome, place) = self.outcomes.draw_placed(stream);
        for wager in wagers {
            let prize = self.returns[wager.bet.index()][outcome];
            let rounds_up =
                self.rounding == Rounding::Fair && 1.0 - place < prize.breakage(wager.stake);
            wager.net = prize.of(wager.stake) + Cents(rounds_up.into()) - wager.stake;
        }
    }
}
