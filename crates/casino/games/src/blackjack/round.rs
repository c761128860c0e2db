//! One round at the table: the deal, each seat's play, the dealer's hand and settlement.
//!
//! A processor cannot foresee a branch on the cards, so few are left but "another card?".

use super::Rules;
use super::chart::{Action, Chart};
use super::hand::{Hand, Hands, is_natural};
use super::playbook::Playbook;
use super::rules::MAX_HANDS;
use crate::multiple::Multiple;
use crate::shoe::Card;
use crate::{Cents, MAX_SEATS, Wager};

/// Everything that decides a round, apart from the cards and the wagers.
#[derive(Debug)]
pub(super) struct House {
    pub(super) rules: Rules,
    natural_returns: Multiple,
    /// By skill.
    pub(super) charts: Vec<Chart>,
    /// By skill, and then by upcard less one.
    playbooks: Vec<[Playbook; 10]>,
    dealer_hits: Hands,
    /// By the number of players, [`Rules::cut`].
    pub(super) cuts: [usize; MAX_SEATS + 1],
}

/// Room for a round's hands, kept from one round to the next.
pub(super) type Seats = [Seat; MAX_SEATS];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    pub(super) cards: [Card; 2],
    has_natural: bool,
    surrendered: bool,
    /// Each finished hand's [`score`](Hand::score), and the stakes on it.
    finished: [(u8, u8); MAX_HANDS],
    hands: u8,
}

impl House {
    pub(super) fn new(rules: &Rules, natural_returns: Multiple, charts: Vec<Chart>) -> Self {
        let playbooks = |chart: &Chart| std::array::from_fn(|at| Playbook::new(rules, &chart[at]));
        Self {
            rules: rules.clone(),
            natural_returns,
            playbooks: charts.iter().map(playbooks).collect(),
            charts,
            dealer_hits: Hands::such_that(|hand| rules.dealer_hits(hand)),
            cuts: std::array::from_fn(|players| rules.cut(players)),
        }
    }

    /// Returns the dealer's upcard.
    #[inline]
    pub(super) fn play(
        &self,
        wagers: &mut [Wager],
        seats: &mut Seats,
        mut draw: impl FnMut() -> Card,
    ) -> Card {
        let seats = &mut seats[..wagers.len()];
        for seat in &mut *seats {
            *seat = Seat { cards: [draw(), 0], ..Seat::default() };
        }
        let upcard = draw();
        for seat in &mut *seats {
            seat.cards[1] = draw();
        }
        let hole_card = if self.rules.hole_card { Some(draw()) } else { None };

        let peeked_a_natural = hole_card.is_some_and(|hole| is_natural([upcard, hole]));
        let mut hand_to_beat = false;
        for (seat, wager) in seats.iter_mut().zip(&*wagers) {
            seat.has_natural = is_natural(seat.cards);
            let playbook = &self.playbooks[wager.bet.index()][usize::from(upcard) - 1];
            if !(peeked_a_natural | seat.has_natural) {
                hand_to_beat |= seat.play(playbook, wager, &mut draw);
            } else if self.rules.early_surrender {
                let action = playbook.action(seat.cards, 1, wager.spare >= wager.stake);
                seat.surrendered = action == Action::Surrender;
            }
        }

        let cards = [upcard, if let Some(card) = hole_card { card } else { draw() }];
        let (mut dealer, hits) = (Hand::of(&cards), self.dealer_hits.provided(hand_to_beat));
        while hits.has(dealer) {
            dealer = dealer.with(draw());
        }
        // A bust dealer beats a bust player and nobody else.
        let total = dealer.score().max(1);
        for (seat, wager) in seats.iter().zip(wagers) {
            wager.net = self.settle(seat, wager.stake, total, is_natural(cards));
        }
        upcard
    }

    #[inline]
    fn settle(&self, seat: &Seat, stake: Cents, dealer: u8, dealer_natural: bool) -> Cents {
        let hands = seat.finished[..usize::from(seat.hands)].iter();
        match (seat.has_natural, dealer_natural) {
            (true, true) => Cents::ZERO,
            (true, false) => self.natural_returns.of(stake) - stake,
            (false, true) if seat.surrendered && self.rules.early_surrender => {
                Multiple::HALF.of(stake) - stake
            }
            // With no hole card, a natural that turns up still takes a stake surrendered late.
            (false, true) => {
                -stake * hands.map(|&(_, stakes)| i64::from(stakes)).sum::<i64>().max(1)
            }
            (false, false) if seat.surrendered => Multiple::HALF.of(stake) - stake,
            (false, false) => {
                let won =
                    |&(total, stakes): &(u8, u8)| total.cmp(&dealer) as i64 * i64::from(stakes);
                // Splits are rare, so the first hand goes without a loop.
                stake * (won(&seat.finished[0]) + hands.skip(1).map(won).sum::<i64>())
            }
        }
    }
}

impl Seat {
    /// Plays each hand to its end before the next one split off gets its second card, and says
    /// whether any is left for the dealer to beat.
    #[inline]
    fn play(
        &mut self,
        playbook: &Playbook,
        wager: &Wager,
        draw: &mut impl FnMut() -> Card,
    ) -> bool {
        let (mut cards, mut spare) = (self.cards, wager.spare);
        let (mut hands, mut done, mut any_stands) = (1, 0, false);
        loop {
            let action = playbook.action(cards, hands, spare >= wager.stake);
            if action == Action::Split {
                (hands, spare) = (hands + 1, spare - wager.stake);
            } else if action == Action::Surrender {
                self.surrendered = true;
                return false;
            } else {
                let hits = playbook.hits.provided(action == Action::Hit);
                let (mut hand, mut takes_a_card) = (Hand::of(&cards), action != Action::Stand);
                while takes_a_card {
                    hand = hand.with(draw());
                    takes_a_card = hits.has(hand);
                }
                let doubles = u8::from(action == Action::Double);
                self.finished[done] = (hand.score(), 1 + doubles);
                (done, spare) = (done + 1, spare - wager.stake * doubles.into());
                any_stands |= !hand.is_bust();
                if done == hands {
                    self.hands = hands as u8;
                    return any_stands;
                }
            }
            cards[1] = draw();
        }
    }
}
