//! The chance of each card, given those that have been seen.

use crate::shoe::{ACE, Card, TEN, copies};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// The cards that have left the shoe, without their order: five bits a value, then the count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Seen(u64);

impl Seen {
    pub(super) fn with(self, card: Card) -> Self {
        Self(self.0 + (1 << (5 * (card - 1))) + (1 << 50))
    }

    pub(super) fn copies(self, card: Card) -> f64 {
        f64::from((self.0 >> (5 * (card - 1))) as u8 & 31)
    }

    pub(super) fn count(self) -> f64 {
        f64::from((self.0 >> 50) as u8)
    }
}

/// A shoe as the analysis sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stock {
    /// By value, ace first.
    copies: [f64; 10],
    count: f64,
    /// In an endless shoe a card that is dealt changes no chance, so analysis is very quick.
    pub(super) endless: bool,
}

impl Stock {
    pub(super) fn of_decks(decks: u32) -> Self {
        let copies = std::array::from_fn(|index| copies(index as Card + 1, decks).into());
        Self { copies, count: (52 * decks).into(), endless: false }
    }

    /// An endless shoe, with each value's share moved from the usual by `tilt`.
    pub(super) fn endless(tilt: [f64; 10]) -> Self {
        let deck = Self::of_decks(1);
        let copies = std::array::from_fn(|index| deck.copies[index] / deck.count + tilt[index]);
        Self { copies, count: 1.0, endless: true }
    }

    pub(super) fn copies_left(&self, seen: Seen, card: Card) -> f64 {
        self.copies[usize::from(card) - 1] - seen.copies(card)
    }

    pub(super) fn count_left(&self, seen: Seen) -> f64 {
        self.count - seen.count()
    }

    pub(super) fn chance(&self, seen: Seen, card: Card) -> f64 {
        self.copies_left(seen, card) / self.count_left(seen)
    }

    pub(super) fn after(&self, seen: Seen, card: Card) -> Seen {
        if self.endless { seen } else { seen.with(card) }
    }

    /// Each card that can come next, its chance, and what has then been seen.
    pub(super) fn draws(&self, seen: Seen) -> impl Iterator<Item = (Card, f64, Seen)> {
        let draws =
            (ACE..=TEN).map(move |card| (card, self.chance(seen, card), self.after(seen, card)));
        draws.filter(|&(_, chance, _)| chance > 0.0)
    }
}

/// Results that are only ever looked up, never listed. The standard hash would be most of the work.
pub(super) type Memo<K, V> = HashMap<K, V, BuildHasherDefault<MemoHasher>>;

#[derive(Default)]
pub(super) struct MemoHasher(u64);

impl Hasher for MemoHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
