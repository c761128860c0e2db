//! The few sums that are kept for every day and kind of game.

use crate::Played;
use serde::{Deserialize, Serialize};

/// What some play came to, in the scenario's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Money {
    /// The sum of opening stakes.
    pub handle: f64,
    /// Cash bought in.
    pub drop: f64,
    /// What customers lost.
    pub win: f64,
    /// The win with the luck taken out.
    pub theo: f64,
}

impl Money {
    pub(super) fn of(sums: &Played) -> Self {
        let (handle, drop) = (sums.handle.amount(), sums.drop.amount());
        Self { handle, drop, win: -sums.net.amount(), theo: sums.theo / 100.0 }
    }

    /// Adds a multiple of other sums.
    #[inline]
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.handle += weight * other.handle;
        self.drop += weight * other.drop;
        self.win += weight * other.win;
        self.theo += weight * other.theo;
    }
}
