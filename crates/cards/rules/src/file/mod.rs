//! A game's rules, checked and compiled.

mod bidding;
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
use crate::order::CardOrder;
use crate::set::{Scene, Set};
pub use bidding::{Program, Round};
pub use dealing::{Dealing, First, TrumpRule};
pub use draft::Draft;
pub use duty::Duty;
pub use keys::{Doubling, MOST_TALLIES, MayBid, MayEqual, Style, Sweep};
pub use ladder::{DOUBLE, PASS, REDOUBLE, Rung};
pub use length::Length;
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{quoted, suggest};
pub use scoring::{Formulas, Scoring, TallyRule};
pub use seating::Seating;
pub use steps::{Naming, Task, Who};
pub use terms::{Partner, Terms};
pub use wins::WinRule;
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
    pub deck: Deck,
    pub seatings: Vec<Seating>,
    pub dealing: Dealing,
    pub rounds: Vec<Round>,
    /// Those that hold without a contract, and then each of `[[contracts]]`.
    pub terms: Vec<Terms>,
    /// `lead`, and then `follow`.
    pub duties: [Duty; 2],
    pub winner: Vec<Set>,
    pub(crate) excuses: Option<Set>,
    pub scoring: Scoring,
    pub wins: WinRule,
    pub length: Length,
}

impl Rules {
    /// Each seating's number of players, and its name if it has one. The first is the default.
    pub fn seatings(&self) -> impl Iterator<Item = (usize, Option<&str>)> {
        self.seatings.iter().map(|seating| (seating.players, seating.name.as_deref()))
    }

    /// The place of the first seating with this many players and this name, where they are given.
    pub fn find_seating(
        &self,
        players: Option<usize>,
        name: Option<&str>,
    ) -> Result<usize, Diagnostic> {
        let fault = |cause: String, remedy| Diagnostic::new(&self.name, cause, remedy);
        let named = || self.seatings().enumerate().filter(|(_, it)| name.is_none() || it.1 == name);
        if let Some(name) = name.filter(|_| named().next().is_none()) {
            let remedy = suggest(name, self.seatings().filter_map(|(_, name)| name));
            return Err(fault(format!("there is no seating named {}", quoted(name)), remedy));
        }
        let found = named().find(|(_, (seats, _))| players.is_none_or(|players| players == *seats));
        found.map(|(place, _)| place).ok_or_else(|| {
            let mut counts: Vec<_> = named().map(|(_, (seats, _))| seats.to_string()).collect();
            counts.sort();
            counts.dedup();
            let cause = format!("there is no seating for {}", players.unwrap_or_default());
            fault(cause, format!("play with {} seats", counts.join(" or ")))
        })
    }

    /// The cards' order under some terms, with a suit as trumps.
    #[inline]
    pub fn order(&self, terms: &Terms, trump: u8) -> CardOrder {
        let deck = &self.deck;
        let order = CardOrder::plain(deck, trump, &terms.ranks);
        let tops =
            Vec::from_iter(terms.top_trumps.iter().map(|it| it.cards(&Scene::bare(deck, &order))));
        let order = order.with_top_trumps(deck, &tops);
        let excuses = self.excuses.as_ref().map_or(0, |set| set.cards(&Scene::bare(deck, &order)));
        order.with_excuses(deck, excuses)
    }

    /// The most deals that count in a match at one of them.
    #[inline]
    pub fn most_deals(&self, seating: &Seating) -> u32 {
        self.length.most_deals.unwrap_or(seating.hands.len() as u32)
    }
}
