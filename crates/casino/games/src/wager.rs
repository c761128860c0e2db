//! What a seat stakes, and on what.

use crate::Cents;

/// An index into a game's bets, or into its ways of playing. The two lists start alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bet(pub u16);

impl Bet {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// One stake on one bet.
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
    /// Whether the last round left it undecided.
    pub stands: bool,
    /// The number that it waits for, or 0.
    pub point: u8,
}

impl Wager {
    /// A wager that is yet to be played.
    #[inline(always)]
    pub fn new(bet: Bet, stake: Cents, spare: Cents) -> Self {
        Self { bet, stake, spare, net: Cents::ZERO, stands: false, point: 0 }
    }
}

/// A wager that some players make beside their opening one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideBet {
    /// Its place among the game's bets.
    pub bet: Bet,
    /// The share of players who take it.
    pub share: f64,
    /// Its stake, as a share of the opening one.
    pub stake: f64,
    /// What each such wager adds to a round.
    pub seconds: f64,
}
