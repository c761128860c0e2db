//! A game's suits, ranks and jokers, and the names of its cards.

use crate::cards::{Card, Cards, MOST_CARDS, each, only, set_of};
use ridotto_syntax::wording::{quoted, suggest};
use std::collections::HashMap;

/// A name as it is compared: case and spacing do not matter.
#[inline]
pub fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

fn place_among(names: &[String], name: &str) -> Option<u8> {
    let name = folded(name);
    names.iter().position(|known| folded(known) == name).map(|place| place as u8)
}

#[derive(Clone, Debug)]
pub struct Deck {
    pub suits: Vec<String>,
    /// Weakest first. Each kind of joker is a rank too, after the others.
    pub ranks: Vec<String>,
    pub all: Cards,
    pub jokers: Cards,
    /// By card, the suit that it shows. A joker's is one past the last.
    pub suit_of: [u8; MOST_CARDS],
    pub(crate) rank_of: [u8; MOST_CARDS],
    /// By suit, the cards of its colour. Empty if the deck has no colours.
    pub(crate) colours: Vec<Cards>,
    by_suit: Vec<Cards>,
    by_rank: Vec<Cards>,
    names: Vec<String>,
    /// Each name as it is written, and [`folded`]. A name with no copy's number is of every copy.
    by_name: HashMap<String, Cards>,
}

impl Deck {
    /// A deck of from 1 to [`MOST_CARDS`] cards. Each kind of joker comes with its count.
    pub(crate) fn new(
        suits: Vec<String>,
        mut ranks: Vec<String>,
        copies: usize,
        jokers: Vec<(String, usize)>,
    ) -> Self {
        let suited = (0..ranks.len() * copies * suits.len()).map(|card| {
            let (row, suit) = (card / suits.len(), card % suits.len());
            (row / copies, suit, (copies > 1).then_some(row % copies))
        });
        let unsuited = (ranks.len()..).zip(&jokers).flat_map(|(rank, &(_, count))| {
            let no_suit = suits.len();
            (0..count).map(move |copy| (rank, no_suit, (count > 1).then_some(copy)))
        });
        let faces: Vec<_> = suited.chain(unsuited).collect();
        ranks.extend(jokers.into_iter().map(|(name, _)| name));

        let (mut names, mut by_name) = (Vec::new(), HashMap::<_, Cards>::new());
        let (mut by_suit, mut by_rank) = (vec![0; suits.len() + 1], vec![0; ranks.len()]);
        for (card, &(rank, suit, copy)) in (0..).zip(&faces) {
            let of_suit = suits.get(suit).map(|suit| format!(" of {suit}"));
            let face = ranks[rank].clone() + &of_suit.unwrap_or_default();
            let name = copy.map_or_else(|| face.clone(), |copy| format!("{face} ({})", copy + 1));
            for spelling in [folded(&face), folded(&name), name.clone()] {
                *by_name.entry(spelling).or_default() |= only(card);
            }
            by_suit[suit] |= only(card);
            by_rank[rank] |= only(card);
            names.push(name);
        }
        let face = |card: usize| faces.get(card).copied().unwrap_or_default();
        Self {
            all: set_of(0..faces.len() as Card),
            jokers: by_suit.pop().unwrap_or_default(),
            suit_of: std::array::from_fn(|card| face(card).1 as u8),
            rank_of: std::array::from_fn(|card| face(card).0 as u8),
            colours: Vec::new(),
            suits,
            ranks,
            by_suit,
            by_rank,
            names,
            by_name,
        }
    }

    #[inline]
    pub fn name(&self, card: Card) -> &str {
        &self.names[usize::from(card)]
    }

    /// The card of this name, or what is wrong with the name. Of copies, it is one of the `likely`.
    #[inline]
    pub fn card_among(&self, name: &str, likely: Cards) -> Result<Card, String> {
        let found = self.by_name.get(name).or_else(|| self.by_name.get(&folded(name)));
        let card = found.and_then(|&copies| each(copies & likely).chain(each(copies)).next());
        card.ok_or_else(|| format!("there is no card {}", quoted(name)))
    }

    #[inline]
    pub fn card(&self, name: &str) -> Result<Card, String> {
        self.card_among(name, self.all)
    }

    pub(crate) fn suggest_card(&self, name: &str) -> String {
        suggest(name, self.names.iter().map(String::as_str))
    }

    pub fn suit(&self, name: &str) -> Option<u8> {
        place_among(&self.suits, name)
    }

    pub(crate) fn rank(&self, name: &str) -> Option<u8> {
        place_among(&self.ranks, name)
    }

    /// The number that stands for no suit, and so for no trumps.
    #[inline]
    pub fn no_suit(&self) -> u8 {
        self.suits.len() as u8
    }

    /// How many of the ranks are not jokers.
    #[inline]
    pub fn suited_ranks(&self) -> usize {
        self.by_rank.partition_point(|cards| cards & self.jokers == 0)
    }

    #[inline]
    pub fn of_suit(&self, suit: u8) -> Cards {
        self.by_suit.get(usize::from(suit)).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn of_rank(&self, rank: u8) -> Cards {
        self.by_rank[usize::from(rank)]
    }

    /// The cards that show the same suit as this one.
    #[inline]
    pub(crate) fn same_suit(&self, card: Card) -> Cards {
        self.of_suit(self.suit_of[usize::from(card)])
    }

    #[inline]
    pub(crate) fn same_rank(&self, card: Card) -> Cards {
        self.of_rank(self.rank_of[usize::from(card)])
    }

    /// As bits, the suits that some cards show.
    #[inline]
    pub fn suits_in(&self, cards: Cards) -> u64 {
        set_of((0..self.no_suit()).filter(|&suit| self.of_suit(suit) & cards != 0))
    }
}
