//! A game that has one bet and no memory, so that a player's spins can be played ahead.

use crate::multiple::{BinaryMultiple, Multiple};
use crate::payouts::Payouts;
use crate::wheel::Wheel;
use crate::{Cents, Odds};
use ridotto_chance::Stream;

/// A slot's prizes and their chances. It has no state, so a thousand units share one.
#[derive(Clone, Debug)]
pub struct Machine {
    prizes: Wheel<BinaryMultiple>,
    pub(crate) odds: Odds,
}

impl Machine {
    /// From each return and its weight. `None` if none can happen.
    pub(crate) fn new(returns: &[(Multiple, f64)]) -> Option<Self> {
        let prizes = Wheel::new(returns.iter().map(|&(back, weight)| (back.binary(), weight)))?;
        Some(Self { prizes, odds: Payouts::new(returns, Multiple::NOTHING).odds })
    }

    /// The gain from a stake, given the spin's draw.
    ///
    /// A prize's part of a cent is the chance of one more cent, so every stake has the same return.
    /// That chance is the draw's low half, since a second draw would put paired runs out of step.
    #[inline(always)]
    pub(crate) fn net(&self, stake: Cents, draw: u64) -> Cents {
        self.prizes.at(draw).of(stake, draw << 32) - stake
    }

    /// The gain from one spin.
    #[inline(always)]
    pub fn spin(&self, stake: Cents, stream: &mut Stream) -> Cents {
        self.net(stake, stream.bits())
    }

    /// The house's mean win from a stake, in cents.
    #[inline(always)]
    pub fn theo(&self, stake: Cents) -> f64 {
        self.odds.edge * stake.0 as f64
    }
}
