//! What every house game offers: odds on paper, and tables to play at.

use crate::{Bet, Machine, Odds, Wager};
use ridotto_chance::Stream;
use std::fmt::Debug;
use std::sync::Arc;

/// The most wagers that one round takes.
pub const MAX_SEATS: usize = 20;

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

    /// The same game as a machine, if it is one.
    fn machine(&self) -> Option<&Machine> {
        None
    }

    /// The same machine with another payback. `None` if it is no machine, or cannot pay so much.
    fn paying(&self, _rtp: f64) -> Option<Arc<dyn HouseGame>> {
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
