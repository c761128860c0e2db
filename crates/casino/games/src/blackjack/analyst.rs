//! The worth of playing by a chart against one upcard, summed over every way the cards can fall.
//!
//! A worth is the player's mean gain in opening stakes. It leaves out the opening stake lost to a
//! natural that the dealer peeks at, which no choice can change; `figures` puts that back.

use super::Rules;
use super::chart::{Action, Column};
use super::dealer::Dealer;
use super::hand::{Hand, is_natural};
use super::rules::MAX_SPARE;
use super::stock::{Memo, Seen};
use crate::shoe::Card;

/// What a round holds for one seat.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Figures {
    /// The player's mean gain, apart from what naturals win.
    pub(super) gain: f64,
    /// The chances of the two payouts that may need rounding.
    pub(super) paid_naturals: f64,
    pub(super) surrenders: f64,
}

impl Figures {
    pub(super) fn add(&mut self, other: Self, weight: f64) {
        self.gain += weight * other.gain;
        self.paid_naturals += weight * other.paid_naturals;
        self.surrenders += weight * other.surrenders;
    }
}

/// [`Figures`] by the number of further stakes that the seat can put up.
pub(super) type BySpare = [Figures; MAX_SPARE + 1];

/// A seat that has split.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Split {
    pair: Card,
    hands: u8,
    /// Hands that are yet to get their second card.
    waiting: u8,
    spare: u8,
}

pub(super) struct Analyst<'a> {
    rules: &'a Rules,
    column: &'a Column,
    dealer: &'a mut Dealer,
    hits: Memo<(Seen, Hand), f64>,
    splits: Memo<(Seen, Split), f64>,
}

impl<'a> Analyst<'a> {
    pub(super) fn new(rules: &'a Rules, column: &'a Column, dealer: &'a mut Dealer) -> Self {
        Self { rules, column, dealer, hits: Memo::default(), splits: Memo::default() }
    }

    /// Each pair of first cards, the chance of it with this upcard, and what has then been seen.
    pub(super) fn deals(&self) -> Vec<([Card; 2], f64, Seen)> {
        let stock = &self.dealer.stock;
        let upcard = stock.chance(Seen::default(), self.dealer.upcard);
        let mut deals = Vec::new();
        for (first, chance, seen) in stock.draws(self.dealer.start()) {
            for (second, then, seen) in stock.draws(seen).filter(|&(second, ..)| second >= first) {
                let orders = if first == second { 1.0 } else { 2.0 };
                deals.push(([first, second], upcard * chance * then * orders, seen));
            }
        }
        deals
    }

    /// Adds this upcard's part of a round to `totals`.
    pub(super) fn figures(&mut self, totals: &mut BySpare) {
        for (cards, chance, seen) in self.deals() {
            let natural = self.dealer.natural_chance(seen);
            for (spare, total) in totals.iter_mut().enumerate() {
                let mut figures = Figures::default();
                if is_natural(cards) {
                    figures.paid_naturals = 1.0 - natural;
                } else {
                    let action = self.column.action(self.rules, cards, 1, spare > 0);
                    let peeked = if self.rules.hole_card { natural } else { 0.0 };
                    figures.gain = self.worth(action, cards, seen, spare) - peeked;
                    let forestalled = if self.rules.early_surrender { 0.0 } else { natural };
                    figures.surrenders =
                        f64::from(action == Action::Surrender) * (1.0 - forestalled);
                }
                total.add(figures, chance);
            }
        }
    }

    /// The worth of `action` on two cards, with the chart followed from then on.
    pub(super) fn worth(
        &mut self,
        action: Action,
        cards: [Card; 2],
        seen: Seen,
        spare: usize,
    ) -> f64 {
        let (hand, stock) = (Hand::of(&cards), self.dealer.stock);
        match action {
            Action::Stand => self.stand(seen, hand),
            Action::Hit => self.hit(seen, hand),
            Action::Double => stock
                .draws(seen)
                .map(|(card, chance, seen)| 2.0 * chance * self.stand(seen, hand.with(card)))
                .sum(),
            Action::Split => self.split(
                seen,
                Split { pair: cards[0], hands: 2, waiting: 2, spare: spare as u8 - 1 },
            ),
            Action::Surrender if self.rules.early_surrender => {
                -0.5 + self.dealer.natural_chance(seen) - self.late_natural(seen)
            }
            Action::Surrender => {
                -0.5 * (1.0 - self.dealer.natural_chance(seen)) - self.late_natural(seen)
            }
        }
    }

    /// The chance of a natural that shows only after the players have acted.
    fn late_natural(&self, seen: Seen) -> f64 {
        if self.rules.hole_card { 0.0 } else { self.dealer.natural_chance(seen) }
    }

    pub(super) fn stand(&mut self, seen: Seen, hand: Hand) -> f64 {
        self.dealer.against(seen, hand) - self.late_natural(seen)
    }

    pub(super) fn hit(&mut self, seen: Seen, hand: Hand) -> f64 {
        if let Some(&worth) = self.hits.get(&(seen, hand)) {
            return worth;
        }
        let (stock, mut worth) = (self.dealer.stock, 0.0);
        for (card, chance, seen) in stock.draws(seen) {
            let hand = hand.with(card);
            let hits = self.column.hits(hand);
            worth += chance * if hits { self.hit(seen, hand) } else { self.stand(seen, hand) };
        }
        self.hits.insert((seen, hand), worth);
        worth
    }

    /// The worth of the waiting hands.
    ///
    /// Under a fixed chart, cards that earlier hands take change nothing on average. So the later
    /// hands are valued as if this one drew nothing, and then corrected for the second cards that
    /// change what they may do: another of the pair (exactly), and those that double (leaving out
    /// only which card that was, and only when money is short).
    fn split(&mut self, seen: Seen, split: Split) -> f64 {
        if split.waiting == 0 {
            return 0.0;
        }
        let Split { pair, hands, waiting, .. } = split;
        let spare = split.spare.min(waiting + 2 * self.rules.split_to.saturating_sub(hands));
        let split = Split { spare, ..split };
        if let Some(&worth) = self.splits.get(&(seen, split)) {
            return worth;
        }
        let (stock, later) = (self.dealer.stock, Split { waiting: waiting - 1, ..split });
        let later_worth = self.split(seen, later);
        let mut worth = later_worth;
        for (card, chance, then) in stock.draws(seen) {
            let action = self.column.action(self.rules, [pair, card], hands, spare > 0);
            worth += chance
                * match action {
                    Action::Split => {
                        let again = Split {
                            pair,
                            hands: hands + 1,
                            waiting: waiting + 1,
                            spare: spare - 1,
                        };
                        self.split(then, again) - self.split(then, later)
                    }
                    Action::Double => {
                        let poorer = self.split(seen, Split { spare: spare - 1, ..later });
                        self.worth(action, [pair, card], then, 0) + poorer - later_worth
                    }
                    _ => self.worth(action, [pair, card], then, 0),
                };
        }
        self.splits.insert((seen, split), worth);
        worth
    }
}
