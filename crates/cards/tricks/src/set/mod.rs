//! Card sets, such as `not hearts if first trick`, as trees over bit masks.

mod lookup;
mod parser;

use crate::cards::{Card, Cards};
use crate::deck::Deck;
pub(crate) use lookup::{Facts, Lookup};
pub(crate) use parser::{KEYWORDS, Use, parse};

/// A card set. Whatever is fixed has been folded into a mask.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Set {
    Fixed(Cards),
    Trump,
    LedSuit,
    LastSuit,
    LedRank,
    LastRank,
    Winning,
    Not(Box<Set>),
    Highest(Box<Set>),
    Lowest(Box<Set>),
    Both(Box<[Set; 2]>),
    Either(Box<[Set; 2]>),
    /// A condition is a set too: every card while it holds, and none otherwise.
    FirstTrick,
    StockEmpty,
    Played(Box<Set>),
}

/// All that a set can ask about.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) deck: &'a Deck,
    pub(crate) trumps: Cards,
    pub(crate) trick: &'a [Card],
    /// What `highest` and `lowest` choose among: the hand, or the trick.
    pub(crate) among: Cards,
    pub(crate) winning: Cards,
    pub(crate) played: Cards,
    pub(crate) is_first_trick: bool,
    pub(crate) is_stock_empty: bool,
}

impl<'a> Scene<'a> {
    /// A scene for sets that ask about nothing but trumps.
    pub(crate) fn bare(deck: &'a Deck, trumps: Cards) -> Self {
        Self {
            deck,
            trumps,
            trick: &[],
            among: 0,
            winning: 0,
            played: 0,
            is_first_trick: false,
            is_stock_empty: false,
        }
    }

    /// What the first set to meet [`among`](Self::among) has in common with it.
    #[inline]
    pub(crate) fn first_met(&self, sets: &[Set]) -> Option<Cards> {
        sets.iter().map(|set| set.cards(self) & self.among).find(|&met| met != 0)
    }
}

impl Set {
    /// Most rules are one of these leaves, which are worth having inline.
    #[inline]
    pub(crate) fn cards(&self, scene: &Scene<'_>) -> Cards {
        match self {
            Self::Fixed(cards) => *cards,
            Self::LedSuit => like(scene.trick.first(), &scene.deck.same_suit),
            _ => self.any_form(scene),
        }
    }

    fn any_form(&self, scene: &Scene<'_>) -> Cards {
        let deck = scene.deck;
        let when = |holds: bool| if holds { deck.all } else { 0 };
        match self {
            Self::Fixed(_) | Self::LedSuit => self.cards(scene),
            Self::Trump => scene.trumps,
            Self::LastSuit => like(scene.trick.last(), &deck.same_suit),
            Self::LedRank => like(scene.trick.first(), &deck.same_rank),
            Self::LastRank => like(scene.trick.last(), &deck.same_rank),
            Self::Winning => scene.winning,
            Self::Not(set) => deck.all & !set.cards(scene),
            Self::Highest(set) => {
                let cards = set.cards(scene);
                cards & deck.top_rank(cards & scene.among)
            }
            Self::Lowest(set) => {
                let cards = set.cards(scene);
                cards & deck.bottom_rank(cards & scene.among)
            }
            Self::Both(pair) => pair[0].cards(scene) & pair[1].cards(scene),
            Self::Either(pair) => pair[0].cards(scene) | pair[1].cards(scene),
            Self::FirstTrick => when(scene.is_first_trick),
            Self::StockEmpty => when(scene.is_stock_empty),
            Self::Played(set) => when(set.cards(scene) & scene.played != 0),
        }
    }

    pub(crate) fn asks_winning(&self) -> bool {
        match self {
            Self::Not(set) | Self::Highest(set) | Self::Lowest(set) | Self::Played(set) => {
                set.asks_winning()
            }
            Self::Both(pair) | Self::Either(pair) => pair.iter().any(Self::asks_winning),
            leaf => *leaf == Self::Winning,
        }
    }

    /// Whether it is made of fixed cards and these leaves, with `not`, `and` and `or` alone.
    fn is_settled_by(&self, leaves: &[Self]) -> bool {
        match self {
            Self::Fixed(_) => true,
            Self::Not(set) => set.is_settled_by(leaves),
            Self::Both(pair) | Self::Either(pair) => {
                pair.iter().all(|set| set.is_settled_by(leaves))
            }
            other => leaves.contains(other),
        }
    }

    /// The `S` of `highest S`, if trumps and the suit led are all that it depends on.
    pub(crate) fn rung(&self) -> Option<&Self> {
        match self {
            Self::Highest(set) if set.is_settled_by(&[Self::Trump, Self::LedSuit]) => Some(set),
            _ => None,
        }
    }
}

#[inline]
fn like(card: Option<&Card>, alike: &[Cards]) -> Cards {
    card.map_or(0, |&card| alike[usize::from(card)])
}
