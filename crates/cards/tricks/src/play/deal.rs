//! One deal, from the hands being dealt to the last trick.

use super::{Each, Layout, Standing, Table};
use crate::cards::{Card, Cards, only, set_of};
use crate::rules::{First, TrumpRule, Trumps};
use ridotto_turns::Seat;

/// What a deal waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Passing,
    NamingTrump,
    Playing,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub(crate) step: Step,
    pub(crate) hands: Each<Cards>,
    /// By seat, what it has chosen to pass.
    pub(crate) passed: Each<Cards>,
    /// How many seats onward cards are passed; 0 if they are not.
    pub(crate) pass_to: u8,
    pub(crate) layout: Layout,
    /// The place in the layout that is drawn next, and the end of those that are drawn.
    pub(crate) next_draw: u8,
    pub(super) end_of_draws: u8,
    /// An index into the rules' table of trumps.
    pub(crate) trump: u8,
    /// Who leads first, once that is known.
    pub(crate) first: Option<u8>,
    pub(super) turn: u8,
    pub(super) trick: Each<Card>,
    pub(super) trick_length: u8,
    pub(super) trick_cards: Cards,
    /// 0 while the trick is empty.
    pub(super) led_suit: u8,
    /// The card that takes the trick as it stands, and who played it.
    pub(super) best: (Card, u8),
    /// The cards of the finished tricks.
    pub(super) gathered: Cards,
    pub(crate) tricks_left: u8,
    /// By side.
    pub(super) taken: Each<Cards>,
    pub(super) tricks: Each<u8>,
    /// By seat.
    pub(crate) meld_points: Each<i32>,
}

impl Deal {
    /// The match's next deal. Unless it has passing, it is still to be [opened](Self::open).
    pub(crate) fn new(table: &Table, standing: &Standing, layout: &Layout) -> Self {
        let (rules, dealing) = (&table.rules, &table.rules.dealing);
        let trump = match (dealing.trump, table.shown_card(standing, layout)) {
            (TrumpRule::Suit(suit), _) => suit,
            (_, Some(shown)) => rules.deck.suit_of[usize::from(shown)],
            _ => rules.no_trump(),
        };
        let first = match dealing.first {
            First::AfterDealer => Some(table.dealer(standing.deals)),
            First::Holder { then_in_turn, .. } => standing.last_first.filter(|_| then_in_turn),
        };
        let pass_to = dealing
            .pass
            .as_ref()
            .map_or(0, |pass| pass.to[standing.deals as usize % pass.to.len()]);
        let first = first.map(|before| table.onward(before, 1));
        Self::laid_out(table, layout, trump, first, pass_to % table.players() as u8)
    }

    pub(crate) fn laid_out(
        table: &Table,
        layout: &Layout,
        trump: u8,
        first: Option<Seat>,
        pass_to: u8,
    ) -> Self {
        let mut deal = Self {
            step: if pass_to == 0 { Step::Playing } else { Step::Passing },
            hands: Each::default(),
            passed: Each::default(),
            pass_to,
            layout: *layout,
            next_draw: table.seating.dealt() as u8,
            end_of_draws: table.in_play() as u8,
            trump,
            first: first.map(|seat| seat as u8),
            turn: 0,
            trick: Each::default(),
            trick_length: 0,
            trick_cards: 0,
            led_suit: 0,
            best: (0, 0),
            gathered: 0,
            tricks_left: (table.in_play() / table.players()) as u8,
            taken: Each::default(),
            tricks: Each::default(),
            meld_points: Each::default(),
        };
        let hands = layout[..table.seating.dealt()].chunks(table.seating.hand);
        deal.hands
            .iter_mut()
            .zip(hands)
            .for_each(|(hand, cards)| *hand = set_of(cards.iter().copied()));
        deal
    }

    /// Who moves next. While all are passing it is one of those who have yet to finish.
    #[inline]
    pub(crate) fn turn(&self) -> Seat {
        self.turn.into()
    }

    #[inline]
    pub(crate) fn trumps<'t>(&self, table: &'t Table) -> &'t Trumps {
        &table.rules.trumps[usize::from(self.trump)]
    }

    /// The moves of whoever's turn it is, as bits: cards, or suits when trumps are named.
    #[inline(always)]
    pub(crate) fn moves(&self, table: &Table) -> u64 {
        match self.step {
            Step::Playing => self.legal_from(table, self.trumps(table), self.hands[self.turn()]),
            Step::Passing => self.hands[self.turn()],
            Step::NamingTrump => set_of(0..table.rules.no_trump()),
            Step::Done => 0,
        }
    }

    /// Makes one of the [`moves`](Self::moves), and does all that follows from it.
    #[inline(always)]
    pub(crate) fn make(&mut self, table: &Table, action: u8) {
        match self.step {
            Step::Playing => {
                if self.lay(table, self.trumps(table), action) {
                    self.gather(table);
                }
            }
            Step::Passing => {
                if self.set_aside(table, self.turn(), action) {
                    self.exchange(table);
                    self.open(table);
                }
            }
            Step::NamingTrump => {
                self.name_trump(action);
                self.count_melds(table);
            }
            Step::Done => {}
        }
    }

    pub(crate) fn must_pass(&self, table: &Table, seat: Seat) -> bool {
        self.passed[seat].count_ones() < table.rules.dealing.pass_count()
    }

    /// Lets a seat that has yet to finish passing choose next.
    pub(crate) fn attend_to(&mut self, seat: Seat) {
        self.turn = seat as u8;
    }

    /// Sets a card aside to be passed, and says whether everyone has now chosen.
    pub(crate) fn set_aside(&mut self, table: &Table, seat: Seat, card: Card) -> bool {
        self.hands[seat] &= !only(card);
        self.passed[seat] |= only(card);
        let mut round = (0..table.players()).map(|places| table.onward(seat, places));
        let next = round.find(|&seat| self.must_pass(table, seat));
        self.attend_to(next.unwrap_or_default());
        next.is_none()
    }

    pub(crate) fn exchange(&mut self, table: &Table) {
        for seat in 0..table.players() {
            self.hands[table.onward(seat, self.pass_to.into())] |= self.passed[seat];
        }
    }

    /// Goes from the hands being settled to the first choice.
    pub(crate) fn open(&mut self, table: &Table) {
        self.find_first(table);
        if self.step == Step::Playing {
            self.count_melds(table);
        }
    }

    pub(crate) fn find_first(&mut self, table: &Table) {
        let dealing = &table.rules.dealing;
        if let (None, First::Holder { card, .. }) = (self.first, dealing.first) {
            self.first =
                self.hands.iter().position(|hand| hand & only(card) != 0).map(|seat| seat as u8);
        }
        self.turn = self.first.unwrap_or_default();
        let is_unnamed = dealing.trump == TrumpRule::Chosen && self.trump == table.rules.no_trump();
        self.step = if is_unnamed { Step::NamingTrump } else { Step::Playing };
    }

    pub(crate) fn name_trump(&mut self, suit: u8) {
        (self.trump, self.step) = (suit, Step::Playing);
    }

    /// The melds in a seat's hand: the cards of each, and its points.
    pub(crate) fn melds<'t>(
        &self,
        table: &'t Table,
        seat: Seat,
    ) -> impl Iterator<Item = (Cards, i64)> + use<'t> {
        let hand = self.hands[seat];
        let melds = table.rules.scoring.melds.iter().zip(&self.trumps(table).melds);
        melds
            .filter(move |(meld, cards)| (hand & *cards).count_ones() >= meld.at_least)
            .map(move |(meld, cards)| (hand & cards, meld.points))
    }

    pub(crate) fn count_melds(&mut self, table: &Table) {
        for seat in 0..table.players() {
            self.meld_points[seat] = self.melds(table, seat).map(|(_, points)| points as i32).sum();
        }
    }
}

impl Table {
    /// The card that is shown to set trumps, if one is.
    pub(crate) fn shown_card(&self, standing: &Standing, layout: &Layout) -> Option<Card> {
        match self.rules.dealing.trump {
            TrumpRule::TurnedUp => Some(layout[self.seating.size() - 1]),
            TrumpRule::DealersLast => {
                Some(layout[(self.dealer(standing.deals) + 1) * self.seating.hand - 1])
            }
            _ => None,
        }
    }
}
