//! The open trick: what may be played to it, and who takes it.

use super::{Deal, Step, Table};
use crate::deck::{Card, Cards, each, only, set_of};
use crate::set::{Scene, Set};
use ridotto_turns::Seat;

impl Deal {
    /// The cards of the open trick, in the order played.
    #[inline]
    pub(crate) fn trick(&self) -> &[Card] {
        &self.trick[..usize::from(self.trick_length)]
    }

    /// Who led to the open trick.
    pub(crate) fn leader(&self, table: &Table) -> Seat {
        table.onward(self.turn(), table.players() - self.trick().len())
    }

    /// Who takes the trick as it stands, or took the last one.
    #[inline]
    pub(crate) fn taker(&self) -> Seat {
        self.best.1.into()
    }

    #[inline]
    fn scene<'a>(&'a self, table: &'a Table, among: Cards) -> Scene<'a> {
        Scene {
            deck: &table.rules.deck,
            trumps: self.trumps(table).cards,
            trick: self.trick(),
            among,
            winning: 0,
            played: self.played,
            is_first_trick: self.played == self.trick_cards,
            is_stock_empty: self.next_draw == self.end_of_draws,
        }
    }

    /// The cards that may be played now from such a hand.
    #[inline]
    pub(crate) fn legal_from(&self, table: &Table, hand: Cards) -> Cards {
        let (scene, sets) = self.duties(table, hand);
        scene.first_met(sets).unwrap_or(hand)
    }

    /// The number of the `lead` or `follow` set that binds the mover, if one does.
    pub(crate) fn binding_rule(&self, table: &Table) -> Option<usize> {
        let (scene, sets) = self.duties(table, self.hands[self.turn()]);
        sets.iter().position(|set| set.cards(&scene) & scene.among != 0)
    }

    #[inline]
    fn duties<'a>(&'a self, table: &'a Table, hand: Cards) -> (Scene<'a>, &'a [Set]) {
        let rules = &*table.rules;
        let mut scene = self.scene(table, hand);
        if rules.asks_winning {
            scene.winning = self.winning(table, rules.deck.all & !self.trick_cards);
        }
        (scene, if self.trick_length == 0 { &rules.lead } else { &rules.follow })
    }

    /// Those of the `cards` that would take the trick as it stands.
    #[inline]
    pub(crate) fn winning(&self, table: &Table, cards: Cards) -> Cards {
        if self.trick_length == 0 {
            return cards;
        }
        self.beaters(table)
            .map_or_else(|| self.winning_by_trial(table, cards), |beaters| cards & beaters)
    }

    fn winning_by_trial(&self, table: &Table, cards: Cards) -> Cards {
        set_of(each(cards).filter(|&card| {
            let mut trial = *self;
            trial.lay(table, card);
            trial.best.0 == card
        }))
    }

    /// The cards that beat the best so far, if the rules let that be looked up.
    #[inline]
    fn beaters(&self, table: &Table) -> Option<Cards> {
        let led = table.rules.deck.suit_of[usize::from(self.trick[0])];
        Some(self.trumps(table).beats.get(usize::from(led))?[usize::from(self.best.0)])
    }

    /// Plays a card, and says whether the trick is now full.
    #[inline]
    pub(crate) fn lay(&mut self, table: &Table, card: Card) -> bool {
        let seat = self.turn;
        self.hands[usize::from(seat)] &= !only(card);
        self.played |= only(card);
        self.trick_cards |= only(card);
        self.trick[usize::from(self.trick_length)] = card;
        self.trick_length += 1;
        self.turn = table.onward(seat.into(), 1) as u8;
        self.best = match self.beaters(table) {
            _ if self.trick_length == 1 => (card, seat),
            Some(beaters) if beaters & only(card) != 0 => (card, seat),
            Some(_) => self.best,
            None => self.judge(table),
        };
        usize::from(self.trick_length) == table.players()
    }

    /// The winning card and its seat, straight from the `winner` rules.
    fn judge(&self, table: &Table) -> (Card, u8) {
        let winners =
            self.scene(table, self.trick_cards).first_met(&table.rules.winner).unwrap_or(0);
        let place = self.trick().iter().position(|&card| winners & only(card) != 0).unwrap_or(0);
        (self.trick[place], table.onward(self.leader(table), place) as u8)
    }

    /// Gives a full trick to its winner, and lets everyone draw.
    #[inline]
    pub(crate) fn gather(&mut self, table: &Table) {
        let side = table.seating.side_of[self.taker()];
        self.taken[side] |= self.trick_cards;
        self.tricks[side] += 1;
        (self.trick_cards, self.trick_length, self.turn) = (0, 0, self.best.1);
        if self.next_draw < self.end_of_draws {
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
