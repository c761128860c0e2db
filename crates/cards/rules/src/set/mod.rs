//! Card sets, such as `not hearts if first trick`, as trees over bit masks.

mod parser;

use crate::cards::{Card, Cards, only};
use crate::deck::Deck;
use crate::order::CardOrder;
pub(crate) use parser::{KEYWORDS, Use, parse};

/// A card set. Whatever is fixed has been folded into a mask.
#[derive(Clone, Debug, PartialEq)]
pub enum Set {
    Fixed(Cards),
    Trump,
    TrumpSuit,
    TrumpColour,
    TurnedCard,
    TurnedSuit,
    CalledCard,
    CalledSuit,
    Held,
    HeldSuit,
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
    PartnerWinning,
    Played(Box<Set>),
    Holding(Box<Set>),
}

/// The leaves that are known once trumps are.
const BY_TRUMPS: [Set; 3] = [Set::Trump, Set::TrumpSuit, Set::TrumpColour];

/// All that a set can ask about.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub deck: &'a Deck,
    pub order: &'a CardOrder,
    pub turned: Option<Card>,
    pub called: Option<Card>,
    pub trick: &'a [Card],
    /// The cards of the suit led.
    pub led: Cards,
    /// What `highest` and `lowest` choose among: the hand, or the trick.
    pub among: Cards,
    pub winning: Cards,
    pub played: Cards,
    pub is_first_trick: bool,
    pub is_stock_empty: bool,
    pub is_partner_winning: bool,
}

impl<'a> Scene<'a> {
    /// A scene for sets that ask about nothing but trumps.
    #[inline]
    pub fn bare(deck: &'a Deck, order: &'a CardOrder) -> Self {
        Self {
            deck,
            order,
            turned: None,
            called: None,
            trick: &[],
            led: 0,
            among: 0,
            winning: 0,
            played: 0,
            is_first_trick: false,
            is_stock_empty: false,
            is_partner_winning: false,
        }
    }

    /// What the first set to meet [`among`](Self::among) has in common with it.
    #[inline]
    pub fn first_met(&self, sets: &[Set]) -> Option<Cards> {
        sets.iter().map(|set| set.cards(self) & self.among).find(|&met| met != 0)
    }
}

impl Set {
    /// Most rules are one of these leaves, which are worth having inline.
    #[inline]
    pub fn cards(&self, scene: &Scene<'_>) -> Cards {
        match self {
            Self::Fixed(cards) => *cards,
            Self::LedSuit => scene.led,
            _ => self.any_form(scene),
        }
    }

    #[inline]
    fn any_form(&self, scene: &Scene<'_>) -> Cards {
        let (deck, order) = (scene.deck, scene.order);
        let when = |holds: bool| if holds { deck.all } else { 0 };
        match self {
            Self::Fixed(_) | Self::LedSuit => self.cards(scene),
            Self::Trump => order.trumps,
            Self::TrumpSuit => deck.of_suit(order.trump),
            Self::TrumpColour => deck.colours.get(usize::from(order.trump)).copied().unwrap_or(0),
            Self::TurnedCard => scene.turned.map_or(0, only),
            Self::TurnedSuit => scene.turned.map_or(0, |card| deck.same_suit(card)),
            Self::CalledCard => scene.called.map_or(0, only),
            Self::CalledSuit => scene.called.map_or(0, |card| deck.same_suit(card)),
            Self::Held => scene.among,
            Self::HeldSuit => order.suits_of(scene.among),
            Self::LastSuit => scene.trick.last().map_or(0, |&card| order.same_suit(card)),
            Self::LedRank => scene.trick.first().map_or(0, |&card| deck.same_rank(card)),
            Self::LastRank => scene.trick.last().map_or(0, |&card| deck.same_rank(card)),
            Self::Winning => scene.winning,
            Self::Not(set) => deck.all & !set.cards(scene),
            Self::Highest(set) => {
                let cards = set.cards(scene);
                cards & order.top_tier(cards & scene.among)
            }
            Self::Lowest(set) => {
                let cards = set.cards(scene);
                cards & order.bottom_tier(cards & scene.among)
            }
            Self::Both(pair) => pair[0].cards(scene) & pair[1].cards(scene),
            Self::Either(pair) => pair[0].cards(scene) | pair[1].cards(scene),
            Self::FirstTrick => when(scene.is_first_trick),
            Self::StockEmpty => when(scene.is_stock_empty),
            Self::Played(set) => when(set.cards(scene) & scene.played != 0),
            Self::Holding(set) => when(set.cards(scene) & scene.among != 0),
            Self::PartnerWinning => when(scene.is_partner_winning),
        }
    }

    /// Its cards, if it was read as [`Use::Remove`].
    pub(crate) fn fixed(&self) -> Cards {
        if let Self::Fixed(cards) = self { *cards } else { 0 }
    }

    #[inline]
    pub fn asks_winning(&self) -> bool {
        self.has_part(|part| *part == Self::Winning)
    }

    pub(crate) fn asks_trumps(&self) -> bool {
        self.has_part(|part| BY_TRUMPS.contains(part))
    }

    #[inline]
    pub(crate) fn asks_hand(&self) -> bool {
        self.has_part(|part| {
            matches!(
                part,
                Self::Held | Self::HeldSuit | Self::Highest(_) | Self::Lowest(_) | Self::Holding(_)
            )
        })
    }

    #[inline]
    fn has_part(&self, is_sought: fn(&Self) -> bool) -> bool {
        is_sought(self)
            || match self {
                Self::Not(set)
                | Self::Highest(set)
                | Self::Lowest(set)
                | Self::Played(set)
                | Self::Holding(set) => set.has_part(is_sought),
                Self::Both(pair) | Self::Either(pair) => {
                    pair.iter().any(|set| set.has_part(is_sought))
                }
                _ => false,
            }
    }

    /// Whether it is made of fixed cards, trumps and these leaves, with `not`, `and` and `or` alone.
    #[inline]
    pub fn is_settled_by(&self, leaves: &[Self]) -> bool {
        match self {
            Self::Fixed(_) => true,
            Self::Not(set) => set.is_settled_by(leaves),
            Self::Both(pair) | Self::Either(pair) => {
                pair.iter().all(|set| set.is_settled_by(leaves))
            }
            other => BY_TRUMPS.contains(other) || leaves.contains(other),
        }
    }

    /// The `S` of `highest S`, if trumps and the suit led are all that it depends on.
    #[inline]
    pub fn rung(&self) -> Option<&Self> {
        match self {
            Self::Highest(set) if set.is_settled_by(&[Self::LedSuit]) => Some(set),
            _ => None,
        }
    }
}
