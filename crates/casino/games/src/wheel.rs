//! Rounds that one draw settles, and that leave nothing behind.

use crate::multiple::Multiple;
use crate::payouts::Payouts;
use crate::{Cents, Wager};
use ridotto_chance::{Stream, Weighted};

/// What becomes of a prize's part of a cent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rounding {
    /// The house keeps it, as a dealer does.
    Down,
    /// It is the chance of one more cent, so that every stake has the same return.
    Fair,
}

/// It has no state, so a thousand machines share one, and it stays in the processor's cache.
#[derive(Debug)]
pub struct Wheel {
    pub(crate) outcomes: Weighted,
    /// By bet, then by outcome.
    pub(crate) returns: Vec<Vec<Multiple>>,
    /// By bet.
    pub(crate) payouts: Vec<Payouts>,
    pub(crate) rounding: Rounding,
}

impl Wheel {
    /// The house's mean win in cents from exactly this wager.
    #[inline(always)]
    pub fn theo(&self, wager: &Wager) -> f64 {
        let payouts = &self.payouts[wager.bet.index()];
        match self.rounding {
            Rounding::Down => payouts.theo(wager.stake),
            Rounding::Fair => payouts.odds.edge * wager.stake.0 as f64,
        }
    }

    /// Plays a round and sets each wager's `net`.
    #[inline(always)]
    pub fn spin(&self, wagers: &mut [Wager], stream: &mut Stream) {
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
