//! A match's whole state: the play, and the history that views are built from.

use super::wire::{Move, Reckoning};
use crate::play::{Deal, Each, Opening, Standing, Step, Table};
use ridotto_rules::cards::{Card, Cards, each, only, set_of};
use ridotto_turns::Seat;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TrickLog {
    /// Each card with its seat, the lead first, for as many as `length`.
    pub(super) plays: Each<(u8, Card)>,
    pub(super) length: u8,
    pub(super) winner: Seat,
    pub(super) points: i64,
    /// The place in the layout from which its winner drew, if anyone drew.
    pub(super) drawn_from: Option<usize>,
}

/// A move before the play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Spoken {
    Aloud(Move),
    Discard(Card),
}

/// Everything about a match, secrets included.
///
/// Its longer lists are shared, because the state is copied for every input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) standing: Standing,
    /// The deal on the table. A finished one stays until the next is dealt.
    pub(super) deal: Deal,
    pub(super) bidding: Arc<Vec<(Seat, Spoken)>>,
    /// Those that have been announced: the seat, the place in the rules, the cards and the points.
    pub(super) melds: Vec<(Seat, usize, Cards, i64)>,
    /// As bits, the seats whose hands have been laid face up.
    pub(super) shown_hands: u8,
    pub(super) tricks: Vec<TrickLog>,
    pub(super) last_trick: Option<TrickLog>,
    /// By deal, the sides' scores and how they came about.
    pub(super) sheet: Arc<Vec<(Each<i64>, Reckoning)>>,
}

impl State {
    pub(super) fn new(table: &Table) -> Self {
        let opening = Opening { dealer: table.dealer(0) as u8, hand: 1, ..Opening::default() };
        let mut deal = Deal::new(table, &table.unshuffled(), opening);
        (deal.hands, deal.next_draw, deal.end_of_draws) = (Each::default(), 0, 0);
        (deal.strain.trump, deal.is_talon_taken) = (table.rules.deck.no_suit(), true);
        let (standing, bidding, melds, tricks, sheet) = Default::default();
        Self { standing, deal, bidding, melds, shown_hands: 0, tricks, last_trick: None, sheet }
    }

    /// Who drew what after a trick, and whether everybody saw it.
    pub(super) fn draws(
        &self,
        table: &Table,
        trick: &TrickLog,
    ) -> impl Iterator<Item = (Seat, Card, bool)> {
        let drawn = trick.drawn_from.map(|from| &self.deal.layout[from..][..table.players()]);
        drawn.unwrap_or_default().iter().enumerate().map(move |(places, &card)| {
            let dealing = &table.rules.dealing;
            let was_shown =
                self.deal.opening.shown == Some(card) || (dealing.face_up && places == 0);
            (table.onward(trick.winner, places), card, dealing.show_draws || was_shown)
        })
    }

    /// The cards that a seat has set eyes on in this deal.
    pub(super) fn known_to(&self, table: &Table, seat: Seat) -> Cards {
        let deal = &self.deal;
        if deal.opening.number == 0 || deal.step == Step::Done {
            return table.seating.cards;
        }
        let draws = self.tricks.iter().flat_map(|trick| self.draws(table, trick));
        let open_draws = draws.filter(|&(_, _, is_open)| is_open).map(|(_, card, _)| card);
        let melded = self.melds.iter().flat_map(|&(_, _, cards, _)| each(cards));
        let hands = (0..table.players()).filter(|&other| other == seat || deal.is_open(other));
        hands.fold(deal.passed[seat] | deal.discarded[seat] | deal.played(), |all, it| {
            all | deal.hands[it]
        }) | set_of(open_draws.chain(melded).chain(deal.opening.shown).chain(deal.face_up(table)))
    }

    /// The same state with other cards in the hands and the stock, and so perhaps another partner.
    pub(super) fn relabelled(&self, table: &Table, relabel: impl Fn(Card) -> Card) -> Self {
        let mut state = self.clone();
        let deal = &mut state.deal;
        for sets in [&mut deal.hands, &mut deal.passed, &mut deal.discarded, &mut deal.held] {
            *sets = sets.map(|cards| each(cards).fold(0, |all, card| all | only(relabel(card))));
        }
        deal.layout[..table.seating.size()].iter_mut().for_each(|card| *card = relabel(*card));
        if deal.step == Step::Playing {
            deal.take_sides(table);
        }
        for (_, spoken) in Arc::make_mut(&mut state.bidding) {
            if let Spoken::Discard(card) = spoken {
                *card = relabel(*card);
            }
        }
        state
    }
}
