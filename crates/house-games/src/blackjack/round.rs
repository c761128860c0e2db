//! One round at the table: the deal, each seat's play, the dealer's hand and settlement.

use super::Rules;
use super::chart::{Action, Chart, Column};
use super::hand::{Hand, is_natural};
use super::rules::{MAX_HANDS, MAX_SPARE};
use crate::money::Multiple;
use crate::shoe::Card;
use crate::{Cents, MAX_SEATS, Wager};

/// Everything that decides a round, apart from the cards and the wagers.
#[derive(Debug)]
pub(super) struct House {
    pub(super) rules: Rules,
    pub(super) natural_returns: Multiple,
    /// By skill.
    pub(super) charts: Vec<Chart>,
}

/// Room for a round's hands, kept from one round to the next.
pub(super) type Seats = [Seat; MAX_SEATS];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    cards: [Card; 2],
    surrendered: bool,
    /// Each finished hand's total, or 0 if it is bust, and the stakes on it.
    finished: [(u8, u8); MAX_HANDS],
    hands: u8,
}

/// How many further stakes a wager can put up, as far as a round can use them.
#[inline]
pub(super) fn spare_stakes(wager: &Wager) -> usize {
    if wager.spare >= wager.stake * MAX_SPARE as i64 {
        MAX_SPARE
    } else {
        (wager.spare.0.max(0) / wager.stake.0.max(1)) as usize
    }
}

impl House {
    #[inline]
    pub(super) fn play(
        &self,
        wagers: &mut [Wager],
        seats: &mut Seats,
        draw: &mut impl FnMut() -> Card,
    ) {
        let seats = &mut seats[..wagers.len()];
        seats.iter_mut().for_each(|seat| *seat = Seat { cards: [draw(), 0], ..Seat::default() });
        let upcard = draw();
        seats.iter_mut().for_each(|seat| seat.cards[1] = draw());
        let hole_card = self.rules.hole_card.then(&mut *draw);

        let peeked_a_natural = hole_card.is_some_and(|hole| is_natural([upcard, hole]));
        let mut hand_to_beat = false;
        for (seat, wager) in seats.iter_mut().zip(&*wagers) {
            if !peeked_a_natural && !is_natural(seat.cards) {
                let column = &self.charts[wager.bet.index()][usize::from(upcard) - 1];
                seat.play(&self.rules, column, spare_stakes(wager), draw);
                hand_to_beat |= seat.finished.iter().any(|&(total, _)| total > 0);
            }
        }

        let cards = [upcard, hole_card.unwrap_or_else(&mut *draw)];
        let mut dealer = Hand::of(&cards);
        while hand_to_beat && self.rules.dealer_hits(dealer) {
            dealer = dealer.with(draw());
        }
        for (seat, wager) in seats.iter().zip(wagers) {
            wager.net = self.settle(seat, wager.stake, dealer, is_natural(cards));
        }
    }

    #[inline]
    fn settle(&self, seat: &Seat, stake: Cents, dealer: Hand, dealer_natural: bool) -> Cents {
        let hands = seat.finished[..usize::from(seat.hands)].iter();
        match (is_natural(seat.cards), dealer_natural) {
            (true, true) => Cents::ZERO,
            (true, false) => self.natural_returns.of(stake) - stake,
            // Surrender is late: with no hole card, a natural that turns up still takes the stake.
            (false, true) => {
                -stake * hands.map(|&(_, stakes)| i64::from(stakes)).sum::<i64>().max(1)
            }
            (false, false) if seat.surrendered => Multiple::HALF.of(stake) - stake,
            (false, false) => {
                // A bust dealer beats a bust player and nobody else.
                let dealer = if dealer.is_bust() { 1 } else { dealer.total() };
                let won =
                    hands.map(|&(total, stakes)| total.cmp(&dealer) as i64 * i64::from(stakes));
                stake * won.sum()
            }
        }
    }
}

impl Seat {
    /// Plays each hand to its end before the next one split off gets its second card.
    #[inline]
    fn play(
        &mut self,
        rules: &Rules,
        column: &Column,
        mut spare: usize,
        draw: &mut impl FnMut() -> Card,
    ) {
        let (mut cards, mut done) = (self.cards, 0);
        self.hands = 1;
        loop {
            let action = column.action(rules, cards, self.hands, spare > 0);
            let (mut hand, mut stakes) = (Hand::of(&cards), 1);
            match action {
                Action::Stand => {}
                Action::Hit => {
                    hand = hand.with(draw());
                    while column.hits(hand) {
                        hand = hand.with(draw());
                    }
                }
                Action::Double => (hand, stakes, spare) = (hand.with(draw()), 2, spare - 1),
                Action::Split => {
                    (self.hands, spare, cards[1]) = (self.hands + 1, spare - 1, draw());
                    continue;
                }
                Action::Surrender => {
                    self.surrendered = true;
                    return;
                }
            }
            self.finished[usize::from(done)] =
                (if hand.is_bust() { 0 } else { hand.total() }, stakes);
            done += 1;
            if done == self.hands {
                return;
            }
            cards[1] = draw();
        }
    }
}
