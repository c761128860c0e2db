//! A deal as the search sees it.

use super::worth::Worth;
use crate::play::{Deal, Step, Table};
use ridotto_chance::Stream;
use ridotto_rules::cards::{each, member, only};
use ridotto_rules::{DOUBLE, PASS, REDOUBLE};
use ridotto_turns::Seat;
use ridotto_turns::search::{Rewards, World};

/// Out of 256, how often a playout's move is random. Pure habit would be too easy to predict.
const NOISE: u64 = 24;
/// The bids or calls that are tried, besides passing and doubling.
const MOST_TRIED: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Imagined<'a> {
    pub(super) table: &'a Table,
    pub(super) worth: &'a Worth<'a>,
    pub(super) deal: Deal,
}

impl Imagined<'_> {
    #[inline]
    fn is_at_cards(&self) -> bool {
        matches!(self.deal.step, Step::Playing | Step::Passing)
    }
}

impl World for Imagined<'_> {
    #[inline]
    fn mover(&self) -> Option<Seat> {
        (self.deal.step != Step::Done).then(|| self.deal.mover())
    }

    /// Before the play the tree follows habit, since most bids are absurd.
    #[inline]
    fn moves(&self) -> u64 {
        let moves = self.deal.moves(self.table);
        if self.is_at_cards() { moves } else { only(self.deal.shrewd(self.table, moves)) }
    }

    fn shortlist(&self) -> Vec<u8> {
        let (table, deal) = (self.table, &self.deal);
        let (mut moves, contract) = (deal.moves(table), deal.contract(table));
        let mut list = vec![deal.shrewd(table, moves)];
        moves &= !(deal.equals_of(table, list[0]) | deal.wasteful(table, moves));
        if let Some(prospects) = deal.prospects(table) {
            let calls = if deal.step == Step::Bidding {
                only(PASS) | only(DOUBLE) | only(REDOUBLE)
            } else {
                0
            };
            let mut bids = Vec::from_iter(each(moves & !calls));
            if deal.step == Step::Calling {
                // Of one suit, the strongest cards come first.
                bids.reverse();
            }
            bids.sort_by(|&a, &b| prospects[usize::from(b)].total_cmp(&prospects[usize::from(a)]));
            list.extend(each(moves & calls).chain(bids.into_iter().take(MOST_TRIED)));
            return list;
        }
        while moves != 0 {
            let is_card = self.is_at_cards() || deal.step == Step::Discarding;
            let next = if is_card { contract.lowest(moves) } else { deal.shrewd(table, moves) };
            list.push(next);
            moves &= !deal.equals_of(table, next);
        }
        list
    }

    #[inline]
    fn make(&mut self, action: u8) {
        self.deal.make(self.table, action);
    }

    /// It takes exactly one draw, which keeps paired playouts in step.
    #[inline]
    fn habit(&self, stream: &mut Stream) -> u8 {
        let (luck, moves) = (stream.bits(), self.deal.moves(self.table));
        if luck & 0xff >= NOISE || !self.is_at_cards() {
            return self.deal.shrewd(self.table, moves);
        }
        member(moves, |count| (luck >> 32) as u32 % count)
    }

    fn rewards(&self) -> Rewards {
        self.worth.of(&self.deal)
    }

    fn lines(&self) -> u32 {
        if self.deal.step != Step::Playing {
            return u32::MAX;
        }
        let (players, hand) =
            (usize::from(self.deal.sides.in_play), self.deal.held[self.deal.turn()].count_ones());
        let still_to_play = |trick| {
            if trick == self.deal.tricks_left { players - self.deal.trick().len() } else { players }
        };
        let choices = (1..=self.deal.tricks_left)
            .map(|trick| hand.min(trick.into()).saturating_pow(still_to_play(trick) as u32));
        choices.fold(1, u32::saturating_mul)
    }
}
