//! What the network is told: numbered facts about the mover's own cards and what lies open.

use crate::play::{Contract, Deal, Table};
use ridotto_rules::cards::{Card, Cards, MOST_CARDS, each, only};

/// A card's kind is whether it is a trump, and how many cards of its suit are out above and below it.
const ABOVE: usize = 7;
const BELOW: usize = 4;
const KINDS: usize = 2 * ABOVE * BELOW;
/// A card may lead, be ahead in the trick, or lose it.
const ROLES: usize = 3;

/// How many values each fact has.
const OF_POSITION: [usize; 7] = [7, 12, 4, 5, 9, 3, 6];
const OF_CARD: [usize; 4] = [ROLES * KINDS, ROLES * 8, ROLES * 5, ROLES * 4];

/// The signs are numbered from the kinds of card in the hand, through those of the position.
const FIRST_OF_CARD: usize = KINDS + total(&OF_POSITION);
pub(super) const SIGNS: usize = FIRST_OF_CARD + total(&OF_CARD);

const fn total(sizes: &[usize]) -> usize {
    match sizes {
        [first, rest @ ..] => *first + total(rest),
        [] => 0,
    }
}

/// Each fact's sign. A value too great for its size counts as the greatest.
#[inline(always)]
fn numbered<const N: usize>(
    mut first: usize,
    sizes: [usize; N],
    mut values: [usize; N],
) -> [usize; N] {
    for (value, size) in values.iter_mut().zip(sizes) {
        (*value, first) = (first + (*value).min(size - 1), first + size);
    }
    values
}

pub(super) struct Signs<'a> {
    deal: &'a Deal,
    contract: &'a Contract,
    hand: Cards,
    unseen: Cards,
    winning: Cards,
    /// Out of 256, how many of the unseen cards are in a hand.
    share_dealt: usize,
    /// By card in the hand.
    kinds: [u8; MOST_CARDS],
}

impl<'a> Signs<'a> {
    #[inline(always)]
    pub(super) fn new(table: &'a Table, deal: &'a Deal) -> Self {
        let (contract, hand, unseen) =
            (deal.contract(table), deal.hands[deal.turn()], deal.unseen(table));
        let held = u32::from(deal.sides.in_play - 1) * u32::from(deal.tricks_left)
            - u32::from(deal.trick_length);
        let share_dealt = (256 * held / unseen.count_ones().max(1)).min(256) as usize;
        let winning = deal.winning(table, contract, hand);
        let mut signs = Self { deal, contract, hand, unseen, winning, share_dealt, kinds: [0; _] };
        each(hand).for_each(|card| signs.kinds[usize::from(card)] = signs.kind(card) as u8);
        signs
    }

    /// How many of some cards the others may be expected to hold, in `parts` of a card, rounded up.
    #[inline(always)]
    fn expected(&self, cards: Cards, parts: usize) -> usize {
        (parts * self.share_dealt * (cards & self.unseen).count_ones() as usize).div_ceil(256)
    }

    #[inline(always)]
    fn kind(&self, card: Card) -> usize {
        /// By halves of a card. The first few tell most.
        const GRADES: [usize; 12] = [0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5, 6];
        let (suit, above) =
            (self.contract.order.same_suit(card), self.contract.above[usize::from(card)]);
        // A joker that nothing is above is as good as a trump.
        let is_trump = self.contract.order.trumps & only(card) != 0 || suit | above == 0;
        let grade = GRADES[self.expected(above, 2).min(GRADES.len() - 1)];
        (usize::from(is_trump) * ABOVE + grade) * BELOW
            + self.expected(suit & !above, 1).min(BELOW - 1)
    }

    #[inline(always)]
    pub(super) fn of_hand(&self) -> impl Iterator<Item = usize> {
        each(self.hand).map(|card| self.kinds[usize::from(card)].into())
    }

    #[inline(always)]
    pub(super) fn of_position(&self) -> [usize; OF_POSITION.len()] {
        let (deal, left) = (self.deal, usize::from(self.deal.tricks_left));
        let need = |seat: usize| usize::from(deal.enough[seat].saturating_sub(deal.tricks[seat]));
        let (mut seat, behind) = (deal.turn(), deal.still_to_play() as usize);
        let (mut all_needs, mut eager) = (need(seat), 0);
        for place in 1..usize::from(deal.sides.in_play) {
            seat = deal.sides.next[seat].into();
            all_needs += need(seat);
            eager += usize::from(place <= behind && need(seat) > 0);
        }
        let is_lost =
            deal.tricks[deal.turn()] > deal.enough[deal.turn()] || need(deal.turn()) > left;
        let values = [
            if is_lost { 0 } else { 1 + need(deal.turn()) },
            left - 1,
            left.saturating_sub(need(deal.turn())),
            (all_needs + 2).saturating_sub(left),
            3 * eager.min(2) + (behind - eager).min(2),
            if deal.trick_length == 0 { 0 } else { 1 + usize::from(need(deal.taker()) > 0) },
            self.expected(self.contract.order.trumps, 1),
        ];
        numbered(KINDS, OF_POSITION, values)
    }

    #[inline(always)]
    pub(super) fn of_card(&self, card: Card) -> [usize; OF_CARD.len()] {
        let role =
            usize::from(self.deal.trick_length > 0) + usize::from(self.winning & only(card) == 0);
        let (kind, suit) =
            (usize::from(self.kinds[usize::from(card)]), self.contract.order.same_suit(card));
        let (fellows, above) =
            (self.hand & suit & !only(card), self.contract.above[usize::from(card)]);
        let values = [
            kind,
            2 * (fellows.count_ones() as usize).min(3) + usize::from(kind >= KINDS / 2),
            (self.expected(suit, 1) / 2).min(4),
            2 * usize::from(fellows & above == 0) + usize::from(fellows & !above == 0),
        ];
        numbered(FIRST_OF_CARD, OF_CARD, values.map(|value| value * ROLES + role))
    }
}
