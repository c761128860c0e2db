//! A match's whole state: the play, and the history that views are built from.

use crate::cards::{Card, Cards, MOST_CARDS, each, set_of};
use crate::play::{Deal, Each, Standing, Step, Table};
use ridotto_turns::Seat;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TrickLog {
    pub(super) leader: Seat,
    pub(super) cards: Each<Card>,
    pub(super) winner: Seat,
    pub(super) points: i64,
    /// The place in the layout from which its winner drew, if anyone drew.
    pub(super) drawn_from: Option<usize>,
}

/// Everything about a match, secrets included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) standing: Standing,
    /// The deal on the table. A finished one stays until the next is dealt.
    pub(super) deal: Deal,
    pub(super) number: u32,
    pub(super) shown: Option<Card>,
    pub(super) melds: Vec<(Seat, Cards, i64)>,
    pub(super) tricks: Vec<TrickLog>,
    pub(super) last_trick: Option<TrickLog>,
    /// By deal and side. It is shared because the state is copied for every input.
    pub(super) deal_scores: Arc<Vec<Each<i64>>>,
}

impl State {
    pub(super) fn new(table: &Table) -> Self {
        let mut deal = Deal::laid_out(table, &[0; MOST_CARDS], table.rules.no_trump(), None, 0);
        (deal.hands, deal.next_draw) = (Each::default(), 0);
        let (standing, melds, tricks, deal_scores) = Default::default();
        Self {
            standing,
            deal,
            number: 0,
            shown: None,
            melds,
            tricks,
            last_trick: None,
            deal_scores,
        }
    }

    /// Who drew what after a trick, and whether everybody saw it.
    pub(super) fn draws(
        &self,
        table: &Table,
        trick: &TrickLog,
    ) -> impl Iterator<Item = (Seat, Card, bool)> {
        let drawn = trick.drawn_from.map(|from| &self.deal.layout[from..][..table.players()]);
        drawn.unwrap_or_default().iter().enumerate().map(move |(places, &card)| {
            let is_open = table.rules.dealing.show_draws || self.shown == Some(card);
            (table.onward(trick.winner, places), card, is_open)
        })
    }

    /// The cards that a seat has set eyes on in this deal.
    pub(super) fn known_to(&self, table: &Table, seat: Seat) -> Cards {
        if self.number == 0 || self.deal.step == Step::Done {
            return table.seating.cards;
        }
        let draws = self.tricks.iter().flat_map(|trick| self.draws(table, trick));
        let open_draws = draws.filter(|&(_, _, is_open)| is_open).map(|(_, card, _)| card);
        let melded = self.melds.iter().flat_map(|&(_, cards, _)| each(cards));
        self.deal.hands[seat]
            | self.deal.passed[seat]
            | self.deal.played()
            | set_of(open_draws.chain(melded).chain(self.shown))
    }

    /// The same state with other cards in the hands and the stock.
    pub(super) fn relabelled(&self, relabel: impl Fn(Card) -> Card) -> Self {
        let mut state = self.clone();
        let relabel_all = |cards| set_of(each(cards).map(&relabel));
        state.deal.hands = self.deal.hands.map(relabel_all);
        state.deal.passed = self.deal.passed.map(relabel_all);
        state.deal.layout = self.deal.layout.map(&relabel);
        state
    }
}
