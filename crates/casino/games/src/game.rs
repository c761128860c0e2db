//! What every house game offers: odds on paper, and tables to play at.

use crate::Cents;
use ridotto_chance::Stream;
use std::fmt::Debug;

/// The most wagers that one round takes.
pub const MAX_SEATS: usize = 20;

/// A way to play: an index into [`HouseGame::bets`].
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
    /// The customer's gain, set by [`Table::play`]. It never loses more than `stake + spare`.
    pub net: Cents,
}

impl Wager {
    /// A wager that is yet to be played.
    pub fn new(bet: Bet, stake: Cents, spare: Cents) -> Self {
        Self { bet, stake, spare, net: Cents::ZERO }
    }
}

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

/// A game under fixed rules, shared by every table that offers it.
pub trait HouseGame: Send + Sync + Debug {
    /// The ways to play. The first is the default.
    fn bets(&self) -> &[String];

    /// The figures of one bet, computed from the rules.
    fn odds(&self, bet: Bet) -> Odds;

    /// The house's mean win in cents from exactly this wager, at a table of `players`.
    fn theo(&self, wager: &Wager, players: usize) -> f64;

    /// How many must be seated before a round can start, if customers play each other.
    fn quorum(&self) -> Option<usize> {
        None
    }

    /// A table or machine with its own wheel or shoe.
    fn open_table(&self) -> Box<dyn Table>;
}

/// One table or machine.
pub trait Table: Send + Debug {
    /// Plays a round and sets each wager's `net`. All share the spin, the shoe and the dealer.
    ///
    /// It takes up to [`MAX_SEATS`] wagers and does not allocate.
    fn play(&mut self, wagers: &mut [Wager], stream: &mut Stream);
}

/// A kind's fixed bet names, in the form that [`HouseGame::bets`] lends out.
pub(crate) fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
