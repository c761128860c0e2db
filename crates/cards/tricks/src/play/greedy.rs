//! The rule of thumb. It reads the mover's own hand and what lies open, and nothing else.

use super::{Deal, Step, Table};
use crate::cards::or_else;
use std::hint::select_unpredictable;

impl Deal {
    /// Chooses among the mover's [`moves`](Self::moves).
    #[inline(always)]
    pub(crate) fn greedy(&self, table: &Table, moves: u64) -> u8 {
        let trumps = self.trumps(table);
        match self.step {
            Step::Playing if self.trick_length > 0 => {
                let winning = self.winning(table, trumps, moves);
                let losing = moves & !winning;
                if table.avoids_tricks {
                    let (duck, take) = (trumps.highest(losing), trumps.lowest(moves));
                    return select_unpredictable(losing != 0, duck, take);
                }
                let side_of = &table.seating.side_of;
                let is_ours = side_of[self.taker()] == side_of[self.turn()];
                trumps.lowest(or_else(select_unpredictable(is_ours, losing, winning), moves))
            }
            Step::NamingTrump => self.longest_suit(table).unwrap_or_default(),
            Step::Passing if table.avoids_tricks => trumps.highest(moves),
            _ => trumps.lowest(moves),
        }
    }

    /// Of suits as long, the one with the strongest cards.
    fn longest_suit(&self, table: &Table) -> Option<u8> {
        (0..table.rules.no_trump()).max_by_key(|&suit| {
            let held = self.hands[self.turn()] & table.rules.deck.same_suit[usize::from(suit)];
            (held.count_ones(), held >> suit)
        })
    }
}
