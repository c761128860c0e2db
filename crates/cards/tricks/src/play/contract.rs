//! What can be worked out in advance once the contract and trumps are known, so that playouts only
//! look things up.

use super::lookup::Lookup;
use ridotto_rules::cards::{Card, Cards, MOST_CARDS, each, first_met, only, set_of};
use ridotto_rules::{CardOrder, Rules, Scene, Set, Terms};
use std::sync::Arc;

/// Which of the terms hold, and which suit is trumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strain {
    pub(crate) terms: u8,
    pub(crate) trump: u8,
}

pub(crate) struct Contract {
    pub(crate) order: CardOrder,
    /// By card.
    points: [i64; MOST_CARDS],
    pub(crate) all_points: i64,
    /// The cards that have any points.
    pub(crate) counters: Cards,
    /// The cards with positive points.
    pub(crate) prizes: Cards,
    /// Whether no card is worth anything but the tricks that it may take.
    pub(crate) counts_only_tricks: bool,
    /// By meld, the cards that it is made from.
    pub(crate) melds: Vec<Cards>,
    /// The order (is a trump, points, strength), cut into runs within which the cards' numbers rise.
    runs: Vec<Cards>,
    /// By card, the stronger ones of its suit. Every card is above an excuse.
    pub(crate) above: [Cards; MOST_CARDS],
    /// `lead` and `follow`, where they can be looked up.
    pub(crate) duties: [Option<Lookup>; 2],
    /// By the suit led and the card that is winning, the cards that beat it. Empty if the `winner`
    /// rules need to see the whole trick.
    pub(crate) beats: Vec<[Cards; MOST_CARDS]>,
}

impl Contract {
    /// For each of the terms, with each suit as trumps and then with none.
    pub(super) fn all(rules: &Rules) -> Arc<[Self]> {
        let with_each_trump =
            |terms| (0..=rules.deck.no_suit()).map(move |trump| Self::new(rules, terms, trump));
        rules.terms.iter().flat_map(with_each_trump).collect()
    }

    fn new(rules: &Rules, terms: &Terms, trump: u8) -> Self {
        let Rules { deck, scoring, duties, winner, .. } = rules;
        let order = rules.order(terms, trump);
        let excuses = order.excuses;
        let scene = Scene::bare(deck, &order);
        let points = scoring.card_points(&scene);

        // Penalties may be written as negative points, and then the most negative card weighs most.
        let all_points = points.iter().sum::<i64>();
        let sign = if all_points < 0 { -1 } else { 1 };
        let mut sorted: Vec<Card> = each(deck.all).collect();
        sorted.sort_by_key(|&card| {
            let [is_excuse, is_trump, is_joker] =
                [excuses, order.trumps, deck.jokers].map(|set| set & only(card) != 0);
            let card = usize::from(card);
            (!is_excuse, is_joker, is_trump, sign * points[card], order.strength[card])
        });
        let runs = sorted.chunk_by(|a, b| a < b).map(|run| set_of(run.iter().copied()));

        let stronger: [Cards; MOST_CARDS] =
            std::array::from_fn(|card| order.stronger(card as Card));
        let ladder: Option<Vec<&Set>> = winner.iter().map(Set::rung).collect();
        let beats = ladder.iter().flat_map(|ladder| {
            // After an excuse, any other card would set the suit.
            let suits =
                order.suits[..order.suits.len() - 1].iter().copied().chain([deck.all & !excuses]);
            suits.map(move |led| {
                let rungs =
                    Vec::from_iter(ladder.iter().map(|set| set.cards(&Scene { led, ..scene })));
                std::array::from_fn(|card| beaters(card as Card, &rungs, stronger[card]))
            })
        });
        Self {
            points,
            all_points,
            counters: set_of(each(deck.all).filter(|&card| points[usize::from(card)] != 0)),
            prizes: set_of(each(deck.all).filter(|&card| points[usize::from(card)] > 0)),
            counts_only_tricks: points.iter().all(|&it| it == 0)
                && scoring.melds.is_empty()
                && scoring.honours.is_empty(),
            melds: scoring.melds.iter().map(|meld| meld.cards.cards(&scene)).collect(),
            runs: runs.collect(),
            above: std::array::from_fn(|card| match excuses & only(card as Card) {
                0 => stronger[card] & order.same_suit(card as Card),
                _ => deck.all,
            }),
            duties: [0, 1].map(|at| Lookup::new(&duties[at].sets, scene, at == 0)),
            beats: beats.collect(),
            order,
        }
    }

    #[inline]
    pub(crate) fn points_of(&self, cards: Cards) -> i64 {
        each(cards & self.counters).map(|card| self.points[usize::from(card)]).sum()
    }

    /// The first of some cards in the order (is a trump, points, strength).
    #[inline]
    pub(crate) fn lowest(&self, cards: Cards) -> Card {
        first_met(self.runs.iter(), cards).trailing_zeros() as Card
    }

    /// The last of them.
    #[inline]
    pub(crate) fn highest(&self, cards: Cards) -> Card {
        (first_met(self.runs.iter().rev(), cards) | 1).ilog2() as Card
    }

    /// Those of some cards that no `unseen` card of their suit is above.
    #[inline]
    pub(crate) fn masters(&self, cards: Cards, unseen: Cards) -> Cards {
        each(cards).fold(0, |all, card| {
            all | Cards::from(self.above[usize::from(card)] & unseen == 0) << card
        })
    }
}

/// Every card of an earlier rung, and the `stronger` ones of the card's own.
fn beaters(card: Card, rungs: &[Cards], stronger: Cards) -> Cards {
    let mut earlier = 0;
    for rung in rungs {
        if rung & only(card) != 0 {
            return earlier | (rung & stronger);
        }
        earlier |= rung;
    }
    earlier
}
