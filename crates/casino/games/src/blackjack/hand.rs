//! A hand's total.

use crate::shoe::{ACE, Card, TEN};

/// Twice the total with every ace counted as 1, and one more if there is an ace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Hand(u8);

impl Hand {
    #[inline]
    pub(super) fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::default(), |hand, &card| hand.with(card))
    }

    #[inline]
    pub(super) fn with(self, card: Card) -> Self {
        Self((self.0 + 2 * card) | u8::from(card == ACE))
    }

    /// The total, or 0 if it is bust.
    #[inline]
    pub(super) fn score(self) -> u8 {
        const SCORES: [u8; 256] = {
            let (mut scores, mut hand) = ([0; 256], Hand(0));
            while !hand.is_bust() {
                scores[hand.0 as usize] = hand.total();
                hand.0 += 1;
            }
            scores
        };
        SCORES[usize::from(self.0)]
    }

    #[inline]
    const fn hard(self) -> u8 {
        self.0 / 2
    }

    /// Whether an ace counts as 11.
    #[inline]
    pub(super) const fn is_soft(self) -> bool {
        (self.0 & 1 == 1) & (self.hard() <= 11)
    }

    #[inline]
    pub(super) const fn total(self) -> u8 {
        self.hard() + 10 * self.is_soft() as u8
    }

    #[inline]
    pub(super) const fn is_bust(self) -> bool {
        self.hard() > 21
    }
}

/// A set of hands, as bits. Nobody draws to a bust hand, so no total passes 31 and all fit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hands(u64);

impl Hands {
    pub(super) fn such_that(belongs: impl Fn(Hand) -> bool) -> Self {
        Self((0..64).filter(|&bit| belongs(Hand(bit))).map(|bit| 1 << bit).sum())
    }

    /// These hands, or none unless it `holds`.
    #[inline]
    pub(super) fn provided(self, holds: bool) -> Self {
        Self(std::hint::select_unpredictable(holds, self.0, 0))
    }

    #[inline]
    pub(super) fn has(self, hand: Hand) -> bool {
        self.0 >> hand.0 & 1 == 1
    }
}

/// Whether the first two cards are an ace and a ten.
#[inline]
pub(super) fn is_natural(cards: [Card; 2]) -> bool {
    (1u32 << cards[0] | 1 << cards[1]) == (1 << ACE | 1 << TEN)
}
