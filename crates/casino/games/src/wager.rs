//! What a seat stakes, and on what.

use crate::Cents;

/// A way to play: an index into its game's bets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bet(pub u16);

impl Bet {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// One seat's part in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wager {
    /// What the stake is on.
    pub bet: Bet,
    /// The opening stake. A card room lowers it to the smallest at the table.
    pub stake: Cents,
    /// Money beyond the stake, for doubles and splits.
    pub spare: Cents,
    /// The customer's gain, set by playing the round. It never loses more than `stake + spare`.
    pub net: Cents,
}

impl Wager {
    /// A wager that is yet to be played.
    pub fn new(bet: Bet, stake: Cents, spare: Cents) -> Self {
        Self { bet, stake, spare, net: Cents::ZERO }
    }
}
