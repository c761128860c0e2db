//! How the dealer's hand ends, exactly, for one upcard and any cards gone from the shoe.

use super::Rules;
use super::hand::{Hand, is_natural};
use super::stock::{Memo, Seen, Stock};
use crate::shoe::{ACE, Card, TEN};

// Places in the table of chances. The totals 17 to 21 come first, and unfinished hands last.
const BUST: usize = 5;
const NATURAL: usize = 6;
const FIRST_STEP: usize = 7;

/// An unfinished hand. Every order of the same cards is one step, which keeps them to hundreds.
struct Step {
    /// Cards drawn so far by value, and in all; none in an endless shoe.
    drawn: [f64; 10],
    count: f64,
    /// The place that each card leads to.
    next: [usize; 10],
    /// How many of the lowest cards do not bust it.
    safe: usize,
}

pub(super) struct Dealer {
    pub(super) stock: Stock,
    pub(super) upcard: Card,
    steps: Vec<Step>,
    chances: Vec<f64>,
    /// The worth of standing on 16 or less, then on 17 to 21.
    standing: Memo<Seen, [f64; 6]>,
}

impl Dealer {
    pub(super) fn new(rules: &Rules, stock: Stock, upcard: Card) -> Self {
        // Breadth first, so that every step comes after all that lead to it.
        let mut hands = vec![(Seen::default(), Hand::of(&[upcard]), 0)];
        let mut places = Memo::default();
        let mut steps = Vec::new();
        while let Some(&(drawn, hand, cards)) = hands.get(steps.len()) {
            let next = std::array::from_fn(|index| {
                let card = index as Card + 1;
                let state @ (_, hand, _) = (stock.after(drawn, card), hand.with(card), cards + 1u8);
                if cards == 0 && is_natural([upcard, card]) {
                    NATURAL
                } else if rules.dealer_hits(hand) {
                    *places.entry(state).or_insert_with(|| {
                        hands.push(state);
                        FIRST_STEP + hands.len() - 1
                    })
                } else {
                    usize::from(hand.total() - 17).min(BUST)
                }
            });
            let copies = std::array::from_fn(|index| drawn.copies(index as Card + 1));
            let safe = next.iter().take_while(|&&place| place != BUST).count();
            steps.push(Step { drawn: copies, count: drawn.count(), next, safe });
        }
        let chances = vec![0.0; FIRST_STEP + steps.len()];
        Self { stock, upcard, steps, chances, standing: Memo::default() }
    }

    /// What has been seen before the player's cards.
    pub(super) fn start(&self) -> Seen {
        self.stock.after(Seen::default(), self.upcard)
    }

    pub(super) fn natural_chance(&self, seen: Seen) -> f64 {
        match self.upcard {
            ACE => self.stock.chance(seen, TEN),
            TEN => self.stock.chance(seen, ACE),
            _ => 0.0,
        }
    }

    /// The chance of winning less that of losing, with the dealer's naturals counted as neither.
    pub(super) fn against(&mut self, seen: Seen, hand: Hand) -> f64 {
        if hand.is_bust() {
            return self.natural_chance(seen) - 1.0;
        }
        let index = usize::from(hand.total().saturating_sub(16));
        if let Some(standing) = self.standing.get(&seen) {
            return standing[index];
        }
        let standing = self.play_out(seen);
        self.standing.insert(seen, standing);
        standing[index]
    }

    fn play_out(&mut self, seen: Seen) -> [f64; 6] {
        let left: [f64; 10] =
            std::array::from_fn(|at| self.stock.copies_left(seen, at as Card + 1));
        let count = self.stock.count_left(seen);
        let chances = &mut self.chances[..];
        chances.fill(0.0);
        chances[FIRST_STEP] = 1.0;
        // Many cards bust the dealer, and each addition waits for the last, so that sum is a local.
        let mut bust = 0.0;
        for (index, step) in self.steps.iter().enumerate() {
            let per_card = chances[FIRST_STEP + index] / (count - step.count);
            let flows: [f64; 10] = std::array::from_fn(|at| per_card * (left[at] - step.drawn[at]));
            for (at, (flow, next)) in flows.into_iter().zip(step.next).enumerate() {
                if at < step.safe {
                    chances[next] += flow;
                } else {
                    bust += flow;
                }
            }
        }
        std::array::from_fn(|mine| {
            let totals =
                (1..=5).map(|theirs| f64::from(mine.cmp(&theirs) as i8) * chances[theirs - 1]);
            bust + totals.sum::<f64>()
        })
    }
}
