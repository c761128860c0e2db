//! What every house game offers: odds on paper, and tables to play at.

use crate::{Bet, Cents, Machine, Odds, SideBet, Wager};
use ridotto_chance::Stream;
use std::fmt::Debug;
use std::sync::Arc;

/// The most wagers that one round takes.
pub const MAX_SEATS: usize = 20;

/// A game under fixed rules, shared by every table that offers it.
pub trait HouseGame: Send + Sync + Debug {
    /// What can be bet on, or with what skill. The first is the default, and side bets are last.
    fn bets(&self) -> &[String];

    /// The figures of one bet, computed from the rules.
    fn odds(&self, bet: Bet) -> Odds;

    /// The house's mean win in cents from exactly this wager, at a table of `players`.
    fn theo(&self, wager: &Wager, players: usize) -> f64;

    /// How many must be seated before a round can start, if customers play each other.
    fn quorum(&self) -> Option<usize> {
        None
    }

    /// The side bets that it offers.
    fn side_bets(&self) -> &[SideBet] {
        &[]
    }

    /// Whether a seat may have more than one wager for one round, so that it needs a [`Spot`](crate::Spot).
    fn has_spots(&self) -> bool {
        !self.side_bets().is_empty()
    }

    /// Whether a player may take back such a wager while it stands.
    fn may_take_down(&self, _bet: Bet) -> bool {
        false
    }

    /// The same game as a machine, played with this skill, if it is one.
    fn machine(&self, _skill: Bet) -> Option<&Machine> {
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

    /// Makes it one of several copies with one stream of luck, whose players choose differently.
    fn set_terminal(&mut self, _number: u64) {}

    /// Whether every round takes an opening wager. If not, all are from [`next_wager`](Self::next_wager).
    fn deals_hands(&self) -> bool {
        true
    }

    /// What somebody who plays this way, with this usual stake, would add to what they have laid.
    fn next_wager(&self, _way: Bet, _stake: Cents, _laid: &[Wager]) -> Option<Wager> {
        None
    }

    /// Sets `net` or `stands` of a wager that lay beside the last round's opening wager `hand`.
    ///
    /// It leaves the stream as it is, so that paired runs stay in step whatever the side bets.
    fn decide(&self, _hand: usize, _wager: &mut Wager, _stream: &Stream) {}
}

/// A kind's fixed bet names, in the form that [`HouseGame::bets`] lends out.
pub(crate) fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
