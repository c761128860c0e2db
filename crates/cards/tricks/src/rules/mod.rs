//! A game's rules, checked and compiled.

mod bidding;
mod contract;
mod dealing;
mod draft;
mod duty;
mod fitness;
mod idle;
mod keys;
mod ladder;
mod length;
mod naming;
mod reading;
mod scoring;
mod seating;
mod steps;
mod terms;
mod wins;

use crate::deck::Deck;
use crate::set::Set;
pub(crate) use bidding::{Program, Round};
pub(crate) use contract::Contract;
pub(crate) use dealing::{Dealing, First, TrumpRule};
pub use draft::Draft;
pub(crate) use duty::Duty;
pub(crate) use keys::{Doubling, MOST_TALLIES, MayBid, MayEqual, Style, Sweep};
pub(crate) use ladder::{DOUBLE, PASS, REDOUBLE, Rung};
pub(crate) use length::Length;
pub(crate) use scoring::{Formulas, Scoring, TallyRule};
pub(crate) use seating::Seating;
pub(crate) use steps::{Naming, Task, Who};
pub(crate) use terms::{Partner, Terms};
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
    /// The file's values, with their defaults, from which it is put into words.
    pub(crate) written: serde_json::Value,
    pub(crate) deck: Deck,
    pub(crate) seatings: Vec<Seating>,
    pub(crate) dealing: Dealing,
    pub(crate) rounds: Vec<Round>,
    /// Those that hold without a contract, and then each of `[[contracts]]`.
    pub(crate) terms: Vec<Terms>,
    /// `lead`, and then `follow`.
    pub(crate) duties: [Duty; 2],
    pub(crate) winner: Vec<Set>,
    pub(crate) scoring: Scoring,
    pub(crate) wins: WinRule,
    pub(crate) length: Length,
    /// For each of the terms, with each suit as trumps and then with none.
    contracts: Vec<Contract>,
}

/// Which of the terms hold, and which suit is trumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strain {
    pub(crate) terms: u8,
    pub(crate) trump: u8,
}

impl Rules {
    /// Each seating's number of players, and its name if it has one. The first is the default.
    pub fn seatings(&self) -> impl Iterator<Item = (usize, Option<&str>)> {
        self.seatings.iter().map(|seating| (seating.players, seating.name.as_deref()))
    }

    pub(crate) fn strain_count(&self) -> usize {
        self.contracts.len()
    }

    #[inline]
    pub(crate) fn strain_index(&self, Strain { terms, trump }: Strain) -> usize {
        usize::from(terms) * (self.deck.suits.len() + 1) + usize::from(trump)
    }

    #[inline]
    pub(crate) fn contract(&self, strain: Strain) -> &Contract {
        &self.contracts[self.strain_index(strain)]
    }
}
