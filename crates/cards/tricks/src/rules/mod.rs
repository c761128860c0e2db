//! A game's rules, checked and compiled.

mod dealing;
mod draft;
mod duty;
mod keys;
mod length;
mod naming;
mod reading;
mod scoring;
mod seating;
mod trumps;
mod wins;

use crate::deck::Deck;
use crate::set::Set;
pub(crate) use dealing::{Dealing, First, TrumpRule};
pub use draft::Draft;
pub(crate) use duty::Duty;
pub(crate) use keys::Sweep;
pub(crate) use length::Length;
pub(crate) use scoring::Scoring;
pub(crate) use seating::Seating;
pub(crate) use trumps::Trumps;
pub(crate) use wins::WinRule;
pub use wins::{Ranking, Side};

/// The largest rule file, in bytes.
pub const MOST_BYTES: u64 = 64 << 10;

/// The rules of one game, which have passed every check.
pub struct Rules {
    /// What the game is called.
    pub name: String,
    /// A line or two about it; may be empty.
    pub about: String,
    pub(crate) deck: Deck,
    pub(crate) seatings: Vec<Seating>,
    pub(crate) dealing: Dealing,
    /// `lead`, and then `follow`.
    pub(crate) duties: [Duty; 2],
    pub(crate) winner: Vec<Set>,
    pub(crate) scoring: Scoring,
    pub(crate) wins: WinRule,
    pub(crate) length: Length,
    /// What follows from each suit being trumps, and last from there being none.
    pub(crate) trumps: Vec<Trumps>,
}

impl Rules {
    /// Each seating's number of players, and its name if it has one. The first is the default.
    pub fn seatings(&self) -> impl Iterator<Item = (usize, Option<&str>)> {
        self.seatings.iter().map(|seating| (seating.players, seating.name.as_deref()))
    }

    /// The index in [`trumps`](Self::trumps) that stands for none.
    pub(crate) fn no_trump(&self) -> u8 {
        self.deck.suits.len() as u8
    }
}
