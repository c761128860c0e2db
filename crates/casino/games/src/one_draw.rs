//! A game that one draw settles: a custom game, or a slot, which has a single bet.

use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::wheel::{Rounding, Wheel};
use crate::{Bet, HouseGame, Odds, Table, Wager};
use ridotto_chance::{Stream, Weighted};
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct OneDraw {
    bets: Vec<String>,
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
        Some(Self { bets, wheel: Arc::new(Wheel { outcomes, returns, payouts, rounding }) })
    }
}

impl HouseGame for OneDraw {
    fn bets(&self) -> &[String] {
        &self.bets
    }

    fn odds(&self, bet: Bet) -> Odds {
        self.wheel.payouts[bet.index()].odds
    }

    fn theo(&self, wager: &Wager, _players: usize) -> f64 {
        self.wheel.theo(wager)
    }

    fn wheel(&self) -> Option<&Wheel> {
        Some(&self.wheel)
    }

    fn open_table(&self) -> Box<dyn Table> {
        Box::new(self.wheel.clone())
    }
}

impl Table for Arc<Wheel> {
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream) {
        self.spin(wagers, stream);
    }
}
