//! A column of a chart under one table's rules, with every choice made in advance.

use super::Rules;
use super::chart::{Action, Column};
use super::hand::Hands;
use super::rules::MAX_HANDS;
use crate::shoe::{Card, TEN};
use std::array::from_fn;

const VALUES: usize = TEN as usize;

#[derive(Debug)]
pub(super) struct Playbook {
    /// The hands of three or more cards that take another.
    pub(super) hits: Hands,
    /// By the seat's hands less one, whether it can pay another stake, and the two cards less one.
    actions: [[[[Action; VALUES]; VALUES]; 2]; MAX_HANDS],
}

impl Playbook {
    pub(super) fn new(rules: &Rules, column: &Column) -> Self {
        let by_cards = |hands: u8, can_pay: bool| {
            from_fn(|first| {
                from_fn(|second| {
                    column.action(rules, [first as Card + 1, second as Card + 1], hands, can_pay)
                })
            })
        };
        Self {
            hits: Hands::such_that(|hand| column.hits(hand)),
            actions: from_fn(|index| [false, true].map(|pays| by_cards(index as u8 + 1, pays))),
        }
    }

    /// What [`Column::action`] gives.
    #[inline]
    pub(super) fn action(&self, cards: [Card; 2], hands: usize, can_pay: bool) -> Action {
        let [first, second] = cards.map(|card| usize::from(card) - 1);
        self.actions[hands - 1][usize::from(can_pay)][first][second]
    }
}
