//! The open trick: what may be played to it, and who takes it.
//!
//! `contract` is always [`Deal::contract`]. It is handed in so that a playout looks it up once.

use super::lookup::Facts;
use super::{Contract, Deal, Step, Table};
use ridotto_rules::cards::{Card, Cards, each, only, set_of};
use ridotto_rules::{Duty, Scene};
use ridotto_turns::Seat;
use std::hint::select_unpredictable;

impl Deal {
    /// The cards of the open trick, in the order played.
    #[inline]
    pub(crate) fn trick(&self) -> &[Card] {
        &self.trick[..usize::from(self.trick_length)]
    }

    /// Who plays to the open trick, the leader first, and round again.
    pub(crate) fn seats_in_trick(&self) -> impl Iterator<Item = Seat> + use<> {
        let next = self.sides.next;
        std::iter::successors(Some(self.leader.into()), move |&seat: &Seat| Some(next[seat].into()))
    }

    /// Who takes the trick as it stands, or took the last one.
    #[inline]
    pub(crate) fn taker(&self) -> Seat {
        self.best.1.into()
    }

    /// Every card played in this deal, the open trick included.
    #[inline]
    pub(crate) fn played(&self) -> Cards {
        self.gathered | self.trick_cards
    }

    #[inline]
    fn facts(&self) -> Facts {
        Facts {
            led_suit: self.led_suit,
            played: self.played(),
            is_first_trick: self.gathered == 0,
            is_stock_empty: self.next_draw == self.end_of_draws,
        }
    }

    #[inline]
    fn scene<'a>(&'a self, table: &'a Table, among: Cards) -> Scene<'a> {
        let Facts { played, is_first_trick, is_stock_empty, .. } = self.facts();
        let is_led = self.trick_length > 0;
        Scene {
            trick: self.trick(),
            led: if is_led {
                self.contract(table).order.suits[usize::from(self.led_suit)]
            } else {
                0
            },
            played,
            is_first_trick,
            is_stock_empty,
            is_partner_winning: is_led && self.sides.are_together(self.taker(), self.turn()),
            ..self.scene_under(table, self.strain, among)
        }
    }

    /// The cards that may be played now from such a hand.
    #[inline(always)]
    pub(crate) fn legal_from(&self, table: &Table, contract: &Contract, hand: Cards) -> Cards {
        match &contract.duties[usize::from(self.trick_length > 0)] {
            Some(lookup) => lookup.legal(hand, self.facts(), || {
                self.winning(table, contract, hand & !self.trick_cards)
            }),
            None => self.legal_by_reading(table, hand),
        }
    }

    #[inline(never)]
    fn legal_by_reading(&self, table: &Table, hand: Cards) -> Cards {
        let (scene, duty) = self.duty(table, hand);
        scene.first_met(&duty.sets).unwrap_or(hand)
    }

    /// The text of the `lead` or `follow` set that binds the mover, if one does.
    pub(crate) fn binding_rule<'a>(&'a self, table: &'a Table) -> Option<&'a str> {
        let (scene, duty) = self.duty(table, self.hands[self.turn()]);
        let index = duty.sets.iter().position(|set| set.cards(&scene) & scene.among != 0)?;
        Some(&duty.texts[index])
    }

    #[inline]
    fn duty<'a>(&'a self, table: &'a Table, hand: Cards) -> (Scene<'a>, &'a Duty) {
        let duty = &table.rules.duties[usize::from(self.trick_length > 0)];
        let mut scene = self.scene(table, hand);
        if duty.asks_winning {
            let unplayed = table.rules.deck.all & !self.trick_cards;
            scene.winning = self.winning(table, self.contract(table), unplayed);
        }
        (scene, duty)
    }

    /// Those of the `cards` that would take the trick as it stands.
    #[inline(always)]
    pub(crate) fn winning(&self, table: &Table, contract: &Contract, cards: Cards) -> Cards {
        if self.trick_length == 0 {
            return cards;
        }
        self.beaters(contract)
            .map_or_else(|| self.winning_by_trial(table, cards), |beaters| cards & beaters)
    }

    #[inline(never)]
    fn winning_by_trial(&self, table: &Table, cards: Cards) -> Cards {
        set_of(each(cards).filter(|&card| {
            let mut trial = *self;
            trial.lay(table, self.contract(table), card);
            trial.best.0 == card
        }))
    }

    /// The cards that beat the best so far, if the rules let that be looked up.
    #[inline]
    fn beaters(&self, contract: &Contract) -> Option<Cards> {
        Some(contract.beats.get(usize::from(self.led_suit))?[usize::from(self.best.0)])
    }

    /// Plays the remaining tricks. `choose` is given the deal and the legal cards.
    #[inline(always)]
    pub(super) fn play_tricks(
        &mut self,
        table: &Table,
        mut choose: impl FnMut(&Self, Cards) -> Card,
    ) {
        let contract = self.contract(table);
        while self.step == Step::Playing {
            let legal = self.legal_from(table, contract, self.hands[self.turn()]);
            if self.lay(table, contract, choose(self, legal)) {
                self.gather(table);
            }
        }
    }

    /// Plays a card, and says whether the trick is now full.
    #[inline(always)]
    pub(crate) fn lay(&mut self, table: &Table, contract: &Contract, card: Card) -> bool {
        let seat = self.turn;
        self.hands[usize::from(seat)] &= !only(card);
        self.trick_cards |= only(card);
        self.trick[usize::from(self.trick_length)] = card;
        self.trick_length += 1;
        self.turn = self.sides.next[usize::from(seat)];
        if self.sides.secret == Some(card) {
            self.sides.reveal(table);
        }
        if self.trick_length == 1 || self.led_suit == contract.order.excuse_suit() {
            self.led_suit = contract.order.suit_of[usize::from(card)];
        }
        self.best = if self.trick_length == 1 {
            (card, seat)
        } else if let Some(beaters) = self.beaters(contract) {
            select_unpredictable(beaters & only(card) != 0, (card, seat), self.best)
        } else {
            self.judge(table)
        };
        self.trick_length == self.sides.in_play
    }

    /// The winning card and its seat, straight from the `winner` rules.
    #[inline(never)]
    fn judge(&self, table: &Table) -> (Card, u8) {
        let winners =
            self.scene(table, self.trick_cards).first_met(&table.rules.winner).unwrap_or(0);
        let place = self.trick().iter().position(|&card| winners & only(card) != 0).unwrap_or(0);
        (self.trick[place], self.seats_in_trick().nth(place).unwrap_or_default() as u8)
    }

    /// Gives a full trick to its winner, and lets everyone draw.
    #[inline(always)]
    pub(crate) fn gather(&mut self, table: &Table) {
        self.taken[self.taker()] |= self.trick_cards;
        self.gathered |= self.trick_cards;
        self.tricks[self.taker()] += 1;
        (self.trick_cards, self.trick_length, self.led_suit) = (0, 0, 0);
        (self.turn, self.leader) = (self.best.1, self.best.1);
        if self.next_draw < self.end_of_draws {
            self.tricks[self.taker()] -= u8::from(!table.rules.scoring.counts_early_tricks);
            for places in 0..table.players() {
                self.hands[table.onward(self.taker(), places)] |=
                    only(self.layout[usize::from(self.next_draw)]);
                self.next_draw += 1;
            }
        }
        self.tricks_left -= 1;
        if self.tricks_left == 0 {
            self.step = Step::Done;
        }
    }
}
