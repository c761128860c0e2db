//! The rule of thumb. It reads the mover's own hand and what lies open, and nothing else.

use super::{Deal, Step, Table};
use crate::deck::{Card, Cards, each};

impl Deal {
    #[inline]
    pub(crate) fn greedy(&self, table: &Table) -> u8 {
        let moves = self.moves(table);
        if moves.is_power_of_two() {
            return moves.trailing_zeros() as u8;
        }
        let order = &self.trumps(table).order;
        let lowest = |cards: Cards| each(cards).min_by_key(|&card| order[usize::from(card)]);
        let highest = |cards: Cards| each(cards).max_by_key(|&card| order[usize::from(card)]);
        let side_of = &table.seating.side_of;
        let preferred: Option<Card> = match self.step {
            Step::NamingTrump => self.longest_suit(table),
            Step::Passing if table.avoids_tricks => highest(moves),
            Step::Playing if self.trick_length > 0 => {
                let winning = self.winning(table, moves);
                if table.avoids_tricks {
                    highest(moves & !winning)
                } else if side_of[self.taker()] == side_of[self.turn()] {
                    lowest(moves & !winning)
                } else {
                    lowest(winning)
                }
            }
            _ => None,
        };
        preferred.or_else(|| lowest(moves)).unwrap_or_default()
    }

    /// Of suits as long, the one with the strongest cards.
    fn longest_suit(&self, table: &Table) -> Option<u8> {
        (0..table.rules.no_trump()).max_by_key(|&suit| {
            let held = self.hands[self.turn()] & table.rules.deck.same_suit[usize::from(suit)];
            (held.count_ones(), held >> suit)
        })
    }
}
