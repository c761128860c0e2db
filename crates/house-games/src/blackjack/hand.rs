//! A hand's total.

use crate::shoe::{ACE, Card};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Hand {
    /// The total with every ace counted as 1.
    hard: u8,
    has_ace: bool,
}

impl Hand {
    #[inline]
    pub(super) fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::default(), |hand, &card| hand.with(card))
    }

    #[inline]
    pub(super) fn with(self, card: Card) -> Self {
        Self { hard: self.hard + card, has_ace: self.has_ace | (card == ACE) }
    }

    /// Whether an ace counts as 11.
    #[inline]
    pub(super) fn is_soft(self) -> bool {
        self.has_ace & (self.hard <= 11)
    }

    #[inline]
    pub(super) fn total(self) -> u8 {
        self.hard + 10 * u8::from(self.is_soft())
    }

    #[inline]
    pub(super) fn is_bust(self) -> bool {
        self.hard > 21
    }
}

/// Whether the first two cards are an ace and a ten.
#[inline]
pub(super) fn is_natural(cards: [Card; 2]) -> bool {
    Hand::of(&cards).total() == 21
}
