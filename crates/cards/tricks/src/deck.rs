//! A game's suits and ranks, and the names of its cards.

use crate::cards::{Card, Cards, MOST_CARDS, each, set_of};
use ridotto_syntax::wording::{quoted, suggest};
use std::collections::HashMap;

/// A name as it is compared: case and spacing do not matter.
pub(crate) fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

fn place_among(names: &[String], name: &str) -> Option<u8> {
    let name = folded(name);
    names.iter().position(|known| folded(known) == name).map(|place| place as u8)
}

#[derive(Clone, Debug)]
pub(crate) struct Deck {
    pub(crate) suits: Vec<String>,
    pub(crate) ranks: Vec<String>,
    pub(crate) all: Cards,
    /// By card, those of its suit.
    pub(crate) same_suit: [Cards; MOST_CARDS],
    /// By card, those of its rank.
    pub(crate) same_rank: [Cards; MOST_CARDS],
    /// By card, its suit: a division is too slow for playouts.
    pub(crate) suit_of: [u8; MOST_CARDS],
    names: Vec<String>,
    /// Each name as it is written, and [`folded`].
    by_name: HashMap<String, Card>,
}

impl Deck {
    /// A deck of from 1 to [`MOST_CARDS`] cards.
    pub(crate) fn new(suits: Vec<String>, ranks: Vec<String>) -> Self {
        let width = suits.len();
        let cards = || 0..(width * ranks.len()) as Card;
        let alike = |trait_of: &dyn Fn(usize) -> usize| {
            std::array::from_fn(|card| {
                set_of(cards().filter(|&other| trait_of(other.into()) == trait_of(card)))
            })
        };
        let names: Vec<_> = ranks
            .iter()
            .flat_map(|rank| suits.iter().map(move |suit| format!("{rank} of {suit}")))
            .collect();
        let spellings =
            |(name, card): (&String, Card)| [(name.clone(), card), (folded(name), card)];
        Self {
            all: set_of(cards()),
            same_suit: alike(&|card| card % width),
            same_rank: alike(&|card| card / width),
            suit_of: std::array::from_fn(|card| (card % width) as u8),
            by_name: names.iter().zip(cards()).flat_map(spellings).collect(),
            names,
            suits,
            ranks,
        }
    }

    pub(crate) fn name(&self, card: Card) -> &str {
        &self.names[usize::from(card)]
    }

    /// The names of some cards as a hand is held: suit by suit, weakest first.
    pub(crate) fn names<'a, T: From<&'a str>>(&'a self, cards: Cards) -> Vec<T> {
        let suits = self.same_suit[..self.suits.len()].iter();
        let mut names = Vec::with_capacity(cards.count_ones() as usize);
        names
            .extend(suits.flat_map(|suit| each(cards & suit)).map(|card| T::from(self.name(card))));
        names
    }

    /// The card of this name, or what is wrong with the name.
    pub(crate) fn card(&self, name: &str) -> Result<Card, String> {
        let found = self.by_name.get(name).or_else(|| self.by_name.get(&folded(name))).copied();
        found.ok_or_else(|| format!("there is no card {}", quoted(name)))
    }

    pub(crate) fn suggest_card(&self, name: &str) -> String {
        suggest(name, self.names.iter().map(String::as_str))
    }

    pub(crate) fn suit(&self, name: &str) -> Option<u8> {
        place_among(&self.suits, name)
    }

    pub(crate) fn rank(&self, name: &str) -> Option<u8> {
        place_among(&self.ranks, name)
    }

    /// The cards of the strongest rank among `cards`, whatever their suit.
    #[inline]
    pub(crate) fn top_rank(&self, cards: Cards) -> Cards {
        cards.checked_ilog2().map_or(0, |card| self.same_rank[card as usize])
    }

    /// The cards of the weakest rank among `cards`.
    #[inline]
    pub(crate) fn bottom_rank(&self, cards: Cards) -> Cards {
        self.same_rank.get(cards.trailing_zeros() as usize).copied().unwrap_or(0)
    }
}
