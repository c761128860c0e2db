//! Who plays with whom in one deal, and what each knows of that.

use super::{Deal, Step};
use crate::play::{Each, Table};
use ridotto_rules::Partner;
use ridotto_rules::cards::{Card, each, only, set_of};
use ridotto_turns::Seat;

/// Where sides change by the deal, these are their numbers.
const ATTACK: u8 = 0;
const DEFENCE: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides {
    pub(crate) declarer: Option<u8>,
    pub(crate) count: u8,
    side_of: Each<u8>,
    /// By seat and as bits, those that it takes to be on its side.
    pub(in crate::play) allies: Each<u8>,
    /// The card whose holder is the partner, until it is played.
    pub(in crate::play) secret: Option<Card>,
    /// What the steps before the play have decided.
    pub(in crate::play) goes_alone: bool,
    pub(in crate::play) has_dummy: bool,
    /// Whether the declarer's hand is shown only after the first trick, if it is shown.
    pub(in crate::play) shows_hand: Option<bool>,
    /// As bits.
    sitting_out: u8,
    /// How many play to a trick, and by seat who plays after it.
    pub(crate) in_play: u8,
    pub(crate) next: Each<u8>,
    /// By seat, who chooses its cards.
    pub(in crate::play) played_by: Each<u8>,
}

impl Sides {
    /// The seating's own.
    pub(in crate::play) fn seated(table: &Table) -> Self {
        Self {
            declarer: None,
            count: table.seating.sides.len() as u8,
            side_of: table.seating.side_of,
            allies: Each::default(),
            secret: None,
            goes_alone: false,
            has_dummy: false,
            shows_hand: None,
            sitting_out: 0,
            in_play: table.players() as u8,
            next: std::array::from_fn(|seat| table.onward(seat, 1) as u8),
            played_by: std::array::from_fn(|seat| seat as u8),
        }
    }

    #[inline]
    pub(crate) fn of(&self, seat: Seat) -> usize {
        self.side_of[seat].into()
    }

    #[inline]
    pub(crate) fn are_together(&self, one: Seat, other: Seat) -> bool {
        self.side_of[one] == self.side_of[other]
    }

    /// The declarer's side.
    #[inline]
    pub(crate) fn attack(&self) -> Option<usize> {
        self.declarer.map(|seat| self.of(seat.into()))
    }

    /// As bits, the seats of a side.
    pub(crate) fn seats(&self, table: &Table, side: usize) -> u8 {
        set_of((0..table.players() as u8).filter(|&seat| self.of(seat.into()) == side)) as u8
    }

    /// As bits, the declarer's partners, whether they play or not.
    pub(crate) fn partners(&self, table: &Table) -> u8 {
        self.declarer.map_or(0, |seat| self.seats(table, self.of(seat.into())) & !(1 << seat))
    }

    pub(crate) fn sits_out(&self, seat: Seat) -> bool {
        self.sitting_out >> seat & 1 == 1
    }

    pub(crate) fn is_alone(&self, table: &Table) -> bool {
        self.declarer.is_some() && self.partners(table) == self.sitting_out
    }

    pub(crate) fn dummy(&self) -> Option<Seat> {
        (0..).zip(self.played_by).position(|(seat, by)| seat != by)
    }

    /// Leaves out those who sit out, and gives a dummy's cards to the declarer.
    pub(in crate::play) fn seat_those_in_play(&mut self, table: &Table) {
        let Some(declarer) = self.declarer else { return };
        if self.goes_alone {
            self.sitting_out = self.partners(table);
            self.in_play -= self.sitting_out.count_ones() as u8;
            for seat in 0..table.players() {
                while self.sits_out(self.next[seat].into()) {
                    self.next[seat] = table.onward(self.next[seat].into(), 1) as u8;
                }
            }
        } else if self.has_dummy {
            each(self.partners(table).into())
                .for_each(|seat| self.played_by[usize::from(seat)] = declarer);
        }
    }

    /// Lets everyone know who is on which side.
    #[inline(never)]
    pub(in crate::play) fn reveal(&mut self, table: &Table) {
        self.secret = None;
        let mut by_side = Each::<u8>::default();
        (0..table.players()).for_each(|seat| by_side[self.of(seat)] |= 1 << seat);
        self.allies = self.side_of.map(|side| by_side[usize::from(side)]);
    }
}

impl Deal {
    /// Settles the sides, from the hands that were held when the play started.
    pub(crate) fn take_sides(&mut self, table: &Table) {
        let partner = self.terms(table).partner;
        let Some(declarer) = self.sides.declarer.filter(|_| partner != Partner::Team) else {
            return self.sides.reveal(table);
        };
        let card = match partner {
            _ if self.sides.goes_alone => None,
            Partner::Holder(card) => Some(card),
            Partner::HolderOfCalled => self.called,
            _ => None,
        };
        let attacks = |seat: Seat| {
            seat == usize::from(declarer) || self.held[seat] & card.map_or(0, only) != 0
        };
        let side_of: Each<u8> =
            std::array::from_fn(|seat| if attacks(seat) { ATTACK } else { DEFENCE });
        (self.sides.side_of, self.sides.count) = (side_of, 2);
        self.sides.reveal(table);
        if card.is_some_and(|card| self.played() & only(card) == 0) {
            // Only the holder knows. The others take all but the declarer for defenders.
            self.sides.secret = card;
            for seat in (0..table.players()).filter(|&seat| side_of[seat] == DEFENCE) {
                self.sides.allies[seat] = !(1 << declarer);
            }
            self.sides.allies[usize::from(declarer)] = 1 << declarer;
        }
    }

    /// Whether the sides are still to be settled, or still secret.
    pub(crate) fn are_sides_unknown(&self, table: &Table) -> bool {
        let is_pending = self.step.is_before_play() && self.terms(table).partner != Partner::Team;
        is_pending || (self.sides.secret.is_some() && self.step != Step::Done)
    }

    /// Whether everyone can see a seat's hand.
    pub(crate) fn is_open(&self, seat: Seat) -> bool {
        let is_shown = self.sides.declarer == Some(seat as u8)
            && self
                .sides
                .shows_hand
                .is_some_and(|is_after_first_trick| !is_after_first_trick || self.gathered != 0);
        let is_dummy = usize::from(self.sides.played_by[seat]) != seat;
        // A dummy that leads first must be seen to be played.
        self.step == Step::Playing
            && (is_shown || (is_dummy && (self.played() != 0 || self.turn() == seat)))
    }
}
