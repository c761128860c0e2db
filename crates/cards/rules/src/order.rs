//! Which suit each card follows, and how strong it is. Trumps can change both.

use crate::cards::{Card, Cards, MOST_CARDS, each, first_met, only};
use crate::deck::Deck;

#[derive(Clone)]
pub struct CardOrder {
    /// The suit that is trumps, or [`Deck::no_suit`].
    pub(crate) trump: u8,
    pub trumps: Cards,
    pub top_trumps: Cards,
    pub excuses: Cards,
    /// By card, its place in [`suits`](Self::suits).
    pub suit_of: [u8; MOST_CARDS],
    /// The cards that follow each of the deck's suits. Then come trumps that have no suit, and two
    /// that nothing follows: jokers, and excuses.
    pub suits: Vec<Cards>,
    /// By card. It counts up from the weakest rank, through the jokers, to the top trumps.
    pub strength: [u16; MOST_CARDS],
    /// The cards of each strength, weakest first.
    tiers: Vec<Cards>,
    /// Every card as a hand is held: suit by suit, weakest first.
    in_hand: Vec<Card>,
}

impl CardOrder {
    /// `ranks` are the deck's own, weakest first. Those left out keep their places.
    #[inline]
    pub(crate) fn plain(deck: &Deck, trump: u8, ranks: &[u8]) -> Self {
        let strength = deck.rank_of.map(|rank| {
            ranks.iter().position(|&it| it == rank).map_or(rank.into(), |place| place as u16)
        });
        let suit_of = deck.suit_of.map(|suit| suit + u8::from(suit == deck.no_suit()));
        let (suits, tiers, in_hand) = Default::default();
        Self {
            trump,
            trumps: deck.of_suit(trump),
            top_trumps: 0,
            excuses: 0,
            suit_of,
            suits,
            strength,
            tiers,
            in_hand,
        }
        .sorted(deck)
    }

    /// Makes trumps of some sets of cards, each above the last. Within one, rank and then suit decide.
    #[inline]
    pub(crate) fn with_top_trumps(mut self, deck: &Deck, sets: &[Cards]) -> Self {
        let (plain, mut next) = (self.strength, deck.ranks.len() as u16);
        for &set in sets {
            let face = |&card: &Card| (plain[usize::from(card)], deck.suit_of[usize::from(card)]);
            let mut cards: Vec<Card> = each(set).collect();
            cards.sort_by_key(face);
            for copies in cards.chunk_by(|a, b| face(a) == face(b)) {
                for card in copies.iter().map(|&card| usize::from(card)) {
                    (self.suit_of[card], self.strength[card]) = (self.trump, next);
                }
                next += 1;
            }
            self.top_trumps |= set;
        }
        self.trumps |= self.top_trumps;
        self.sorted(deck)
    }

    /// An excuse follows no suit, and when it is led the next card sets the suit.
    #[inline]
    pub(crate) fn with_excuses(mut self, deck: &Deck, excuses: Cards) -> Self {
        let suit = self.excuse_suit();
        each(excuses).for_each(|card| self.suit_of[usize::from(card)] = suit);
        self.trumps &= !excuses;
        self.excuses = excuses;
        self.sorted(deck)
    }

    #[inline]
    fn sorted(mut self, deck: &Deck) -> Self {
        let (suit_of, strength) = (self.suit_of.map(usize::from), self.strength.map(usize::from));
        self.suits = vec![0; deck.suits.len() + 3];
        self.tiers = vec![0; strength.iter().max().map_or(0, |most| most + 1)];
        for card in each(deck.all) {
            self.suits[suit_of[usize::from(card)]] |= only(card);
            self.tiers[strength[usize::from(card)]] |= only(card);
        }
        self.suits[deck.suits.len() + 1..].fill(0);
        self.tiers.retain(|&tier| tier != 0);
        self.in_hand = each(deck.all).collect();
        self.in_hand.sort_by_key(|&card| (suit_of[usize::from(card)], strength[usize::from(card)]));
        self
    }

    #[inline]
    pub fn excuse_suit(&self) -> u8 {
        (self.suits.len() - 1) as u8
    }

    /// The cards that follow the same suit as this one.
    #[inline]
    pub fn same_suit(&self, card: Card) -> Cards {
        self.suits[usize::from(self.suit_of[usize::from(card)])]
    }

    /// The cards of every suit that some cards follow.
    #[inline]
    pub(crate) fn suits_of(&self, cards: Cards) -> Cards {
        self.suits.iter().filter(|&suit| suit & cards != 0).fold(0, |all, suit| all | suit)
    }

    /// The cards of the greatest strength among `cards`, whatever their suit.
    #[inline]
    pub(crate) fn top_tier(&self, cards: Cards) -> Cards {
        self.tiers.iter().copied().rfind(|tier| tier & cards != 0).unwrap_or(0)
    }

    #[inline]
    pub(crate) fn bottom_tier(&self, cards: Cards) -> Cards {
        self.tiers.iter().copied().find(|tier| tier & cards != 0).unwrap_or(0)
    }

    /// The cards that are stronger than this one, whatever their suit.
    #[inline]
    pub fn stronger(&self, card: Card) -> Cards {
        self.tiers.iter().rev().take_while(|&tier| tier & only(card) == 0).sum()
    }

    /// How many trumps in a row from the top, among those `in_play`, are all in or all out of `cards`.
    #[inline]
    pub fn matadors(&self, cards: Cards, in_play: Cards) -> usize {
        let trumps = self.trumps & in_play;
        let is_with = first_met(self.tiers.iter().rev(), trumps) & cards != 0;
        let from_the_top = self.tiers.iter().rev().flat_map(|tier| each(tier & trumps));
        from_the_top.take_while(|&card| (cards & only(card) != 0) == is_with).count()
    }

    /// The names of some cards, as a hand is held.
    #[inline]
    pub fn names<'a, T: From<&'a str>>(&self, deck: &'a Deck, cards: Cards) -> Vec<T> {
        let mut names = Vec::with_capacity(cards.count_ones() as usize);
        let held = self.in_hand.iter().filter(|&&card| cards & only(card) != 0);
        names.extend(held.map(|&card| T::from(deck.name(card))));
        names
    }
}
