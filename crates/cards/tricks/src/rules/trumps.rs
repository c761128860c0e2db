//! What can be worked out in advance once trumps are known, so that playouts only look things up.

use super::{Duty, Scoring};
use crate::cards::{Card, Cards, MOST_CARDS, each, first_met, only, set_of};
use crate::deck::Deck;
use crate::set::{Lookup, Scene, Set};

pub(crate) struct Trumps {
    pub(crate) cards: Cards,
    /// By card.
    points: [i64; MOST_CARDS],
    /// The cards that have any points.
    counters: Cards,
    /// The cards with positive points.
    pub(crate) prizes: Cards,
    /// By meld, the cards that it is made from.
    pub(crate) melds: Vec<Cards>,
    /// The order (is a trump, points, rank), cut into runs within which the cards' numbers rise.
    runs: Vec<Cards>,
    /// `lead` and `follow`, where they can be looked up.
    pub(crate) duties: [Option<Lookup>; 2],
    /// By the suit led and the card that is winning, the cards that beat it. Empty if the `winner`
    /// rules need to see the whole trick.
    pub(crate) beats: Vec<[Cards; MOST_CARDS]>,
}

impl Trumps {
    /// For a suit, or for none if `suit` is past the last.
    pub(super) fn new(
        suit: usize,
        deck: &Deck,
        scoring: &Scoring,
        duties: &[Duty; 2],
        winner: &[Set],
    ) -> Self {
        let cards = if suit < deck.suits.len() { deck.same_suit[suit] } else { 0 };
        let (scene, points) = (Scene::bare(deck, cards), scoring.card_points(deck, cards));

        // Penalties may be written as negative points, and then the most negative card weighs most.
        let sign = if points.iter().sum::<i64>() < 0 { -1 } else { 1 };
        let mut sorted: Vec<Card> = each(deck.all).collect();
        sorted.sort_by_key(|&card| (cards & only(card) != 0, sign * points[usize::from(card)]));
        let runs = sorted.chunk_by(|a, b| a < b).map(|run| set_of(run.iter().copied()));

        let ladder: Option<Vec<&Set>> = winner.iter().map(Set::rung).collect();
        let beats = ladder.iter().flat_map(|ladder| {
            (0..deck.suits.len() as Card).map(move |led| {
                let scene = Scene { trick: &[led], ..scene };
                let rungs: Vec<Cards> = ladder.iter().map(|set| set.cards(&scene)).collect();
                std::array::from_fn(|card| beaters(card, &rungs, deck))
            })
        });
        Self {
            cards,
            points,
            counters: set_of(each(deck.all).filter(|&card| points[usize::from(card)] != 0)),
            prizes: set_of(each(deck.all).filter(|&card| points[usize::from(card)] > 0)),
            melds: scoring.melds.iter().map(|meld| meld.cards.cards(&scene)).collect(),
            runs: runs.collect(),
            duties: [0, 1].map(|at| Lookup::new(&duties[at].sets, deck, cards, at == 0)),
            beats: beats.collect(),
        }
    }

    #[inline]
    pub(crate) fn points_of(&self, cards: Cards) -> i64 {
        each(cards & self.counters).map(|card| self.points[usize::from(card)]).sum()
    }

    /// The first of some cards in the order (is a trump, points, rank).
    #[inline]
    pub(crate) fn lowest(&self, cards: Cards) -> Card {
        first_met(self.runs.iter(), cards).trailing_zeros() as Card
    }

    /// The last of them.
    #[inline]
    pub(crate) fn highest(&self, cards: Cards) -> Card {
        (first_met(self.runs.iter().rev(), cards) | 1).ilog2() as Card
    }
}

/// Every card of an earlier rung, and the higher ranks of the card's own.
fn beaters(card: usize, rungs: &[Cards], deck: &Deck) -> Cards {
    let higher = (Cards::MAX << card) & !deck.same_rank[card];
    let mut earlier = 0;
    for rung in rungs {
        if rung & only(card as Card) != 0 {
            return earlier | (rung & higher);
        }
        earlier |= rung;
    }
    earlier
}
